"""The Python module, against the library that has just been built."""
import copy
import doctest
import gc
import os
import signal
import subprocess
import sys
import threading
import time
import unittest
from xml.etree import ElementTree

from harness import BUILDDIR, SRCDIR, Scratch, main

LIBRARY = BUILDDIR / "lib/.libs/libassegai.so"
os.environ["ASSEGAI_LIBRARY"] = str(LIBRARY)
sys.path.insert(0, str(SRCDIR / "python"))
if LIBRARY.exists():
    import assegai


@unittest.skipUnless(LIBRARY.exists(), "there is no shared library")
class Module(Scratch):
    def failure_of(self, work, *arguments):
        with self.assertRaises(assegai.Error) as caught:
            work(*arguments)
        return caught.exception

    def test_a_reply_has_its_keys_and_prints_as_text(self):
        reply = assegai.Game().run("odds roll 2d6 >= 7")
        self.assertAlmostEqual(reply["odds"]["passed"]["true"], 21 / 36)
        self.assertIn("58.3%", str(reply))
        self.assertEqual(copy.deepcopy(reply), dict(reply))

    def test_a_notebook_is_given_a_chart_a_table_or_text(self):
        game = assegai.Game()
        sweep = game.run("odds fire 12 breech-rifle at 20 spear by range")
        self.assertTrue(ElementTree.fromstring(sweep._repr_svg_()).tag.endswith("svg"))
        self.assertIsNone(sweep._repr_html_())
        game.run('unit "<b>" 4 spear')
        frame = game.run("show")._repr_html_()
        self.assertIn("&lt;table", frame)
        self.assertNotIn("&lt;b&gt;", frame.lower())
        self.assertIsNone(game.run("roll d6")._repr_html_())

    def test_an_error_keeps_its_code_and_suggestions(self):
        error = self.failure_of(assegai.Game().run, "volley line 12 breech-rifle")
        self.assertEqual(error.code, "input")
        self.assertIn(error.suggestions[0], str(error))
        self.assertIn("NUL", str(self.failure_of(assegai.Game().run, "roll d6\0")))
        self.assertEqual(self.failure_of(assegai.Game().run, "roll \ud800").code, "input")

    def test_files_are_off_until_they_are_asked_for(self):
        line = f'save "{self.home / "b.assegai"}"'
        self.assertIn("assegai_allow_files", str(self.failure_of(assegai.Game().run, line)))
        self.assertFalse((self.home / "b.assegai").exists())
        assegai.Game(files=True).run(line)
        self.assertTrue((self.home / "b.assegai").exists())

    def test_a_seat_keeps_a_player_to_his_side(self):
        game = assegai.Game()
        game.run("scenario abu-klea")
        game.take_seat("player", "british", "Ann")
        self.assertNotIn("Dighaim", [unit["name"] for unit in game.run("state")["units"]])
        self.assertEqual(self.failure_of(game.run, "seed 1").reply["rule"], "seat")
        self.assertIn("boers", str(self.failure_of(game.take_seat, "player", "boers")))

    def test_a_game_lets_go_of_its_file_when_it_is_dropped(self):
        path = self.home / "b.assegai"
        game = assegai.Game(path)
        game.run({"command": "unit", "name": "guards", "words": "12 sword"})
        self.assertEqual(self.failure_of(assegai.Game, path).code, "locked")
        del game
        gc.collect()
        with assegai.Game(path) as again:
            self.assertEqual(again.run("show guards")["figures"], 12)
        self.assertRaisesRegex(ValueError, "closed", again.run, "show")

    def test_ctrl_c_stops_a_forecast(self):
        game = assegai.Game()
        game.run("scenario isandlwana")
        with self.assertRaises(KeyboardInterrupt):
            threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
            game.run("forecast trials 1000000")
        self.assertEqual(game.run("state")["turn"], 0)

    def test_a_strangers_line_has_a_seat_and_a_time_limit(self):
        game = assegai.Game()
        game.run("scenario isandlwana")
        for line, code in (("seed 1", "refused"), ("forecast trials 1000000", "cancelled"),
                           ("simulate 99 spear at 99 bow range 30 trials 1000000", "cancelled")):
            failure = self.failure_of(lambda: game.run(line, seat="spectator", timeout=0.1))
            self.assertEqual(failure.code, code, failure)

    def test_a_lines_seat_is_its_own(self):
        game = assegai.Game()
        game.run("scenario abu-klea")
        game.take_seat("spectator")
        self.assertIn("Dighaim", str(game.run("show", seat=("player", "mahdists"))))
        self.assertNotIn("Dighaim", str(game.run("show")))
        onlooker = copy.copy(game)
        game.run("show", seat="umpire")
        self.assertNotIn("Dighaim", str(onlooker.run("show")))
        for nobody in None, (), "":
            self.assertRaisesRegex(ValueError, "no seat", lambda: game.run("show", seat=nobody))

    def test_a_command_that_is_stopped_while_it_waits_is_never_run(self):
        game = assegai.Game()
        game.run("scenario isandlwana")
        busy = threading.Thread(target=self.failure_of,
                                args=[lambda: game.run("forecast trials 1000000", timeout=3)])
        busy.start()
        while not game._lock.locked():
            time.sleep(0.01)
        self.assertIn("busy", str(self.failure_of(lambda: game.run("note late", timeout=0.05))))
        with self.assertRaises(KeyboardInterrupt):
            here = threading.get_ident()
            threading.Timer(0.1, signal.pthread_kill, [here, signal.SIGINT]).start()
            game.run("note late")
        busy.join()
        self.assertNotIn("late", [entry["command"][-4:] for entry in game.run("log")["log"]])

    def test_a_battle_that_is_opened_again_does_not_roll_its_dice_again(self):
        whole = assegai.Game(seed=7)
        wanted = [whole.run("roll 9d20")["steps"] for _ in range(3)]
        for steps in wanted:
            with assegai.Game(self.home / "b.assegai", seed=7) as game:
                self.assertEqual(game.run("roll 9d20")["steps"], steps)
        self.assertRaisesRegex(ValueError, "from 0", lambda: assegai.Game(seed=-1))

    def test_a_file_that_was_cut_short_gives_a_warning(self):
        path = self.home / "b.assegai"
        with assegai.Game(path) as game:
            self.assertFalse(game.existed)
            game.run("unit guards 12 sword")
        path.write_bytes(path.read_bytes()[:-5])
        with self.assertWarns(UserWarning), assegai.Game(path) as game:
            self.assertTrue(game.existed)

    def test_a_handler_may_close_the_game_and_exit(self):
        game = assegai.Game()
        game.run("scenario isandlwana")
        before = signal.signal(signal.SIGTERM, lambda *_: (game.close(), sys.exit(3)))
        self.addCleanup(signal.signal, signal.SIGTERM, before)
        with self.assertRaises(SystemExit):
            threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGTERM]).start()
            game.run("forecast trials 1000000")
        self.assertRaisesRegex(ValueError, "closed", game.run, "show")

    def test_python_may_exit_while_a_game_is_in_use(self):
        script = """import atexit, threading, time
atexit.register(lambda: print(reply))
import assegai
game = assegai.Game()
reply = game.run("scenario isandlwana")
threading.Thread(target=game.run, args=["forecast trials 1000000"], daemon=True).start()
time.sleep(0.2)"""
        done = subprocess.run([sys.executable, "-c", script], cwd=SRCDIR / "python",
                              capture_output=True, text=True, timeout=120)
        self.assertEqual((done.returncode, "Isandlwana" in done.stdout), (0, True), done.stderr)

    def test_the_guide_is_true(self):
        failed, tried = doctest.testfile(str(SRCDIR / "docs/python.md"), module_relative=False)
        self.assertEqual((failed, tried > 0), (0, True))


if __name__ == "__main__":
    main()
