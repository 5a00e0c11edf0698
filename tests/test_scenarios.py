#!/usr/bin/env python3
"""Scenarios: setting one up as one command, finding it, saving it, and the nine that we ship."""
import re

import harness
from harness import SRCDIR, Scratch

OURS = ["skirmish", "isandlwana", "rorkes-drift", "ulundi", "majuba", "abu-klea", "mars-column",
        "surrey", "hlobane"]
# The men engaged, with the British first, and how many of them a figure stands for.
RECORD = {"isandlwana": (1800, 12000, 25), "rorkes-drift": (150, 3500, 5),
          "ulundi": (5300, 20000, 50), "abu-klea": (1400, 3000, 20), "majuba": (405, 450, 5)}
# A side breaks at half, but Isandlwana's camp fought on past that, and the Desert Column could not
# have carried so many wounded.
BRITISH_BREAK = {"isandlwana": "70", "abu-klea": "25"}
FORD = """# The ford at Zoë's farm.
briefing red Hold it; the "guns" are #1.
briefing Both sides want the ford.
table 48 36
terrain boulders circle 10,10 4
unit picket side red 4 breech-rifle
unit band side blue mass 9 spear x2
unit lurkers side blue 5 spear
unit relief side red 6 breech-rifle
hide lurkers
reserve relief turn 3
place picket 10,10 north
place band1 10,30 south
place band2 20,30 south
place lurkers 40,20 west
place relief 30,3 north
objective ford 10,12
victory break blue 40
victory turns 6 red
"""
AWKWARD = '''period mars
rule companion on
rule hard-cover 1
rule boers off
weapon snider like breech-rifle impact d8 kills
weapon club firepower 0
weapon bow impact d6 no-close
weapon pom-pom kind machine-gun impact d12 die d8 shots 3
pace line 5 encumbered 3
terrain weed all 2 tracked impassable cover soft about "Red, and ""alive"""
terrain woods sight clear
ability grim morale -1
ability pikes melee +1 round 1 against cavalry as "Piqué"
template first 6 spear
template second line pikes 8 snider about "Of the line"
template first second veteran
table 60.5 40
terrain weed polygon 1,1 9,1 5,7.25
terrain riverbed rect 40,0 46,40
unit "B ""Coy"" #2" side "Queen's Own" first
unit as side "Queen's Own" 8 snider 1 pom-pom untreated 2 tired
unit to side red 4 club
unit "Red 10" side red 6 club grim shaken
unit Red side red 3 bow officers 2
unit line side "off" gashant-riders dismounted
unit "1st, 2nd" side "off" landship hull 2
unit Zoë side red high-martians airborne
unit none 2 spear parent "Red 10"
join "B ""Coy"" #2" "as" as "and" column width 3 soft-cover
force hide "to" in "the ""long"" grass" 9
reserve "1st, 2nd" turn 2
place "and" 20,20 17
place "Red 10" 43,20 west
place Red 30,5.55 north-east
place "1st, 2nd" 20,20
set Red hard-cover higher-ground
force place "to" 30,5
idle Red
player "Mary Ann" "and"
player none Zoë
objective "off" 3,3
objective "The ""Red"" Fort" 50,30
victory break "Queen's Own" 35
victory turns 7 "off"
briefing "red herrings are #1, he said."
briefing "off"
briefing "Queen's Own" "Stand," he said, "or fall"
briefing red Wait.
'''
RULEBOOK = "rule\nweapon\nterrain\npace\nability\ntemplates\n"


class Scenarios(Scratch):
    maxDiff = None

    def write(self, name, text):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())

    def good(self, script, *arguments):
        replies = self.replies(script, *arguments)
        self.assertEqual([reply for reply in replies if "error" in reply], [])
        return replies

    def state(self, script, *arguments):
        return {**self.good(f"{script}\nstate\n", *arguments)[-1], "can_redo": None}

    def names(self, script, *arguments):
        return [unit["name"] for unit in self.state(script, *arguments)["units"]]


class SettingUp(Scenarios):
    def setUp(self):
        super().setUp()
        self.write("ford.scenario", FORD)

    def test_it_has_one_reply_which_keeps_secrets(self):
        (reply,) = self.good("scenario ford\n")
        self.assertEqual(reply["title"], "The ford at Zoë's farm")
        self.assertEqual(reply["briefing"], ["Both sides want the ford."])
        self.assertEqual(reply["forces"],
                         [{"side": "red", "units": ["picket"], "figures": 4},
                          {"side": "blue", "units": ["band1", "band2"], "figures": 18}])
        text = self.run_assegai("scenario", "ford").stdout.decode().lower()
        for told in ("blue 40%", "after turn 6", "`briefing red`", "`turn`"):
            self.assertIn(told, text)
        for secret in ("lurkers", "relief", "hold it"):
            self.assertNotIn(secret, text)

    def test_a_briefing_may_come_before_its_side(self):
        self.assertEqual(self.good("scenario ford\nbriefing red\n")[1]["briefing"],
                         ["Both sides want the ford.", 'Hold it; the "guns" are #1.'])

    def test_it_sets_up_what_its_lines_would(self):
        lines = FORD.splitlines()
        self.assertEqual(self.state("scenario ford"),
                         {**self.state("\n".join(lines[3:] + lines[1:3])),
                          "battle": "The ford at Zoë's farm"})

    def test_it_is_one_step_and_one_record(self):
        self.good("scenario ford\n", "--battle", "b.assegai")
        self.assertEqual(len((self.home / "b.assegai").read_text().splitlines()), 2)
        self.assertEqual(self.state("", "--battle", "b.assegai"), self.state("scenario ford"))
        self.assertEqual(self.state("undo", "--battle", "b.assegai"), self.state(""))
        self.assertEqual(self.state("redo", "--battle", "b.assegai"), self.state("scenario ford"))

    def test_a_battle_is_replaced_only_by_force(self):
        for before, what in (("unit old 3 spear", "units"), ("table 24 24", "a table")):
            error = self.replies(f"{before}\nscenario ford\n")[-1]
            self.assertEqual(error["rule"], "scenario")
            self.assertIn(f"has {what} already: `force scenario ford` replaces", error["error"])

    def test_force_replaces_a_battle_in_play_and_undo_brings_it_back(self):
        game = "seed 3\nscenario skirmish\nturn british\nvolley rifles at chest\n"
        self.good(game + "force scenario ford\n", "--battle", "b.assegai")
        self.assertEqual(self.state("", "--battle", "b.assegai"), self.state("scenario ford"))
        self.assertEqual(self.state("undo", "--battle", "b.assegai"), self.state(game))

    def test_the_report_is_of_the_new_game_alone(self):
        game = "seed 3\nturn red\nfire picket at band1\nreport\n"
        old = "scenario skirmish\nturn british\nvolley rifles at chest\nturn\nforce "
        fresh, second = (self.good(f"{before}scenario ford\n{game}")[-1] for before in ("", old))
        for key in ("text", "charts", "maps"):
            self.assertEqual(fresh[key], second[key])

    def test_new_units_do_not_remember_the_ranges_of_the_old(self):
        self.write("two.scenario", "unit c side x 8 bow\nunit d side y 8 bow\n")
        self.good("unit a 8 bow\nunit b 8 bow\nfire a at b range 4\nforce scenario two\n",
                  "--battle", "b.assegai")
        self.assertIn("range", self.replies("fire c at d\n", "--battle", "b.assegai")[0]["error"])

    def test_force_does_not_reach_its_lines(self):
        self.write("bad.scenario", FORD + "place band2 10,30\n")
        self.assertIn("would overlap", self.replies("force scenario bad\n")[0]["error"])

    def test_a_mistake_names_its_line_and_changes_nothing(self):
        for line, reason in (("unit x 3 spaer", "did you mean `spear`"),
                             ("place picket 99,1", "table"),
                             ("briefing blue " + "x" * 4001, "4,000 bytes"),
                             ("roster save out.csv", "cannot write a file"),
                             ("weapon --csv out.csv", "cannot write a file")):
            with self.subTest(line[:20]):
                self.write("bad.scenario", f"{FORD}rule hard-cover 1\n{line}\n")
                replies = self.replies("unit old 3 spear\nrule\nstate\n"
                                       "force scenario bad\nrule\nstate\n")
                self.assertRegex(replies[3]["error"], rf"^bad\.scenario, line 21: .*{reason}")
                self.assertEqual(replies[3]["line"], 21)
                self.assertEqual(replies[1:3], replies[4:6])
                self.assertFalse((self.home / "out.csv").exists())

    def test_only_commands_that_set_up_belong(self):
        for line in ("undo", "redo", "load x", "save x", "quit", "source x", "scenario ford",
                     "turn", "seed 1", "checkpoint", "move picket", 'note a "b', "force undo"):
            with self.subTest(line):
                self.write("bad.scenario", f"{FORD}{line}\n")
                self.assertIn(f"line 20: `{line.removeprefix('force ').split()[0]}` does not "
                              "belong in a scenario", self.replies("scenario bad\n")[0]["error"])

    def test_a_file_that_sets_nothing_up_is_refused(self):
        for text in ("", "# Soon\n", "rule hard-cover 1\n"):
            self.write("bare.scenario", text)
            self.assertIn("no units and no table", self.replies("scenario bare\n")[0]["error"])

    def test_a_line_has_its_notice_unless_that_is_a_secret(self):
        self.write("short.scenario", FORD + "set pick veteran\nset lurk veteran\n")
        notices = " ".join(self.good("scenario short\n")[0]["notices"])
        self.assertIn("Line 20: Read `pick` as picket", notices)
        self.assertNotIn("lurk", notices)

    def test_a_notice_is_a_secret_by_its_units_and_not_its_words(self):
        self.write("odd.scenario", FORD + "unit as side blue 2 spear\nhide \"as\"\n"
                   "set pick veteran\nplayer Bob lurk\nunit ghost 2 spear\n"
                   "rename ghost shade\nhide shade\n")
        (reply,) = self.good("scenario odd\n")
        (event,) = [event for event in reply["events"] if "line" in event["facts"]]
        self.assertEqual((event["text"], event["facts"]["line"], event["units"]),
                         ("Line 22: Read `pick` as picket.", 22, ["picket"]))

    def test_every_sentence_is_an_event_with_a_key(self):
        self.write("old.period", "weapon pistol firepower 1\nweapon bow band 3\n")
        (self.home / "old.scenario").write_bytes(FORD.encode("cp1252"))
        script = ("scenario old\nperiod old\nbriefing\nbriefing red\nvictory\nscore\ntable\n"
                  "player Bob red\nrename picket post\nreserve post turn 9\nbrief\n")
        for reply in self.good(script):
            for kind, key in (("summary", "summary"), ("notice", "notices")):
                self.assertEqual([e["text"] for e in reply["events"] if e["kind"] == kind],
                                 reply.get(key, []))
            self.assertEqual([e["text"] for e in reply["events"] if not e["key"]], [])

    def test_a_long_list_of_names_is_whole(self):
        made, players = self.good("unit long-battalion side red 5 spear x60\nplayer Bob red\n")
        names = [f"long-battalion{i}" for i in range(1, 61)]
        self.assertIn(f"Also {', '.join(names[1:])}.", made["summary"])
        self.assertEqual(players["summary"], [f"Bob: {', '.join(names)}."])

    def test_the_log_has_a_long_outcome_whole(self):
        log = self.good("scenario ulundi\nturn\n" + "auto turn\n" * 3 + "log\n", "--seed", 1)[-1]
        outcomes = [" ".join(e[key] for key in ("plan", "reason", "summary") if key in e).strip()
                    for e in log["log"]]
        self.assertGreater(max(map(len, outcomes)), 400)
        self.assertEqual([row[2].strip() for row in log["tables"][0]["rows"]], outcomes)

    def test_casualties_that_cancel_out_say_so(self):
        reply = self.good("unit a 5 spear\ncasualties a 1 wounded 1 fit\n")[1]
        self.assertEqual(reply["summary"], ["A: no change."])

    def test_oversights_have_a_notice_which_keeps_secrets(self):
        for old, new, notice in (
                ("place picket", "#", "Nothing is measured for Picket, with no `place`"),
                ("place lurkers", "#", "Nothing is measured for 1 unit,"),
                ("place ", "#", "Picket, Band1, Band2 and 2 other units,"),
                ("relief turn 3", "relief turn 7", "after the last turn, 6, and will never arrive"),
                ("victory turns", "#", "Objectives count after the last turn")):
            with self.subTest(old):
                self.write("slip.scenario", FORD.replace(old, new))
                notices = " ".join(self.good("scenario slip\n")[0]["notices"])
                self.assertIn(notice, notices)
                self.assertNotRegex(notices, "(?i)lurkers|relief")
                self.assertNotIn(notice, " ".join(self.good("scenario ford\n")[0]["notices"]))

    def test_a_briefing_for_a_misspelt_side_is_refused(self):
        self.write("slip.scenario", FORD + "briefing bleu Wait in the grass.\n")
        self.assertIn("line 20: No side is called `bleu`: did you mean `blue`?",
                      self.replies("scenario slip\n")[0]["error"])

    def test_limits(self):
        crowd = "".join(f"unit u{i} side red 1 spear x100\n" for i in range(10))
        for text, reason in (("\n" * 5000 + FORD, "line 5001: A scenario may have 5,000 lines"),
                             ("#" * 70000, "the limit is 64 KiB"),
                             (crowd + "player Bob red red red red red\n" * 10, "50,000 changes")):
            self.write("big.scenario", text)
            error = self.replies("scenario big\n")[0]
            self.assertEqual(error["code"], "limit")
            self.assertIn(reason, error["error"])


class Finding(Scenarios):
    def test_yours_come_before_ours_and_ours_before_a_file(self):
        self.write("skirmish.scenario", "unit here 1 spear\n")
        self.assertIn("Rifles", self.names("scenario skirmish"))
        self.assertEqual(self.names("scenario skirmish.scenario"), ["here"])
        self.write(".local/share/assegai/scenarios/skirmish.scenario", "unit mine 1 spear\n")
        self.assertEqual(self.names("scenario Skirmish"), ["mine"])

    def test_its_period_and_roster_are_found_beside_it(self):
        self.write("club/pikes.period", "template tercio 12 spear\n")
        self.write("club/army.csv", "name,figures,weapon\nshot,6,bow\n")
        self.write("club/night.scenario", "period pikes\nunit old tercio\nroster army.csv\n")
        self.assertEqual(self.names("scenario club/night"), ["old", "shot"])

    def test_an_unknown_name_has_a_suggestion(self):
        self.assertIn("isandlwana", self.replies("scenario isandhlwana\n")[0]["error"])

    def test_a_name_of_two_words_is_shown_how_to_be_typed(self):
        for words in ("abu klea", "load ford", "my games/ford.scenario"):
            self.assertIn("one word, as in `scenario abu-klea`",
                          self.replies(f"scenario {words}\n")[0]["error"])

    def test_the_list_has_yours_and_ours(self):
        self.write(".local/share/assegai/scenarios/ford.scenario", FORD)
        listed = self.good("scenario\n")[0]["scenarios"]
        self.assertEqual(listed[0],
                         {"name": "ford", "about": "The ford at Zoë's farm", "from": "yours",
                          "title": "The ford at Zoë's farm", "subtitle": ""})
        self.assertEqual([row["name"] for row in listed[1:]], OURS)

    def test_a_copy_is_the_file_that_we_ship(self):
        self.good("scenario copy ulundi mine.scenario\n")
        self.assertEqual((self.home / "mine.scenario").read_bytes(),
                         (SRCDIR / "data/scenarios/ulundi.scenario").read_bytes())

    def test_files_are_read_as_people_save_them(self):
        self.write("ford.scenario", FORD)
        plain = self.good("scenario ford\nstate red\n")
        windows = FORD.replace("\n", "\r\n")
        for data in (windows.encode("utf-8-sig"), windows.encode("utf-16"),
                     windows.encode("cp1252"), FORD.replace("\n", "\r").strip().encode()):
            self.write("ford.scenario", data)
            reply, state = self.good("scenario ford\nstate red\n")
            self.assertEqual((reply["title"], state), (plain[0]["title"], plain[1]))


class Saving(Scenarios):
    def check_round_trip(self, set_up, questions):
        (self.home / "saved.scenario").unlink(missing_ok=True)
        count = questions.count("\n")
        before = self.good(f"{set_up}\nscenario save saved.scenario\n{questions}")[-count:]
        after = self.good(f"scenario saved\n{questions}scenario save again.scenario\n")
        for asked, old, new in zip(questions.splitlines(), before, after[1:]):
            if asked in RULEBOOK:
                old, new = ({key: reply[key] for key in reply.keys() - {"tables"}}
                            for reply in (old, new))
            if old.get("battle", "") is None:  # a scenario is given a title when it is saved
                new["battle"] = None
            self.assertEqual(old, new, asked)

    def test_ours_are_read_back_the_same(self):
        for name in OURS:
            with self.subTest(name):
                self.check_round_trip(f"scenario {name}", "state\nstate british\nscore\nrule\n")

    def test_awkward_names_and_house_rules_are_read_back_the_same(self):
        self.check_round_trip(AWKWARD, 'state\nstate red\nstate "Queen\'s Own"\nscore\n'
                                       'measure "Red 10" to Red\n' + RULEBOOK)

    def test_a_period_from_a_file_is_not_needed_again(self):
        self.write("pikes.period", "weapon pike melee 2\ntemplate tercio 12 pike\n")
        self.good("period pikes\nunit old tercio\nscenario save s.scenario\n")
        (self.home / "pikes.period").unlink()
        self.assertEqual(self.good("scenario s\nunit new tercio\n")[1]["arms"], "12 pike")

    def test_it_is_a_script_that_a_person_might_write(self):
        lines = ["rule pitched-battles on", "table 48 36", "terrain wall line 1,2 3.5,4",
                 "unit guards side british 12 breech-rifle veteran line",
                 "place guards 20,10 north-east", "victory turns 5 british",
                 'briefing british "Say ""when""."']
        self.good("\n".join(lines) + "\nscenario save s.scenario\n")
        self.assertEqual(re.findall(r"^\w.*", (self.home / "s.scenario").read_text(), re.M), lines)

    def test_a_battle_in_play_starts_afresh(self):
        self.write("ford.scenario", FORD)
        saved = self.good("scenario ford\ncasualties band1 9 dead\ncasualties band2 2 dead\n"
                          "turn red\nscenario save s.scenario\n")[-1]
        self.assertIn("starts afresh", saved["notices"][0])
        state = self.state("scenario s")
        self.assertEqual([(unit["name"], unit["figures"], unit["dead"]) for unit in state["units"]],
                         [("picket", 4, 0), ("band2", 7, 0), ("lurkers", 5, 0), ("relief", 6, 0)])
        self.assertIn("victory turns 5 red", (self.home / "s.scenario").read_text())

    def test_what_is_left_out_has_a_notice_before_any_turn(self):
        units = "unit g 4 revolver 1 gatling\nunit h gun-section\nunit z mass 9 spear\n"
        self.assertNotIn("notices", self.good(f"{units}scenario save s.scenario\n")[-1])
        for order, lost in (("fire g at z range 30 rapid dice 1 1 4 3", "jams"),
                            ("withdraw h", "abandoned guns")):
            with self.subTest(order):
                saved = self.good(f"{units}{order}\nscenario save {order[0]}.scenario\n")[-1]
                self.assertIn(lost, saved["notices"][0])

    def test_the_crew_of_a_wreck_are_saved_without_it(self):
        self.good("period mars\ntable 40 40\nunit iron landship\nplace iron 10,10\n"
                  "set iron hull 0\nplace iron 30,30\nscenario save s.scenario\n")
        state = self.state("scenario s")
        crew = state["units"][0]
        self.assertEqual((crew["arms"], crew["x"], crew["y"]), ("8 revolver", 30, 30))
        self.assertEqual(state["table"]["wrecks"], [])

    def test_an_empty_battle_is_not_saved(self):
        self.assertIn("nothing to save", self.replies("scenario save s.scenario\n")[0]["error"])


class Ours(Scenarios):
    def test_the_historical_ones_have_the_recorded_numbers(self):
        for name, (british, enemy, scale) in RECORD.items():
            with self.subTest(name):
                figures = [0, 0]
                for unit in self.state(f"scenario {name}")["units"]:
                    figures[unit["side"] != "british"] += 0 if unit["parts"] else unit["figures"]
                self.assertEqual([count * scale for count in figures], [british, enemy])
                text = (SRCDIR / f"data/scenarios/{name}.scenario").read_text()
                self.assertIn(f"One figure is {scale} men", text)
                self.assertEqual(re.findall(r"^victory break \w+ (\d+)", text, re.M),
                                 [BRITISH_BREAK.get(name, "50"), "50"])
                self.assertEqual(re.findall(r"^(?:rule|weapon|template|ability) .*", text, re.M),
                                 ["rule pitched-battles on"])

    def test_the_real_winner_is_favoured_but_can_lose(self):
        for name, winner in (("isandlwana", "zulus"), ("rorkes-drift", "british"),
                             ("abu-klea", "british"), ("majuba", "boers")):
            with self.subTest(name):
                reply = self.good(f"scenario {name}\nforecast trials 200\n", "--seed", 1)[1]
                self.assertGreater(reply["odds"]["winner"][winner], 0.6)
                self.assertLess(reply["odds"]["winner"][winner], 1)

    def test_each_places_every_unit_and_briefs_each_side(self):
        for name in OURS:
            with self.subTest(name):
                state = self.state(f"scenario {name}")
                self.assertTrue(all(unit["x"] for unit in state["units"]))
                self.assertTrue(state["briefing"] and state["table"]["objectives"])
                for side in {unit["side"] for unit in state["units"]}:
                    told = self.good(f"scenario {name}\nbriefing {side}\n")[1]["briefing"]
                    self.assertGreater(len(told), len(state["briefing"]))

    def test_each_sets_up_under_the_amendments(self):
        for name in OURS:
            with self.subTest(name):
                self.good(f"rule companion on\nscenario {name}\n")

    def test_the_skirmish_suggests_commands_that_work(self):
        self.good("scenario copy skirmish copy.scenario\n")
        commands = re.findall("`(.+?)`", (self.home / "copy.scenario").read_text())
        self.assertGreater(len(commands), 3)
        for seed in range(10):
            self.good("\n".join(["scenario skirmish", *commands, ""]), "--seed", seed)


if __name__ == "__main__":
    harness.main()
