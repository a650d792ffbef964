#!/usr/bin/env python3
"""Writes small files of each imported format into the folders of a corpus, for the fuzzers to start from."""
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


def tag(value: object) -> bytes:
    """An NBT tag's type, and its payload. A tuple stands for an array of longs."""
    if isinstance(value, dict):
        return b"\x0a" + b"".join(tag(item)[:1] + tag(name)[1:] + tag(item)[1:] for name, item in value.items()) + b"\0"
    if isinstance(value, list):
        return b"\x09" + tag(value[0])[:1] + struct.pack(">i", len(value)) + b"".join(tag(item)[1:] for item in value)
    if isinstance(value, tuple):
        return struct.pack(f">bi{len(value)}q", 12, len(value), *value)
    if isinstance(value, str):
        return struct.pack(">bH", 8, len(value)) + value.encode()
    if isinstance(value, bytes):
        return struct.pack(">bi", 7, len(value)) + value
    return struct.pack(">bi", 3, value)


def minecraft_files() -> dict[str, bytes]:
    size = {"Width": 2, "Height": 1, "Length": 2}
    names = {"air": 0, "oak_stairs[facing=east]": 1, "glass_pane": 2, "oak_door[half=upper]": 3}
    states = [{"Name": "air"}, {"Name": "oak_log", "Properties": {"axis": "x"}}]
    point = {"x": 2, "y": -1, "z": 2}
    roots: dict[str, dict[str, object]] = {
        "2.schem": {**size, "Version": 2, "Palette": names, "BlockData": bytes(range(4))},
        "3.schem": {"Schematic": {**size, "Version": 3, "Blocks": {"Palette": names, "Data": bytes(range(4))}}},
        "a.schematic": {**size, "Blocks": bytes([35, 53, 64, 102]), "Data": bytes(range(4)), "AddBlocks": bytes(2)},
        "a.litematic": {"Regions": {"a": {"Position": point, "Size": point, "BlockStatePalette": states, "BlockStates": (69,)}}},
        "a.nbt": {"size": [1, 1, 1], "palette": states, "blocks": [{"pos": [0, 0, 0], "state": 1}]},
    }
    files = {name: b"\x0a\0\0" + tag(root)[1:] for name, root in roots.items()}
    return {**files, "packed.nbt": zlib.compress(files["a.nbt"])}


def mesh_files() -> dict[str, bytes]:
    return {
        "a.obj": b"mtllib a.mtl\nv 0 0 0 1 0 0\nv 2 0 0\nv 2 2 1\nv 0 2 1\nvt 0 1\nusemtl a\nf 1/1 2/1 3/1 -1/1\n",
        "text.stl": b"solid\nfacet\nouter loop\nvertex 0 0 0\nvertex 1 0 1\nvertex 0 1 1\nendloop\nendfacet\nendsolid\n",
        "binary.stl": bytes(80) + struct.pack("<I12fH", 1, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 1, 1, 0),
    }


def elevation_files() -> dict[str, bytes]:
    samples = struct.pack("<16f", *range(16))
    extras = struct.pack("<6d8H", 0.01, 0.01, 0, 10, 50, 0, 1, 1, 0, 1, 1024, 0, 1, 2)
    wholes = {256: SIDE, 257: SIDE, 258: 32, 262: 1, 273: 8, 279: 64, 339: 3}
    entries = [(number, 4, 1, value) for number, value in wholes.items()]
    entries += [(33550, 12, 3, 72), (33922, 12, 6, 72), (34735, 3, 8, 120), (42113, 2, 2, ord("5"))]
    directory = struct.pack("<H", len(entries)) + b"".join(struct.pack("<HHII", *entry) for entry in entries) + bytes(4)
    return {"a.tif": b"II*\0" + struct.pack("<I", 136) + samples + extras + directory, "a.r32": samples, "a.hgt": samples[:32]}


def heightmap_files() -> dict[str, bytes]:
    kinds = [(0, 1), (0, 8), (0, 16), (2, 8), (2, 16), (3, 4), (4, 8), (6, 16)]
    return {"square.r16": bytes(range(2 * SIDE * SIDE)), **{f"{colour}-{depth}.png": png(colour, depth) for colour, depth in kinds}}


def main(corpus: Path) -> None:
    folders = {"heightmap": heightmap_files(), "minecraft": minecraft_files(), "mesh": mesh_files(), "elevation": elevation_files()}
    for folder, files in folders.items():
        for name, content in files.items():
            (corpus / folder / name).write_bytes(content)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
