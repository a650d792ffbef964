#include "editor/ui/play/best_results.h"

#include "editor/ui/shell/application.h"
#include "engine/level/challenge.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSaveFile>

namespace corbel {

QString BestResults::path() {
    return dataFolder("best-results.jsonl");
}

BestResults::BestResults() {
    constexpr qint64 largest = 16 << 20;
    QFile file(path());
    for (const QByteArray& line : (file.open(QIODevice::ReadOnly) ? file.read(largest) : QByteArray()).split('\n')) {
        const QJsonObject record = QJsonDocument::fromJson(line).object();
        const GameResult result{record["stars"].toInt(), record["tools"].toInt(-1), record["seconds"].toDouble(-1)};
        if (record["challenge"].isString() && result.stars >= 1 && result.stars <= Challenge::mostStars &&
            result.tools >= 0 && result.seconds >= 0 && result.seconds <= limits::challengeSeconds) {
            offer(record["challenge"].toString(), result);
        }
    }
}

std::optional<GameResult> BestResults::of(const QString& title) const {
    return results_.contains(title) ? std::optional(results_[title]) : std::nullopt;
}

bool BestResults::offer(const QString& title, const GameResult& result) {
    const bool isBest = !results_.contains(title) || result.beats(results_[title]);
    if (isBest) {
        results_[title] = result;
    }
    return isBest;
}

bool BestResults::save() const {
    QSaveFile file(path());
    if (!QDir().mkpath(QFileInfo(path()).path()) || !file.open(QIODevice::WriteOnly)) {
        return false;
    }
    for (const auto& [title, result] : results_.asKeyValueRange()) {
        const QJsonObject record{
            {"challenge", title}, {"stars", result.stars}, {"tools", result.tools}, {"seconds", result.seconds}};
        file.write(QJsonDocument(record).toJson(QJsonDocument::Compact) + '\n');
    }
    return file.commit();
}

} // namespace corbel
