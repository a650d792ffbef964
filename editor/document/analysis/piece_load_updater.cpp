#include "editor/document/analysis/piece_load_updater.h"

#include "engine/simulation/loads/piece_loads.h"

namespace corbel {

PieceLoadUpdater::Outcome PieceLoadUpdater::solve(const PieceSet& pieces, const MaterialTable& materials,
                                                  const Progress* progress) {
    Outcome outcome{pieces};
    for (const auto& [id, loads] : loadsInPieces(pieces, materials, progress)) {
        throwIfCancelled(progress);
        const PieceShape& shape = *pieces[id].shape;
        std::array<BlockGrid, LoadSurvey::unsolvedGrade + 1> grades;
        for (std::size_t index = 0; index < shape.blocks.size(); ++index) {
            grades[loads.empty() ? LoadSurvey::unsolvedGrade : LoadSurvey::gradeOf(loads[index])].insert(
                shape.blocks[index]);
        }
        std::ranges::transform(grades, outcome.graded[&shape].begin(), meshOrNull);
    }
    return outcome;
}

void PieceLoadUpdater::follow(const PieceSet& pieces, const MaterialTable& materials) {
    if (!isBusy() && !pieces.sameAs(done_.pieces)) {
        job_.start([pieces, materials](const Progress* progress) { return solve(pieces, materials, progress); });
    }
}

const PieceLoadUpdater::Graded* PieceLoadUpdater::find(const Piece& piece) const {
    const auto found = done_.graded.find(piece.shape.get());
    return found != done_.graded.end() ? &found->second : nullptr;
}

void PieceLoadUpdater::reset() {
    job_.drop();
    done_ = {};
}

} // namespace corbel
