#pragma once

#include "ui/models/editable_model.h"
#include "ui/models/session.h"
#include "ui/widgets/parts.h"

#include <QDialog>
#include <QLayout>
#include <QLineEdit>
#include <QMenu>

#include <functional>
#include <optional>
#include <utility>

namespace hmr::ui {

/// Builds a spell for the current character, pricing it as it changes.
class SpellDialog : public QDialog {
    Q_OBJECT

public:
    SpellDialog(Session& session, Spell spell, QWidget* parent);

    void run();

private:
    /// A row's key: the index of a quality and, optionally, the index of one of its Extras or Flaws.
    using PowerRow = std::pair<int, std::optional<int>>;

    QLayout* powersColumn();
    void choose(const QModelIndex& index, const QPoint& place);
    void fillTwists(QMenu& menu, int power);
    void change(const std::function<void(Spell&)>& how);
    void refresh();
    void showPrice();

    Session& session_;
    Spell spell_;
    EditableModel<PowerRow>* powers_ = nullptr;
    EditableModel<int>* dice_;
    SpanLabel* price_ = new SpanLabel;
    QLineEdit* free_ = new QLineEdit;
};

} // namespace hmr::ui
