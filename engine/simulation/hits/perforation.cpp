#include "engine/simulation/hits/perforation.h"

#include "engine/blocks/joins/joined_blocks.h"
#include "engine/math/trigonometry.h"
#include "engine/physics/bodies/collider.h"
#include "engine/physics/collision/separation.h"
#include "engine/simulation/failure/drift.h"
#include "engine/simulation/hits/fragments.h"
#include "engine/simulation/hits/scattering.h"
#include "engine/structure/criterion.h"
#include <numeric>
#include <set>

namespace corbel {
namespace {

/// Works in the axes of the part that was hit, in which that is at rest.
class Perforator {
public:
    Perforator(const Hit& hit, const StepContacts& step, Demolition& demolition)
        : hit_(hit), demolition_(demolition), target_(hit.isOnPiece() ? &step.before()[hit.target] : nullptr),
          part_(*hit.block.kind.part), grid_((target_ != nullptr ? target_->gridPose() : Pose()).carrying(part_.pose)),
          piece_(step.before()[hit.hitter]) {
        const Quat back = conjugate(grid_.rotation);
        if (target_ != nullptr) {
            std::ranges::for_each(target_->shape->blocks, [&](const Block& block) { blocks_.insert(block); });
            piece_.velocity -= target_->velocityAt(piece_.pose.position - target_->pose.position);
            piece_.spin -= target_->spin;
        } else {
            blocks_ = demolition.state().standing;
        }
        piece_.pose = {grid_.toLocal(piece_.pose.position), back * piece_.pose.rotation};
        piece_.velocity = back * piece_.velocity;
        piece_.spin = back * piece_.spin;
        moveToImpact(step.between(hit.hitter, hit.target));
    }

    [[nodiscard]] std::optional<Perforation> run() const {
        if (arms_.empty()) {
            return std::nullopt;
        }
        const Path path = findPath();
        const Vec3 normal = conjugate(grid_.rotation) * hit_.normal;
        if (std::optional<Perforation> straight = along(normal, path)) {
            return straight;
        }
        // A glancing hit, as on the rim of a hole, would wedge the piece. So what it meets may go its way instead.
        const Vec3 velocity = piece_.velocityAt(lever_);
        const int axis = largestAxis(abs(velocity));
        const Vec3 against(axisStep(axis, velocity[axis] > 0 ? -1 : 1));
        return against != normal ? along(against, path) : std::nullopt;
    }

private:
    /// Blocks, each with the least gap to it.
    using Path = std::map<Cell, double, GridOrder>;

    [[nodiscard]] const MaterialPhysics& physicsOf(const Block& block) const {
        return demolition_.materials()[block.kind.material].physics;
    }

    /// Also finds the parts that touch, and the centre of pressure.
    void moveToImpact(const ContactList& contacts) {
        const Quat back = conjugate(grid_.rotation);
        double impulse = 0;
        for (const Contact& contact : contacts) {
            for (const ContactPoint& point : contact.points | std::views::filter(&ContactPoint::pushed)) {
                const Vec3 arm = back * Vec3(point.armA);
                const double closing = -dot(piece_.velocityAt(arm), back * Vec3(contact.normal));
                if (closing > demolition_.settings().harmlessSpeed) {
                    time_ = std::min(time_, std::max(0.0F, point.gap) / closing);
                    arms_.emplace(contact.part, arm);
                    lever_ += arm * double{point.impulse};
                    impulse += point.impulse;
                }
            }
        }
        lever_ /= std::max(impulse, 1e-30);
        piece_.pose = {piece_.pose.position + piece_.velocity * time_,
                       normalize(rotationBy(piece_.spin * time_) * piece_.pose.rotation)};
    }

    /// What the parts in contact would touch, until their widest section has passed the point of contact.
    [[nodiscard]] Path findPath() const {
        const Collider collider = Collider::of(piece_);
        Path gaps;
        for (const auto& [index, arm] : arms_) {
            const Convex part = collider.convex(index, collider.position);
            const Vec3 way = directionOr(piece_.velocityAt(arm), Vec3(0)) *
                             (std::min({part.half.x, part.half.y, part.half.z}) + touchingGap);
            const Box swept = part.bounds().swept(way).grown(touchingGap).moved(collider.position);
            const int steps = 1 + floorToInt(2 * length(way) / cellSize);
            blocks_.forEachIn(part_.cellsIn(swept), [&](const Block& block) {
                BlockShape target(block, collider.position);
                target.convex.centre = block.box().centre() - collider.position;
                target.convex.axes = Mat3(1);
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

    /// Whether the target's surroundings take up this place.
    [[nodiscard]] bool isFilled(const Vec3& point) const {
        const Vec3 at = grid_.toWorld(point);
        return demolition_.staticWorld().ground().distanceAt(at).distance < 0 ||
               (target_ != nullptr && demolition_.state().standing.holding(at));
    }

    /// The block with all that lie behind it, if open air follows within `furthest`.
    [[nodiscard]] std::optional<std::vector<Block>> columnBehind(const Block& first, Face face, double furthest) const {
        std::vector<Block> column{first};
        for (std::size_t next = 0; next < column.size(); ++next) {
            const Block block = column[next];
            const IntBox beyond = block.cellsBeyond(face);
            if (std::abs(beyond.min[face.axis] - first.cell[face.axis]) * part_.cell.x > furthest ||
                physicsOf(block).isUnbreakable || isFilled(part_.boxOf(beyond).centre())) {
                return std::nullopt;
            }
            blocks_.forEachIn(beyond, [&](const Block& behind) {
                if (std::ranges::count(column, behind) == 0) {
                    column.push_back(behind);
                }
            });
        }
        return column;
    }

    /// Sorts the path into a plug and what is crushed. Returns the work of breaking both.
    double divide(const Path& path, Perforation& result) const {
        const int axis = result.exit.axis;
        // Shearing out a thicker plug would take more force than crushing it.
        const double thickest = std::sqrt(static_cast<double>(path.size())) *
                                std::max(cellSize, hit_.block.kind.size()) / (4 * cohesionShare);
        BlockGrid plug;
        double thickness = 0;
        for (const auto& [cell, gap] : path) {
            const Block block = blocks_.at(cell).value();
            const auto column = columnBehind(block, result.exit, thickest);
            if (!column) {
                if (gap <= -touchingGap) {
                    result.crushed.push_back(block);
                }
                continue;
            }
            thickness = std::max(thickness, part_.boxOf(cellsAround(*column)).size()[axis]);
            for (const Block& member : *column) {
                if (!plug.at(member.cell)) {
                    plug.insert(member);
                    result.plug.push_back(member);
                }
            }
        }
        std::erase_if(result.crushed, [&](const Block& block) { return plug.at(block.cell).has_value(); });
        sortBlocks(result.plug);

        double work = 0;
        for (const Block& block : result.plug) {
            work += shearStrengthOf(block, plug, axis) * demolition_.settings().failureStrain * thickness;
        }
        for (const Block& block : result.crushed) {
            work += 1e6 * physicsOf(block).compressionLimit() * massOf(block.kind, demolition_.materials()) /
                    physicsOf(block).density;
        }
        return work;
    }

    /// Of the joints between one block of a plug and what is around that.
    [[nodiscard]] double shearStrengthOf(const Block& block, const BlockGrid& plug, int axis) const {
        const auto cohesionIn = [&](const Block& one) {
            return 1e6 * cohesionOf(physicsOf(one).tensionLimit(), physicsOf(one).compressionLimit());
        };
        double force = 0;
        for (const Face face : allFaces) {
            block.cellsBeyond(face).forEach([&](const Cell& cell) {
                if (const auto other = blocks_.at(cell); other && face.axis != axis && !plug.at(cell)) {
                    force += std::min(cohesionIn(block), cohesionIn(*other)) * part_.cell.x * part_.cell.x;
                }
            });
        }
        return force;
    }

    /// A plug that needs no more than this frame and the next to leave its hole is put right behind that, if it fits.
    [[nodiscard]] bool spalls(const Perforation& result) const {
        const IntBox cells = cellsAround(result.plug);
        const int thickness = (cells.max - cells.min)[result.exit.axis];
        const IntBox behind = cells.moved(result.exit.step() * thickness);
        if (thickness * part_.cell.x > 2 * result.plugSpeed * frameTime || blocks_.firstIn(behind)) {
            return false;
        }
        const Box room = part_.boxOf(behind).placed(grid_);
        const auto isBystander = [&](PieceId id) { return id != hit_.hitter && id != hit_.target; };
        return std::ranges::none_of(demolition_.state().pieces.near(room), isBystander) &&
               std::ranges::none_of(result.plug, [&](const Block& block) {
                   return isFilled(block.box().centre() + Vec3(behind.min - cells.min) * part_.cell);
               });
    }

    [[nodiscard]] std::optional<Perforation> along(const Vec3& normal, const Path& path) const {
        const int axis = largestAxis(abs(normal));
        Perforation result{
            .exit = {axis, normal[axis] > 0 ? -1 : 1}, .time = time_, .hitter = part_.pose.carrying(piece_.pose)};
        const double work = divide(path, result);
        const Vec3 way(result.exit.step());
        const Vec3 centre = target_ != nullptr ? part_.pose.toLocal(target_->shape->centre) : piece_.pose.position;
        double swept = 0;
        Vec3 moment(0);
        for (const Block& block : std::array{std::span(result.plug), std::span(result.crushed)} | std::views::join) {
            swept += massOf(block.kind, demolition_.materials());
            moment += (block.box().centre() - centre) * massOf(block.kind, demolition_.materials());
        }

        // The piece shares its momentum with all that it sweeps up, and both then pay for the work of breaking.
        const double mass = piece_.massAlong(normal, lever_);
        const double before = -dot(piece_.velocityAt(lever_), normal);
        const double shared = before * mass / (mass + swept);
        const double squared = shared * shared - 2 * work / (mass + swept);
        if (swept == 0 || before <= 0 || squared <= 0) {
            return std::nullopt;
        }
        result.plugSpeed = std::sqrt(squared);
        result.plugLoss = swept * shared * before / 2;
        result.onHitter = actingFrom(lever_, {normal * (mass * (before - result.plugSpeed))});
        result.onTarget = actingFrom(piece_.pose.position - centre, result.onHitter * -1) -
                          Wrench{way * swept, cross(moment, way)} * result.plugSpeed;
        if (target_ != nullptr &&
            2 * length(result.onTarget.along) >= (target_->shape->mass - 2 * swept) * result.plugSpeed) {
            return std::nullopt;
        }
        result.spalls = !result.plug.empty() && spalls(result);
        result.thickness = part_.boxOf(cellsAround(result.plug)).size()[axis];
        result.way = part_.axes * way;
        for (Wrench* impulse : {&result.onHitter, &result.onTarget}) {
            *impulse = {part_.axes * impulse->along, part_.axes * impulse->about};
        }
        return result;
    }

    const Hit& hit_;
    Demolition& demolition_;
    const Piece* target_; ///< null for the standing blocks
    const Part& part_;
    Pose grid_; ///< of that part in the world
    BlockGrid blocks_;
    Piece piece_;
    std::map<std::uint32_t, Vec3> arms_; ///< a point of contact on each of its parts that has any
    Vec3 lever_{0};
    double time_ = frameTime;
};

std::vector<std::vector<Block>> fragmentsOf(std::span<const Block> plug, CollapseId collapse,
                                            const Demolition& demolition) {
    const Settings& settings = demolition.settings();
    std::vector<BrittleBlock> brittle;
    brittle.reserve(plug.size());
    for (const Block& block : plug) {
        brittle.push_back({block, settings.fragmentSize / 2 * settings.fragmentScale,
                           demolition.materials()[block.kind.material].physics.isFibrous()});
    }
    return plug.empty() ? std::vector<std::vector<Block>>()
                        : cutIntoFragments(std::move(brittle), {demolition.state().collapses[collapse].fewestBlocks(),
                                                                settings.memberLength});
}

/// `ids` are the plug's fragments, which still move with the target.
void eject(const Perforation& perforation, const Quat& grid, std::span<const PieceId> ids, Demolition& demolition) {
    const Vec3 way = grid * perforation.way;
    for (const PieceId id : ids) {
        demolition.accelerate(id, way * perforation.plugSpeed, Vec3(0));
    }
    if (perforation.spalls) {
        for (const PieceId id : ids) {
            demolition.editPiece(id).pose.position += way * (perforation.thickness + touchingGap);
        }
        scatter(ids, {way, perforation.plugSpeed / 2, demolition.settings().scatterShare * perforation.plugLoss},
                demolition);
    }
}

void push(PieceId id, const Quat& grid, const Wrench& impulse, Demolition& demolition) {
    const Piece& piece = demolition.state().pieces[id];
    demolition.accelerate(id, grid * impulse.along / piece.shape->mass, piece.spinFrom(grid * impulse.about));
}

/// The step has let the hitter slide off along the face that it goes through, and turn a loose target. Both go back
/// to how they lay to each other when they touched. In mid-air they keep their centre of mass and their spin about it.
void putBack(const Perforation& perforation, const Hit& hit, const Breakage& breakage, Demolition& demolition) {
    if (breakage.shareOf(hit.hitter) > 0) {
        return;
    }
    if (!hit.isOnPiece()) {
        demolition.editPiece(hit.hitter).pose = perforation.hitter;
        return;
    }
    const PieceSet stepped = demolition.state().pieces;
    Piece& hitter = demolition.editPiece(hit.hitter);
    Piece& target = demolition.editPiece(hit.target);
    if (breakage.shareOf(hit.target) == 0) {
        const Piece& before = breakage.before()[hit.target];
        const Quat rotation = normalize(rotationBy(before.spin * perforation.time) * before.pose.rotation);
        const Vec3 apart = rotation * (perforation.hitter.position - target.shape->centre);
        const double share = hitter.shape->mass / (hitter.shape->mass + target.shape->mass);
        target.pose = {hit.isSupported
                           ? before.pose.position + before.velocity * perforation.time
                           : target.pose.position + (hitter.pose.position - target.pose.position - apart) * share,
                       rotation};
    }
    hitter.pose = {target.gridPose().toWorld(perforation.hitter.position),
                   target.pose.rotation * perforation.hitter.rotation};
    if (!hit.isSupported) {
        for (const auto& [id, change] :
             kicksToKeepSpin(std::array{hit.hitter, hit.target}, stepped, demolition.state().pieces)) {
            demolition.accelerate(id, change.along, change.about);
        }
    }
}

std::vector<PieceId> idsFrom(PieceId first, std::size_t count) {
    std::vector<PieceId> ids(count);
    std::iota(ids.begin(), ids.end(), first);
    return ids;
}

} // namespace

bool penetrates(const Hit& hit, const StepContacts& step, const Demolition& demolition) {
    const MaterialPhysics& target = demolition.materials()[hit.block.kind.material].physics;
    // A beam has no wall around it to shear a plug out of.
    if (hit.block.kind.part.isBeam() || target.density * hit.speed * hit.speed <
                                            demolition.settings().localDamageNumber * 1e6 * target.tensionLimit()) {
        return false;
    }
    const Piece& piece = step.before()[hit.hitter];
    const Block& nose = piece.shape->nearestBlock(piece.gridPose().toLocal(hit.at));
    return demolition.materials()[nose.kind.material].physics.compressionLimit() >= target.compressionLimit();
}

std::optional<Perforation> perforationBy(const Hit& hit, const StepContacts& step, Demolition& demolition) {
    return Perforator(hit, step, demolition).run();
}

void applyPerforation(const Perforation& perforation, const Hit& hit, const Cause& cause, Breakage& breakage,
                      Demolition& demolition) {
    const PieceSet& pieces = demolition.state().pieces;
    const Quat grid = hit.isOnPiece() ? breakage.before()[hit.target].pose.rotation : noRotation;
    breakage.bound(hit.hitter, hit.target, 0);
    putBack(perforation, hit, breakage, demolition);
    push(hit.hitter, grid, perforation.onHitter, demolition);

    std::vector<std::vector<Block>> parts = fragmentsOf(perforation.plug, pieces[hit.hitter].collapse, demolition);
    if (!hit.isOnPiece()) {
        std::ranges::for_each(perforation.crushed, [&](const Block& block) { demolition.breakStanding(block, cause); });
        const std::vector<PieceId> ids = idsFrom(pieces.nextId(), parts.size());
        std::ranges::for_each(parts, [&](const std::vector<Block>& part) { demolition.tearOut(part, cause); });
        eject(perforation, grid, ids, demolition);
        return;
    }
    // If the two were not put back, the lever between them has changed since they touched.
    const Piece& target = pieces[hit.target];
    const Vec3 slip = conjugate(grid) * (pieces[hit.hitter].pose.position - target.pose.position) -
                      (perforation.hitter.position - target.shape->centre);
    push(hit.target, grid, perforation.onTarget - Wrench{Vec3(0), cross(slip, perforation.onHitter.along)}, demolition);
    breakage.breakLater(hit.target, [=, &demolition] {
        const std::vector<PieceId> ids = idsFrom(demolition.state().pieces.nextId(), parts.size());
        demolition.breakOff(hit.target, perforation.crushed, cause, parts);
        eject(perforation, grid, ids, demolition);
    });
}

} // namespace corbel
