#pragma once

#include "engine/math/box.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <optional>
#include <string_view>

namespace corbel {

/// A player's tools for demolition. A challenge counts them.
enum class Gear : std::uint8_t { Sledgehammer, Charge, Launcher, Winch, WreckingBall, Prop, Plank, Hand, Torch };
constexpr std::array<std::string_view, 9> gearNames{"sledgehammer", "charge", "launcher", "winch", "wrecking-ball",
                                                    "prop",         "plank",  "hand",     "torch"};
inline constexpr std::array allGear{Gear::Sledgehammer, Gear::Charge, Gear::Launcher, Gear::Winch, Gear::WreckingBall,
                                    Gear::Prop,         Gear::Plank,  Gear::Hand,     Gear::Torch};

/// Whether using it sets nothing going, so that it belongs to a plan's preparation.
constexpr bool prepares(Gear gear) {
    return gear == Gear::Charge || gear == Gear::Prop || gear == Gear::Plank;
}

/// How many there are of each tool.
struct GearCounts {
    std::array<int, gearNames.size()> values{};

    int& operator[](Gear gear) { return values[static_cast<std::size_t>(gear)]; }
    int operator[](Gear gear) const { return values[static_cast<std::size_t>(gear)]; }
    [[nodiscard]] int total() const { return std::accumulate(values.begin(), values.end(), 0); }
    bool operator==(const GearCounts&) const = default;
};

/// What a player does, with a tool or with their own weight.
struct GearAction {
    enum class Use : std::uint8_t {
        Hammer,
        Stick,
        Launch,
        Winch,
        Swing,
        Prop,
        Plank,
        Grab,
        Carry,
        Release,
        Stand,
        Leave,
        Cut
    };
    static constexpr std::array<std::string_view, 13> useNames{"hammer", "stick", "launch", "winch", "swing",
                                                               "prop",   "plank", "grab",   "carry", "release",
                                                               "stand",  "leave", "cut"};
    /// The use that spends each tool.
    static constexpr std::array<Use, allGear.size()> gearUses{
        Use::Hammer, Use::Stick, Use::Launch, Use::Winch, Use::Swing, Use::Prop, Use::Plank, Use::Grab, Use::Cut};
    /// The name of every charge that a player has stuck on.
    static constexpr std::string_view stuckCharge = "stuck";

    Use use = Use::Hammer;
    Vec3 at{0};
    Vec3 direction{0}; ///< of a blow, a shot, a swing, a plank or a throw; of any length
    Vec3 to{0};        ///< where a winch stands
    double delay = 0;  ///< of a charge, in seconds
    /// The frames that a winch or a wrecking ball has been at work, in a kept result. Such a ball is the piece at `at`,
    /// and hangs from `to`.
    int age = 0;

    [[nodiscard]] bool hasCable() const { return use == Use::Winch || use == Use::Swing; }
    [[nodiscard]] bool needsEnd() const { return use == Use::Winch || (use == Use::Swing && age > 0); }

    /// The tool that it spends.
    [[nodiscard]] std::optional<Gear> gear() const {
        const std::ptrdiff_t index = std::ranges::find(gearUses, use) - gearUses.begin();
        return index < std::ssize(allGear) ? std::optional(allGear[index]) : std::nullopt;
    }
    [[nodiscard]] bool needsDirection() const {
        return use == Use::Hammer || use == Use::Launch || (use == Use::Swing && age == 0) || use == Use::Plank;
    }
    [[nodiscard]] bool isWalking() const { return use == Use::Stand || use == Use::Leave; }
    bool operator==(const GearAction&) const = default;
};

/// What a game does with things of its own, such as a vehicle.
struct BodyAction {
    enum class Use : std::uint8_t {
        Push,   ///< an impulse on the piece at a point
        Move,   ///< puts a box there, or moves it there within one frame
        Remove, ///< takes a box away
    };
    static constexpr std::array<std::string_view, 3> useNames{"push", "body", "remove-body"};

    Use use = Use::Push;
    Vec3 at{0};             ///< of a box, its centre
    Vec3 impulse{0};        ///< N s
    std::uint32_t body = 0; ///< the game's own number for the box
    Vec3 size{1};
    double yaw = 0;  ///< degrees, counter-clockwise from above
    double mass = 1; ///< kg

    bool operator==(const BodyAction&) const = default;
};

} // namespace corbel
