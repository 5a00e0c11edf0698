"""The program on pipes and in scripts: options, exit status, limits, and the examples in help."""
import json
import os
import resource
import subprocess
import unittest

from harness import ASSEGAI, SRCDIR, Scratch, main


class Options(Scratch):
    def test_one_line_command(self):
        done = self.run_assegai("--json", "shift", "d8", "-2")
        self.assertEqual((done.returncode, json.loads(done.stdout)["die"]), (0, 4))

    def test_arguments_keep_their_spaces(self):
        self.assertEqual(self.replies("", "unit", "Légion étrangère", "8")[0]["name"],
                         "Légion étrangère")
        self.assertEqual(self.replies("", "roll 2d6 dice 3 4")[0]["total"], 7)

    def test_wrong_options_exit_2(self):
        for wrong in (["--nope"], ["--seed", "x"], ["--seed", "-1"], ["--seed", 2**64], ["-f"],
                      ["--json", "--csv"]):
            self.assertEqual(self.run_assegai(*wrong).returncode, 2, wrong)

    def test_help_and_version(self):
        self.assertIn(b"--battle", self.run_assegai("--help").stdout)
        self.assertRegex(self.run_assegai("--version").stdout, rb"^assegai \d+\.\d+\.\d+\n$")

    def test_seeds(self):
        steps = self.replies("roll 6d6", "--seed", 42)[0]["steps"]
        self.assertEqual([s["value"] for s in steps if s["kind"] == "die"], [4, 4, 3, 2, 2, 5])
        rolls = {json.dumps(self.replies("roll 8d1000")) for _ in range(20)}
        self.assertEqual(len(rolls), 20)

    def test_bars_are_ascii_outside_utf8(self):
        self.assertIn("█", self.run_assegai("odds", "roll", "2d6").stdout.decode())
        self.env["LANG"] = "C"
        self.assertIn("###", self.run_assegai("odds", "roll", "2d6").stdout.decode("ascii"))


class Pipes(Scratch):
    def test_goes_on_after_an_error(self):
        done = self.run_assegai(script="banana\r\n\n# comment\rroll\td6 dice 3")
        self.assertEqual(done.returncode, 1)
        self.assertEqual(done.stderr.count(b"\n"), 1)
        self.assertIn(b"Unknown command `banana`", done.stderr)
        self.assertTrue(done.stdout.endswith(b"Total 3.\n"))
        self.assertNotIn(b"\033", done.stdout)
        self.assertEqual(list(self.home.iterdir()), [])

    def test_each_reply_is_flushed(self):
        with subprocess.Popen([ASSEGAI, "--json"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              env=self.env) as process:
            process.stdin.write(b"shift d8 1\n")
            process.stdin.flush()
            self.assertEqual(json.loads(process.stdout.readline())["die"], 10)

    def test_long_and_binary_lines_cost_one_error_each(self):
        replies = self.replies(b"roll " + b"1" * 70000 + b"\nroll\0d6\nroll \xff\nshift d4 1\n")
        self.assertEqual(["error" in reply for reply in replies], [True, True, True, False])
        for reply, reason in zip(replies, ["too long", "zero byte", "not a roll"]):
            self.assertIn(reason, reply["error"])

    def test_dice_ask_reads_answers(self):
        self.assertEqual(self.replies("dice ask\nroll 3d6\n4 9\n2 1\n")[1]["total"], 7)

    @unittest.skipUnless(os.path.exists("/dev/full"), "there is no /dev/full")
    def test_a_full_disk_fails(self):
        with open("/dev/full", "w") as full:
            for arguments in (["roll", "d6"], ["--help"]):
                done = self.run_assegai(*arguments, stdout=full)
                self.assertEqual(done.returncode, 1)
                self.assertIn(b"No space left", done.stderr)

    def test_a_closed_pipe_ends_it_quietly(self):
        reader, writer = os.pipe()
        os.close(reader)
        self.addCleanup(os.close, writer)
        for arguments in ([], ["--json"], ["-f", "-"], ["help"], ["--help"]):
            done = self.run_assegai(*arguments, script="roll d6\n" * 1000, stdout=writer)
            self.assertEqual((done.returncode, done.stderr), (1, b""), arguments)


class Scripts(Scratch):
    def test_a_script_stops_and_names_its_line(self):
        (self.home / "inner").write_text("rule hard-cover 1\n\nbanana\nrule doubling always\n")
        (self.home / "outer").write_text("shift d4 1\nsource inner\nshift d4 2\n")
        replies = self.replies("", "-f", "outer")
        self.assertEqual(len(replies), 3)
        self.assertTrue(replies[2]["error"].startswith("inner, line 3: "), replies[2])

    def test_each_sourced_line_is_an_undo_step(self):
        (self.home / "army").write_text("unit a 4 spear\nunit b 4 spear\n")
        replies = self.replies("source army\nundo\nshow\n")
        self.assertEqual([unit["name"] for unit in replies[3]["units"]], ["a"])

    def test_init_file(self):
        init = self.home / ".config/assegai/init"
        init.parent.mkdir(parents=True)
        init.write_text("rule hard-cover 1\n")
        ask = "rule hard-cover\nundo\n"
        replies = self.replies(ask, "--battle", "b")
        self.assertEqual(replies[0]["rules"]["hard-cover"], "1")
        self.assertIn("nothing to undo", replies[1]["error"].lower())
        self.assertEqual(self.replies(ask, "--no-init")[0]["rules"]["hard-cover"], "2")
        init.write_text("banana\n")
        self.assertEqual(self.replies(ask, "--battle", "b")[0]["rules"]["hard-cover"], "1")
        self.assertIn("init, line 1", self.replies(ask)[0]["error"])

    def test_the_init_file_shows_only_its_notices(self):
        init = self.home / ".config/assegai/init"
        init.parent.mkdir(parents=True)
        init.write_bytes(b"rule hard-cover 1\nnote caf\xe9\n")
        done = self.run_assegai()
        self.assertEqual((done.returncode, done.stdout), (0, b""))
        self.assertIn(b"Windows-1252", done.stderr)

    def test_example_battles_play_through(self):
        scripts = sorted((SRCDIR / "examples/battles").glob("*.txt"))
        self.assertEqual(len(scripts), 4)
        for script in scripts:
            replies = self.replies("", "-f", script)
            self.assertNotIn("error", replies[-1], script)
            self.assertTrue(any(reply.get("result") == "melee" for reply in replies))
            for side in replies[-1]["sides"]:
                kept = side["figures"] + side["wounded"] + side["dead"] + side["captured"]
                self.assertEqual(kept, side["began"])

    def test_every_example_in_help_runs(self):
        lists = self.replies("help\nhelp words\nrule\n")
        topics = lists[0]["commands"] + lists[1]["words"] + list(lists[2]["rules"])
        pages = self.replies("".join(f"help {topic}\n" for topic in topics))
        self.assertEqual(len(pages), len(topics))
        script = "save empty\n"
        for topic, page in zip(topics, pages):
            self.assertTrue(page.get("examples"), topic)
            script += "load empty\n" + "".join(f"{x}\n" for x in page["examples"] if x != "quit")
        errors = [reply for reply in self.replies(script, "--seed", 1) if "error" in reply]
        self.assertEqual(errors, [])


@unittest.skipIf(os.environ.get("ASAN_OPTIONS"), "a sanitizer needs more address space")
class HugeInput(Scratch):
    def refusal(self, *arguments):
        def limit():
            resource.setrlimit(resource.RLIMIT_AS, (256 << 20, 256 << 20))
            resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
        done = self.run_assegai(*arguments, preexec_fn=limit)
        self.assertEqual(done.returncode, 1, done.stderr)
        return done.stderr.decode()

    def test_script_that_sources_itself(self):
        (self.home / "a").write_text("source b\n")
        (self.home / "b").write_text("source ./a\n")
        self.assertIn("cannot source itself", self.refusal("-f", "a"))

    def test_scripts_that_multiply(self):
        for depth in range(15):
            (self.home / str(depth)).write_text(f"source {depth + 1}\n" * 9 * (depth < 14))
        self.assertIn("in all", self.refusal("-f", "0"))

    def test_gigabyte_line(self):
        with open(self.home / "line", "wb") as file:
            file.write(b"roll " + b"1" * 100000)
            file.truncate(1 << 30)
        self.assertIn("64 KiB", self.refusal("-f", "line"))
        self.assertIn("not a battle", self.refusal("load", "line"))
        self.assertIn("4 MiB", self.refusal("roster", "line"))

    def test_million_row_roster(self):
        rows = "".join(f"u{i},8,spear\n" for i in range(1000000))
        (self.home / "big").write_text("name,figures,weapon\n" + rows)
        (self.home / "long").write_text("name,figures,weapon\n" + rows[:40000])
        self.assertIn("4 MiB", self.refusal("roster", "big"))
        self.assertIn("line 1002", self.refusal("roster", "long"))

    def test_deep_or_wide_json(self):
        for body in ("[" * 900000, "[" + "{}," * 340000 + "0]"):
            header = '{"format":"assegai-battle","version":1,"x":' + body + "}\n"
            (self.home / "b").write_text(header)
            self.assertIn("damaged", self.refusal("load", "b"))


class Solo(Scratch):
    def test_the_prompt_sees_as_the_side_that_the_computer_does_not_play(self):
        """At Abu Klea the Dighaim lie hidden."""
        for question in ("map", "show", "state", "orders", "report", "cards", "map --svg"):
            with self.subTest(question):
                replies = self.replies(f"scenario abu-klea\ncomputer mahdists\n{question}\n")
                self.assertNotIn("error", replies[-1])
                self.assertNotIn("Dighaim", json.dumps(replies[1:]))
        forced, text = (self.run_assegai(script=f"scenario abu-klea\ncomputer mahdists\n{line}\n")
                        for line in ("force show", "show"))
        self.assertGreater(forced.stdout.count(b"Dighaim"), text.stdout.count(b"Dighaim"))

    def test_a_page_that_is_written_keeps_the_same_secrets(self):
        self.replies("scenario abu-klea\ncomputer mahdists\nreport a.html\nforce report b.html\n")
        self.assertNotIn("Dighaim", (self.home / "a.html").read_text())
        self.assertIn("Dighaim", (self.home / "b.html").read_text())


class Computer(Scratch):
    def test_a_unit_that_only_stands_is_in_the_keys_but_not_the_text(self):
        script = ("table 48 48\nunit pikes side red 9 spear doctrine hold\nplace pikes 4,4 north\n"
                  "unit clubs side blue 9 spear doctrine hold\nplace clubs 44,44 south\n"
                  "auto turn\n")
        played = self.replies(script)[-1]["played"]
        self.assertEqual(sorted(order["command"] for order in played if order.get("stands")),
                         ["done clubs", "done pikes"])
        text = self.run_assegai(script=script).stdout.decode()
        self.assertIn("The plan of Red", text)
        self.assertNotIn("Pikes stands", text)


if __name__ == "__main__":
    main()
