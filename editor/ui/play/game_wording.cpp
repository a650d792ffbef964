#include "editor/ui/play/game_wording.h"

#include "editor/ui/shell/wording.h"
#include "engine/simulation/conditions/conditions.h"

namespace corbel {

QString GameWording::name(Gear gear) {
    return std::array{
        tr("Sledgehammer"), tr("Charge"), tr("Launcher"), tr("Winch"),        tr("Wrecking ball"),
        tr("Prop"),         tr("Plank"),  tr("Hand"),     tr("Cutting torch")}[static_cast<std::size_t>(gear)];
}

QString GameWording::authored(const std::string& text) {
    return QCoreApplication::translate("Challenge", text.c_str());
}

QString GameWording::goal(const Challenge::Goal& goal) {
    QStringList asked;
    for (const Measure measure : allMeasures) {
        if (const std::optional<Condition::Range>& range = goal.condition.ranges[measure]) {
            asked << Wording::measure(measure) + " " + QString::fromStdString(rangeText(*range));
        }
    }
    return goal.text.empty() ? tr("%1: %2").arg(Wording::subject(goal.condition), asked.join(", "))
                             : authored(goal.text);
}

QString GameWording::clock(double seconds) {
    const int whole = std::max(0, static_cast<int>(std::ceil(seconds)));
    return QString("%1:%2").arg(whole / 60).arg(whole % 60, 2, 10, QChar('0'));
}

QString GameWording::stars(int count) {
    return QString(count, u'★') + QString(Challenge::mostStars - count, u'☆');
}

QString GameWording::thresholds(const Challenge& challenge) {
    QStringList parts;
    int covered = -1;
    for (int count = Challenge::mostStars; count > 0; --count) {
        if (const int most = std::min(challenge.mostToolsFor(count), challenge.tools.total()); most > covered) {
            parts << tr("%1 up to %L2").arg(QString(count, u'★')).arg(most);
            covered = most;
        }
    }
    return tr("Tools for the stars: %1").arg(parts.join(" · "));
}

QString GameWording::headline(const Ending& ending) {
    if (ending.harm) {
        return std::array{tr("Crushed"), tr("You fell too far"),
                          tr("Caught in the blast")}[static_cast<std::size_t>(*ending.harm)];
    }
    switch (ending.score.outcome) {
    case Score::Outcome::Won:
        return tr("Well done!");
    case Score::Outcome::Spoilt:
        return tr("That was to be spared");
    case Score::Outcome::OutOfTime:
        return tr("Out of time");
    default:
        return tr("Out of tools");
    }
}

QString GameWording::reason(const Ending& ending, const Challenge* challenge) {
    const Score& score = ending.score;
    if (ending.harm || challenge == nullptr) {
        return tr("Keep your distance, or switch harm off.");
    }
    if (ending.isWon()) {
        const int used = score.used.total();
        QStringList lines{tr("Tools used: %L1. Time: %2.").arg(used).arg(clock(score.frame * frameTime))};
        for (int fewer = used - 1; fewer >= 0 && lines.size() == 1; --fewer) {
            if (challenge->starsFor(fewer) > challenge->starsFor(used)) {
                lines << tr("Do it with %L1 for another star.").arg(fewer);
            }
        }
        return lines.join('\n');
    }
    if (score.outcome == Score::Outcome::Spoilt) {
        return tr("Failed: %1").arg(goal(challenge->spare[score.spoilt]));
    }
    QStringList lines;
    for (std::size_t index = 0; index < score.goalsMet.size(); ++index) {
        if (!score.goalsMet[index]) {
            lines << tr("Not done: %1").arg(goal(challenge->goals[index]));
        }
    }
    return lines.join('\n');
}

} // namespace corbel
