#pragma once

#include "editor/ui/shell/editor.h"

#include <QCoreApplication>
#include <QWidget>

namespace corbel {

/// What a player can do with a plan. Outside Play mode, each does nothing.
class PlanCommands {
    Q_DECLARE_TR_FUNCTIONS(corbel::PlanCommands)

public:
    /// `parent` is that of the dialogs.
    PlanCommands(Editor& editor, QWidget* parent) : editor_(editor), parent_(parent) {}

    void hint();
    void fire();
    void retime(std::size_t charge, double seconds);
    void remove(std::size_t charge);
    void rewind();
    void tryAgain();

    void copy();
    void paste();
    void save();
    void open();

private:
    void change(const std::function<Result<Replan>(const Planning&)>& make);
    void follow(const Result<std::string>& text);
    /// None, with a notice, if it cannot be handed on.
    std::optional<std::string> text();

    Editor& editor_;
    QWidget* parent_;
};

} // namespace corbel
