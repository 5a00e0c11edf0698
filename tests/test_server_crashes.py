"""assegai-server loses and doubles nothing, whatever becomes of it or of its phones."""
import http.client
import json
import math
import random
import resource
import shutil
import subprocess
import sys
import unittest
from concurrent.futures import ThreadPoolExecutor

from harness import SRCDIR, main
from server_harness import ENDLESS, FORCES, VOLLEY_REQUEST, Phone, Screen, Served, wait_until

VOLLEY = "volley guards at ansar range 14"
AGAINST_COMPUTER = "scenario skirmish\ncomputer zulus\nturn british\n"


class Retries(Served):
    def test_a_retry_has_the_same_answer_even_after_a_crash(self):
        self.serve()
        first = self.do(self.phone("british"), VOLLEY, key="k")
        last = self.do(self.umpire, "note between").version
        for _ in range(2):
            again = self.phone("british").run(VOLLEY, key="k", heard=1)
            self.assertEqual((again.body, again.version), (first.body, first.version))
            self.kill()
            self.start()
        self.assertEqual(self.commands()[-2:], [VOLLEY, "note between"])
        self.assertEqual(self.do(self.umpire, "undo", heard=last).version, last + 1)
        self.assertEqual(self.phone("british").run(VOLLEY, key="k").body, first.body)

    def test_a_key_is_one_seats_and_one_commands(self):
        self.serve()
        self.do(self.umpire, "note one", key="k")
        self.assert_refused(self.umpire.run("note two", key="k"), 422, "input", "another command")
        self.do(self.phone("british"), "note one", key="k")
        self.assertEqual(self.commands()[-2:], ["note one"] * 2)

    def test_an_order_that_was_refused_is_not_done_by_a_late_retry(self):
        self.serve()
        first = self.umpire.run("move boers", key="k")
        self.assert_refused(first, 200, "input", "boers")
        self.do(self.umpire, "unit boers 8 breech-rifle")
        self.assertEqual(self.umpire.run("move boers", key="k").body, first.body)

    def test_a_retry_that_comes_while_the_first_is_running(self):
        self.serve("scenario skirmish\n")
        phones = [self.phone("umpire") for _ in range(4)]
        for phone in phones:
            phone.begin("auto turn", key="k")
        replies = [phone.receive() for phone in phones]
        self.assertEqual(len({reply.body for reply in replies}), 1)
        self.assertEqual(self.do(self.umpire, "state").json["turn"], 1)

    def test_a_phone_that_was_behind_at_a_restart_must_look_again(self):
        self.serve()
        version = self.do(self.umpire, "move guards").version
        self.kill()
        self.start()
        self.assert_refused(self.umpire.run("undo", heard=version - 1), 200, "stale", "restarted")
        self.stop()
        self.run_assegai("--battle", self.battle, "undo")
        self.start()
        self.assertEqual(self.screen("umpire").version, version + 1)
        self.assert_refused(self.umpire.run("undo", heard=version), 200, "stale", "restarted")

    def test_a_question_does_not_keep_the_next_server_out(self):
        self.serve()
        port = self.port
        self.phone("umpire").begin(ENDLESS)
        self.do(self.umpire, "show")
        self.kill()
        self.start()
        self.assertEqual(self.port, port)

    @unittest.skipUnless(sys.platform == "linux", "it needs prlimit")
    def test_a_full_disk_refuses_an_order_until_there_is_room(self):
        self.serve()
        self.do(self.umpire, "note one")
        before = resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE,
                         (self.ledger.stat().st_size + 9, before[1]))
        self.assert_refused(self.umpire.run("note two", key="k"), 200, "file", "was not done")
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, before)
        self.do(self.umpire, "note two", key="k")
        self.kill()
        self.start()
        self.do(self.umpire, "note two", key="k")
        self.assertEqual(self.commands()[-2:], ["note one", "note two"])

    def test_an_order_whose_answer_found_no_room_is_not_run_again(self):
        self.serve()
        volley = "fire guards at ansar range 9"
        before = resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE)
        for number in range(8):  # until the ledger is the longer file
            self.do(self.umpire, f"note {'x' * 500}", key=number)
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE,
                         (self.ledger.stat().st_size + 600, before[1]))
        first = self.umpire.run(volley, key="k").json
        self.assertIn("hits", first)
        self.assert_refused(self.umpire.run("note next"), 200, "file", "was not done")
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, before)
        self.do(self.umpire, "note next")
        self.kill()
        self.start()
        self.assertEqual(self.umpire.run(volley, key="k").json, first)
        self.assertEqual(self.commands()[-2:], [volley, "note next"])


class CrashWindow(Served):
    """The files are cut back to what a crash at each moment of an order would leave."""

    def give(self, script, line, **headers):
        self.serve(script)
        self.send(lambda: self.phone("british").run(line, key="k", player="Zo%C3%AB", **headers))

    def send(self, order):
        self.before, self.order = self.battle.read_bytes(), order
        self.first = self.order()
        self.assertNotIn("error", self.first.json)
        self.kill()
        self.after = self.battle.read_bytes()
        *earlier, self.answer = self.ledger.read_bytes().splitlines(keepends=True)
        self.unanswered = b"".join(earlier)

    def crash(self, battle, answer=b""):
        self.battle.write_bytes(battle)
        self.ledger.write_bytes(self.unanswered + answer)

    def assert_same_answer(self):
        reply = self.order()
        self.assertEqual((reply.json, reply.version), (self.first.json, self.first.version))

    def test_at_any_point_between_the_two_records(self):
        self.give(AGAINST_COMPUTER, "move rifles 1 done")
        added = self.after[len(self.before):].splitlines(keepends=True)
        self.assertGreater(len(added), 1)
        for size, answer in [(0, b""), (9, b""), (len(added[0]), b""), (len(added[0]) + 9, b""),
                             (len(self.after), b""), (len(self.after), self.answer[:-1])]:
            with self.subTest(size=size, answer=len(answer)):
                self.crash(self.after[:len(self.before) + size], answer)
                self.start()
                self.assert_same_answer()
                self.stop()
                self.assertEqual(self.battle.read_bytes(), self.after)
        self.assertFalse((self.home / "b.assegai.replay").exists())

    def test_a_request_is_done_once(self):
        self.give(FORCES, VOLLEY_REQUEST, dice="7,auto")
        for battle in self.before, self.after[:-9], self.after:
            self.crash(battle)
            self.start()
            self.assert_same_answer()
            self.stop()
            self.assertEqual(self.battle.read_bytes(), self.after)

    def test_a_roster_may_hold_any_bytes(self):
        roster = "name,figures,weapon\nZoë,8,breech-rifle".encode("utf-16")
        self.serve()
        self.send(lambda: self.umpire.request("POST", "/roster", roster, {"Idempotency-Key": "k"}))
        self.crash(self.after)
        self.start()
        self.assert_same_answer()
        self.assertEqual(self.battle.read_bytes(), self.after)

    def test_the_prompt_plays_on_after_an_order_that_was_done(self):
        self.give(FORCES, VOLLEY, dice="1,1")
        self.crash(self.after)
        self.run_assegai("--battle", self.battle, "note at the prompt")
        self.start()
        self.assert_same_answer()
        self.assertEqual(self.commands()[-2:], [VOLLEY, "note at the prompt"])
        self.assertEqual(self.screen("umpire").version, self.first.version + 1)

    def test_the_prompt_plays_on_after_one_that_was_not(self):
        self.give(FORCES, VOLLEY)
        self.crash(self.before)
        self.run_assegai("--battle", self.battle, "note at the prompt")
        self.start()
        self.assertNotIn("error", self.order().json)
        self.assertEqual(self.commands()[-2:], ["note at the prompt", VOLLEY])


class LastRelease(Served):
    """Version 1.1's server wrote these files, and told.json has its links and its logs."""
    FILES = SRCDIR / "tests" / "data" / "server-1.1"
    LAST_ORDER, LAST_KEY = "fire Scouts at Chest", "k8"

    def setUp(self):
        super().setUp()
        for path in self.FILES.glob("b.*"):
            shutil.copyfile(path, self.home / path.name)
        self.told = json.loads((self.FILES / "told.json").read_bytes())
        *earlier, last = self.ledger.read_bytes().splitlines(keepends=True)
        self.unanswered, self.answer = b"".join(earlier), json.loads(last)["answer"].encode()

    def assert_logs_begin_as_they_did(self):
        keys = "command", "summary", "dice", "turn", "side", "unit"
        for seat, then in self.told["logs"].items():
            now = self.do(self.phone(seat), "log").json["log"]
            first = [entry["command"] for entry in now].index(then[0]["command"])
            self.assertEqual([[entry[key] for key in keys] for entry in now[first:][:len(then)]],
                             [[entry[key] for key in keys] for entry in then])
            self.assertEqual([entry["number"] for entry in now], list(range(1, len(now) + 1)))

    def test_its_links_answers_and_logs_are_kept_and_play_goes_on(self):
        self.start()
        self.assertEqual({seat: self.token(seat) for seat in self.links}, self.told["links"])
        self.assertNotIn(b"Horn", self.screen("british").heard)
        british, version = self.phone("british"), self.told["version"]
        again = british.run(self.LAST_ORDER, key=self.LAST_KEY)
        self.assertEqual((again.body, again.version), (self.answer, version))
        self.assert_logs_begin_as_they_did()
        reply = self.do(british, {"command": "move", "unit": "Scouts"}, key="new", heard=version)
        self.assertEqual(reply.version, version + 1)
        self.kill()
        self.start()
        self.assert_logs_begin_as_they_did()
        self.assertEqual(self.commands()[-2:], [self.LAST_ORDER, "move Scouts"])

    def test_an_order_that_it_did_and_never_answered_is_not_done_again(self):
        self.ledger.write_bytes(self.unanswered)
        self.start()
        self.assert_refused(self.phone("british").run(self.LAST_ORDER, key=self.LAST_KEY),
                            200, "file", "dealt with")
        self.assertEqual(self.commands().count(self.LAST_ORDER), 1)

    def test_an_order_that_it_had_half_written_is_done_by_the_retry(self):
        self.ledger.write_bytes(self.unanswered)
        self.battle.write_bytes(self.battle.read_bytes()[:-9])
        self.start(stderr=subprocess.DEVNULL)
        self.do(self.phone("british"), self.LAST_ORDER, key=self.LAST_KEY)
        self.assertEqual(self.commands().count(self.LAST_ORDER), 1)


class Crowd(Served):
    CLIENTS, COMMANDS, CUTS, CRASHES = 6, 1000, 100, 3
    LEAD = 32  # versions that the clients may be ahead of a screen, which is dropped at 64
    shown = math.inf

    def persist(self, act, phone):
        while True:
            try:
                return act()
            except (OSError, http.client.HTTPException):
                phone.close()
                wait_until(lambda: self.process)

    def play(self, client, cuts):
        """Every order takes one figure from the client's own unit, and says how many are left."""
        phone, left = self.closing(Phone(self.port, self.umpire.token)), []
        for number in range(client, self.COMMANDS, self.CLIENTS):
            line = f"casualties u{client} 1 captured # {number}"
            wait_until(lambda: self.answered < self.shown + self.LEAD)
            if number in cuts:
                self.persist(lambda: self.cut(phone, line, number), phone)
            reply = self.persist(lambda: phone.run(line, key=number), phone)
            self.assertNotIn("error", reply.json)
            left.append(reply.json["figures"])
            self.answered = reply.version
        return left

    def cut(self, phone, line, number):
        """It hangs up within the request, after it, or on a stream."""
        if number % 3 == 0:
            phone.send("POST", "/run", line[:-5],
                       {"Content-Length": len(line), "Idempotency-Key": number})
        else:
            phone.begin(line, key=number)
        if number % 3 == 1:
            stream = self.closing(Phone(self.port, phone.token))
            stream.send("GET", "/events")
            stream.close()
        phone.close()

    def test_six_clients_a_thousand_commands_and_a_hundred_disconnections(self):
        script = "".join(f"unit u{i} side british 200 spear\n" for i in range(self.CLIENTS))
        self.serve(script, "--rate", "1000000")
        cuts = set(random.Random(1879).sample(range(self.COMMANDS), self.CUTS))
        first = self.answered = self.screen("umpire").version
        with ThreadPoolExecutor(self.CLIENTS) as pool:
            playing = [pool.submit(self.play, client, cuts) for client in range(self.CLIENTS)]
            for crash in range(1, self.CRASHES + 1):
                wait_until(lambda: self.answered > first + 20 * crash or playing[0].done())
                self.kill()
                self.start("--rate", "1000000", stderr=subprocess.DEVNULL)
            screen = self.closing(Screen(self.port, self.token("spectator")))
            pings = 0
            while not pings or screen.version < first + self.COMMANDS:
                before = self.shown = screen.version
                name, event = screen.next(pings=True)
                pings += name == "ping"
                self.assertEqual(event["version"], before + (name == "change"))
                for future in playing:
                    self.assertIsNone(future.done() and future.exception() or None)
        for client, future in enumerate(playing):
            given = len(range(client, self.COMMANDS, self.CLIENTS))
            self.assertEqual(future.result(), list(range(199, 199 - given, -1)))
            self.assertEqual(screen.state["units"][client]["figures"], 200 - given)
        self.stop()
        log = json.loads(self.run_assegai("--json", "--battle", self.battle, "log").stdout)["log"]
        numbers = [int(entry["command"].split("#")[1]) for entry in log if "#" in entry["command"]]
        self.assertEqual(sorted(numbers), list(range(self.COMMANDS)))


if __name__ == "__main__":
    main()
