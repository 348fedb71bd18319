"""usage: python3 -m api check|write [ROOT]

check: fails if the headers break the recorded API, or if the record or the reference lags them.
write: brings both up to date, unless that would break the API.
"""
import sys
from pathlib import Path

from api import record, reference
from api.headers import read_headers


def main(command: str, root: Path) -> list[str]:
    """Returns the faults."""
    headers = read_headers(root)
    path = root / "include/api.txt"
    abi, old = record.parse(path.read_text(encoding="utf-8"))
    new = record.record_of(headers)
    faults = [f"this breaks released programs: {line}" for line in record.breaks(old, new)]
    faults += [f"{header.name} must begin with a comment" for header in headers
               if not header.summary]
    if faults:
        return faults
    wanted = {root / "docs/reference" / name: text for name,
              text in reference.pages(headers).items()}
    wanted[path] = record.to_text(abi + record.has_grown(old, new), new)
    for file, text in wanted.items():
        if command == "write":
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, encoding="utf-8")
        elif not file.exists() or file.read_text(encoding="utf-8") != text:
            faults.append(f"{file.relative_to(root)} lags the headers: run ./dev api")
    return faults


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3) or sys.argv[1] not in ("check", "write"):
        sys.exit(__doc__)
    found = main(sys.argv[1], Path(sys.argv[2]) if sys.argv[2:] else Path(__file__).parents[2])
    sys.exit("\n".join(found) if found else 0)
