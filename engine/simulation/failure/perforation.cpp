#include "engine/simulation/failure/perforation.h"

#include "engine/physics/bodies/collider.h"
#include "engine/physics/collision/separation.h"
#include "engine/simulation/failure/fragments.h"
#include "engine/structure/criterion.h"
#include <set>

namespace corbel {
namespace {

bool isPushedByStanding(const Contact& contact) {
    return contact.other == standingBlocksId && std::ranges::any_of(contact.points, &ContactPoint::pushed);
}

/// Whether a hit stays local, by Johnson's damage number, and the piece is hard enough to go in whole.
bool penetrates(const Piece& piece, const BlockImpact& impact, const Demolition& demolition) {
    const MaterialPhysics& target = demolition.materials()[impact.block.kind.material].physics;
    if (target.density * impact.speed * impact.speed <
        demolition.settings().localDamageNumber * 1e6 * target.tensionLimit()) {
        return false;
    }
    const Vec3 at = piece.gridPose().toLocal(impact.at);
    const Block nose = std::ranges::min(piece.shape->blocks, {},
                                        [&](const Block& block) { return lengthSquared(block.centre() - at); });
    return demolition.materials()[nose.kind.material].physics.compressionLimit() >= target.compressionLimit();
}

/// The standing blocks that the parts in contact would touch, until their widest section has passed the point of
/// contact. With each is the least gap to it.
std::map<Cell, double, GridOrder> pathOf(const Piece& piece, const ContactList& contacts, const BlockGrid& standing) {
    const Collider collider = Collider::of(piece);
    std::map<Cell, double, GridOrder> gaps;
    std::set<std::uint32_t> parts;
    for (const Contact& contact : contacts | std::views::filter(isPushedByStanding)) {
        if (!parts.insert(contact.part).second) {
            continue;
        }
        const Convex part = collider.convex(contact.part, collider.position);
        const Vec3 travel = collider.travelAt(contact.points[0].armA);
        const Vec3 way = travel + directionOr(travel, Vec3(0)) * std::min({part.half.x, part.half.y, part.half.z});
        const Box swept = part.bounds().swept(way).grown(touchingGap);
        const int steps = 1 + floorToInt(4 * length(way) / cellSize);
        standing.forEachIn(cellsReachedBy({collider.position + swept.min, collider.position + swept.max}),
                           [&](const Block& block) {
                               const BlockShape target(block, collider.position);
                               Convex moved = part;
                               double gap = touchingGap;
                               for (int step = steps; step > 0 && gap > -touchingGap; --step) {
                                   moved.centre = part.centre + way * (static_cast<double>(step) / steps);
                                   gap = std::min(gap, separate(moved, target.convex, touchingGap).gap);
                               }
                               if (gap < touchingGap) {
                                   gaps[block.cell] = std::min(gaps[block.cell], gap);
                               }
                           });
    }
    return gaps;
}

/// The block with all that lie behind it, if open air follows within `furthest`.
std::optional<std::vector<Block>> columnBehind(const Block& first, Face face, double furthest, Demolition& demolition) {
    std::vector<Block> column{first};
    for (std::size_t next = 0; next < column.size(); ++next) {
        const Block block = column[next];
        const IntBox beyond = block.cellsBeyond(face);
        if (std::abs(beyond.min[face.axis] - first.cell[face.axis]) * cellSize > furthest ||
            demolition.materials()[block.kind.material].physics.isUnbreakable ||
            demolition.staticWorld().ground().distanceAt(toMetres(beyond).centre()).distance < 0) {
            return std::nullopt;
        }
        demolition.state().standing.forEachIn(beyond, [&](const Block& behind) {
            if (std::ranges::count(column, behind) == 0) {
                column.push_back(behind);
            }
        });
    }
    return column;
}

/// The force that shears a plug out of what is around it.
double shearStrengthOf(const BlockGrid& plug, int axis, const Demolition& demolition) {
    const auto cohesionOf = [&](const Block& block) {
        const MaterialPhysics& physics = demolition.materials()[block.kind.material].physics;
        return 1e6 * std::max(physics.tensionLimit(), cohesionShare * physics.compressionLimit());
    };
    std::vector<Block> blocks = plug.blocks();
    sortBlocks(blocks);
    double force = 0;
    for (const Block& block : blocks) {
        for (const Face face : allFaces) {
            block.cellsBeyond(face).forEach([&](const Cell& cell) {
                if (const auto other = demolition.state().standing.at(cell);
                    other && face.axis != axis && !plug.at(cell)) {
                    force += std::min(cohesionOf(block), cohesionOf(*other)) * cellSize * cellSize;
                }
            });
        }
    }
    return force;
}

/// From the centre of mass to the centre of pressure.
Vec3 leverOf(const ContactList& contacts) {
    Vec3 moment(0);
    double impulse = 0;
    for (const Contact& contact : contacts | std::views::filter(isPushedByStanding)) {
        for (const ContactPoint& point : contact.points) {
            moment += Vec3(point.armA * point.impulse);
            impulse += point.impulse;
        }
    }
    return moment / impulse;
}

std::optional<Perforation> perforationAlong(const BlockImpact& impact, const ContactList& contacts,
                                            Demolition& demolition) {
    const Piece& piece = demolition.state().pieces[impact.piece];
    if (!penetrates(piece, impact, demolition)) {
        return std::nullopt;
    }
    const Settings& settings = demolition.settings();
    const int axis = largestAxis(abs(impact.normal));
    const Face exit{axis, impact.normal[axis] > 0 ? -1 : 1};
    Perforation perforation{};
    BlockGrid plug;
    double thickness = 0;
    const BlockGrid& standing = demolition.state().standing;
    for (const auto& [cell, gap] : pathOf(piece, contacts, standing)) {
        const Block block = standing.at(cell).value();
        const auto column = columnBehind(block, exit, settings.thickestPlug, demolition);
        if (!column) {
            if (gap <= -touchingGap) {
                perforation.crushed.push_back(block);
            }
            continue;
        }
        thickness = std::max(thickness, toMetres(cellsAround(*column)).size()[axis]);
        for (const Block& member : *column) {
            if (!plug.at(member.cell)) {
                plug.insert(member);
                perforation.plug.push_back(member);
            }
        }
    }
    std::erase_if(perforation.crushed, [&](const Block& block) { return plug.at(block.cell).has_value(); });
    sortBlocks(perforation.plug);

    double swept = 0;
    double work = shearStrengthOf(plug, axis, demolition) * settings.plugSlip * thickness;
    for (const Block& block : perforation.plug) {
        swept += massOf(block.kind, demolition.materials());
    }
    for (const Block& block : perforation.crushed) {
        const MaterialPhysics& physics = demolition.materials()[block.kind.material].physics;
        const double mass = massOf(block.kind, demolition.materials());
        swept += mass;
        work += 1e6 * physics.compressionLimit() * mass / physics.density;
    }

    // The piece shares its momentum with all that it sweeps up, and both then pay for the work of breaking.
    const Vec3 lever = leverOf(contacts);
    const Vec3 turn = cross(lever, impact.normal);
    const double mass = 1 / (1 / piece.shape->mass + dot(turn, piece.spinFrom(turn)));
    const double before = -dot(piece.velocityAt(lever), impact.normal);
    const double shared = before * mass / (mass + swept);
    const double squared = shared * shared - 2 * work / (mass + swept);
    if (swept == 0 || before <= 0 || squared <= 0) {
        return std::nullopt;
    }
    const double after = std::sqrt(squared);
    perforation.plugVelocity = Vec3(exit.step()) * after;
    perforation.impulse = actingFrom(lever, {impact.normal * (mass * (before - after))});
    return perforation;
}

} // namespace

std::optional<Perforation> perforationBy(const BlockImpact& impact, const ContactList& contacts,
                                         Demolition& demolition) {
    if (std::ranges::none_of(contacts, isPushedByStanding)) {
        return std::nullopt;
    }
    if (std::optional<Perforation> straight = perforationAlong(impact, contacts, demolition)) {
        return straight;
    }
    // A glancing hit, as on the rim of a hole, would wedge the piece. So what it meets may go its way instead.
    const Piece& piece = demolition.state().pieces[impact.piece];
    const Vec3 velocity = piece.velocityAt(impact.at - piece.pose.position);
    const int axis = largestAxis(abs(velocity));
    BlockImpact glancing = impact;
    glancing.speed = std::abs(velocity[axis]);
    glancing.normal = Vec3(axisStep(axis, velocity[axis] > 0 ? -1 : 1));
    return glancing.normal != impact.normal ? perforationAlong(glancing, contacts, demolition) : std::nullopt;
}

void applyPerforation(const Perforation& perforation, PieceId hitter, const Cause& cause, Demolition& demolition) {
    const Settings& settings = demolition.settings();
    const PieceSet& pieces = demolition.state().pieces;
    for (const Block& block : perforation.crushed) {
        demolition.breakStanding(block, cause);
    }
    std::vector<BrittleBlock> brittle;
    brittle.reserve(perforation.plug.size());
    for (const Block& block : perforation.plug) {
        brittle.push_back({block, settings.leastFragment * settings.fragmentScale,
                           demolition.materials()[block.kind.material].physics.isFibrous()});
    }
    if (!brittle.empty()) {
        const FragmentLimits limits{demolition.state().collapses[pieces[hitter].collapse].fewestBlocks(),
                                    settings.memberLength};
        for (const std::vector<Block>& fragment : cutIntoFragments(std::move(brittle), limits)) {
            const PieceId id = pieces.nextId();
            demolition.tearOut(fragment, cause);
            demolition.accelerate(id, perforation.plugVelocity, Vec3(0));
        }
    }
    demolition.wakeHeap(hitter, cause);
    demolition.accelerate(hitter, perforation.impulse.along / pieces[hitter].shape->mass,
                          pieces[hitter].spinFrom(perforation.impulse.about));
}

} // namespace corbel
