#pragma once

#include "ui/models/editable_model.h"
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
    enum Column { Name, Domain, Method, CastWith, Remove };

    void choose(const QModelIndex& index, const QPoint& place);

    Choice* kind_;
    QLabel* about_ = note();
    EditableModel<SchoolId>* schools_;
    QWidget* sorcery_ = nullptr;
};

} // namespace hmr::ui
