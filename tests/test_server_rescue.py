"""assegai-server loses nothing when its files are interfered with, or when it stops in the middle
of an order that waits; and phones on another network reach it."""
import json
import os
import shutil
import subprocess
import sys
import unittest

from harness import main
from server_harness import FORCES, PATIENCE, SERVER, Served, wait_until

VOLLEY = "volley guards at ansar range 9"


class Heard(Served):
    def start(self, *arguments):
        with open(self.home / "errors", "w") as errors:
            super().start(*arguments, stderr=errors)

    @property
    def complaints(self):
        return (self.home / "errors").read_text()

    def failure_to_start(self):
        done = subprocess.run(self.command(), cwd=self.home, env=self.env, capture_output=True,
                              text=True, timeout=PATIENCE)
        self.assertEqual(done.returncode, 1)
        return done.stderr


class Rescue(Heard):
    def setUp(self):
        super().setUp()
        self.rescue = self.home / "b.assegai.rescue"
        self.serve()
        self.do(self.umpire, "note one", key="one")

    def test_a_deleted_battle_is_rescued_at_once_and_taken_up_again(self):
        umpire, british = self.screen("umpire"), self.screen("british")
        token = self.token("british")
        self.battle.unlink()
        self.assertIn("has been deleted", umpire.next(pings=True)[1]["trouble"])
        self.assertNotIn("trouble", british.next(pings=True)[1])
        self.assertIn("note one", self.rescue.read_text())
        first = self.do(self.umpire, VOLLEY, key="two").json
        self.kill()
        self.start()
        self.assertIn("has taken its place", self.complaints)
        self.assertEqual(self.token("british"), token)
        self.assertEqual(self.umpire.run(VOLLEY, key="two").json, first)
        self.assertEqual(self.commands()[-2:], ["note one", VOLLEY])

    def test_a_replaced_battle_is_left_alone_and_the_umpire_must_choose(self):
        other = self.home / "other"
        other.write_text("something else\n")
        other.replace(self.battle)
        self.do(self.umpire, "note two")
        self.stop()
        self.assertEqual(self.battle.read_text(), "something else\n")
        self.assertIn("note two", self.rescue.read_text())
        self.assertIn("b.assegai.rescue has the battle", self.failure_to_start())

    def test_the_side_files_are_made_again_with_it(self):
        token = self.token("british")
        for ending in ".tokens", ".orders", "":
            (self.home / f"b.assegai{ending}").unlink()
        self.do(self.umpire, "note two")
        self.kill()
        self.start()
        self.do(self.umpire, "note one", key="one")
        self.assertEqual(self.commands()[-2:], ["note one", "note two"])
        self.assertEqual(self.token("british"), token)

    def test_a_deleted_rescue_file_is_made_again(self):
        self.battle.unlink()
        wait_until(self.rescue.exists)
        self.do(self.umpire, "note two")
        self.rescue.unlink()
        self.do(self.umpire, "note three")
        self.assertIn("note two", self.rescue.read_text())

    def test_a_new_battle_keeps_the_old_side_files_and_says_so(self):
        self.stop()
        tokens = (self.home / "b.assegai.tokens").read_text()
        self.battle.unlink()
        self.start()
        self.assertIn("this is a new battle", self.complaints)
        self.assertEqual((self.home / "b.assegai.tokens.old").read_text(), tokens)


class Ledger(Heard):
    def damage(self, *numbers):
        lines = self.ledger.read_bytes().splitlines(keepends=True)
        for number in numbers:
            lines[number] = b"x" + lines[number][1:]
        self.ledger.write_bytes(b"".join(lines))

    def test_any_one_damaged_line_is_reported_and_nothing_runs_twice(self):
        self.serve()
        version = self.do(self.umpire, VOLLEY, key="k").version
        self.stop()
        whole = self.ledger.read_bytes()
        for number in range(whole.count(b"\n")):
            self.ledger.write_bytes(whole)
            self.damage(number)
            self.start()
            self.assertIn(f"Line {number + 1} of b.assegai.orders is damaged", self.complaints)
            self.assertGreaterEqual(self.umpire.run(VOLLEY, key="k").version, version)
            self.assertEqual(self.commands().count(VOLLEY), 1)
            self.stop()

    def test_two_together_stop_the_server(self):
        self.serve()
        self.do(self.umpire, VOLLEY, key="k")
        self.stop()
        self.damage(1, 2)
        self.assertIn("damaged at line 3", self.failure_to_start())

    def test_so_do_two_that_have_run_into_one(self):
        self.serve()
        self.do(self.umpire, VOLLEY, key="k")
        self.stop()
        first, order, answer = self.ledger.read_bytes().splitlines(keepends=True)
        self.ledger.write_bytes(first + order[:-1] + b"x" + answer)
        self.assertIn("damaged at line 2", self.failure_to_start())

    def test_it_does_not_grow_without_bound(self):
        self.serve()
        for number in range(100):  # each is refused, and its record is three times its size
            self.umpire.run("move guards " + " " * 60000 + "1000000", key=number)
        first = self.do(self.umpire, VOLLEY, key="k").json
        self.assertLess(self.ledger.stat().st_size, 16 << 20)
        self.assertEqual(self.umpire.run(VOLLEY, key="k").json, first)
        self.assertIn("Another server", self.failure_to_start())


class Waiting(Heard):
    def test_an_order_waits_through_a_crash_and_an_answer_counts_once(self):
        self.serve(FORCES + "dice british mahdi ask\nturn british\n")
        self.do(self.phone("british"), VOLLEY)
        self.do(self.phone("british"), "answer 7 9", key="k")
        self.kill()
        self.start()
        for seat in self.links:
            asking = self.screen(seat).state["asking"]
            self.assertEqual((asking["side"], asking["faces"]), ("mahdi", [4]))
        self.do(self.phone("british"), "answer 7 9", key="k")
        self.assert_refused(self.phone("british").run("answer 3"), 200, "refused", "for Mahdi")
        # (7 + 9) x 2 / 4 is 8 hits
        self.assertEqual(self.do(self.phone("mahdi"), "answer 3").json["asking"]["faces"], [10] * 8)


# In a network of its own, it makes a second for the phone, and joins the two by a cable.
HALL = """
set -e
ip link set lo up
unshare --net sleep 120 & phone=$!
trap 'kill $phone $server' EXIT
while [ "$(readlink /proc/$phone/ns/net)" = "$(readlink /proc/$$/ns/net)" ]; do sleep 0.01; done
ip link add name laptop type veth peer name phone netns $phone
ip address add 192.168.79.1/24 dev laptop
ip link set dev laptop up
nsenter --target $phone --net ip address add 192.168.79.2/24 dev phone
nsenter --target $phone --net ip link set dev phone up
mkfifo links
"$1" --battle b.assegai --scenario skirmish --page page.html --lan >links & server=$!
exec 3<links
read -r seat link <&3
nsenter --target $phone --net "$2" -c "$3" "$link"
"""
PHONE = """
import http.client, json, sys, urllib.parse
link = urllib.parse.urlsplit(sys.argv[1])
phone = http.client.HTTPConnection(link.hostname, link.port, timeout=60)
phone.request("POST", "/run", "turn british", {"Authorization": "Bearer " + link.fragment})
print(json.dumps([link.hostname, json.load(phone.getresponse())["turn"]]))
"""
ALONE = ["unshare", "--net"] + (["--map-root-user"] if os.getuid() else [])


def can_make_networks():
    cable = "ip link add name one type veth peer name two".split()
    return (all(map(shutil.which, ["unshare", "nsenter", "ip"]))
            and not subprocess.run(ALONE + cable, capture_output=True).returncode)


class Lan(Served):
    @unittest.skipUnless(can_make_networks(), "network namespaces cannot be made here")
    def test_a_phone_on_the_halls_network_follows_its_link(self):
        done = subprocess.run([*ALONE, "sh", "-c", HALL, "sh", SERVER, sys.executable, PHONE],
                              cwd=self.home, env=self.env, capture_output=True, text=True,
                              timeout=PATIENCE)
        self.assertEqual(done.returncode, 0, done.stderr)
        self.assertEqual(json.loads(done.stdout), ["192.168.79.1", 1])


if __name__ == "__main__":
    main()
