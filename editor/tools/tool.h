#pragma once

#include "editor/document/session.h"
#include "editor/tools/brush.h"
#include "editor/tools/preview.h"
#include "editor/tools/sketching/sketch.h"
#include "engine/runtime/ray_cast.h"

#include <numbers>

namespace corbel {

/// The rays of a drafting view start this far before its working plane.
constexpr double draftingDistance = 250;

struct Pointer {
    Ray ray;
    bool opposite = false; ///< Shift: erase, dig
    bool whole = false;    ///< Ctrl: the chisel gives the brush's whole shape, and a move copies
    Mat3 view{1};          ///< the screen's right, up and forward
    bool isSecondClick = false;
    double flatHeight = 0; ///< of a drafting view in metres; 0 in perspective
    Frame frame;           ///< that a drafting view is lined up with, and that what it builds on the ground lies in

    /// About how many metres the view is high at this point.
    [[nodiscard]] double heightAt(const Vec3& point) const {
        return flatHeight > 0 ? flatHeight : distance(ray.origin, point);
    }
    /// As it is seen from a part, or from a frame.
    [[nodiscard]] Pointer within(const Pose& pose) const {
        const Mat3 axes = mat3_cast(pose.rotation);
        Pointer local = *this;
        local.ray = {pose.toLocal(ray.origin), ray.direction * axes};
        local.view = transpose(axes) * view;
        return local;
    }
    /// That of the building that it aims at, or else its own.
    [[nodiscard]] Frame frameAt(const RayHit& aim) const {
        return aim.isStanding() ? aim.block->kind.part->frame : frame;
    }
    /// The side of the grid that faces it most.
    [[nodiscard]] Face facing() const {
        const int axis = largestAxis(abs(ray.direction));
        return {axis, ray.direction[axis] > 0 ? -1 : 1};
    }
    /// The front and side views show the ground only as a section.
    [[nodiscard]] bool looksAtSection() const { return flatHeight > 0 && facing().axis != 1; }
};

/// A key for a tool that takes typed lengths.
struct Keystroke {
    char letter = 0; ///< a digit, a point, a backspace or a line feed
    Vec3 way{0};     ///< for an arrow: the level direction that it has on the screen
};

/// One drag. It changes the document only through a draft until it ends, so dropping it cancels it.
class Gesture {
public:
    virtual ~Gesture() = default;
    virtual void update(const Pointer& pointer) = 0;
    virtual void scroll(int /*notches*/) {}
    virtual void describe(Preview& preview) const = 0;
    virtual void end() = 0;
    /// The shape that it makes, if it makes one.
    [[nodiscard]] virtual const Sketch* sketch() const { return nullptr; }
};

/// Turns rays into edits, or into actions while simulating.
class Tool {
public:
    Tool(Session& session, const Brush& brush) : session_(session), brush_(brush) {}
    virtual ~Tool() = default;

    /// Whether it is also given an aim where the pointer meets nothing.
    [[nodiscard]] virtual bool reachesSky() const { return false; }
    /// What it shows wherever the pointer is.
    virtual void decorate(Preview& /*preview*/) {}
    virtual void hover(const RayHit& aim, const Pointer& pointer, Preview& preview) = 0;
    /// Acts at once and returns null, or returns the gesture that the press begins.
    virtual std::unique_ptr<Gesture> press(const RayHit& aim, const Pointer& pointer) = 0;
    /// Whether digits and arrows go to `type`, and not to their commands.
    [[nodiscard]] virtual bool takesTyping() const { return false; }
    virtual void type(const Keystroke& /*key*/) {}
    /// Drops what it remembers from one click to the next. Returns whether there was anything.
    virtual bool forget() { return false; }
    /// The tool to go on with once a press has changed the level, if that is another.
    [[nodiscard]] virtual std::optional<ToolKind> successor() const { return std::nullopt; }

protected:
    [[nodiscard]] Session& session() const { return session_; }
    [[nodiscard]] const Brush& brush() const { return brush_; }

private:
    Session& session_;
    const Brush& brush_;
};

/// To the nearest 15 degrees.
inline double yawToward(const Vec3& direction) {
    constexpr double step = 15;
    return std::round(std::atan2(-direction.x, -direction.z) * 180 / std::numbers::pi / step) * step + 0.0;
}

inline Preview::Ghost ballGhost(const Vec3& centre, double radius, bool builds) {
    return {Box::around(centre, Vec3(radius)), namedShapes().back(), builds};
}

/// Shows a blast's reach, faintly. While things are seen to fall it shows nothing, so as not to hide them.
inline void previewBlast(const Vec3& centre, const Brush& brush, const Session& session, Preview& preview) {
    const Playback* playback = session.playback();
    if (playback == nullptr || !playback->isPlaying() || playback->state().pieces.falling().empty()) {
        preview.ghost = ballGhost(centre, brush.blastRadius, false);
        preview.isFaint = true;
    }
}

} // namespace corbel
