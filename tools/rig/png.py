"""The PNG container."""
import struct
import zlib

import numpy as np

from rig.maths import Array


def png(pixels: Array) -> bytes:
    """From rows of red, green, blue and perhaps alpha, or of 16-bit grey, each 0 to 1."""
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(f">I4s{len(data)}sI", len(data), kind, data, zlib.crc32(kind + data))

    height, width, channels = pixels.shape
    depth, kind = {1: (16, 0), 3: (8, 2), 4: (8, 6)}[channels]
    levels = np.rint(pixels * (2 ** depth - 1)).astype(f">u{depth // 8}")
    rows = b"".join(b"\0" + row.tobytes() for row in levels)
    header = struct.pack(">II5B", width, height, depth, kind, 0, 0, 0)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header)
            + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b""))
