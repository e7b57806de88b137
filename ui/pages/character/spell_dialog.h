#pragma once

#include "ui/models/session.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/parts.h"

#include <QDialog>
#include <QLayout>
#include <QLineEdit>
#include <QMenu>

#include <functional>

namespace hmr::ui {

/// Builds a spell for the current character, pricing it as it changes.
class SpellDialog : public QDialog {
    Q_OBJECT

public:
    SpellDialog(Session& session, Spell spell, QWidget* parent);

    void run();

private:
    QLayout* powersColumn();
    ActionTable::Line twistLine(int power, int twist);
    void fillTwists(QMenu& menu, int power);
    void change(const std::function<void(Spell&)>& how);
    void refresh();
    void showPrice();

    Session& session_;
    Spell spell_;
    ActionTable* powers_ = nullptr;
    ActionTable* dice_ = new ActionTable(tr("Dice"));
    SpanLabel* price_ = new SpanLabel;
    QLineEdit* free_ = new QLineEdit;
};

} // namespace hmr::ui
