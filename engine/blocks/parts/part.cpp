#include "engine/blocks/parts/part.h"

#include "engine/core/hash.h"
#include <memory>
#include <mutex>
#include <unordered_map>
#include <vector>

namespace corbel {
namespace {

std::uint64_t digestOfForm(const PartForm& form) {
    const auto& [at, yaw, pitch, roll] = form.frame;
    Hasher hasher;
    hasher.addEach(at).add(yaw).add(pitch).add(roll).add(form.isFine).add(form.salt);
    if (const std::optional<Beam>& beam = form.beam) {
        const auto& [width, depth, profile, wall] = beam->section;
        hasher.addEach(beam->from).addEach(beam->to).add(beam->roll);
        hasher.add(width).add(depth).add(static_cast<int>(profile)).add(wall);
    }
    return hasher.value();
}

/// A part never moves once it is made, so looking one up takes no lock.
class PartTable {
public:
    static PartTable& instance() {
        // Other threads may still be drawing or saving while the program ends, so it is never destroyed.
        static auto* const table = new PartTable; // NOLINT(cppcoreguidelines-owning-memory)
        return *table;
    }

    const Part& operator[](std::uint32_t index) const { return shelves_[index / shelfSize][index % shelfSize]; }

    std::uint32_t intern(const PartForm& form) {
        const std::uint64_t digest = digestOfForm(form);
        const std::scoped_lock lock(mutex_);
        for (auto [known, last] = indices_.equal_range(digest); known != last; ++known) {
            if (static_cast<const PartForm&>((*this)[known->second]) == form) {
                return known->second;
            }
        }
        const auto index = static_cast<std::uint32_t>(indices_.size());
        std::vector<Part>& shelf = shelves_.at(index / shelfSize);
        shelf.reserve(shelfSize);
        shelf.emplace_back(form);
        indices_.emplace(digest, index);
        return index;
    }

private:
    static constexpr std::size_t shelfSize = 2048;

    PartTable() { intern({}); }

    std::mutex mutex_;
    std::unordered_multimap<std::uint64_t, std::uint32_t> indices_;
    std::array<std::vector<Part>, 8192> shelves_;
};

} // namespace

Part::Part(const PartForm& form) : PartForm(form), pose(frame.pose()), cell(isFine ? fineCellSize : cellSize) {
    if (form != PartForm()) {
        const std::uint64_t digest = digestOfForm(form);
        origin = Int3(1 + digest % 2047, 1 + (digest >> 16) % 32767, (digest >> 40) % 2048) * 2 * reach;
    }
    cells = {origin - reach, origin + reach};
    if (beam) {
        cell = {beam->span() / beam->segments(), beam->section.depth, beam->section.width};
        const Quat turn = beam->rotation();
        pose = pose.carrying({beam->from - turn * (cell * Vec3(0, 0.5, 0.5)), turn});
        cells = {origin, origin + Int3(beam->segments(), 1, 1)};
    }
    isTurned = pose.rotation != noRotation;
    axes = mat3_cast(pose.rotation);
}

IntBox Part::cellsIn(const Box& local) const {
    const auto cellOf = [&](const Vec3& point) { return floorToInt(clamp(point / cell, -Vec3(reach), Vec3(reach))); };
    return IntBox{cellOf(local.min), cellOf(local.max) + 1}.moved(origin).clipped(cells);
}

PartRef::PartRef(const PartForm& form) : index_(form == PartForm() ? 0 : PartTable::instance().intern(form)) {}

const Part& PartRef::operator*() const {
    return PartTable::instance()[index_];
}

std::strong_ordering PartRef::operator<=>(const PartRef& other) const {
    if (*this == other) {
        return std::strong_ordering::equal;
    }
    const Part& one = **this;
    const Part& two = *other;
    const auto rankOf = [](const Part& part) { return std::tie(part.origin.y, part.origin.z, part.origin.x); };
    return one.origin != two.origin ? rankOf(one) <=> rankOf(two) : digestOfForm(one) <=> digestOfForm(two);
}

} // namespace corbel
