#include "editor/scene/marks/measure_marks.h"

#include "editor/scene/things/fixtures.h"
#include "editor/tools/tool.h"
#include "engine/core/text.h"

namespace corbel {
namespace {

std::string metresText(double length) {
    return Text::tr("{0} m", std::round(length * 1000) / 1000);
}

/// With a dark rim, so that it shows on any ground.
void addRimmedLine(const Vec3& from, const Vec3& to, std::uint32_t color, float width, Picture& picture) {
    picture.lines.push_back({from, to, marks::rim, 0.55F, width + 2, true});
    picture.lines.push_back({from, to, color, 1, width, true});
}

void addKnob(const Vec3& place, std::uint32_t color, float pixels, Picture& picture) {
    for (const auto& [ink, size] : {std::pair{marks::rim, pixels + 3}, {color, pixels}}) {
        picture.lines.push_back({place, place, ink, 1, size, true});
    }
}

/// Along the two nearest edges of its foot, and up its right side.
void addDimensions(const Box& box, Picture& picture) {
    const Camera& camera = picture.camera;
    const auto cornerToward = [&](const Vec3& way) {
        return mix(box.min, box.max, greaterThan(way * Vec3(1, 0, 1), Vec3(1e-6)));
    };
    for (int axis = 0; axis < 3; ++axis) {
        if (camera.isFlat() && std::abs(camera.forward()[axis]) > 0.5) {
            continue;
        }
        const Vec3 near = camera.isFlat() ? camera.right() - camera.up() - camera.forward() : camera.eye - box.centre();
        Vec3 from = cornerToward(axis == 1 ? camera.right() + 1e-3 * near : near);
        from[axis] = box.min[axis];
        const Vec3 to = from + Vec3(axisStep(axis)) * box.size();
        addRimmedLine(from, to, marks::axes[axis], 1.5F, picture);
        // Off the middle, where the grips are, and outside, so that it hides nothing small.
        const Vec3 outward = directionOr(((from + to) / 2.0 - box.centre()) * (1.0 - abs(camera.forward())), upward);
        picture.labels.push_back({mix(from, to, 0.2) + outward * (0.035 * camera.heightAt(from)),
                                  metresText(box.size()[axis]), marks::axes[axis]});
    }
}

void addGrips(const Preview::Grips& grips, Picture& picture) {
    const Camera& camera = picture.camera;
    for (const Face face : grips.faces) {
        const Vec3 place = grips.placeOf(face, camera.heightAt(grips.box.centre()));
        if (Preview::Grips::canBeDragged(face, camera.isFlat() ? camera.forward() : normalize(place - camera.eye))) {
            const bool isActive = grips.active == face;
            picture.lines.push_back({grips.box.centre() + Vec3(face.step()) * grips.box.size() / 2.0, place,
                                     marks::axes[face.axis], 0.7F, 1.5F, true});
            addKnob(place, isActive ? marks::aimed : marks::axes[face.axis], isActive ? 13 : 9, picture);
        }
    }
}

void addGridPatch(const Preview::Grid& grid, Picture& picture) {
    constexpr int margin = 6;
    constexpr int mostLines = 64;
    const double step =
        grid.step * std::ceil(grid.around.size()[largestAxis(grid.around.size())] / grid.step / mostLines);
    for (const int along : {(grid.axis + 1) % 3, (grid.axis + 2) % 3}) {
        const int across = 3 - grid.axis - along;
        const int lines = floorToInt(grid.around.size()[across] / step + 0.5);
        // Each line is one piece beside the box, and then fades in short ones.
        for (int line = -margin; line <= lines + margin; ++line) {
            for (int piece = -margin; piece <= margin; ++piece) {
                Vec3 from = grid.around.min + Vec3(axisStep(across)) * (line * step);
                Vec3 to = from;
                from[along] = piece > 0 ? grid.around.max[along] + (piece - 1) * step : from[along] + piece * step;
                to[along] = piece == 0 ? grid.around.max[along] : from[along] + step;
                const auto strength =
                    static_cast<float>(1 - grid.around.distanceTo((from + to) / 2.0) / (margin * step));
                if (strength > 0 && from != to) {
                    picture.lines.push_back({from, to, marks::aimed, 0.32F * strength, 1});
                    picture.lines.push_back({from, to, marks::aimed, 0.1F * strength, 1, true});
                }
            }
        }
    }
}

void addDraftingGrid(Picture& picture) {
    const Camera& camera = picture.camera;
    const Vec3 focus = camera.eye + camera.forward() * draftingDistance;
    // No view is four times as wide as it is high.
    const double reach = 2 * camera.orthographicHeight;
    const double step = std::max(cellSize, std::exp2(std::ceil(std::log2(camera.orthographicHeight / 48))));
    const int depthAxis = largestAxis(abs(camera.forward()));
    for (const int along : {(depthAxis + 1) % 3, (depthAxis + 2) % 3}) {
        const int across = 3 - depthAxis - along;
        for (int line = floorToInt((focus[across] - reach) / step); line * step < focus[across] + reach; ++line) {
            Vec3 middle = focus;
            middle[across] = line * step;
            const Vec3 half = Vec3(axisStep(along)) * reach;
            const float opacity = (line % 4 == 0 ? 0.2F : 0.08F) * (depthAxis == 1 ? 1.8F : 1);
            picture.lines.push_back({middle - half, middle + half, line == 0 ? marks::axes[along] : marks::aimed,
                                     line == 0 ? 0.6F : opacity, 1, true});
        }
    }
}

} // namespace

void addMeasures(const Preview& preview, bool showsFigure, Picture& picture) {
    if (preview.measured) {
        addDimensions(*preview.measured, picture);
    }
    if (preview.grips) {
        addGrips(*preview.grips, picture);
    }
    if (preview.ruler) {
        const auto& [from, to] = *preview.ruler;
        addRimmedLine(from, to, marks::aimed, 2, picture);
        addKnob(from, marks::aimed, 5, picture);
        addKnob(to, marks::aimed, 5, picture);
        picture.labels.push_back({(from + to) / 2.0, metresText(distance(from, to)), marks::aimed});
    }
    for (const auto& [color, width] : {std::pair{marks::rim, 4.0F}, {marks::fits, 2.0F}}) {
        for (const std::vector<Vec3>& curve : preview.curves) {
            for (std::size_t index = 1; index < curve.size(); ++index) {
                picture.lines.push_back({curve[index - 1], curve[index], color, 0.85F, width, true});
            }
        }
    }
    for (const Vec3& knob : preview.knobs) {
        addKnob(knob, marks::aimed, 7, picture);
    }
    std::optional<Vec3> feet = preview.figure;
    if (!feet && showsFigure && preview.measured) {
        feet = mix(preview.measured->min - 0.6, preview.measured->max + 0.6,
                   greaterThan(picture.camera.eye, preview.measured->centre()));
        feet->y = preview.measured->min.y;
    }
    if (feet) {
        picture.props.push_back(
            {.mesh = figureMesh(), .pose = {*feet, angleAxis(picture.camera.yaw, upward)}, .isMarker = true});
    }
}

void addWorkingGrid(const std::optional<Preview::Grid>& grid, Picture& picture) {
    if (picture.camera.isFlat()) {
        addDraftingGrid(picture);
    } else if (grid) {
        addGridPatch(*grid, picture);
        for (int axis = 0; axis < 3; ++axis) {
            picture.lines.push_back({Vec3(0), Vec3(axisStep(axis)) * 4.0, marks::axes[axis], 0.8F, 1.5F});
        }
    }
}

} // namespace corbel
