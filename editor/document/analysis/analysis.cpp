#include "editor/document/analysis/analysis.h"

#include "editor/document/session.h"
#include "engine/simulation/advice/advice.h"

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
    return session_.document().level().hasLoads();
}

LoadUpdater::Request Analysis::loadCase() {
    const WorldView now = session_.world();
    if (now.things != nullptr) {
        return {{now.materials, now.terrain, now.standing, now.joints, now.pieces, now.things->pullsOnStanding()}};
    }
    const Level& level = session_.document().applied();
    if (authored_.first != session_.document().revision()) {
        const bool hasPieces =
            !level.rubble->empty() || !level.links.empty() ||
            !level.buildings.idsWhere([](const Building& building) { return building.isLoose; }).empty();
        authored_ = {session_.document().revision(), hasPieces ? std::make_shared<Level>(level) : nullptr};
    }
    return {{now.materials, now.terrain, fixedBlocks(), now.joints, {}, {}, level.buildings}, authored_.second};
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
    LoadUpdater::Request tried = loadCase();
    tried.subject.blocks = blocks;
    tried.subject.materials = materials;
    if (areLoadsStale() || !trial_.follow(tried, &loads_)) {
        return std::nullopt;
    }
    return std::ssize(trial_.summary().overloaded) - std::ssize(loads_.summary().overloaded);
}

const PieceLoadUpdater* Analysis::pieceLoads() {
    if (session_.mode().isAuthoring() || !rulesHaveLoads()) {
        return nullptr;
    }
    pieceLoads_.follow(session_.world().pieces, session_.world().materials);
    return &pieceLoads_;
}

bool Analysis::hasStability() const {
    return session_.mode().isAuthoring() && rulesHaveLoads();
}

const Stability* Analysis::stability() {
    const Document& document = session_.document();
    const auto makeWork = [&] {
        return [level = document.applied()](Progress* progress) { return stabilityOf(level, progress); };
    };
    return hasStability() ? stability_.answerFor(document.revision(), makeWork) : nullptr;
}

std::span<const LoadFinding> Analysis::findings() {
    const Document& document = session_.document();
    if (!hasStability() || document.draftNumber() != 0 || areLoadsStale() ||
        (loads_.summary().overloaded.empty() && loads_.summary().buckling.empty())) {
        return {};
    }
    const std::vector<LoadFinding>* found = findings_.answerFor(document.revision(), [&] {
        return [level = document.applied(), survey = loads_.survey()](Progress* progress) {
            return findingsOf(level, survey, progress);
        };
    });
    return found != nullptr ? *found : std::span<const LoadFinding>();
}

const LoadFinding* Analysis::inspectedFinding() {
    const std::optional<Vec3>& joint = session_.inspection().target().joint;
    const std::span<const LoadFinding> all = joint ? findings() : std::span<const LoadFinding>();
    const auto found = std::ranges::find(all, joint, &LoadFinding::at);
    return found != all.end() ? &*found : nullptr;
}

bool Analysis::collectLoads(bool waits) {
    const auto ended =
        std::ranges::count(std::array{stability_.collect(waits), findings_.collect(waits), trial_.collect(waits),
                                      loads_.collect(waits), pieceLoads_.collect(waits)},
                           true);
    revision_ += static_cast<int>(ended);
    return ended > 0;
}

void Analysis::reset() {
    support_ = {};
    authored_ = {};
    loads_.reset();
    trial_.reset();
    stability_.reset();
    findings_.reset();
    pieceLoads_.reset();
    ++revision_;
}

} // namespace corbel
