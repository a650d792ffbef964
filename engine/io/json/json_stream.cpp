#include "engine/io/json/json_stream.h"

#include "engine/core/limits.h"
#include "engine/core/text.h"
#include "engine/io/base/read_error.h"
#include "engine/io/base/text_encoding.h"

#include <nlohmann/json.hpp>

namespace corbel {
namespace {

/// Bounds the tree's memory. A million scenario actions fit.
constexpr std::size_t maxKeptValues = 20'000'000;

/// Reads text and lets its owner see how far it has come.
struct WatchedCursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    const char** reached;
    const char& operator*() const { return *at; }
    WatchedCursor& operator++() {
        *reached = ++at;
        return *this;
    }
    bool operator==(const WatchedCursor& other) const { return at == other.at; }
};

/// An array or object that is being read. It is written over what its place held before, so a list of a million like
/// records, each taken as it ends, allocates for the first one only.
class Container {
public:
    Container(Json& place, Json::value_t type) : value_(&place) {
        if (place.type() != type || place.size() > maxReused) {
            place = Json(type);
        }
        isReused_ = !place.empty();
    }

    /// Where the value that comes next goes.
    Json& next() {
        if (auto* items = value_->get_ptr<Json::array_t*>()) {
            return count_ < items->size() ? (*items)[count_] : items->emplace_back();
        }
        return *member_;
    }

    void keepItem() { ++count_; }

    /// False if it has this key already.
    bool addKey(const std::string& key) {
        auto& members = *value_->get_ptr<Json::object_t*>();
        const auto [found, isNew] = members.try_emplace(key);
        member_ = &found->second;
        if (!isReused_) {
            return isNew;
        }
        if (isWritten(*member_)) {
            return false;
        }
        written_[count_++] = member_;
        if (count_ == maxReused) {
            dropLeftovers();
        }
        return true;
    }

    void dropLeftovers() {
        if (auto* items = value_->get_ptr<Json::array_t*>()) {
            items->resize(count_);
        } else if (isReused_ && count_ != value_->size()) {
            std::erase_if(*value_->get_ptr<Json::object_t*>(),
                          [&](const auto& member) { return !isWritten(member.second); });
        }
        isReused_ = false;
    }

private:
    static constexpr std::size_t maxReused = 12;

    [[nodiscard]] bool isWritten(const Json& member) const {
        return std::ranges::count(std::span(written_).first(count_), &member) > 0;
    }

    Json* value_;
    Json* member_ = nullptr;
    std::size_t count_ = 0; ///< items kept, or members in `written_`
    std::array<const Json*, maxReused> written_{};
    bool isReused_;
};

// NOLINTBEGIN(readability-identifier-naming): the library names these functions.
class TreeBuilder {
public:
    TreeBuilder(std::string_view text, const ItemTaker& take, Progress* progress, CommentsByRecord comments)
        : text_(text), cursor_(text.data()), take_(take), progress_(progress), comments_(std::move(comments)) {}

    Json run() {
        const char* end = text_.data() + text_.size();
        Json::sax_parse(WatchedCursor{cursor_, &cursor_}, WatchedCursor{end, nullptr}, this, Json::input_format_t::json,
                        true, true);
        // The library takes a zero byte for the end.
        if (const std::size_t zero = text_.find('\0'); zero != std::string_view::npos) {
            throw ReadError(lineAndColumn(text_, zero), Text::tr("broken JSON: a zero byte"), ProblemKind::Syntax);
        }
        return std::move(root_);
    }

    bool null() {
        next() = nullptr;
        return finish();
    }
    bool boolean(bool value) { return write(value); }
    bool number_integer(std::int64_t value) { return write(value); }
    bool number_unsigned(std::uint64_t value) { return write(value); }
    bool number_float(double value, const std::string& /*text*/) { return write(value); }
    bool string(std::string& value) { return write(value); }
    static bool binary(Json::binary_t& /*value*/) { return false; }
    bool start_object(std::size_t /*size*/) {
        open(Json::value_t::object);
        if (const auto own = comments_.find(cursor_ - text_.data() - 1); own != comments_.end()) {
            open_.back().addKey(std::string(commentsKey));
            next() = std::move(own->second);
        }
        return true;
    }
    bool start_array(std::size_t /*size*/) { return open(Json::value_t::array); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(std::string& name) {
        if (name == commentsKey) {
            throw ReadError(here(), Text::tr("a control character is no name for a field"));
        }
        path_.back().key.swap(name);
        if (!open_.back().addKey(path_.back().key)) {
            throw ReadError(pathText(path_), Text::tr("this field is given twice; keep one"));
        }
        return true;
    }

    [[noreturn]] bool parse_error(std::size_t position, const std::string& /*token*/,
                                  const Json::exception& error) const {
        // The library's message starts with its own codes and place.
        std::string_view detail = error.what();
        const std::size_t dash = detail.find(" - ");
        detail.remove_prefix(dash != std::string_view::npos ? dash + 3 : detail.find("] ") + 2);
        const std::string place = lineAndColumn(text_, std::max<std::size_t>(position, 1) - 1);
        if (detail.find("ill-formed UTF-8") != std::string_view::npos) {
            throw ReadError(place, Text::tr("the text is in neither UTF-8 nor UTF-16; save it as UTF-8"),
                            ProblemKind::Syntax);
        }
        throw ReadError(place, Text::tr("broken JSON: {0}", detail.substr(0, detail.find("; last read"))),
                        ProblemKind::Syntax);
    }

private:
    [[nodiscard]] std::string here() const { return lineAndColumn(text_, cursor_ - text_.data() - 1); }

    Json& next() { return open_.empty() ? root_ : open_.back().next(); }

    template <class Value>
    bool write(const Value& value) {
        Json& place = next();
        // The library also hands out an unsigned number as a signed one.
        Value* old =
            std::is_same_v<Value, std::int64_t> && place.is_number_unsigned() ? nullptr : place.get_ptr<Value*>();
        if (old != nullptr) {
            *old = value;
        } else {
            place = value;
        }
        return finish();
    }

    bool open(Json::value_t type) {
        if (open_.size() >= limits::nesting) {
            throw ReadError(here(), Text::tr("nested deeper than the limit of {0}", limits::nesting),
                            ProblemKind::Syntax);
        }
        open_.emplace_back(next(), type);
        path_.push_back({.inArray = type == Json::value_t::array});
        keptOnOpening_.push_back(kept_);
        return true;
    }

    bool close() {
        const std::size_t valuesInside = kept_ - keptOnOpening_.back();
        open_.back().dropLeftovers();
        open_.pop_back();
        path_.pop_back();
        keptOnOpening_.pop_back();
        return finish(valuesInside);
    }

    bool finish(std::size_t valuesInside = 0) {
        if (++kept_ > maxKeptValues) {
            throw ReadError(here(),
                            Text::tr("more than {0} values outside the lists of blocks and edits", maxKeptValues),
                            ProblemKind::Syntax);
        }
        if (open_.empty() || !path_.back().inArray) {
            return true;
        }
        if (take_ && take_(path_, next())) {
            kept_ -= valuesInside + 1;
            reportProgress(progress_, static_cast<double>(cursor_ - text_.data()) / static_cast<double>(text_.size()));
        } else {
            open_.back().keepItem();
        }
        ++path_.back().index;
        return true;
    }

    std::string_view text_;
    const char* cursor_;
    const ItemTaker& take_;
    Progress* progress_;
    CommentsByRecord comments_;
    std::vector<Container> open_;
    std::vector<JsonStep> path_;
    std::vector<std::size_t> keptOnOpening_;
    std::size_t kept_ = 0;
    Json root_;
};
// NOLINTEND(readability-identifier-naming)

} // namespace

std::string pathText(std::span<const JsonStep> path) {
    std::string text;
    for (const JsonStep& step : path) {
        text += step.inArray ? fmt::format("[{}]", step.index) : (text.empty() ? "" : ".") + step.key;
    }
    return text;
}

Json parseJson(std::string_view text, const ItemTaker& take, Progress* progress, CommentsByRecord comments) {
    return TreeBuilder(text, take, progress, std::move(comments)).run();
}

} // namespace corbel
