#!/usr/bin/env python3
"""compare_ports.py LEVEL...: runs each scenario in each port's example, as scripts/check-ports has built them."""
import json
import os
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PORTS = {
    "Linux": ["build/falling-wall"],
    "Windows": ["wine", "build-windows/falling-wall.exe"],
    "C#": ["mono", "build/RunLevel.exe"],
    "WebAssembly": ["node", "examples/wasm/run-level.mjs", "build-wasm/corbel.mjs"],
}


def hash_from(command: list[str], start: str = "") -> str:
    """Its output must begin with `start`."""
    run = subprocess.run(command, capture_output=True, text=True, check=False)
    found = re.search(r"^hash: (\w{16})$", run.stdout, re.MULTILINE)
    return found[1] if found and run.stdout.startswith(start) else f"{command[0]} said {(run.stdout + run.stderr)[-300:]}"


def agrees(case: tuple[str, str]) -> bool:
    level, scenario = case
    wanted = hash_from(["build/corbel", "simulate", level, "--scenario", scenario, "--threads", "1"])
    with tempfile.TemporaryDirectory() as folder:
        # The Linux run writes a snapshot in mid-collapse, and another process on another system goes on from it.
        snapshot = [str(Path(folder) / "snapshot")]
        found = {name: hash_from([*command, level, scenario, *(snapshot if name == "Linux" else [])]) for name, command in PORTS.items()}
        found["a snapshot"] = hash_from([*PORTS["Windows"], level, scenario, *snapshot], start="2 s:")
    wrong = {name: value for name, value in found.items() if value != wanted}
    print(f"{Path(level).name}, {scenario}: {wanted}, " + (f"but {wrong}" if wrong else "as in all ports"), flush=True)
    return not wrong


def main(levels: list[str]) -> int:
    cases = [(level, scenario["name"]) for level in levels for scenario in json.loads(Path(level).read_text())["scenarios"]]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(agrees, cases))
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
