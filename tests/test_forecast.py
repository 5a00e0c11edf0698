#!/usr/bin/env python3
"""`forecast` and `balance forecast`, against the rules, symmetry and battles that are replayed."""
import csv
import math
import signal
import subprocess
import time
from collections import Counter
from xml.etree import ElementTree

import harness
from harness import ASSEGAI, SRCDIR

SCENARIOS = sorted(path.stem for path in (SRCDIR / "data" / "scenarios").glob("*.scenario"))
SKIRMISH = "scenario skirmish\n"
COLUMN = ("unit company side british british-company x2\n"
          "unit regiment side zulus zulu-warriors 60\n")
ALL_ARMS = COLUMN + """unit guns side british gun-section
unit lancers side british lancer-squadron
unit "Lord Chelmsford" side british army-commander
unit picket side british british-platoon x2
join picket1 picket2 as pickets
unit horn side zulus zulu-warriors x7
reserve horn7 turn 2
"""
TWINS = "unit a side red line 12 breech-rifle\nunit b side blue line 12 breech-rifle\n"
# Neither can reach the other within the three turns that these tests allow.
FAR_APART = """table 600 48
unit a side red mass 10 spear
unit b side blue mass 20 spear
place a 10,24 east
place b 590,24 west
"""


class Case(harness.Scratch):
    def ask(self, setup, *lines, seed=1):
        """The replies to the lines, all of which must succeed."""
        replies = self.replies(setup + "\n".join(lines), "--seed", seed)
        self.assertEqual([reply["error"] for reply in replies if "error" in reply], [])
        return replies[-len(lines):]

    def one(self, setup, line):
        return self.ask(setup, line)[0]


class Answers(Case):
    def test_threads_make_no_difference(self):
        for setup, line in ((SKIRMISH, "forecast trials 60"),
                            (SKIRMISH, "forecast zulus random trials 12"),
                            (ALL_ARMS, "forecast range 30 trials 7 turns 4"),
                            (COLUMN, "forecast trials 9 by range 12,24"),
                            (COLUMN, "balance forecast zulus range 20 trials 6 up-to 150")):
            with self.subTest(line):
                first, *rest = self.ask(setup, *(f"{line} threads {n}" for n in (1, 2, 5)))
                self.assertEqual(rest, [first, first])

    def test_the_usual_number_of_trials_is_counted_and_not_timed(self):
        one, five = self.ask(FAR_APART, "forecast turns 1 threads 1", "forecast turns 1 threads 5")
        self.assertEqual(one, five)
        self.assertEqual(one["trials"], 10000)

    def test_it_changes_nothing_and_uses_no_dice(self):
        for setup, words in ((SKIRMISH + "turn\n", ""), (COLUMN, "range 20")):
            lines = (f"forecast {words} trials 5", f"forecast {words} trial 2",
                     f"forecast {words} trials 2 by zulus strength 50 by rule phases",
                     f"balance forecast zulus {words} trials 2")
            after = ("state", "log", "rule", "victory", "roll 9d12")
            self.assertEqual(self.ask(setup, *lines, *after)[-5:], self.ask(setup, *after))

    def test_sides_that_cannot_meet(self):
        setup = FAR_APART + "casualties b 5 dead\n"
        reply = self.one(setup, "forecast turns 3 trials 40")
        self.assertEqual(reply["odds"], {"winner": {"red": 0, "blue": 0, "none": 1},
                                         "turns": {"3": 1}})
        self.assertEqual(reply["lost"], {"red": 0, "blue": 0.25})
        self.assertEqual(reply["casualties"], {"red": 0, "blue": 0.25})
        self.assertEqual([(fate["fit"], fate["good_heart"]) for fate in reply["fates"]],
                         [(10, 1), (15, 1)])
        # Wilson's interval for 40 out of 40.
        self.assertAlmostEqual(reply["intervals"]["winner"]["none"][0], 40 / (40 + 1.96 ** 2), 4)

    def test_each_cause_of_victory(self):
        for terms, ending in (("victory turns 2 blue", ("blue", "time")),
                              ("victory turns 2 blue\nobjective kop 10,24", ("red", "objectives")),
                              ("casualties b 10 dead", ("red", "break"))):
            endings = self.one(f"{FAR_APART}{terms}\n", "forecast trials 5")["endings"]
            self.assertEqual([(each["winner"], each["cause"], each["chance"]) for each in endings],
                             [(*ending, 1)])

    def test_the_routed_are_lost_but_are_not_casualties(self):
        reply = self.one(FAR_APART + "set b routed\nplace b 300,24 west\n",
                         "forecast turns 1 trials 5")
        self.assertEqual((reply["lost"]["blue"], reply["casualties"]["blue"]), (1, 0))
        self.assertEqual(reply["fates"][1]["beaten"], 1)

    def test_twins_are_even(self):
        wins = self.one(TWINS, "forecast range 20 trials 600")["odds"]["winner"]
        self.assertLess(abs(wins["red"] - wins["blue"]), 4 / math.sqrt(600))
        self.assertAlmostEqual(sum(wins.values()), 1)

    def test_it_says_what_it_has_assumed(self):
        def notices(setup, words=""):
            return " ".join(self.one(setup, f"forecast trials 1 {words}").get("notices", []))
        self.assertRegex(notices(COLUMN, "range 36"), "open ground.* 50%.* turn 20")
        self.assertRegex(notices(FAR_APART + "victory break red 30\n"), "^With no last turn.* 20")
        self.assertRegex(notices(FAR_APART + "turn\nforce turn\nforce turn\n"), "after turn 22")
        self.assertEqual(notices(SKIRMISH), "")

    def test_it_says_when_the_armies_stalled(self):
        river = ("table 48 48\nterrain water rect 0,22 48,26\nunit a side red mass 20 spear\n"
                 "unit b side blue mass 20 spear\nplace a 24,6 north\nplace b 24,42 south\n"
                 "victory turns 8 red\n")
        reply = self.one(river, "forecast trials 5")
        self.assertEqual(reply["armies_stalled"], 5)
        self.assertIn("In 5 trials the armies stalled", " ".join(reply["notices"]))

    def test_skills(self):
        for words, skills in (("", ("drill", "drill")), ("zulus random", ("drill", "random")),
                              ("british drill random", ("drill", "random")),
                              ("random british drill", ("drill", "random"))):
            reply = self.one(SKIRMISH + "computer british random\n", f"forecast {words} trials 1")
            self.assertEqual(tuple(reply["levels"].values()), skills)

    def test_ctrl_c_stops_it(self):
        for threads in (1, 3):
            process = subprocess.Popen(
                [ASSEGAI, "--json"], env=self.env, text=True,
                stdin=subprocess.PIPE, stdout=subprocess.PIPE)
            with process:
                self.addCleanup(process.kill)
                process.stdin.write(f"scenario ulundi\nforecast trials 1000000 threads {threads}\n")
                process.stdin.close()
                process.stdout.readline()
                time.sleep(0.3)
                process.send_signal(signal.SIGINT)
                self.assertNotEqual(process.wait(10), 0)


class LineUp(Case):
    def test_the_sides_face_each_other_at_the_range(self):
        script = self.one(TWINS, "forecast range 17.5 trial 1")["document"]
        measured = self.one(TWINS + script[:script.index("victory")], "measure a to b")
        self.assertEqual((measured["range"], measured["arc"], measured["aspect"]),
                         (17.5, "front", "front"))

    def test_each_arm_has_its_post(self):
        script = self.one(ALL_ARMS, "forecast range 36 trial 1")["document"]
        units = self.one(ALL_ARMS + script[:script.index("victory")], "state")["units"]
        x, y = ({unit["name"]: unit[key] for unit in units} for key in "xy")
        self.assertEqual(y["guns"], y["company1"])
        self.assertLess(y["Lord Chelmsford"], y["company1"])
        self.assertIn(x["lancers"], (f(x[name] for name in ("lancers", "guns", "company1",
                                                            "company2", "pickets"))
                                     for f in (min, max)))
        self.assertGreaterEqual(min(*x.values(), *y.values()), 24)


class Trials(Case):
    def replay(self, setup, words, number=3):
        """Plays a trial's script, and holds its end against the trial's own."""
        (self.home / "trial.txt").unlink(missing_ok=True)
        trial = self.one(setup, f"forecast {words} trial {number} trial.txt")
        score, state = self.ask(setup, "source trial.txt", "score", "state", seed=99)[-2:]
        for key in ("over", "winner", "cause", "lost"):
            self.assertEqual(score[key], trial[key])
        self.assertEqual((state["over"], state["turn"]), (True, trial["turn"]))
        return score, {unit["name"]: unit["figures"] for unit in state["units"]}

    def replay_first(self, setup, words=""):
        """A forecast of one trial tells how every unit ended."""
        score, fit = self.replay(setup, words, 1)
        forecast = self.one(setup, f"forecast {words} trials 1")
        self.assertEqual(forecast["lost"], score["lost"])
        self.assertEqual([fate["fit"] for fate in forecast["fates"]],
                         [fit[fate["unit"]] for fate in forecast["fates"]])

    def test_every_scenario_in_both_turn_systems(self):
        for name in SCENARIOS:
            for phases in ("off", "on"):
                with self.subTest(f"{name}, phases {phases}"):
                    self.replay_first(f"scenario {name}\nrule phases {phases}\n")

    def test_with_a_range(self):
        self.replay_first(ALL_ARMS, "range 30")
        self.replay_first(ALL_ARMS + "rule companion on\n", "range 24 turns 6")

    def test_at_random(self):
        self.replay_first(SKIRMISH, "random")

    def test_with_cunning(self):
        self.replay_first(SKIRMISH, "zulus cunning turns 2")

    def test_from_the_middle_of_a_game_against_the_computer(self):
        self.replay_first(SKIRMISH + "computer zulus\nturn british\nmove rifles to 18,12\n")

    def test_a_forecast_is_the_sum_of_its_trials(self):
        scores = [self.replay(SKIRMISH, "", number)[0] for number in range(1, 13)]
        forecast = self.one(SKIRMISH, "forecast trials 12")
        self.assertEqual({(each["winner"], each["cause"]): round(12 * each["chance"])
                          for each in forecast["endings"]},
                         Counter((score["winner"], score["cause"]) for score in scores))
        self.assertAlmostEqual(forecast["lost"]["zulus"],
                               sum(score["lost"]["zulus"] for score in scores) / 12)

    def test_a_skill_or_a_side_is_not_taken_for_a_file(self):
        script = self.one(SKIRMISH, "forecast trial 1 random")["document"]
        self.assertIn("british random, zulus random", script)
        self.assertIn("a level", self.replies(SKIRMISH + "forecast trial 1 zulus")[-1]["error"])

    def test_a_reason_is_from_before_the_dice(self):
        """Nobody rallies the confident."""
        script = self.one("scenario isandlwana\n", "forecast trial 1")["document"]
        self.assertIn(" rallies ", script)
        self.assertNotIn("they are confident", script)

    def test_a_script_has_reasons_and_dice(self):
        self.assertRegex(self.one(SKIRMISH, "forecast trial 1")["document"],
                         r"(?m)^# \w+ (volleys|fires) at \w+: .*\nfire .* dice \d")


class Opponent(Case):
    FIELD = ("table 72 48\nunit a side red line 12 breech-rifle\nunit y side blue mass 20 spear\n"
             "place a 30,10 north\nplace y 30,30 south\n")

    def test_cunning_knows_nothing_of_a_hidden_unit(self):
        start = self.FIELD + "unit b side red line 12 breech-rifle\nplace b 40,10 north\n"
        hidden = ["", *(f"unit h side blue mass {words}\nhide h\nplace h {place}\n"
                        for words, place in (("20 spear", "60,38"), ("200 spear", "12,38")))]
        advice = [self.one(start + unit + "turn red\n", "advise cunning") for unit in hidden]
        self.assertEqual(advice, advice[:1] * 3)

    def test_a_battle_with_no_last_turn_stops_after_thirty(self):
        far = self.FIELD + "terrain building rect 0,18 72,22\nset y mounted\n"
        for begun in (1, 970, 971):
            with self.subTest(begun):
                replies = self.replies(far + "force turn\n" * begun + "auto battle\n")
                self.assertEqual(replies[-1]["go"]["turn"], begun + 29)


class Sweeps(Case):
    def test_a_cell_is_the_forecast_of_the_battle_so_changed(self):
        for by, change, words in (("range 14", "", "range 14"),
                                  ("turns 2 range 20", "", "range 20 turns 2"),
                                  ("zulus level random range 20", "", "range 20 zulus random"),
                                  ("zulus level random range 20", "", "range 20 zulus random"),
                                  ("zulus quality elite range 20", "set zulus elite", "range 20"),
                                  ("british hard-cover,no-cover range 20", "set british hard-cover",
                                   "range 20"),
                                  ("zulus strength 150 range 20", "set regiment 90", "range 20"),
                                  ("rule phases on range 20", "rule phases on", "range 20")):
            with self.subTest(by):
                cell = self.one(COLUMN, f"forecast trials 15 by {by}")["sweep"]["cells"][0]
                plain = self.one(f"{COLUMN}{change}\n", f"forecast trials 15 {words}")
                self.assertEqual((cell["odds"]["winner"], cell["lost"]),
                                 (plain["odds"]["winner"], plain["lost"]))

    def test_show_and_two_axes(self):
        sweep = self.one(FAR_APART + "casualties b 5 dead\n", "forecast trials 2 by turns 1..3 "
                         "by blue strength 100,300 show blue casualties")["sweep"]
        self.assertEqual([cell["value"] for cell in sweep["cells"]], [5 / 20, 5 / 50] * 3)

    def test_a_unit_with_no_room_refuses_its_cell(self):
        """120 figures in two ranks are 60" across, and the table is 36"."""
        reply = self.one(SKIRMISH, "forecast trials 1 by british strength 100,1000")
        cells = reply["sweep"]["cells"]
        self.assertIn("value", cells[0])
        self.assertIn("no room", cells[1]["refused"])

    def test_csv_and_svg(self):
        for line, head in (("forecast range 20 trials 5", "outcome"),
                           ("forecast trials 5 by range", "range"),
                           ("balance forecast zulus range 20 trials 2", "zulus strength (%)")):
            table, chart = self.ask(COLUMN, f"{line} --csv", f"{line} --svg")
            self.assertEqual(next(csv.reader(table["document"].splitlines()))[0], head)
            self.assertTrue(ElementTree.fromstring(chart["document"]).tag.endswith("svg"))


class Duels(Case):
    """`simulate`, which is a forecast of two units under standing orders."""

    def simulate(self, words, setup=""):
        return self.one(setup, f"simulate {words} trials 400")

    def test_it_agrees_with_a_forecast_of_the_same_units(self):
        trials = 2000
        for first, second, inches in (("12 breech-rifle", "boer-transvaal", 24),
                                      ("british-company", "mass 40 spear", 36),
                                      ("lancer-squadron", "zulu-warriors", 20),
                                      ("gun-section", "untrained mass 30 spear", 30),
                                      ("mass 30 spear", "8 breech-rifle hard-cover", 18)):
            with self.subTest(f"{first} at {second}"):
                setup = f"unit a side attacker {first}\nunit b side defender {second}\n"
                forecast = self.one(setup, f"forecast range {inches} trials {trials}")
                for setup, units in (("", f"{first} at {second}"), (setup, "a at b")):
                    duel, = self.ask(setup, f"simulate {units} range {inches} trials {trials}",
                                     seed=2)
                    for winner, chance in forecast["odds"]["winner"].items():
                        error = math.sqrt(2 * max(chance * (1 - chance), 0.005) / trials)
                        self.assertAlmostEqual(duel["odds"]["winner"].get(winner, 0), chance,
                                               delta=4 * error)

    def test_fire_is_held_beyond_the_range(self):
        for inches, fires in ((8.9, False), (9, True)):
            reply = self.simulate(f"8 bolt-rifle hold-fire {inches} at 8 spear stand range 9")
            self.assertEqual(reply["means"]["defender_losses"] > 0, fires)

    def test_a_charge_waits_for_its_distance(self):
        """Two moves of 8" leave them more than 1" short, but a charge can go 32"."""
        for inches, fights in ((1, False), (30, True)):
            reply = self.simulate(f"8 spear charge-at {inches} at 8 spear stand range 24 turns 1")
            self.assertEqual(reply["means"]["defender_losses"] > 0, fights)

    def test_riflemen_who_are_told_to_advance_come_to_blows(self):
        for word, fights in (("stand", False), ("advance", True)):
            reply = self.simulate(f"8 bolt-rifle {word} hold-fire 0 at 8 spear stand range 20")
            self.assertEqual(reply["means"]["attacker_losses"] > 0, fights)

    def test_a_machine_that_stands_runs_nobody_down(self):
        reply = self.simulate("landship hold-fire 0 at 8 spear stand range 6", "period mars\n")
        self.assertEqual(reply["means"]["defender_losses"], 0)

    def test_rapid_fire_and_ammunition_are_obeyed(self):
        for guns, word in (("gatling 4 sword", "rapid"), ("light-gun 4 sword", "shell"),
                           ("light-gun 4 sword", "canister")):
            with self.subTest(word):
                fight = f"{guns} {word} at line 30 sword"
                exact, played = self.ask("", f"odds fire {fight} range 10",
                                         f"simulate {fight} stand range 10 turns 1 trials 8000")
                low, high = played["mean_intervals"]["defender_losses"]
                self.assertAlmostEqual(played["means"]["defender_losses"],
                                       exact["means"]["casualties"], delta=high - low)

    def test_the_parts_of_a_formation_obey_too(self):
        setup = "unit a side red british-company\nunit g side red gun-section\njoin a g as both\n"
        for inches, fires in ((10, False), (20, True)):
            reply = self.simulate(f"both hold-fire {inches} at 20 spear stand range 16", setup)
            self.assertEqual(reply["means"]["defender_losses"] > 0, fires)

    def test_cover_is_not_left_to_go_looking_for_a_fight(self):
        reply = self.simulate("8 breech-rifle hard-cover at 8 spear stand range 90")
        self.assertEqual(reply["means"]["defender_losses"], 0)

    def test_deep_columns_charge(self):
        reply = self.one("", "simulate column 300 spear at column 300 spear range 0 trials 20")
        self.assertTrue(reply["range_raised"])
        self.assertGreater(reply["means"]["defender_losses"], 0)

    def test_horse_go_round_a_flank_only_with_a_friend(self):
        alone = "unit a side red lancer-squadron\nunit b side blue line 12 sword doctrine hold\n"
        for setup, goes_round in ((alone, False), (alone + "unit c side red 8 bow\n", True)):
            script = self.one(setup, "forecast range 36 trial 1")["document"]
            self.assertEqual("round the flank" in script, goes_round)


class Balance(Case):
    def test_half_a_twin_must_be_doubled(self):
        reply = self.one(TWINS + "set b 6\n", "balance forecast blue range 20 trials 200")
        self.assertIn(reply["figures"], range(10, 15))
        low, high = reply["strength_interval"]
        self.assertTrue(1 < low <= reply["strength"] <= high < 3, reply["strength_interval"])

    def test_numbers_may_not_be_the_lever(self):
        for side in ("red", "blue"):
            reply = self.one(FAR_APART + "victory turns 2 red\n",
                             f"balance forecast {side} trials 5")
            self.assertEqual((reply["strength"], reply["figures"]), (None, None))
            self.assertIn("not the lever", reply["summary"][0])


class Refusals(Case):
    def test_each_has_its_reason(self):
        for setup, line, reason in (
                ("", "forecast", "two sides"),
                (COLUMN, "forecast", "`forecast range 36`"),
                (COLUMN + "table 48 48\n", "forecast", "`place` it first"),
                (COLUMN + "unit c side boers 9 bow\n", "forecast range 9", "two sides"),
                (COLUMN, "forecast range 1", "at least"),
                (COLUMN, "forecast range 900", "600"),
                (COLUMN, "forecast range 9 range 12", "once"),
                (SKIRMISH, "forecast range 9", "drop `range`"),
                (SKIRMISH, "forecast by range", "drop `range`"),
                (SKIRMISH + "auto battle\n", "forecast", "is over"),
                (SKIRMISH + "turn\nforce turn\n", "forecast turns 1", "turn 2 already"),
                (SKIRMISH, "forecast trials 0", "1 to"),
                (SKIRMISH, "forecast trials 1000001", "1 to"),
                (SKIRMISH, "forecast threads 65", "1 to 64"),
                (SKIRMISH, "forecast cunning trials 10001", "10,000"),
                (SKIRMISH, "forecast trials 4000 by zulus level", "10,000"),
                (SKIRMISH, "forecast trials 6000 by zulus level drill,cun", "10,000"),
                (TWINS + "set a side none\n", "forecast range 9", "another name"),
                (SKIRMISH, "forecast trials 600000 by turns 1,2", "1,000,000"),
                (SKIRMISH, "forecast by turns 1..201", "200 cells"),
                (SKIRMISH, "forecast zulus", "a level"),
                (SKIRMISH, "forecast boers drill", "Unknown side"),
                (SKIRMISH, "forecast by quality", "by a side"),
                (SKIRMISH, "forecast by zulus", "by a side"),
                (SKIRMISH, "forecast by zulus level clever", "clever"),
                (SKIRMISH, "forecast by turns by turns", "once"),
                (SKIRMISH, "forecast by turns by zulus level by british level", "not three"),
                (SKIRMISH, "forecast show lost", "add `by`"),
                (SKIRMISH, "forecast trial 1 by turns", "drop `by`"),
                (SKIRMISH, "forecast trial 1 t.txt --csv", "a script"),
                (TWINS + "casualties b 12 dead\n", "balance forecast blue range 9", "nobody left"),
                (TWINS + "force turn\n" * 1001, "forecast range 9", "past turn 1000"),
                (SKIRMISH, "balance forecast", "Name a side"),
                (SKIRMISH, "balance forecast zulus by turns", "use `forecast`")):
            with self.subTest(line):
                self.assertIn(reason, self.replies(setup + line)[-1].get("error", ""))


if __name__ == "__main__":
    harness.main()
