#include "engine/runtime/embedding/drawables.h"

#include "engine/meshing/terrain_mesher.h"

namespace corbel {
namespace {

constexpr int coarsestChunkLevel = 4;

std::uint64_t idAt(Drawable::Kind kind, const Int3& key, int level = 0) {
    const glm::vec<3, std::uint64_t> bits(key & 0xffff);
    return static_cast<std::uint64_t>(kind) << 62 | static_cast<std::uint64_t>(level) << 48 | bits.y << 32 |
           bits.z << 16 | bits.x;
}

Int3 keyIn(std::uint64_t id) {
    return {static_cast<std::int16_t>(id), static_cast<std::int16_t>(id >> 32), static_cast<std::int16_t>(id >> 16)};
}

Drawable chunkDrawable(std::uint64_t id) {
    return {id, {Drawable::chunkOf(id).corner()}};
}

} // namespace

IntBox Drawable::cellsOfRegion(std::uint64_t id) {
    return {keyIn(id) * (1 << regionShift), (keyIn(id) + 1) * (1 << regionShift)};
}

std::vector<Block> Drawable::partBlocksIn(std::uint64_t region, const BlockGrid& standing) {
    const IntBox cells = cellsOfRegion(region);
    std::vector<Block> blocks;
    standing.forEachInPartsNear(toMetres(cells), [&](const Block& block) {
        if (cells.contains(cellAt(block.centre()))) {
            blocks.push_back(block);
        }
    });
    return blocks;
}

TerrainChunk Drawable::chunkOf(std::uint64_t id) {
    return {keyIn(id), static_cast<int>(id >> 48 & 0xf)};
}

void DrawableWatch::setView(const Vec3& centre, double radius) {
    // Without this slack, a viewer on a border would have the same chunks made and removed over and over.
    constexpr double slack = 6;
    if (radius != radius_ || distance(centre, centre_) > slack) {
        centre_ = centre;
        radius_ = radius;
        isViewNew_ = true;
    }
}

void DrawableWatch::updatePiece(PieceId id, const PieceSet& pieces, const PieceNames& names) {
    const auto find = [id](const PieceSet& set) { return id < set.nextId() && set[id].shape ? &set[id] : nullptr; };
    const Piece* before = find(pieces_);
    const Piece* after = find(pieces);
    if (before != nullptr && after != nullptr && names_.nameOf(id) == names.nameOf(id)) {
        if (before->pose.position != after->pose.position || before->pose.rotation != after->pose.rotation) {
            changes_.moved.push_back({names.nameOf(id), after->pose});
        }
        return;
    }
    if (before != nullptr) {
        changes_.removed.push_back({names_.nameOf(id), before->pose});
    }
    if (after != nullptr) {
        changes_.made.push_back({names.nameOf(id), after->pose});
    }
}

void DrawableWatch::updateRegions(const BlockGrid& standing) {
    std::set<Int3, GridOrder> touched;
    standing.chunks().forEachChange(
        standing_.chunks(), [&](const Int3& key, const BlockChunk* before, const BlockChunk* after) {
            const BlockChunk& chunk = after != nullptr ? *after : *before;
            cellsCovering(chunk.boundsAt(key)).coarser(Drawable::regionShift).forEach([&](const Int3& region) {
                touched.insert(region);
            });
        });
    // A block also covers its neighbours, which may start in another region.
    if (!standing_.empty()) {
        const BlockGrid::Changes changes = standing.changesSince(standing_);
        for (const std::vector<Block>* blocks : {&changes.removed, &changes.added}) {
            for (const Block& block : *blocks) {
                const IntBox starts{block.cover().min - int{blockSides.back()}, block.cover().max + 1};
                starts.coarser(Drawable::regionShift).forEach([&](const Int3& key) { touched.insert(key); });
            }
        }
    }
    standing_ = standing;
    for (const Int3& key : touched) {
        const std::uint64_t id = idAt(Drawable::Kind::Region, key);
        const IntBox cells = Drawable::cellsOfRegion(id);
        const Drawable region{id, {toMetres(cells.min)}};
        if (standing.firstIn(cells) || !Drawable::partBlocksIn(id, standing).empty()) {
            (regions_.insert(id).second ? changes_.made : changes_.changed).push_back(region);
        } else if (regions_.erase(id) > 0) {
            changes_.removed.push_back(region);
        }
    }
}

/// Chunks above each other get the same detail: no skirt could close a seam between them.
void DrawableWatch::select(const TerrainChunk& column, const Terrain& terrain,
                           std::set<std::uint64_t>& selected) const {
    constexpr double detail = 0.6;
    const double away = column.bounds().distanceTo({centre_.x, 0, centre_.z});
    if (away >= radius_) {
        return;
    }
    if (column.level > 0 && away < detail * column.side() + 12) {
        IntBox{2 * column.key, 2 * column.key + Int3(2, 1, 2)}.forEach(
            [&](const Int3& key) { select({key, column.level - 1}, terrain, selected); });
        return;
    }
    for (const TerrainChunk& chunk : chunksInColumnOf(column, terrain)) {
        selected.insert(idAt(Drawable::Kind::Terrain, chunk.key, chunk.level));
    }
}

void DrawableWatch::updateTerrain(const Terrain& terrain) {
    const std::vector<Box> edited = chunks_.empty() ? std::vector<Box>() : terrain.changesSince(terrain_);
    terrain_ = terrain;
    std::set<std::uint64_t> selected;
    const Box seen = Box::around({centre_.x, 0, centre_.z}, {radius_, 0, radius_});
    gridCover(seen, TerrainChunk::cells << coarsestChunkLevel).forEach([&](const Int3& key) {
        select({{key.x, 0, key.z}, coarsestChunkLevel}, terrain, selected);
    });
    for (const std::uint64_t id : selected) {
        const auto touches = [reach = Drawable::chunkOf(id).reach()](const Box& box) { return box.overlaps(reach); };
        if (chunks_.erase(id) == 0) {
            changes_.made.push_back(chunkDrawable(id));
        } else if (std::ranges::any_of(edited, touches)) {
            changes_.changed.push_back(chunkDrawable(id));
        }
    }
    std::ranges::transform(chunks_, std::back_inserter(changes_.removed), chunkDrawable);
    chunks_ = std::move(selected);
}

const DrawableWatch::Changes& DrawableWatch::update(const SimulationState& state, const PieceNames& names) {
    for (std::vector<Drawable>* list : {&changes_.made, &changes_.changed, &changes_.moved, &changes_.removed}) {
        list->clear();
    }
    if (names == names_) {
        state.pieces.forEachUnshared(pieces_, [&](PieceId id) { updatePiece(id, state.pieces, names); });
    } else {
        for (PieceId id = 0; id < std::max(pieces_.nextId(), state.pieces.nextId()); ++id) {
            updatePiece(id, state.pieces, names);
        }
        names_ = names;
    }
    pieces_ = state.pieces;
    if (!state.standing.sameAs(standing_)) {
        updateRegions(state.standing);
    }
    if (std::exchange(isViewNew_, false) || state.terrain.digest() != terrain_.digest()) {
        updateTerrain(state.terrain);
    }
    return changes_;
}

} // namespace corbel
