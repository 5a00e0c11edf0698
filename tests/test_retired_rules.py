"""Files that name retired rulings. Release 1.1.0 wrote the battle and the scenario."""
import shutil

from harness import SRCDIR, Scratch, main

HEIRS = {"handful": "numbers", "repulse": "ebb", "stand-fast": "hold-ground"}


class Retired(Scratch):
    def setUp(self):
        super().setUp()
        shutil.copytree(SRCDIR / "tests/data/retired", self.home, dirs_exist_ok=True,
                        copy_function=shutil.copyfile)
        self.home.chmod(0o700)

    def opens(self, command, **wanted):
        opened, listed = self.replies(command + "\nrule\n")
        for name, heir in HEIRS.items():
            self.assertIn(f"{name} is retired, and {heir} has", " ".join(opened["notices"]))
            self.assertNotIn(name, listed["rules"])
        self.assertEqual({name: listed["rules"][name] for name in wanted}, wanted)
        self.assertEqual(listed["rules"]["hold-ground"], "off")

    def test_a_battle_opens(self):
        self.opens("load battle.assegai", numbers="on", ebb="off")

    def test_its_history_is_whole(self):
        *_, rule, state = self.replies("load battle.assegai\nundo\nrule ebb\nstate\n")
        self.assertEqual(rule["rules"], {"ebb": "on"})
        self.assertEqual([unit["name"] for unit in state["units"]], ["a", "b"])

    def test_a_scenario_opens(self):
        self.opens("scenario rules.scenario", numbers="on", ebb="on")

    def test_a_period_opens(self):
        self.opens("period house.period", numbers="on", ebb="off")

    def test_house_rules_run(self):
        *_, rule = self.replies("source house.period\nrule numbers\n")
        self.assertEqual(rule["rules"], {"numbers": "on"})

    def test_a_battle_that_never_used_them_opens_quietly(self):
        shutil.copyfile(SRCDIR / "tests/data/version-2.assegai", self.home / "b")
        self.assertNotIn("notices", self.replies("load b\n")[0])


if __name__ == "__main__":
    main()
