"""The real prompt, on a pseudo-terminal."""
import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import termios
import time

from harness import ASSEGAI, SRCDIR, Scratch, main

CTRL_C, CTRL_D, UP, BACKSPACE = "\x03", "\x04", "\x1b[A", "\x7f"
KEPT = "name figures wounded dead captured leadership formation confidence suppression".split()

# The prompt honours nohup, and would inherit it from whoever started these tests.
signal.signal(signal.SIGHUP, signal.SIG_DFL)


class Terminal:
    def __init__(self, test, *arguments, columns=80, **options):
        self.fd, other_end = pty.openpty()
        self.resize(columns)
        options.setdefault("preexec_fn", lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))
        self.process = subprocess.Popen(
            [ASSEGAI, *arguments], stdin=other_end, stdout=other_end, stderr=other_end,
            env=test.env, cwd=test.home, start_new_session=True, **options)
        os.close(other_end)
        test.addCleanup(self.close)
        self.unread = b""
        self.greeting = self.expect("assegai>")

    def resize(self, columns):
        fcntl.ioctl(self.fd, termios.TIOCSWINSZ, struct.pack("4H", 24, columns, 0, 0))

    def hang_up(self):
        with open(os.devnull) as nothing:
            os.dup2(nothing.fileno(), self.fd)

    def expect(self, text):
        """Returns all that was shown up to the text."""
        deadline = time.monotonic() + 60
        while text.encode() not in self.unread:
            if not select.select([self.fd], [], [], max(0, deadline - time.monotonic()))[0]:
                raise AssertionError(f"waited for {text!r}, and saw {self.unread!r}")
            self.unread += os.read(self.fd, 65536)
        shown, _, self.unread = self.unread.partition(text.encode())
        return shown.decode() + text

    def type(self, keys, *replies):
        os.write(self.fd, keys.encode())
        return "".join(self.expect(reply) for reply in replies)

    def leave(self):
        self.type(CTRL_D)
        return self.process.wait(60)

    def close(self):
        self.process.kill()
        self.process.wait()
        os.close(self.fd)


def pasted(*lines):
    return "\x1b[200~" + "\n".join(lines) + "\x1b[201~\r"


def widest(shown):
    return max(map(len, re.sub(r"\x1b\[[?\d]*\w", "", shown).splitlines()))


class Prompt(Scratch):
    def test_an_action_is_resolved(self):
        terminal = Terminal(self)
        shown = terminal.type("fire veteran line 12 breech-rifle at green mass 20 spear range 14 "
                              "volley dice 7 9 3\r", "8 hits", "assegai>")
        self.assertIn("-1 formed", shown)
        self.assertIn("\x1b[1m", shown)
        self.assertEqual(terminal.leave(), 0)

    def test_turn_asks_if_units_are_still_to_go(self):
        terminal = Terminal(self)
        terminal.type("unit a side red 6 spear\runit z side blue 6 spear\rturn red\r", "Turn 1.")
        terminal.type("turn red\r", "Still to go: A, Z. Begin the next turn?")
        terminal.type("n\r", "assegai>")
        terminal.type("next\r", "Left to go in turn 1")
        terminal.type("turn red\r", "Begin the next turn?")
        terminal.type("y\r", "Turn 2.")

    def test_the_quick_abu_klea_is_the_same_battle_in_half_the_keys(self):
        def play(name):
            path = SRCDIR / "examples/battles" / name
            replies = self.replies("", "-f", path)
            dice = [(step["faces"], step["value"]) for reply in replies
                    for step in reply.get("steps", []) if "faces" in step and "value" in step]
            units = [{key: value for key, value in unit.items() if key in KEPT}
                     for unit in replies[-2]["units"]]
            turns = [len(part) + 1 for part in path.read_text().split("\n\n")[1:-1]]
            return dice, units, turns

        *slow, slow_keys = play("abu-klea.txt")
        *quick, quick_keys = play("abu-klea-quick.txt")
        self.assertTrue(all(slow))
        self.assertEqual(quick, slow)
        self.assertEqual(len(quick_keys), 3)
        for before, after in zip(slow_keys, quick_keys):
            self.assertLessEqual(2 * after, before)

    def test_no_colour(self):
        self.env["NO_COLOR"] = "1"
        terminal = Terminal(self)
        shown = terminal.greeting + terminal.type("odds roll d4\rfier\r", "did you mean")
        self.assertNotRegex(shown, r"\x1b\[\d+m")

    def test_completion(self):
        terminal = Terminal(self)
        terminal.type("unit \"Légion étrangère\" vete\t12 breech-r\t\r", "veteran open, 12 breech")
        terminal.type("show \"Légion é\t\r", "12 fit")
        (self.home / "house.rules").write_text("rule doubling always\n")
        terminal.type("source hou\t\r", "is now always")

    def test_ctrl_c_clears_the_line(self):
        terminal = Terminal(self)
        terminal.type("banana", "banana")
        terminal.type(CTRL_C, "assegai>")
        self.assertNotIn("Unknown", terminal.type("roll d6 dice 4\r", "Total 4", "assegai>"))
        self.assertEqual(terminal.leave(), 0)

    def test_ctrl_c_stops_long_work(self):
        terminal = Terminal(self)
        terminal.type("simulate 900 spear at 900 bow range 90 trials 5000000\r", "Ctrl-C stops")
        terminal.type(CTRL_C, "Stopped", "assegai>")
        terminal.type("roll d6 dice 4\r", "Total 4")

    def test_accents_edit_as_one_letter(self):
        Terminal(self).type(f"unit caféé{BACKSPACE} 4 spear\r", "Café: regular")

    def test_a_pasted_block_is_several_commands(self):
        Terminal(self).type("\x1b[200~roll d6 dice 1\nroll d6 dice 2\x1b[201~\r",
                            "Total 1", "Total 2")

    def test_two_prompts_keep_both_histories(self):
        first, second = Terminal(self), Terminal(self)
        for steps, terminal in enumerate((first, second, first), 1):
            terminal.type(f"shift d4 {steps}\r", "as typed", "assegai>")
        first.leave()
        second.leave()
        history = self.home / ".local/state/assegai/history"
        self.assertEqual(history.read_text(), "shift d4 1\nshift d4 2\nshift d4 3\n")
        Terminal(self).type(UP + UP + "\r", "+2 as typed")

    def test_no_home(self):
        del self.env["HOME"]
        terminal = Terminal(self)
        terminal.type("roll d6 dice 4\r", "Total 4", "assegai>")
        self.assertEqual(terminal.leave(), 0)

    def test_dice_ask(self):
        terminal = Terminal(self)
        terminal.type("unit guards 12 breech-rifle\runit ansar 20 spear\rdice ask\r", "You roll")
        terminal.type("fire guards at ansar range 14\r", "Guards' quality die, d8?")
        terminal.type("9\r", "A d8 cannot show 9", "quality die, d8?")
        terminal.type("7 5\r", "Ansar's range die, d6?")
        terminal.type(CTRL_C, "Abandoned", "assegai>")
        terminal.type("fire guards at ansar range 14\r", "quality die, d8?")
        terminal.type("1 1\r", "range die, d6?")
        terminal.type("6\r", "confidence test, d8?")
        self.assertIn("1* 1*", terminal.type("\r", "* your dice"))

    def test_leaving_an_unsaved_battle_asks(self):
        terminal = Terminal(self)
        terminal.type("unit a 4 spear\r", "4 spear.", "assegai>")
        terminal.type(CTRL_D, "not saved")
        terminal.type("n\r", "assegai>")
        terminal.type("quit\r", "not saved")
        terminal.type("\r", "assegai>")
        terminal.type("save b\r", "Wrote b", "assegai>")
        self.assertEqual(terminal.leave(), 0)

    def test_no_blank_lines_follow_a_ctrl_d(self):
        terminal = Terminal(self)
        terminal.type("unit a 4 spear\r", "4 spear.", "assegai>")
        terminal.type(CTRL_D, "not saved")
        terminal.type("n\r", "keeps it", "assegai>")
        self.assertEqual(terminal.type("shift d4 1\r", "Shift").count("\n"), 1)

    def test_load_does_not_drop_an_unsaved_battle(self):
        terminal = Terminal(self)
        terminal.type("unit a 4 spear\rsave b\rload b\r", "Opened b")
        terminal.type("unit z 5 spear\rload b\r", "not saved")
        terminal.type("show z\r", "5 fit")
        terminal.type("force load b\rshow z\r", "Opened b", "Unknown unit")

    def test_a_completed_file_name_opens(self):
        terminal = Terminal(self)
        terminal.type('unit a 4 spear\rsave "my battle"\rsave ~/game\r', "Wrote my", "/game.")
        terminal.type("load my\t\r", "Opened my battle")
        terminal.type('load "my b\t\r', "Opened my battle")
        terminal.type("load ~/ga\t\r", "Opened ", "/game:")
        terminal.type('fire 8 breech-rifle at a range 4" soft-c\t\r', "+1 soft cover")

    def test_like_dice_are_numbered(self):
        terminal = Terminal(self)
        terminal.type("dice ask\rmelee 3 spear at 1 spear\r", "Attacker's melee die, d8?")
        terminal.type("1 2\r", "Attacker's melee die #3, d8?")
        terminal.type("3\r", "Defender's melee die, d8?")

    def test_the_prompt_says_whose_phase_it_is(self):
        terminal = Terminal(self, "--battle", "b")
        terminal.type("unit a side red 4 spear\runit b side blue 4 spear\rrule phases on\r"
                      "turn dice 1 1 6 6\rphase\r", "[turn 1, blue: offensive fire]", "assegai>")
        self.assertEqual(terminal.leave(), 0)

    def test_pasted_lines_answer_questions(self):
        terminal = Terminal(self)
        terminal.type(pasted("dice ask", "roll 3d6", "4", "2 1", "shift d4 1"), "Total 7", "Shift")
        terminal.type("roll 3d6\r", "d6?")
        terminal.type(pasted("6", "6", "5", "shift d4 2"), "Total 17", "Shift", "assegai>")
        history = self.home / ".local/state/assegai/history"
        self.assertEqual(history.read_text().splitlines(),
                         ["dice ask", "roll 3d6", "shift d4 1", "roll 3d6", "shift d4 2"])

    def test_a_pasted_command_waits_for_the_answer(self):
        terminal = Terminal(self)
        terminal.type(pasted("dice ask", "roll d6", "roll d8 dice 8"), "d6?")
        terminal.type("3\r", "Total 3", "Total 8")
        terminal.type(pasted("roll d6", "unit a 4 spear"), "d6?")
        terminal.type(CTRL_C, "Abandoned", "assegai>")
        terminal.type("show a\r", "Unknown unit")

    def test_names_with_quotes_complete(self):
        terminal = Terminal(self)
        terminal.type('unit "6"" gun" 3 sword\runit "Rorke\'s Drift" 4 spear\r'
                      'unit Rorkes 5 spear\r', "5 spear.")
        terminal.type('show 6"\t\r', "3 fit")
        terminal.type('show "Rorke\'s D\t\r', "4 fit")
        terminal.type("show Ror\t\t", '"Rorke\'s Drift"', "Rorkes", "show Ror")
        terminal.type("kes\r", "5 fit")
        (self.home / "my rules").mkdir()
        (self.home / 'my rules/6" guns').write_text("roll d6 dice 5\n")
        terminal.type("source my\t\t\r", "Total 5")
        terminal.type('source "my rules/6"" g\t\r', "Total 5")


class Mending(Scratch):
    def test_the_answers_complete_the_line(self):
        terminal = Terminal(self)
        terminal.type("12 rifles fire at 20 zulus\r", "Which rifle? ")
        shown = terminal.type("martini\r", "How far? ")
        self.assertIn("fire 12 breech-rifle at zulu-warriors 20 range ?", shown)
        shown = terminal.type("14 inches\r", "assegai>")
        self.assertIn('fires at Target, 14"', shown)

    def test_a_choice_may_be_picked_by_its_number(self):
        terminal = Terminal(self)
        shown = terminal.type("test veteran TL2\r", "Which test? ")
        self.assertIn("2. reaction veteran threat 2", shown)
        self.assertIn("Reaction test", terminal.type("2\r", "assegai>"))

    def test_a_question_may_be_let_go(self):
        terminal = Terminal(self)
        for answer in ("\r", CTRL_C):
            terminal.type("fire 12 bow at 8 spear\r", "How far? ")
            self.assertNotIn("Firer", terminal.type(answer, "assegai>"))
        terminal.type("fire 12 bow at 8 spear\r", "How far? ")
        self.assertIn("Total 3", terminal.type("roll d6 dice 3\r", "assegai>"))

    def test_a_misspelling_waits_to_be_run(self):
        terminal = Terminal(self)
        terminal.type("unit guards 12 brech-rifle\r", "did you mean", "assegai>")
        terminal.expect("unit guards 12 breech-rifle")
        self.assertIn("Guards: veteran", terminal.type(" veteran\r", "assegai>"))


class Width(Scratch):
    FIRE = "fire veteran line 12 breech-rifle at green mass 20 spear range 14 volley"

    def shown(self, terminal, line, end="assegai>"):
        """The reply, without the echo of the line, which the terminal wraps."""
        return terminal.type(line + "\r", "\x1b[?2004l", end).partition("\x1b[?2004l")[2]

    def test_everything_fits_a_narrow_terminal(self):
        terminal = Terminal(self, columns=40)
        self.assertLessEqual(widest(terminal.greeting), 40)
        for line in (self.FIRE, "odds " + self.FIRE, "help fire",
                     "fire 12 spear at 8 spear range 9"):
            self.assertIn(widest(self.shown(terminal, line)), range(25, 41), line)
        self.shown(terminal, "dice ask")
        for line, end in ((self.FIRE, "d10?"), ("what", "d10?"), ("7 9", "d4?"), ("3", "?")):
            self.assertLessEqual(widest(self.shown(terminal, line, end + " ")), 40, line)

    def test_each_step_is_shown_once_while_asking(self):
        terminal = Terminal(self, columns=40)
        shown = terminal.type(f"dice ask\r{self.FIRE}\r7 9\r", "range die, d4?")
        self.assertEqual((shown.count("d12 firepower"), shown.count("Range die")), (1, 1), shown)

    def test_a_resized_window_is_followed(self):
        terminal = Terminal(self)
        for columns in (45, 120, 60):
            terminal.resize(columns)
            self.assertIn(widest(self.shown(terminal, "help fire")),
                          range(min(columns, 80) - 14, columns + 1))

    def test_a_pipe_stays_at_80(self):
        self.env["COLUMNS"] = "40"
        self.assertIn(widest(self.run_assegai("help", "fire").stdout.decode()), range(66, 81))


class NothingLost(Scratch):
    def play(self, *arguments, **options):
        terminal = Terminal(self, *arguments, **options)
        terminal.type("unit guards 12 breech-rifle\r", "rifle.", "assegai>")
        return terminal

    def rescued(self):
        """The units in each rescue file, which is then removed."""
        battles = []
        for path in self.home.rglob("rescue-*.assegai"):
            units = self.replies(f'load "{path}"\nshow\n')[1]["units"]
            battles.append([unit["name"] for unit in units])
            path.unlink()
        return battles

    def test_each_way_of_being_cut_off_leaves_a_rescue_file(self):
        states = (("", ), ("half a li", "half a li"), (CTRL_D, "not saved"),
                  ("roll 2d6 dice ask\r", "d6?"),
                  ("simulate 900 spear at 900 bow range 90 trials 5000000\r", "Ctrl-C stops"))
        for state in states:
            for ending in (None, signal.SIGHUP, signal.SIGTERM):
                with self.subTest(state=state, ending=ending):
                    terminal = self.play()
                    terminal.type(*state)
                    if ending:
                        terminal.process.send_signal(ending)
                    else:
                        terminal.hang_up()
                    status = terminal.process.wait(60)
                    self.assertEqual(self.rescued(), [["guards"]])
                    if ending:
                        self.assertEqual(status, -ending)

    def test_a_terminal_that_goes_without_a_signal(self):
        for state in (("", ), (CTRL_D, "not saved"), ("roll 2d6 dice ask\r", "d6?")):
            terminal = self.play(preexec_fn=None)
            terminal.type(*state)
            terminal.hang_up()
            terminal.process.wait(60)
            self.assertEqual(self.rescued(), [["guards"]], state)

    def test_the_next_prompt_says_how_to_go_on(self):
        terminal = self.play()
        terminal.hang_up()
        terminal.process.wait(60)
        terminal = Terminal(self)
        line = re.search('load ".*"', terminal.greeting)[0]
        terminal.type(line + "\rshow guards\r", "12 fit")

    def test_with_no_home_the_rescue_file_is_here(self):
        del self.env["HOME"]
        terminal = self.play()
        terminal.process.terminate()
        terminal.expect("rescue-")
        terminal.process.wait(60)
        self.assertEqual(self.rescued(), [["guards"]])

    def test_a_battle_that_is_safe_or_given_up_is_not_rescued(self):
        saved, kept, left = self.play(), self.play("--battle", "b"), self.play()
        saved.type("save a\r", "Wrote", "assegai>")
        saved.hang_up()
        kept.hang_up()
        left.type(CTRL_D, "not saved")
        left.type(CTRL_D)
        for terminal in (saved, kept, left):
            terminal.process.wait(60)
        self.assertEqual(self.rescued(), [])

    def test_a_battle_whose_file_was_spoilt_is_unsaved(self):
        terminal = self.play("--battle", "b")
        (self.home / "b").write_text("")
        terminal.type(CTRL_D, "not saved")
        terminal.hang_up()
        terminal.process.wait(60)
        self.assertEqual(self.rescued(), [["guards"]])

    def test_writing_over_work_needs_force(self):
        self.replies("unit ansar 20 spear\nsave game\n")
        for name in ("a.csv", "b.csv", "c.csv", "d.html", "e.html", "f.svg"):
            (self.home / name).write_text("precious")
        terminal = self.play()
        for line in ("save game", "roster save a.csv", "roster survivors b.csv", "show --csv c.csv",
                     "report d.html", "cards e.html", "odds roll d6 --svg f.svg"):
            path = self.home / line.split()[-1]
            before = path.read_bytes()
            terminal.type(line + "\r", "`force`", "assegai>")
            self.assertEqual(path.read_bytes(), before)
            terminal.type(f"force {line}\r", "Wrote", "assegai>")
            self.assertNotEqual(path.read_bytes(), before)
            terminal.type(f"casualties guards 1 dead\r{line}\r", "Wrote", "assegai>")
            self.assertEqual(path.with_name(path.name + "~").read_bytes(), before)

    def test_a_script_run_from_the_prompt_keeps_a_backup(self):
        (self.home / "page.html").write_text("precious")
        (self.home / "script").write_text("report page.html\n")
        self.play().type("source script\r", "page.html~")
        self.assertEqual((self.home / "page.html~").read_text(), "precious")


if __name__ == "__main__":
    main()
