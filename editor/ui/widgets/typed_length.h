#pragma once

#include "engine/core/error.h"

#include <QLocale>

namespace corbel {

/// Metres from such as "12", "12 m", "0,5" or "50 cm". Either mark may be the decimal one, so "1,200" is refused unless
/// the comma is that of `locale`.
Result<double> typedLength(const QString& text, const QLocale& locale = {});

} // namespace corbel
