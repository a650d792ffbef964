#include "editor/ui/commands/other_names.h"

#include <map>

namespace corbel {

QString OtherNames::of(const QString& command) {
    static const std::map<QString, const char*> names{
        {"open", QT_TR_NOOP("load")},
        {"quit", QT_TR_NOOP("exit, close")},
        {"recover", QT_TR_NOOP("autosave, backup, restore")},
        {"export", QT_TR_NOOP("glTF, GLB, vox, Blender, Godot, Unity")},
        {"export-minecraft", QT_TR_NOOP("schematic, Litematica, WorldEdit, structure")},
        {"export-page", QT_TR_NOOP("HTML, browser, publish, share")},
        {"laws", QT_TR_NOOP("gallery, examples")},
        {"quake", QT_TR_NOOP("seismic, shake, record, accelerogram")},
        {"wind", QT_TR_NOOP("storm, gale, hurricane")},
        {"duplicate", QT_TR_NOOP("clone, copy")},
        {"delete", QT_TR_NOOP("remove, erase")},
        {"preferences", QT_TR_NOOP("settings, options, keys, shortcuts")},
        {"select-none", QT_TR_NOOP("deselect, clear")},
        {"turn", QT_TR_NOOP("rotate, spin, counterclockwise")},
        {"turn-back", QT_TR_NOOP("rotate, spin, clockwise")},
        {"lay-along", QT_TR_NOOP("align, snap, street")},
        {"line-up", QT_TR_NOOP("align, work plane, local axes")},
        {"mirror", QT_TR_NOOP("flip, reflect")},
        {"mirror-plane", QT_TR_NOOP("symmetry")},
        {"repaint", QT_TR_NOOP("replace material, texture, colour, color")},
        {"paint", QT_TR_NOOP("replace material, texture, colour, color")},
        {"group", QT_TR_NOOP("group, combine, separate")},
        {"regroup", QT_TR_NOOP("merge, join")},
        {"make-prefab", QT_TR_NOOP("instance, component, linked group")},
        {"unlink", QT_TR_NOOP("make unique, ungroup, unpack")},
        {"make-stand", QT_TR_NOOP("repair, fix, strengthen")},
        {"select", QT_TR_NOOP("pick, move, translate")},
        {"blocks", QT_TR_NOOP("build, draw, brush, cube")},
        {"chisel", QT_TR_NOOP("bevel, chamfer, round, slope")},
        {"opening", QT_TR_NOOP("hole, carve, subtract")},
        {"terrain", QT_TR_NOOP("sculpt, landscape, dig, raise, smooth")},
        {"path", QT_TR_NOOP("road, river")},
        {"scatter", QT_TR_NOOP("trees, grass, plants, foliage")},
        {"entity", QT_TR_NOOP("light, lamp, prop, trigger, object")},
        {"link", QT_TR_NOOP("rope, hinge, joint, constraint")},
        {"spawn", QT_TR_NOOP("player start")},
        {"measure", QT_TR_NOOP("ruler, distance")},
        {"blast", QT_TR_NOOP("explode, explosion, bomb, destroy")},
        {"throw", QT_TR_NOOP("shoot, cannon")},
        {"slice", QT_TR_NOOP("clip, section, cutaway")},
        {"type-size", QT_TR_NOOP("resize, scale, dimensions")},
        {"stop", QT_TR_NOOP("stop, end")},
        {"walk", QT_TR_NOOP("walk, first person, game")},
        {"play", QT_TR_NOOP("play, start, pause, resume")},
        {"reset", QT_TR_NOOP("restart, rewind")},
        {"keep", QT_TR_NOOP("bake, apply")},
        {"save-scenario", QT_TR_NOOP("record, test")},
        {"compare", QT_TR_NOOP("diff")},
        {"film", QT_TR_NOOP("video, movie, GIF, WebM, render")},
        {"frame", QT_TR_NOOP("focus, zoom, fit, centre, center")},
        {"bookmark", QT_TR_NOOP("camera")},
        {"view-top", QT_TR_NOOP("plan, map, orthographic")},
        {"view-split", QT_TR_NOOP("split, quad, panes")},
        {"controls", QT_TR_NOOP("help, mouse, keys")},
    };
    const auto found = names.find(command);
    return found != names.end() ? tr(found->second) + " " + found->second : QString();
}

} // namespace corbel
