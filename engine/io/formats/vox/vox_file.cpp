#include "engine/io/formats/vox/vox_file.h"

#include "engine/core/text.h"
#include "engine/io/base/read_error.h"
#include "engine/io/formats/importing/byte_cursor.h"

#include <charconv>

namespace corbel {
namespace {

using Attributes = std::map<std::string_view, std::string_view>;

/// Reads the format's numbers and attributes.
class VoxCursor : public ByteCursor {
public:
    explicit VoxCursor(const ByteCursor& bytes) : ByteCursor(bytes) {}

    std::uint32_t count() { return little(4); }

    int integer() { return static_cast<int>(count()); }

    Attributes attributes() {
        Attributes all;
        for (std::uint32_t left = count(); left > 0; --left) {
            const std::string_view key = take(count());
            all[key] = take(count());
        }
        return all;
    }

    /// The whole numbers of an attribute, or `absent`.
    template <std::size_t Size>
    [[nodiscard]] std::array<int, Size> numbers(const Attributes& all, std::string_view key,
                                                std::array<int, Size> absent) const {
        const auto found = all.find(key);
        if (found == all.end()) {
            return absent;
        }
        std::string_view rest = found->second;
        for (int& number : absent) {
            rest = trimmed(rest);
            const auto [end, error] = std::from_chars(rest.data(), rest.data() + rest.size(), number);
            if (error != std::errc()) {
                refuse(Text::tr("the attribute {0} should hold {1} whole numbers, but is {2}", key, Size,
                                quote(found->second)));
            }
            rest.remove_prefix(end - rest.data());
        }
        return absent;
    }

    [[nodiscard]] int number(const Attributes& all, std::string_view key, int absent) const {
        return numbers<1>(all, key, {absent})[0];
    }
};

std::string_view textOf(const Attributes& all, std::string_view key) {
    const auto found = all.find(key);
    return found != all.end() ? trimmed(found->second) : "";
}

/// A material's figure. One that is no number counts as absent, since it only says how a colour looks.
double figureOf(const Attributes& all, std::string_view key, double most, double absent) {
    const std::string_view text = textOf(all, key);
    double figure = absent;
    std::from_chars(text.data(), text.data() + text.size(), figure);
    return figure >= 0 ? std::min(figure, most) : absent;
}

VoxFile::Finish finishOf(const Attributes& material) {
    const std::string_view type = textOf(material, "_type");
    // Older files have one weight for whatever the type is.
    const double weight = figureOf(material, "_weight", 1, 0.75);
    VoxFile::Finish finish;
    if (type == "_glass" || type == "_blend") {
        const double clearness = figureOf(material, "_alpha", 1, type == "_glass" ? weight : 0);
        finish.opacity = 1 - figureOf(material, "_trans", 1, clearness);
    } else if (type == "_emit") {
        finish.glow = figureOf(material, "_emit", 1, weight) * (1 + figureOf(material, "_flux", limits::glow, 0));
    }
    return finish;
}

std::array<std::uint32_t, 256> defaultPalette() {
    std::array<std::uint32_t, 256> palette{};
    std::size_t index = 1;
    for (std::uint32_t i = 0; i < 215; ++i) {
        palette[index++] = 0xffffff - 0x33 * (i / 36 << 16 | i / 6 % 6 << 8 | i % 6);
    }
    for (const std::uint32_t channels : {0x010000, 0x000100, 0x000001, 0x010101}) {
        for (const std::uint32_t shade : {0xee, 0xdd, 0xbb, 0xaa, 0x88, 0x77, 0x55, 0x44, 0x22, 0x11}) {
            palette[index++] = channels * shade;
        }
    }
    return palette;
}

/// Two bits each say in which column the first two rows have their entry, and three more give the rows' signs.
Mat3 decodeTurn(int bits, const ByteCursor& chunk) {
    const int first = bits & 3;
    const int second = bits >> 2 & 3;
    if (bits < 0 || bits > 127 || first == 3 || second == 3 || first == second) {
        chunk.refuse(Text::tr("{0} is no valid rotation", bits));
    }
    const std::array columns{first, second, 3 - first - second};
    Mat3 turn(0);
    for (int row = 0; row < 3; ++row) {
        turn[columns[row]][row] = (bits >> (4 + row) & 1) != 0 ? -1 : 1;
    }
    return turn;
}

/// Reads a count and then that many keyframes, and calls `use` for each that is earlier than all before it.
template <class ReadLead, class Use>
void readEarliest(VoxCursor& chunk, const ReadLead& readLead, const Use& use) {
    std::optional<int> earliest;
    for (std::uint32_t left = chunk.count(); left > 0; --left) {
        const int lead = readLead();
        const Attributes keyframe = chunk.attributes();
        if (const int frame = chunk.number(keyframe, "_f", 0); !earliest || frame < *earliest) {
            earliest = frame;
            use(lead, keyframe);
        }
    }
}

void readNode(std::string_view id, VoxCursor& chunk, VoxFile& file) {
    VoxFile::Node& node = file.nodes[chunk.integer()] = {};
    const Attributes attributes = chunk.attributes();
    node.hidden = chunk.number(attributes, "_hidden", 0) != 0;
    node.name = textOf(attributes, "_name");
    if (id == "nGRP") {
        for (std::uint32_t left = chunk.count(); left > 0; --left) {
            node.children.push_back(chunk.integer());
        }
    } else if (id == "nSHP") {
        readEarliest(chunk, [&] { return chunk.integer(); }, [&](int model, const Attributes&) { node.model = model; });
    } else {
        node.children.push_back(chunk.integer());
        chunk.take(4);
        node.layer = chunk.integer();
        readEarliest(
            chunk, [] { return 0; },
            [&](int, const Attributes& keyframe) {
                const auto move = chunk.numbers<3>(keyframe, "_t", {});
                node.move = {move[0], move[1], move[2]};
                node.turn = decodeTurn(chunk.number(keyframe, "_r", 4), chunk);
            });
    }
}

void readChunk(std::string_view id, VoxCursor chunk, VoxFile& file) {
    if (id == "SIZE") {
        file.models.push_back({Int3{chunk.integer(), chunk.integer(), chunk.integer()}});
    } else if (id == "XYZI") {
        if (file.models.empty()) {
            chunk.refuse(Text::tr("voxels come before their model's size"));
        }
        file.models.back().voxels = chunk.take(std::size_t{4} * chunk.count());
    } else if (id == "RGBA") {
        for (std::size_t index = 1; index < file.palette.size(); ++index) {
            const std::uint32_t abgr = chunk.count();
            file.palette[index] = (abgr & 0xff) << 16 | (abgr & 0xff00) | (abgr >> 16 & 0xff);
        }
    } else if (id == "MATL") {
        if (const std::uint32_t colour = chunk.count(); colour < file.finishes.size()) {
            file.finishes[colour] = finishOf(chunk.attributes());
        }
    } else if (id == "LAYR") {
        const int layer = chunk.integer();
        if (chunk.number(chunk.attributes(), "_hidden", 0) != 0) {
            file.hiddenLayers.insert(layer);
        }
    } else if (id == "nTRN" || id == "nGRP" || id == "nSHP") {
        readNode(id, chunk, file);
    }
}

} // namespace

VoxFile readVoxFile(std::string_view bytes) {
    VoxCursor whole{ByteCursor(bytes)};
    if (!bytes.starts_with("VOX ")) {
        whole.refuse(Text::tr("this is no MagicaVoxel file: it does not start with VOX"));
    }
    whole.take(8);
    if (whole.take(4) != "MAIN") {
        whole.refuse(Text::tr("the MAIN chunk is missing"));
    }
    const std::size_t ownBytes = whole.count();
    const std::size_t childBytes = whole.count();
    whole.take(ownBytes);

    VoxFile file{.palette = defaultPalette()};
    for (VoxCursor chunks(whole.stretch(childBytes)); !chunks.atEnd();) {
        const std::string_view id = chunks.take(4);
        const std::size_t content = chunks.count();
        const std::size_t children = chunks.count();
        readChunk(id, VoxCursor(chunks.stretch(content)), file);
        chunks.take(children);
    }
    return file;
}

} // namespace corbel
