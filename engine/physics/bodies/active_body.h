#pragma once

#include "engine/physics/bodies/blow.h"
#include "engine/physics/bodies/collider.h"
#include "engine/physics/constants.h"

namespace corbel {

/// A piece may sleep once no point of it has moved further than `distance` for `frames`.
struct SleepThreshold {
    double distance;
    int frames;
};

/// A falling piece during one frame.
struct ActiveBody {
    ActiveBody(PieceId number, Piece& falling) : id(number), piece(&falling) {}

    PieceId id;
    Piece* piece;
    Collider collider;

    /// False on a second attempt at the frame, if its solid is as it was on the first.
    bool isChanged = true;
    bool isInCrowd = false; ///< very many pieces of its collapse are falling
    bool isLinked = false;
    std::uint32_t ties = 0;
    double tieMoment = 0;  ///< the sum of their plastic moments
    double linkTorque = 0; ///< the most that its links can resist its spin with
    ContactList contacts;
    /// For each contact, the index of the body on its other side, or `immovable`.
    std::vector<std::uint32_t> partners;
    static constexpr std::uint32_t immovable = 0xffffffff;

    // What the solver found. It leaves bodies that touch nothing alone.
    std::uint32_t island = 0; ///< the lowest index among the bodies that contacts connect it to
    std::uint32_t islandSize = 1;
    bool isSupported = false; ///< its island pushed on something that does not move
    SleepThreshold threshold{};
    bool solved = false;
    Vec3 velocity{0};
    Vec3 spin{0};
    Vec3 travel{0};
    Vec3 turn{0};
    std::vector<ContactBlow> blows; ///< none unless its island took a hit

    /// In the world's axes. A solver that takes its constraints in turn is no stiffer than a body's inertia over the
    /// square of the substep. So a small piece between strong ties is given more, as explicit codes scale mass.
    [[nodiscard]] Mat3 inverseInertiaOver(double substepTime) const;
    /// That would have turned it as far with its true inertia.
    [[nodiscard]] Vec3 trueMomentOf(const Vec3& moment, double substepTime) const;
};

} // namespace corbel
