#pragma once

#include "ui/pages/campaign/house_rules_card.h"
#include "ui/pages/page_context.h"
#include "ui/pages/skirmish/forecast_card.h"
#include "ui/pages/skirmish/terms_form.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/panel.h"

#include <QHideEvent>
#include <QShowEvent>

namespace hmr::ui {

/// A skirmish before its first round: its terms, and their forecast.
class SetupView : public Panel {
    Q_OBJECT

public:
    explicit SetupView(PageContext pageContext);

    void focusObjective() { terms_->focusObjective(); }

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    ForecastModel forecastModel_;
    TermsForm* terms_;
    ForecastCard* forecast_;
    Choice* commander_;
    PresetChoice* preset_;
};

} // namespace hmr::ui
