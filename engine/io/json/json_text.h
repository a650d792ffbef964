#pragma once

#include "engine/math/box.h"

#include <span>
#include <string>
#include <vector>

namespace corbel {

/// Values as JSON text. Numbers are the shortest that read back to the same bits, in any locale.
std::string jsonText(double number);
std::string jsonText(std::string_view text);
std::string jsonText(const Vec3& vector);
std::string jsonText(const Quat& rotation);
std::string jsonText(const Box& box);

/// `[` and `]` around items on lines of their own, for a list whose first line is indented by `indent`.
std::string jsonLines(std::span<const std::string> items, int indent);

/// An object on one line.
class JsonLine {
public:
    /// `value` is JSON text already.
    JsonLine& raw(std::string_view key, std::string_view value);

    template <class Value>
    JsonLine& add(std::string_view key, const Value& value) {
        if constexpr (std::is_integral_v<Value>) {
            return raw(key, std::to_string(value));
        } else {
            return raw(key, jsonText(value));
        }
    }

    template <class Value>
    JsonLine& addOrNull(std::string_view key, const std::optional<Value>& value) {
        return value ? add(key, *value) : raw(key, "null");
    }

    /// `unknownFields` are as the reader kept them.
    [[nodiscard]] std::string text(std::string_view unknownFields = {}) const;

private:
    std::string fields_;
};

/// An object with each field on a line of its own.
class JsonBlock {
public:
    explicit JsonBlock(int indent) : indent_(indent) {}

    [[nodiscard]] int indent() const { return indent_; }

    JsonBlock& raw(std::string_view key, std::string_view value) {
        text_.append(text_.empty() ? "{\n" : ",\n").append(indent_ + 2, ' ').append(jsonText(key) + ": ").append(value);
        return *this;
    }

    /// Leaves an empty list out.
    template <class Items, class Write>
    JsonBlock& list(std::string_view key, const Items& items, const Write& write) {
        std::vector<std::string> lines;
        lines.reserve(items.size());
        for (const auto& item : items) {
            lines.push_back(write(item));
        }
        return lines.empty() ? *this : raw(key, jsonLines(lines, indent_ + 2));
    }

    std::string finish(std::string_view unknownFields) {
        if (!unknownFields.empty()) {
            text_.append(",\n").append(indent_ + 1, ' ').append(unknownFields.substr(1));
        }
        return std::move(text_.append("\n").append(indent_, ' ').append("}"));
    }

private:
    int indent_;
    std::string text_;
};

} // namespace corbel
