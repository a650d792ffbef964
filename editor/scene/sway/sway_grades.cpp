#include "editor/scene/sway/sway_grades.h"

namespace corbel {

void SwayGrades::regrade(const Block& block, std::uint8_t& grade, std::uint8_t next) {
    if (grade != next && grade != ungraded) {
        grades_[grade].erase(block);
    }
    if (grade != next && next != ungraded) {
        grades_[next].insert(block);
    }
    grade = next;
}

const SwayGrades::Grades& SwayGrades::update(const LoadEnvelope& envelope, bool byWorst, const BlockGrid& standing) {
    auto gone = std::exchange(ofBlocks_, {});
    for (const LoadEnvelope::Entry& entry : envelope.entries()) {
        ofBlocks_.insert(gone.extract(entry.structure));
    }
    for (auto& [structure, grades] : gone) {
        for (std::size_t block = 0; block < grades.size(); ++block) {
            regrade(structure->blocks[block], grades[block], ungraded);
        }
    }
    for (const LoadEnvelope::Entry& entry : envelope.entries()) {
        const std::vector<Block>& blocks = entry.structure->blocks;
        std::vector<std::uint8_t>& grades = ofBlocks_[entry.structure];
        grades.resize(blocks.size(), ungraded);
        for (std::size_t block = 0; block < blocks.size(); ++block) {
            const double load = byWorst ? entry.worstAt(block) : entry.nowAt(block);
            regrade(blocks[block], grades[block], standing.holds(blocks[block]) ? LoadSurvey::gradeOf(load) : ungraded);
        }
    }
    return grades_;
}

} // namespace corbel
