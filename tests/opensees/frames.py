"""Seeded space frames of solid steel members, with fixed feet, whose girders carry floors."""
from dataclasses import dataclass, replace
from itertools import accumulate, product
from random import Random

GRAVITY = 9.81
STEEL_DENSITY = 7850.0
MODULUS = 200e9
YIELD_STRESS = 250e6

Point = tuple[float, float, float]


@dataclass(frozen=True)
class Member:
    start: Point
    end: Point
    width: float
    depth: float
    density: float

    @property
    def is_column(self) -> bool:
        return self.start[1] != self.end[1]


@dataclass(frozen=True)
class Frame:
    name: str
    members: tuple[Member, ...]

    def without_a_column(self, random: Random) -> "Frame":
        lost = random.choice([member for member in self.members if member.start[1] == 0])
        return replace(self, members=tuple(member for member in self.members if member != lost))


def frame_of(seed: int, storeys: int | None = None) -> Frame:
    random = Random(seed)

    def lines(most: int, least_step: float, most_step: float, count: int | None = None) -> list[float]:
        steps = [round(random.uniform(least_step, most_step), 1) for _ in range(count or random.randint(1, most))]
        return [round(place, 1) for place in accumulate(steps, initial=0.0)]

    xs, ys, zs = lines(3, 5, 8), lines(3, 3, 4.5, storeys), lines(2, 5, 8)
    column = round(random.uniform(0.11, 0.16), 3)
    width, depth = round(random.uniform(0.06, 0.1), 3), round(random.uniform(0.12, 0.2), 3)
    # A floor's weight is given to its girders as density.
    laden = round(STEEL_DENSITY * random.uniform(2, 2.5))
    members = [Member((x, low, z), (x, high, z), column, column, STEEL_DENSITY) for x, z in product(xs, zs) for low, high in zip(ys, ys[1:])]
    for y in ys[1:]:
        members += [Member((a, y, z), (b, y, z), width, depth, laden) for z in zs for a, b in zip(xs, xs[1:])]
        members += [Member((x, y, a), (x, y, b), width, depth, laden) for x in xs for a, b in zip(zs, zs[1:])]
    return Frame(f"{len(xs) - 1} × {len(zs) - 1} × {len(ys) - 1}", tuple(members))
