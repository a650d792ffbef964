#!/usr/bin/env python3
"""Writes small files of each imported format into the folders of a corpus, for the fuzzers to start from."""
import json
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


def bedrock_file() -> bytes:
    def text(words: str) -> bytes:
        return struct.pack("<H", len(words)) + words.encode()

    entry = b"\x08" + text("name") + text("log") + b"\x0a" + text("states") + b"\x01" + text("direction") + b"\2\0\0"
    palette = b"\x0a" + text("palette") + b"\x0a" + text("default") + b"\x09" + text("block_palette") + b"\x0a\1\0\0\0" + entry
    indices = b"\x09" + text("block_indices") + struct.pack("<bibi2i", 9, 1, 3, 2, 0, -1)
    size = b"\x09" + text("size") + struct.pack("<b4i", 3, 3, 1, 2, 1)
    return b"\x0a\0\0" + size + b"\x0a" + text("structure") + indices + palette + bytes(4)


def glb_file() -> bytes:
    """It has a skin, a morph, instances, a sparse accessor and a packed view."""
    view = {"buffer": 0, "byteLength": 96}
    sparse = {"count": 1, "indices": {"bufferView": 0, "componentType": 5121}, "values": {"bufferView": 0}}
    attributes = {"POSITION": 0, "COLOR_0": 1, "JOINTS_0": 1, "WEIGHTS_0": 1, "TEXCOORD_0": 0}
    packed = {"EXT_meshopt_compression": {**view, "mode": "ATTRIBUTES", "filter": "OCTAHEDRAL", "count": 4, "byteStride": 4}}
    text = json.dumps({
        "asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "skins": [{"joints": [0]}],
        "nodes": [{"mesh": 0, "skin": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 0}}}}],
        "meshes": [{"weights": [0.5], "primitives": [{"attributes": attributes, "mode": 5, "material": 0, "targets": [{"POSITION": 0}]}]}],
        "materials": [{"alphaMode": "BLEND", "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}}}],
        "textures": [{"source": 0, "sampler": 0}], "samplers": [{"wrapS": 33648}], "images": [{"bufferView": 1}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3", "sparse": sparse},
                      {"bufferView": 0, "byteOffset": 2, "componentType": 5121, "normalized": True, "count": 4, "type": "VEC4"}],
        "bufferViews": [view, {"buffer": 0, "byteOffset": 96, "byteLength": len(png(6, 8))}, {**view, "extensions": packed}],
        "buffers": [{"byteLength": 96}],
    }).encode()
    data = struct.pack("<24f", *(number * number % 7 for number in range(24))) + png(6, 8)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(data), b"BIN") + data
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks)) + chunks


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
    return {**files, "packed.nbt": zlib.compress(files["a.nbt"]), "a.mcstructure": bedrock_file()}


def mesh_files() -> dict[str, bytes]:
    return {
        "a.obj": b"mtllib a.mtl\nv 0 0 0 1 0 0\nv 2 0 0\nv 2 2 1\nv 0 2 1\nvt 0 1\nusemtl a\nf 1/1 2/1 3/1 -1/1\n",
        "a.mtl": b"newmtl a\nKd 1 0,5 0\nd -halo 0.5\nmap_Kd -s 2 2 -clamp on -mm 0 1 a b.png\nmap_d a.png\n",
        "a.ply": b"ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\nproperty float y\nproperty float z\nelement face 1\n"
                 b"property list uchar int vertex_indices\nend_header\n0 0 0\n2 1 0\n4 0 1\n2 4 0\n4 0 1 2 3\n",
        "a.glb": glb_file(),
        "text.stl": b"solid\nfacet\nouter loop\nvertex 0 0 0\nvertex 1 0 1\nvertex 0 1 1\nendloop\nendfacet\nendsolid\n",
        "binary.stl": bytes(80) + struct.pack("<I12fH", 1, 0, 0, 0, 0, 0, 0, 1, 0, 1, 0, 1, 1, 0),
    }


def ifc_files() -> dict[str, bytes]:
    entities = [
        "IFCCARTESIANPOINTLIST3D(((0.,0.,0.),(2.,0.,0.),(0.,1.,0.),(0.,0.,1.)))",
        "IFCTRIANGULATEDFACESET(#1,$,.T.,((1,3,2),(1,2,4),(2,3,4),(3,1,4)),$)",
        "IFCSHAPEREPRESENTATION($,'Body','Tessellation',(#2))",
        "IFCPRODUCTDEFINITIONSHAPE($,$,(#3))",
        *(f"{kind}('a',$,'A',$,$,$,#4,$,$)" for kind in ["IFCWALL", "IFCBEAM", "IFCDOOR", "IFCWINDOW"]),
    ]
    data = "".join(f"#{number}={entity};\n" for number, entity in enumerate(entities, 1))
    return {"a.ifc": f"ISO-10303-21;\nHEADER;\nFILE_SCHEMA(('IFC4'));\nENDSEC;\nDATA;\n{data}ENDSEC;\nEND-ISO-10303-21;\n".encode()}


def elevation_files() -> dict[str, bytes]:
    samples = struct.pack("<16f", *range(16))
    extras = struct.pack("<6d8H", 0.01, 0.01, 0, 10, 50, 0, 1, 1, 0, 1, 1024, 0, 1, 2)
    wholes = {256: SIDE, 257: SIDE, 258: 32, 262: 1, 273: 8, 279: 64, 339: 3}
    entries = [(number, 4, 1, value) for number, value in wholes.items()]
    entries += [(33550, 12, 3, 72), (33922, 12, 6, 72), (34735, 3, 8, 120), (42113, 2, 2, ord("5"))]
    directory = struct.pack("<H", len(entries)) + b"".join(struct.pack("<HHII", *entry) for entry in entries) + bytes(4)
    return {"a.tif": b"II*\0" + struct.pack("<I", 136) + samples + extras + directory, "a.r32": samples, "a.hgt": samples[:32]}


def record_files() -> dict[str, bytes]:
    return {"peer": b"IN UNITS OF G\nNPTS= 4, DT= .02 SEC\n0 .6E-02-.1D+00\n1.5\n", "columns": b"t;a (g)\n0;0\n0,02;0,1\n"}


def heightmap_files() -> dict[str, bytes]:
    kinds = [(0, 1), (0, 8), (0, 16), (2, 8), (2, 16), (3, 4), (4, 8), (6, 16)]
    return {"square.r16": bytes(range(2 * SIDE * SIDE)), **{f"{colour}-{depth}.png": png(colour, depth) for colour, depth in kinds}}


def main(corpus: Path) -> None:
    folders = {"heightmap": heightmap_files(), "minecraft": minecraft_files(), "mesh": mesh_files(), "elevation": elevation_files(), "record": record_files(), "ifc": ifc_files()}
    for folder, files in folders.items():
        for name, content in files.items():
            (corpus / folder / name).write_bytes(content)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
