#include "editor/document/analysis/analysis.h"

#include "editor/document/session.h"
#include "engine/simulation/rule_set.h"
#include "engine/simulation/things/resting_pulls.h"

namespace corbel {

const BlockGrid& Analysis::fixedBlocks() {
    if (!session_.mode().isAuthoring()) {
        return session_.world().standing;
    }
    const Level& level = session_.document().level();
    if (const auto& [blocks, buildings, fixed] = fixed_;
        !blocks.sameAs(level.blocks) || !buildings.sameAs(level.buildings)) {
        fixed_ = {level.blocks, level.buildings, level.fixedBlocks()};
    }
    return std::get<2>(fixed_);
}

const SupportMap& Analysis::support() {
    support_.update(fixedBlocks(), session_.ground());
    return support_;
}

bool Analysis::rulesHaveLoads() const {
    return ruleSetOf(session_.document().level().rules).hasLoads();
}

LoadCase Analysis::loadCase() {
    const WorldView now = session_.world();
    if (const Document& document = session_.document(); now.things == nullptr && pulls_.first != document.revision()) {
        pulls_ = {document.revision(), restingPulls(document.applied())};
    }
    return {now.materials, now.terrain, fixedBlocks(),
            now.pieces,    now.cracks,  now.things != nullptr ? now.things->pullsOnStanding() : pulls_.second};
}

const LoadUpdater& Analysis::loads() {
    loads_.follow(loadCase());
    return loads_;
}

std::optional<std::int64_t> Analysis::overloadsWithout(const Block& block) {
    if (areLoadsStale() || !fixedBlocks().holds(block)) {
        return std::nullopt;
    }
    auto& [triedBlock, triedRevision, without] = tried_;
    if (triedBlock != block || triedRevision != loads_.revision()) {
        tried_ = {block, loads_.revision(), fixedBlocks()};
        without.erase(block);
    }
    return overloadsWith(without, session_.world().materials);
}

std::optional<std::int64_t> Analysis::overloadsWith(const BlockGrid& blocks, const MaterialTable& materials) {
    LoadCase tried = loadCase();
    tried.blocks = blocks;
    tried.materials = materials;
    if (areLoadsStale() || !trial_.follow(tried, &loads_.survey())) {
        return std::nullopt;
    }
    return std::ssize(trial_.summary().overloaded) - std::ssize(loads_.summary().overloaded);
}

const PieceLoadUpdater* Analysis::pieceLoads() {
    if (session_.mode().isAuthoring() || !ruleSetOf(session_.document().level().rules).keepsCracks()) {
        return nullptr;
    }
    pieceLoads_.follow(session_.world().pieces, session_.world().materials);
    return &pieceLoads_;
}

bool Analysis::hasFate() const {
    return session_.mode().isAuthoring() && ruleSetOf(session_.document().level().rules).keepsCracks();
}

const Fate* Analysis::fate() {
    const Document& document = session_.document();
    return hasFate() ? fate_.fateOf(document.applied(), document.revision()) : nullptr;
}

bool Analysis::collectLoads(bool waits) {
    const auto ended = std::ranges::count(
        std::array{fate_.collect(waits), trial_.collect(waits), loads_.collect(waits), pieceLoads_.collect(waits)},
        true);
    revision_ += static_cast<int>(ended);
    return ended > 0;
}

void Analysis::reset() {
    support_ = {};
    pulls_ = {};
    loads_.reset();
    trial_.reset();
    fate_.reset();
    pieceLoads_.reset();
    ++revision_;
}

} // namespace corbel
