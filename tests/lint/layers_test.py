"""The layer check refuses each kind of stray include, and lets the rest pass."""
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).resolve().parents[2] / "tools/lint/layers.py"


def check(path, include):
    with tempfile.TemporaryDirectory() as root:
        file = Path(root) / path
        file.parent.mkdir(parents=True)
        file.write_text(f"\n#include {include}\n")
        return subprocess.run([sys.executable, CHECK, root], capture_output=True, text=True)


class Layers(unittest.TestCase):
    def test_allowed(self):
        for path, include in [("src/render/a.c", '"gfx/gfx.h"'),
                              ("src/gfx/a.c", "<GL/gl.h>"),
                              ("games/g/sim/a.c", "<kaze/base.h>"),
                              ("games/g/view/a.c", '"sim/a.h"')]:
            self.assertEqual(check(path, include).returncode, 0, path)

    def test_refused(self):
        for path, include in [("src/core/a.c", '"gfx/gfx.h"'),
                              ("src/anim/a.c", "<kaze/world.h>"),
                              ("src/render/a.c", "<GL/gl.h>"),
                              ("src/app/a.c", "<SDL.h>"),
                              ("src/core/a.c", '"../gfx/gfx.h"'),
                              ("src/unlisted/a.c", "<stdio.h>"),
                              ("include/kaze/world.h", '"core/pool.h"'),
                              ("include/kaze/world.h", "<unistd.h>"),
                              ("examples/a.c", '"core/pool.h"'),
                              ("games/g/sim/a.c", "<kaze/kaze.h>"),
                              ("games/g/sim/a.c", '"view/a.h"')]:
            done = check(path, include)
            self.assertEqual(done.returncode, 1, (path, include))
            self.assertIn(f"{path}:2:", done.stderr)


if __name__ == "__main__":
    unittest.main()
