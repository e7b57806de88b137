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
    /// The pools and house rule that `gains_` was computed for. It is recomputed only when they change.
    std::pair<std::vector<Pool>, bool> asked_;
    std::vector<double> gains_;
};

} // namespace hmr::ui
