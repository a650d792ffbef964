#pragma once

#include <QMap>
#include <QString>

#include <optional>

namespace corbel {

struct GameResult {
    int stars = 0;
    int tools = 0;
    double seconds = 0;

    /// By more stars, then by fewer tools, and then by less time.
    [[nodiscard]] bool beats(const GameResult& other) const {
        return std::tuple(-stars, tools, seconds) < std::tuple(-other.stars, other.tools, other.seconds);
    }
};

/// The user's best result in each challenge, by its title. The file has one to a line, so damage costs only the lines
/// that it hits.
class BestResults {
public:
    BestResults();
    static QString path();

    [[nodiscard]] std::optional<GameResult> of(const QString& title) const;
    /// Takes it in if it is the best so far, and returns whether it is.
    bool offer(const QString& title, const GameResult& result);
    [[nodiscard]] bool save() const;

private:
    QMap<QString, GameResult> results_;
};

} // namespace corbel
