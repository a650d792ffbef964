#!/usr/bin/env python3
"""validate_exports.py CORBEL LEVEL...: npm's gltf-validator must be installed in the current folder."""
import json
import os
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

VALIDATE = "require('gltf-validator').validateBytes(fs.readFileSync(process.argv[1])).then(r => console.log(JSON.stringify(r)))"


def is_valid(corbel: str, case: tuple[Path, list[str]]) -> bool:
    level, options = case
    with tempfile.TemporaryDirectory() as folder:
        export = Path(folder) / "export.glb"
        subprocess.run([corbel, "export", level, "-o", export, *options], check=True)
        issues = json.loads(subprocess.check_output(["node", "-e", VALIDATE, export]))["issues"]
    lines = [f"{level.name} {' '.join(options)}: {issues['numErrors']} errors, {issues['numWarnings']} warnings"]
    lines += [f"  {message}" for message in issues["messages"] if message["severity"] <= 1][:5]
    print("\n".join(lines), flush=True)
    return bool(issues["numErrors"] == 0)


def ways_to_export(level: Path) -> list[list[str]]:
    scenarios = [["--scenario", scenario["name"], "--colliders"] for scenario in json.loads(level.read_text())["scenarios"]]
    return [["--mesher", "marching-cubes"], ["--colliders"], *scenarios]


def main(corbel: str, levels: list[Path]) -> int:
    cases = [(level, options) for level in levels for options in ways_to_export(level)]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(partial(is_valid, corbel), cases))
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], [Path(name) for name in sys.argv[2:]]))
