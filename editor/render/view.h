#pragma once

#include "engine/blocks/shape.h"
#include "engine/math/box.h"

#include <glm/ext/matrix_transform.hpp>

namespace corbel {

/// One way of looking at the picture: the camera's, the sun's, or the water's.
class View {
public:
    /// `matrix` is from positions relative to the eye.
    View(const glm::dmat4& matrix, const Vec3& eye) : matrix_(matrix), eye_(eye) {
        const glm::dmat4 rows = transpose(matrix);
        std::ranges::transform(allFaces, planes_.begin(),
                               [&](Face face) { return rows[3] + rows[face.axis] * static_cast<double>(face.sign); });
    }

    [[nodiscard]] const glm::dmat4& matrix() const { return matrix_; }
    [[nodiscard]] const Vec3& eye() const { return eye_; }

    [[nodiscard]] glm::dmat4 modelOf(const Pose& pose, const Vec3& scale) const {
        return glm::scale(glm::translate(glm::dmat4(1), pose.position - eye_) * mat4_cast(pose.rotation), scale);
    }

    [[nodiscard]] bool sees(const Box& bounds) const {
        return std::ranges::all_of(planes_, [&](const glm::dvec4& plane) {
            return dot(Vec3(plane), bounds.centre() - eye_) + dot(abs(Vec3(plane)), bounds.size() / 2.0) + plane.w >= 0;
        });
    }

    /// The part of the screen, from -1 to 1, that holds the box. It is all of it if the box reaches behind the eye.
    [[nodiscard]] Box onScreen(const Box& box) const {
        Box covered;
        IntBox{Int3(0), Int3(2)}.forEach([&](const Int3& corner) {
            const glm::dvec4 seen = matrix_ * glm::dvec4(box.min + Vec3(corner) * box.size() - eye_, 1);
            covered.include(seen.w > 0 ? Box::around(Vec3(seen) / seen.w, Vec3(0)) : Box::around(Vec3(0), Vec3(1)));
        });
        return {max(covered.min, -1.0), min(covered.max, 1.0)};
    }

    /// It draws the same, but sees only what is in this part of the screen.
    [[nodiscard]] View narrowedTo(const Box& part) const {
        const glm::dmat4 rows = transpose(matrix_);
        View narrowed = *this;
        std::ranges::transform(allFaces, planes_, narrowed.planes_.begin(), [&](Face face, const glm::dvec4& plane) {
            const double limit = (face.sign > 0 ? part.min : part.max)[face.axis];
            return face.axis == 2 ? plane : (rows[face.axis] - rows[3] * limit) * static_cast<double>(face.sign);
        });
        return narrowed;
    }

    /// Upside down in level water.
    [[nodiscard]] View mirroredAt(double height) const {
        return {glm::scale(glm::translate(matrix_, upward * (2 * (height - eye_.y))), Vec3(1, -1, 1)), eye_};
    }

    /// With its near plane laid level at this height, so that it sees only what is above. This is Lengyel's oblique
    /// frustum, which costs the shaders nothing.
    [[nodiscard]] View clippedBelow(double height) const {
        const glm::dvec4 plane(upward, eye_.y - height);
        const glm::dvec4 onScreen = plane * inverse(matrix_);
        const double furthest = std::abs(onScreen.x) + std::abs(onScreen.y) + onScreen.z + onScreen.w;
        glm::dmat4 rows = transpose(matrix_);
        rows[2] = plane * (2 / std::max(furthest, 1e-6)) - rows[3];
        return {transpose(rows), eye_};
    }

private:
    glm::dmat4 matrix_;
    Vec3 eye_;
    std::array<glm::dvec4, allFaces.size()> planes_{};
};

} // namespace corbel
