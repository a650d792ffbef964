#pragma once

#include "engine/edits/selection.h"
#include "engine/level/level.h"

#include <filesystem>

namespace corbel {

/// The open level, and the levels before and after it. Undoing swaps whole levels, which share all that they have in
/// common, so no edit needs an inverse.
class Document {
public:
    Document() : Document(Level()) {}
    /// `isSaved` is false for a level that exists nowhere else, such as an import.
    explicit Document(Level level, std::filesystem::path path = {}, bool isSaved = true);

    /// With the draft, if there is one.
    [[nodiscard]] const Level& level() const { return draft_ ? *draft_ : steps_[current_].level; }
    [[nodiscard]] const Level& applied() const { return steps_[current_].level; }
    /// What undoing would give.
    [[nodiscard]] const Level& previous() const { return steps_[std::max<std::size_t>(current_, 1) - 1].level; }
    /// Empty for an untitled level.
    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] bool isModified() const { return savedRevision_ != revision(); }
    /// Differs for every level that was ever applied.
    [[nodiscard]] std::uint64_t revision() const { return steps_[current_].revision; }

    /// Differs for every draft, and is 0 without one.
    [[nodiscard]] std::uint64_t draftNumber() const { return draft_ ? draftCount_ : 0; }

    /// Each step keeps its own, so undoing brings it back.
    [[nodiscard]] const Selection& selection() const { return steps_[current_].selection; }
    void select(Selection selection) { steps_[current_].selection = std::move(selection); }

    /// Makes one undo step, and ends any draft. The blocks that it leaves as they are stay selected.
    /// Linked copies and all else that depends on what it changed follow, as `followEdit` has it.
    void apply(std::string name, Level level);
    /// The same for a step that changes only scenarios or the challenge, and so may be undone while simulating.
    void applyToTests(std::string name, Level level);
    /// The same for a level that is whole as it is, such as one that was read again.
    void replace(std::string name, Level level);
    /// How many copies the last edit had to unlink. Asking resets it.
    std::size_t takeUnlinkedCount() { return std::exchange(unlinked_, 0); }
    /// Shows a level for the length of a gesture, without making a step.
    void setDraft(std::optional<Level> draft);

    [[nodiscard]] std::optional<std::string> undoName() const;
    [[nodiscard]] std::optional<std::string> redoName() const;
    /// Whether the step that undoing, or redoing, would take is one of `applyToTests`.
    [[nodiscard]] bool undoesTests() const { return steps_[current_].isAboutTests; }
    [[nodiscard]] bool redoesTests() const { return redoName() && steps_[current_ + 1].isAboutTests; }
    void undo();
    void redo();

    void markSaved(std::filesystem::path path, std::uint64_t revision);
    /// For when its file no longer holds what was saved.
    void markUnsaved() { savedRevision_.reset(); }

private:
    struct Step {
        std::string name;
        Level level;
        std::uint64_t revision;
        Selection selection;
        bool isAboutTests = false;
    };
    void goTo(std::size_t step);

    std::vector<Step> steps_;
    std::size_t current_ = 0;
    std::uint64_t lastRevision_ = 0;
    std::optional<std::uint64_t> savedRevision_;
    std::optional<Level> draft_;
    std::uint64_t draftCount_ = 0;
    std::size_t unlinked_ = 0;
    std::filesystem::path path_;
};

} // namespace corbel
