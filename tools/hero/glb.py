"""The binary glTF container."""
import json
import struct
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

Json = dict[str, Any]

COMPONENT_TYPES = {"u1": 5121, "u2": 5123, "f4": 5126}
ELEMENT_TYPES = {1: "SCALAR", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
VERTICES, INDICES = 34962, 34963


def padded(data: bytes, filler: bytes) -> bytes:
    return data + filler * (-len(data) % 4)


class Glb:
    def __init__(self) -> None:
        self.document: Json = {"asset": {"version": "2.0", "generator": "Kaze tools/hero"}}
        self.binary = b""

    def add(self, kind: str, item: Json) -> int:
        """Appends to one of the document's lists, and returns the index."""
        self.document.setdefault(kind, []).append(item)
        return len(self.document[kind]) - 1

    def accessor(self, values: ArrayLike, component: str = "f4", *, target: int = 0,
                 normalized: bool = False, bounded: bool = False) -> int:
        """Stores one element for each row of `values`."""
        rows = np.array(values).astype("<" + component)
        rows = rows.reshape(len(rows), -1)
        view = {"buffer": 0, "byteOffset": len(self.binary), "byteLength": rows.nbytes}
        self.binary += padded(rows.tobytes(), b"\0")
        if target:
            view["target"] = target
        accessor = {"bufferView": self.add("bufferViews", view), "count": len(rows),
                    "componentType": COMPONENT_TYPES[component],
                    "type": ELEMENT_TYPES[rows.shape[1]]}
        if normalized:
            accessor["normalized"] = True
        if bounded:
            accessor.update(min=rows.min(axis=0).tolist(), max=rows.max(axis=0).tolist())
        return self.add("accessors", accessor)

    def to_bytes(self) -> bytes:
        document = self.document | {"buffers": [{"byteLength": len(self.binary)}]}
        text = padded(json.dumps(document, separators=(",", ":")).encode(), b" ")
        chunks = (struct.pack("<I4s", len(text), b"JSON") + text
                  + struct.pack("<I4s", len(self.binary), b"BIN\0") + self.binary)
        return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks
