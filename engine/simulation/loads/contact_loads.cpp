#include "engine/simulation/loads/contact_loads.h"

#include "engine/core/parallel.h"
#include <ranges>

namespace corbel {
namespace {

/// A force that came only at the very end of the frame is a jolt, and has not lasted.
double lastingShareOf(const ContactPoint& point) {
    return point.force > 0 ? std::min(1.0, point.impulse / frameTime / point.force) : 0;
}

/// The force that lasted, and the impulse.
std::pair<float, float> sumsOver(const Contact& contact) {
    float force = 0;
    float impulse = 0;
    for (const ContactPoint& point : contact.points) {
        force += std::min(point.force, point.impulse * float{framesPerSecond});
        impulse += point.impulse;
    }
    return {force, impulse};
}

/// `side` is 1 for the piece that holds the record, and -1 for what it touches.
ContactLoad loadOf(const Contact& contact, PieceId other, const Vec3& holderPosition, double side) {
    ContactLoad load{other, Vec3(contact.normal) * side};
    for (const ContactPoint& point : contact.points) {
        const double lasted = lastingShareOf(point);
        const Vec3 surface = holderPosition + Vec3(point.armA) - Vec3(contact.normal) * (side < 0 ? point.gap : 0.0);
        load.points.push_back({surface, (load.normal * double{point.force} + Vec3(point.frictionForce) * side) * lasted,
                               load.normal * double{point.impulse}});
    }
    return load;
}

} // namespace

ContactLoads loadsOnStanding(PieceId id, const Piece& piece, const Vec3& position) {
    ContactLoads loads;
    for (const Contact& contact : std::ranges::equal_range(*piece.contacts, standingBlocksId, {}, &Contact::other)) {
        loads.push_back(loadOf(contact, id, position, -1));
    }
    return loads;
}

std::vector<ContactLoads> lastContactsOf(const PieceSet& pieces) {
    std::vector<ContactLoads> loads(pieces.nextId());
    pieces.forEach([&](PieceId id, const Piece& piece) {
        for (const Contact& contact : *piece.contacts) {
            const PieceId other = contact.other;
            const bool isPiece = other < standingBlocksId;
            if (isPiece && !pieces[other].shape) {
                continue;
            }
            loads[id].push_back(loadOf(contact, other, piece.contactOrigin, 1));
            // If both have a record, each goes by its own.
            if (isPiece && !std::ranges::binary_search(*pieces[other].contacts, id, {}, &Contact::other)) {
                loads[other].push_back(loadOf(contact, id, piece.contactOrigin, -1));
            }
        }
    });
    return loads;
}

StepContacts::StepContacts(PieceSet before, PieceSet after, std::span<const PieceId> rested)
    : before_(std::move(before)), after_(std::move(after)), indices_(after_.falling().size() + rested.size()) {
    std::ranges::merge(after_.falling(), rested, std::back_inserter(moved_));
    std::ranges::for_each(moved_, [&](PieceId id) { indices_.insert(id); });
    totals_.resize(moved_.size());
    firstForeign_.resize(moved_.size(), KeyIndex::none);
    // The contacts are read on all threads. Only their sums are added up on one, whose order fixes the bits.
    struct Push {
        std::uint32_t holder;
        const Contact* contact;
        std::uint32_t other;
        float force;
        float impulse;
        Vec3f normal;
    };
    constexpr std::size_t slice = 64;
    std::vector<std::vector<Push>> pushes((moved_.size() + slice - 1) / slice);
    parallelFor(pushes.size(), 1, [&](std::size_t begin, std::size_t end) {
        for (std::size_t index = begin * slice; index < std::min(end * slice, moved_.size()); ++index) {
            for (const Contact& contact : *after_[moved_[index]].contacts) {
                const auto [force, impulse] = sumsOver(contact);
                if (impulse > 0 && !isCopy(moved_[index], contact)) {
                    pushes[index / slice].push_back({static_cast<std::uint32_t>(index), &contact,
                                                     indices_.find(contact.other), force, impulse, contact.normal});
                }
            }
        }
    });
    for (const Push& push : pushes | std::views::join) {
        totals_[push.holder].add(push.force, push.impulse, push.normal);
        if (push.other != KeyIndex::none) {
            totals_[push.other].add(push.force, push.impulse, -push.normal);
            foreign_.push_back(
                {push.contact, moved_[push.holder], std::exchange(firstForeign_[push.other], foreign_.size())});
        }
    }
}

ContactLoads StepContacts::loadsOn(PieceId id) const {
    ContactLoads loads;
    for (const Contact& contact : *after_[id].contacts) {
        if (!isCopy(id, contact) && std::ranges::any_of(contact.points, &ContactPoint::pushed)) {
            loads.push_back(loadOf(contact, contact.other, before_[id].pose.position, 1));
        }
    }
    for (std::uint32_t at = firstForeign_[indices_.find(id)]; at != KeyIndex::none; at = foreign_[at].next) {
        const PieceId holder = foreign_[at].holder;
        loads.push_back(loadOf(*foreign_[at].contact, holder, before_[holder].pose.position, -1));
    }
    return loads;
}

ContactList StepContacts::between(PieceId id, PieceId other) const {
    ContactList found;
    for (const Contact& contact : std::ranges::equal_range(*after_[id].contacts, other, {}, &Contact::other)) {
        if (!isCopy(id, contact) && std::ranges::any_of(contact.points, &ContactPoint::pushed)) {
            found.push_back(contact);
        }
    }
    for (std::uint32_t at = firstForeign_[indices_.find(id)]; at != KeyIndex::none; at = foreign_[at].next) {
        if (foreign_[at].holder == other) {
            found.push_back(foreign_[at].contact->flipped(other));
        }
    }
    return found;
}

void addPulls(const Structure& graph, std::span<const PointLoad> pulls, std::vector<BlockLoad>& loads) {
    for (const PointLoad& pull : pulls) {
        if (const std::uint32_t block = graph.index.at(pull.cell); block != BlockIndex::none) {
            loads.push_back({block, pull.at - graph.origin(), {pull.force, pull.moment}});
        }
    }
}

} // namespace corbel
