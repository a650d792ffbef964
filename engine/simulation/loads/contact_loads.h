#pragma once

#include "engine/physics/physics_step.h"
#include "engine/structure/structure.h"

#include <map>

namespace corbel {

/// What one contact does to one of its two sides, in world axes.
struct ContactLoad {
    struct Point {
        Vec3 at;
        Vec3 force;   ///< that lasts
        Vec3 impulse; ///< over the whole frame, without friction
    };

    PieceId other;
    Vec3 normal; ///< the way that it pushes
    SmallVector<Point, 4> points;
};

using ContactLoads = std::vector<ContactLoad>;

/// What a piece's contacts with standing blocks do to those. `position` is where the piece was when they were found.
ContactLoads loadsOnStanding(PieceId id, const Piece& piece, const Vec3& position);

/// For each piece, by its id, what its own records and those of others say of its latest contacts.
std::vector<ContactLoads> lastContactsOf(const PieceSet& pieces);

/// The contacts of one step of the physics, as each piece that moved in it felt them.
class StepContacts {
public:
    /// The sums over one piece's contact points.
    struct Totals {
        double force = 0; ///< of the sizes of those that last
        double grossImpulse = 0;
        Vec3 netImpulse{0};

        void add(float lasting, float impulse, const Vec3f& normal) {
            force += lasting;
            grossImpulse += impulse;
            netImpulse += normal * impulse;
        }
    };

    /// `rested` are the pieces that fell asleep in the step.
    StepContacts(PieceSet before, PieceSet after, std::span<const PieceId> rested);

    /// Lets go of the pieces as they were. Nothing may be asked of it afterwards.
    void release() { before_.clear(); }

    [[nodiscard]] const PieceSet& before() const { return before_; }
    [[nodiscard]] const PieceSet& after() const { return after_; }
    /// In rising order.
    [[nodiscard]] const std::vector<PieceId>& moved() const { return moved_; }
    /// These are for a piece that moved.
    [[nodiscard]] const Totals& totalsOf(PieceId id) const { return totals_[indices_.find(id)]; }
    [[nodiscard]] ContactLoads loadsOn(PieceId id) const;
    /// Its contacts with `other` that pushed, each as it would hold the record.
    [[nodiscard]] ContactList between(PieceId id, PieceId other) const;

private:
    /// A contact that the other piece holds the record of.
    struct Foreign {
        const Contact* contact;
        PieceId holder;
        std::uint32_t next; ///< of the same piece's
    };

    /// A piece that falls asleep hands over copies of its records, which must not count twice.
    [[nodiscard]] bool isCopy(PieceId holder, const Contact& contact) const {
        return contact.other < holder && indices_.find(contact.other) != KeyIndex::none;
    }

    PieceSet before_;
    PieceSet after_;
    std::vector<PieceId> moved_;
    KeyIndex indices_; ///< into `moved_`
    std::vector<Totals> totals_;
    std::vector<std::uint32_t> firstForeign_;
    std::vector<Foreign> foreign_;
};

/// Adds those of `pulls` that act on the graph's blocks.
void addPulls(const Structure& graph, std::span<const PointLoad> pulls, std::vector<BlockLoad>& loads);

} // namespace corbel
