#pragma once

#include "ui/models/recent_files.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"

#include <QShowEvent>
#include <QTabBar>

#include <functional>
#include <vector>

namespace hmr::ui {

/// The campaign's overview, name and rules, with a tab for starting or opening another campaign.
class CampaignPage : public Panel {
    Q_OBJECT

public:
    CampaignPage(PageContext pageContext, std::function<std::vector<RecentFile>()> recent);

    void showMap() { tabs_->setCurrentIndex(Map); }

    void offerCompanions() { tabs_->setCurrentIndex(Companions); }

signals:
    void openWanted(const QString& path);

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    enum Tab { Glance, Map, Rules, Companions, Start };

    QWidget* startTab(const Actions& actions);
    void listRecent();

    std::function<std::vector<RecentFile>()> recent_;
    ActionTable* files_ = new ActionTable(tr("Recent files"));
    LiveLine* name_;
    ElidedLabel* where_ = new ElidedLabel;
    QTabBar* tabs_ = tabBar(tr("Parts of the campaign"), {tr("At a glance"), tr("Map"), tr("Magic"),
                                                          tr("Companion games"), tr("Start or open")});
    QWidget* recentCard_ = nullptr;
};

} // namespace hmr::ui
