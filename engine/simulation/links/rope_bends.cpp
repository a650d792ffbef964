#include "engine/simulation/links/rope_bends.h"

#include "engine/simulation/links/rope_sweep.h"

namespace corbel {
namespace {

class RopeBender {
public:
    RopeBender(const PieceSet& before, std::span<const PieceId> moved, Demolition& demolition)
        : before_(before), moved_(moved), demolition_(demolition), state_(demolition.state()) {}

    void bend(std::uint32_t link) {
        const auto count = [&] { return state_.things.links[link].bends.size(); };
        for (std::size_t stretch = 0; stretch <= count() && count() < limits::ropeBends;) {
            if (const std::optional<RopeTouch> touch = firstTouch(link, stretch)) {
                addBend(link, stretch, *touch);
            } else {
                ++stretch;
            }
        }
        for (std::size_t place = count(); place-- > 0;) {
            const RopeBend& own = state_.things.links[link].bends[place];
            const PieceId holder = state_.things.anchors[own.anchor].holder;
            if (dot(pullAt(place + 1, state_.things.courseOf(link), state_),
                    gridOf(holder, state_.pieces).rotation * own.outward) > 0) {
                leaveBend(link, place, causeOfPull(link, demolition_), demolition_);
            }
        }
    }

private:
    static Pose gridOf(PieceId holder, const PieceSet& pieces) {
        return holder < standingBlocksId ? pieces[holder].gridPose() : Pose();
    }

    const BoxIndex& movedPieces() {
        if (!index_) {
            index_.emplace();
            for (const PieceId id : moved_) {
                Box swept = before_[id].roughBounds();
                swept.include(state_.pieces[id].roughBounds());
                index_->insert(id, swept);
            }
        }
        return *index_;
    }

    /// Only what moves can meet a stretch that does not.
    std::vector<PieceId> solidsNear(const RopeSweep& sweep) {
        Box swept;
        for (std::size_t end = 0; end < 2; ++end) {
            swept.include(sweep.before[end]);
            swept.include(sweep.after[end]);
        }
        std::vector<PieceId> solids = movedPieces().overlapping(swept);
        if (sweep.before != sweep.after) {
            std::ranges::copy(state_.pieces.rubbleNear(swept), std::back_inserter(solids));
            solids.insert(solids.end(), {standingBlocksId, groundId});
        }
        return solids;
    }

    std::optional<RopeTouch> firstTouch(std::uint32_t link, std::size_t stretch) {
        const std::vector<std::uint32_t> course = state_.things.courseOf(link);
        const std::array ends{state_.things.anchors[course[stretch]], state_.things.anchors[course[stretch + 1]]};
        const std::array isTied{stretch == 0, stretch + 2 == course.size()};
        const RopeSweep sweep{{ends[0].poseAmong(before_).position, ends[1].poseAmong(before_).position},
                              {ends[0].poseAmong(state_.pieces).position, ends[1].poseAmong(state_.pieces).position}};
        std::optional<RopeTouch> first;
        for (const PieceId solid : solidsNear(sweep)) {
            RopeSweep own;
            std::array<double, 2> clearances{};
            for (std::size_t end = 0; end < 2; ++end) {
                own.before[end] = gridOf(solid, before_).toLocal(sweep.before[end]);
                own.after[end] = gridOf(solid, state_.pieces).toLocal(sweep.after[end]);
                // It is tied within a block, and has to get out of that.
                if (isTied[end] && ends[end].holder == solid) {
                    clearances[end] = state_.things.rig->links[link].constraint.clearance;
                }
            }
            const std::optional<RopeTouch> touch =
                firstTouchOf(own, clearances, solid, state_.pieces, demolition_.staticWorld());
            first = touch && (!first || touch->time < first->time) ? touch : first;
        }
        return first;
    }

    void addBend(std::uint32_t link, std::size_t stretch, const RopeTouch& touch) {
        ThingStates& things = demolition_.things();
        LinkState& own = things.links.edit(link);
        if (own.spareAnchors.empty()) {
            own.spareAnchors.push_back(things.anchors.add({}));
        }
        const std::uint32_t anchor = own.spareAnchors.back();
        own.spareAnchors.pop_back();
        things.anchors.replace(anchor, touch.anchor);
        own.bends.insert(own.bends.begin() + static_cast<std::ptrdiff_t>(stretch),
                         {anchor, touch.outward, {touch.anchor.cell, touch.anchor.at}});
    }

    const PieceSet& before_;
    std::span<const PieceId> moved_;
    Demolition& demolition_;
    const SimulationState& state_;
    std::optional<BoxIndex> index_;
};

} // namespace

Cause causeOfPull(std::uint32_t link, const Demolition& demolition) {
    const ThingStates& things = demolition.state().things;
    Cause cause;
    for (const std::uint32_t anchor : things.courseOf(link)) {
        cause = things.anchors[anchor].isOnPiece() ? demolition.causeOfMotion(things.anchors[anchor].holder) : cause;
    }
    return cause;
}

Vec3 pullAt(std::size_t place, std::span<const std::uint32_t> course, const SimulationState& state) {
    const auto pointAt = [&](std::size_t index) {
        return state.things.anchors[course[index]].poseAmong(state.pieces).position;
    };
    const auto toward = [&](std::size_t index) {
        return index < course.size() ? directionOr(pointAt(index) - pointAt(place), Vec3(0)) : Vec3(0);
    };
    return (place > 0 ? toward(place - 1) : Vec3(0)) + toward(place + 1);
}

void bendRopes(const PieceSet& before, std::span<const PieceId> moved, Demolition& demolition) {
    const ThingStates& things = demolition.state().things;
    RopeBender bender(before, moved, demolition);
    for (std::uint32_t link = 0; link < things.links.size() && !moved.empty(); ++link) {
        if (things.rig->links[link].constraint.type == LinkType::Rope && !things.links[link].isSnapped) {
            bender.bend(link);
        }
    }
}

void leaveBend(std::uint32_t link, std::size_t bend, const Cause& cause, Demolition& demolition) {
    ThingStates& things = demolition.things();
    LinkState& own = things.links.edit(link);
    const RopeBend left = own.bends[bend];
    const Anchor anchor = things.anchors[left.anchor];
    own.bends.erase(own.bends.begin() + static_cast<std::ptrdiff_t>(bend));
    own.spareAnchors.push_back(left.anchor);
    things.anchors.replace(left.anchor, {});
    if (anchor.isOnPiece()) {
        demolition.editPiece(anchor.holder).pulls = {};
    } else if (left.load.force != Vec3(0)) {
        demolition.disturb(anchor, cause);
    }
    // A rope that lies on one thing alone is not solved, so nothing else would slacken it.
    if (const auto& grips = things.rig->links[link].grips;
        own.bends.empty() && things.anchors[grips[0]].holder == things.anchors[grips[1]].holder) {
        own.force = 0;
        own.noted = Vec3(0);
    }
}

} // namespace corbel
