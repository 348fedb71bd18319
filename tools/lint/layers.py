"""Checks that every #include follows the layers of docs/architecture.md.

usage: layers.py [ROOT]
"""
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# Each module, lowest first, with the public headers that it implements.
MODULES = {
    "core": "error log math color camera camera2 pick random hash file version",
    "geometry": "geometry builder",
    "formats": "image humanoid properties glb tilemap sheet_data csv terrain sound_data",
    "anim": "animator model_data pose motion face camera_track credits",
    "physics": "physics controller solids walker physics2",
    "nav": "spline waypoints grid formation",
    "logic": "actors state_machine replay spring_arm hold tween strings store level base",
    "platform": "keys",
    "gfx": "graphics",
    "assets": "assets texture mesh profile",
    "audio": "audio",
    "render": "material world light look debug particles trail landscape",
    "canvas": "canvas pixel_shader font sheet tile_art labels",
    "character": "model character scenery block stage crowd",
    "app": "app input scene loading tuning",
    "ui": "ui hud menu message text_field prompts options kaze",
}
LAST_BASE_MODULE = "logic"

# Libraries that one module alone may see.
WRAPPED = {
    r"SDL|emscripten": "platform",
    r"GL/|GLES": "gfx",
    r"bt[A-Z]|Bullet|LinearMath/|box2d/": "physics",
    r"meshoptimizer": "assets",
    r"AL/": "audio",
    r"windows\.h|iconv": "core",
    r"ft2build|freetype/": "canvas",
}

RANK = {module: rank for rank, module in enumerate(MODULES)}
OWNER = {f"kaze/{name}.h": module for module, names in MODULES.items() for name in names.split()}
INCLUDE = re.compile(r'^\s*#\s*include\s*([<"])(.+?)[>"]')
BEYOND_MSVC = re.compile(r"\b(__\w+__ ?\(|__builtin|typeof|_Atomic|_Complex|ssize_t)|\[static |\?:"
                         r"|<(stdatomic|threads|unistd|strings)\.h>")


def module_of(header: str) -> str | None:
    """The engine module behind an included name, if any."""
    folder = header.split("/")[0]
    return OWNER.get(header) or (folder if folder in RANK else None)


def engine_fault(module: str, header: str, is_public: bool) -> str | None:
    used = module_of(header)
    if used and RANK[used] > RANK[module]:
        return f"{module} may not use the higher layer {used}"
    if is_public and used and header not in OWNER:
        return "a public header may not include a private one"
    return None


def user_fault(path: Path, header: str) -> str | None:
    used = module_of(header)
    if used and header not in OWNER:
        return "games, tools, examples and benchmarks see the engine through <kaze/...> alone"
    if "sim" in path.parts:
        if used and RANK[used] > RANK[LAST_BASE_MODULE]:
            return f"a simulation links kaze-base alone, which has no {used}"
        if header.startswith("view/"):
            return "a simulation may not see its view"
    return None


def fault(path: Path, header: str) -> str | None:
    """What is wrong with the file at `path` including `header`."""
    is_public = path.parts[0] == "include"
    module = None
    if is_public:
        module = OWNER.get(f"kaze/{path.name}")
    elif path.parts[0] == "src":
        module = path.parts[1]
    if path.parts[0] in ("include", "src") and module not in RANK:
        return "this file belongs to no layer: list it in tools/lint/layers.py"
    if ".." in header.split("/"):
        return "include by the path from the root, not through .."
    for pattern, owner in WRAPPED.items():
        if re.match(pattern, header) and (module != owner or is_public):
            return f"only src/{owner} may include this library"
    return engine_fault(module, header, is_public) if module else user_fault(path, header)


def faults(root: Path) -> Iterator[str]:
    for folder in ("include", "src", "games", "tools", "examples", "bench"):
        for file in sorted((root / folder).rglob("*")):
            path = file.relative_to(root)
            if file.suffix not in (".c", ".cpp", ".h", ".hpp") or "tests" in path.parts:
                continue
            for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
                found = INCLUDE.match(line)
                if found and (cause := fault(path, found[2])):
                    yield f"{path}:{number}: {found[2]}: {cause}"
                if folder == "include" and "format_at" not in line and BEYOND_MSVC.search(line):
                    yield f"{path}:{number}: a public header may use nothing that MSVC lacks"


def main() -> int:
    root = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parents[2]
    lines = list(faults(root))
    for line in lines:
        print(line, file=sys.stderr)
    return 1 if lines else 0


if __name__ == "__main__":
    sys.exit(main())
