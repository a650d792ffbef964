#include "engine/io/formats/ifc/step_check.h"

#include "engine/io/base/read_error.h"
#include "engine/io/base/text_encoding.h"
#include "engine/io/formats/importing/import_job.h"

#include <charconv>

namespace corbel {
namespace {

constexpr std::string_view stepMark = "ISO-10303-21";

class StepChecker {
public:
    explicit StepChecker(std::string_view text) : text_(text) {}

    std::vector<std::string> run() {
        while (!isOver_) {
            statement();
        }
        if (defined_.empty()) {
            throw ReadError("", Text::tr("nothing in the file makes a block"));
        }
        std::ranges::sort(defined_);
        std::erase_if(named_, [&](int id) { return std::ranges::binary_search(defined_, id); });
        if (named_.empty()) {
            return {};
        }
        return {Text::tr("the file names entities that it does not have, such as #{0}; references: {1}", named_[0],
                         named_.size())};
    }

private:
    [[noreturn]] void refuse(const std::string& cause) const {
        throw ReadError(lineAndColumn(text_, std::min(at_, text_.size())), cause);
    }

    void skipPast(std::string_view end) {
        const std::size_t found = text_.find(end, at_);
        at_ = found != std::string::npos ? found + end.size() : text_.size();
    }

    /// Outside of comments, and but for white space.
    char next() {
        while (at_ < text_.size()) {
            const char letter = text_[at_++];
            if (letter == '/' && text_.substr(at_).starts_with('*')) {
                skipPast("*/");
            } else if (std::isspace(static_cast<unsigned char>(letter)) == 0) {
                return letter;
            }
        }
        refuse(Text::tr("the file is cut short: it ends before END-ISO-10303-21"));
    }

    int entityNumber() {
        int id = 0;
        const auto [end, error] = std::from_chars(text_.data() + at_, text_.data() + text_.size(), id);
        if (error != std::errc() && at_ < text_.size()) {
            refuse(Text::tr("the file is damaged: an entity's number should be here"));
        }
        at_ = end - text_.data();
        return id;
    }

    void statement() {
        char letter = next();
        const std::size_t start = at_ - 1;
        const bool isEntity = letter == '#';
        if (isEntity) {
            defined_.push_back(entityNumber());
            letter = next() == '=' ? next() : '=';
        }
        int depth = 0;
        int lists = 0;
        for (; letter != ';'; letter = next()) {
            const bool isPastItsList = depth == 0 && lists > 0;
            lists += letter == '(' ? 1 : 0;
            depth += (letter == '(' ? 1 : 0) - (letter == ')' ? 1 : 0);
            if (letter == '\'') {
                skipPast("'");
            } else if (letter == '#' && !isPastItsList) {
                named_.push_back(entityNumber());
            } else if (isPastItsList || depth < 0 || depth > deepestList ||
                       (std::isalnum(static_cast<unsigned char>(letter)) == 0 && !isSign(letter))) {
                refuse(Text::tr("the file is damaged: this does not belong in a STEP file"));
            }
        }
        if (depth != 0 || (isEntity && lists == 0)) {
            refuse(Text::tr("the file is damaged: this entity's list of values is not whole"));
        }
        if (!isEntity) {
            takeHeading(text_.substr(start, at_ - start));
        }
    }

    static bool isSign(char letter) { return std::string_view("(),.$*+-_\"").find(letter) != std::string::npos; }

    void takeHeading(std::string_view heading) {
        isOver_ = heading.starts_with("END-ISO");
        const std::string folded =
            heading.starts_with("FILE_SCHEMA") ? foldName(validText(heading.substr(0, 100))) : "";
        if (!folded.empty() && folded.find("'ifc2x") == std::string::npos &&
            folded.find("'ifc4") == std::string::npos) {
            refuse(Text::tr("this STEP file's schema is neither IFC2X3 nor IFC4: {0}", quote(folded)));
        }
    }

    static constexpr int deepestList = 64;

    std::string_view text_;
    std::size_t at_ = text_.find(stepMark);
    bool isOver_ = false;
    std::vector<int> defined_;
    std::vector<int> named_;
};

} // namespace

std::vector<std::string> checkStepFile(std::string_view text) {
    if (text.substr(0, 1000).find(stepMark) == std::string::npos) {
        throw ReadError(
            "", Text::tr("this is no IFC file in STEP's text, which starts with ISO-10303-21; ifcXML is not read"));
    }
    return StepChecker(text).run();
}

} // namespace corbel
