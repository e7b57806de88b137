#pragma once

#include "ui/models/fight_focus.h"
#include "ui/models/keyed_model.h"

namespace hmr::ui {

/// A row for each fighter: what he is doing, his dice, his load and his wounds.
class FightersModel : public KeyedModel<FighterId> {
    Q_OBJECT
public:
    enum Column { Name, Declared, Dice, Sets, Loading, Wounds };

    FightersModel()
        : KeyedModel({tr("Fighter"), tr("Declared"), tr("Pool"), tr("Sets"), tr("Load"), tr("Wounds")}) {}

    void refresh(const FightFocus& focus);
};

} // namespace hmr::ui
