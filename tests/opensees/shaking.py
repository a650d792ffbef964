"""Five-storey frames under a record, in both programs. They stay elastic."""
import json
import math
import subprocess
from dataclasses import dataclass
from pathlib import Path
from random import Random

from frames import GRAVITY, MODULUS, Frame, Member
from in_opensees import OpenSees, model_of

DAMPING = 0.05


@dataclass(frozen=True)
class Record:
    step: float
    values: list[float]  # in g


@dataclass(frozen=True)
class Response:
    hertz: list[float]
    drift: float  # the largest of any storey, over its height


def record_in(path: Path) -> Record:
    lines = path.read_text().splitlines()
    if path.suffix.lower() == ".at2":
        return Record(float(lines[3].split("=")[2].split()[0]), [float(word) for line in lines[4:] for word in line.split()])
    rows = [[float(word) for word in line.split(",")] for line in lines[1:]]
    return Record(rows[1][0] - rows[0][0], [row[1] for row in rows])


def made_up_record(seed: int) -> Record:
    random = Random(seed)
    waves = [(2 * math.pi * random.uniform(0.3, 6), random.uniform(0, 7)) for _ in range(60)]
    return Record(0.01, [0.015 * math.sin(math.pi * step / 1500) ** 2 * sum(math.sin(rate * step / 100 + phase) for rate, phase in waves) for step in range(1500)])


def _levels(frame: Frame) -> list[float]:
    return sorted({0.0, *(member.end[1] for member in frame.members)})


def in_corbel(program: Path, folder: Path, frame: Frame, record: Record) -> Response:
    (folder / "record.csv").write_text("".join(f"{index * record.step:.6f},{value}\n" for index, value in enumerate(record.values)))

    def beam(member: Member) -> dict[str, object]:
        return {"from": member.start, "to": member.end, "section": [member.width, member.depth], "material": f"steel {member.density}"}

    # The columns of a storey are a building of their own, whose drift is then that storey's.
    storeys = [{"name": "Storey", "beams": [beam(member) for member in frame.members if member.is_column and member.start[1] == level]} for level in _levels(frame)[:-1]]
    girders = {"name": "Girders", "beams": [beam(member) for member in frame.members if not member.is_column]}
    materials = [{"name": f"steel {density}", "like": "steel", "density": density, "stiffness": MODULUS / 1e9, "unbreakable": True} for density in sorted({member.density for member in frame.members})]
    scenario = {"frames": round(60 * record.step * len(record.values)), "actions": [{"do": "quake", "file": "record.csv"}]}
    level = folder / "shaken.corbel.json"
    level.write_text(json.dumps({"format": "corbel-level", "version": 3, "materials": materials, "buildings": [*storeys, girders], "scenarios": [scenario]}))
    report = json.loads(subprocess.run([program, "simulate", level, "--json"], capture_output=True, text=True, check=True).stdout)
    return Response(report["buildings"][0]["hertz"], max(building["drift"] for building in report["buildings"] if building["name"] == "Storey"))


def in_opensees(peer: OpenSees, frame: Frame, record: Record) -> Response:
    """By Newmark's method on the whole frame, with Rayleigh damping that is right at the first two modes along x."""
    levels = _levels(frame)
    script = f"""
        set squares [eigen 9]
        set modes {{}}
        foreach mode {{1 2 3 4 5 6 7 8 9}} square $squares {{
            set sum 0
            set size 0
            foreach node [getNodeTags] {{
                set along [nodeEigenvector $node $mode 1]
                set sum [expr {{$sum + $along * [nodeMass $node 1]}}]
                set size [expr {{$size + ($along ** 2 + [nodeEigenvector $node $mode 3] ** 2) * [nodeMass $node 1]}}]
            }}
            lappend modes [list [expr {{$sum * $sum / $size}}] [expr {{sqrt($square)}}]]
        }}
        set modes [lsort -real -decreasing -index 0 $modes]
        set first [lindex $modes 0 1]
        set second [lindex $modes 1 1]
        rayleigh [expr {{{2 * DAMPING} * $first * $second / ($first + $second)}}] 0 [expr {{{2 * DAMPING} / ($first + $second)}}] 0
        timeSeries Path 2 -dt {record.step} -values {{{" ".join(map(str, record.values))}}} -factor {GRAVITY}
        remove loadPattern 1
        pattern UniformExcitation 2 1 -accel 2
        algorithm Linear -factorOnce
        integrator Newmark 0.5 0.25
        analysis Transient
        set corners {{}}
        foreach level {{{" ".join(map(str, levels))}}} {{
            foreach node [getNodeTags] {{
                if {{[nodeCoord $node 1] == 0 && [nodeCoord $node 3] == 0 && abs([nodeCoord $node 2] - $level) < 1e-4}} {{ lappend corners $node }}
            }}
        }}
        puts "result [lrange $squares 0 2]"
        for {{set step 0}} {{$step < {round(record.step * len(record.values) / 0.01)}}} {{incr step}} {{
            analyze 1 0.01
            puts "result [join [lmap node $corners {{nodeDisp $node 1}}]]"
        }}
        """
    squares, *history = peer.run(model_of(frame, False, "Linear", has_mass=True)[0] + script)
    drift = max(abs(moves[top] - moves[top - 1]) / (levels[top] - levels[top - 1]) for moves in history for top in range(1, len(levels)))
    return Response([math.sqrt(square) / (2 * math.pi) for square in squares], drift)
