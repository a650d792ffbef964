#include "engine/io/formats/assets/gltf/gltf_buffers.h"

#include "engine/io/base/read_error.h"
#include "engine/io/formats/assets/model_files.h"

#include <meshoptimizer.h>
#include <tiny_gltf.h>

#include "engine/io/formats/importing/unpacking.h"
#include <charconv>

namespace corbel {
namespace {

/// In a URI a plus is a plus, which tinygltf's decoder does not know.
std::string percentDecoded(std::string_view uri) {
    std::string plain;
    for (std::size_t at = 0; at < uri.size(); ++at) {
        std::uint8_t byte = 0;
        const char* const digits = uri.data() + at + 1;
        const bool isEscape =
            uri[at] == '%' && at + 2 < uri.size() && std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
        plain += isEscape ? static_cast<char>(byte) : uri[at];
        at += isEscape ? 2 : 0;
    }
    return plain;
}

/// Returns false for a filter that is unknown, or does not go with the stride.
bool undoFilter(std::string_view filter, void* data, std::size_t count, std::size_t stride) {
    if (filter == "OCTAHEDRAL" && stride <= 8) {
        meshopt_decodeFilterOct(data, count, stride);
    } else if (filter == "QUATERNION" && stride == 8) {
        meshopt_decodeFilterQuat(data, count, stride);
    } else if (filter == "EXPONENTIAL") {
        meshopt_decodeFilterExp(data, count, stride);
    } else {
        return filter.empty() || filter == "NONE";
    }
    return true;
}

} // namespace

void GltfBuffers::reserve(std::size_t bytes) {
    reserved_ += bytes;
    limitUnpacked(static_cast<double>(reserved_));
}

Result<std::string> GltfBuffers::fetch(std::string_view uri) const {
    if (!uri.starts_with("data:")) {
        return readCompanion(folder_, percentDecoded(uri));
    }
    // The library knows only a few media types, and the type does not matter here.
    const std::string plain =
        "data:application/octet-stream;base64" + std::string(uri.substr(std::min(uri.find(','), uri.size())));
    std::vector<unsigned char> bytes;
    std::string type;
    tinygltf::DecodeDataURI(&bytes, type, plain, 0, false);
    return std::string(bytes.begin(), bytes.end());
}

std::string_view GltfBuffers::stretchOf(const GltfItem& view) {
    const GltfItem buffer = root_["buffers"].at(view["buffer"]);
    if (const GltfItem uri = buffer["uri"]; uri && !held_.contains(buffer.place())) {
        Result<std::string> bytes = fetch(uri.text());
        if (!bytes) {
            throw ReadError(uri.place(), fmt::format("{}: {}", quote(uri.text()), bytes.error().cause));
        }
        reserve(bytes->size());
        held_[buffer.place()] = std::move(*bytes);
    }
    const std::string_view bytes = buffer["uri"] ? held_[buffer.place()] : chunk_;
    const std::size_t start = view["byteOffset"].count(0);
    const std::size_t end = std::max(start + view["byteLength"].count(), buffer["byteLength"].count(0));
    if (end > bytes.size()) {
        throw ReadError(
            buffer.place(),
            Text::tr("the file is cut short or damaged: {0} bytes should follow, and {1} do", end, bytes.size()));
    }
    return bytes.substr(start, view["byteLength"].count());
}

std::string GltfBuffers::unpack(const GltfItem& packed) {
    const std::string_view source = stretchOf(packed);
    const auto* data = reinterpret_cast<const unsigned char*>(source.data());
    const std::size_t count = packed["count"].count();
    const std::size_t stride = packed["byteStride"].count();
    const std::string_view mode = packed["mode"].text();
    reserve(count * stride);
    std::string bytes(count * stride, '\0');
    // The library only asserts these sizes.
    const bool isIndex = stride == 2 || stride == 4;
    bool isDone = false;
    if (mode == "ATTRIBUTES" && stride > 0 && stride <= 256 && stride % 4 == 0) {
        isDone = meshopt_decodeVertexBuffer(bytes.data(), count, stride, data, source.size()) == 0 &&
                 undoFilter(packed["filter"].text(), bytes.data(), count, stride);
    } else if (mode == "TRIANGLES" && isIndex && count % 3 == 0) {
        isDone = meshopt_decodeIndexBuffer(bytes.data(), count, stride, data, source.size()) == 0;
    } else if (mode == "INDICES" && isIndex) {
        isDone = meshopt_decodeIndexSequence(bytes.data(), count, stride, data, source.size()) == 0;
    }
    if (!isDone) {
        throw ReadError(packed.place(),
                        Text::tr("the compressed data is damaged, or of a later version than can be read"));
    }
    return bytes;
}

std::string_view GltfBuffers::view(const GltfItem& index) {
    const GltfItem view = root_["bufferViews"].at(index);
    for (const char* name : {"EXT_meshopt_compression", "KHR_meshopt_compression"}) {
        if (const GltfItem packed = view.extension(name)) {
            return held_.contains(view.place()) ? held_[view.place()] : held_[view.place()] = unpack(packed);
        }
    }
    return stretchOf(view);
}

} // namespace corbel
