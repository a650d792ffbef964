// corbel-draco: unpacks Draco meshes. For each in the request, the reply has its indices and a count of attributes,
// each with its id, its width and its values.
#include "engine/core/limits.h"
#include "engine/helpers/serve.h"

#include <draco/compression/decode.h>

namespace corbel::helper {
namespace {

void putAttribute(draco::PointAttribute& attribute, std::uint32_t points, Writer& reply) {
    // The glTF accessor says whether whole numbers stand for fractions.
    attribute.set_normalized(false);
    const auto width = static_cast<std::int8_t>(std::clamp<int>(attribute.num_components(), 1, 4));
    std::vector<float> values(std::size_t{points} * width);
    for (std::uint32_t point = 0; point < points; ++point) {
        attribute.ConvertValue(attribute.mapped_index(draco::PointIndex(point)), width,
                               &values[std::size_t{point} * width]);
    }
    reply.put(attribute.unique_id()).put(width).putList(values);
}

void answer(Reader& request, Writer& reply) {
    limit(RLIMIT_NOFILE, 0);
    for (std::size_t triangles = 0; !request.rest.empty();) {
        const std::string_view packed = request.takeText();
        draco::DecoderBuffer buffer;
        buffer.Init(packed.data(), packed.size());
        draco::Mesh mesh;
        if (const draco::Status status = draco::Decoder().DecodeBufferToGeometry(&buffer, &mesh); !status.ok()) {
            finish(Verdict::Refused, status.error_msg_string());
        }
        triangles += std::max(mesh.num_faces(), mesh.num_points() / 3);
        if (triangles > limits::meshTriangles) {
            finish(Verdict::TooManyTriangles);
        }
        std::vector<std::uint32_t> indices;
        for (draco::FaceIndex face(0); face < mesh.num_faces(); ++face) {
            std::ranges::transform(mesh.face(face), std::back_inserter(indices), &draco::PointIndex::value);
        }
        reply.putList(indices).put(mesh.num_attributes());
        for (std::int32_t index = 0; index < mesh.num_attributes(); ++index) {
            putAttribute(*mesh.attribute(index), mesh.num_points(), reply);
        }
    }
}

} // namespace
} // namespace corbel::helper

int main() {
    corbel::helper::serve(corbel::helper::answer);
}
