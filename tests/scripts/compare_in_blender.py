"""Run by Blender, with CORBEL LEVEL SCENARIO after "--". Plays the exported collapse, and compares one frame of it with
Corbel's report and picture. Both pictures stay in the current folder."""
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import bpy
import mathutils
import numpy

FRAME = 300
EYE = (6.0, 14.0, 52.0)
LOOK = (6.0, 4.0, 0.0)
WIDTH, HEIGHT = 960, 540
FIELD_OF_VIEW = 0.9


def in_blender(point: Any) -> Any:
    return mathutils.Vector((point[0], -point[2], point[1]))


def pixels_of(name: str) -> Any:
    return numpy.array(bpy.data.images.load(str(Path(name).resolve())).pixels[:]).reshape(HEIGHT, WIDTH, 4)


def play_export() -> None:
    # Blender 3.4's importer uses a name that Debian's numpy has dropped.
    setattr(numpy, "bool", bool)
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.scene.render.fps = 60
    bpy.ops.import_scene.gltf(filepath="collapse.glb")
    bpy.context.scene.frame_set(FRAME)


def render_in_blender() -> None:
    scene = bpy.context.scene
    bpy.ops.object.camera_add(location=in_blender(EYE))
    scene.camera = bpy.context.object
    scene.camera.rotation_euler = (in_blender(LOOK) - in_blender(EYE)).to_track_quat("-Z", "Y").to_euler()
    scene.camera.data.sensor_fit = "VERTICAL"
    scene.camera.data.angle_y = FIELD_OF_VIEW
    scene.render.engine = "BLENDER_WORKBENCH"
    scene.display.shading.color_type = "TEXTURE"
    scene.render.resolution_x, scene.render.resolution_y = WIDTH, HEIGHT
    scene.render.film_transparent = True
    scene.render.filepath = str(Path("blender.png").resolve())
    bpy.ops.render.render(write_still=True)


def main(corbel: str, level: str, scenario: str) -> None:
    def run(command: str, *options: str) -> bytes:
        return subprocess.check_output([corbel, command, level, "--scenario", scenario, *options])

    run("export", "-o", "collapse.glb", "--terrain", "0")
    play_export()
    pieces = json.loads(run("simulate", "--frames", str(FRAME), "--json"))["pieces"]
    shown = {item.name: item for item in bpy.data.objects if item.name.startswith("Piece ") and item.scale.x > 0.5}
    assert set(shown) == {f"Piece {piece['id']}" for piece in pieces}, "other pieces show than Corbel has"
    furthest = max((shown[f"Piece {piece['id']}"].location - in_blender(piece["center"])).length for piece in pieces)

    # The damage overlay tints every block and nothing else, which gives their outline in Corbel's picture.
    view = ["--frame", str(FRAME), "--size", f"{WIDTH}x{HEIGHT}", "--eye", "%g,%g,%g" % EYE, "--look", "%g,%g,%g" % LOOK]
    run("render", "-o", "corbel.png", *view)
    run("render", "-o", "tinted.png", "--overlay", "damage", *view)
    render_in_blender()
    ours = abs(pixels_of("corbel.png") - pixels_of("tinted.png")).max(axis=2) > 0.02
    theirs = pixels_of("blender.png")[:, :, 3] > 0.3
    shared = (ours & theirs).sum() / (ours | theirs).sum()
    print(f"frame {FRAME}: {len(pieces)} pieces, at most {furthest * 1000:.3f} mm off; the outlines share {shared:.1%}")
    assert furthest < 0.001 and shared > 0.95


main(*sys.argv[sys.argv.index("--") + 1:])
