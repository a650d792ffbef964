#include "engine/io/native/comments/comment_reader.h"

#include "engine/core/limits.h"
#include "engine/io/native/comments/json_tokens.h"

#include <boost/algorithm/hex.hpp>

#include <optional>

namespace corbel {

namespace {

class CommentFinder {
public:
    explicit CommentFinder(std::string_view text) : text_(text) {}

    CommentsByRecord run() {
        for (JsonToken token; way_.size() <= limits::nesting;) {
            const Gap gap = gapAfter(token);
            attach(gap, token);
            token = gap.next;
            if (token.kind == '\0') {
                break;
            }
            take(token);
        }
        return std::move(found_);
    }

private:
    struct Value {
        JsonToken key;
        std::size_t index = 0;
        JsonToken first;
        std::size_t count = 0;    ///< of the values in it so far
        std::optional<Json> step; ///< once it has been asked for
    };

    /// The comments between two tokens. A comma does not count as one.
    struct Gap {
        std::vector<JsonToken> comments;
        std::size_t trailing = 0; ///< the first so many are about what came before
        JsonToken next;
    };

    [[nodiscard]] Gap gapAfter(const JsonToken& previous) const {
        Gap gap{.next = previous};
        bool hasEndedLine = false;
        do {
            const std::size_t from = gap.next.end;
            gap.next = tokenFrom(text_, from);
            const bool endsLine = text_.substr(from, gap.next.start - from).find_first_of("\r\n") != std::string::npos;
            if (!hasEndedLine && (endsLine || gap.next.kind == ',' || gap.next.closes() || gap.next.kind == '\0')) {
                gap.trailing = gap.comments.size();
            }
            hasEndedLine = hasEndedLine || endsLine;
            if (gap.next.isComment()) {
                gap.comments.push_back(gap.next);
            }
        } while (gap.next.isComment() || gap.next.kind == ',');
        return gap;
    }

    /// Cracks, and the copies within a prefab, keep nothing of their own.
    [[nodiscard]] bool isRecord(std::size_t depth) const {
        const auto isUnder = [&](std::size_t up, std::string_view key) {
            return depth >= up && way_[depth - up].key.in(text_) == key;
        };
        return way_[depth].first.kind == '{' && way_[depth].key.kind == '\0' && !isUnder(1, "\"cracks\"") &&
               !(isUnder(1, "\"buildings\"") && isUnder(3, "\"prefabs\""));
    }

    /// Gives a comment to the innermost value of `way_`.
    void add(const JsonToken& comment, CommentSide side) {
        std::size_t record = way_.size() - 1;
        while (record > 0 && !isRecord(record)) {
            --record;
        }
        Json steps = Json::array();
        for (Value& value : std::span(way_).subspan(record + 1)) {
            if (!value.step) {
                value.step = stepTo(text_, value.key, value.index, value.first);
            }
            steps.push_back(*value.step);
        }
        std::string words(comment.in(text_));
        std::erase(words, '\r');
        // Without its line end, "*\r/" would close the comment early.
        if (words.starts_with("/*") && words.find("*/", 2) + 2 != words.size()) {
            words = comment.in(text_);
        }
        found_[way_[record].first.start].push_back(Json::array({steps, side, boost::algorithm::hex(words)}));
    }

    void attach(const Gap& gap, const JsonToken& previous) {
        const bool canTrail = hasEnded_ || previous.opens();
        const std::size_t trailing = canTrail ? gap.trailing : 0;
        for (const JsonToken& comment : std::span(gap.comments).first(trailing)) {
            add(comment, hasEnded_ ? CommentSide::After : CommentSide::FirstInside);
        }
        const bool isBelow = hasEnded_ && way_.size() == 1;
        if (hasEnded_ && !isBelow) {
            way_.pop_back();
            hasEnded_ = false;
        }
        for (const JsonToken& comment : std::span(gap.comments).subspan(trailing)) {
            if (isBelow) {
                add(comment, CommentSide::Below);
            } else if (gap.next.closes() && !way_.empty()) {
                add(comment, CommentSide::LastInside);
            } else {
                waiting_.push_back(comment);
            }
        }
    }

    void take(const JsonToken& token) {
        if (token.closes()) {
            hasEnded_ = !way_.empty();
        } else if (token.kind != ':' && !way_.empty() && way_.back().first.kind == '{' && key_.kind == '\0') {
            key_ = token;
        } else if (token.kind != ':') {
            const std::size_t index = way_.empty() ? 0 : way_.back().count++;
            way_.push_back({std::exchange(key_, {}), index, token});
            hasEnded_ = !token.opens();
            for (const JsonToken& comment : std::exchange(waiting_, {})) {
                add(comment, CommentSide::Before);
            }
        }
    }

    std::string_view text_;
    std::vector<Value> way_; ///< from the whole file to the innermost value
    bool hasEnded_ = false;  ///< that value
    JsonToken key_;          ///< of the value that comes next
    std::vector<JsonToken> waiting_;
    CommentsByRecord found_;
};

} // namespace

CommentsByRecord findComments(std::string_view text) {
    const bool mayHaveAny = text.find("//") != std::string_view::npos || text.find("/*") != std::string_view::npos;
    return mayHaveAny ? CommentFinder(text).run() : CommentsByRecord();
}

} // namespace corbel
