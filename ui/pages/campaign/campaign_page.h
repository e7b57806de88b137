#pragma once

#include "ui/models/keyed_model.h"
#include "ui/models/recent_files.h"
#include "ui/pages/desk.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/panel.h"

#include <QCheckBox>
#include <QLabel>
#include <QShowEvent>
#include <QString>
#include <QWidget>

#include <array>
#include <functional>
#include <vector>

namespace hmr::ui {

/// The way in, the campaign's name and its house rules.
class CampaignPage : public Panel {
    Q_OBJECT
public:
    CampaignPage(Desk desk, std::function<std::vector<RecentFile>()> recent);

signals:
    void openWanted(const QString& path);

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    QWidget* beginCard(const Actions& actions);
    QWidget* campaignCard(const Actions& actions);
    void listRecent();

    std::function<std::vector<RecentFile>()> recent_;
    KeyedModel<QString>* files_ = new KeyedModel<QString>({tr("File")});
    QLabel* title_;
    QLabel* where_;
    QWidget* recentCard_ = nullptr;
    LiveLine* name_ = nullptr;
    QLabel* party_;
};

} // namespace hmr::ui
