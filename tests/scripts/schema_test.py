#!/usr/bin/env python3
"""schema_test.py CORBEL SOURCE: the schemas accept every shipped file, and agree with the reader on changed ones."""
import copy
import json
import os
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, Iterator

import jsonschema

Trail = tuple[str | int, ...]
REMOVED = object()
STAND_INS: list[Any] = [REMOVED, None, "nonsense", -1, 0.25, 1e12, True, [], [1, 2], {}]
# What the reader checks across fields, which a schema cannot.
ACROSS_FIELDS = ["both take the cell", "is unknown; did you mean", "a range is", "past the world's edge"]
ACROSS_FIELDS += ["no block holds", "this file has none", "this level has no", "overlaps", "No such file", "needs a direction"]
ACROSS_FIELDS += ["expected a number, but", "prefab or blocks", "no unit quaternion", "leave next to nothing", "which cannot be zero"]
ACROSS_FIELDS += ["there is no scenario", "there is no building", "too thick for a section"]
# One of each version, and those with every kind of thing and of landscape.
CHANGED = {"level": ["version-1.corbel.json", "version-2-things.corbel.json", "version-2-landscape.corbel.json",
                     "version-2-challenge.corbel.json", "version-3.corbel.json", "version-3-parts.corbel.json"],
           "building": ["version-1.building.json"]}


def trails_in(value: Any, trail: Trail = ()) -> Iterator[Trail]:
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else []:
        yield (*trail, key)
        yield from trails_in(value[key], (*trail, key))


def changed(document: Any, trail: Trail, stand_in: Any) -> Any:
    holder = result = copy.deepcopy(document)
    for key in trail[:-1]:
        holder = holder[key]
    if stand_in is REMOVED:
        del holder[trail[-1]]
    else:
        holder[trail[-1]] = stand_in
    return result


def changes_to(sample: Any) -> Iterator[tuple[Trail, Any]]:
    # Places that differ only in their list indices test the same rule.
    trails = {tuple(key for key in trail if isinstance(key, str)) + (len(trail),): trail for trail in trails_in(sample)}
    for trail in trails.values():
        for stand_in in STAND_INS:
            yield trail, stand_in


def disagreement(corbel: str, folder: Path, sample: Any, validator: Any, change: tuple[Trail, Any]) -> str | None:
    trail, stand_in = change
    document = changed(sample, trail, stand_in)
    with tempfile.NamedTemporaryFile("w", dir=folder) as file:
        Path(file.name).write_text(json.dumps(document))
        run = subprocess.run([corbel, "format", file.name, "-o", "/dev/null"], capture_output=True, text=True)
    is_valid = validator.is_valid(document)
    # A default of another type makes the entities that set the property wrong.
    retyped = trail[0] == "entityTypes" and ": entities[" in run.stderr
    excused = is_valid and (retyped or any(cause in run.stderr for cause in ACROSS_FIELDS))
    if is_valid == (run.returncode == 0) or excused:
        return None
    return f"{trail} as {stand_in!r}: the schema says {is_valid}, and the reader: {run.stderr.splitlines()[-1:]}"


def disagreements(corbel: str, samples: Path, sample: Any, validator: Any) -> list[str]:
    with tempfile.TemporaryDirectory() as folder, ThreadPoolExecutor(os.cpu_count()) as pool:
        shutil.copy(samples / "version-2.building.json", folder)
        found = pool.map(partial(disagreement, corbel, Path(folder), sample, validator), changes_to(sample))
        return [fault for fault in found if fault]


def main(corbel: str, source: Path) -> int:
    faults = []
    samples = source / "tests" / "samples"
    for kind, pattern in [("level", "*.corbel.json"), ("building", "*.building.json")]:
        schema = json.loads((source / "schemas" / f"{kind}.schema.json").read_text())
        jsonschema.Draft7Validator.check_schema(schema)
        validator = jsonschema.Draft7Validator(schema)
        files = [*samples.glob(pattern), *(source / "resources").rglob(pattern)]
        assert len(files) > 4
        for file in files:
            faults += [f"{file}: {error.message}" for error in validator.iter_errors(json.loads(file.read_text()))]
        for name in CHANGED[kind]:
            faults += disagreements(corbel, samples, json.loads((samples / name).read_text()), validator)
    print("\n".join(faults))
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2])))
