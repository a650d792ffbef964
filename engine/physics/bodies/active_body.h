#pragma once

#include "engine/physics/bodies/blow.h"
#include "engine/physics/bodies/collider.h"
#include "engine/physics/constants.h"
#include <boost/container/small_vector.hpp>

namespace corbel {

/// A piece may sleep once no point of it has moved further than `distance` for `frames`.
struct SleepThreshold {
    double distance;
    int frames;
};

/// The gist of a contact. What goes through all contacts on one thread reads these, which are far smaller.
struct ContactEdge {
    static constexpr std::uint32_t immovable = 0xffffffff;

    std::uint32_t partner; ///< the index of the body on its other side, or `immovable`
    PieceId other;
    std::uint8_t points;
    bool isOfOtherCollapse = false;

    // What the solver found.
    bool pushed = false;
    bool isStruck = false;   ///< a point closed at more than a harmless speed
    float rollingMoment = 0; ///< its force times its radius
};

/// A falling piece during one frame.
struct ActiveBody {
    static constexpr std::uint32_t immovable = ContactEdge::immovable;

    PieceId id = 0;
    Piece* piece = nullptr;
    // These are of its piece, kept at hand.
    double mass = 0;
    double radius = 0;
    CollapseId collapse = 0;
    const ContactList* before = nullptr; ///< those of its last frame
    Box4 reach;                          ///< of its collider
    bool isAfloat = false;
    bool isQuiet = false; ///< it hardly moves

    /// False on a second attempt at the frame, if its solid is as it was on the first.
    bool isChanged = true;
    bool isInCrowd = false; ///< very many pieces of its collapse are falling
    bool isLinked = false;
    std::uint32_t ties = 0;
    double tieMoment = 0;  ///< the sum of their plastic moments
    double linkTorque = 0; ///< the most that its links can resist its spin with
    ContactList contacts;
    boost::container::small_vector<ContactEdge, 6> edges; ///< one for each contact

    // What the solver found. It leaves bodies that touch nothing alone.
    std::uint32_t island = 0; ///< the lowest index among the bodies that contacts connect it to
    std::uint32_t islandSize = 1;
    bool isSupported = false; ///< its island pushed on something that does not move
    bool isJolted = false;    ///< some point of it may have changed its speed by more than a harmless one
    SleepThreshold threshold{};
    bool solved = false;
    Vec3 velocity{0};
    Vec3 spin{0};
    Vec3 travel{0};
    Vec3 turn{0};
    boost::container::small_vector<ContactBlow, 4> blows; ///< none unless its island took a hit

    Collider collider;

    /// `margin` is how far it may stray from the motion that it expects.
    void setCollider(double margin) {
        collider = Collider::of(*piece, margin);
        reach = Box4::holding(collider.reach());
    }

    /// In the world's axes. A solver that takes its constraints in turn is no stiffer than a body's inertia over the
    /// square of the substep. So a small piece between strong ties is given more, as explicit codes scale mass.
    [[nodiscard]] Mat3 inverseInertiaOver(double substepTime) const;
    /// That would have turned it as far with its true inertia.
    [[nodiscard]] Vec3 trueMomentOf(const Vec3& moment, double substepTime) const;
};

} // namespace corbel
