#pragma once

#include "ui/widgets/action_table.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"

#include <QLabel>

namespace hmr::ui {

/// Edits the campaign's kind of magic and, for Reign's sorcery, its schools.
class WitcheryCard : public Panel {
    Q_OBJECT

public:
    explicit WitcheryCard(Session& open);

protected:
    void refresh() override;

private:
    ActionTable::Line lineOf(const School& school);
    void add();
    void remove(SchoolId id);

    Choice* kind_;
    QLabel* about_ = note();
    ActionTable* schools_ = new ActionTable(
        tr("Schools"), {tr("School"), tr("Domain"), tr("Method"), tr("Cast with")}, {25, 28, 28, 13, 10});
    QWidget* sorcery_ = nullptr;
};

} // namespace hmr::ui
