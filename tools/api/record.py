"""The record of the released API: a line for each function, field and constant. See docs/api.md."""
import re
from collections.abc import Iterator

from api.headers import Header, Item

Record = dict[str, str]

PRIVATE = "/* The rest is the engine's own. */"
MAY_RISE = re.compile(r"constant \w+_(MAX(_\w+)?|SIZE|PARAMS|TEXTURES|VERSION)$")


def split_outside_brackets(text: str, mark: str) -> list[str]:
    parts, depth = [""], 0
    for letter in text:
        depth += (letter in "([{") - (letter in ")]}")
        if letter == mark and depth == 0:
            parts.append("")
        else:
            parts[-1] += letter
    return [part.strip() for part in parts if part.strip()]


def without_parameter_names(text: str) -> str:
    def strip(parameters: re.Match[str]) -> str:
        return re.sub(r"(?<=[\w*]) ?\b(?<=[ *])[a-z_0-9]+(?=[,)\[])", "", parameters[0])

    return re.sub(r"(?<=[\w)])\([^()]*\)", strip, text)


def fields(body: str) -> Iterator[str]:
    for statement in split_outside_brackets(body, ";"):
        first, *others = split_outside_brackets(statement, ",")
        yield without_parameter_names(first)
        base = re.sub(r"[ *]+\w+(\[.*\])?$", "", first)
        yield from (f"{base} {other}" for other in others)


def constants(name: str, body: str) -> Iterator[tuple[str, str]]:
    """A value is written as the last one that was given, and the steps since."""
    base, steps = "0", 0
    for entry in split_outside_brackets(body, ","):
        constant, _, value = (part.strip() for part in entry.partition("="))
        if value:
            base, steps = value, 0
        is_sentinel = name and not value and constant.endswith(("_COUNT", "_END"))
        is_last = body.rstrip(", ").endswith(entry)
        value = "(last)" if is_sentinel and is_last else f"{base} + {steps}" if steps else base
        yield f"constant {constant}", f"{name} {value.removeprefix('0 + ')}".strip()
        steps += 1


def lines(item: Item) -> Iterator[tuple[str, str]]:
    code, name = item.bare, item.name
    body = code[code.find("{") + 1:code.rfind("}")]
    if code.startswith("#"):
        # One with parameters may be rewritten, as a function may.
        rest = code.removeprefix(f"#define {name}")
        yield f"macro {name}", rest[:rest.find(")") + 1] if rest.startswith("(") else rest.strip()
    elif code.startswith("static"):
        yield f"inline {name}", without_parameter_names(code[len("static inline "):code.find(" {")])
    elif re.match(r"(typedef )?enum", code):
        yield from constants(name, body)
    elif code.startswith("typedef struct") and "{" in code:
        public = Item("", item.code.partition(PRIVATE)[0]).bare.count(";")
        statements = split_outside_brackets(body, ";")
        listed = fields(";".join(statements[:public]))
        yield from ((f"field {name} {at}", field) for at, field in enumerate(listed))
        if statements[public:]:
            yield f"private {name}", "; ".join(statements[public:])
    else:
        kind = "type" if code.startswith("typedef") else "function"
        yield f"{kind} {name}", without_parameter_names(code).removesuffix(";")


def record_of(headers: list[Header]) -> Record:
    return {f"{header.name} {key}": value for header in headers for item in header.items
            if item.code for key, value in lines(item)}


def parse(text: str) -> tuple[int, Record]:
    """Also gives the number in the libraries' sonames."""
    first, *rest = text.splitlines()
    pairs = (line.partition(":") for line in rest)
    return int(first.split()[1]), {key: value.strip() for key, _, value in pairs}


def to_text(abi: int, record: Record) -> str:
    return "".join([f"abi {abi}\n",
                    *(f"{key}: {value}".rstrip() + "\n" for key, value in record.items())])


def number(value: str) -> int | None:
    found = re.fullmatch(r"(\d+)(?: << (\d+))?", value)
    return int(found[1]) << int(found[2] or 0) if found else None


def keeps_promise(key: str, old: str, new: str | None) -> bool:
    if new == old or " private " in key:
        return True
    before, after = number(old), number(new or "")
    return bool(MAY_RISE.search(key) and before and after and after > before)


def breaks(old: Record, new: Record) -> list[str]:
    return [f"{key} was {value!r}, and " + (f"is now {new[key]!r}" if key in new else "has gone")
            for key, value in old.items() if not keeps_promise(key, value, new.get(key))]


def has_grown(old: Record, new: Record) -> bool:
    """Whether a struct's layout may have changed: a constant may be the size of an array in it."""
    if any(new.get(key) != value and not key.endswith("_VERSION") for key, value in old.items()):
        return True
    counted = {value.split()[0] for value in old.values() if value.endswith("(last)")}
    sizes = " ".join(re.findall(r"\[\w+_COUNT\]", " ".join(old.values())))
    for key in new.keys() - old.keys():
        header, kind, name, *_ = key.split()
        if kind == "field" and f"{header} field {name} 0" in old:
            return True
        if kind == "constant" and new[key].split()[0] in counted and name.split("_")[1] in sizes:
            return True
    return False
