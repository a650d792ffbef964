#!/usr/bin/env python3
"""Writes small heightmaps of every PNG colour type and depth into a folder, for the fuzzer to start from."""
import struct
import sys
import zlib
from pathlib import Path

SIDE = 4
CHANNELS = {0: 1, 2: 3, 3: 1, 4: 2, 6: 4}


def chunk(kind: bytes, content: bytes) -> bytes:
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", zlib.crc32(kind + content))


def png(colour: int, depth: int) -> bytes:
    row = b"\0" + bytes(range((SIDE * CHANNELS[colour] * depth + 7) // 8))
    header = chunk(b"IHDR", struct.pack(">IIBBBBB", SIDE, SIDE, depth, colour, 0, 0, 0))
    palette = chunk(b"PLTE", bytes(range(48))) if colour == 3 else b""
    return b"\x89PNG\r\n\x1a\n" + header + palette + chunk(b"IDAT", zlib.compress(row * SIDE, 0)) + chunk(b"IEND", b"")


def main(folder: Path) -> None:
    for colour, depth in [(0, 1), (0, 8), (0, 16), (2, 8), (2, 16), (3, 4), (4, 8), (6, 16)]:
        (folder / f"{colour}-{depth}.png").write_bytes(png(colour, depth))
    (folder / "square.r16").write_bytes(bytes(range(2 * SIDE * SIDE)))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
