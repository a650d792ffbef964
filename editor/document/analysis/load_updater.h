#pragma once

#include "editor/document/analysis/background_job.h"
#include "engine/simulation/loads/load_survey.h"

namespace corbel {

/// Keeps a survey of loads in step with the world, on a thread of its own. Until a solve is done, the last one stays.
class LoadUpdater {
public:
    struct Request {
        LoadCase subject;
        /// A level that is being edited has no forces on its pieces and links. With this, they are found first.
        std::shared_ptr<const Level> authored;
    };

    [[nodiscard]] const LoadSurvey& survey() const { return done_.survey; }
    [[nodiscard]] const LoadSurvey::Summary& summary() const { return done_.summary; }
    /// Counts the surveys that were taken in.
    [[nodiscard]] int revision() const { return revision_; }
    [[nodiscard]] bool isBusy() const { return job_.isBusy(); }

    /// Starts a solve, from `base` or else from the last survey, unless one runs. Returns whether the survey is of
    /// `wanted`.
    bool follow(const Request& wanted, const LoadUpdater* base = nullptr);
    /// Takes in a finished solve, and returns whether there was one.
    bool collect(bool waits = false);
    void reset();

private:
    struct Outcome {
        Request request;
        LoadSurvey survey;
        LoadSurvey::Summary summary;
    };

    Outcome done_;
    int revision_ = 0;
    StaticWorld staticWorld_;
    BackgroundJob<Outcome> job_; ///< last, since its work uses the above
};

} // namespace corbel
