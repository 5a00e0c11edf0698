#!/usr/bin/env python3
"""Periods as files: where they are found, how people save them, and what a battle keeps of them."""
import harness
from harness import SRCDIR, Scratch

PIKES = """# Pike and shot.
weapon arquebus firepower 1 impact d8 not-prone close
terrain thicket all 2 horse impassable
pace line 5
rule hard-cover 1
ability pikes melee +1 round 1 against cavalry as "Piqué"
template tercio line pikes 12 spear 6 arquebus about "Pikes and sleeves of shot"
"""
# Regulars roll a d8, which one shift makes a d10. A line moves 5, and the thicket costs 2 an inch.
PROOF = "unit t tercio\nmove t thicket 1\nmelee cavalry 1 spear at t rounds 1\n"


class Periods(Scratch):
    def write(self, name, text):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())

    def check_pikes(self, replies):
        _, move, melee = replies[-3:]
        self.assertEqual(move["distance"], 4)
        self.assertIn({"kind": "shift", "reason": "Piqué", "amount": 1}, melee["steps"])

    def test_a_file_is_found_by_path_or_by_name(self):
        self.write("pikes.period", PIKES)
        self.write("club/rules.txt", PIKES)
        self.write("club/setup", "period rules.txt\n")
        self.write(".local/share/assegai/periods/wars.period", PIKES)
        for line in ("period pikes", "period pikes.period", "period ~/club/rules.txt",
                     "source club/setup", "period wars", "period Wars"):
            with self.subTest(line):
                self.check_pikes(self.replies(f"{line}\n{PROOF}"))

    def test_a_name_that_is_set_twice_is_listed_once(self):
        self.write("inner.period", "weapon pike melee 1\npace line 5\nrule cavalry-move 10\n")
        self.write("outer.period",
                   "period inner\nweapon pike melee 2\npace line 7\nrule cavalry-move 9\n")
        defined = self.replies("period outer\n")[0]["defined"]
        self.assertEqual([defined[kind] for kind in ("weapons", "paces", "rules")],
                         [["pike"], ["line"], ["cavalry-move"]])

    def test_a_change_by_a_short_form_is_pointed_out(self):
        self.write("horse.period",
                   "period colonial\nweapon pistol firepower 1\nterrain wadi all 2\n")
        first, second = self.replies("period ./horse.period\n")[0]["notices"]
        self.assertIn("changes revolver, which is also written pistol", first)
        self.assertIn("changes riverbed, which is also written donga, wadi", second)

    def test_help_suggests_a_set_of_rules(self):
        self.assertEqual(self.replies("help big-batt\n")[0]["facts"], {"cure": "help big-battles"})

    def test_a_period_in_use_is_not_called_unknown(self):
        self.write("club/pikes.period", PIKES)
        self.assertIn(b"pikes is in use already",
                      self.run_assegai(script="period club/pikes\nperiod pikes\n").stderr)

    def test_the_list_has_ours_and_those_in_the_data_folder(self):
        self.env["XDG_DATA_HOME"] = str(self.home / "data")
        self.write("data/assegai/periods/pikes.period", PIKES)
        self.write("data/assegai/periods/notes.txt", "Not a period")
        periods = self.replies("period mars\nperiod\n")[1]["periods"]
        listed = {each["name"]: each for each in periods}
        self.assertEqual({name: (each["from"], each["in_use"]) for name, each in listed.items()},
                         {"pikes": ("yours", False), "colonial": ("built in", True),
                          "mars": ("built in", True), "byzantine": ("built in", False)})
        self.assertEqual(listed["pikes"]["about"], "Pike and shot")

    def test_a_players_period_may_build_on_ours_of_the_same_name(self):
        self.write(".local/share/assegai/periods/mars.period",
                   "period mars\ntemplate giant tripod size 5\n")
        self.assertEqual(self.replies("period mars\nunit g giant\n")[1]["hull"], 5)

    def test_a_period_cannot_build_on_itself(self):
        self.write("a.period", "period b\n")
        self.write("b.period", "\nperiod a\n")
        error = self.replies("period a\n")[0]["error"]
        self.assertIn("b.period, line 2", error)
        self.assertIn("cannot build on itself", error)

    def test_a_period_with_no_definitions_is_refused(self):
        for text, cause in (("", "is empty"), ("# Pikes.\n\n# pace line 5\n", "has only comments")):
            self.write("bare.period", text)
            self.assertIn(f"bare.period defines nothing, since it {cause}",
                          self.replies("period bare\n")[0]["error"])
        self.write("outer.period", "pace line 5\nperiod bare\n")
        self.assertRegex(self.replies("period outer\n")[0]["error"],
                         "outer.period, line 2.*bare.period defines nothing")
        self.write("alias.period", "period mars\n")
        self.assertEqual(self.replies("period alias\n")[0]["period"], "alias")

    def test_limits_are_refused(self):
        self.write("long.period", "pace line 5\n" * 5001)
        self.write("wide.period", "period mars\n" * 65)
        for depth in range(9):
            self.write(f"p{depth}.period", f"period p{depth + 1}\n")
        for name, reason in (("long", "5,000 lines"), ("wide", "64 in all"), ("p0", "8 deep")):
            reply = self.replies(f"period {name}\n")[0]
            self.assertEqual(reply["code"], "limit")
            self.assertIn(reason, reply["error"])

    def test_a_mistake_names_its_file_line_and_cure_and_changes_nothing(self):
        for line, cure in (("template x 12 arqebus", "did you mean `arquebus`"),
                           ("ability x melee", "`melee` needs a whole number"),
                           ("ability x melee +1 against cavalery", "did you mean `cavalry`"),
                           ("ability pikes stand -1", "Line 6 defines that ability already"),
                           ("terrain bog formed 3", "Add `all 2`"),
                           ("unit x 12 spear", "Keep the rest for `source`"),
                           ("wepon x melee 1", "did you mean `weapon`"),
                           ("template x size 2 3 sword", "needs a mobility"),
                           ("period mras", "did you mean `mars`")):
            with self.subTest(line):
                self.write("bad.period", PIKES + line + "\n")
                failed, weapon, rule, pace, undo = self.replies(
                    "period bad\nweapon arquebus\nrule hard-cover\npace\nundo\n")
                self.assertIn("bad.period, line 8", failed["error"])
                self.assertIn(cure, failed["error"])
                self.assertEqual(failed["line"], 8)
                self.assertIn("Unknown weapon", weapon["error"])
                self.assertEqual(rule["rules"]["hard-cover"], "2")
                self.assertEqual(pace["paces"]["line"]["move"], 6)
                self.assertIn("error", undo)

    def test_one_undo_takes_a_whole_period_back(self):
        replies = self.replies("period mars\nundo\nunit t tripod\nredo\nunit t tripod\n")
        self.assertIn("tripod", replies[2]["error"])
        self.assertEqual(replies[4]["hull"], 4)

    def test_however_it_is_saved_it_is_the_same(self):
        forms = {"crlf": PIKES.replace("\n", "\r\n").encode(),
                 "mark": PIKES.encode("utf-8-sig"),
                 "utf-16": PIKES.encode("utf-16"),
                 "windows": PIKES.encode("cp1252"),
                 "curly": PIKES.replace('"Piqué"', "“Piqué”").encode(),
                 "tabs": PIKES.replace("ability pikes ", "\tAbility\tPikes  ").encode(),
                 "unended": PIKES.rstrip().encode()}
        for name, data in forms.items():
            with self.subTest(name):
                self.write("p.period", data)
                self.check_pikes(self.replies("period p\n" + PROOF))

    def test_a_battle_opens_where_its_period_is_missing(self):
        self.write("pikes.period", PIKES)
        self.replies("period pikes\nperiod mars\nunit iron landship\n"
                     "fire heavy-gun at iron range 5 dice 8 1 1 5 6 1 6 8\nsave copy\n",
                     "--battle", "kept")
        (self.home / "pikes.period").unlink()
        for name in ("kept", "copy"):
            replies = self.replies(f"load {name}\nshow iron\nperiod\n{PROOF}")
            # A minor hit of 5 x 3 against 6 x 2 costs one hull.
            self.assertEqual(replies[1]["hull"], 2)
            self.assertIn("pikes", [p["name"] for p in replies[2]["periods"] if p["in_use"]])
            self.check_pikes(replies)

    def test_an_ability_means_the_same_after_later_words(self):
        self.write("p.period", "ability drill melee +1 when british square\n"
                               "ability british-square stand -1\n"
                               "ability fowlers melee +1 against flyers and gives flyers\n"
                               "ability riders melee +1 against camels\n")
        made = self.replies("period p\ntemplate flyers 5 spear\nweapon camels like spear\n"
                            "ability\nsave copy\n")
        self.assertEqual([reply for reply in made if "error" in reply], [])
        for arguments in ((), ("--battle", "kept")):
            self.assertEqual(self.replies("load copy\nability\n", *arguments)[1], made[3])

    def test_a_players_own_words_outlast_a_period(self):
        _, _, period, weapon, unit = self.replies(
            "weapon heat-ray firepower 3 impact d12\ntemplate landship 5 heat-ray\n"
            "period byzantine\nweapon heat-ray\nunit x landship\n")
        self.assertNotIn("error", period)
        self.assertEqual((weapon["weapons"]["heat-ray"]["firepower"], unit["figures"]), (3, 5))
        _, period, unit = self.replies("template landship 5 sword\nperiod mars\nunit x landship\n")
        self.assertIn("`landship` is a word of your own", " ".join(period["notices"]))
        self.assertNotIn("hull", unit)

    def test_a_players_word_shadows_a_built_in_one(self):
        _, added, _, _, _, shown = self.replies(
            "template levy lin 8 bow motivation high\nweapon line melee 1\nweapon high melee 1\n"
            "unit a 8 line built-in:line\nunit b levy\nshow\n")
        self.assertIn("`built-in:line`", added["notices"][0])
        self.assertEqual([(u["arms"], u["formation"], u["motivation"]) for u in shown["units"]],
                         [("8 line", "line", "medium"), ("8 bow", "line", "high")])
        replies = self.replies("weapon line melee 1\nundo\ntemplates british-company\n"
                               "weapon line melee 1\ntemplate line 4 bow\n")
        self.assertNotIn("built-in:", str(replies[2]))
        self.assertIn("means something already", replies[4]["error"])

    def test_what_is_saved_means_the_same_whichever_word_is_shadowed(self):
        army = ("unit a side x british-company\nunit b side x zulu-warriors\n"
                "unit c side y camel-company\nunit d side y landship\n"
                "unit e side y pathan-band\nunit f side y gun-section\nshow\n")
        wanted = self.replies("period mars\n" + army)[-1]["units"]
        self.assertEqual(len(wanted), 6)
        for kind, body in (("weapon", "melee 1"), ("template", "3 bow"), ("terrain", "all 2"),
                           ("ability", "melee +1")):
            for word in ("line", "british", "spear", "light-gun", "pace", "size", "high", "camels",
                         "motivation", "quality", "commander", "wall", "heat-ray", "pathan-band"):
                added = self.replies(f"period mars\n{kind} {word} {body}\n")[-1]
                if "is now your own" not in str(added):  # it was changed, or it is a trait
                    continue
                own = f"{kind} {word} {body}\n"
                units = army.replace(f" {word}\n", f" built-in:{word}\n")
                for path in self.home.glob("saved*"):
                    path.unlink()
                saves = "roster save saved.csv\nscenario save saved.scenario\nsave saved\n"
                scripts = ["period mars\n" + own + units + saves, "load saved\n",
                           "scenario saved.scenario\n", f"period mars\n{own}roster saved.csv\n"]
                if word != "heat-ray":  # a period does not define what the player has
                    scripts.append(own + "period mars\n" + units)
                for script in scripts:
                    replies = self.replies(script + "show\n")
                    self.assertEqual([r["error"] for r in replies if "error" in r], [], script)
                    self.assertEqual(str(replies[-1]["units"]).replace("built-in:", ""),
                                     str(wanted), script)

    def test_periods_leave_the_player_his_96_weapons(self):
        own = "".join(f"weapon w{i} melee 1\n" for i in range(97))
        replies = self.replies("period mars\nperiod byzantine\n" + own)
        self.assertEqual([i for i, reply in enumerate(replies) if "error" in reply], [2 + 96])
        self.assertIn("96 house weapons", replies[-1]["error"])

    def test_a_copy_is_the_shipped_file_and_reads_as_the_built_in_one(self):
        listings = "weapon\ntemplates\nability\nterrain\npace\n"
        for path in sorted((SRCDIR / "data/periods").glob("*.period")):
            with self.subTest(path.name):
                self.replies(f"period copy {path.stem} my-{path.name}\n")
                self.assertEqual((self.home / f"my-{path.name}").read_bytes(), path.read_bytes())
                ours = self.replies(f"period {path.stem}\n{listings}")
                self.assertNotIn("error", ours[0])
                self.assertEqual(self.replies(f"period my-{path.name}\n{listings}")[1:], ours[1:])

    def test_every_shipped_template_makes_a_unit(self):
        periods = "period mars\nperiod byzantine\n"
        names = self.replies(periods + "templates\n")[2]["templates"]
        script = periods + "".join(f"unit u {name}\nundo\n" for name in names)
        self.assertGreater(len(names), 60)
        self.assertEqual([reply for reply in self.replies(script) if "error" in reply], [])

    def test_the_umpire_moves_an_immobilised_machine_across_a_table(self):
        move = self.replies("period mars\nunit iron landship immobilised\ntable 72 48\n"
                            "place iron 36,10 north\nforce move iron to 36,30\n")[-1]
        self.assertEqual(move["distance"], 6)

    def test_a_roster_keeps_machines_and_abilities(self):
        units = ("unit iron landship hull 2 immobilised\nunit wasp aerial-gunboat airborne\n"
                 "unit knights 6 sword armour d10 pace 9 camels\n")
        shows = "show iron\nshow wasp\nshow knights\n"
        before = self.replies(f"period mars\n{units}roster save army.csv\n{shows}")[-3:]
        self.assertEqual((before[0]["hull"], before[2]["armour"]), (2, 10))
        self.assertEqual(self.replies(f"period mars\nroster army.csv\n{shows}")[-3:], before)


if __name__ == "__main__":
    harness.main()
