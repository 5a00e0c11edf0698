"""Maps as data, text and pictures, and the reports and cards that carry them."""
import fcntl
import itertools
import os
import pty
import re
import struct
import termios
import threading
from html.parser import HTMLParser
from xml.etree import ElementTree

from harness import SRCDIR, Scratch, main

SVG = "{http://www.w3.org/2000/svg}"
FIELD = """unit guards side british veteran line 12 breech-rifle
unit ansar side mahdi green mass 20 spear
table 72 48
place guards 36,11 north
place ansar 20.5,37 south-east
terrain woods rect 48,24 60,36
terrain wall line 6.5,5 15.5,5
objective wells 36.5,15
"""
SECRETS = """unit lurkers side mahdi 6 spear
unit latecomers side mahdi 6 spear
unit allies side sultan 6 spear
place lurkers 36,18 south
place latecomers 60,44 south
place allies 8,44 south
hide lurkers
reserve latecomers allies turn 3
"""
LAST = "unit riders side mahdi 6 spear\nplace riders 8,20 east\n"
TERMS = """victory break mahdi 50
victory turns 9
briefing It is dawn.
briefing british Hold the wells.
briefing mahdi Wait in the wadi.
"""


def convention():
    """Two hundred units on 24 feet by 8."""
    lines = ["table 288 96"]
    for i in range(200):
        lines += [f"unit u{i} side {'red' if i < 100 else 'green-army'} line 8 spear",
                  f"place u{i} {9 + i % 25 * 11},{6 + i // 25 * 12} {i * 45 % 360}"]
    return "\n".join(lines) + "\n"


def rows_of(text):
    """The cells within the first frame, from the south."""
    frame = text[text.index("┐"):text.index("└")]
    return [line[5:-1] for line in frame.splitlines()[1:-1]][::-1]


def words_in(image):
    return [text.text for text in image.iter(SVG + "text")]


class Page(HTMLParser):
    """Fails unless every element is closed in order."""

    def __init__(self, text):
        super().__init__()
        self.open, self.tags, self.ids, self.links, self.words = [], [], [], set(), ""
        self.feed(text)
        assert not self.open, self.open
        assert len(self.ids) == len(set(self.ids)), self.ids
        assert self.links <= {"#" + name for name in self.ids}, self.links

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.open += [tag] * (tag != "meta")
        self.ids += [value for key, value in attributes if key == "id"]
        self.links |= {value for key, value in attributes if key in ("href", "src")}

    def handle_endtag(self, tag):
        assert self.open.pop() == tag, tag

    def handle_data(self, data):
        self.words += data


class Battle(Scratch):
    def reply(self, script):
        replies = self.replies(script + "\n", "--seed", 1)
        self.assertEqual([reply["error"] for reply in replies if "error" in reply], [])
        return replies[-1]

    def text(self, script, command="map", columns=80):
        """What a terminal of that width shows."""
        (self.home / "b.assegai").unlink(missing_ok=True)
        self.reply(script + "save b.assegai")
        ours, theirs = pty.openpty()
        fcntl.ioctl(theirs, termios.TIOCSWINSZ, struct.pack("HHHH", 24, columns, 0, 0))
        chunks = []

        def read():
            try:
                while chunk := os.read(ours, 65536):
                    chunks.append(chunk)
            except OSError:
                pass

        reader = threading.Thread(target=read)
        reader.start()
        self.env["NO_COLOR"] = "1"
        self.run_assegai("--battle", "b.assegai", command, stdout=theirs)
        os.close(theirs)
        reader.join()
        os.close(ours)
        return b"".join(chunks).decode().replace("\r", "")

    def image(self, script, command="map"):
        document = self.reply(f"{script}{command} --svg")["document"]
        Page(document)
        return ElementTree.fromstring(document)

    def page(self, script, command):
        (self.home / "p.html").unlink(missing_ok=True)
        self.reply(f"{script}{command} p.html")
        return Page((self.home / "p.html").read_text())


class Maps(Battle):
    def test_it_needs_a_table_and_a_side_that_exists(self):
        self.assertEqual(self.replies("map\n")[0]["rule"], "table")
        self.assertIn("Unknown side", self.replies(FIELD + "map french\n")[-1]["error"])

    def test_the_data(self):
        field = self.reply(FIELD + "map")["map"]
        self.assertEqual((field["width"], field["depth"], field["result"]), (72, 48, None))
        keys = ("mark", "x", "y", "facing", "figures", "on_table")
        self.assertEqual([[unit[key] for key in keys] for unit in field["units"]],
                         [["B1", 36, 11, 0, 12, True], ["M1", 20.5, 37, 135, 20, True]])
        self.assertEqual(field["objectives"][0]["held_by"], "british")

    def test_sides_that_begin_alike_have_different_letters(self):
        field = self.reply(FIELD + "unit commando side boers 4 spear\nunit dog 1 spear\nmap")["map"]
        self.assertEqual([unit["mark"] for unit in field["units"]], ["B1", "M1", "O1", "U1"])

    def test_a_formation_is_one_marker_and_changes_no_other_mark(self):
        script = ("unit a side red line 8 spear\nunit b side red line 8 spear\n"
                  "unit c side red 4 spear\njoin a b as ab\ntable 24 24\nplace ab 12,12\nmap")
        units = self.reply(script)["map"]["units"]
        self.assertEqual([(unit["name"], unit["mark"], unit["figures"]) for unit in units],
                         [("c", "R3", 4), ("ab", "R4", 16)])

    def test_text_is_to_scale_with_north_up(self):
        rows = rows_of(self.text(FIELD, columns=78))  # a cell is 1" by 2"
        self.assertEqual((len(rows), {len(row) for row in rows}), (24, {72}))
        woods = {(x, y) for y, row in enumerate(rows) for x, c in enumerate(row) if c == "&"}
        self.assertEqual(woods, set(itertools.product(range(48, 60), range(12, 18))))
        self.assertEqual(rows[2][5:17], " " + "+" * 10 + " ")
        self.assertEqual(rows[5][32:40], " ██B1↑█ ")
        self.assertEqual(rows[18][19:22], "M1↘")
        self.assertEqual(rows[7][35:38], "(1)")

    def test_text_without_utf8(self):
        self.env["LANG"] = "C"
        text = self.text(FIELD, columns=78)
        self.assertTrue(text.isascii())
        self.assertIn("bbB1^b", text)

    def test_every_unit_is_marked_at_every_width(self):
        tiny = "table 12 12\nunit a side red 2 spear\nplace a 6,6\n"
        for script, count in ((tiny, 1), (tiny + "table 12 600\n", 1), (convention(), 200)):
            for columns in (40, 80, 200):
                text = self.text(script, columns=columns)
                self.assertLessEqual(max(map(len, text.splitlines())), columns)
                self.assertEqual(len(set(re.findall(r"([RG]\d+)[←-↙]", text))), count, columns)

    def test_each_terrain_has_its_own_sign(self):
        kinds = ("road scrub gentle-slope steep-slope cultivated rough ford woods swamp boulders "
                 "water riverbed ravine building hill jungle lava lawn").split()
        script = ("table 72 48\nterrain jungle like woods\nterrain lava all impassable\n"
                  "terrain lawn all 1\n")
        script += "".join(f"terrain {kind} circle {2 + 4 * i},9 0.2\n"
                          for i, kind in enumerate(kinds))
        text = self.text(script, columns=78)
        signs = [re.search(rf"(\S)\1 {kind}\b", text)[1] for kind in kinds]
        self.assertEqual(rows_of(text)[4].split(), signs)
        self.assertEqual(len(set(signs)), len(kinds))

    def test_a_hill_shows_through_open_ground_and_no_other(self):
        pieces = ["steep-slope rect 0,0 30,30", "open-ground rect 6,6 24,24"]
        for place in range(3):
            laid = pieces[:place] + ["hill rect 12,12 27,18"] + pieces[place:]
            text = self.text("table 72 48\n" + "".join(f"terrain {piece}\n" for piece in laid),
                             columns=78)
            self.assertEqual(rows_of(text)[7][:30], "/" * 6 + " " * 6 + "." * 12 + "/" * 6)

    def test_a_wall_of_any_shape_is_only_its_outline(self):
        for shape in ("rect 10.5,10 30.5,30", "circle 20.5,20 10"):
            script = f"table 72 48\nterrain wall {shape}\n"
            row = rows_of(self.text(script, columns=78))[10]
            self.assertEqual((row[10], row[12:29].strip(), row[30]), ("+", "", "+"))
            self.assertEqual(list(self.image(script).iter(SVG + "use")), [])

    def test_a_scenario_heads_its_maps_and_report(self):
        (self.home / "s.scenario").write_text("# <Tamai> & after, 1884\n" + FIELD)
        self.assertIn("<Tamai> & after", words_in(self.image("scenario s\n")))
        self.assertEqual(self.reply("scenario s\nsave b\nload b\nreport")["title"],
                         "<Tamai> & after, 1884")
        self.reply("scenario s\nscenario save t.scenario")
        self.assertEqual(self.reply("scenario t\nmap")["map"]["battle"], "<Tamai> & after, 1884")
        self.assertIsNone(self.reply("scenario s\nundo\ntable 36 36\nmap")["map"]["battle"])

    def test_ground_that_costs_no_more_is_left_out_of_the_steps(self):
        road = FIELD + "terrain road rect 30,0 40,13\nterrain rough rect 30,13 40,14\n"
        steps = str(self.reply(road + "move guards")["steps"])
        self.assertIn("rough", steps)
        self.assertNotIn("road", steps)

    def test_a_new_terrain_is_drawn_as_its_model_or_by_what_it_does(self):
        for like, mark in (("woods", "#tree"), ("scrub", "#tuft"), ("boulders", "#rock"),
                           ("water", "#wave"), ("rough", "#stones"), ("swamp", "#reed"),
                           ("cultivated all 3", "#furrow"), ("ford look swamp", "#reed"),
                           ("water look own", "#cross"), ("open-ground cover soft", "#tuft")):
            image = self.image(f"table 36 36\nterrain odd like {like}\nterrain odd circle 9,9 5\n")
            self.assertEqual({use.get("href") for use in image.iter(SVG + "use")}, {mark})

    def test_a_look_is_inherited_and_kept(self):
        script = ("table 36 36\nterrain bog like swamp\nterrain mire like bog guns 3\n"
                  "terrain mesa like rough height high\nterrain mire circle 9,9 5\n"
                  "terrain mesa circle 20,20 5\n")
        self.reply(script + "save b\nscenario save s.scenario")
        for start in (script, "load b\n", "scenario s\n"):
            pieces = self.reply(start + "map")["map"]["terrain"]
            self.assertEqual([piece["look"] for piece in pieces], ["swamp", "hill"])

    def test_strips_and_labels_are_drawn_and_kept(self):
        name = "<Devil's> & #1"
        script = ("table 72 48\nterrain road line 0,0 30,10.25 72,48 width 2.25\n"
                  f'label "{name}" 12,30\n')
        field = self.reply(script + "map")["map"]
        self.assertEqual(field["labels"], [{"name": name, "x": 12, "y": 30}])
        self.assertEqual([(piece["outline"], len(piece["points"])) for piece in field["terrain"]],
                         [("polygon", 6)])
        self.assertIn(name, words_in(self.image(script)))
        self.assertIn(name + " at 12,30", self.text(script))
        self.reply(script + "save b\nscenario save s.scenario")
        self.assertIn("road line 0,0 30,10.25 72,48 width 2.25",
                      (self.home / "s.scenario").read_text())
        for start in ("load b\n", "scenario s\n"):
            again = self.reply(start + "map")["map"]
            self.assertEqual((again["terrain"], again["labels"]),
                             (field["terrain"], field["labels"]))

    def test_a_way_out_is_drawn_along_its_edge(self):
        image = self.image(FIELD + "escape british south\n")
        self.assertIn("Way out: British", words_in(image))
        left, top, wide, deep = map(float, image.find(f".//{SVG}svg").get("viewBox").split())
        band = next(path for path in image.iter(SVG + "path") if "h34M" in path.get("d"))
        ends = map(float, re.findall(r"[\d.]+", band.get("d"))[3:])
        for drawn, corner in zip(ends, (left, top + deep, left + wide, top + deep), strict=True):
            self.assertAlmostEqual(drawn, corner, delta=5)

    def test_horse_can_be_told_from_foot(self):
        for formation in ("open", "line", "column"):
            script = FIELD + f"unit horse side red cavalry {formation} 6 sword\nplace horse 9,22\n"
            for more, badges in (("", 2), ("set horse dismounted\n", 0)):  # one is in the key
                uses = [use.get("href") for use in self.image(script + more).iter(SVG + "use")]
                self.assertEqual(uses.count("#horse"), badges)
                self.assertEqual(self.text(script + more).count("♞"), badges)

    def test_the_picture_is_to_scale_with_north_up(self):
        image = self.image(FIELD)
        left, top, wide, deep = map(float, image.find(f".//{SVG}svg").get("viewBox").split())
        self.assertAlmostEqual(wide / deep, 72 / 48)
        ansar = next(group for group in image.iter(SVG + "g")
                     if group.findtext(SVG + "title", "").startswith("Ansar"))
        x, y, facing = map(float, re.findall(r"[\d.]+", ansar.get("transform")))
        self.assertAlmostEqual((x - left) / wide * 72, 20.5, 1)
        self.assertAlmostEqual(48 - (y - top) / deep * 48, 37, 1)
        self.assertEqual(facing, 135)

    def test_sides_that_are_named_for_colours_have_them(self):
        image = self.image("table 24 24\nunit a side blue 2 spear\nunit b side red 2 spear\n"
                           "place a 5,5\nplace b 15,15\n")
        fill = {text.text: text.get("fill") for text in image.iter(SVG + "text")}
        (red, _, blue), (redder, _, bluer) = (bytes.fromhex(fill[name][1:]) for name in "AB")
        self.assertTrue(blue > red and redder > bluer)

    def test_names_in_a_crowd_keep_apart(self):
        image = self.image(convention())
        places = [(int(text.get("x")), int(text.get("y"))) for text in image.iter(SVG + "text")
                  if re.fullmatch(r"U\d+", text.text)]
        self.assertEqual(len(places), 200)
        for (x1, y1), (x2, y2) in itertools.combinations(places, 2):
            self.assertTrue(abs(x1 - x2) >= 16 or abs(y1 - y2) >= 11)

    def test_much_terrain_makes_no_large_picture(self):
        pair = "terrain woods circle 144,48 45\nterrain hill circle 99,48 40\n"
        script = "table 288 96\n" + pair * 100
        self.assertLess(len(self.reply(script + "map --svg")["document"]), 400_000)

    def test_every_scenario_is_drawn(self):
        for path in sorted((SRCDIR / "data" / "scenarios").glob("*.scenario")):
            script = f"scenario {path.stem}\n"
            words = " ".join(words_in(self.image(script))).lower()
            field = self.reply(script + "map")["map"]
            for each in field["units"] + field["labels"]:
                self.assertIn(each["name"].lower(), words, path.stem)

    def test_a_side_sees_the_same_whether_or_not_there_are_secrets(self):
        for command in ("map british", "map british --svg", "map british --csv"):
            self.assertEqual(self.reply(FIELD + SECRETS + LAST + command),
                             self.reply(FIELD + LAST + command))
        self.assertEqual(self.text(FIELD + SECRETS + LAST, "map british"),
                         self.text(FIELD + LAST, "map british"))

    def test_a_side_sees_its_own_secrets_and_the_umpire_all(self):
        own = words_in(self.image(FIELD + SECRETS, "map mahdi"))
        self.assertLessEqual({"Lurkers", "Latecomers (turn 3)"}, set(own))
        self.assertNotIn("Allies (turn 3)", own)
        self.assertIn("Allies (turn 3+)",
                      words_in(self.image(FIELD + SECRETS + "reserve allies turn 1d3+2\n")))
        self.assertIn("Allies (turn 3)", words_in(self.image(FIELD + SECRETS)))

    def test_names_stay_text(self):
        unit, side, goal = "<b>&$%s", "</svg><script>", "]]><u>$'"
        script = (f'unit "{unit}" side "{side}" 4 spear\nunit 祖鲁 side é 4 spear\ntable 36 36\n'
                  f'place "{unit}" 9,9\nplace 祖鲁 20,20\nobjective "{goal}" 18,9\n'
                  f'briefing <em>&amp; so\nvictory turns 1 "{side}"\nturn\nforce turn\n')
        self.assertLessEqual({unit, side, goal, "祖鲁"}, set(words_in(self.image(script))))
        script = script.replace("victory turns", f'label "<i>$" 30,30\nplayer "<s>" "{unit}"\n'
                                'briefing "<s>" "<q>"\nvictory turns')
        script = script.replace("force turn", f'casualties "{unit}" 1 dead\nforce turn')
        for command in ("report", "cards umpire", 'cards "<s>"', f'cards "{side}"'):
            page = self.page(script, command)
            self.assertFalse({"b", "script", "u", "em"} & set(page.tags))
            self.assertFalse({"s", "q"} & set(page.tags))
            self.assertTrue(all(name in page.words for name in (unit, side, goal, "<i>$")))
        self.assertIn("<em>&amp;", page.words)


class Reports(Battle):
    PLAYED = (FIELD + TERMS + "turn british\nmove guards to 36,15\nforce turn mahdi\n"
              "casualties ansar 10 dead\nforce turn\n")

    def test_the_result(self):
        report = self.reply(self.PLAYED + "report")
        self.assertEqual((report["winner"], report["cause"], report["lost"]),
                         ("british", "break", {"british": 0, "mahdi": 0.5}))
        self.assertIn("ends in turn 2, in victory for British", report["text"][-1])
        self.assertIn(report["text"][-1], self.page(self.PLAYED, "report").words)

    def test_a_map_of_each_turn(self):
        maps = self.reply(self.PLAYED + "report")["maps"]
        self.assertEqual([(each["title"], each["units"][0]["y"], each["units"][1]["figures"],
                           "terrain" in each, bool(each["result"])) for each in maps],
                         [("The set-up", 11, 20, True, False),
                          ("End of turn 1", 15, 20, False, False),
                          ("End of turn 2", 15, 10, False, True)])
        page = self.page(self.PLAYED, "report")
        self.assertEqual(page.tags.count("figure"), 3)
        self.assertEqual([name for name in page.ids if "ground" in name], ["ground-1"])

    def test_ground_that_changes_is_drawn_again(self):
        script = FIELD + "turn british\nforce turn british\nterrain remove 1\nforce turn british\n"
        maps = self.reply(script + "report")["maps"]
        self.assertEqual([len(each.get("terrain", "")) for each in maps], [2, 0, 1, 0])
        self.assertEqual(self.page(script, "report").tags.count("figure"), 4)

    def test_a_long_battle_has_fewer_maps(self):
        maps = self.reply(FIELD + "force turn british\n" * 100 + "report")["maps"]
        self.assertLessEqual(len(maps), 25)
        self.assertEqual((maps[0]["turn"], maps[-1]["turn"]), (0, 100))

    def test_going_back_for_the_maps_changes_nothing(self):
        before = FIELD + "turn\nforce fire guards at ansar\nforce turn\nroll d6\nundo\n"
        for after in ("state", "redo", "undo", "roll 9d12", "log"):
            for look in ("report\n", "map turn 1\n"):
                self.assertEqual(self.reply(before + look + after), self.reply(before + after))

    def test_a_past_map_is_the_map_of_that_time(self):
        script = "scenario abu-klea\n"
        for turn in range(3):
            for side in ("", "british"):
                then = self.reply(script + "auto turn\n" * turn + f"map {side}")["map"]
                past = self.reply(script + "auto turn\n" * 3 + f"map {side} turn {turn}")["map"]
                self.assertEqual((past["turn"], past["units"]), (turn, then["units"]))

    def test_the_story_of_every_scenario_is_short_and_in_prose(self):
        fallen = 0
        for path in sorted((SRCDIR / "data" / "scenarios").glob("*.scenario")):
            script = f"scenario {path.stem}\nauto battle\nsave b{path.stem}\nstate\nreport\n"
            state, report = self.replies(script, "--seed", 3)[-2:]
            self.assertEqual([each["turn"] for each in report["story"]][:state["turn"] - 1],
                             list(range(1, state["turn"])))
            for each in report["story"] + report["turning_points"]:
                self.assertNotRegex(each["text"], r'\d,\d|->|["`]|facing')
                falls = each["text"].count("a commander")
                self.assertLessEqual(each["text"].count("."), 4 + 2 * falls)
            points = " ".join(each["text"] for each in report["turning_points"]).lower()
            for unit in state["units"]:
                if unit["command"] == "general" and not unit["figures"]:
                    fallen += 1
                    self.assertIn(unit["name"].lower() + ", a commander", points)
            self.assertEqual(self.reply(f"load b{path.stem}\nreport")["story"], report["story"])
        self.assertGreater(fallen, 0)

    def test_each_addition_needs_its_own_cause(self):
        bare = FIELD[:FIELD.index("table")] + "turn british\n"
        for script, keys in ((bare, set()), (bare + "victory turns 3\n", {"over", "lost"}),
                             (FIELD, {"maps"})):
            self.assertEqual({"over", "lost", "maps"} & set(self.reply(script + "report")), keys)


class Cards(Battle):
    def test_a_side_has_its_briefing_and_no_other(self):
        page = self.page(FIELD + SECRETS + TERMS, "cards british")
        for wanted in ("It is dawn.", "Hold the wells.", "After turn 9", "Ansar"):
            self.assertIn(wanted, page.words)
        for secret in ("wadi", "lurkers", "latecomers", "allies"):
            self.assertNotIn(secret, page.words.lower())
        self.assertEqual((page.tags.count("figure"), page.tags.count("i")), (1, 12))

    PLAYERS = (FIELD + SECRETS + TERMS + 'player Ann ansar\nplayer "Mary Jo" lurkers\n'
               "briefing Ann Take the banner.\nbriefing Mary Jo: keep still.\n"
               "briefing umpire The wells are dry.\n")

    def test_each_reader_has_his_own_handout(self):
        self.reply(self.PLAYERS + "save b\nscenario save s.scenario")
        secrets = ("Hold the wells", "wadi", "banner", "keep still", "are dry")
        for start in (self.PLAYERS, "load b\n", "scenario s\n"):
            for reader, told, cards in (("ann", {"wadi", "banner"}, 1), ("mahdi", {"wadi"}, 3),
                                        ("mary jo", {"wadi", "keep still"}, 1),
                                        ("umpire", set(secrets), 5)):
                page = self.page(start, f"cards {reader}")
                self.assertEqual({each for each in secrets if each in page.words}, told)
                self.assertEqual(page.words.count("Casualties"), cards)
                self.assertEqual("Allies" in page.words, reader == "umpire")

    def test_a_briefing_is_not_saved_for_another_of_its_readers_name(self):
        reply = self.reply(self.PLAYERS + "unit x side umpire 1 spear\nscenario save s.scenario")
        self.assertIn("left out", " ".join(reply["notices"]))
        self.assertNotIn("are dry", (self.home / "s.scenario").read_text())

    def test_handouts_are_in_players_words(self):
        for path in sorted((SRCDIR / "data" / "scenarios").glob("*.scenario")):
            words = self.page(f"scenario {path.stem}\n", "cards umpire").words
            for word in ("`", "extension", "our own", "doctrine", "(british)", "british 5",
                         "weight-of-fire", "hold-ground", "first-fire", "the prompt"):
                self.assertNotIn(word, words, path.stem)

    def test_boxes_and_reserves(self):
        script = FIELD + SECRETS + "casualties ansar 2 dead\ncasualties ansar 1 wounded\n"
        cards = self.reply(script + "cards mahdi")["cards"]
        self.assertEqual([(card["boxes"], card.get("reserve")) for card in cards],
                         [({"figures": 20, "down": 3}, None), ({"figures": 6, "down": 0}, None),
                          ({"figures": 6, "down": 0}, 3)])
        text = self.text(script, "cards mahdi")
        self.assertEqual((text.count("[x]"), text.count("[ ]")), (3, 29))
        self.assertIn("Arrives on turn 3 at 60,44, facing south.", text)

    def test_cards_for_all_tell_no_briefing(self):
        reply = self.reply(FIELD + TERMS + "cards")
        self.assertFalse({"text", "map"} & set(reply) or "boxes" in reply["cards"][0])


if __name__ == "__main__":
    main()
