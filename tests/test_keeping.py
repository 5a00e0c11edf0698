#!/usr/bin/env python3
"""Playing a battle again, saving it as a scenario, and what a new scenario keeps of the old."""
import os
import random

import harness
from test_scenarios import AWKWARD, FORD, OURS, RULEBOOK, Scenarios

GAMES = int(os.environ.get("GAMES", 24))
WORDS = ["frenzied", "routed", "broken", "shaken", "tired", "worn-out", "suppression 2", "prone",
         "in-position", "soft-cover", "hard-cover", "higher-ground", "flank", "panicked", "blooded",
         "line", "column", "square", "mass", "open", "disorganized", "dismounted", "limbered",
         "doctrine flank", "untreated 2", "officers 2", "colours", "general", "veteran", "hull 1"]
SLIPS = ["set {unit} {word}", "set {unit} {word}", "force set {unit} {word}", "idle {unit}",
         "force idle {unit}", "force hide {unit}", "reveal {unit}", "split {unit}",
         "force join {unit} {other} as group{n}", "join {unit} {other} as group{n} {word}",
         "detach 2 from {unit} as party{n}", "casualties {unit} 2 dead", "place {unit} off",
         "casualties {unit} 1 wounded leader", "casualties {unit} 1 captured", "remove {unit}",
         "force place {unit} {x},{y} {n}", "reserve {unit} turn 4", "player Ann {unit}",
         "computer {side} random", "rule companion on", "set {unit} side {side}",
         "force terrain woods circle {x},{y} 6", "force terrain river rect 0,{y} {x},36",
         "table off", "force table 36 36", "force hide {unit} in scrub 8",
         "casualties {unit} 4 dead",
         "unit new{n} side {side} 9 spear {word}", "unit new{n} gun-section {word}",
         "force rule pitched-battles off", "objective hill{n} {x},{y}", "victory off",
         "rename {unit} name{n}", "force withdraw {unit}", "force move {unit}", "panic {unit}",
         "force fire {unit} at {other} range 4", "force melee {unit} at {other}",
         "weapon spear melee 2", "terrain woods sight clear", "period mars"]
# What assegai-scenario(5) says that a saved position leaves behind.
OF_THE_TURN = {"actions", "waiting", "fired", "holds_fire", "due", "declared", "acts_with"}
OF_LOSSES = {"lightly_wounded", "wounded", "dead", "captured", "prisoners", "move", "jammed"}
MARKS = {"panic-due", "panic-tested", "left-wounded"}
ROLES = {"commander", "adjutant", "senior-nco", "musician"}  # whose figures may have fallen
WRECKED = {"disabled", "guns-left"}


def position(state):
    """What a battle in play has in common with a new one that starts from there."""
    units = {}
    for unit in state["units"]:
        traits = set(unit["traits"])
        if unit["confidence"] == "destroyed" or unit["parts"] or unit.get("left_table"):
            continue
        dropped = OF_THE_TURN | OF_LOSSES | {"wide", "deep", "area", "part_of"}
        kept = {key: unit[key] for key in unit.keys() - dropped}
        kept["traits"] = traits - MARKS - ROLES
        if unit.get("reserve"):
            kept["reserve"] -= state["turn"]
        units[unit["name"]] = kept
    return units


class RandomGames(Scenarios):
    def random_game(self, dice):
        """Lines that set a battle up, meddle with it and play it. Some of them are refused."""
        name = dice.choice(["skirmish", "skirmish", "majuba", "abu-klea", "mars-column", "surrey"])
        units = self.state(f"scenario {name}")["units"]

        def slips(count):
            return [dice.choice(SLIPS).format(
                unit=f'"{dice.choice(units)["name"]}"', other=f'"{dice.choice(units)["name"]}"',
                side=dice.choice(units)["side"], word=dice.choice(WORDS), n=dice.randrange(360),
                x=dice.randrange(36), y=dice.randrange(36)) for _ in range(dice.randrange(count))]
        set_up = [f"seed {dice.randrange(1000)}", f"scenario {name}", *slips(12)]
        play = ["turn"]
        for _ in range(dice.randrange(1, 6)):
            play += [f"auto {dice.choice(['random', 'drill'])} {dice.choice(['turn', 'turn', ''])}"]
        return set_up, play + slips(8)

    def ask(self, lines, question="force state"):
        reply = self.replies("\n".join([*lines, question, ""]))[-1]
        self.assertNotIn("error", reply)
        return {**reply, "can_redo": None, "can_undo": None}

    def reloaded(self, lines, words=""):
        self.ask(lines, f"force scenario save {words} s.scenario")
        self.good("scenario s\n")
        return self.ask(["scenario s"])

    def test_a_position_loads_and_is_the_same(self):
        for seed in (*range(GAMES), 92, 107, 175):
            with self.subTest(seed):
                set_up, play = self.random_game(random.Random(seed))
                old, new = self.ask(set_up + play), self.reloaded(set_up + play)
                was, now = position(old), position(new)
                for name, unit in was.items():
                    if unit["traits"] & WRECKED:  # its crew are left
                        unit, now[name] = ({key: each[key] for key in ("figures", "side")}
                                           for each in (unit, now[name]))
                    self.assertEqual(unit, now[name], name)
                self.assertEqual(was.keys(), now.keys())
                self.assertEqual([side for side in new["sides"] if side not in old["sides"]], [])
                for state in (old, new):
                    state.get("table", {}).pop("wrecks", None)
                for key in ("table", "briefing", "battle"):
                    self.assertEqual(old.get(key), new.get(key), key)

    def test_restart_and_the_saved_set_up_are_as_before_the_first_turn(self):
        for seed in range(GAMES):
            with self.subTest(seed):
                set_up, play = self.random_game(random.Random(seed))
                before = self.ask(set_up)
                if "error" in self.replies("\n".join([*set_up, "turn", ""]))[-1]:
                    continue
                self.assertEqual(self.ask([*set_up, *play, "force restart"]), before)
                self.assertEqual(self.reloaded(set_up + play, "set-up"), self.reloaded(set_up))

    def test_a_battle_file_keeps_a_restart(self):
        for seed in (*range(GAMES // 3), 66):
            with self.subTest(seed):
                set_up, play = self.random_game(random.Random(seed))
                lines = [*set_up, *play, "force restart", *play[:2], "force scenario skirmish"]
                self.ask(lines, "force save a.assegai")
                self.ask(["load a.assegai"], "force save b.assegai")
                self.assertEqual(*((self.home / f"{n}.assegai").read_text() for n in "ab"))
                back = ["force undo"] * 4
                self.assertEqual(self.ask(["load a.assegai", *back]), self.ask(lines + back))


GAME = "seed 3\nscenario skirmish\nauto turn\nauto turn\n"


class Restart(Scenarios):
    def test_it_is_one_step_for_undo(self):
        self.assertEqual(self.state(GAME + "restart"), self.state("scenario skirmish"))
        self.assertEqual(self.state(GAME + "restart\nundo"), self.state(GAME))
        self.assertEqual(self.state(GAME + "restart\nundo\nredo"), self.state("scenario skirmish"))

    def test_the_dice_are_fresh(self):
        replies = self.good("seed 3\nscenario skirmish\n" + "turn\nroll 20d12\nrestart\n" * 3)
        self.assertEqual(len({str(reply["steps"]) for reply in replies[3::3]}), 3)

    def test_the_dice_are_fresh_even_if_none_was_rolled(self):
        game = "seed 3\nscenario skirmish\nturn british\n"
        rolls = [self.good(f"{game}{line}\nroll 20d12\n")[-1]["steps"]
                 for line in ("", "restart", "restart\nundo")]
        self.assertNotEqual(rolls[0], rolls[1])
        self.assertEqual(rolls[0], rolls[2])

    def test_it_survives_a_battle_file(self):
        self.good(GAME + "save s.assegai\n", "--battle", "b.assegai")
        fresh = self.state("scenario skirmish")
        self.assertEqual(self.state("load s.assegai\nrestart"), fresh)
        self.good("restart\n", "--battle", "b.assegai")
        self.assertEqual(self.state("", "--battle", "b.assegai"), fresh)

    def test_old_battle_files_restart_as_undo_would_have_them(self):
        files = sorted((harness.SRCDIR / "tests/data").glob("version-*.assegai"))
        self.assertGreater(len(files), 1)
        for file in files:
            with self.subTest(file.name):
                load = f'load "{file}"\n'
                states = self.replies(load + "force state\nforce undo\n" * 300)[1::2]
                first = next(state for state in states if not state["turn"])
                self.assertEqual(self.good(load + "force restart\nforce state\n")[-1]["units"],
                                 first["units"])

    def test_a_game_that_came_without_its_history_is_refused(self):
        self.good(GAME + "save s.assegai\n")
        for command in ("restart", "scenario save set-up s.scenario"):
            reply = self.replies(f"load s.assegai\n{command}\n", "--battle", "b.assegai")[-1]
            self.assertEqual(reply["key"], "set-up-unknown")

    def test_the_report_is_of_the_new_game_alone(self):
        game = "seed 5\nturn british\nvolley rifles at chest\nreport\n"
        fresh, second = (self.good(before + game)[-1]
                         for before in ("scenario skirmish\n", GAME + "restart\n"))
        for key in ("text", "charts", "maps"):
            self.assertEqual(fresh[key], second[key])

    def test_what_came_in_play_goes(self):
        set_up = "rule hard-cover 1\nunit a side red 8 bow\nunit b side blue 8 bow\n"
        play = ("turn red\nfire a at b range 4\nrule hard-cover 2\nperiod mars\n"
                "unit c side red landship\nrestart\n")
        self.assertEqual(self.good(set_up + play + RULEBOOK)[-6:],
                         self.good(set_up + RULEBOOK)[-6:])
        self.assertIn("range", self.replies(set_up + play + "fire a at b\n")[-1]["error"])

    def test_with_no_turn_it_says_so_and_with_no_battle_it_is_refused(self):
        self.assertIn("No turn had begun", self.good("unit a 8 bow\nrestart\n")[-1]["notices"][0])
        self.assertEqual(self.replies("restart\n")[0]["key"], "nothing-to-restart")


class Saving(Scenarios):
    def test_losses_before_the_first_turn_are_part_of_the_set_up(self):
        set_up = (FORD + "casualties band1 2 dead 1 captured 1 wounded\ncomputer blue cunning\n"
                  "unit gone side blue 3 spear\ncasualties gone 2 dead 1 wounded\n")
        self.write("ford.scenario", set_up)
        self.good("scenario ford\nscenario save s.scenario\n")
        self.assertEqual(*(self.good(f"scenario {name}\nforce state\nforce score\n")[1:]
                           for name in ("ford", "s")))

    def test_a_house_rule_that_was_put_back_stays_so(self):
        self.write(".config/assegai/init", "rule hard-cover 1\n")
        self.good("rule hard-cover 2\nunit a 8 bow\nscenario save s.scenario\n")
        self.assertEqual(self.good("scenario s\nrule hard-cover\n")[1]["rules"],
                         {"hard-cover": "2"})


class Replacing(Scenarios):
    INIT = "rule hard-cover 1\nweapon snider like breech-rifle\n"

    def setUp(self):
        super().setUp()
        self.write("ford.scenario", FORD)

    def rules(self, script, *arguments):
        return self.good(script + RULEBOOK + "phrases\nperiod\n", *arguments)[-8:]

    def test_nothing_of_the_old_battle_is_left_and_undo_brings_it_back(self):
        for old in (AWKWARD, *(f"scenario {name}\n" for name in OURS)):
            with self.subTest(old[:20]):
                (self.home / "b.assegai").unlink(missing_ok=True)
                new = self.rules(old + "force scenario ford\n", "--battle", "b.assegai")
                self.assertEqual(new, self.rules("scenario ford\n"))
                self.assertEqual(self.rules("", "--battle", "b.assegai"), new)
                self.assertEqual(self.rules("undo\n", "--battle", "b.assegai"), self.rules(old))

    def test_a_new_word_may_take_an_old_ones_name_or_place(self):
        old = "weapon pike melee 2\nweapon club melee 1\nunit a 4 pike 4 club\n"
        self.write("new.scenario", "weapon club kind machine-gun impact d12 die d8\n"
                                   "weapon pike melee 1\nunit b 4 pike 1 club\n")
        self.good(old + "force scenario new\n", "--battle", "b.assegai")
        self.assertEqual(self.rules("", "--battle", "b.assegai"), self.rules("scenario new\n"))
        self.assertEqual(self.state("undo", "--battle", "b.assegai"), self.state(old))

    def test_the_init_files_rules_stay(self):
        self.good("rule companion on\nunit a 8 bow\nsave friend.assegai\n")
        self.write(".config/assegai/init", self.INIT)
        wanted = self.rules("scenario ford\n")
        for old in ("scenario surrey\nrule hard-cover 2\nweapon snider impact d4\ncheckpoint\n",
                    "load friend.assegai\n"):
            self.assertEqual(self.rules(old + "force scenario ford\n"), wanted)
        self.good("scenario surrey\n", "--battle", "b.assegai")
        self.assertEqual(self.rules("force scenario ford\n", "--battle", "b.assegai"), wanted)

    def test_a_later_checkpoint_makes_no_house_rules(self):
        self.assertEqual(self.rules("scenario surrey\ncheckpoint\nforce scenario ford\n"),
                         self.rules("scenario ford\n"))

    def test_an_empty_battle_keeps_what_was_set_and_lists_it(self):
        reply = self.good(self.INIT + "rule companion on\nperiod mars\nscenario ford\n")[-1]
        self.assertEqual(reply["kept"], ["period mars", "rule companion on", "rule hard-cover 1",
                                         "weapon snider"])
        self.assertIn("period mars, rule companion on", " ".join(reply["notices"]))

    def test_with_nothing_set_nothing_is_said(self):
        for reply in self.good("scenario ford\nforce scenario ford\n"):
            self.assertEqual(reply["kept"], [])
            self.assertNotIn("rules", " ".join(reply["notices"]))


class Sides(Scenarios):
    def sides(self, script):
        return [side["side"] for side in self.state(script)["sides"]]

    def test_a_stored_file_keeps_its_twins_with_a_notice(self):
        self.write("twins.scenario", "unit a side zulu 3 spear\nunit b side zulus 3 spear\n"
                                     "unit c side zuulus 3 spear\n")
        self.write("twins.csv", "name,side,figures,weapon\na,zulu,3,spear\nb,zulus,3,spear\n"
                                "c,zuulus,3,spear\n")
        for line in ("scenario twins", "roster twins.csv"):
            reply = self.good(f"{line}\nforce save b.assegai\nforce scenario save s.scenario\n")[0]
            self.assertEqual([e["facts"]["side"] for e in reply["events"]
                              if e["key"] == "sides-alike"], ["Zulus", "Zuulus"])
            for again in (line, "load b.assegai", "scenario s", line + "\nturn zulu\nrestart"):
                self.assertEqual(self.sides(again), ["zulu", "zulus", "zuulus"])
            self.assertEqual(self.sides(line + '\nset "zulu" side "zulus"'), ["zulus", "zuulus"])

    def test_a_roster_joins_the_side_that_the_battle_has(self):
        self.write("more.csv", "name,side,figures,weapon\nb,Zulu,3,spear\n")
        script = "unit a side zulus 3 spear\nroster more.csv\n"
        self.assertEqual(self.good(script)[1]["summary"], ["Added 1 unit: zulus 1."])
        self.assertEqual(self.sides(script), ["zulus"])


class Extensions(Scenarios):
    WRITERS = {"map --svg": "svg", "show --csv": "csv", "report": "html", "cards": "html",
               "odds roll 2d6 --svg": "svg", "roster save": "csv", "roster survivors": "csv",
               "save": "assegai", "scenario save": "scenario", "scenario copy surrey": "scenario",
               "period copy mars": "period", "forecast trial 1": "txt"}

    def test_another_formats_is_refused(self):
        for command, own in self.WRITERS.items():
            with self.subTest(command):
                others = {"png", "PDF", "md", "xlsx", *self.WRITERS.values()} - {own, "txt"}
                script = "".join(f"force {command} x.{other}\n" for other in others)
                for reply in self.replies(f"scenario skirmish\n{script}")[1:]:
                    self.assertEqual(reply["key"], "wrong-extension")
                    self.assertIn(f"`x.{own}`", reply["error"])
                self.assertEqual(list(self.home.glob("x.*")), [])

    def test_its_own_or_an_unknown_one_will_do(self):
        for i, (command, own) in enumerate(self.WRITERS.items()):
            names = (f"a{i}.{own.upper()}", f"b{i}.v2", f"./c{i}")
            self.good("scenario skirmish\n" + "".join(f"{command} {name}\n" for name in names))
            self.assertTrue(all((self.home / name).exists() for name in names))

    def test_a_new_battle_file_is_refused_and_an_old_one_opens(self):
        self.assertIn(b"another format", self.run_assegai("--battle", "b.csv", "show").stderr)
        self.good("unit a 3 spear\nsave b.assegai\n")
        (self.home / "b.assegai").rename(self.home / "b.csv")
        self.assertEqual(self.names("unit b 3 spear\nsave", "--battle", "b.csv"), ["a", "b"])


if __name__ == "__main__":
    harness.main()
