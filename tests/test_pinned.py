"""Pinned seeded replies: what a seed rolls, and what comes of it, must not change by accident.

tests/data/pinned.txt holds scripts, each line with a digest of its reply under seed 1. These
values are the program's own, so they show a change and prove nothing right. A digest covers the
dice and the keys below, and no prose. After a correction that NEWS lists, run this with --update.
"""
import json
import shutil
import sys
import zlib

from harness import SRCDIR, Scratch, main

PINNED = SRCDIR / "tests" / "data" / "pinned.txt"
KEYS = """total passed die firer_dice range_die band range result hits wounded killed casualties
    jammed misfires threat confidence winner attacker_down defender_down distance stolen left turn
    phase initiative waiting name side figures dead captured prisoners guns quality leadership
    motivation formation suppression cover traits made exact trials chance enough""".split()
OUTCOMES = """total passed result hits wounded killed casualties jammed misfires confidence winner
    attacker_down defender_down attacker_losses defender_losses turns""".split()
UPDATE = "--update" in sys.argv


def essence(reply):
    if "error" in reply:
        return "refused"
    kept = {key: reply[key] for key in KEYS if key in reply}
    kept["units"] = [essence(unit) for unit in reply.get("units", [])]
    kept["dice"] = [(s["faces"], s["value"]) for s in reply.get("steps", []) if "faces" in s]
    kept["odds"] = {key: reply["odds"][key] for key in OUTCOMES if key in reply.get("odds", {})}
    kept["cells"] = [cell.get("value") for cell in reply.get("sweep", {}).get("cells", [])]
    kept["luck"] = [side.get("expected_suffered") for side in reply.get("sides", [])]
    return kept


def digest(reply):
    rounded = json.loads(json.dumps(reply), parse_float=lambda text: round(float(text), 6) + 0.0)
    return f"{zlib.crc32(json.dumps(essence(rounded), sort_keys=True).encode()):08x}"


class Pinned(Scratch):
    def test_every_seeded_reply_is_as_it_was(self):
        shutil.copytree(SRCDIR / "examples" / "battles", self.home, dirs_exist_ok=True,
                        copy_function=shutil.copyfile)
        pinned = PINNED.read_text(encoding="utf-8")
        scripts = []
        for script in pinned.split("\n\n"):
            title, *lines = script.splitlines()
            commands = [line.split(" ", 1)[1] for line in lines]
            replies = self.replies("".join(c + "\n" for c in commands), "--seed", 1)
            self.assertEqual(len(replies), len(commands), title)
            scripts.append([title] + [f"{digest(r)} {c}" for r, c in zip(replies, commands)])
        now = "\n\n".join("\n".join(script) for script in scripts) + "\n"
        if UPDATE:
            PINNED.write_text(now, encoding="utf-8")
        else:
            self.assertEqual([b for a, b in zip(pinned.split("\n"), now.split("\n")) if a != b], [])


if __name__ == "__main__":
    sys.argv = sys.argv[:1]
    main()
