#include "engine/io/json_stream.h"

#include "engine/core/limits.h"
#include "engine/core/text.h"
#include "engine/io/json_spares.h"
#include "engine/io/refusal.h"
#include "engine/io/text_encoding.h"

#include <nlohmann/json.hpp>

namespace corbel {
namespace {

/// Bounds the tree's memory. A million scenario actions fit.
constexpr std::size_t mostKeptValues = 20'000'000;

/// Reads text and lets its owner see how far it has come.
struct WatchedCursor {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char** at;
    const char& operator*() const { return **at; }
    WatchedCursor& operator++() {
        ++*at;
        return *this;
    }
    bool operator==(const WatchedCursor& other) const { return *at == *other.at; }
};

// NOLINTBEGIN(readability-identifier-naming): the library names these functions.
class TreeBuilder {
public:
    TreeBuilder(std::string_view text, const ItemTaker& take, Progress* progress)
        : text_(text), cursor_(text.data()), take_(take), progress_(progress) {}

    Json run() {
        const char* end = text_.data() + text_.size();
        Json::sax_parse(WatchedCursor{&cursor_}, WatchedCursor{&end}, this, Json::input_format_t::json, true, true);
        // The library takes a zero byte for the end.
        if (const std::size_t zero = text_.find('\0'); zero != std::string_view::npos) {
            throw Refusal(lineAndColumn(text_, zero), Text::tr("broken JSON: a zero byte"));
        }
        return std::move(root_);
    }

    bool null() { return finish(nullptr); }
    bool boolean(bool value) { return finish(value); }
    bool number_integer(std::int64_t value) { return finish(value); }
    bool number_unsigned(std::uint64_t value) { return finish(value); }
    bool number_float(double value, const std::string& /*text*/) { return finish(value); }
    bool string(std::string& value) { return finish(spares_.text(value)); }
    static bool binary(Json::binary_t& /*value*/) { return false; }
    bool start_object(std::size_t /*size*/) { return open(spares_.object()); }
    bool start_array(std::size_t /*size*/) { return open(spares_.array()); }
    bool end_object() { return close(); }
    bool end_array() { return close(); }

    bool key(std::string& name) {
        path_.back().key = name;
        open_.back().member = spares_.addMember(open_.back().value, name);
        if (open_.back().member == nullptr) {
            throw Refusal(pathText(path_), Text::tr("this field is given twice; keep one"));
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
            throw Refusal(place, Text::tr("the text is in neither UTF-8 nor UTF-16; save it as UTF-8"));
        }
        throw Refusal(place, Text::tr("broken JSON: {0}", detail.substr(0, detail.find("; last read"))));
    }

private:
    struct Container {
        Json value;
        std::size_t keptBefore;
        Json* member = nullptr; ///< of an object: where the value of its latest key goes
    };

    [[nodiscard]] std::string here() const { return lineAndColumn(text_, cursor_ - text_.data() - 1); }

    bool open(Json container) {
        if (open_.size() >= limits::nesting) {
            throw Refusal(here(), Text::tr("nested deeper than the limit of {0}", limits::nesting));
        }
        path_.push_back({.inArray = container.is_array()});
        open_.push_back({std::move(container), kept_});
        return true;
    }

    bool close() {
        Container done = std::move(open_.back());
        open_.pop_back();
        path_.pop_back();
        return finish(std::move(done.value), kept_ - done.keptBefore);
    }

    bool finish(Json value, std::size_t valuesInside = 0) {
        if (open_.empty()) {
            root_ = std::move(value);
            return true;
        }
        if (++kept_ > mostKeptValues) {
            throw Refusal(here(),
                          Text::tr("more than {0} values outside the lists of blocks and edits", mostKeptValues));
        }
        if (!path_.back().inArray) {
            *open_.back().member = std::move(value);
            return true;
        }
        if (take_ && take_(path_, value)) {
            kept_ -= valuesInside + 1;
            spares_.takeApart(value);
            reportProgress();
        } else {
            open_.back().value.push_back(std::move(value));
        }
        ++path_.back().index;
        return true;
    }

    void reportProgress() const {
        if (progress_ != nullptr) {
            progress_->fraction.store(static_cast<double>(cursor_ - text_.data()) / static_cast<double>(text_.size()),
                                      std::memory_order_relaxed);
            if (progress_->cancelled) {
                throw Refusal("", Text::tr("cancelled"));
            }
        }
    }

    std::string_view text_;
    const char* cursor_;
    const ItemTaker& take_;
    Progress* progress_;
    std::vector<Container> open_;
    std::vector<JsonStep> path_;
    std::size_t kept_ = 0;
    Json root_;
    JsonSpares spares_;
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

Json parseJson(std::string_view text, const ItemTaker& take, Progress* progress) {
    return TreeBuilder(text, take, progress).run();
}

} // namespace corbel
