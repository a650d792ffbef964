"""Prints Corbel's loads and sway beside those of OpenSees, and fails if they are too far apart."""
import argparse
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

import shaking
from frames import Frame, frame_of
from in_corbel import Corbel
from in_opensees import OpenSees

TOLERANCE = 0.1
SHAKING_TOLERANCES = (0.05, 0.05, 0.05, 0.15)


def row(*cells: object) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)


def heading(*cells: str) -> None:
    print()
    row(*cells)
    print("|---" * len(cells) + "|")


def loads_by(program: Corbel | OpenSees, frame: Frame) -> tuple[list[float], float]:
    start = time.perf_counter()
    return [program.first_yield(frame), program.collapse(frame), program.buckling(frame)], time.perf_counter() - start


def compare_loads(corbel: Corbel, peer: OpenSees, seeds: range) -> int:
    misses = 0
    heading("seed", "bays × storeys", "first yield", "collapse", "buckling", "seconds")
    for seed in seeds:
        frame = frame_of(seed)
        (own, own_time), (other, other_time) = loads_by(corbel, frame), loads_by(peer, frame)
        misses += sum(abs(a / b - 1) > TOLERANCE for a, b in zip(own, other))
        row(seed, frame.name, *(f"{a:.3g} / {b:.3g}, {a / b - 1:+.0%}" for a, b in zip(own, other)), f"{own_time:.1f} / {other_time:.1f}")
    return misses


def verdict_of(stands: Callable[[], bool]) -> tuple[str, float]:
    start = time.perf_counter()
    return "stands" if stands() else "falls", time.perf_counter() - start


def compare_losses(corbel: Corbel, peer: OpenSees, seeds: range) -> int:
    misses = 0
    heading("seed", "bays × storeys", "share of its whole strength", "without a column", "seconds")
    for seed in seeds:
        random, whole = Random(-seed), frame_of(seed)
        frame, share = whole.without_a_column(random), random.uniform(0.1, 0.5)
        factor = share * peer.collapse(whole)
        own, own_time = verdict_of(lambda: corbel.stands(frame, factor))
        other, other_time = verdict_of(lambda: peer.collapse(frame) > factor)
        misses += own != other
        row(seed, whole.name, f"{share:.2f}", f"{own} / {other}", f"{own_time:.2f} / {other_time:.1f}")
    return misses


def compare_shaking(corbel: Path, peer: OpenSees, folder: Path, seeds: range, records: list[Path]) -> int:
    misses = 0
    heading("seed", "bays × storeys", "record", "first frequency, Hz", "second", "third", "peak drift of a storey, %")
    for seed in seeds:
        frame, path = frame_of(seed, storeys=5), records[seed % len(records)] if records else None
        record = shaking.record_in(path) if path else shaking.made_up_record(seed)
        own, other = shaking.in_corbel(corbel, folder, frame, record), shaking.in_opensees(peer, frame, record)
        pairs = [*zip(own.hertz, other.hertz, strict=True), (100 * own.drift, 100 * other.drift)]
        misses += sum(abs(a / b - 1) > limit for (a, b), limit in zip(pairs, SHAKING_TOLERANCES))
        row(seed, frame.name, path.suffix if path else "made up", *(f"{a:.3g} / {b:.3g}, {a / b - 1:+.1%}" for a, b in pairs))
    return misses


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corbel", type=Path)
    parser.add_argument("opensees", type=Path)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--frames", type=int, default=20)
    parser.add_argument("--losses", type=int, default=10)
    parser.add_argument("--quakes", type=int, default=6)
    parser.add_argument("--records", type=Path, nargs="*", default=[])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        corbel, peer = Corbel(options.corbel, Path(folder)), OpenSees(options.opensees, Path(folder))
        middle = options.seed + options.frames
        print("Each cell gives Corbel / OpenSees.")
        misses = compare_loads(corbel, peer, range(options.seed, middle)) + compare_losses(corbel, peer, range(middle, middle + options.losses))
        misses += compare_shaking(options.corbel, peer, Path(folder), range(options.seed, options.seed + options.quakes), options.records)
    print(f"\n{misses} disagree.")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
