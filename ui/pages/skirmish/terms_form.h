#pragma once

#include "rules/skirmish/skirmish_draft.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/panel.h"

#include <QCheckBox>
#include <QLayout>
#include <QPushButton>

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hmr::ui {

/// Edits a skirmish's terms, but not who takes part. Each change takes effect at once.
class TermsForm : public Panel {
    Q_OBJECT

public:
    explicit TermsForm(PageContext pageContext);

    void focusObjective();

protected:
    void refresh() override;

private:
    using Edit = std::function<void(SkirmishTerms&)>;

    void change(const QString& label, const Edit& edit, const std::string& mergeKey = {});
    QCheckBox* box(const QString& text, bool SkirmishTerms::* flag);
    Choice* figure(std::optional<int> SkirmishTerms::* value);
    Choice* modifier(int SkirmishTerms::* value);
    Choice* weapon(WeaponId SkirmishTerms::* which);
    QLayout* enemyRows();
    QLayout* oddsRows();
    void displayEnemy(const SkirmishView& view);
    void displayOdds(const SkirmishView& view);

    const SkirmishRules& skirmishRules() const { return session().campaign().rules->skirmish; }

    PageContext pageContext_;
    LiveLine* objective_ = nullptr;
    LiveLine* enemy_ = nullptr;
    Choice* troop_ = nullptr;
    Choice* leader_ = nullptr;
    QPushButton* roll_ = nullptr;
    Choice* threat_ = nullptr;
    Choice* difficulty_ = nullptr;
    QCheckBox* fright_ = nullptr;
    SpanLabel* sums_ = new SpanLabel;
    std::vector<std::pair<QCheckBox*, bool SkirmishTerms::*>> boxes_;
    std::vector<std::pair<Choice*, int SkirmishTerms::*>> modifiers_;
    std::vector<std::pair<Choice*, WeaponId SkirmishTerms::*>> weapons_;
};

} // namespace hmr::ui
