#pragma once

#include "editor/document/session.h"
#include "editor/scene/picture.h"

namespace corbel {

/// Where a piece's centre of mass is drawn: between the last frame and this one, so that slow motion is smooth.
Pose drawnPose(PieceId id, const Piece& piece, const Playback* playback);

/// The same for an anchor.
inline Pose drawnPose(const Anchor& anchor, const PieceSet& pieces, const Playback* playback) {
    if (!anchor.isOnPiece()) {
        return anchor.poseIn({});
    }
    const Piece& piece = pieces[anchor.holder];
    return anchor.poseIn(piece.shape->gridPoseFor(drawnPose(anchor.holder, piece, playback)));
}

/// The lines of the chosen overlays.
void addMotionMarks(Session& session, const MotionOverlays& overlays, Picture& picture);

/// A cross where each block broke.
void addBrokenMarks(Session& session, Picture& picture);

/// The outline of the inspected block, or the place of the inspected event.
void addInspectedMark(Session& session, Picture& picture);

} // namespace corbel
