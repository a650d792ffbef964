#!/usr/bin/env python3
"""validate_exports.py CORBEL LEVEL...: exports into the current folder, where npm's gltf-validator must be installed."""
import json
import subprocess
import sys
from pathlib import Path

VALIDATE = "require('gltf-validator').validateBytes(fs.readFileSync(process.argv[1])).then(r => console.log(JSON.stringify(r)))"


def is_valid(corbel: str, level: Path, options: list[str]) -> bool:
    subprocess.run([corbel, "export", level, "-o", "export.glb", *options], check=True)
    issues = json.loads(subprocess.check_output(["node", "-e", VALIDATE, "export.glb"]))["issues"]
    print(f"{level.name} {' '.join(options)}: {issues['numErrors']} errors, {issues['numWarnings']} warnings")
    for message in [message for message in issues["messages"] if message["severity"] <= 1][:5]:
        print(" ", message)
    return bool(issues["numErrors"] == 0)


def main(corbel: str, levels: list[Path]) -> int:
    results = []
    for level in levels:
        results.append(is_valid(corbel, level, ["--mesher", "marching-cubes"]))
        results.append(is_valid(corbel, level, ["--colliders"]))
        for scenario in json.loads(level.read_text())["scenarios"]:
            results.append(is_valid(corbel, level, ["--scenario", scenario["name"], "--colliders"]))
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], [Path(name) for name in sys.argv[2:]]))
