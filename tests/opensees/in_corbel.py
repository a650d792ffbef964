"""A frame's loads by `corbel check`. Each is a factor on its weight."""
import json
import math
import subprocess
from pathlib import Path
from typing import Any

from frames import MODULUS, YIELD_STRESS, Frame


class Corbel:
    def __init__(self, program: Path, folder: Path) -> None:
        self.program = program
        self.file = folder / "frame.corbel.json"

    def _check(self, frame: Frame, factor: float) -> Any:
        # Weaker and softer steel is the same as more weight, and keeps within the limits on density.
        steel = {"like": "steel", "tension": YIELD_STRESS / 1e6 / factor, "compression": YIELD_STRESS / 1e6 / factor, "stiffness": MODULUS / 1e9 / factor}
        materials = [{"name": f"steel {density}", "density": density, **steel} for density in sorted({member.density for member in frame.members})]
        beams = [{"from": member.start, "to": member.end, "section": [member.width, member.depth], "material": f"steel {member.density}"} for member in frame.members]
        self.file.write_text(json.dumps({"format": "corbel-level", "version": 3, "materials": materials, "buildings": [{"name": "Frame", "beams": beams}]}))
        done = subprocess.run([self.program, "check", self.file, "--json"], capture_output=True, text=True, check=True)
        return json.loads(done.stdout)["load"]

    def first_yield(self, frame: Frame) -> float:
        return 1 / float(self._check(frame, 1)["worst"])

    def buckling(self, frame: Frame) -> float:
        # A share of under a twentieth is not worked out.
        factor = 5
        return factor / float(self._check(frame, factor)["buckling"])

    def stands(self, frame: Frame, factor: float) -> bool:
        return self._check(frame, factor)["outcome"] in ("sound", "cracks")

    def collapse(self, frame: Frame) -> float:
        low = self.first_yield(frame)
        high = 4 * low
        while high > 1.01 * low:
            middle = math.sqrt(low * high)
            low, high = (middle, high) if self.stands(frame, middle) else (low, middle)
        return math.sqrt(low * high)
