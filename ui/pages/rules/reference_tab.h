#pragma once

#include "rules/campaign/rule_text.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/panel.h"

#include <QLineEdit>
#include <QTextBrowser>

#include <optional>
#include <vector>

namespace hmr::ui {

/// The rules in our own words, by topic or by search.
class ReferenceTab : public Panel {
    Q_OBJECT

public:
    explicit ReferenceTab(Session& open);

    void turnTo(RuleText::Topic topic);
    void turnTo(const RuleText& rule);

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void list();
    void render();

    QLineEdit* search_ = new QLineEdit;
    ActionTable* list_ = new ActionTable(tr("Rules"));
    QTextBrowser* page_ = new QTextBrowser;
    std::vector<const RuleText*> found_;
    RuleId open_;
    /// The rules being shown, kept alive because `found_` points into them.
    std::optional<RulesInForce> shown_;
};

} // namespace hmr::ui
