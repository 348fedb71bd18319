"""The PNG container."""
import struct
import zlib

import numpy as np

from rig.maths import Array


def png(pixels: Array) -> bytes:
    """From rows of red, green, blue and perhaps alpha, each 0 to 1."""
    def chunk(kind: bytes, data: bytes) -> bytes:
        return struct.pack(f">I4s{len(data)}sI", len(data), kind, data, zlib.crc32(kind + data))

    height, width, channels = pixels.shape
    rows = b"".join(b"\0" + row.tobytes() for row in np.rint(pixels * 255).astype("u1"))
    header = struct.pack(">II5B", width, height, 8, 6 if channels == 4 else 2, 0, 0, 0)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header)
            + chunk(b"IDAT", zlib.compress(rows, 9)) + chunk(b"IEND", b""))
