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


class EarlierScenarios(Scratch):
    """Lines that release 1.1 took, and that later rules would refuse or read otherwise."""

    def opened(self, text):
        (self.home / "old.scenario").write_text(text)
        reply, state = self.replies("scenario old.scenario\nstate")
        self.assertNotIn("error", reply)
        return {unit["name"]: unit for unit in state["units"]}

    def test_open_order_that_had_room_in_two_ranks(self):
        units = self.opened("table 72 48\nunit a side red 60 spear\nunit c side red 60 spear\n"
                            "place a 36,10\nplace c 36,14\n")
        self.assertEqual([(unit["x"], unit["y"]) for unit in units.values()], [(36, 10), (36, 14)])

    def test_more_hidden_units_than_the_ground_is_measured_for(self):
        units = self.opened("rule hidden-units on\ntable 48 48\nterrain scrub rect 4,4 16,16\n"
                            "unit a side red 6 spear x6\nplace a1 10,6\nplace a2 10,12\n"
                            "hide a1\nhide a2\n")
        self.assertEqual([name for name in units if "hidden" in units[name]["traits"]],
                         ["a1", "a2"])

    def test_an_ability_of_ones_own_called_no_quarter(self):
        _, own = self.replies("ability no-quarter melee +1\n"
                              "odds melee no-quarter 3 spear at 3 spear")
        self.assertEqual(own["odds"], self.replies("odds melee 3 sword at 3 spear")[0]["odds"])


if __name__ == "__main__":
    main()
