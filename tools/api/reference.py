"""The API reference: a page for each header, and an index."""
import re
from itertools import groupby

from api.headers import Header, Item

NOTICE = "<!-- Written by `./dev api` from include/kaze. Edit the headers instead. -->\n"


def markdown(comment: str) -> str:
    """Indented lines are code, and the names of guides and headers become links."""
    blocks = []
    for is_code, group in groupby(comment.split("\n"), lambda line: line.startswith("    ")):
        text = "\n".join(group)
        if is_code:
            text = "```c\n" + re.sub(r"(?m)^    ", "", text) + "\n```"
        else:
            text = re.sub(r"\bdocs/([\w-]+\.md)", r"[\1](../\1)", text)
            text = re.sub(r"\bkaze/(\w+)\.h", r"[kaze/\1.h](\1.md)", text)
            text = re.sub(r"(?<![`\w])((?:kz_|KZ_|Kz)\w+(?:\.[a-z_]+|\([^()\n]*\))?)(?![`\w])",
                          r"`\1`", text)
        blocks.append(text)
    return "\n".join(blocks)


def declaration(item: Item) -> str:
    is_inline = item.code.startswith("static")
    return item.code[:item.code.index("{")].rstrip() + ";" if is_inline else item.code


def page(header: Header) -> str:
    parts = [NOTICE + f"# kaze/{header.name}", markdown(header.summary)]
    for item in header.items:
        if not item.code:
            is_title = len(item.comment) < 40 and not item.comment.endswith(".")
            parts.append(f"## {item.comment}" if is_title else markdown(item.comment))
        elif item.is_joined:
            parts[-1] = parts[-1].removesuffix("```") + declaration(item) + "\n```"
        else:
            parts += [f"### {item.name}" if item.name else "", markdown(item.comment),
                      f"```c\n{declaration(item)}\n```"]
    return "\n\n".join(part for part in parts if part) + "\n"


def pages(headers: list[Header]) -> dict[str, str]:
    listed = [header for header in headers if header.items]
    rows = []
    for header in listed:
        first_sentence = re.split(r"(?<=\.) ", " ".join(header.summary.split()))[0]
        rows.append(f"| [{header.name}]({header.name[:-2]}.md) | {markdown(first_sentence)} |\n")
    index = (NOTICE + "# API reference\n\n"
             "`<kaze/kaze.h>` includes all of these, and `<kaze/base.h>` "
             "those that need no window. [api.md](../api.md) has the rules that they share.\n\n"
             "| Header | Holds |\n|---|---|\n" + "".join(rows))
    return {"README.md": index} | {f"{header.name[:-2]}.md": page(header) for header in listed}
