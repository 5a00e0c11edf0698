"""The header, the shared library and section 3 of the manual must agree."""
import os
import re
import shlex
import shutil
import subprocess

from harness import BUILDDIR, SRCDIR, Scratch, main

HEADER = SRCDIR / "include" / "assegai" / "assegai.h"
LIBS = BUILDDIR / "lib" / ".libs"
PAGES = sorted((SRCDIR / "man").glob("*.3"))
STRICT = ["-Wall", "-Wextra", "-Werror", "-pedantic-errors", f"-I{SRCDIR / 'include'}"]


def setting(name, default=""):
    """The words of one of the build's variables, which `make check` passes on."""
    return shlex.split(os.environ.get(f"BUILD_{name}", default))


def tokens(declaration):
    return " ".join(re.findall(r"\w+|\S", declaration))


def declarations():
    """Each function and each type of callback in the header, by name."""
    code = re.sub(r"/\*.*?\*/|^#.*?$", "", HEADER.read_text(), flags=re.S | re.M)
    found = re.finditer(r"^\w[\w *]*?(\w+)\([^)]*\)(?=;)", code, re.M)
    return {match[1]: tokens(match[0]) for match in found}


def functions():
    return {name for name, text in declarations().items() if not text.startswith("typedef")}


def section(page, title):
    found = re.search(rf"^\.Sh {title}\n(.*?)(?=^\.Sh |\Z)", page.read_text(), re.S | re.M)
    return found[1] if found else ""


def names(page):
    """`make install` gives each of these a link to the page."""
    return re.findall(r"^\.Nm (\w+)", section(page, "NAME"), re.M)


def synopses(page):
    found = re.findall(r"^\.Ft (.*)\n\.Fo (\w+)\n((?:\.Fa .*\n)+)\.Fc", section(page, "SYNOPSIS"),
                       re.M)
    return {name: tokens(f"{kind} {name}({','.join(arguments.split('.Fa')[1:])})".replace('"', ""))
            for kind, name, arguments in found}


def examples(page):
    for text in re.findall(r"^\.Bd -literal.*?\n(.*?)^\.Ed", section(page, "EXAMPLES"),
                           re.S | re.M):
        yield text.replace(r"\-", "-").replace(r"\(aq", "'").replace(r"\e", "\\")


class Interface(Scratch):
    maxDiff = None

    def succeed(self, *command, **options):
        done = subprocess.run(command, capture_output=True, text=True, timeout=120, **options)
        self.assertEqual(done.returncode, 0, f"{command}\n{done.stdout}{done.stderr}")
        return done.stdout

    def build_and_run(self, source):
        program = self.home / "client"
        self.succeed(*setting("CC", "cc"), *setting("CFLAGS"), *STRICT, "-std=c11", "-xc", "-",
                     "-o", program, *setting("LDFLAGS"), f"-L{LIBS}", "-lassegai",
                     *setting("LIBS"), input=source)
        return self.succeed(program, cwd=self.home, env={**self.env, "LD_LIBRARY_PATH": str(LIBS)})

    def test_the_library_exports_the_header_and_nothing_else(self):
        if not (LIBS / "libassegai.so").exists():
            self.skipTest("there is no shared library")
        table = self.succeed("nm", "-D", "--defined-only", "--with-symbol-versions",
                             LIBS / "libassegai.so")
        symbols = [line.split()[-1] for line in table.splitlines() if line.split()[-2] != "A"]
        self.assertEqual({symbol.split("@")[0] for symbol in symbols}, functions())
        for symbol in symbols:
            self.assertRegex(symbol, r"^assegai_\w+@@ASSEGAI_\d+\.\d+$")

    def test_each_function_is_named_by_one_page(self):
        named = [name for page in PAGES for name in names(page)]
        self.assertCountEqual(named, functions() | {"libassegai"})

    def test_each_page_is_installed_under_one_of_its_names(self):
        listed = re.findall(r"man/(\w+\.3)", (SRCDIR / "man" / "Library.inc").read_text())
        self.assertCountEqual(listed, [page.name for page in PAGES])
        for page in PAGES:
            self.assertIn(page.stem, names(page))

    def test_synopses_match_the_header(self):
        shown = {}
        for page in PAGES:
            shown.update(synopses(page))
            self.assertEqual(set(synopses(page)) & functions(), set(names(page)) & functions())
        self.assertEqual(shown, declarations())

    def test_each_constant_is_explained(self):
        manual = "".join(page.read_text() for page in PAGES)
        constants = set(re.findall(r"\bASSEGAI_\w+", HEADER.read_text())) - {"ASSEGAI_ASSEGAI_H"}
        self.assertEqual(set(re.findall(r"\bASSEGAI_\w+", re.sub(r"\.Dt .*", "", manual))),
                         constants)

    def test_each_page_covers_ownership_threads_and_errors(self):
        for page in PAGES:
            for wanted in (r"\.Ss Ownership", r"\.Ss Thread safety", r"ASSEGAI_ERROR_|any of the"):
                self.assertRegex(page.read_text(), wanted, page.name)

    def test_the_header_compiles_alone_as_c11(self):
        self.succeed(*setting("CC", "cc"), *STRICT, "-std=c11", "-fsyntax-only", "-xc", "-",
                     input="#include <assegai/assegai.h>\n")

    def test_the_header_compiles_alone_as_cxx_with_c_linkage(self):
        compiler = setting("CXX", "c++")
        if not shutil.which(compiler[0]):
            self.skipTest("there is no C++ compiler")
        source = "#include <assegai/assegai.h>\nint main() { return !assegai_version(); }\n"
        self.succeed(*compiler, *STRICT, "-std=c++11", "-c", "-xc++", "-", "-o", "client.o",
                     input=source, cwd=self.home)
        self.assertRegex(self.succeed("nm", "-u", self.home / "client.o"), r"\b_?assegai_version\b")

    def test_the_examples_in_the_manual_run(self):
        for page in PAGES:
            sources = list(examples(page))
            self.assertTrue(sources, page.name)
            for source in sources:
                with self.subTest(page.name):
                    self.assertTrue(self.build_and_run(source))

    def test_a_roster_from_text_needs_no_files_and_no_final_zero(self):
        printed = self.build_and_run(r"""
            #include <assegai/assegai.h>
            #include <string.h>
            static void load(assegai_context *game, const char *text, size_t size)
            {
                assegai_error error;
                assegai_result *result = assegai_roster_load_text(game, text, size, &error);
                if (result)
                    printf("added %d\n", (int)assegai_result_int(result, "added", -1));
                else
                    printf("%d %d %s\n", error.line, error.column, error.text);
                assegai_result_free(result);
            }
            int main(void)
            {
                const char *csv = "name,figures,weapon\nA,4,bow\nB,5,bow\nC,x,bow";
                assegai_context *game = assegai_new(NULL);
                load(game, csv, strlen(csv));
                load(game, csv, strlen(csv) - 7);
                assegai_result_free(assegai_run(game, "undo", NULL));
                load(game, csv, strlen(csv) - 7);
                load(game, csv, 0);
                load(game, NULL, 0);
                assegai_free(game);
            }
""")
        self.assertRegex(printed, "^4 2 The roster, line 4: .*whole number.*\nadded 2\nadded 2\n"
                                  "0 0 .*needs a header.*\n0 0 .*must not be NULL")

    def test_each_symbol_is_listed_for_the_package_under_its_version(self):
        script = (SRCDIR / "lib" / "libassegai.map").read_text()
        listed = SRCDIR / "debian" / "libassegai0.symbols"
        if not listed.exists():
            self.skipTest("there is no packaging")
        versions = re.findall(r"^(ASSEGAI_\S+) \{(.*?)\}", script, re.S | re.M)
        self.assertCountEqual(re.findall(r"\S+@\S+", listed.read_text()),
                              [f"{name}@{version}" for version, body in versions
                               for name in [version, *re.findall(r"assegai_\w+", body)]])

    def test_the_version_is_the_same_everywhere(self):
        version = re.search(r'ASSEGAI_VERSION "(.*)"', HEADER.read_text())[1]
        for name in ("configure.ac", "NEWS", "debian/changelog"):
            if (SRCDIR / name).parent.exists():
                first = re.search(r"\d+\.\d+\.\d+", (SRCDIR / name).read_text(encoding="utf-8"))
                self.assertEqual(first[0], version, name)

    def test_the_first_program_is_short_and_prints_its_hits(self):
        source = (SRCDIR / "examples" / "fire.c").read_text()
        self.assertLessEqual(len(source.splitlines()), 25)
        self.assertRegex(self.build_and_run(source), r"^Hits: \d+\n$")


if __name__ == "__main__":
    main()
