"""Rosters and scripts, as spreadsheets and editors really save them."""
import csv
import io
import json
import re
import subprocess

from harness import ASSEGAI, Scratch, main

PLAIN = ('name,side,quality,figures,weapon,formation,leadership\n'
         '"Légion, 1er",french,veteran,12,bolt-rifle,line,1\n'
         'Ansar,mahdi,green,20,spear,mass,2\n')
SEMICOLONS = PLAIN.replace(",", ";").replace("Légion;", "Légion,")


def reordered():
    out = io.StringIO()
    csv.writer(out).writerows(row[::-1] for row in csv.reader(io.StringIO(PLAIN)))
    return out.getvalue()


FORMS = {
    "plain": PLAIN.encode(),
    "byte-order mark": PLAIN.encode("utf-8-sig"),
    "CRLF": PLAIN.replace("\n", "\r\n").encode(),
    "CR": PLAIN.replace("\n", "\r").encode(),
    "no last line end": PLAIN.strip().encode(),
    "semicolons": SEMICOLONS.replace("12", "12,0").encode(),
    "tabs": SEMICOLONS.replace(";", "\t").encode(),
    "sep line": ("sep=:\n" + SEMICOLONS.replace(";", ":")).encode(),
    "UTF-16": PLAIN.encode("utf-16"),
    "UTF-16, big end, no mark": PLAIN.encode("utf-16-be"),
    "Windows-1252": PLAIN.encode("cp1252"),
    "any order": reordered().encode(),
    "any case": PLAIN.replace("name,side,quality", "NAME, Side ,Quality").encode(),
    "title and blank rows": ("Abu Klea; a \"battle\",,\n,,,\n\n"
                             + PLAIN.replace("\nA", "\n,,,\nA")).encode(),
    "space for hyphen": PLAIN.replace("bolt-rifle", "Bolt Rifles").encode(),
    "decimal point": PLAIN.replace("12", "12.0").replace(",1\n", ",1.00\n").encode(),
    "other headings": PLAIN.replace("name", "Unit Name").replace("figures", "Strength").encode(),
    "punctuated heading": PLAIN.replace("weapon", "Armament:").encode(),
    "counts after weapons": PLAIN.replace("rifle", "rifle x12").replace("spear", "spear × 20")
                                 .encode(),
    "other columns": PLAIN.replace("\n", ",points\n").encode(),
}


class Rosters(Scratch):
    def load(self, data):
        (self.home / "army.csv").write_bytes(data if isinstance(data, bytes) else data.encode())
        added, shown = self.replies("roster army.csv\nshow\n")
        return added, shown["units"]

    def arms(self, data):
        added, units = self.load(data)
        self.assertNotIn("error", added, data)
        return [unit["arms"] for unit in units]

    def refusal(self, data):
        added, units = self.load(data)
        self.assertEqual(units, [], data)
        return added["error"]

    def notices(self, data):
        return " ".join(self.load(data)[0].get("notices", []))

    def test_every_form_reads_the_same(self):
        keys = ("name", "side", "quality", "arms", "formation", "leadership")
        for form, data in FORMS.items():
            added, units = self.load(data)
            self.assertEqual([tuple(unit[key] for key in keys) for unit in units],
                             [("Légion, 1er", "french", 10, "12 bolt-rifle", "line", 1),
                              ("Ansar", "mahdi", 6, "20 spear", "mass", 2)], (form, added))

    def test_a_bad_row_names_its_place_and_loads_nothing(self):
        for row, place in (("Sussex,british,regular,12,,line,2",
                            "line 4: column 5 (weapon): The weapon is empty"),
                           ("ANSAR,mahdi,green,20,spear,mass,2",
                            "line 4: column 1 (name): There is already"),
                           (",mahdi,green,20,spear,mass,2",
                            "line 4: column 1 (name): The name is empty"),
                           ("X\x1b[2J,mahdi,green,20,spear,mass,2",
                            "line 4: column 1 (name): The name holds"),
                           ("X,mahdi,gren,20,spear,mass,2",
                            "line 4: column 3 (quality): `quality` takes"),
                           ("X,mahdi,green,2.5,spear,mass,2",
                            "line 4: column 4 (figures): Give a whole number"),
                           ("X,mahdi,green,1.000,spear,open,2",
                            "line 4: column 4 (figures): Give a whole number"),
                           ("X,mahdi,green,9,2 sword 8 spear,mass,2",
                            "line 4: column 4 (figures): It says 9"),
                           ("X,mahdi,green,20,veteran,mass,2",
                            "line 4: column 5 (weapon): `veteran` is not"),
                           ("\nX,mahdi,green,20,spear,mass,2,extra",
                            "line 5: column 8: This cell has no heading"),
                           ('"X,mahdi,green,20,spear,mass,2\nY,mahdi', "line 4: a quote")):
            added, units = self.load(PLAIN + row + "\n")
            self.assertIn("army.csv, " + place, added.get("error", ""), row)
            self.assertNotIn("\x1b", added["error"])
            self.assertEqual(units, [])

    def test_a_bad_header_says_what_is_wrong(self):
        self.assertIn("`quality`", self.load(PLAIN.replace("quality", "qualty"))[0]["error"])
        self.assertIn("called weapon", self.load("name,figures\nA,4\n")[0]["error"])
        self.assertIn("needs a header", self.load("A,4,spear\n")[0]["error"])

    def test_more_columns(self):
        _, (unit,) = self.load("name,figures,weapon,armour,shields,cover,in position,words\n"
                               "A,4,gatling,metal,no,Soft Cover,x,V(0) shaken\n")
        self.assertEqual((unit["arms"], unit["cover"], unit["traits"], unit["quality"]),
                         ("4 unarmed, 1 gatling", "soft-cover", ["in-position", "metal-armour"],
                          10))

    def test_a_number_under_guns_counts_guns(self):
        head = "name,figures,weapon,guns,words\n"
        for row, arms in (("8,light-gun,2", "8 unarmed, 2 light-gun"),
                          ("8,2 gatling,2.0", "8 unarmed, 2 gatling"),
                          ("8,sword,3,gardner", "8 sword, 3 gardner"),
                          ("8,sword,gatling x2", "8 sword, 2 gatling"),
                          ("20,spear,0", "20 spear"), ("20,spear,none", "20 spear")):
            self.assertEqual(self.arms(f"{head}A,{row}\n"), [arms], row)
        for row, reason in (("8,sword,2", "Which guns"), ("8,light-gun,0", "says 0 guns"),
                            ("8,2 gatling,3", "the row has 2"),
                            ("8,sword,4 spear", "would add figures")):
            self.assertRegex(self.refusal(f"{head}A,{row}\n"), rf"\(guns\): .*{reason}")

    def test_a_count_after_a_weapon_counts_weapons(self):
        head = "name,figures,weapon,words\n"
        for row, arms in (("12,breech-rifle x12", ["12 breech-rifle"]),
                          (",Breech Rifles x 120", ["120 breech-rifle"]),
                          ("9,revolver x1 spear x8", ["1 revolver 8 spear"]),
                          ("8,light-gun x2", ["8 unarmed, 2 light-gun"]),
                          ("8,spear X3", ["8 spear"]),
                          (",8 spear x2", ["8 spear"] * 2), ("8,spear,x2", ["8 spear"] * 2)):
            self.assertEqual(self.arms(f"{head}A,{row}\n"), arms, row)
        self.assertEqual(len(self.arms(head + "A,,zulu-unmarried x3\n")), 3)
        self.assertEqual(self.arms(head + "A,20,spear x3\n"), ["20 spear"] * 3)
        self.assertRegex(self.notices(head + "A,20,spear x3\n"), "counts units.*line 2")
        self.assertIn("add up to 9", self.refusal(head + "A,12,revolver x1 spear x8\n"))
        self.assertIn("weapons or units", self.refusal(head + "A,12,x12 spear\n"))

    def test_no_other_cell_adds_figures_or_hides_words(self):
        head = "name,figures,weapon,formation,words\n"
        for row in ("12,spear,,20", "12,spear,,1 revolver", "12,spear,line 2", ",12 spear,,8"):
            self.assertIn("would add figures to the 12", self.refusal(f"{head}A,{row}\n"))
        for row in ("12,spear,,#2 veteran", "12,spear # veteran", "12,spear,line #veteran"):
            self.assertIn("`veteran` would be lost", self.refusal(f"{head}A,{row}\n"))
        self.assertEqual(self.arms(head + "A,,zulu-unmarried,,30\n")[0][:3], "30 ")
        self.assertIn("line 2 (# my best)", self.notices(head + "A,12,spear,,elite # my best\n"))

    def test_a_value_under_a_blank_heading_is_told_of(self):
        self.assertIn("column 2, which has no heading but holds `elite`",
                      self.notices("name,,figures,weapon\nA,,4,bow\nB,elite,4,bow\n"))
        self.assertEqual(self.notices("name,,figures,weapon\nA,,4,bow\n"), "")

    def test_an_inch_mark_is_not_a_quote(self):
        head = "name,figures,weapon,move\n"
        _, units = self.load(head + '2.5" Gun,4,light-gun,6"\n"3"" Gun",4,light-gun,4"\n')
        self.assertEqual([unit["name"] for unit in units], ['2.5" Gun', '3" Gun'])
        self.assertIn("line 2: a quote", self.refusal(head + 'A,4,bow,"slow\nB,4,bow,6" or 8"\n'))

    def test_marks_for_an_empty_cell(self):
        head = "name,figures,weapon,side,quality,leadership,formation,shields,guns,words\n"
        plain = self.load(head + "A,,4 bow\n")[1]
        self.assertEqual(len(plain), 1)
        for mark in ("-", "—", "null", "NULL", "N/A"):
            self.assertEqual(self.load(f"{head}A,{mark},4 bow{(',' + mark) * 7}\n")[1], plain)
        self.assertEqual(self.load(head + "A,4,bow,NA\n")[1][0]["side"], "NA")

    def test_a_slip_does_not_make_another_side(self):
        for side in ("Mahdi.", "Ｍａｈｄｉ"):
            self.assertIn("two sides", self.refusal(PLAIN + f"X,{side},green,20,spear\n"))
        self.assertIn("formula that went wrong", self.refusal(PLAIN + "X,#REF!,green,20,spear\n"))
        self.replies('unit a side R.A 4 bow\nforce unit b side R.A. 4 bow\n'
                     'unit c side "#N/A" 4 bow\nroster save saved.csv\n')
        units = self.load((self.home / "saved.csv").read_bytes())[1]
        self.assertEqual([unit["side"] for unit in units], ["R.A", "R.A.", "#N/A"])

    def test_a_word_that_was_cut_short_is_shown_in_full(self):
        added, _ = self.load("name,figures,weapon,words\nA,4,revolv,sharps\n")
        self.assertRegex(str(added), "revolver.*sharpshooters")

    def test_thousands(self):
        for number in ('"1,000"', "1 000", "1\u00a0000", "1'000"):
            self.assertEqual(self.arms(f"name,figures,weapon\nA,{number},bow\n"), ["1000 bow"])
        self.assertIn("cut `1,000`", self.refusal("name,weapon,figures,notes\nA,bow,1,000\n"))

    def test_of_two_headings_for_one_column_the_better_is_taken(self):
        for text in ("name,strength,figures,weapon\nA,9,4,bow\n",
                     "unit,name,men,strength,arms\nB,A,4,weak,bow\n",
                     "unit,unit name,No. of figures (28mm),weapon\n1,A,4,bow\n",
                     "No.,Unit,Head Count,Arms\n1,A,4,bow\n", "name,No.,weapon\nA,4,bow\n",
                     "name,size,men,weapon\nA,5,4,bow\n",
                     "Unit,Strength\nname,figures,weapon\nA,4,bow\n"):
            self.assertEqual([(unit["name"], unit["arms"]) for unit in self.load(text)[1]],
                             [("A", "4 bow")], text)
        self.assertIn("size (since there is `men`)",
                      self.notices("name,men,size,weapon\nA,4,5,bow\n"))
        for row in ("Zulu,4,bow", ",30,zulu-married"):
            self.assertIn("If `strength` is the column to read, head it `figures`",
                          self.refusal(f"name,men,strength,weapon\nA,{row}\n"))
        self.assertIn("Column 2 has the same", self.refusal("name,men,Men,weapon\nA,4,5,bow\n"))
        self.assertIn("unit-value (since there is `quality`)",
                      self.notices("name,men,arms,unit value,quality\nA,4,bow,V1,green\n"))
        self.assertIn("line 2: column 2 (men): Give a whole number",
                      self.refusal("name,men,weapon\nA,few,bow\n"))
        head = "name,figures,weapon,Unit Value,words\n"
        for cells, quality, notice in (("V1,", 10, "^$"), ("10,", 8, "unit-value"),
                                       ("high,", 8, "unit-value"), ("V1,green", 6, "V1")):
            self.assertEqual(self.load(f"{head}A,4,bow,{cells}\n")[1][0]["quality"], quality)
            self.assertRegex(self.notices(f"{head}A,4,bow,{cells}\n"), notice)

    def test_a_heading_that_often_means_something_else(self):
        plain = self.load("name,figures,weapon\nA,4,bow\nB,4,bow\n")[1]
        for title, cell in (("size", "2"), ("hull", "2"), ("pace", "fast"), ("camels", "20"),
                            ("doctrine", "Horns"), ("place", "8")):
            text = f"name,figures,weapon,{title}\nA,4,bow,{cell}\nB,4,bow,{cell}\n"
            self.assertEqual(self.load(text)[1], plain, title)
            self.assertRegex(self.notices(text), f"passed over: {title}")
        head = "name,figures,weapon,pace\n"
        self.assertEqual(self.load(head + "A,4,bow,8\n")[1][0]["pace"], 8)
        for rows, line in (("A,4,bow,8\nB,4,bow,slow\n", 3), ("A,4,bow,slow\nB,4,bow,8\n", 2)):
            self.assertEqual(self.load(head + rows)[1][3 - line]["pace"], 8)
            self.assertIn(f"passed over: pace on line {line} (slow)", self.notices(head + rows))

    def test_a_column_that_may_number_the_rows(self):
        for text in ("No.,Unit,Weapon\n1,A,bow\n", "Side,Number,Unit,Weapon\nx,1,A,bow\n"):
            self.assertIn("may only number the rows", self.refusal(text))
        self.assertEqual(self.load("No.,Unit,Total Figures,Weapon\n1,A,4,bow\n")[1],
                         self.load("name,figures,weapon\nA,4,bow\n")[1])

    def test_class_is_no_misspelt_heading(self):
        self.assertIn("passed over: class", self.notices("name,figures,weapon,Class\nA,4,bow,B\n"))

    def test_every_bad_row_is_named(self):
        head = "name,figures,weapon\nA,4,bow\n"
        reply = self.load(head + 'B,x,bow\nC,4,bow\nD,4,\n"E,4,bow\n')[0]
        self.assertRegex(reply["error"], r"^army.csv, line 3: column 2 .* Line 5: column 3 .*"
                                         r"weapon is empty.* (Line 6: a quote|Also bad: line 6)")
        for count in (12, 500):
            error = self.refusal(head + "".join(f"u{i},x,bow\n" for i in range(count)))
            told = re.findall(r"[Ll]ine (\d+):", error)
            listed, more = re.search(r"lines ([\d, ]+\d)(?: and (\d+) more)?\.$", error).groups()
            lines = [int(line) for line in told + listed.split(", ")]
            self.assertEqual(lines, list(range(3, 3 + len(lines))))
            self.assertEqual(len(lines) + int(more or 0), count)
            self.assertEqual(more is None, count == 12)

    def test_a_row_with_no_side_is_named_if_others_have_one(self):
        text = "name,figures,weapon,side\nA,4,bow,\nB,4,bow,red\nC,4,bow,-\n"
        self.assertRegex(self.notices(text), r"no side.*line 2 \(A\), line 4 \(C\)\.")
        self.assertEqual(self.notices(text.replace("red", "")), "")

    def test_titles_totals_and_repeated_headers_are_skipped_with_a_notice(self):
        head = "name,figures,weapon,quality,points\n"
        text = (head + "Infantry\nA,4,bow,,10\nSubtotal,4,,,10\n,Horse\n" + head.upper()
                + "Total,5,sword,,20\n,9,,,30\n")
        self.assertEqual(self.arms(text), ["4 bow", "5 sword"])
        self.assertIn("line 2 (Infantry), line 4 (Subtotal), line 5 (Horse), "
                      "line 6 (the header again), line 8 (9).", self.notices(text))
        for row, reason in (("B,4", "weapon is empty"), (",,bow", "name is empty"),
                            (",,,elite", "name is empty"), ("B;4;bow", "weapon is empty"),
                            ("Total,4,bwo", "`bwo`"),
                            ("figures,name,weapon", "not like the first")):
            self.assertRegex(self.refusal(f"{head}A,4,bow\n{row}\n"), f"line 3: .*{reason}")
        self.assertIn("no units", self.refusal(head + "Infantry\n"))

    def test_windows_1252_is_told_of(self):
        self.assertRegex(self.notices(FORMS["Windows-1252"]), "Windows-1252.*save it as UTF-8")
        self.assertEqual(self.notices(FORMS["UTF-16"]) + self.notices(FORMS["plain"]), "")
        self.assertIn("not text", self.refusal(PLAIN.encode() + b"\x81"))

    def test_whatever_is_saved_loads_again(self):
        self.replies("unit Total side null 4 bow\nunit name side weapon parent N/A 4 bow\n"
                     "unit a side x line 8 bow in-position\nunit b side x cavalry 8 sword\n"
                     "force join a b as line\nroster save army.csv\n")
        added, shown = self.replies("roster army.csv\nshow\n")
        self.assertEqual([(unit["name"], unit["side"]) for unit in shown["units"]],
                         [("Total", "null"), ("name", "weapon"), ("a", "x"), ("b", "x")], added)
        self.replies("unit a square untreated 2\nroster survivors few.csv\n")
        self.assertEqual(self.load((self.home / "few.csv").read_bytes())[0].get("added"), 1)
        replies = self.replies("unit a 1000 bow untreated 1\nroster survivors big.csv\n")
        self.assertIn("1001 figures", replies[1]["error"])
        self.assertFalse((self.home / "big.csv").exists())

    def test_saving_over_a_roster_keeps_a_copy_if_it_held_more_than_units(self):
        plain = "name,figures,weapon\nA,4,bow\n"
        for text in (plain, "My army\n" + plain, plain + "Total,4\n",
                     plain.replace("\n", ",points\n"), plain.replace("bow", "bow # mine"),
                     "name,,figures,weapon\nA,mine,4,bow\n"):
            (self.home / "army.csv").write_text(text)
            self.assertNotIn("error", self.replies("roster army.csv\nroster save army.csv\n")[1])
            kept = [path.read_text() for path in self.home.glob("*~")]
            self.assertEqual(kept, [] if text == plain else [text])
            (self.home / "army.csv~").unlink(missing_ok=True)

    def test_what_is_written_reads_back_and_stays_text(self):
        script = ('unit "=1+1" side @home british-company hard-cover untreated 2\n'
                  'unit "\'-a, ""b""" side @home boer-late dismounted shaken fieldcraft d12\n'
                  'unit guns 2 gatling\nunit crew british-gun-section limbered\nshow\n'
                  'roster save army.csv\n')
        before = self.replies(script)[-2]["units"]
        self.assertEqual(self.replies("roster army.csv\nshow\n")[1]["units"], before)
        with open(self.home / "army.csv", encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        self.assertEqual((rows[0]["name"], rows[0]["side"]), ("'=1+1", "'@home"))

    def test_survivors_are_ready_for_the_next_game(self):
        self.replies("unit a 12 spear broken suppression 2 hard-cover\nunit b 2 spear\n"
                     "casualties a 3 dead 2 wounded 1 captured\ncasualties b 2 dead\n"
                     "roster survivors next.csv\n")
        (unit,) = self.replies("roster next.csv\nshow\n")[1]["units"]
        self.assertEqual([unit[key] for key in ("figures", "confidence", "suppression", "cover")],
                         [8, "confident", 0, "no-cover"])


class Scripts(Scratch):
    """A script's bytes become text as a roster's do."""

    # In UTF-16, a byte of the last name's first letter is that of a line feed.
    SCRIPT = "# Légion\r\nunit Légion 4 bow\r\n\r\nunit Zoë 4 bow\nunit Ċens 4 bow\nshow"

    def each_way(self, data):
        """The replies to it from a pipe, `-f` and `source`."""
        (self.home / "script").write_bytes(data)
        return self.replies(data), self.replies("", "-f", "script"), self.replies("source script")

    def test_unicode_of_any_kind_reads_the_same(self):
        for encoding in ("utf-8", "utf-16-le", "utf-16-be"):
            for mark in ("", "\ufeff"):
                for replies in self.each_way((mark + self.SCRIPT).encode(encoding)):
                    self.assertEqual([unit["name"] for unit in replies[-1]["units"]],
                                     ["Légion", "Zoë", "Ċens"], (encoding, mark))
                    self.assertNotIn("1252", str(replies))

    def test_windows_1252_is_read_and_told_of(self):
        for replies in self.each_way(self.SCRIPT.replace("Ċ", "C").encode("cp1252")):
            self.assertEqual([unit["name"] for unit in replies[-1]["units"]],
                             ["Légion", "Zoë", "Cens"])
            self.assertRegex(replies[0]["notices"][-1], "Windows-1252.*save it as UTF-8")

    def test_a_comment_may_hold_any_bytes_and_a_command_may_not(self):
        for replies in self.each_way(b"shift d4 1 # \x81\nunit \x81 4 bow\n"):
            self.assertEqual(replies[0]["die"], 6)
            self.assertIn("not UTF-8", replies[1]["error"])

    def test_the_init_file_and_line_numbers(self):
        init = self.home / ".config/assegai/init"
        init.parent.mkdir(parents=True)
        init.write_bytes("rule hard-cover 1\r\n".encode("utf-16"))
        self.assertEqual(self.replies("rule hard-cover\n")[0]["rules"]["hard-cover"], "1")
        init.write_bytes("\r\n\r\nbanana\r\n".encode("utf-16"))
        self.assertRegex(self.replies("")[0]["error"], "init, line 3: .*`banana`")

    def test_the_init_file_tells_of_windows_1252(self):
        init = self.home / ".config/assegai/init"
        init.parent.mkdir(parents=True)
        init.write_bytes("unit Zoë 4 bow\n".encode("cp1252"))
        done = self.run_assegai("--json", "show")
        self.assertEqual(json.loads(done.stdout)["units"][0]["name"], "Zoë")
        self.assertIn(b"Windows-1252", done.stderr)

    def test_a_pipe_answers_each_line_at_once(self):
        for encoding in ("cp1252", "utf-16-le", "utf-16-be"):
            with subprocess.Popen([ASSEGAI, "--json"], stdin=subprocess.PIPE,
                                  stdout=subprocess.PIPE, env=self.env) as process:
                for line, die in (("shift d8 1 # é\n", 10), ("shift d4 1\r", 6)):
                    process.stdin.write(line.encode(encoding))
                    process.stdin.flush()
                    self.assertEqual(json.loads(process.stdout.readline())["die"], die)

    def test_a_long_line_costs_one_error_however_lines_end(self):
        for encoding in ("utf-8", "utf-16"):
            replies = self.replies(("roll " + "1" * 70000 + "\rshift d4 1\r").encode(encoding))
            self.assertIn("too long", replies[0]["error"])
            self.assertEqual(replies[1]["die"], 6)


class Slips(Scratch):
    ARMY = "name,figures,weapon,side\n1st Brigade,,,b\nGuards,12,bow,b\nMarines,8,bow,b\n"

    def test_a_title_may_have_its_side_filled_down(self):
        (self.home / "a.csv").write_text(self.ARMY)
        reply = self.replies("roster a.csv\n")[0]
        self.assertEqual(reply["added"], 2)
        self.assertIn("1st Brigade", " ".join(reply["notices"]))

    def test_a_roster_that_would_lose_a_row_is_kept(self):
        army = self.ARMY.replace("1st Brigade,,,b\n", "")
        for loss, kept in (("casualties guards 2 dead", False), ("remove guards", True),
                           ("casualties guards 12 dead", True)):
            (self.home / "a.csv").write_text(army)
            (self.home / "a.csv~").unlink(missing_ok=True)
            self.replies(f"roster a.csv\n{loss}\nroster survivors a.csv\n")
            self.assertEqual((self.home / "a.csv~").exists(), kept, loss)

    def test_a_repeated_slip_keeps_the_first_backup(self):
        (self.home / "a.csv").write_text(self.ARMY)
        for figures in (4, 5, 6):
            reply = self.replies(f"unit x {figures} bow\nroster save a.csv\n")[-1]
        self.assertIn("a.csv~~", " ".join(reply["notices"]))
        self.assertEqual((self.home / "a.csv~~").read_text(), self.ARMY)
        self.assertIn('"x",5,', (self.home / "a.csv~").read_text())

    def test_guns_that_were_left_are_not_saved(self):
        replies = self.replies("unit g gun-section\nwithdraw g\nroster save a.csv\nremove g\n"
                               "roster a.csv\nshow g\n")
        self.assertEqual((replies[-1]["figures"], replies[-1]["guns"]), (5, 0))

    def test_what_the_first_release_read_in_a_roster_still_loads(self):
        (self.home / "a.csv").write_text("name,figures,weapon,guns\nMaße,4,bow,2 medium\n"
                                         "Masse,5,bow,\n", encoding="utf-8")
        units = self.replies("roster a.csv\nshow\n")[-1]["units"]
        self.assertEqual([(u["name"], u["guns"]) for u in units], [("Maße", 2), ("Masse", 0)])


if __name__ == "__main__":
    main()
