#!/usr/bin/env python3
"""The manual's examples run and print what it says, and it leaves no command, word or rule out.

An example is a line in a literal or fenced block that begins `$ ` (a shell command) or `assegai> `
(a line at the prompt), with what it prints beneath it. `...` stands for anything. Showing nothing
else only asks that it succeed, but a guide must show, or mark, each reply at the prompt. The prompt
lines of a Markdown page are one sitting; in a man page, each block is one. `test_docs.py --update`
rewrites the outputs that have no `...` in them.

Blocks fenced with `file=NAME` are put together as that file before any example of the page is run.
"""
import os
import re
import shutil
import subprocess
import sys
import unittest
from dataclasses import dataclass, field

import harness
from harness import ASSEGAI, SRCDIR

MAN_PAGES = ["man/assegai.6", "man/assegai-rules.7", "man/assegai-companion.7",
             "man/assegai-battle.5", "man/assegai-period.5", "man/assegai-machines.7",
             "man/assegai-table.7", "man/assegai-scenario.5", "man/assegai-json.7"]
GUIDES = ["README.md", "CONTRIBUTING.md", "docs/tutorial.md", "docs/what-if.md",
          "docs/balancing.md", "docs/conversion.md", "docs/scenarios.md", "docs/opponent.md",
          "docs/architecture.md"]
SHELL, PROMPT = "$ ", "assegai> "
# Neither changes anything. They mark where one reply ends, on standard output and standard error.
MARKERS = "shift d12 -987\nzzzz-end-of-reply\n"
UPDATE = "--update" in sys.argv


@dataclass
class Example:
    line: int
    block: int
    typed: str
    shown: list = field(default_factory=list)


def read(name):
    return (SRCDIR / name).read_text(encoding="utf-8")


def examples_in(name):
    found, block, inside = [], 0, False
    for number, line in enumerate(read(name).splitlines(), 1):
        if line.startswith(("```", ".Bd -literal", ".Ed")):
            inside = not inside and not line.startswith(".Ed")
            block += 1
        elif inside and line.startswith((SHELL, PROMPT)):
            found.append(Example(number, block, line))
        elif inside and found and found[-1].block == block:
            found[-1].shown.append(line.replace("\\&", ""))
    return found


def files_in(name):
    files = {}
    for file, text in re.findall(r"(?ms)^```\w* file=(\S+)\n(.*?)^```", read(name)):
        files[file] = files.get(file, "") + text
    return files


def squeezed(text):
    return " ".join(text.split())


def matches(shown, printed):
    pieces = re.split(r"(?m)^\s*\.\.\.$", "\n".join(shown))
    return re.fullmatch(".*".join(re.escape(squeezed(p)) for p in pieces), squeezed(printed))


def rewrite(name, changes):
    lines = read(name).splitlines()
    for example, printed in sorted(changes, key=lambda change: -change[0].line):
        new = [re.sub(r"^(?=[.'])", r"\\&", line) if name in MAN_PAGES else line
               for line in printed.rstrip().splitlines()]
        lines[example.line:example.line + len(example.shown)] = new
    (SRCDIR / name).write_text("\n".join(lines) + "\n", encoding="utf-8")


class Examples(harness.Scratch):
    def setUp(self):
        super().setUp()
        (self.home / "repl").mkdir()
        (self.home / "repl" / "assegai").write_text(f'#!/bin/sh\nexec "{ASSEGAI}" "$@"\n')
        (self.home / "repl" / "assegai").chmod(0o755)
        shutil.copytree(SRCDIR / "examples" / "battles", self.home / "examples" / "battles")
        self.env["PATH"] = f"{self.home / 'repl'}{os.pathsep}{self.env['PATH']}"

    def at_shell(self, example):
        """Building is not repeated here, and the tests do not run themselves."""
        command = re.sub(r"^\./bootstrap( check$)?", "true", example.typed[len(SHELL):])
        done = subprocess.run(command, shell=True, cwd=self.home, env=self.env, timeout=120,
                              stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8")
        return done.stdout + done.stderr, done.returncode != 0

    def at_prompt(self, sitting):
        script = "".join(f"{example.typed[len(PROMPT):]}\n{MARKERS}" for example in sitting)
        alone, done = self.run_assegai(script=MARKERS), self.run_assegai(script=script)
        replies = done.stdout.split(alone.stdout)[:-1]
        errors = done.stderr.split(alone.stderr)[:-1]
        self.assertEqual((len(replies), len(errors)), (len(sitting), len(sitting)))
        return [((reply + error).decode(), bool(error)) for reply, error in zip(replies, errors)]

    def play(self, name):
        """Yields each example, what it printed, and whether it failed."""
        examples = examples_in(name)
        sittings = {}
        for example in examples:
            if example.typed.startswith(PROMPT):
                sittings.setdefault(example.block if name in MAN_PAGES else 0, []).append(example)
        first_lines = {sitting[0].line: sitting for sitting in sittings.values()}
        for example in examples:
            if example.typed.startswith(SHELL):
                yield (example, *self.at_shell(example))
            elif example.line in first_lines:
                sitting = first_lines[example.line]
                for each, outcome in zip(sitting, self.at_prompt(sitting)):
                    yield (each, *outcome)

    def check(self, name):
        if name in MAN_PAGES:
            self.env["LANG"] = "C"
        for file, text in files_in(name).items():
            (self.home / file).write_text(text, encoding="utf-8")
        played, changes = list(self.play(name)), []
        self.assertTrue(played, f"{name} has no examples")
        for example, printed, failed in played:
            with self.subTest(f"{name}:{example.line}: {example.typed}"):
                if example.shown in ([], ["..."]):
                    self.assertFalse(failed, printed)
                owed = name in GUIDES and example.typed.startswith(PROMPT)
                if (example.shown or owed) and not matches(example.shown, printed):
                    whole = "..." not in map(str.strip, example.shown)
                    self.assertTrue(UPDATE and whole, f"it now prints:\n{printed}")
                    changes.append((example, printed))
        if changes:
            rewrite(name, changes)


for page in MAN_PAGES + GUIDES:
    setattr(Examples, "test_" + re.sub(r"\W", "_", page), lambda self, name=page: self.check(name))


class Coverage(harness.Scratch):
    def marked(self, macro, *names):
        """The words that the pages set with a macro, so that a chance use in prose is no entry."""
        runs = re.findall(rf"(?m)^\.(?:.* )?{macro} .*", "".join(map(read, names)))
        return {word.replace("\\&", "") for run in runs for word in run.split()}

    def assert_covered(self, command, key, written):
        listed = self.replies(command)[0][key]
        self.assertTrue(listed)
        self.assertEqual([name for name in listed if name not in written], [])

    def test_every_command_has_an_entry(self):
        entries = re.findall(r"(?m)^\.It Ic (\S+)", read("man/assegai.6"))
        self.assert_covered("help", "commands", entries)

    def test_every_word_is_listed(self):
        templates = set(self.replies("templates")[0]["templates"])
        elsewhere = templates & self.marked("Cm", "man/assegai-companion.7")
        self.assert_covered("help words", "words", self.marked("Cm", "man/assegai.6") | elsewhere)

    def test_every_rule_is_explained(self):
        self.assert_covered("rule", "rules",
                            self.marked("Cm", "man/assegai-rules.7", "man/assegai-companion.7"))

    @unittest.skipUnless(shutil.which("mandoc"), "mandoc is not installed")
    def test_the_man_pages_are_well_formed(self):
        done = subprocess.run(["mandoc", "-T", "lint", "-W", "warning", *MAN_PAGES], cwd=SRCDIR,
                              capture_output=True, encoding="utf-8")
        # A page's date is in the future to a machine whose clock is behind.
        faults = [line for line in done.stdout.splitlines() if "date in the future" not in line]
        self.assertEqual(faults, [])


if __name__ == "__main__":
    sys.argv = [argument for argument in sys.argv if argument != "--update"]
    harness.main()
