#include "engine/edits/shapes/frameworks.h"

#include "engine/core/text.h"

namespace corbel {
namespace {

constexpr std::size_t mostAtOnce = 2000;

class Framer {
public:
    Framer(const BeamOptions& options, const Vec3& from, const Vec3& to) : options_(options), from_(from), to_(to) {}

    std::vector<Beam> run() {
        switch (options_.form) {
        case BeamForm::Joists:
            addJoists();
            break;
        case BeamForm::RoofTruss:
            addRoofTruss();
            break;
        case BeamForm::BridgeTruss:
            addBridgeTruss();
            break;
        case BeamForm::Bays:
            addBays();
            break;
        case BeamForm::TimberFrame:
            addTimberFrame();
            break;
        default:
            add(from_, to_);
        }
        return std::move(beams_);
    }

private:
    static double chosenOr(double chosen, double usual) { return chosen > 0 ? chosen : usual; }
    static int fewestSteps(double length, double longest) { return floorToInt(std::abs(length) / longest + 0.999); }

    /// Ends go by millimetres, so that a file stays readable.
    void add(const Vec3& from, const Vec3& to) {
        const Beam beam{round(from * 1e3) / 1e3 + 0.0, round(to * 1e3) / 1e3 + 0.0, options_.section};
        if (beam.span() >= limits::minBeamLength && beams_.size() <= mostAtOnce) {
            beams_.push_back(beam);
        }
    }

    /// They span the short way, and lie on what was pointed at.
    void addJoists() {
        const Vec3 size = to_ - from_;
        const int across = std::abs(size.x) >= std::abs(size.z) ? 0 : 2;
        const int gaps = std::max(1, fewestSteps(size[across], chosenOr(options_.spacing, 0.6)));
        for (int joist = 0; joist <= gaps; ++joist) {
            const Vec3 start =
                from_ + upward * (options_.section.depth / 2) + Vec3(axisStep(across)) * (size[across] * joist / gaps);
            add(start, start + Vec3(axisStep(2 - across)) * size);
        }
    }

    /// A king post truss with two struts.
    void addRoofTruss() {
        const Vec3 middle = (from_ + to_) / 2.0;
        const Vec3 apex = middle + upward * chosenOr(options_.height, distance(from_, to_) / 3);
        add(from_, to_);
        add(middle, apex);
        for (const Vec3& eave : {from_, to_}) {
            add(eave, apex);
            add(middle, (eave + apex) / 2.0);
        }
    }

    /// Two Warren trusses, with a cross beam at each node, and wind bracing between the upper ones.
    void addBridgeTruss() {
        const double span = distance(from_, to_);
        const Vec3 rise = upward * chosenOr(options_.height, std::max(3.0, span / 7));
        const Vec3 aside = directionOr(cross(to_ - from_, upward), {0, 0, 1}) * (chosenOr(options_.spacing, 4) / 2);
        const int panels = std::max(2, fewestSteps(span, 1.2 * rise.y));
        // Even nodes are on the lower chord, and odd ones on the upper.
        const auto node = [&](int index) {
            return mix(from_, to_, index / (2.0 * panels)) + rise * static_cast<double>(index % 2);
        };
        for (const Vec3& side : {-aside, aside}) {
            add(from_ + side, to_ + side);
            add(node(1) + side, node(2 * panels - 1) + side);
            for (int index = 0; index < 2 * panels; ++index) {
                add(node(index) + side, node(index + 1) + side);
            }
        }
        for (int index = 0; index <= 2 * panels; ++index) {
            add(node(index) - aside, node(index) + aside);
            if (index % 2 == 1 && index + 2 < 2 * panels) {
                const Vec3 side = index % 4 == 1 ? aside : -aside;
                add(node(index) - side, node(index + 2) + side);
            }
        }
    }

    void addBays() {
        const double widest = chosenOr(options_.spacing, 4);
        const Int3 bays(fewestSteps(to_.x - from_.x, widest), options_.storeys, fewestSteps(to_.z - from_.z, widest));
        Vec3 step = (to_ - from_) / Vec3(max(bays, 1));
        step.y = chosenOr(options_.height, 3);
        for (const int axis : {1, 0, 2}) {
            IntBox lines{axisStep(1, axis == 1 ? 0 : 1), bays + 1};
            lines.max[axis] = lines.min[axis] + 1;
            lines.forEach([&](const Int3& start) {
                add(from_ + Vec3(start) * step, from_ + Vec3(start + axisStep(axis, bays[axis])) * step);
            });
        }
    }

    /// Posts and rails in the four walls, a brace in each corner bay, and joists from post to post the short way.
    void addTimberFrame() {
        const Vec3 size = (to_ - from_) * Vec3(1, 0, 1);
        const Vec3 storey = upward * chosenOr(options_.height, 3);
        const int longer = std::abs(size.x) >= std::abs(size.z) ? 0 : 2;
        for (const int axis : {0, 2}) {
            const Vec3 along = Vec3(axisStep(axis)) * size;
            const int bays = std::max(1, fewestSteps(size[axis], chosenOr(options_.spacing, 2)));
            const auto node = [&](const Vec3& corner, int post, int floor) {
                return corner + along * (1.0 * post / bays) + storey * static_cast<double>(floor);
            };
            for (const Vec3& corner : {from_, from_ + size - along}) {
                for (int post = axis / 2; post <= bays - axis / 2; ++post) {
                    add(node(corner, post, 0), node(corner, post, options_.storeys));
                }
                for (int floor = 0; floor <= options_.storeys; ++floor) {
                    add(node(corner, 0, floor), node(corner, bays, floor));
                    if (floor < options_.storeys && bays > 2) {
                        add(node(corner, 0, floor + 1 - floor % 2), node(corner, 1, floor + floor % 2));
                        add(node(corner, bays, floor + 1 - floor % 2), node(corner, bays - 1, floor + floor % 2));
                    }
                }
            }
            IntBox{{1, 1, 0}, {axis == longer ? bays : 1, options_.storeys + 1, 1}}.forEach(
                [&](const Int3& at) { add(node(from_, at.x, at.y), node(from_ + size - along, at.x, at.y)); });
        }
    }

    const BeamOptions& options_;
    Vec3 from_;
    Vec3 to_;
    std::vector<Beam> beams_;
};

} // namespace

Result<std::vector<Beam>> beamsOf(const BeamOptions& options, const Vec3& from, const Vec3& to) {
    if (!options.section.isSound()) {
        return failure("", Text::tr("The wall is too thick for this section"));
    }
    std::vector<Beam> beams =
        distance(from, to) <= limits::maxBeamLength / 2 ? Framer(options, from, to).run() : std::vector<Beam>();
    if (beams.empty()) {
        return failure("", Text::tr("The two points must be {0} to {1} m apart", limits::minBeamLength,
                                    limits::maxBeamLength / 2));
    }
    if (beams.size() > mostAtOnce) {
        return failure("", Text::tr("One drag makes at most {0} beams", mostAtOnce));
    }
    return beams;
}

} // namespace corbel
