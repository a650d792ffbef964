#include "editor/document/document.h"

#include "editor/document/prop_bodies.h"
#include "engine/level/things/upkeep.h"

namespace corbel {

Document::Document(Level level, std::filesystem::path path, bool isSaved)
    : steps_{{"", std::move(level), 0}}, savedRevision_(isSaved ? std::optional(0) : std::nullopt),
      path_(std::move(path)) {}

void Document::apply(std::string name, Level level) {
    fitPropBodies(applied(), level);
    unlinked_ = followEdit(applied(), level, selection().group);
    replace(std::move(name), std::move(level));
}

void Document::applyToTests(std::string name, Level level) {
    apply(std::move(name), std::move(level));
    steps_.back().isAboutTests = true;
}

void Document::replace(std::string name, Level level) {
    Selection kept = selection().carriedOver(applied(), level);
    level.skipIdsOf(applied());
    steps_.resize(++current_);
    steps_.push_back({std::move(name), std::move(level), ++lastRevision_, std::move(kept)});
    draft_.reset();
}

std::optional<std::string> Document::undoName() const {
    return current_ > 0 ? std::optional(steps_[current_].name) : std::nullopt;
}

std::optional<std::string> Document::redoName() const {
    return current_ + 1 < steps_.size() ? std::optional(steps_[current_ + 1].name) : std::nullopt;
}

void Document::setDraft(std::optional<Level> draft) {
    draft_ = std::move(draft);
    if (draft_) {
        followEdit(applied(), *draft_);
    }
    ++draftCount_;
}

void Document::goTo(std::size_t step) {
    // Whatever is made after an undo must not get the id of one that was undone.
    steps_[step].level.skipIdsOf(applied());
    current_ = step;
    draft_.reset();
}

void Document::undo() {
    goTo(undoName() ? current_ - 1 : current_);
}

void Document::redo() {
    goTo(redoName() ? current_ + 1 : current_);
}

void Document::markSaved(std::filesystem::path path, std::uint64_t revision) {
    path_ = std::move(path);
    savedRevision_ = revision;
}

} // namespace corbel
