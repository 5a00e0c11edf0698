"""assegai-server keeps to its limits, and no phone can hold up another."""
import os
import select
import socket
import sys
import unittest
from pathlib import Path

from harness import main
from server_harness import ENDLESS, FORCES, PATIENCE, Served, wait_until


def is_served(connection):
    try:
        connection.sendall(b"HEAD / HTTP/1.1\r\nHost: localhost\r\n\r\n")
        return connection.recv(4096).startswith(b"HTTP/1.1 200")
    except (ConnectionError, TimeoutError):
        return False


class Limits(Served):
    def test_the_size_of_a_body(self):
        self.serve()
        self.do(self.umpire, "show".ljust(65536))
        self.assert_refused(self.umpire.run("show".ljust(65537)), 200, "limit", "64 KiB")
        roster = "name,figures,weapon\nBoers,8,breech-rifle".ljust(1 << 20, "\n")
        self.assertEqual(self.umpire.request("POST", "/roster", roster).json["changed"], ["Boers"])
        for path, size in ("/run", 65539), ("/roster", (1 << 20) + 1), ("/run", 1 << 40):
            reply = self.phone("umpire").request("POST", path, headers={"Content-Length": size})
            self.assert_refused(reply, 413, "limit", "at most")
        reply = self.umpire.request("POST", "/run", headers={"Transfer-Encoding": "chunked"})
        self.assert_refused(reply, 411, "input", "Content-Length")

    def test_the_rate(self):
        self.start("--rate", "1")
        replies = [self.umpire.request("GET", "/seat") for _ in range(5)]
        self.assertEqual([reply.status for reply in replies], [200] * 5)
        while replies[-1].status == 200 and len(replies) < 1000:
            replies.append(self.umpire.request("GET", "/seat"))
        self.assert_refused(replies[-1], 429, "busy", "1 a second")
        self.assertEqual(replies[-1].headers["Retry-After"], "1")
        if sys.platform == "linux":
            self.assertTrue(is_served(self.socket("127.0.0.2")))

    @unittest.skipUnless(sys.platform == "linux", "it needs several loopback addresses")
    def test_the_number_of_connections(self):
        self.serve()
        self.do(self.umpire, "note one")
        held = [self.socket("127.0.0.2") for _ in range(64)]
        self.assertTrue(is_served(held[-1]))
        self.assertFalse(is_served(self.socket("127.0.0.2")))
        held += [self.socket(f"127.0.0.{3 + i // 64}") for i in range(400 - 64 - 1)]
        self.assertTrue(is_served(held[-1]))
        # It is turned away, or by libmicrohttpd 1.0.10 left to wait.
        extra = self.socket("127.0.0.99")
        extra.settimeout(1)
        self.assertFalse(is_served(extra))
        extra.close()
        self.do(self.umpire, "show")
        held.pop().close()
        wait_until(lambda: is_served(self.socket("127.0.0.99")))

    def test_streams_that_are_closed_give_up_their_places(self):
        self.serve()
        for _ in range(80):
            self.screen("british").close()

    def test_silent_and_slow_clients_hold_up_nobody(self):
        self.serve()
        self.socket()
        self.socket().sendall(b"POST /run HTTP/1.1\r\nHost: loc")
        slow = self.phone("british")
        slow.send("POST", "/run", "move ", {"Content-Length": 11})
        self.do(self.umpire, "move ansar")
        slow.connection.send(b"guards")
        self.assertIn("distance", slow.receive().json)

    def test_a_client_that_does_not_read_is_dropped(self):
        self.serve("")
        deaf = self.closing(socket.socket())
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        deaf.settimeout(PATIENCE)
        deaf.connect(("127.0.0.1", self.port))
        deaf.sendall(f"GET /events HTTP/1.1\r\nHost: localhost\r\n"
                     f"Authorization: Bearer {self.token('umpire')}\r\n\r\n".encode())
        screen = self.screen("umpire")
        # The large events fill the sockets' buffers, and the small ones then queue up.
        large = ["note " + "x" * 60000] + ["undo", "redo"] * 8 + ["undo"]
        for line in large + ["note short"] * 64:
            screen.catch_up(self.do(self.umpire, line).version)
        heard = b"".join(iter(lambda: deaf.recv(1 << 16), b""))
        self.assertIn(b"event: state", heard)
        self.assertNotIn(b"note short", heard)


class LongWork(Served):
    def askers(self):
        pid = self.process.pid
        path = Path(f"/proc/{pid}/task/{pid}/children")
        if not path.exists():
            self.skipTest("a process's children are not listed here")
        return [int(child) for child in path.read_text().split()]

    def test_an_order_passes_a_long_question_which_ends_with_its_asker(self):
        self.serve()
        asker, screen = self.phone("spectator"), self.screen("mahdi")
        asker.begin(ENDLESS)
        wait_until(self.askers)
        screen.catch_up(self.do(self.phone("british"), "move guards").version)
        wait_until(lambda: os.getpriority(os.PRIO_PROCESS, self.askers()[0]) == 19)
        self.assertFalse(asker.has_reply())
        asker.close()
        wait_until(lambda: not self.askers())

    def test_long_questions_leave_room_for_quick_ones(self):
        self.serve()
        askers = [self.phone("spectator") for _ in range(4)]
        for asker in askers:
            asker.begin(ENDLESS)
        select.select([asker.connection.sock for asker in askers], [], [], PATIENCE)
        [refused] = [asker for asker in askers if asker.has_reply()]
        self.assert_refused(refused.receive(), 503, "busy", "3 long questions")
        phones = [self.phone("british") for _ in range(12)]
        for phone in phones:
            phone.begin("shift d8 -2")
        self.assertEqual([phone.receive().json["die"] for phone in phones], [4] * 12)
        self.stop()
        for asker in askers:
            if asker is not refused:
                self.assert_refused(asker.receive(), 503, "busy", "stopping")

    def test_a_question_that_dies_is_answered(self):
        self.serve(FORCES)
        self.umpire.begin(ENDLESS)
        wait_until(self.askers)
        os.kill(self.askers()[0], 9)
        self.assert_refused(self.umpire.receive(), 200, "limit", "120 seconds")

    def test_phones_are_served_during_a_long_order_and_a_signal_ends_it(self):
        self.serve("scenario isandlwana\n")
        size, waiting = self.battle.stat().st_size, self.phone("british")
        self.umpire.begin("auto cunning battle")
        wait_until(lambda: self.battle.stat().st_size > size)
        waiting.begin("note after")
        self.assertEqual(self.screen("spectator").state["turn"], 0)
        self.assertEqual(self.phone("british").request("GET", "/seat").status, 200)
        self.stop()
        self.assertIn("has not finished", self.umpire.receive().json["notices"][-1])
        self.assert_refused(waiting.receive(), 503, "busy", "stopping")


if __name__ == "__main__":
    main()
