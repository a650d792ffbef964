#include "editor/ui/widgets/typed_length.h"

#include "engine/core/text.h"

#include <QRegularExpression>

#include <map>

namespace corbel {

Result<double> typedLength(const QString& text, const QLocale& locale) {
    // Normalising turns an input method's wide digits, and spaces that do not break, into plain ones.
    const QString plain =
        text.normalized(QString::NormalizationForm_KC).replace(QChar(0x2212), '-').trimmed().toLower();
    static const QRegularExpression length(R"(^([-+]?)\s*(?=[.,]?[0-9])([0-9]*)([.,]?)([0-9]*)\s*(mm|cm|km|m|)$)");
    const QRegularExpressionMatch parts = length.match(plain);
    if (!parts.hasMatch()) {
        return failure("", Text::tr("Type a length, such as 12 or 2.5 m"));
    }
    const QString whole = parts.captured(2);
    const QString fraction = parts.captured(4);
    if (fraction.size() == 3 && whole.size() <= 3 && whole.toInt() > 0 && parts.captured(3) != locale.decimalPoint()) {
        return failure("", Text::tr("That could mean thousands or a fraction. Leave out the mark, or the last zeros."));
    }
    static const std::map<QString, int> exponents{{"", 0}, {"m", 0}, {"mm", -3}, {"cm", -2}, {"km", 3}};
    return QString("%1%2.%3e%4")
        .arg(parts.captured(1), "0" + whole, fraction + "0")
        .arg(exponents.at(parts.captured(5)))
        .toDouble();
}

} // namespace corbel
