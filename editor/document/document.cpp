#include "editor/document/document.h"

namespace corbel {

Document::Document(Level level, std::filesystem::path path, bool isSaved)
    : steps_{{"", std::move(level), 0}}, savedRevision_(isSaved ? std::optional(0) : std::nullopt),
      path_(std::move(path)) {}

void Document::apply(std::string name, Level level) {
    BlockGrid kept = selection();
    if (!kept.empty()) {
        for (const Block& block : level.blocks.changesSince(steps_[current_].level.blocks).removed) {
            if (kept.holds(block)) {
                kept.erase(block);
            }
        }
    }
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

void Document::undo() {
    draft_.reset();
    current_ -= undoName() ? 1 : 0;
}

void Document::redo() {
    draft_.reset();
    current_ += redoName() ? 1 : 0;
}

void Document::markSaved(std::filesystem::path path, std::uint64_t revision) {
    path_ = std::move(path);
    savedRevision_ = revision;
}

} // namespace corbel
