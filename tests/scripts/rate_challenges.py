#!/usr/bin/env python3
"""rate_challenges.py CORBEL LEVEL...: prints how often random plans win each challenge. The levels are in their order."""
import json
import os
import subprocess
import sys
from pathlib import Path

PLANS = 200
VARIED_RUNS = 24
LESSONS = 3
HARDEST = 8


def test(corbel: str, level: str, *options: str) -> subprocess.CompletedProcess[str]:
    return subprocess.run([corbel, "test", level, "--jobs", str(os.cpu_count()), "--json", *options],
                          capture_output=True, text=True, check=False)


def main(corbel: str, levels: list[str]) -> int:
    holds = True
    print("| | challenge | tools | random wins | with ★★★ | varied solution |\n|---|---|---|---|---|---|")
    for index, level in enumerate(levels):
        challenge = json.loads(Path(level).read_text())["challenge"]
        wins = json.loads(test(corbel, level, "--random-plans", str(PLANS)).stdout)[0]["wins"]
        best = sum(win["stars"] == 3 for win in wins)
        is_sure = test(corbel, level, "--vary", str(VARIED_RUNS)).returncode == 0
        tools = ", ".join(f"{name} {count}" for name, count in challenge["tools"].items())
        print(f"| {index + 1} | {challenge['title']} | {tools} | {len(wins)} | {best} | {'always wins' if is_sure else 'loses'} |", flush=True)
        holds &= is_sure and (index < LESSONS or 20 * len(wins) <= PLANS) and (index < len(levels) - HARDEST or best == 0)
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], sys.argv[2:]))
