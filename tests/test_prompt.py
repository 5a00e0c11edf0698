"""The real prompt, on a pseudo-terminal."""
import fcntl
import os
import pty
import select
import struct
import subprocess
import termios
import time

from harness import ASSEGAI, Scratch, main

CTRL_C, CTRL_D, UP, BACKSPACE = "\x03", "\x04", "\x1b[A", "\x7f"


class Terminal:
    def __init__(self, test, *arguments):
        self.fd, other_end = pty.openpty()
        fcntl.ioctl(self.fd, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        self.process = subprocess.Popen(
            [ASSEGAI, *arguments], stdin=other_end, stdout=other_end, stderr=other_end,
            env=test.env, cwd=test.home, start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))
        os.close(other_end)
        test.addCleanup(self.close)
        self.unread = b""
        self.greeting = self.expect("assegai>")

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


class Prompt(Scratch):
    def test_an_action_is_resolved(self):
        terminal = Terminal(self)
        shown = terminal.type("fire veteran line 12 breech-rifle at green mass 20 spear range 14 "
                              "volley dice 7 9 3\r", "8 hits", "assegai>")
        self.assertIn("-1 formed", shown)
        self.assertIn("\x1b[1m", shown)
        self.assertEqual(terminal.leave(), 0)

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


if __name__ == "__main__":
    main()
