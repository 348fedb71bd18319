"""Copies cglm's headers without their functions' bodies, on which clang-tidy would otherwise spend
half of its time.

usage: declarations.py FROM TO
"""
import re
import sys
from pathlib import Path

DEFINITION = re.compile(r"^CGLM_INLINE\n([^{;]*?)\s*\{.*?^\}", re.DOTALL | re.MULTILINE)


def main(source: Path, target: Path) -> None:
    for header in source.rglob("*.h"):
        copy = target / header.relative_to(source)
        copy.parent.mkdir(parents=True, exist_ok=True)
        text = header.read_text(encoding="utf-8")
        copy.write_text("" if header.parent.name in ("simd", "sse2", "avx")
                        else DEFINITION.sub(r"\1;", text), encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
