#include "engine/edits/block_edits.h"

#include "engine/core/text.h"
#include "engine/edits/building_sizes.h"
#include "engine/edits/frames/framing.h"
#include "engine/physics/dynamics/overlaps.h"

namespace corbel {
namespace {

std::string obstacleMessage(bool isRubble) {
    return isRubble ? Text::tr("Rubble is in the way") : Text::tr("Another block is in the way");
}

std::optional<BuildingId> buildingTouchedBy(std::span<const BlockRun> runs, const Level& level) {
    // What joins a linked copy appears on all of them, so a road or a fence that only touches one must not.
    const auto mayJoin = [&](BuildingId id) {
        constexpr int overhang = 4;
        const Placement* placement = level.buildings.placementOf(id);
        const IntBox room = placement != nullptr
                                ? placement->move(level.prefabs[placement->prefab].whole.blocks.cells()).grown(overhang)
                                : BlockGrid::allCells();
        const IntBox cells = cellsCovering(runs[0].bounds());
        return level.buildings.isEditable(id) && level.buildings[id].member == 0 && cells.clipped(room) == cells;
    };
    // A wall that touches a door or a table is no part of that, unless it touches nothing else.
    std::optional<BuildingId> touched;
    const auto isSettled = [&] { return touched && !level.buildings[*touched].isLoose; };
    for (std::size_t index = 0; index < runs.size() && !isSettled(); ++index) {
        const Frame& frame = runs[index].first.kind.part->frame;
        level.blocks.forEachNear(runs[index].bounds().grown(joiningGap), [&](const Block& block) {
            if (!isSettled() && block.kind.part->frame == frame && mayJoin(block.kind.building)) {
                touched = block.kind.building;
            }
        });
    }
    return touched;
}

bool restsOnGround(const Block& block, GroundField& ground) {
    bool rests = true;
    IntBox{Int3(0), {2, 1, 2}}.forEach([&](const Int3& corner) {
        const Vec3 at = block.kind.part->pose.toWorld(block.box().min + Vec3(corner) * block.kind.extent());
        rests = rests && ground.distanceAt(at).distance < 0.05;
    });
    return rests;
}

/// Moves the records of whole buildings, or adds those of their copies.
void moveRecords(const std::vector<BuildingId>& whole, const Level& level, const GridMove& move, bool copies,
                 BlockEdit& edit) {
    std::map<BuildingId, BuildingId>& ids = edit.wholeBuildings;
    for (const BuildingId id : whole) {
        const Building& original = level.buildings[id];
        const bool staysMember = original.member > 0 && std::ranges::binary_search(whole, original.owner);
        const auto add = [&] {
            return staysMember ? edit.level.buildings.add({.name = original.name, .member = original.member})
                               : edit.level.addBuilding(original.name);
        };
        ids[id] = copies ? add() : id;
    }
    for (const BuildingId id : whole) {
        const Building& original = level.buildings[id];
        Building& building = edit.level.buildings.edit(ids[id]);
        building.isLoose = original.isLoose;
        building.frame = movedFrame(original.frame, move);
        building.forms = original.forms.moved(move);
        if (original.owner && ids.contains(*original.owner)) {
            building.owner = ids[*original.owner];
            building.isHidden = original.isHidden;
        }
        if (original.copyOf) {
            building.copyOf = {original.copyOf->prefab, original.copyOf->move.then(move)};
            building.members = original.members;
            std::ranges::for_each(building.members, [&](BuildingId& member) { member = ids.at(member); });
        }
    }
}

} // namespace

std::optional<std::string> limitPassedBy(const IntBox& cells, std::int64_t count, const BlockGrid& standing) {
    if (!insideWorld(cells)) {
        return Text::tr("That is past the edge of the world");
    }
    if (standing.size() + count > limits::blocks) {
        return Text::tr("A level holds at most {0} blocks", limits::blocks);
    }
    return std::nullopt;
}

std::optional<std::string> obstacleTo(const Block& block, const BlockGrid& standing, const PieceSet& pieces) {
    if (const bool taken = standing.firstInTheWayOf({block}).has_value(); taken || overlapsPiece(block, pieces)) {
        return obstacleMessage(!taken);
    }
    return limitPassedBy(block.cover(), 1, standing);
}

Result<BlockEdit> placeBlocks(const Level& level, std::span<const BlockRun> runs, const PieceSet& rubble,
                              const std::string& buildingName) {
    if (const auto touched = buildingName.empty() ? buildingTouchedBy(runs, level) : std::nullopt) {
        return placeBlocksIn(*touched, level, runs, rubble);
    }
    Level grown = level;
    const BuildingId building = grown.addBuilding(buildingName);
    return placeBlocksIn(building, grown, runs, rubble);
}

Result<BlockEdit> placeBlocksIn(BuildingId building, const Level& level, std::span<const BlockRun> runs,
                                const PieceSet& rubble) {
    std::int64_t count = 0;
    for (const BlockRun& run : runs) {
        if (const auto limit = limitPassedBy(cellsCovering(run.bounds()), count += run.size(), level.blocks)) {
            return failure("", *limit);
        }
    }
    BlockEdit edit{level};
    bool metRubble = false;
    const auto insert = [&](const auto& blocks) {
        edit.level.blocks.insert(blocks);
        edit.added.insert(blocks);
    };
    for (BlockRun run : runs) {
        run.first.kind.building = building;
        const bool nearRubble = !rubble.near(run.bounds()).empty();
        if (!nearRubble && !edit.level.blocks.firstInTheWayOf(run)) {
            insert(run);
            continue;
        }
        run.forEach([&](const Block& block) {
            if (!edit.level.blocks.firstInTheWayOf({block})) {
                const bool blocked = nearRubble && overlapsPiece(block, rubble);
                metRubble = metRubble || blocked;
                if (!(blocked)) {
                    insert(block);
                }
            }
        });
    }
    return edit.added.empty() ? failure("", obstacleMessage(metRubble)) : Result<BlockEdit>(std::move(edit));
}

BlockEdit eraseBlocks(const Level& level, const BlockGrid& blocks) {
    BlockEdit edit{.level = level, .removed = blocks};
    blocks.forEach([&](const Block& block) {
        edit.level.blocks.erase(block);
        edit.level.joints.forget(block.cell);
        if (level.damage->contains(block.cell)) {
            edit.level.damage.edit().erase(block.cell);
        }
    });
    return edit;
}

BlockEdit restyleBlocks(const Level& level, const BlockGrid& blocks, const std::function<void(BlockKind&)>& change) {
    BlockEdit edit{level};
    blocks.forEach([&](const Block& block) {
        Block changed = block;
        change(changed.kind);
        changed.kind.state = changed.kind.material == block.kind.material ? block.kind.state : 0;
        // A beam has its profile, and a chisel cuts each block of a bundle.
        changed.kind.shape = block.kind.part.isBeam() ? Shape() : changed.kind.shape;
        const BlockRun run = changed.kind.shape.isCube() ? BlockRun{changed} : BlockRun::within(changed);
        if (changed != block) {
            edit.level.blocks.erase(block);
            edit.level.blocks.insert(run);
            edit.removed.insert(block);
            edit.added.insert(run);
        }
    });
    return edit;
}

Result<BlockEdit> moveBlocks(const Level& level, const BlockGrid& blocks, const GridMove& move, bool copies,
                             const PieceSet& rubble) {
    if (const auto limit = limitPassedBy(move(blocks.cells()), copies ? blocks.size() : 0, level.blocks)) {
        return failure("", *limit);
    }
    BlockEdit edit = copies ? BlockEdit{level} : eraseBlocks(level, blocks);
    const bool hasFrames = blocks.hasParts() || !move.frame.isWorld();
    moveRecords(wholeBuildingsIn(blocks, level), level, move, copies, edit);
    std::optional<std::string> obstacle;
    blocks.forEach([&](const Block& block) {
        BlockRun moved{move(block)};
        if (const auto whole = edit.wholeBuildings.find(block.kind.building); whole != edit.wholeBuildings.end()) {
            moved.first.kind.building = whole->second;
        } else if (hasFrames) {
            // What is moved within its building stays on that building's grid, if it can.
            moved = regridded(BlockRun::within(moved.first), block.kind.part->frame);
        }
        moved.forEach(
            [&](const Block& each) { obstacle = obstacle ? obstacle : obstacleTo(each, edit.level.blocks, rubble); });
        if (obstacle) {
            return;
        }
        edit.level.blocks.insert(moved);
        edit.added.insert(moved);
        if (const auto damage = level.damage->find(block.cell); damage != level.damage->end()) {
            edit.level.damage.edit()[moved.first.cell] = damage->second;
        }
    });
    return obstacle ? failure("", *obstacle) : Result<BlockEdit>(std::move(edit));
}

Result<BlockEdit> extendFoundations(const Level& level, const BlockGrid& blocks, GroundField& ground,
                                    const PieceSet& rubble) {
    std::map<std::uint32_t, double> lowest;
    const BlockGrid walls = blocks.ofKinds([](const BlockKind& kind) { return !kind.part.isBeam(); });
    walls.forEach([&](const Block& block) {
        double& y = lowest.try_emplace(block.kind.building, block.box().min.y).first->second;
        y = std::min(y, block.box().min.y);
    });
    BlockEdit edit{level};
    walls.forEach([&](Block block) {
        const bool isLowest = block.box().min.y == lowest[block.kind.building];
        // A bundle may not reach across a half metre, so it goes down a layer at a time.
        block.kind.bundle = Bundle(block.kind.bundle.counts() * Int3(1, 0, 1) + axisStep(1));
        block.kind.shape = block.kind.shape.upright();
        while (isLowest && !restsOnGround(block, ground)) {
            block.cell.y -= block.kind.side;
            if (obstacleTo(block, edit.level.blocks, rubble)) {
                break;
            }
            edit.level.blocks.insert(block);
            edit.added.insert(block);
        }
    });
    if (edit.level.blocks.size() == limits::blocks) {
        return failure("", limitPassedBy({}, 1, edit.level.blocks).value());
    }
    return edit.added.empty() ? failure("", Text::tr("The lowest blocks already reach the ground"))
                              : Result<BlockEdit>(std::move(edit));
}

void eraseRubble(Level& level, const Piece& piece) {
    std::vector<KeptRubble>& rubble = level.rubble.edit();
    rubble.erase(std::ranges::min_element(rubble, {}, [&](const KeptRubble& kept) {
        return kept.blocks == piece.shape->blocks ? distance(kept.pose.position, piece.gridPose().position)
                                                  : std::numeric_limits<double>::max();
    }));
}

} // namespace corbel
