#!/usr/bin/env python3
"""The terms of a battle in files and forecasts, and the chances of a reserve's roll."""
import itertools
import math

from harness import Scratch, main

FIELD = """table 48 48
unit a side red 8 breech-rifle
unit c side red 8 breech-rifle
unit b side blue 8 spear
unit r side blue 8 spear
reserve r turn 1d3+2
place a 6,24 west
place c 24,6
place b 40,40 south
place r 10,44 south
objective "old kraal" 40,40
force objective rise
objective rise held red
escape red west north
points red 2 escaped
points red 5 escaped a
points blue 7 lost c
points blue 3 objective "old kraal"
victory points red 40
victory turns 6 blue
"""


class Terms(Scratch):
    def good_replies(self, script, *arguments):
        replies = self.replies(script, *arguments)
        self.assertEqual([each["error"] for each in replies if "error" in each], [])
        return replies

    def test_a_battle_file_keeps_them_and_undo_takes_them_back(self):
        script = FIELD + "turn red\nmove a\nremove a\nstate\n"
        state = self.good_replies(script, "--battle", "b.assegai")[-1]
        again, *_, before = self.good_replies("state\nundo\nundo\nscore\n", "--battle", "b.assegai")
        self.assertEqual(state["points"], {"red": 2 * 8 + 5 + 1, "blue": 3})
        for key in "points", "aims", "objectives", "units":
            self.assertEqual(again[key], state[key])
        self.assertEqual(before["points"], {"red": 1, "blue": 3})

    def test_a_saved_scenario_has_the_same_terms_and_the_die(self):
        script = FIELD + "state\nscenario save x.scenario\nforce scenario x.scenario\nstate\n"
        first, _, _, second = self.good_replies(script)[-4:]
        for key in "points", "aims", "objectives", "last_turn":
            self.assertEqual(second[key], first[key])
        self.assertIn(" turn 1d3+2\n", (self.home / "x.scenario").read_text())

    def test_one_saved_in_play_has_what_is_left_to_do(self):
        script = FIELD + "turn red\nmove a\nscenario save x.scenario\nforce scenario x.scenario\n"
        self.good_replies(script)
        text = (self.home / "x.scenario").read_text()
        self.assertIn(" turn 1d3+1\n", text)
        self.assertIn("victory points red 40\n", text)
        self.assertIn(f"points red start {2 * 8 + 5}\n", text)

    def test_restart_brings_them_back_and_rolls_the_die_again(self):
        game = "turn red\nmove a\nturn red\nturn red\nshow r\nrestart\nscore\n"
        replies = self.good_replies(FIELD + game * 20, "--seed", 1)[-7 * 20:]
        self.assertEqual({"reserve" in each for each in replies[4::7]}, {True, False})
        self.assertEqual([each["points"] for each in replies[6::7]], [{"red": 1, "blue": 3}] * 20)

    def test_nothing_shows_a_reserves_turn_before_it_comes(self):
        script = FIELD + "turn red\nturn red\nshow r\nstate blue\ncards blue\nmap\n"
        views = [self.good_replies(script, "--seed", seed)[-4:] for seed in range(6)]
        for view in views:
            self.assertEqual(view, views[0])

    def test_the_terms_that_name_a_reserve_are_kept_from_the_enemy(self):
        script = FIELD + "points red 9 lost r\nstate red\nstate blue\ncards red\n"
        red, blue, cards = self.good_replies(script)[-3:]
        self.assertNotIn("r", [each.get("name") for each in red["aims"]])
        self.assertIn("r", [each.get("name") for each in blue["aims"]])
        self.assertNotIn("9 points", str(cards))

    def test_reserves_arrive_as_often_on_each_turn_as_their_roll_gives(self):
        count = 900
        script = "unit a side red 1 sword\n"
        script += "".join(f"unit r{i}x side blue 1 sword\n" for i in range(count))
        script += "reserve blue turn 2d3-1\n" + "turn red\n" * 5
        turns = self.good_replies(script, "--seed", 1)[-5:]
        totals = [a + b - 1 for a, b in itertools.product((1, 2, 3), repeat=2)]
        for turn, reply in enumerate(turns, 1):
            chance = totals.count(turn) / len(totals)
            self.assertAlmostEqual(len(reply["changed"]), count * chance,
                                   delta=4 * math.sqrt(count * chance * (1 - chance)))

    def test_a_forecast_rolls_for_reserves_in_each_trial(self):
        script = ("table 48 48\nunit a side red 1 sword\nunit r side blue 1 sword\nplace a 2,2\n"
                  "idle a\nreserve r turn 1d4\nplace r 44,44\nobjective ford 44,44\n"
                  "victory turns 1 red\nforecast trials 1000 threads 1\n")
        odds = self.good_replies(script, "--seed", 1)[-1]["odds"]
        self.assertAlmostEqual(odds["winner"]["blue"], 1 / 4, delta=0.055)

    def test_a_forecast_with_no_table_finds_a_place_for_an_objective(self):
        script = ("unit a side red 1 sword\nunit b side blue 1 sword\nobjective rise\n"
                  "objective rise held blue\nvictory turns 1 red\n"
                  "forecast range 200 trials 20 threads 1\n")
        self.assertEqual(self.good_replies(script)[-1]["odds"]["winner"]["blue"], 1)

    def test_either_side_may_win_at_hlobane(self):
        reply = self.good_replies("scenario hlobane\nforecast trials 200 threads 1\n", "--seed", 1)
        self.assertTrue(0.1 < reply[-1]["odds"]["winner"]["british"] < 0.75)


if __name__ == "__main__":
    main()
