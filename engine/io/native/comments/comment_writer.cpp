#include "engine/io/native/comments/comment_writer.h"

#include "engine/io/native/comments/json_tokens.h"

#include <boost/algorithm/hex.hpp>

namespace corbel {

namespace {

struct BareText {
    std::string text;
    CommentsByRecord comments;
};

BareText takeHiddenMembers(std::string_view text, std::string_view hiddenKey) {
    BareText bare;
    std::vector<std::size_t> open; // offsets in the bare text
    std::size_t copied = 0;
    for (JsonToken previous, token = tokenFrom(text, 0); token.kind != '\0';
         previous = std::exchange(token, tokenFrom(text, token.end))) {
        if (token.opens()) {
            open.push_back(bare.text.size() + token.start - copied);
        } else if (token.closes()) {
            open.pop_back();
        } else if (const JsonToken colon = token.in(text) == hiddenKey ? tokenFrom(text, token.end) : JsonToken();
                   colon.kind == ':' && tokenFrom(text, colon.end).kind == '[') {
            const std::size_t end = endOfValue(text, tokenFrom(text, colon.end));
            bare.comments[open.back()] = Json::parse(text.substr(colon.end, end - colon.end));
            // One comma goes with the member: the next, or else the last.
            const JsonToken next = tokenFrom(text, end);
            const std::size_t start = next.kind != ',' && previous.kind == ',' ? previous.start : token.start;
            bare.text += text.substr(copied, start - copied);
            copied = token.end = next.kind == ',' ? tokenFrom(text, next.end).start : end;
        }
    }
    bare.text += text.substr(copied);
    return bare;
}

class CommentPlacer {
public:
    explicit CommentPlacer(std::string_view text) : text_(text) {}

    void add(std::size_t record, const Json& comment) {
        Member member = memberAt(record, tokenFrom(text_, record));
        auto side = comment[1].get<CommentSide>();
        for (const Json& step : comment[0]) {
            const std::map<Json, Member>& members = membersOf(member.value);
            if (!members.contains(step)) {
                side = CommentSide::LastInside;
                break;
            }
            member = members.at(step);
        }
        // What is written on one line has no room inside it.
        const bool isInside = side == CommentSide::FirstInside || side == CommentSide::LastInside;
        if (isInside && (!member.value.opens() || text_[member.value.end] != '\n')) {
            side = CommentSide::Before;
        }
        Group& group = groups_[{offsetFor(member, side), side}];
        group.member = member;
        group.texts.push_back(boost::algorithm::unhex(comment[2].get<std::string>()));
    }

    [[nodiscard]] std::string finish() const {
        std::string out;
        std::size_t copied = 0;
        for (const auto& [place, group] : groups_) {
            const auto [offset, side] = place;
            const bool hasLineComment =
                std::ranges::any_of(group.texts, [](const std::string& own) { return own.starts_with("//"); });
            // In the middle of a line, a comment after the comma would be about what follows.
            const bool precedesComma = side == CommentSide::After && !hasLineComment && text_[offset] != '\n';
            const std::size_t until = precedesComma ? group.member.end : offset;
            out += text_.substr(copied, until - copied);
            copied = until;
            write(group, side, offset, hasLineComment, out);
        }
        return out.append(text_.substr(copied));
    }

private:
    struct Member {
        std::size_t start = 0; ///< of its key, if it has one
        JsonToken value;
        std::size_t end = 0;
    };

    struct Group {
        Member member;
        std::vector<std::string> texts;
    };

    Member memberAt(std::size_t start, const JsonToken& value) {
        const auto [known, isNew] = ends_.try_emplace(value.start);
        known->second = isNew ? endOfValue(text_, value) : known->second;
        return {start, value, known->second};
    }

    const std::map<Json, Member>& membersOf(const JsonToken& container) {
        const auto [known, isNew] = members_.try_emplace(container.start);
        std::size_t index = 0;
        for (JsonToken token = tokenFrom(text_, container.end); isNew && container.opens() && !token.closes();
             ++index) {
            const JsonToken key = container.kind == '{' ? token : JsonToken();
            const JsonToken value = container.kind == '{' ? tokenFrom(text_, tokenFrom(text_, key.end).end) : token;
            const Member member{token.start, value, endOfValue(text_, value)};
            known->second.try_emplace(stepTo(text_, key, index, value), member);
            token = tokenFrom(text_, member.end);
            token = token.kind == ',' ? tokenFrom(text_, token.end) : token;
        }
        return known->second;
    }

    [[nodiscard]] std::size_t startOfLine(std::size_t offset) const {
        return offset == 0 ? 0 : text_.rfind('\n', offset - 1) + 1;
    }

    [[nodiscard]] std::size_t indentAt(std::size_t offset) const {
        return std::min(text_.find_first_not_of(' ', startOfLine(offset)), text_.size()) - startOfLine(offset);
    }

    [[nodiscard]] std::size_t offsetFor(const Member& member, CommentSide side) const {
        switch (side) {
        case CommentSide::After:
            return member.end + (text_[member.end] == ',' ? 1 : 0);
        case CommentSide::FirstInside:
            return member.value.end;
        case CommentSide::LastInside:
            return startOfLine(member.end - 1);
        case CommentSide::Before:
            return member.start;
        default:
            return text_.size();
        }
    }

    static void startLine(std::size_t indent, std::string& out) {
        out.erase(out.find_last_not_of(' ') + 1);
        out.append(out.empty() || out.ends_with('\n') ? "" : "\n").append(indent, ' ');
    }

    void write(const Group& group, CommentSide side, std::size_t offset, bool hasLineComment, std::string& out) const {
        const std::size_t indent = indentAt(offset);
        const bool startsLine = offset == startOfLine(offset) + indent;
        const std::size_t ownIndent = startsLine && side != CommentSide::LastInside ? indent : indent + 2;
        for (const std::string& text : group.texts) {
            if (side == CommentSide::After || side == CommentSide::FirstInside) {
                out.append(" ").append(text);
            } else if (side == CommentSide::Before && !startsLine && !hasLineComment) {
                out.append(text).append(" ");
            } else {
                startLine(ownIndent, out);
                out.append(text).append("\n").append(side == CommentSide::Before ? ownIndent : 0, ' ');
            }
        }
        if (side == CommentSide::After && hasLineComment && text_[offset] != '\n') {
            out.append("\n").append(indent + 1, ' ');
        }
    }

    std::string_view text_;
    std::map<std::size_t, std::size_t> ends_;
    std::map<std::size_t, std::map<Json, Member>> members_;
    std::map<std::pair<std::size_t, CommentSide>, Group> groups_;
};

} // namespace

std::string restoreComments(std::string text, Comments comments) {
    const std::string hiddenKey = Json(commentsKey).dump();
    if (text.find(hiddenKey) == std::string::npos) {
        return text;
    }
    BareText bare = takeHiddenMembers(text, hiddenKey);
    if (comments == Comments::Drop) {
        return std::move(bare.text);
    }
    CommentPlacer placer(bare.text);
    for (const auto& [record, own] : bare.comments) {
        for (const Json& comment : own) {
            placer.add(record, comment);
        }
    }
    return placer.finish();
}

} // namespace corbel
