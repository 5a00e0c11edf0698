"""Spreadsheets, charts and pages, read back by other programs."""
import csv
import io
import os
import shutil
import subprocess
import unittest
from xml.etree import ElementTree

from harness import Scratch, main

BATTLE = ('unit "<b>&""" side "<script>" line 12 breech-rifle\n'
          'unit ansar side mahdi mass 20 spear\n'
          'turn dice 6 1\nvolley "<b>&""" at ansar range 8 dice 7 9 3 9 1 2\n'
          'cards cards.html\nreport report.html\n')
SWEEP = "odds fire untrained 4 breech-rifle at regular by range 4,21 by cover show effective"


class Pages(Scratch):
    def test_odds_as_csv(self):
        text = self.run_assegai("--csv", "odds roll 2d4").stdout.decode()
        self.assertEqual(text, self.run_assegai("odds roll 2d4 --csv").stdout.decode())
        rows = {row["value"]: row for row in csv.DictReader(io.StringIO(text))}
        self.assertEqual(float(rows["5"]["probability"]), 4 / 16)
        self.assertEqual(float(rows["5"]["at_least"]), 10 / 16)

    def test_a_sweep_as_csv(self):
        rows = list(csv.reader(io.StringIO(self.run_assegai("--csv", SWEEP).stdout.decode())))
        self.assertEqual(rows[0][:2], ["range", "target cover"])
        self.assertAlmostEqual(float(rows[1][2]), 14 / 64)
        self.assertIn("Out of range", rows[4][-1])

    def test_charts_are_well_formed(self):
        for command in ("odds roll 3d6", SWEEP, "balance melee spear at 4 spear up-to 8",
                        "simulate 8 bow at 8 spear range 20 trials 50",
                        "odds fire 8 bow at 8 spear by range 1..12 by figures"):
            image = ElementTree.fromstring(self.run_assegai("--svg", command).stdout)
            self.assertGreater(len(list(image.iter())), 15, command)

    def test_a_name_stays_text_in_a_chart(self):
        reply = self.replies(BATTLE + 'odds fire "<b>&""" at ansar range 8 --svg\n')[-1]
        self.assertIn('<b>&"', "".join(ElementTree.fromstring(reply["document"]).itertext()))

    def test_an_impossible_request_harms_no_file(self):
        (self.home / "old.html").write_text("old")
        (self.home / "notes").write_text("mine")
        replies = self.replies("cards old.html\nreport old.html\nunit a 4 spear\nsave kept\n"
                               "save game\nreport notes\nreport game\nreport no/r.html\n"
                               "odds roll d0 --svg old.html\n")
        self.assertEqual([i for i, reply in enumerate(replies) if "error" not in reply], [2, 3, 4])
        reasons = ["no units", "no battle", "notes holds something else",
                   "game holds something else", "No such file", "1 to 1,000 faces"]
        for reply, reason in zip(replies[:2] + replies[5:], reasons, strict=True):
            self.assertIn(reason, reply["error"])
        (self.home / "kept").rename(self.home / "game.html")
        self.assertIn("holds something else",
                      self.replies("unit a 4 spear\ncards game.html\n")[1]["error"])
        self.assertEqual([(self.home / name).read_text() for name in ("old.html", "notes")],
                         ["old", "mine"])

    @unittest.skipUnless(shutil.which("chromium"), "needs Chromium")
    @unittest.skipIf(os.environ.get("ASAN_OPTIONS"), "the plain build's run is enough")
    def test_in_a_browser(self):
        self.replies(BATTLE)
        flags = ["--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking",
                 "--disable-component-update", "--disable-sync", "--dump-dom",
                 f"--user-data-dir={self.home}/profile"] + ["--no-sandbox"] * (os.geteuid() == 0)
        for page, wanted in (("cards.html", 'class="card"'), ("report.html", "<svg")):
            dom = subprocess.run(["chromium", *flags, (self.home / page).as_uri()], env=self.env,
                                 capture_output=True, text=True, timeout=120).stdout
            self.assertIn(wanted, dom)
            self.assertIn('&lt;b&gt;&amp;"', dom)
            self.assertNotRegex(dom, r"<b>|<script|\b(src|href)=")


if __name__ == "__main__":
    main()
