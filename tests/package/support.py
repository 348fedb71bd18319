"""Runs programs as a user does, outside the checkout."""
import json
import os
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
os.environ["CMAKE_GENERATOR"] = "Ninja"


def run(*words, cwd=None, **variables):
    """Gives standard output, and fails unless all went well."""
    done = subprocess.run([str(word) for word in words], cwd=cwd, env={**os.environ, **variables},
                          capture_output=True, text=True, errors="replace", timeout=3000)
    assert done.returncode == 0, f"{words} failed:\n{done.stdout[-3000:]}{done.stderr[-3000:]}"
    return done.stdout


def build(folder, *flags, target="all"):
    """Unoptimised, which is quickest."""
    run("cmake", "-S", folder, "-B", folder / "build", "-DCMAKE_BUILD_TYPE=None", *flags)
    run("cmake", "--build", folder / "build", "--target", target)


def play(*words, **options):
    """Gives the report of a headless run that drew cleanly."""
    report = json.loads(run(*words, "--headless", "--report", **options))
    assert report["gl_errors"] == report["leaked_objects"] == 0 and report["draw_calls"] > 0, report
    return report


def code_blocks(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)
