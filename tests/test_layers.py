"""Each folder of lib/ uses only those before it, and no files use one another in a circle. Each
error, summary and notice in it has a key, and facts that lib/base/wording.c can mark."""
import graphlib
import os
import re
import subprocess
import unittest
from collections import defaultdict

from harness import BUILDDIR, SRCDIR, main

FOLDERS = ["base", "dice", "rulebook", "rules", "table", "game", "odds", "opponent", "history",
           "words", "speech", "period", "store", "host", "view", "command", "api"]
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
    for path, symbol, kind in re.findall(r"^(.+): _?([A-Za-z]\w*) (\w)", table, re.M):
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


# The place of the format among each one's arguments.
SENTENCES = {"bad_input": 1, "over_limit": 1, "not_his": 1, "fail": 2, "refuse": 2, "forbid": 2,
             "bad_token": 2, "bad_item": 2, "error_set": 2, "add_summary": 1, "add_notice": 1,
             "add_event": 2,
             "add_summary_of": 2, "add_notice_of": 2, "add_late_notice": 1, "tell_definer": 1,
             "add_read_notice": 2, "tell_where": 2}
ADDITIONS = {"error_append": 1, "error_prefix": 1}  # to a sentence that has its key
TOKEN = re.compile(r"""/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|\w+|\S""", re.S)
CONVERSION = r"%[-+0-9.*]*(?:ll|l|z)?[a-zA-Z]"


def limit(name):
    return int(re.search(rf"#define {name} (\d+)", (LIB / "base/wording.h").read_text())[1])


def arguments(tokens):
    """Each argument's tokens, for the call whose bracket has just been opened."""
    found, depth = [[]], 0
    for token in tokens:
        depth += (token in "({[") - (token in ")}]")
        if depth < 0:
            break
        if token == "," and not depth:
            found.append([])
        else:
            found[-1].append(token)
    return found


def formats(source, places):
    """The line and text of each literal format. One that is chosen with ?: gives each choice."""
    matches = [match for match in TOKEN.finditer(source) if not match[0].startswith("/*")]
    tokens = [match[0] for match in matches]
    for i, name in enumerate(tokens):
        if name not in places or tokens[i + 1] != "(":
            continue
        choices = [""]
        for token in sum(arguments(tokens[i + 2:])[places[name]:places[name] + 1], []):
            if token.startswith('"'):
                choices[-1] += token[1:-1]
            elif token in "?:":
                choices.append("")
        for text in filter(None, choices):
            yield source.count("\n", 0, matches[i].start()) + 1, text


def fault_in(text, needs_key=True):
    key = re.match(r"\[([a-z0-9]+(?:-[a-z0-9]+)*)\] ", text)
    mark = rf"(?:{CONVERSION}|`[^`]+`)\{{#?[a-z][a-z_]{{0,14}}\}}"
    names = re.findall(r"\{#?(\w+)\}", text)
    if needs_key != bool(key):
        return "no key" if needs_key else "a second key"
    if key and len(key[1]) >= limit("KEY_SIZE"):
        return "a long key"
    for brace in re.finditer(r"\{[^}]*\}?", text):
        if not re.search(mark + "$", text[:brace.end()]):
            return "a malformed mark"
    if len(names) > limit("MOST_FACTS"):
        return "too many facts"
    return "a fact twice" if len(set(names)) < len(names) else None


def faults(source):
    return [f"{line}: {fault_in(text, needs_key)}: {text}"
            for places, needs_key in ((SENTENCES, True), (ADDITIONS, False))
            for line, text in formats(source, places) if fault_in(text, needs_key)]


class Wording(unittest.TestCase):
    maxDiff = None

    def test_the_check_sees_what_is_there(self):
        for text, fault in [
                ("[in-reserve] %.9s{unit} waits %s{#x}: `reserve %s none`{cure}.", None),
                ("Lost.", "no key"), ("[Lost] Lost.", "no key"), (f"[{'a' * 32}] A.", "a long key"),
                ("[a] Lost{unit}.", "a malformed mark"), ("[a] %s{unit.", "a malformed mark"),
                ("[a] %s{Unit}.", "a malformed mark"), ("[a] %d{x} %d{x}.", "a fact twice"),
                ("[a] " + " ".join(f"%d{{{name}}}" for name in "abcdefgh"), "too many facts")]:
            self.assertEqual(fault_in(text), fault, text)
        self.assertEqual(faults('/* fail(e, 1, "No.") */ refuse(f(a, b), "rule", "[a] " "A.");\n'
                                'add_notice(call, x ? "[b] B." : "C, " "%s.", "D");'),
                         ["2: no key: C, %s."])

    def test_every_sentence_has_its_key_and_facts(self):
        found = [f"{name}:{fault}" for name in FILES for fault in faults((LIB / name).read_text())]
        self.assertFalse(found, "\n" + "\n".join(found))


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
