"""Prints a table of each class of element's volume in Corbel's import, and in IfcOpenShell."""

import collections
import json
import math
import pathlib
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from typing import Any

import ifcopenshell
import ifcopenshell.geom
import ifcopenshell.util.shape

TOLERANCE = 0.15
CLASSES = ["IfcWall", "IfcSlab", "IfcRoof", "IfcStairFlight", "IfcFooting", "IfcColumn", "IfcBeam", "IfcMember", "IfcPlate", "IfcDoor", "IfcWindow"]

Record = dict[str, Any]


def share_of(block: Record) -> float:
    """Of its cube. Planes across an axis are exact, and others are sampled."""
    planes = block.get("shape", [])
    if not isinstance(planes, list) or "edges" in block:
        return 0.5
    axes = [[part != 0 for part in plane].index(True) for plane in planes]
    if all(sum(part != 0 for part in plane[:3]) == 1 for plane in planes):
        lengths = [2.0, 2.0, 2.0]
        for plane, axis in zip(planes, axes):
            lengths[axis] -= 1 - plane[3] / abs(plane[axis])
        return math.prod(lengths) / 8
    steps = [(step - 3.5) / 4 for step in range(8)]
    return sum(all(p[0] * x + p[1] * y + p[2] * z <= p[3] for p in planes) for x in steps for y in steps for z in steps) / 512


def area_of(beam: Record) -> float:
    width, depth = beam["section"]
    wall = beam.get("wall", 0)
    hollows = {"solid": 0, "round": width * depth * (1 - math.pi / 4), "i": (width - wall) * (depth - 2 * wall), "tube": (width - 2 * wall) * (depth - 2 * wall)}
    return float(width * depth - hollows[beam.get("profile", "solid")])


def volume_of(record: Record) -> float:
    blocks = sum(math.prod(block.get("count", [1])) * block.get("size", 1) ** 3 * share_of(block) for block in record.get("blocks", []))
    beams = sum(math.dist(beam["from"], beam["to"]) * area_of(beam) for beam in record.get("beams", []))
    return float(blocks + beams + sum(volume_of(part) for part in record.get("parts", [])))


def buildings_in(record: Record) -> Iterator[Record]:
    for building in record.get("buildings", []):
        yield building
        yield from buildings_in(building)


def is_closed(corners: list[int]) -> bool:
    """Only then does a mesh have a volume. Each edge must be run along as often one way as the other."""
    edges = collections.Counter((corners[at], corners[at - at % 3 + (at + 1) % 3]) for at in range(len(corners)))
    return all(edges[end, start] == count for (start, end), count in list(edges.items()))


def compare(corbel: str, path: pathlib.Path) -> int:
    """Returns how many classes disagree."""
    with tempfile.TemporaryDirectory() as folder:
        level = pathlib.Path(folder, "a.corbel.json")
        subprocess.run([corbel, "import", path, "-o", level], check=True, capture_output=True)
        by_name: dict[str, float] = collections.defaultdict(float)
        for building in buildings_in(json.loads(level.read_text())):
            by_name[building["name"]] += volume_of(building)
    model = ifcopenshell.open(str(path))
    theirs: dict[str, float] = collections.defaultdict(float)
    kinds: dict[str, set[str]] = collections.defaultdict(set)
    for kind in CLASSES:
        for element in (element for element in model.by_type(kind) if element.Representation):
            shape = ifcopenshell.geom.create_shape(ifcopenshell.geom.settings(), element)
            name = element.Name or f"{element.is_a()} #{element.id()}"
            theirs[name] += ifcopenshell.util.shape.get_volume(shape.geometry) if is_closed(shape.geometry.faces) else math.nan
            kinds[name].add(kind)
    # A level knows only names, so classes that share one share a row.
    rows: dict[str, list[str]] = collections.defaultdict(list)
    for name, own in kinds.items():
        rows[", ".join(sorted(own))].append(name)
    misses = 0
    for row, names in rows.items():
        known = [name for name in names if not math.isnan(theirs[name])]
        ours, total = (sum(volumes[name] for name in known) for volumes in (by_name, theirs))
        if known:
            print(f"| {path.stem} | {row} | {len(known)} of {len(names)} | {ours:.3g} / {total:.3g}, {ours / total - 1:+.1%} |")
            misses += abs(ours / total - 1) > TOLERANCE
    return misses


if __name__ == "__main__":
    print("| file | class | names with a closed mesh | m³ in Corbel / IfcOpenShell |\n|---|---|---|---|")
    sys.exit(sum(compare(sys.argv[1], pathlib.Path(name)) for name in sys.argv[2:]) > 0)
