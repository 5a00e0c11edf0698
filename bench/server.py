"""`make bench-server`: how soon an order reaches every screen at a crowded table. It needs Linux.

The phones do as the page does (web/src/link/remote.ts and web/src/play/play.tsx), each from a
loopback address of its own.
"""
import argparse
import asyncio
import itertools
import json
import math
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

SRCDIR = Path(__file__).resolve().parent.parent
TARGET_SECONDS, TARGET_MB = 0.1, 100
UNITS, FILES = 200, 41
SIDES = ["british", "zulus"]
SEATS = ["umpire", "spectator"] + SIDES * 11
CONNECTIONS = 5  # a browser has six for a site, and the events take one
FORECAST = "forecast trials 1000000"
SAMPLING_SECONDS = 0.05
PATIENCE = 120  # seconds, after which the server has hung

Connection = tuple[asyncio.StreamReader, asyncio.StreamWriter]


def set_up() -> Iterator[str]:
    """Two armies in three ranks along 24 feet, with terrain between their files. Each has a hidden
    unit, so that no two seats see the same."""
    yield from ["seed 1", "table 288 48"]
    for unit in range(UNITS):
        rank, file = divmod(unit // 2, FILES)
        x, back = 4 + 7 * file, 16 - 6 * rank
        yield f"unit u{unit} side {SIDES[unit % 2]} " + (
            "mass 20 spear" if unit % 2 else "line 12 breech-rifle")
        yield f"place u{unit} " + (f"{x},{48 - back} south" if unit % 2 else f"{x},{back} north")
    for file, kind in zip(range(FILES - 1), itertools.cycle(["woods", "hill", "scrub", "rough"])):
        yield f"terrain {kind} circle {7.5 + 7 * file},24 2"
    yield from [f"hide u{UNITS - 2}", f"hide u{UNITS - 1}", "victory turns 12 british"]


def orders() -> Iterator[tuple[str, str]]:
    """The seats and lines of a turn: each unit advances, and then ends its go."""
    yield "umpire", "turn british"
    for unit in range(UNITS):
        yield SIDES[unit % 2], f"move u{unit} 1"
        yield SIDES[unit % 2], "done"


class Phone:
    def __init__(self, number: int, link: str) -> None:
        port, self.token = link.rsplit(":", 1)[1].split("/#")
        self.port, self.address = int(port), f"127.0.0.{number + 2}"
        self.seat = SEATS[number]
        self.unit = None if self.seat == "spectator" else f"u{number}"  # that it has in hand
        self.spare: list[Connection] = []
        self.room = asyncio.Semaphore(CONNECTIONS)
        self.version, self.heard_at, self.news = 0, 0.0, asyncio.Event()

    async def connect(self) -> Connection:
        return await asyncio.open_connection("127.0.0.1", self.port, limit=1 << 22,
                                             local_addr=(self.address, 0))

    def head(self, route: str, *headers: str) -> bytes:
        return "\r\n".join([f"{route} HTTP/1.1", "Host: 127.0.0.1",
                            f"Authorization: Bearer {self.token}", *headers, "", ""]).encode()

    async def run(self, line: str, *headers: str) -> bytes:
        """The reply is not parsed, for a real phone has a processor of its own."""
        async with self.room:
            reader, writer = self.spare.pop() if self.spare else await self.connect()
            while reader.at_eof():  # it has been silent too long
                writer.close()
                reader, writer = await self.connect()
            try:
                writer.write(self.head("POST /run", f"Content-Length: {len(line)}", *headers)
                             + line.encode())
                size = number_after(b"Content-Length: ", await reader.readuntil(b"\r\n\r\n"))
                reply = await reader.readexactly(size)
            except asyncio.CancelledError:
                writer.close()
                raise
            self.spare.append((reader, writer))
            return reply

    async def must_run(self, line: str, *headers: str) -> None:
        reply = await self.run(line, *headers)
        if reply.startswith(b'{"error"'):
            sys.exit(f"{line}: {json.loads(reply)['error']}")

    async def listen(self, table: "Table") -> None:
        reader, writer = await self.connect()
        writer.write(self.head("GET /events"))
        await reader.readuntil(b"\r\n\r\n")
        while True:
            event = b""
            while not event.endswith(b"\n\n"):
                event += (await reader.readexactly(int(await reader.readline(), 16) + 2))[:-2]
            if not event.startswith(b"event: ping"):
                self.version = number_after(b'"version": ', event)
                self.heard_at = time.perf_counter()
                self.news.set()
                table.look(self)

    async def hear(self, version: int) -> float:
        while self.version < version:
            self.news.clear()
            await asyncio.wait_for(self.news.wait(), PATIENCE)
        return self.heard_at


def number_after(label: bytes, text: bytes) -> int:
    found = re.search(label + rb"(\d+)", text)
    if not found:
        sys.exit(f"There is no {label!r} in {text[:200]!r}")
    return int(found[1])


def proportional_bytes(process: int) -> int:
    try:
        rollup = Path(f"/proc/{process}/smaps_rollup").read_bytes()
    except OSError:  # it has ended
        return 0
    return 1024 * number_after(b"Pss: +", rollup) if rollup else 0


class Table:
    """The phones round one server, and what has been measured of it."""

    def __init__(self, server: int, links: dict[str, str]) -> None:
        self.server = server
        self.phones = [Phone(number, links[seat]) for number, seat in enumerate(SEATS)]
        self.looks: list[asyncio.Task[None]] = []
        self.order_seconds: list[float] = []
        self.look_seconds: list[float] = []
        self.trip_seconds: list[float] = []
        self.peak_bytes = 0

    async def ask(self, phone: Phone, line: str) -> None:
        start = time.perf_counter()
        await phone.must_run(line)
        self.look_seconds.append(time.perf_counter() - start)

    def look(self, phone: Phone) -> None:
        if phone.unit:
            self.looks.append(asyncio.create_task(self.ask(phone, f"orders {phone.unit}")))

    async def forecast(self) -> None:
        """It is asked again if it runs out of time."""
        while b"was stopped" in (reply := await self.phones[1].run(FORECAST)):
            pass
        sys.exit(f"The forecast ended: {reply[:200]!r}")

    def memory(self) -> int:
        children = Path(f"/proc/{self.server}/task/{self.server}/children").read_text().split()
        return sum(map(proportional_bytes, [self.server, *map(int, children)]))

    async def weigh(self) -> None:
        while True:
            self.peak_bytes = max(self.peak_bytes, await asyncio.to_thread(self.memory))
            await asyncio.sleep(SAMPLING_SECONDS)

    async def give(self, phone: Phone, line: str) -> None:
        if line.startswith("move"):
            unit = line.split()[1]
            await asyncio.gather(*(self.ask(phone, question) for question in (
                f"orders {unit} why", f"reach {unit}", f"odds {line}", f"odds move {unit} combat")))
        heard, start = phone.version, time.perf_counter()
        await phone.must_run(line, f"Idempotency-Key: {heard}", f"Assegai-Heard: {heard}")
        self.order_seconds.append(max([await each.hear(heard + 1) for each in self.phones]) - start)

    async def give_all(self, count: int, pause: float) -> None:
        """An order does not wait for the answers to the questions that the last one raised."""
        chance = random.Random(1879)
        for phone in self.phones:
            await phone.hear(1)
        await asyncio.gather(*self.looks)
        self.look_seconds.clear()
        for seat, line in itertools.islice(orders(), count):
            await asyncio.sleep(chance.uniform(0, 2 * pause))
            await self.give(chance.choice([p for p in self.phones if p.seat == seat]), line)
        await asyncio.gather(*self.looks)
        await self.ask_and_answer(count // 10 + 1, pause)

    async def spread(self, phone: Phone, line: str) -> None:
        heard = phone.version
        await phone.must_run(line, f"Idempotency-Key: {heard}")
        for each in self.phones:
            await each.hear(heard + 1)

    async def ask_and_answer(self, count: int, pause: float) -> None:
        """The umpire calls for a test, which waits for the die of a player who answers at once."""
        umpire, _, player, *_ = self.phones
        await self.spread(umpire, f"dice {player.seat} ask")
        for _ in range(count):
            await asyncio.sleep(pause)
            start = time.perf_counter()
            await self.spread(umpire, "reaction u0 threat 0")
            await self.spread(player, "answer 8")
            self.trip_seconds.append(time.perf_counter() - start)
        await asyncio.gather(*self.looks)

    async def play(self, count: int, pause: float, forecasting: bool) -> None:
        work = [self.give_all(count, pause), self.weigh(), *(p.listen(self) for p in self.phones)]
        if forecasting:
            work.append(self.forecast())
        ended, _ = await asyncio.wait([asyncio.create_task(job) for job in work],
                                      return_when=asyncio.FIRST_COMPLETED)
        for task in ended:
            task.result()


def time_table(build: Path, count: int, pause: float, forecasting: bool) -> tuple[Table, float]:
    """Also the processor time that the server itself took for each order. The battle is kept in
    the build tree, since /tmp may have no disk to wait for."""
    with tempfile.TemporaryDirectory(dir=build) as folder:
        subprocess.run([build / "repl/assegai", "--battle", "b"], cwd=folder, check=True,
                       input="\n".join(set_up()).encode(), stdout=subprocess.DEVNULL)
        with subprocess.Popen([str(build / "server/assegai-server"), "--battle", "b", "--port", "0",
                               "--page", os.devnull],
                              cwd=folder, stdout=subprocess.PIPE, text=True) as server:
            try:
                lines = itertools.islice(server.stdout or [], len(set(SEATS)))
                table = Table(server.pid, dict(line.split() for line in lines))
                asyncio.run(table.play(count, pause, forecasting))
                user, system = Path(f"/proc/{server.pid}/stat").read_text().split()[13:15]
                return table, (int(user) + int(system)) / os.sysconf("SC_CLK_TCK") / count
            finally:
                server.terminate()


def time_peer() -> float:
    """The best of three."""
    def once() -> float:
        start = time.perf_counter()
        subprocess.run(["dicelab", "--calc", "-f", SRCDIR / "bench/peer.dicelab"], check=True,
                       stdout=subprocess.DEVNULL)
        return time.perf_counter() - start

    try:
        return min(once() for _ in range(3))
    except FileNotFoundError:
        sys.exit("The peer did not run: apt-get install dicelab")


def crowd_loses_nothing(build: Path) -> bool:
    done = subprocess.run([sys.executable, "-B", SRCDIR / "tests/test_server_crashes.py", "Crowd"],
                          env={**os.environ, "BUILDDIR": str(build)}, capture_output=True)
    if done.returncode:
        sys.stderr.buffer.write(done.stderr)
    return done.returncode == 0


def percentile(values: list[float], percent: int) -> float:
    """By nearest rank."""
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


class Report:
    def __init__(self, peer: float) -> None:
        self.peer, self.missed = peer, False
        print(f"The peer, dicelab --calc, takes {peer * 1e3:.1f} ms.\n")
        self.row("Work", "measured", "target", "peer ratio")

    def row(self, what: str, measured: str = "", target: str = "", ratio: str = "",
            missed: bool = False) -> None:
        self.missed |= missed
        print(f"{what:52} {measured:>10} {target:>10} {ratio:>10}{' MISSED' * missed}".rstrip(),
              flush=True)

    def duration(self, what: str, seconds: float, target: float = math.inf) -> None:
        self.row(what, f"{seconds * 1e3:.1f} ms", f"{target * 1e3:.0f} ms" * (target < math.inf),
                 f"{self.peer / seconds:.2f}", seconds > target)

    def table(self, table: Table, busy: float) -> None:
        for what, times, target in [("An order on every screen", table.order_seconds,
                                     TARGET_SECONDS),
                                    ("An order that waits, and its answer", table.trip_seconds,
                                     2 * TARGET_SECONDS),
                                    ("A quick question answered", table.look_seconds, math.inf)]:
            self.duration(f"  {what}, median", percentile(times, 50), target)
            self.duration(f"  {what}, 99th percentile", percentile(times, 99), target)
        self.duration("  Processor time for an order, without children", busy)
        megabytes = table.peak_bytes / 1e6
        self.row("  Peak memory (PSS), with children", f"{megabytes:.0f} MB", f"{TARGET_MB} MB",
                 missed=megabytes > TARGET_MB)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the top of the build tree")
    parser.add_argument("--orders", type=int, default=300, choices=range(1, 2 * UNITS),
                        metavar="N", help="in each run (default: %(default)s)")
    parser.add_argument("--pause", type=float, default=0.5, metavar="SECONDS",
                        help="the mean between orders (default: %(default)s)")
    options = parser.parse_args()
    build = options.build.resolve()
    report = Report(time_peer())
    for forecasting in False, True:
        report.row(f"{len(SEATS)} phones, {UNITS} units, {options.orders} orders, "
                   + ("during a forecast" if forecasting else "no forecast"))
        report.table(*time_table(build, options.orders, options.pause, forecasting))
    report.row("6 clients, 1,000 commands, 100 disconnections")
    whole = crowd_loses_nothing(build)
    report.row("  Lost or doubled", "none" if whole else "failed", "none", missed=not whole)
    return int(report.missed)


if __name__ == "__main__":
    sys.exit(main())
