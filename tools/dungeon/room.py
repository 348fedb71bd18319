"""Builds a map's JSON. Places are cells."""
from itertools import groupby
from typing import Any

import numpy as np

Json = dict[str, Any]
FAR, BACK, PLAY, NEAR, FRONT = range(5)


class Room:
    def __init__(self, arts: dict[str, Json], title: str, size: tuple[int, int],
                 music: str) -> None:
        self.known = arts
        self.used: list[str] = []
        self.columns, self.rows = size
        self.tiles = np.zeros((5, self.rows, self.columns), int)
        self.map: Json = {"version": 1, "title": title, "columns": size[0], "rows": size[1],
                          "background": "#120f1e", "music": f"music-{music}.ogg",
                          "parallax": [1, 1, 1, 1, 1.25], "parts": [], "shapes": [], "doors": []}

    def number(self, art: str) -> int:
        if art and art not in self.used:
            self.used.append(art)
        return self.used.index(art) + 1 if art else 0

    def paint(self, art: str, x: int, y: int, width: int = 1, height: int = 1,
              layer: int = PLAY) -> None:
        self.tiles[layer, y:y + height, x:x + width] = self.number(art)

    def enclose(self, walls: str, back: str, floor: int) -> None:
        self.paint(back, 0, 0, self.columns, self.rows, FAR)
        self.paint(walls, 0, 0, self.columns, self.rows)
        self.paint("", 1, 1, self.columns - 2, floor - 1)

    def put(self, art: str, x: float, ground: float, *behaviours: Json, layer: int = PLAY,
            size: tuple[float, float] | None = None, **more: bool) -> None:
        """It stands on `ground`, from `x` rightward. With a size, its art repeats."""
        width, height = (16 * size[0], 16 * size[1]) if size else self.known[art]["idle"][0][2:4]
        self.map["parts"].append({
            "art": self.number(art), "layer": layer, "x": round(16 * x),
            "y": round(16 * ground - height), "width": round(width), "height": round(height),
            "repeat": size is not None, "behaviours": list(behaviours)} | more)

    def scatter(self, art: str, ground: float, *places: float, layer: int = PLAY) -> None:
        for x in places:
            self.put(art, x, ground, layer=layer)

    def torches(self, ground: float, *places: float) -> None:
        for x in places:
            self.put("Torch", x, ground, layer=BACK)
            self.put("Firelight", x - 2.5, ground + 2, layer=NEAR)

    def door(self, side: str, at: int, to: tuple[int, int] = (0, 0)) -> None:
        self.map["doors"].append({"id": len(self.map["doors"]) + 1, "side": side, "at": at,
                                  "public": True, "toMap": to[0], "toDoor": to[1]})

    def finish(self, x: float, ground: float) -> Json:
        tiles = [[number for art, run in groupby(layer.ravel().tolist())
                  for number in (len(list(run)), art)] for layer in self.tiles]
        return self.map | {"start": [16 * x, 16 * ground], "tiles": tiles,
                           "arts": [self.known[name] for name in self.used]}


def does(kind: str, **settings: float | str) -> Json:
    return {"type": kind} | settings


def says(english: str, japanese: str, kind: str = "sign") -> Json:
    return does(kind, message=f"{english}\n{japanese}")
