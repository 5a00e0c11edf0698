"""Each folder of lib/ uses only those before it, and no files use one another in a circle."""
import graphlib
import os
import re
import subprocess
import unittest
from collections import defaultdict

from harness import BUILDDIR, SRCDIR, main

FOLDERS = ["base", "dice", "rulebook", "rules", "table", "game", "odds", "opponent", "history",
           "words", "period", "store", "host", "view", "command", "api"]
LIB = SRCDIR / "lib"
FILES = sorted(str(path.relative_to(LIB)) for path in LIB.glob("*/**/*.[ch]"))


def included_by(path):
    return re.findall(r'^\s*#\s*include\s*["<](.+?)[">]', path.read_text(), re.M)


def includes():
    return {name: set(included_by(LIB / name)) & set(FILES) for name in FILES}


def object_of(name):
    folder, file = os.path.split(name)
    places = [BUILDDIR / "lib" / folder / inner / f"libcore_la-{file[:-2]}.o"
              for inner in (".libs", ".")]
    return max(filter(os.path.exists, places), key=os.path.getmtime)


def links():
    """For each source, the sources whose functions or data its object needs."""
    home, needs = {}, defaultdict(set)
    sources = {str(object_of(name)): name for name in FILES if name.endswith(".c")}
    table = subprocess.run(["nm", "-AgP", *sources], capture_output=True, text=True,
                           check=True).stdout
    for path, symbol, kind in re.findall(r"^(.+): ([A-Za-z]\w*) (\w)", table, re.M):
        if kind == "U":
            needs[sources[path]].add(symbol)
        else:
            home[symbol] = sources[path]
    return {name: {home[symbol] for symbol in symbols if symbol in home}
            for name, symbols in needs.items()}


def backward(uses):
    def place(name):
        return FOLDERS.index(name.split("/")[0])
    return [f"{name} uses {used}" for name in uses for used in sorted(uses[name])
            if place(used) > place(name)]


def circle(uses):
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        return " uses ".join(reversed(error.args[1]))
    return None


class Layers(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        cls.includes, cls.links = includes(), links()

    def test_the_checks_see_what_is_there(self):
        self.assertIn("base/utf8.h", self.includes["base/error.c"])
        self.assertIn("base/utf8.c", self.links["base/error.c"])
        self.assertEqual(backward({"dice/a.c": {"base/b.h", "game/c.h"}}),
                         ["dice/a.c uses game/c.h"])
        self.assertEqual(circle({"a": {"b"}, "b": {"a"}}), "a uses b uses a")

    def test_every_folder_has_its_place(self):
        self.assertLessEqual({name.split("/")[0] for name in FILES}, set(FOLDERS))

    def test_an_include_gives_its_path_from_lib(self):
        for name in FILES:
            for header in re.findall(r'^\s*#\s*include\s*"(.+?)"', (LIB / name).read_text(), re.M):
                self.assertIn(header, FILES, name)

    def test_a_folder_includes_only_those_before_it(self):
        self.assertEqual(backward(self.includes), [])

    def test_a_folder_links_only_to_those_before_it(self):
        self.assertEqual(backward(self.links), [])

    def test_includes_make_no_circle(self):
        self.assertIsNone(circle(self.includes))

    def test_objects_make_no_circle(self):
        self.assertIsNone(circle(self.links))

    def test_the_prompt_and_the_server_include_only_the_public_header(self):
        for path in [*(SRCDIR / "repl").glob("*.[ch]"), *(SRCDIR / "server").glob("*.[ch]")]:
            for header in included_by(path):
                self.assertFalse(header in FILES or ".." in header, f"{path.name}: {header}")


if __name__ == "__main__":
    main()
