"""Nothing is lost: crashes, torn lines, damage, full disks and second processes."""
import fcntl
import itertools
import json
import os
import random
import resource
import shutil
import subprocess
import time
import unittest

from harness import ASSEGAI, SRCDIR, Scratch, main

SETUP = "unit guards side a line 12 breech-rifle\nunit ansar side b mass 900 spear\n"
FIRE = "force fire guards at ansar range 14\n"


def resealed(text):
    """Gives each line the checksum that it should have: FNV-1a, carried on from the one before."""
    total, lines = 0x811c9dc5, []
    for line in text.splitlines():
        covered = line[:-len(b'00000000"}')]
        for byte in covered:
            total = (total ^ byte) * 0x01000193 % 2 ** 32
        lines.append(covered + b'%08x"}\n' % total)
    return b"".join(lines)


class BattleFiles(Scratch):
    def keep(self, script, *arguments):
        return self.replies(script, "--battle", "b", *arguments)

    def start(self):
        process = subprocess.Popen([ASSEGAI, "--json", "--seed", "5", "--battle", "b"],
                                   env=self.env, cwd=self.home, stdin=subprocess.PIPE,
                                   stdout=subprocess.PIPE)
        self.addCleanup(process.communicate)
        self.addCleanup(process.kill)
        return process

    def test_a_game_in_pieces_is_the_game_in_one(self):
        lines = [SETUP, FIRE, FIRE, "undo\n", "roll 9d6\n", FIRE, "undo\nundo\n", "redo\n", FIRE]
        whole = self.replies("".join(lines) + "show\nlog\n", "--seed", 5)
        for line in lines:
            self.keep(line, "--seed", 5)
        self.assertEqual(self.keep("show\nlog\n"), whole[-2:])

    def test_the_losses_of_a_removed_unit_are_stored(self):
        self.keep(SETUP + "unit rest side b 100 spear\nturn a\ncasualties ansar 250 dead\n"
                  "remove ansar\nsave copy\n")
        self.assertEqual(self.keep("score\n")[0]["lost"]["b"], 0.25)
        self.assertEqual(self.replies("load copy\nscore\n")[-1]["lost"]["b"], 0.25)
        self.assertEqual(self.keep("undo\nundo\nscore\n")[-1]["lost"]["b"], 0)

    def test_too_many_sides_are_refused_but_a_battle_that_has_them_opens(self):
        nine = "".join(f"unit u{i} side s{i} 1 spear\n" for i in range(9))
        (self.home / "nine.scenario").write_text(nine)
        (self.home / "nine.csv").write_text(
            "name,side,figures,weapon\n" + "".join(f"u{i},s{i},6,spear\n" for i in range(9)))
        for line in "scenario nine.scenario", "roster nine.csv":
            refusal, shown = self.replies(line + "\nstate\n")
            self.assertIn("at most 8 sides", refusal["error"])
            self.assertEqual(shown["units"], [])
        self.keep(nine.replace("s8", "S7"))
        *earlier, last = (self.home / "b").read_bytes().splitlines(keepends=True)
        (self.home / "b").write_bytes(resealed(b"".join(earlier) + last.replace(b"s7", b"s8")))
        self.assertEqual(self.keep("show u8\n")[0]["side"], "s8")
        for line in "turn", "auto battle", "forecast range 9":
            self.assertIn("at most 8 sides", self.keep(line + "\n")[0]["error"])
        self.assertEqual(self.keep("set u8 side s0\nturn s0\n")[-1]["turn"], 1)

    def test_kill_at_any_moment(self):
        script = SETUP + FIRE * 40
        whole = self.replies(script + "log\n", "--seed", 5)[-1]["log"]
        delays = random.Random(1)
        for answered in (0, 1, 2, 3, 5, 8, 13, 21):
            (self.home / "b").unlink(missing_ok=True)
            process = self.start()
            process.stdin.write(script.encode())
            process.stdin.flush()
            for _ in range(answered):
                process.stdout.readline()
            time.sleep(delays.random() / 300)
            process.kill()
            answered += process.stdout.read().count(b"\n")
            process.wait()
            log = self.keep("log\n", "--seed", 5)[0]["log"]
            self.assertIn(len(log), (answered, answered + 1))
            rest = "".join(script.splitlines(keepends=True)[len(log):])
            self.assertEqual(self.keep(rest + "log\n")[-1]["log"], whole)

    def test_a_torn_last_line_is_dropped_with_a_notice(self):
        self.keep(SETUP + FIRE)
        text = (self.home / "b").read_bytes()
        last = text.rindex(b"\n", 0, -1) + 1
        for cut in (last + 1, last + 60, len(text) - 2):
            (self.home / "b").write_bytes(text[:cut])
            done = self.run_assegai("--json", "--battle", "b", script="note on\nlog\n")
            self.assertIn(b"cut short", done.stderr)
            self.assertEqual(len(json.loads(done.stdout.splitlines()[1])["log"]), 3)
            self.assertEqual(self.run_assegai("--battle", "b").stderr, b"")

    def test_a_lost_final_newline_or_windows_line_ends_lose_nothing(self):
        self.keep(SETUP)
        text = (self.home / "b").read_bytes()
        for changed in (text[:-1], text.replace(b"\n", b"\r\n")):
            (self.home / "b").write_bytes(changed)
            self.keep(FIRE)
            self.assertEqual(len(self.keep("log\n")[0]["log"]), 3)

    def test_other_damage_is_refused_by_name_and_left_alone(self):
        self.keep(SETUP + FIRE)
        text = (self.home / "b").read_bytes()
        lines = text.splitlines(keepends=True)
        for wrong, reason in ((text.replace(b'"900 spear"', b'"800 spear"'), "line 3"),
                              (b"".join(lines[:1] + lines[2:]), "line 2"),
                              (text + b"junk\n", "line 5"),
                              (text[:100], "line 1"),
                              (text.replace(b'"version":3', b'"version":4'), "newer format"),
                              (b"name,figures,weapon\n", "not a battle"),
                              (b"hello", "not a battle")):
            (self.home / "b").write_bytes(wrong)
            for reply in self.keep("note x\n") + self.replies("load b\n"):
                self.assertRegex(reply["error"], f"^b .*{reason}")
            self.assertEqual((self.home / "b").read_bytes(), wrong)

    def test_an_impossible_machine_is_damage(self):
        self.keep("unit car size 1 tracked pace 6 3 sword\n")
        text = (self.home / "b").read_bytes()
        for old, new, key in ((b',"traits":"sized","figures":"3 sword"', b"", "figures"),
                              (b'"hull":1', b'"hull":-2', "hull")):
            (self.home / "b").write_bytes(resealed(text.replace(old, new)))
            reply = self.replies("load b\n")[0]
            self.assertIn(f'line 2: its "{key}"', reply["error"])

    def test_a_full_disk_changes_nothing(self):
        self.keep(SETUP + "save copy\n")
        before = {path: path.read_bytes() for path in self.home.iterdir()}
        room = len(before[self.home / "b"]) + 100
        done = self.run_assegai(
            "--json", "--battle", "b", script="show\n" + FIRE + "save copy\nshow\n",
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room - 50, room - 50)))
        replies = [json.loads(line) for line in done.stdout.splitlines()]
        self.assertEqual(["error" in reply for reply in replies], [False, True, True, False])
        for reply in replies[1:3]:
            self.assertIn("File too large", reply["error"])
        self.assertEqual(replies[0], replies[3])
        self.assertEqual({path: path.read_bytes() for path in self.home.iterdir()}, before)

    def test_a_second_process_is_refused(self):
        process = self.start()
        process.stdin.write(b"unit a 4 spear\nsave ./b\nunit c 4 spear\n")
        process.stdin.flush()
        for _ in range(3):
            self.assertNotIn("error", json.loads(process.stdout.readline()))
        self.assertIn("in use", self.keep("show\n")[0]["error"])
        self.assertIn("in use", self.replies("save b\n")[0]["error"])
        self.assertEqual(len(self.replies("load b\nshow\n")[1]["units"]), 2)

    def test_save_keeps_history_and_spares_other_files(self):
        (self.home / "army").write_text("precious")
        replies = self.replies(SETUP + "undo\nsave army\nsave no/where\nsave .\n"
                                       "save b\nsave b\n")
        self.assertEqual(["error" in reply for reply in replies[3:]], [True] * 3 + [False] * 2)
        for reply, reason in zip(replies[3:], ["holds something else", "No such file",
                                               "Is a directory"]):
            self.assertIn(reason, reply["error"])
        self.assertEqual((self.home / "army").read_text(), "precious")
        self.assertEqual(len(self.replies("load b\nredo\nshow\n")[2]["units"]), 2)

    def test_load_into_a_kept_battle_can_be_undone(self):
        self.replies("weapon pike melee 1\nunit x 4 pike\nsave other\n")
        self.keep(SETUP + "load other\n")
        replies = self.keep("show\nundo\nshow\n")
        self.assertEqual([unit["arms"] for unit in replies[0]["units"]], ["4 pike"])
        self.assertEqual([unit["name"] for unit in replies[2]["units"]], ["guards", "ansar"])

    def test_the_version_1_sample_opens_whole(self):
        """The values are those that data/version-1.txt gives under the rules."""
        shutil.copyfile(SRCDIR / "tests/data/version-1.assegai", self.home / "b")
        legion, ansar, square, rule, weapon, turn, new, _, _, boss = self.keep(
            "show légion\nshow ansar1\nshow square\nrule hard-cover\nweapon snider\nnext\n"
            "unit new askaris\nundo\nforce undo\nshow boss\n")
        self.assertEqual((legion["name"], legion["jammed"]), ("Légion étrangère", 1))
        self.assertEqual((ansar["dead"], ansar["lightly_wounded"], ansar["wounded"]), (1, 1, 1))
        self.assertEqual((square["figures"], square["formation"]), (24, "square"))
        self.assertEqual(rule["rules"]["hard-cover"], "1")
        self.assertEqual(weapon["weapons"]["snider"]["impact"], 8)
        self.assertEqual((turn["turn"], turn["phase"], turn["initiative"]), (1, 3, "french"))
        self.assertEqual((new["arms"], boss["figures"]), ("12 snider", 1))
        shutil.copyfile(SRCDIR / "tests/data/version-1.assegai", self.home / "b")
        self.assertEqual(self.keep("redo\nshow boss\n")[1]["captured"], 1)

    def test_a_version_1_battle_is_played_on_and_opened_again(self):
        sample = (SRCDIR / "tests/data/version-1.assegai").read_bytes()
        (self.home / "b").write_bytes(sample)
        before = self.keep("log\n")[0]["log"]
        lines = ["player Bob square", "idle boss", "phase 7", "fire kar1 at ansar1 range 9",
                 "phase 8", "melee ansar1 at square"]
        questions = "log\nstate\nreport\n"
        replies = self.keep("\n".join(lines) + "\nsave copy\n" + questions)
        self.assertEqual([reply["error"] for reply in replies if "error" in reply], [])
        log = replies[-3]["log"]
        self.assertEqual(log[:len(before)], before)
        self.assertEqual([entry["command"] for entry in log[len(before):]], lines)
        self.assertTrue((self.home / "b").read_bytes().startswith(sample))
        for name in ("b", "copy"):
            again = self.replies(questions, "--battle", name)
            self.assertEqual(again[:2], replies[-3:-1])
            self.assertEqual(again[2]["tables"], replies[-1]["tables"])
        undone = self.keep("undo\n" * len(lines) + "log\n")[-1]["log"]
        self.assertEqual(undone[:len(before)], before)
        self.assertEqual([entry["summary"].split(".")[0] for entry in undone[len(before):]],
                         ["Taken back: " + line for line in (lines[3], lines[5])])

    def test_a_version_2_battle_is_played_on_and_opened_again(self):
        sample = (SRCDIR / "tests/data/version-2-secrets.assegai").read_bytes()
        (self.home / "b").write_bytes(sample)
        records = [json.loads(line) for line in sample.splitlines()[1:-1]]
        log = self.keep("force log\n")[0]["log"]
        for key in ("command", "summary", "reason", "dice"):
            self.assertEqual([entry.get(key, "") for entry in log],
                             [record.get(key, "") for record in records])
        questions = "log\nforce log\n"
        replies = self.keep("force turn\nroll 2d6\nundo\nnote x\nsave copy\n" + questions)
        self.assertEqual([reply["error"] for reply in replies if "error" in reply], [])
        self.assertNotIn("zq", json.dumps(replies[-2]).lower())
        self.assertEqual(replies[-1]["log"][:len(log)], log)
        self.assertTrue((self.home / "b").read_bytes().startswith(sample))
        for name in ("b", "copy"):
            self.assertEqual(self.replies(questions, "--battle", name), replies[-2:])

    def test_the_version_3_sample_opens_whole(self):
        """The values are those that data/version-3.txt gives under the rules."""
        shutil.copyfile(SRCDIR / "tests/data/version-3.assegai", self.home / "b")
        seen, whole = (reply["log"] for reply in self.keep("log\nforce log\n"))
        self.assertNotIn("ambush", json.dumps(seen).lower())
        self.assertEqual([entry["number"] for entry in seen], list(range(1, len(seen) + 1)))
        self.assertEqual(whole[-1]["command"], "done ambush")
        for log in (seen, whole):
            at = [entry["command"] for entry in log].index("move guards 2")
            self.assertEqual((log[at - 1]["taken_back"], log[at - 1]["dice"]), (True, "3 4"))
            place = log[at]["events"][-1]
            self.assertEqual((place["key"], place["units"]), ("now-at", ["guards"]))
            self.assertEqual((place["facts"]["x"], place["facts"]["y"]), (36, 12))
            self.assertIn("close with Guards", log[at + 4]["reason"])

    def test_an_impossible_event_is_refused(self):
        sample = (SRCDIR / "tests/data/version-3.assegai").read_bytes()
        for old, new, key in ((b'["done",1]', b'["done",1001]', "about"),
                              (b'["done",1]', b'[]', "about"),
                              (b'["Guards: done.",', b'[7,', "events"),
                              (b'["Guards: done.",', b'["\\u001b",', "events"),
                              (b'"reason",3,"mahdi"', b'"reason","mahdi",3', "reasons"),
                              (b'"taken-back":8', b'"taken-back":99', "taken-back")):
            (self.home / "b").write_bytes(resealed(sample.replace(old, new)))
            self.assertIn(f'its "{key}" is missing', self.replies("load b\n")[0]["error"])

    def version_2(self, script):
        """The values in these tests are those that data/version-2.txt gives under the rules."""
        shutil.copyfile(SRCDIR / "tests/data/version-2.assegai", self.home / "b")
        return self.keep(script)

    def test_the_version_2_sample_opens_whole(self):
        state, log, rule, report, redone = self.version_2(
            "state\nlog\nrule melee-crowd\nreport\nredo\n")
        unit = {each["name"]: each for each in state["units"]}
        self.assertEqual((state["turn"], state["active"], len(unit)), (1, "scouts", 11))
        self.assertEqual([name for name in unit if unit[name]["player"] == "Bob"],
                         ["guards", "guns"])
        self.assertEqual([name for name in unit if unit[name]["idle"]], ["emir"])
        self.assertIn("guns-left", unit["guns"]["traits"])
        self.assertEqual((unit["skirmishers"]["acts_with"], unit["picket"]["dead"]), ("ansar", 1))
        self.assertEqual(rule["rules"]["melee-crowd"], "on")
        charge = next(entry for entry in log["log"] if entry["command"].startswith("charge"))
        self.assertEqual((charge["turn"], charge["side"], charge["unit"]), (1, "mahdi", "raider"))
        self.assertRegex(redone["redone"], "^force fire guards scouts")
        # Of two d8s, one is the higher 28 times in 64. The runner fights one round. The raider must
        # set off and find the picket standing, and fights on after a tie if both pass their tests.
        higher = 28 / 64
        expected = higher + 6 / 8 * 5 / 8 * higher / (1 - 8 / 64 * (6 / 8) ** 2)
        mahdi = next(side for side in report["sides"] if side["side"] == "mahdi")
        self.assertEqual(mahdi["inflicted"], 1)
        self.assertAlmostEqual(mahdi["expected_inflicted"], expected, 6)

    def test_the_sample_with_a_period_opens_whole(self):
        """The values are those that data/version-2-period.txt gives under the rules."""
        shutil.copyfile(SRCDIR / "tests/data/version-2-period.assegai", self.home / "b")
        periods, state, weapon, mire, column, melee, empty, spent, new, report = self.keep(
            "period\nstate\nweapon bombard\nforce move reeves mire\npace\n"
            "melee cavalry 1 spear at reeves rounds 1\n"
            "fire wagon bombard round-shot at reeves range 5\n"
            "fire wagon stinkpot at reeves range 5\nunit second war-wagon\nreport\n")
        self.assertIn("fens", [each["name"] for each in periods["periods"] if each["in_use"]])
        unit = {each["name"]: each for each in state["units"]}
        # A minor hit of 5 x calibre 2 against 6 x class 1 costs one hull, and 7 v 3 kills a man.
        self.assertEqual([unit["wagon"][key] for key in ("size", "hull", "dead", "figures")],
                         [3, 2, 1, 5])
        self.assertIn("immobilised", unit["wagon"]["traits"])
        self.assertIn("airborne", unit["herons"]["traits"])
        self.assertEqual(unit["reeves"]["armour"], 8)
        self.assertEqual(weapon["weapons"]["bombard"]["calibre"], 2)
        self.assertEqual((mire["distance"], column["paces"]["column"]["move"]), (3, 7))
        self.assertIn({"kind": "shift", "reason": "long bills", "amount": 1}, melee["steps"])
        self.assertIn("empty", empty["error"])
        self.assertIn("used all its shots", spent["error"])
        self.assertEqual((new["hull"], new["figures"]), (3, 6))
        self.assertNotIn("error", report)

    def test_the_story_of_a_version_2_charge_claims_no_outcome(self):
        story = " ".join(turn["text"] for turn in self.version_2("report\n")[0]["story"])
        self.assertNotIn("hand to hand", story)
        self.assertIn("tried to close with", story)

    def test_the_version_2_sample_remembers_what_its_units_have_done(self):
        for line, reason in (("withdraw guns", "has withdrawn"),
                             ("rally scouts self", "tried to rally itself"),
                             ("melee runner at guards", "begun a melee"),
                             ("done\ntransfer stewart to scouts range 3", "had a transfer")):
            self.assertIn(reason, self.version_2(line + "\n")[-1]["error"])
        self.assertIn("winner", self.version_2("melee runner at sentry\n")[0])
        fire = self.version_2("turn british\nfire guards at ansar range 14\n")[1]
        self.assertEqual(fire["face"], "left")
        self.assertEqual(self.version_2("redo\nforce fire scouts at ansar\n")[1]["range"], 14)


class WithATable(Scratch):
    def sample(self, script):
        """The values in these tests are those that data/version-2-table.txt gives by the rules."""
        shutil.copyfile(SRCDIR / "tests/data/version-2-table.assegai", self.home / "b")
        return self.replies(script, "--battle", "b")

    def test_the_sample_opens_whole(self):
        state, score, cover, report, _, ended = self.sample(
            "state british\nscore\nmeasure ansar to guards\nreport\nredo\nscore\n")
        table, unit = state["table"], {each["name"]: each for each in state["units"]}
        self.assertEqual((table["width"], table["depth"], state["turn"]), (72, 48, 2))
        self.assertEqual([(each["number"], each["kind"], each["outline"], len(each["points"]))
                          for each in table["terrain"]],
                         [(1, "hill", "circle", 1), (3, "cultivated", "rect", 4),
                          (4, "woods", "polygon", 3), (5, "wall", "line", 2),
                          (6, "hill", "circle", 1)])
        self.assertEqual([(each["kind"], each["x"], each["y"]) for each in table["wrecks"]],
                         [("guns", 45, 12), ("machine", 60, 20)])
        self.assertEqual([[unit[name][key] for key in ("x", "y", "facing", "wide", "deep")]
                          for name in ("guards", "raider", "emir")],
                         [[10, 10, 0, 6, 2], [30, 13, 180, 1.5, 3], [66, 44, 225, 4.5, 3]])
        self.assertTrue(unit["strays"]["left_table"])
        self.assertEqual(state["briefing"], ["Dawn at the wells.", "Hold on.", "Help is near."])
        self.assertEqual((cover["range"], cover["cover"]), (13, "soft-cover"))
        self.assertEqual((score["over"], score["objectives"]), (False, {"wells": "british"}))
        self.assertAlmostEqual(score["lost"]["british"], 5 / 21)
        self.assertAlmostEqual(score["lost"]["mahdi"], 4 / 30)
        self.assertEqual((ended["winner"], ended["cause"]), ("british", "objectives"))
        # The raider sets off, finds the sentry standing, and needs 5 on two d8s to pay for 9".
        # From his hill he has a d10 against a d8, and fights on after a tie if both pass.
        expected = 6 / 8 * 5 / 8 * 58 / 64 * 44 / 80 / (1 - 8 / 80 * (6 / 8) ** 2)
        mahdi = next(side for side in report["sides"] if side["side"] == "mahdi")
        self.assertAlmostEqual(mahdi["expected_inflicted"], expected, 6)

    def test_it_is_undone_to_before_the_reserve_came(self):
        _, emir, seen = self.sample("undo\nshow emir\nstate british\n")
        self.assertEqual(emir["reserve"], 2)
        self.assertNotIn("emir", [each["name"] for each in seen["units"]])

    def test_saving_and_loading_change_nothing(self):
        questions = "state\nscore\nmeasure ansar to guards\n"
        before = self.sample(questions + "save copy\n")[:3]
        self.assertEqual(self.replies("load copy\n" + questions)[1:], before)
        other = "table 20 20\nterrain water circle 5,5 2\nbriefing Not this one.\n"
        replies = self.replies(other + "force load copy\n", "--battle", "c")
        self.assertNotIn("error", replies[-1])
        *again, _, table = self.replies(questions + "undo\ntable\n", "--battle", "c")
        # A load is one step of the battle that it replaces, so there is nothing to redo.
        self.assertEqual(again, [{**before[0], "can_redo": False}, *before[1:]])
        self.assertEqual([each["kind"] for each in table["table"]["terrain"]], ["water"])

    def test_a_table_holds_1000_pieces(self):
        piece = "terrain scrub circle 9,9 2\n"
        *_, last, over, _, _, table = self.replies(
            "table 72 48\n" + piece * 1001 + "save b\nload b\ntable\n")
        self.assertEqual((last["piece"], len(table["table"]["terrain"])), (1000, 1000))
        self.assertIn("1,000 pieces", over["error"])

    def test_a_briefing_holds_4000_bytes(self):
        over, full, more = self.replies(
            f"briefing a {'b' * 3999}\nbriefing a {'b' * 3998}\nbriefing c d\n", "--battle", "b")
        self.assertIn("4,000 bytes", over["error"])
        self.assertNotIn("error", full)
        self.assertIn("4,000 bytes", more["error"])
        self.assertEqual(len(self.replies("briefing\n", "--battle", "b")[0]["briefing"][0]), 4000)


class Underneath(Scratch):
    """Something else gets at the file while the battle is open."""

    def open_battle(self, script=SETUP):
        self.game = self.home / "b"
        self.game.unlink(missing_ok=True)
        self.process = subprocess.Popen([ASSEGAI, "--json", "--battle", "b"], env=self.env,
                                        cwd=self.home, stdin=subprocess.PIPE,
                                        stdout=subprocess.PIPE, text=True)
        self.addCleanup(self.process.communicate)
        for line in script.splitlines():
            self.assertNotIn("error", self.ask(line))

    def ask(self, line):
        print(line.strip(), file=self.process.stdin, flush=True)
        return json.loads(self.process.stdout.readline())

    def contents(self):
        return self.game.read_bytes() if self.game.exists() else None

    def log_of(self, name):
        return self.replies(f"load {name}\nlog\n")[1]["log"]

    def mishaps(self):
        def older():
            self.game.write_bytes(b"".join(self.contents().splitlines(keepends=True)[:-1]))

        def same_size_and_time():
            before = self.game.stat()
            self.game.write_bytes(self.contents().replace(b"guards", b"gourds"))
            os.utime(self.game, ns=(before.st_atime_ns, before.st_mtime_ns))

        def edited():
            text = self.contents()
            self.game.rename(self.home / "b.old")
            self.game.write_bytes(text)

        return ((older, "changed"), (same_size_and_time, "changed"), (edited, "replaced"),
                (lambda: self.game.write_bytes(b""), "changed"),
                (lambda: self.game.write_bytes(self.contents() + b"more\n"), "changed"),
                (lambda: self.game.unlink(), "deleted"),
                (lambda: self.game.rename(self.home / "moved"), "moved"))

    def test_it_is_noticed_and_save_rescues_the_game(self):
        for index in range(len(self.mishaps())):
            mishap, reason = self.mishaps()[index]
            self.open_battle(SETUP + FIRE)
            log = self.ask("log")["log"]
            mishap()
            left = self.contents()
            for line in (FIRE, "undo", "note x", "roll d6"):
                self.assertRegex(self.ask(line)["error"], f"^b has been .*{reason}.*`save FILE`")
            self.assertNotIn("error", self.ask(f"save rescue{index}"))
            self.assertEqual(self.contents(), left)
            self.assertEqual(self.log_of(f"rescue{index}"), log)

    def test_save_puts_it_back_and_play_goes_on(self):
        for (mishap, _), line in itertools.product(self.mishaps(), ("save", "save ./b")):
            self.open_battle()
            mishap()
            left = self.contents()
            if self.ask(line).get("notices")[-1].endswith("b~."):
                self.assertEqual((self.home / "b~").read_bytes(), left)
            self.assertNotIn("error", self.ask(FIRE))
            self.assertEqual(self.log_of("b"), self.ask("log")["log"])
            self.assertIn("in use", self.replies("", "--battle", "b")[0]["error"])

    def test_a_large_file_is_watched_too(self):
        self.open_battle(SETUP + ("note " + "x" * 30000 + "\n") * 3)
        self.game.chmod(0o600)
        self.assertNotIn("error", self.ask(FIRE))
        before = self.game.stat().st_ctime_ns
        while self.game.stat().st_ctime_ns == before:
            self.game.write_bytes(self.contents().replace(b"guards", b"gourds"))
        self.assertIn("changed", self.ask(FIRE)["error"])

    def test_what_leaves_it_as_it_was_is_no_matter(self):
        self.open_battle()
        self.game.write_bytes(self.contents())
        self.game.touch()
        os.link(self.game, self.home / "link")
        self.assertNotIn("error", self.ask(FIRE))
        self.assertEqual(len(self.log_of("b")), 3)

    def test_a_file_that_was_saved_and_then_changed_is_not_ours(self):
        self.open_battle(SETUP + "roster save a.csv")
        edited = (self.home / "a.csv").read_bytes().replace(b"guards", b"gourds")
        (self.home / "a.csv").write_bytes(edited)
        self.assertIn("a.csv~", self.ask("roster save a.csv")["notices"][0])
        self.assertEqual((self.home / "a.csv~").read_bytes(), edited)

    def test_a_backup_never_replaces_an_open_battle(self):
        self.replies("unit x 4 spear\nsave b\n")
        self.assertIn("b~ is in use", self.replies("save b\n", "--battle", "b~")[0]["error"])

    def test_replies_never_land_in_the_battle(self):
        self.replies(SETUP, "--battle", "b")
        before = (self.home / "b").read_bytes()
        for redirection in (">&-", "2>&-", "<&-", ">&- 2>&-", "<&- >&- 2>&-", ">>b", "2>>b"):
            for command in ("show", "banana", ""):
                subprocess.run(["sh", "-c", f'"$0" --battle b {command} {redirection}', ASSEGAI],
                               input=b"show\nbanana\n", capture_output=True, cwd=self.home,
                               env=self.env)
                self.assertEqual((self.home / "b").read_bytes(), before, (command, redirection))


class Overwriting(Scratch):
    def backups(self):
        return sorted(path.name for path in self.home.glob("*~"))

    def test_a_script_keeps_the_old_file_and_says_so(self):
        self.replies("unit x 4 spear\nsave game\n")
        for line in ("save game", "roster save a.csv", "roster survivors b.csv", "show --csv c.csv",
                     "report d.html", "cards e.html", "odds roll d6 --svg f.svg"):
            path = self.home / line.split()[-1]
            if not path.exists():
                path.write_text("precious")
            path.chmod(0o600)
            before = path.read_bytes()
            self.assertIn(path.name + "~", self.replies(SETUP + line)[-1]["notices"][0])
            backup = path.with_name(path.name + "~")
            self.assertEqual((backup.read_bytes(), backup.stat().st_mode & 0o777), (before, 0o600))
            self.assertNotEqual(path.read_bytes(), before)

    def test_no_backup_when_nothing_is_lost(self):
        (self.home / "empty.csv").touch()
        writes = "save game\nroster save empty.csv\nreport r.html\n"
        self.replies(SETUP + writes + FIRE + writes + "undo\n" + writes)
        self.replies("load game\nreport r.html\n" + FIRE + "save ./game\n")
        self.replies("roster empty.csv\nunit x 4 spear\nroster save empty.csv\n")
        self.assertEqual(self.backups(), [])

    def test_what_was_loaded_or_written_may_belong_to_something_else(self):
        self.replies("unit x 4 spear\nsave a\nsave b\nroster save c.csv\n")
        self.replies("load a\nload b\nnote b\nsave a\n")
        self.replies("roster c.csv\nundo\nunit y 5 spear\nroster save c.csv\n")
        self.replies(SETUP + "report d.html\ncards d.html\nsave e\nload b\nsave e\n")
        self.assertEqual(self.backups(), ["a~", "c.csv~", "d.html~", "e~"])

    def test_a_roster_with_the_users_own_columns_is_kept(self):
        text = "name,figures,weapon,painted by\nguards,12,spear,Ann\n"
        (self.home / "a.csv").write_text(text)
        self.replies("roster a.csv\nroster save a.csv\n")
        self.assertEqual((self.home / "a.csv~").read_text(), text)

    def test_a_battle_is_known_after_an_editor_has_had_it(self):
        self.replies(SETUP + "save a\n")
        text = b"\xef\xbb\xbf\r\n" + (self.home / "a").read_bytes() + b"\n"
        (self.home / "a.html").write_bytes(text)
        self.assertIn("something else", self.replies(SETUP + "report a.html\n")[-1]["error"])
        self.replies(FIRE, "--battle", "a.html")
        (self.home / "a.html").rename(self.home / "a")
        replies = self.replies("load a\nsave a\n")
        self.assertEqual((replies[0]["commands"], replies[1]["file"]), (3, "a"))
        self.assertEqual(self.backups(), [])

    def test_with_no_room_for_a_backup_nothing_is_written(self):
        (self.home / "a.html").write_text("precious")
        (self.home / "a.html~").mkdir()
        self.assertIn("as a.html~", self.replies(SETUP + "report a.html\n")[-1]["error"])
        self.assertEqual((self.home / "a.html").read_text(), "precious")
        self.assertEqual(len(list(self.home.iterdir())), 2)

    def test_what_a_killed_save_left_goes_at_the_next(self):
        for name in (".assegai-1-0", ".assegai-2-0", ".assegai-notes"):
            (self.home / name).write_text("{")
        with open(self.home / ".assegai-2-0") as being_written:
            fcntl.flock(being_written, fcntl.LOCK_EX)
            self.replies("save b\n")
        self.assertEqual(sorted(os.listdir(self.home)), [".assegai-2-0", ".assegai-notes", "b"])

    def test_links_stay_links(self):
        (self.home / "games").mkdir()
        (self.home / "games/latest").symlink_to("monday")
        (self.home / "b").symlink_to("games/latest")
        (self.home / "kept").symlink_to("games/tuesday")
        (self.home / "loop").symlink_to("loop")
        replies = self.replies(SETUP + "save b\n" + FIRE + "save b\nsave loop", "--battle", "kept")
        self.assertIn("symbolic link", replies[-1]["error"].lower())
        for name in ("b", "games/latest", "kept", "loop"):
            self.assertTrue((self.home / name).is_symlink(), name)
        for name in ("monday", "tuesday"):
            self.assertEqual(len(self.replies(f"load games/{name}\nlog\n")[1]["log"]), 3)

    @unittest.skipIf(os.geteuid(), "only root can give a file away")
    def test_the_owner_stays(self):
        self.replies("save b\n")
        os.chown(self.home / "b", 1234, 5678)
        self.replies(SETUP + "save b\n")
        for name in ("b", "b~"):
            status = (self.home / name).stat()
            self.assertEqual((status.st_uid, status.st_gid), (1234, 5678))


if __name__ == "__main__":
    main()
