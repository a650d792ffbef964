#pragma once

#include "engine/core/error.h"
#include "engine/io/json/json_stream.h"
#include "engine/math/box.h"

#include <boost/container/small_vector.hpp>

#include <set>
#include <vector>

namespace corbel {

/// Warnings about unknown fields, each name once.
class FieldWarnings {
public:
    void add(const std::string& place, const std::string& name, std::string_view nearest);
    /// Says so only the first time that it is given this `topic`.
    void noteOnce(const std::string& topic, const std::string& place, const std::string& cause);
    /// Of any other kind.
    void note(const std::string& place, const std::string& cause);
    [[nodiscard]] bool knows(const std::string& name) const { return names_.contains(name); }
    [[nodiscard]] std::vector<Problem> about(const std::string& file) const;

private:
    static constexpr std::size_t maxWarnings = 100;

    std::set<std::string> names_;
    std::vector<Problem> list_;
};

/// A value and where it stands in its document. Each reader checks the value, and throws a ReadError that names the
/// place and what would be right. A field refers to the one that it came from, and must not outlive it.
class Field {
public:
    explicit Field(const Json& value, std::span<const JsonStep> path = {}) : value_(&value), base_(path) {}

    [[nodiscard]] const Json& json() const { return *value_; }
    [[nodiscard]] std::string path() const;
    [[noreturn]] void refuse(const std::string& cause) const;
    /// Refuses with what was found instead of `wanted`.
    [[noreturn]] void refuseAsNot(const std::string& wanted) const;

    [[nodiscard]] bool isNull() const;
    [[nodiscard]] bool isList() const;
    [[nodiscard]] bool boolean() const;
    [[nodiscard]] double number(double least, double most) const;
    [[nodiscard]] std::int64_t wholeNumber(std::int64_t least, std::int64_t most) const;
    [[nodiscard]] const std::string& text() const;
    /// The index among `names`, in any letter case and with any spaces around it.
    [[nodiscard]] std::size_t choice(std::span<const std::string_view> names) const;
    [[nodiscard]] Vec3 vector(const Box& within) const;

    /// Of a list.
    [[nodiscard]] std::size_t size() const;
    void requireSize(std::size_t count) const;
    [[nodiscard]] Field item(std::size_t index) const;
    void forEachItem(const std::function<void(const Field&)>& visit) const;
    /// Of an object.
    [[nodiscard]] std::optional<Field> member(std::string_view key) const;
    void forEachMember(const std::function<void(const std::string&, const Field&)>& visit) const;
    /// Those of a record, in the form of `Record::unknownFields`.
    [[nodiscard]] std::string comments() const;

private:
    const Json* value_;
    std::span<const JsonStep> base_;
    const Field* parent_ = nullptr;
    std::string_view key_;
    std::optional<std::size_t> index_;
};

/// An object that remembers which fields were asked for, so that it can tell the rest.
class Record {
public:
    explicit Record(const Field& field);

    [[nodiscard]] const Field& field() const { return field_; }
    std::optional<Field> optional(std::string_view key);
    Field required(std::string_view key);
    /// Calls `visit(item)` for each item of a list that may be absent.
    void forEachItem(std::string_view key, const std::function<void(const Field&)>& visit);

    /// The same, but it refuses a list of more than `limit` items at once.
    void forEachItem(std::string_view key, std::size_t limit, const std::function<void(const Field&)>& visit);
    /// Warns of the fields that nobody asked for, and returns them as `, "key": value` to be written back. The record's
    /// comments come with them.
    std::string unknownFields(FieldWarnings& warnings) const;

private:
    const Field& field_;
    boost::container::small_vector<std::string_view, 16> asked_;
    std::size_t found_ = 0;
};

/// Says that `name` is none of `names`, and which it is most like.
std::string unknownNameMessage(std::string_view name, std::span<const std::string_view> names);

} // namespace corbel
