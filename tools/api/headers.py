"""The declarations of a public header, with their comments. It knows only the C that they use."""
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

COMMENT = re.compile(r"/\*.*?\*/|//[^\n]*", re.S)
PIECE = re.compile(r"\s+|/\*.*?\*/|//[^\n]*|#(?:\\\n|[^\n])*|[{};]|[^\s{};/#]+|/", re.S)


@dataclass
class Item:
    """A comment alone, or a declaration with the comment above it."""
    comment: str
    code: str = ""
    is_joined: bool = False  # No blank line parts it from the last, whose comment it shares.

    @property
    def bare(self) -> str:
        """The code on one line, with no comments."""
        return " ".join(COMMENT.sub(" ", self.code).replace("\\\n", " ").split())

    @property
    def name(self) -> str:
        """Empty for constants that have no type."""
        patterns = [r"#define (\w+)", r"typedef (?:struct|enum) (\w+)",
                    r"typedef [^(]*?(\w+) ?[(;]",
                    r"(?!enum)[^(]*?(\w+)\("]
        return next((found[1] for each in patterns if (found := re.match(each, self.bare))), "")


@dataclass
class Header:
    name: str
    summary: str
    items: list[Item]


def prose(comment: str) -> str:
    return "\n".join(re.sub(r"^ \*( |$)", "", line) for line in comment[2:-2].strip().split("\n"))


def read_items(text: str) -> Iterator[Item]:
    comment, code, depth, is_joined = "", "", 0, False
    for match in PIECE.finditer(text):
        piece = match[0]
        if not code and (piece.isspace() or piece[:2] in ("/*", "//") or piece[0] == "#"):
            is_joined &= piece.count("\n") < 2
            if piece.startswith("/*"):
                comment, is_joined = prose(piece), False
            elif re.match(r"#define KZ_", piece):
                yield Item(comment, piece, is_joined)
                comment, is_joined = "", True
            elif comment and (piece.count("\n") > 1 or piece[0] == "#"):
                yield Item(comment)
                comment = ""
            continue
        code += piece
        depth += (piece == "{") - (piece == "}")
        if depth == 0 and (piece == ";" or (piece == "}" and code.startswith("static"))):
            yield Item(comment, code, is_joined)
            comment, code, is_joined = "", "", True


def read_header(path: Path) -> Header:
    text = path.read_text(encoding="utf-8")
    text = re.sub(r"#ifdef __cplusplus\n.*?#endif\n", "", text, flags=re.S)
    # A comment beside a declaration joins it, ahead of its end.
    text = re.sub(r"^(\S[^\n]*); +(/\*.*?\*/)", r"\1 \2;", text, flags=re.M)
    items = list(read_items(text))
    for item in items:
        item.code = re.sub(r" (/\*[^;]*?\*/);$", r"; \1", item.code)
    summary = items.pop(0).comment if text.startswith("/*") else ""
    return Header(path.name, summary, items)


def read_headers(root: Path) -> list[Header]:
    return [read_header(path) for path in sorted((root / "include/kaze").glob("*.h"))]
