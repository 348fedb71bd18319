"""The API's record lets headers grow, and refuses whatever would break a program."""
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

TOOLS = Path(__file__).resolve().parents[2] / "tools"
HEADER = """/* Things. */
#pragma once

enum { KZ_THING_MAX = 4, KZ_THING_VERSION = 1 };

typedef enum KzKind { KZ_KIND_A, KZ_KIND_B } KzKind;

typedef struct KzThingDesc {
    int size;
    float weight;
} KzThingDesc;

typedef struct KzThing {
    int seen;
    /* The rest is the engine's own. */
    int scratch;
} KzThing;

#define KZ_THING_RATE 0.5f

/* Makes one. */
int kz_thing_create(const KzThingDesc *desc, float scale);
"""


class Record(unittest.TestCase):
    def setUp(self):
        self.root = Path(self.enterContext(tempfile.TemporaryDirectory()))
        (self.root / "include/kaze").mkdir(parents=True)
        (self.root / "include/api.txt").write_text("abi 0\n")
        self.assertEqual(self.api("write", HEADER).returncode, 0)

    def api(self, command, header):
        (self.root / "include/kaze/thing.h").write_text(header)
        return subprocess.run([sys.executable, "-B", "-m", "api", command, self.root], cwd=TOOLS,
                              capture_output=True, text=True)

    def test_appending_is_allowed_once_it_is_recorded(self):
        grown = HEADER.replace("weight;", "weight;\n    int age;").replace("_B }",
                                                                           "_B, KZ_KIND_C }")
        grown = grown.replace("VERSION = 1", "VERSION = 2")
        grown += "void kz_thing_destroy(int thing);\n"
        self.assertIn("run ./dev api", self.api("check", grown).stderr)
        self.assertEqual(self.api("write", grown).returncode, 0)
        self.assertEqual(self.api("check", grown).returncode, 0)
        self.assertIn("abi 1", (self.root / "include/api.txt").read_text())
        self.assertIn("kz_thing_destroy", (self.root / "docs/reference/thing.md").read_text())

    def test_a_higher_limit_or_a_private_change_takes_a_new_soname(self):
        header = HEADER
        for abi, (old, new) in enumerate([("= 4", "= 1 << 3"), ("int scratch", "long other")], 1):
            header = header.replace(old, new)
            self.assertEqual(self.api("write", header).stderr, "")
            self.assertIn(f"abi {abi}", (self.root / "include/api.txt").read_text())

    def test_changes_are_refused(self):
        for old, new in [("kz_thing_create", "kz_thing_make"), ("float scale", "double scale"),
                         ("int size;", "int age;\n    int size;"), ("    float weight;\n", ""),
                         ("KZ_KIND_A, KZ_KIND_B", "KZ_KIND_B, KZ_KIND_A"), ("= 4", "= 3"),
                         ("0.5f", "0.25f"), ("int seen", "long seen")]:
            for command in "check", "write":
                self.assertIn("breaks released",
                              self.api(command, HEADER.replace(old, new)).stderr, new)


if __name__ == "__main__":
    unittest.main()
