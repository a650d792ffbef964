#pragma once

#include <QCoreApplication>

namespace corbel {

/// What other programs, and people, call a command.
class OtherNames {
    Q_DECLARE_TR_FUNCTIONS(OtherNames)

public:
    /// By its object name. They are in the window's language and in English, which other tools speak.
    static QString of(const QString& command);
};

} // namespace corbel
