"""Battle files as editors leave them, and with names that only an exact spelling tells apart."""
import shutil

from harness import SRCDIR, Scratch, main

MARK = b"\xef\xbb\xbf"


class Edited(Scratch):
    def setUp(self):
        super().setUp()
        self.replies("unit a 4 spear\nsave game\n")
        self.game = self.home / "game"
        self.clean = self.game.read_bytes()

    def test_it_opens_grows_and_opens_again(self):
        clean = self.clean
        for text in (MARK + clean, clean + b"\n", clean + b"\n" * 5000, clean + b" \t\n\n  ",
                     b"\n" + clean, clean.replace(b"\n", b"\n\n"), MARK + clean.rstrip(),
                     MARK + (clean + b"\n").replace(b"\n", b"\r\n")):
            with self.subTest(text[:8] + text[-8:]):
                self.game.write_bytes(text)
                self.assertEqual(self.replies("load game\n")[0].get("commands"), 1)
                for name in "bc":
                    done = self.run_assegai("--battle", "game", f"unit {name} 4 spear")
                    self.assertEqual((done.returncode, done.stderr), (0, b""))
                loaded, shown = self.replies("load game\nshow\n")
                self.assertNotIn("notices", loaded)
                self.assertEqual([unit["name"] for unit in shown["units"]], ["a", "b", "c"])

    def test_other_harm_is_still_named(self):
        header, _, *rest = self.clean.splitlines(keepends=True)
        for text, reason in ((b"".join([MARK, header, b"\n", *rest]), "damaged at line 3"),
                             (MARK + b"\n\n", "not a battle file"),
                             (self.clean.decode().encode("utf-16"), "UTF-16")):
            self.game.write_bytes(text)
            self.assertIn(reason, self.replies("load game\n")[0]["error"])


class AlikeNames(Scratch):
    """Release 1.0.0 wrote the battle, with 4 figures in Maße, 6 in Masse and 8 in Légion."""

    def setUp(self):
        super().setUp()
        shutil.copyfile(SRCDIR / "tests" / "data" / "alike-names.assegai", self.home / "game")

    def test_each_unit_answers_to_its_exact_name(self):
        shown = self.replies("load game\nshow Maße\nshow Masse\nshow legion\n")[1:]
        self.assertEqual([unit["figures"] for unit in shown], [4, 6, 8])

    def test_a_spelling_that_fits_both_is_refused(self):
        refusal = self.replies("load game\nshow MASSE\n")[-1]["error"]
        self.assertIn("could be Maße or Masse", refusal)

    def test_both_can_fight(self):
        self.assertIn("winner", self.replies("melee Maße at Masse\n", "--battle", "game")[-1])


if __name__ == "__main__":
    main()
