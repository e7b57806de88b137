#pragma once

#include "rules/gambling/play.h"
#include "ui/models/keyed_model.h"

#include <QCoreApplication>

#include <utility>
#include <vector>

namespace hmr::ui {

/// A row for each seat at the card table.
class GamblersModel : public KeyedModel<CharacterId> {
    Q_DECLARE_TR_FUNCTIONS(GamblersModel)

public:
    enum Column { Name, Dice, Expects, Hand, Takes, Tonight, Purse };

    GamblersModel()
        : KeyedModel({tr("Player"), tr("Pool"), tr("Expects"), tr("Hand"), tr("Takes"), tr("Tonight"),
                      tr("Purse")}) {}

    void refresh(const CardView& view);

private:
    /// Kept, since only a change of pools or of the house rule alters them.
    std::pair<std::vector<Pool>, bool> asked_;
    std::vector<double> gains_;
};

} // namespace hmr::ui
