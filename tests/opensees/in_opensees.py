"""A frame's loads by OpenSees. Each is a factor on its weight."""
import math
import subprocess
from collections import defaultdict
from pathlib import Path

from frames import GRAVITY, MODULUS, YIELD_STRESS, Frame, Member, Point

ELEMENTS_OF_A_MEMBER = 8
SHEAR_MODULUS = MODULUS / 2.6
SOLVER = "constraints Plain\nnumberer RCM\nsystem BandGeneral\ntest NormDispIncr 1e-7 30\nalgorithm Newton\n"


def _torsion_constant(member: Member) -> float:
    short, long = sorted((member.width, member.depth))
    return long * short**3 * (1 / 3 - 0.21 * short / long * (1 - (short / long) ** 4 / 12))


def _section(tag: int, member: Member, is_plastic: bool) -> str:
    width, depth = member.width, member.depth
    if not is_plastic:
        return f"section Elastic {tag} {MODULUS} {width * depth} {depth * width**3 / 12} {width * depth**3 / 12} {SHEAR_MODULUS} {_torsion_constant(member)}"
    patch = f"patch rect 1 6 10 {-width / 2} {-depth / 2} {width / 2} {depth / 2}"
    return f"section Fiber {tag} -GJ {SHEAR_MODULUS * _torsion_constant(member)} {{ {patch} }}"


def model_of(frame: Frame, is_plastic: bool, geometry: str, has_mass: bool = False) -> tuple[str, list[Member]]:
    """Returns Tcl, and the member of each element. A section's depth lies along its element's z."""
    lines = ["model basic -ndm 3 -ndf 6", f"uniaxialMaterial Steel01 1 {YIELD_STRESS} {MODULUS} 1e-4"]
    lines += [f"geomTransf {geometry} 1 0 1 0", f"geomTransf {geometry} 2 0 0 1"]
    nodes: dict[Point, int] = {}
    owners: list[Member] = []
    loads: list[str] = []
    masses: defaultdict[int, float] = defaultdict(float)

    def node_at(member: Member, share: float) -> int:
        x, y, z = (round(a + (b - a) * share, 6) for a, b in zip(member.start, member.end))
        if (x, y, z) not in nodes:
            tag = nodes[x, y, z] = len(nodes) + 1
            lines.append(f"node {tag} {x} {y} {z} -mass 1 1 1 0 0 0")
            lines.extend([f"fix {tag} 1 1 1 1 1 1"] if y == 0 else [])
        return nodes[x, y, z]

    for tag, member in enumerate(frame.members, 1):
        lines.append(_section(tag, member, is_plastic))
        weight = member.density * member.width * member.depth * GRAVITY
        for step in range(ELEMENTS_OF_A_MEMBER):
            ends = [node_at(member, (step + end) / ELEMENTS_OF_A_MEMBER) for end in (0, 1)]
            owners.append(member)
            for end in ends:
                masses[end] += weight / GRAVITY * math.dist(member.start, member.end) / (2 * ELEMENTS_OF_A_MEMBER)
            lines.append(f"element forceBeamColumn {len(owners)} {ends[0]} {ends[1]} 3 {tag} {2 if member.is_column else 1}")
            loads.append(f"eleLoad -ele {len(owners)} -type -beamUniform " + (f"0 0 {-weight}" if member.is_column else f"0 {-weight} 0"))
    lines += [f"mass {tag} {mass} {mass} {mass} 0 0 0" for tag, mass in masses.items() if has_mass]
    return "\n".join([*lines, "pattern Plain 1 Linear {", *loads, "}", SOLVER]), owners


class OpenSees:
    def __init__(self, program: Path, folder: Path) -> None:
        self.program = program
        self.file = folder / "frame.tcl"

    def run(self, script: str) -> list[list[float]]:
        """Returns the lines that it prints after the word `result`."""
        self.file.write_text(script)
        done = subprocess.run([self.program, self.file], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=True)
        results = [[float(word) for word in line.split()[1:]] for line in done.stdout.splitlines() if line.startswith("result ")]
        if not results:
            raise RuntimeError(done.stdout[-1000:])
        return results

    def first_yield(self, frame: Frame) -> float:
        model, owners = model_of(frame, False, "Linear")
        forces = self.run(model + 'integrator LoadControl 1\nanalysis Static\nanalyze 1\nforeach e [getEleTags] { puts "result [eleResponse $e localForce]" }')
        stresses = [
            (abs(own[end]) + 6 * abs(own[end + 4]) / member.depth + 6 * abs(own[end + 5]) / member.width) / (member.width * member.depth)
            for member, own in zip(owners, forces, strict=True)
            for end in (0, 6)
        ]
        return YIELD_STRESS / max(stresses)

    def buckling(self, frame: Frame) -> float:
        """By linear theory: the load at which the lowest eigenvalue of the tangent stiffness would vanish, by the secant method."""
        script = """analysis Static
            set before 0
            set last [lindex [eigen 6] 0]
            set load 1
            while {abs($load - $before) > 0.002 * $load} {
                reset
                integrator LoadControl $load
                algorithm Linear
                analyze 1
                set value [lindex [eigen 6] 0]
                set next [expr {$load + 0.8 * $value * ($load - $before) / ($last - $value)}]
                set before $load
                set last $value
                set load $next
            }
            puts "result $load"
            """
        return self.run(model_of(frame, False, "PDelta")[0] + script)[0][0]

    def collapse(self, frame: Frame) -> float:
        """With fibre sections and P-delta: the last load that it balances with no node moved by a quarter of the longest span."""
        furthest = max(math.dist(member.start, member.end) for member in frame.members) / 4
        script = f"""set step {self.first_yield(frame) / 4}
            set borne 0
            integrator LoadControl $step
            analysis Static
            while {{$step > 0.002 * $borne}} {{
                integrator LoadControl $step
                if {{[analyze 1] != 0}} {{
                    set step [expr {{$step / 2}}]
                    continue
                }}
                set moved 0
                foreach node [getNodeTags] {{
                    set moved [expr {{max($moved, abs([nodeDisp $node 1]), abs([nodeDisp $node 2]), abs([nodeDisp $node 3]))}}]
                }}
                if {{$moved > {furthest}}} break
                set borne [getTime]
                set step [expr {{min($step, 0.02 * $borne + 0.2 * $borne * ($moved < {furthest / 25}))}}]
            }}
            puts "result $borne"
            """
        return self.run(model_of(frame, True, "PDelta")[0] + script)[0][0]
