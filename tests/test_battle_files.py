"""Nothing is lost: crashes, torn lines, damage, full disks and second processes."""
import json
import random
import resource
import shutil
import subprocess
import time

from harness import ASSEGAI, SRCDIR, Scratch, main

SETUP = "unit guards side a line 12 breech-rifle\nunit ansar side b mass 900 spear\n"
FIRE = "force fire guards at ansar range 14\n"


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
                              (text.replace(b'"version":1', b'"version":2'), "newer format"),
                              (b"name,figures,weapon\n", "not a battle"),
                              (b"hello", "not a battle")):
            (self.home / "b").write_bytes(wrong)
            for reply in self.keep("note x\n") + self.replies("load b\n"):
                self.assertRegex(reply["error"], f"^b .*{reason}")
            self.assertEqual((self.home / "b").read_bytes(), wrong)

    def test_a_full_disk_changes_nothing(self):
        self.keep(SETUP + "save copy\n")
        before = {path: path.read_bytes() for path in self.home.iterdir()}
        room = len(before[self.home / "b"]) + 100
        done = self.run_assegai(
            "--json", "--battle", "b", script="show\n" + FIRE + "save copy\nshow\n",
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room - 50, room - 50)))
        replies = [json.loads(line) for line in done.stdout.splitlines()]
        self.assertEqual(["error" in reply for reply in replies], [False, True, True, False])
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
        (self.home / "army.csv").write_text("precious")
        replies = self.replies(SETUP + "undo\nsave army.csv\nsave no/where\nsave .\n"
                                       "save b\nsave b\n")
        self.assertEqual(["error" in reply for reply in replies[3:]], [True] * 3 + [False] * 2)
        self.assertEqual((self.home / "army.csv").read_text(), "precious")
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


if __name__ == "__main__":
    main()
