"""The binary glTF container."""
import json
import struct
from typing import Any, Optional

import numpy as np
from numpy.typing import ArrayLike, NDArray

Json = dict[str, Any]

COMPONENT_TYPES = {"u1": 5121, "i2": 5122, "u2": 5123, "f4": 5126}
ELEMENT_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
VERTICES, INDICES = 34962, 34963


def padded(data: bytes, filler: bytes) -> bytes:
    return data + filler * (-len(data) % 4)


class Glb:
    def __init__(self) -> None:
        self.document: Json = {"asset": {"version": "2.0", "generator": "Kaze"}}
        self.binary = b""
        self.pooled: dict[bytes, int] = {}  # Each run of the shared view, and its offset.
        self.pool_view: Optional[int] = None

    def add(self, kind: str, item: Json) -> int:
        """Returns an item's index in one of the document's lists. Equal items are stored once."""
        items: list[Json] = self.document.setdefault(kind, [])
        if item not in items:
            items.append(item)
        return items.index(item)

    def extension(self, name: str, content: Json) -> Json:
        """Declares an extension, and returns the entry for an "extensions" object."""
        self.document["extensionsUsed"] = sorted({name, *self.document.get("extensionsUsed", ())})
        return {name: content}

    def view(self, data: bytes, target: int = 0) -> int:
        view = {"buffer": 0, "byteOffset": len(self.binary), "byteLength": len(data)}
        self.binary += padded(data, b"\0")
        return self.add("bufferViews", view | {"target": target} if target else view)

    def accessor(self, values: ArrayLike, component: str = "f4", *, target: int = 0,
                 normalized: bool = False, bounded: bool = False) -> int:
        """Stores one element for each row of `values`. Vertices and indices, which name a
        `target`, have views of their own. All else shares one, where equal runs are kept once."""
        rows = np.array(values).astype("<" + component)
        rows = rows.reshape(len(rows), -1)
        accessor = self.describe(rows, component, bounded)
        if normalized:
            accessor["normalized"] = True
        if target:
            accessor["bufferView"] = self.view(rows.tobytes(), target)
            return self.add("accessors", accessor)
        if self.pool_view is None:
            self.pool_view = self.add("bufferViews", {"buffer": 0})
        data = padded(rows.tobytes(), b"\0")
        if data not in self.pooled:
            self.pooled[data] = sum(map(len, self.pooled))
        return self.add("accessors", accessor | {"bufferView": self.pool_view,
                                                 "byteOffset": self.pooled[data]})

    def sparse(self, values: ArrayLike) -> int:
        """Stores rows of floats of which most are zero, such as a morph target's."""
        rows = np.array(values).astype("<f4")
        used = np.flatnonzero(rows.any(axis=1)).astype("<u2")
        indices = {"bufferView": self.view(used.tobytes()), "componentType": COMPONENT_TYPES["u2"]}
        sparse = {"count": len(used), "indices": indices,
                  "values": {"bufferView": self.view(rows[used].tobytes())}}
        return self.add("accessors", self.describe(rows, "f4", True) | {"sparse": sparse})

    @staticmethod
    def describe(rows: NDArray[Any], component: str, bounded: bool) -> Json:
        accessor = {"count": len(rows), "componentType": COMPONENT_TYPES[component],
                    "type": ELEMENT_TYPES[rows.shape[1]]}
        if bounded:
            accessor.update(min=rows.min(axis=0).tolist(), max=rows.max(axis=0).tolist())
        return accessor

    def to_bytes(self) -> bytes:
        pool = b"".join(self.pooled)
        if self.pool_view is not None:
            self.document["bufferViews"][self.pool_view].update(byteOffset=len(self.binary),
                                                                byteLength=len(pool))
        binary = self.binary + pool
        document = self.document | {"buffers": [{"byteLength": len(binary)}]}
        text = padded(json.dumps(document, separators=(",", ":")).encode(), b" ")
        chunks = (struct.pack("<I4s", len(text), b"JSON") + text
                  + struct.pack("<I4s", len(binary), b"BIN\0") + binary)
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
