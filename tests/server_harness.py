"""What the server's tests share: a server on loopback, and phones to talk to it."""
import http.client
import json
import re
import select
import socket
import subprocess
import time
from dataclasses import dataclass

from harness import BUILDDIR, Scratch

SERVER = BUILDDIR / "server" / "assegai-server"
PAGE = "<!doctype html><title>A stand-in</title>"
PATIENCE = 120  # seconds, after which a test has hung
FORCES = """unit Guards side british veteran line 12 breech-rifle
unit Marines side british regular line 12 breech-rifle
unit Ansar side mahdi green mass 20 spear
"""
VOLLEY_REQUEST = {"command": "fire", "unit": "Guards", "target": "Ansar", "range": 14,
                  "volley": True}
ENDLESS = "forecast range 36 trials 1000000"


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)

    @property
    def version(self):
        return int(self.headers["Assegai-Version"])


class Phone:
    """One connection, which is opened again whenever it has been closed."""

    def __init__(self, port, token):
        self.port, self.token = port, token
        self.connection = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE)

    def send(self, method, path, body=None, headers=None):
        headers = {"Authorization": self.token and f"Bearer {self.token}", **(headers or {})}
        self.connection.request(method, path, body.encode() if isinstance(body, str) else body,
                                {k: str(v) for k, v in headers.items() if v is not None})

    def receive(self):
        response = self.connection.getresponse()
        return Reply(response.status, response.headers, response.read())

    def request(self, *arguments, **options):
        self.send(*arguments, **options)
        return self.receive()

    def begin(self, line, key=None, heard=None, dice=None, player=None, accept=None):
        """A request may stand for the line."""
        self.send("POST", "/run", json.dumps(line) if isinstance(line, dict) else line, {
            "Idempotency-Key": key, "Assegai-Heard": heard, "Assegai-Dice": dice,
            "Assegai-Player": player, "Accept": accept})

    def run(self, line, **headers):
        self.begin(line, **headers)
        return self.receive()

    def has_reply(self):
        return bool(select.select([self.connection.sock], [], [], 0)[0])

    def close(self):
        self.connection.close()


class Screen:
    """An event stream, and the state that its events add up to."""

    def __init__(self, port, token):
        self.phone = Phone(port, token)
        self.phone.send("GET", "/events")
        self.response = self.phone.connection.getresponse()
        self.state, self.version, self.heard = None, None, b""
        self.first = self.next()

    def next(self, pings=False):
        """An event's name and data, or None at the end of the stream."""
        while head := self.response.readline():
            data, _ = self.response.readline(), self.response.readline()
            self.heard += data
            name, event = head.decode().split()[1], json.loads(data.removeprefix(b"data: "))
            if name != "ping":
                self.take(name, event)
            if pings or name != "ping":
                return name, event
        return None

    def take(self, name, event):
        units = event["state"]["units"]
        if name == "change":
            known = {unit["name"]: unit for unit in self.state["units"] + units}
            units = [known[name] for name in event["names"]]
        self.state, self.version = {**event["state"], "units": units}, event["version"]

    def catch_up(self, version):
        while self.version < version:
            assert self.next(), "the stream ended"

    def close(self):
        self.response.close()
        self.phone.close()


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)


class Served(Scratch):
    """Each test ends by stopping its server, which must then exit cleanly."""

    def setUp(self):
        super().setUp()
        (self.home / "page.html").write_text(PAGE)
        self.battle, self.ledger = self.home / "b.assegai", self.home / "b.assegai.orders"
        self.process = None
        self.addCleanup(lambda: self.process and self.stop())

    def command(self, *arguments):
        return [SERVER, "--battle", "b.assegai", "--port", "0", "--page", "page.html", *arguments]

    def prepare(self, script):
        done = self.run_assegai("--battle", self.battle, script="seed 42\n" + script)
        self.assertEqual(done.returncode, 0, done.stderr)

    def start(self, *arguments, **options):
        self.process = subprocess.Popen(self.command(*arguments), cwd=self.home, env=self.env,
                                        stdout=subprocess.PIPE, text=True, **options)
        self.links = {}
        while "spectator" not in self.links:
            self.read_link()
        self.umpire = self.phone("umpire")

    def serve(self, script=FORCES, *arguments):
        self.prepare(script)
        self.start(*arguments)

    def read_link(self):
        line = self.process.stdout.readline()
        found = re.fullmatch(r"(.+?) +(http://[^/]+:(\d+)/#[0-9a-f]{32})\n", line)
        self.assertTrue(found, line)
        self.links[found[1]], self.port = found[2], int(found[3])
        return found[1]

    def token(self, seat):
        return self.links[seat].split("#")[1]

    def closing(self, thing):
        self.addCleanup(thing.close)
        return thing

    def phone(self, seat):
        return self.closing(Phone(self.port, seat and self.token(seat)))

    def screen(self, seat):
        return self.closing(Screen(self.port, self.token(seat)))

    def socket(self, source="127.0.0.1"):
        return self.closing(
            socket.create_connection(("127.0.0.1", self.port), PATIENCE, (source, 0)))

    def end(self):
        process, self.process = self.process, None
        status = process.wait(PATIENCE)
        process.stdout.close()
        return status

    def stop(self):
        self.process.terminate()
        self.assertEqual(self.end(), 0)

    def kill(self):
        self.process.kill()
        self.end()

    def do(self, phone, line, **headers):
        reply = phone.run(line, **headers)
        self.assertEqual((reply.status, reply.json.get("error")), (200, None), line)
        return reply

    def commands(self):
        return [entry["command"] for entry in self.do(self.umpire, "log").json["log"]]

    def assert_refused(self, reply, status, code, reason):
        self.assertEqual((reply.status, reply.json.get("code")), (status, code), reply.body)
        self.assertIn(reason, reply.json["error"])
