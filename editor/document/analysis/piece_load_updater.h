#pragma once

#include "editor/document/analysis/background_job.h"
#include "engine/runtime/piece_meshes.h"
#include "engine/simulation/loads/load_survey.h"

#include <unordered_map>

namespace corbel {

/// Solves and meshes the loads in pieces, on a thread of its own. Until that is done, the last result stays.
class PieceLoadUpdater {
public:
    /// The meshes of a piece's blocks, by their grades.
    using Graded = std::array<PieceMeshes::Mesh, LoadSurvey::unsolvedGrade + 1>;

    /// Starts a solve, unless one runs or the last was of these pieces.
    void follow(const PieceSet& pieces, const MaterialTable& materials);
    /// Null for a single block, and for a piece that is newer than the last solve.
    [[nodiscard]] const Graded* find(const Piece& piece) const;

    [[nodiscard]] bool isBusy() const { return job_.isBusy(); }
    bool collect(bool waits) { return job_.collect(done_, waits); }
    void reset();

private:
    struct Outcome {
        PieceSet pieces;
        std::unordered_map<const PieceShape*, Graded> graded;
    };

    static Outcome solve(const PieceSet& pieces, const MaterialTable& materials, const Progress* progress);

    Outcome done_;
    BackgroundJob<Outcome> job_;
};

} // namespace corbel
