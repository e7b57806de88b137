#pragma once

#include "core/ids.h"
#include "rules/dice/check.h"
#include "rules/skirmish/skirmish_draft.h"
#include "ui/models/keyed_model.h"

#include <QCoreApplication>

namespace hmr::ui {

/// A row for each man in a skirmish that has begun.
class SkirmishersModel : public KeyedModel<CharacterId> {
    Q_DECLARE_TR_FUNCTIONS(SkirmishersModel)

public:
    enum Column { Name, Does, Orders, Dice, HisSet, Enemy, TheirSet, Outcome, Wounds };

    SkirmishersModel()
        : KeyedModel({tr("Man"), tr("Does"), tr("Orders"), tr("Pool"), tr("His"), tr("Enemy"), tr("Theirs"),
                      tr("Result"), tr("Wounds")}) {}

    void refresh(const SkirmishView& view);
};

} // namespace hmr::ui
