#include "editor/ui/viewport/measure_bar.h"

#include "editor/ui/widgets/typed_length.h"

#include <QGridLayout>
#include <QKeyEvent>
#include <QScopedValueRollback>
#include <QStyle>

namespace corbel {

MeasureBar::MeasureBar(Editor& editor, QWidget* view) : QFrame(view), editor_(editor), fault_(new QLabel) {
    setObjectName("measures");
    setAttribute(Qt::WA_NoMousePropagation);
    setStyleSheet("#measures { background: rgba(24, 16, 48, 200); border-radius: 8px; } QLabel { color: white; }"
                  "QLineEdit { color: white; background: rgba(255, 255, 255, 28); border: 1px solid transparent; "
                  "padding: 1px 2px; }"
                  "QLineEdit:disabled { background: transparent; } QLineEdit:focus { border-color: #4cc2ff; }"
                  "QLineEdit[faulty=true] { border-color: #ff6b6b; background: rgba(239, 68, 68, 110); }"
                  "#measure-fault { color: #ffb4b4; }");
    auto* grid = new QGridLayout(this);
    grid->setSizeConstraint(QLayout::SetFixedSize);
    grid->setContentsMargins(10, 4, 10, 8);
    grid->setSpacing(3);
    for (std::size_t index = 0; index < fields_.size(); ++index) {
        const auto row = static_cast<int>(index / axes.size());
        const auto column = static_cast<int>(index % axes.size());
        const QString letter(QChar('x' + axes[column]));
        QLineEdit* field = fields_[index] = new QLineEdit;
        field->setObjectName((row == 0 ? "size-" : "place-") + letter);
        field->setAlignment(Qt::AlignRight);
        field->setMaxLength(32);
        field->setFixedWidth(fontMetrics().horizontalAdvance("-00.000") + 12);
        field->installEventFilter(this);
        grid->addWidget(field, row + 1, column + 1);
        if (row == 0) {
            auto* heading = new QLabel(letter);
            heading->setStyleSheet("color: " + QColor(marks::axes[axes[column]]).name());
            grid->addWidget(heading, 0, column + 1, Qt::AlignCenter);
        }
        if (column == 0) {
            grid->addWidget(titles_[row] = new QLabel, row + 1, 0);
        }
    }
    fault_->setObjectName("measure-fault");
    fault_->setTextFormat(Qt::PlainText);
    fault_->setWordWrap(true);
    fault_->hide();
    grid->addWidget(fault_, 3, 0, 1, 4);
    nameParts();
    move(8, 8);
    hide();
}

void MeasureBar::nameParts() {
    const std::array titles{tr("Size"), tr("Place")};
    for (std::size_t index = 0; index < fields_.size(); ++index) {
        const std::size_t row = index / axes.size();
        const QChar letter('x' + axes[index % axes.size()]);
        titles_[row]->setText(titles[row]);
        fields_[index]->setAccessibleName(
            (row == 0 ? tr("Size along %1, in metres") : tr("Lowest %1, in metres")).arg(letter));
        fields_[index]->setToolTip(fields_[index]->accessibleName());
    }
}

void MeasureBar::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        nameParts();
    }
    QFrame::changeEvent(event);
}

void MeasureBar::showMeasures(const std::optional<corbel::Box>& box) {
    const bool takesInput = box && box == editor_.toolbox().adjuster().bounds() && !editor_.toolbox().isDragging();
    if (!takesInput && focusWidget() != nullptr && focusWidget()->hasFocus()) {
        dropRefused();
        Q_EMIT editor_.viewWanted();
    }
    for (QLineEdit* field : fields_) {
        field->setEnabled(takesInput);
    }
    if (std::exchange(box_, box) != box && !isCommitting_) {
        dropRefused();
    }
    setVisible(box.has_value());
}

void MeasureBar::showFigures() {
    QLocale plain = locale();
    plain.setNumberOptions(QLocale::OmitGroupSeparator);
    for (std::size_t index = 0; box_ && index < fields_.size(); ++index) {
        const double metres = (index < axes.size() ? box_->size() : box_->min)[axes[index % axes.size()]];
        QLineEdit* field = fields_[index];
        const bool isFaulty = faults_.contains(index);
        field->setText(
            isFaulty ? field->text()
                     : plain.toString(std::round(metres * 1000) / 1000 + 0.0, 'f', QLocale::FloatingPointShortest));
        field->setAccessibleDescription(isFaulty ? faults_[index] : QString());
        if (field->property("faulty").toBool() != isFaulty) {
            field->setProperty("faulty", isFaulty);
            field->style()->polish(field);
        }
    }
    fault_->setText(faults_.empty() ? QString() : faults_.begin()->second);
    fault_->setVisible(!faults_.empty());
}

void MeasureBar::dropRefused() {
    faults_.clear();
    showFigures();
}

void MeasureBar::startTyping(bool isPlace, int axis, const QString& typed) {
    showMeasures(editor_.toolbox().adjuster().bounds());
    QLineEdit* field = fields_[(isPlace ? axes.size() : 0) + (std::ranges::find(axes, axis) - axes.begin())];
    if (field->isEnabled()) {
        field->setFocus();
        field->selectAll();
        if (!typed.isEmpty()) {
            field->insert(typed);
        }
    }
}

Adjuster::Refusal MeasureBar::apply(std::size_t field, double metres) {
    Adjuster& adjuster = editor_.toolbox().adjuster();
    const int axis = axes[field % axes.size()];
    return field < axes.size() ? adjuster.setSize(axis, metres) : adjuster.setPlace(axis, metres);
}

bool MeasureBar::applyRefusedPlaces() {
    Adjuster& adjuster = editor_.toolbox().adjuster();
    Vec3 corner = adjuster.bounds().value().min;
    for (const auto& [field, fault] : std::ranges::subrange(faults_.lower_bound(axes.size()), faults_.end())) {
        const Result<double> metres = typedLength(fields_[field]->text(), locale());
        if (!metres) {
            return false;
        }
        corner[axes[field % axes.size()]] = *metres;
    }
    return !adjuster.setPlace(corner);
}

void MeasureBar::commit(std::size_t field) {
    Adjuster& adjuster = editor_.toolbox().adjuster();
    if (!fields_[field]->isModified() || !adjuster.bounds() || isCommitting_) {
        return;
    }
    const QScopedValueRollback committing(isCommitting_, true);
    editor_.change([&] {
        const Result<double> metres = typedLength(fields_[field]->text(), locale());
        if (const Adjuster::Refusal refusal = metres ? apply(field, *metres) : metres.error().cause) {
            faults_[field] = QString::fromStdString(*refusal);
        } else {
            faults_.erase(field);
        }
        if (adjuster.bounds() && applyRefusedPlaces()) {
            faults_.erase(faults_.lower_bound(axes.size()), faults_.end());
        }
    });
    box_ = adjuster.bounds();
    showFigures();
}

bool MeasureBar::eventFilter(QObject* watched, QEvent* event) {
    const auto field = static_cast<std::size_t>(std::ranges::find(fields_, watched) - fields_.begin());
    if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason) {
        commit(field);
    }
    if (event->type() != QEvent::KeyPress) {
        return false;
    }
    const auto& key = *static_cast<QKeyEvent*>(event);
    const bool goesOn = key.text().size() == 1 && QString("xX×*;").contains(key.text());
    if (key.key() == Qt::Key_Escape) {
        dropRefused();
    } else if (!goesOn && key.key() != Qt::Key_Return && key.key() != Qt::Key_Enter) {
        // A space after the x must not wipe out the figure that is selected.
        return key.key() == Qt::Key_Space && fields_[field]->hasSelectedText();
    }
    commit(field);
    // Each number goes to its own field, even after one that was refused. Enter leads back to that.
    if (goesOn || !faults_.empty()) {
        const std::size_t next = goesOn ? (field + 1) % fields_.size() : faults_.begin()->first;
        startTyping(next >= axes.size(), axes[next % axes.size()]);
    } else {
        Q_EMIT editor_.viewWanted();
    }
    return true;
}

} // namespace corbel
