"""What the Python tests share: where things are, and a scratch home to run the program in."""
import json
import os
import signal
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SRCDIR = Path(os.environ.get("SRCDIR", Path(__file__).resolve().parent.parent))
BUILDDIR = Path(os.environ.get("BUILDDIR", SRCDIR))
ASSEGAI = os.environ.get("ASSEGAI", str(BUILDDIR / "repl" / "assegai"))


class Scratch(unittest.TestCase):
    """Each test has an empty folder, which is also its HOME."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.home = Path(folder.name)
        unwanted = ("XDG_", "LC_", "LANG", "NO_COLOR")
        self.env = {k: v for k, v in os.environ.items() if not k.startswith(unwanted)}
        self.env.update(HOME=folder.name, LANG="C.UTF-8", TERM="xterm", INPUTRC="/dev/null")

    def run_assegai(self, *arguments, script="", **options):
        data = script if isinstance(script, bytes) else script.encode()
        options.setdefault("stdout", subprocess.PIPE)
        return subprocess.run([ASSEGAI, *map(str, arguments)], input=data, cwd=self.home,
                              env=self.env, stderr=subprocess.PIPE, timeout=120, **options)

    def replies(self, script, *arguments):
        done = self.run_assegai("--json", *arguments, script=script)
        return [json.loads(line) for line in done.stdout.splitlines()]


def main():
    """Runs a file's tests and closes with a count. No tests at all is a failure."""
    # A script's background job ignores Ctrl-C, and so would every program that a test starts.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    result = unittest.main(exit=False).result
    failed = len(result.failures) + len(result.errors)
    skipped = len(result.skipped)
    passed = max(0, result.testsRun - failed - skipped)
    print(f"{passed} passed, {failed} failed, {skipped} skipped")
    sys.exit(1 if failed or not result.testsRun else 0)
