"""Rosters, as spreadsheets really save them."""
import csv
import io

from harness import Scratch, main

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
    "other columns": PLAIN.replace("\n", ",points\n").encode(),
}


class Rosters(Scratch):
    def load(self, data):
        (self.home / "army.csv").write_bytes(data if isinstance(data, bytes) else data.encode())
        added, shown = self.replies("roster army.csv\nshow\n")
        return added, shown["units"]

    def test_every_form_reads_the_same(self):
        keys = ("name", "side", "quality", "arms", "formation", "leadership")
        for form, data in FORMS.items():
            added, units = self.load(data)
            self.assertEqual([tuple(unit[key] for key in keys) for unit in units],
                             [("Légion, 1er", "french", 10, "12 bolt-rifle", "line", 1),
                              ("Ansar", "mahdi", 6, "20 spear", "mass", 2)], (form, added))

    def test_a_bad_row_names_its_place_and_loads_nothing(self):
        for row, place in (("Sussex,british,regular,12,,line,2", "line 4: column 5"),
                           ("ANSAR,mahdi,green,20,spear,mass,2", "line 4: column 1"),
                           (",mahdi,green,20,spear,mass,2", "line 4: column 1"),
                           ("X\x1b[2J,mahdi,green,20,spear,mass,2", "line 4: column 1"),
                           ("X,mahdi,gren,20,spear,mass,2", "line 4: column 3"),
                           ("X,mahdi,green,2.5,spear,mass,2", "line 4: column 4"),
                           ("X,mahdi,green,1.000,spear,open,2", "line 4: column 4"),
                           ("X,mahdi,green,9,2 sword 8 spear,mass,2", "line 4: column 4"),
                           ("X,mahdi,green,20,veteran,mass,2", "line 4: column 5"),
                           ("\nX,mahdi,green,20,spear,mass,2,extra", "line 5: column 8"),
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


if __name__ == "__main__":
    main()
