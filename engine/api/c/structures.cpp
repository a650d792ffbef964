// What a game can ask about blocks, pieces, loads and cracks.
#include "engine/api/c/boundary.h"
#include "engine/simulation/gear/grip.h"
#include "engine/simulation/loads/piece_loads.h"
#include "engine/simulation/state/damage.h"
#include "engine/simulation/ties/bends.h"

namespace corbel {
namespace {

const LoadSurvey& surveyOf(corbel_world& world) {
    const LoadCase now = LoadCase::of(world.run.state(), world.run.level().materials);
    if (world.run.level().hasLoads() && !now.sameAs(world.loads.subject())) {
        LoadSurvey survey = std::exchange(world.loads, {});
        survey.update(now, world.staticWorld);
        world.loads = std::move(survey);
    }
    return world.loads;
}

double loadOn(const Block& block, std::optional<PieceId> id, corbel_world& world) {
    const PieceSet& pieces = world.run.state().pieces;
    if (id && world.run.level().hasLoads()) {
        const std::vector<Block>& blocks = pieces[*id].shape->blocks;
        const std::vector<double> loads =
            utilisationsOf(pieces[*id], lastContactsOf(pieces)[*id], world.run.level().materials);
        return loads.empty() ? -1 : loads[std::ranges::find(blocks, block) - blocks.begin()];
    }
    const std::optional<Utilisation> load = surveyOf(world).loadOn(block);
    return load ? load->value : -1;
}

corbel_block blockFrom(const Block& block, std::optional<PieceId> id, double load, const EmbeddedRun& run) {
    const SimulationState& state = run.state();
    const DamageMap& damage = id ? *state.pieces[*id].damage : *state.damage;
    return {toC(id ? state.pieces[*id].gridPose().toWorld(block.centre()) : block.centre()),
            block.kind.size(),
            damage.contains(block.cell) ? damage.at(block.cell) / toughnessOf(block.kind, run.level().materials) : 0,
            load,
            id ? run.names().nameOf(*id) : 0,
            buildingNameOf(block, run),
            block.kind.material,
            1};
}

/// `grid` is where the block's grid lies in the axes that are asked for.
void addTo(std::vector<corbel_block>& out, const Block& block, const Pose& grid, const corbel_block& told) {
    BlockRun::within(block).forEach(
        [&](const Block& single) { out.emplace_back(told).centre = toC(grid.toWorld(single.centre())); });
}

void addTo(std::vector<corbel_box>& out, const Block& block, const Pose& grid, const corbel_block& told) {
    const corbel_pose pose = toC(grid.carrying(block.pose()));
    corbel_box& box = out.emplace_back(corbel_box{told, pose.rotation, toC(block.kind.extent())});
    box.block.centre = pose.position;
    if (const std::optional<Beam>& beam = block.kind.part->beam) {
        box.wall = beam->section.wall;
        box.profile = CORBEL_SOLID + static_cast<std::int32_t>(beam->section.profile);
    }
}

template <class Item>
void listBlocks(corbel_world& world, corbel_id piece, std::vector<Item>& out) {
    const SimulationState& state = world.run.state();
    const std::optional<PieceId> id = piece != 0 ? std::optional(pieceFrom(piece, world.run)) : std::nullopt;
    const Pose grid{id ? -state.pieces[*id].shape->centre : Vec3(0)};
    for (const Block& block : id ? state.pieces[*id].shape->blocks : state.standing.blocks()) {
        addTo(out, block, grid, blockFrom(block, id, -1, world.run));
    }
}

template <class Item>
void listLoads(corbel_world& world, double least, std::vector<Item>& out) {
    numberIn(least, "least", 0, limits::maxFigure);
    const PieceSet pieces = world.run.level().hasLoads() ? world.run.state().pieces : PieceSet();
    const auto list = [&](const Block& block, std::optional<PieceId> id, double load) {
        if (load >= least) {
            addTo(out, block, id ? pieces[*id].gridPose() : Pose(), blockFrom(block, id, load, world.run));
        }
    };
    surveyOf(world).forEachBuilding([&](const std::shared_ptr<const StructureLoad>& building) {
        for (std::size_t index = 0; building->hasLoads() && index < building->blocks().size(); ++index) {
            list(building->blocks()[index], std::nullopt, building->solution().loads[index].value);
        }
    });
    for (const auto& [id, loads] : loadsInPieces(pieces, world.run.level().materials)) {
        for (std::size_t index = 0; index < loads.size(); ++index) {
            list(pieces[id].shape->blocks[index], id, loads[index]);
        }
    }
}

void listDamage(const EmbeddedRun& run, double least, std::vector<corbel_box>& out) {
    numberIn(least, "least", 0, 1);
    const SimulationState& state = run.state();
    const auto list = [&](const Block& block, std::optional<PieceId> id) {
        if (const corbel_block told = blockFrom(block, id, -1, run); told.damage >= least) {
            addTo(out, block, id ? state.pieces[*id].gridPose() : Pose(), told);
        }
    };
    for (const auto& [cell, amount] : *state.damage) {
        if (const std::optional<Block> block = state.standing.at(cell)) {
            list(*block, std::nullopt);
        }
    }
    state.pieces.forEach([&](PieceId id, const Piece& piece) {
        for (const auto& [cell, amount] : *piece.damage) {
            for (const Block& block : std::ranges::equal_range(piece.shape->blocks, cell, GridOrder(), &Block::cell)) {
                list(block, id);
            }
        }
    });
}

/// `blockAt` gives the block of one structure that starts in a cell.
template <class BlockAt>
void listCracks(const JointStates& joints, const Pose& grid, corbel_id piece, const BlockAt& blockAt,
                std::vector<corbel_crack>& out) {
    for (const auto& [cells, state] : joints.all()) {
        const std::optional<Block> first = blockAt(cells.first);
        const std::optional<Block> second = blockAt(cells.second);
        if (!first || !second || state == JointState::Yielded || GridOrder()(cells.second, cells.first)) {
            continue;
        }
        const int hasSlipped = state == JointState::Slipped ? 1 : 0;
        if (first->kind.part != second->kind.part) {
            if (const std::optional<Junction> junction = junctionOf(*first, *second)) {
                out.push_back({toC(grid.carrying({junction->at, quat_cast(junction->axes)})),
                               toC(junction->bounds.size()), piece, hasSlipped});
            }
            continue;
        }
        Box area{max(first->box().min, second->box().min), min(first->box().max, second->box().max)};
        // A joint with the ground is shown under its block.
        area.max.y = cells.first == cells.second ? area.min.y : area.max.y;
        out.push_back({toC(grid.carrying(first->kind.part->pose).carrying({area.centre()})), toC(area.size()), piece,
                       hasSlipped});
    }
}

} // namespace
} // namespace corbel

int corbel_world_block_at(corbel_world* world, const corbel_vec3* at, corbel_block* block) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        const Vec3 point = pointFrom(at, "at");
        corbel_block& told = required(block, "block") = {};
        const std::optional<Grip> grip = gripAt(point, own.run.state().standing, own.run.state().pieces);
        if (grip && grip->block.distanceTo(grip->local) < 1e-9) {
            told = blockFrom(grip->block, grip->piece, loadOn(grip->block, grip->piece, own), own.run);
        }
    });
}

int corbel_world_blocks(corbel_world* world, corbel_id piece, const corbel_block** blocks, uint32_t* count) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        own.out.blocks.clear();
        listBlocks(own, piece, own.out.blocks);
        handOut(own.out.blocks, blocks, count);
    });
}

int corbel_world_boxes(corbel_world* world, corbel_id piece, const corbel_box** boxes, uint32_t* count) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        own.out.boxes.clear();
        listBlocks(own, piece, own.out.boxes);
        handOut(own.out.boxes, boxes, count);
    });
}

int corbel_world_loads(corbel_world* world, double least, const corbel_block** blocks, uint32_t* count) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        own.out.loads.clear();
        listLoads(own, least, own.out.loads);
        handOut(own.out.loads, blocks, count);
    });
}

int corbel_world_loaded_boxes(corbel_world* world, double least, const corbel_box** boxes, uint32_t* count) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        own.out.loadedBoxes.clear();
        listLoads(own, least, own.out.loadedBoxes);
        handOut(own.out.loadedBoxes, boxes, count);
    });
}

int corbel_world_damaged_boxes(corbel_world* world, double least, const corbel_box** boxes, uint32_t* count) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        own.out.damagedBoxes.clear();
        listDamage(own.run, least, own.out.damagedBoxes);
        handOut(own.out.damagedBoxes, boxes, count);
    });
}

int corbel_world_bends(corbel_world* world, const corbel_box** boxes, uint32_t* count) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        const SimulationState& state = own.run.state();
        own.out.bends.clear();
        for (const Bend& bend : bendsOf(state.things.ties, own.run.level().materials,
                                        [&](PieceId id) { return state.pieces[id].gridPose(); })) {
            for (const Block& block : bend.blocks) {
                addTo(own.out.bends, block, bend.pose,
                      {.size = block.kind.size(), .load = -1, .material = block.kind.material, .is_there = 1});
            }
        }
        handOut(own.out.bends, boxes, count);
    });
}

int corbel_world_cracks(corbel_world* world, const corbel_crack** cracks, uint32_t* count) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        const SimulationState& state = own.run.state();
        own.out.cracks.clear();
        listCracks(state.joints, {}, 0, [&](const Cell& cell) { return state.standing.at(cell); }, own.out.cracks);
        state.pieces.forEach([&](PieceId id, const Piece& piece) {
            const auto blockAt = [&](const Cell& cell) {
                const auto found = std::ranges::lower_bound(piece.shape->blocks, cell, GridOrder(), &Block::cell);
                return found != piece.shape->blocks.end() ? std::optional(*found) : std::nullopt;
            };
            listCracks(piece.joints, piece.gridPose(), own.run.names().nameOf(id), blockAt, own.out.cracks);
        });
        handOut(own.out.cracks, cracks, count);
    });
}

int corbel_world_pieces(corbel_world* world, const corbel_id** ids, uint32_t* count) {
    using namespace corbel;
    return guarded(__func__, world, [&](corbel_world& own) {
        own.out.pieces.clear();
        own.run.state().pieces.forEach(
            [&](PieceId id, const Piece&) { own.out.pieces.push_back(own.run.names().nameOf(id)); });
        handOut(own.out.pieces, ids, count);
    });
}

int corbel_world_piece(const corbel_world* world, corbel_id id, corbel_piece* piece) {
    using namespace corbel;
    return guarded(__func__, world, [&](const corbel_world& own) {
        const Piece& found = own.run.state().pieces[pieceFrom(id, own.run)];
        required(piece, "piece") = {toC(found.pose),       toC(found.velocity),
                                    toC(found.spin),       found.shape->mass,
                                    found.shape->radius,   static_cast<std::int32_t>(found.shape->count),
                                    found.isRubble ? 1 : 0};
    });
}
