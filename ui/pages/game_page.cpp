#include "ui/pages/game_page.h"

#include "core/text.h"
#include "ui/widgets/requests.h"
#include "ui/widgets/theme.h"

#include <QPushButton>

namespace hmr::ui {

GamePage::GamePage(const QString& title, std::string table, std::string paper, QWidget* chooser)
    : paper_(std::move(paper)), tabs_(tabBar(tr("Parts of %1").arg(title))) {
    connect(tabs_, &QTabBar::currentChanged, stack_, &LazyStack::turnTo);
    QPushButton* figures =
        button(tr("Tables"), [this, table = std::move(table)] { editTable(*this, table); });
    figures->setToolTip(tr("Change this game’s tables. Numbers that are the app’s own are marked “ours”."));
    setLayout(column(
        {row({heading(title, 2.0), tabs_, chooser == nullptr ? Item() : Item(chooser, 1),
              button(tr("Print"), [this] { printPaper(*this, papers_.at(tabs_->currentIndex())); }), figures},
             8),
         {stack_, 1}},
        6));
}

void GamePage::addTab(const QString& title, std::function<QWidget*()> build, const std::string& paper) {
    papers_.push_back(paper.empty() ? paper_ : paper);
    stack_->add(std::move(build));
    tabs_->addTab(title);
}

QWidget* makeChooser(Session& session, const QString& name, const std::function<ChooserOptions()>& options,
                     const std::function<void(int)>& picked) {
    auto* form = new CampaignForm(session);
    auto* choice = new Choice(picked);
    choice->setAccessibleName(name);
    choice->setMaximumWidth(px(280));
    form->setLayout(row({{}, {choice, 100}}));
    form->onRefresh([choice, options] {
        const auto [names, current] = options();
        choice->setVisible(!names.isEmpty());
        choice->display(names, current);
    });
    return form;
}

QString wordsThatHold(const std::vector<std::pair<bool, QString>>& words, const QString& otherwise) {
    QStringList holding;
    for (const auto& [holds, word] : words) {
        if (holds) {
            holding << word;
        }
    }
    return holding.isEmpty() ? otherwise : holding.join(", ");
}

QString oddsText(const std::vector<Prospect>& odds) {
    return textsOf(odds, [](const Prospect& each) { return percent(each.chance) + " " + each.of; })
        .join(", ");
}

void showHouseRules(BadgeLabel& badge, const HouseRules& house, std::initializer_list<Switch::Topic> topics) {
    const std::vector<std::string_view> on = switchesOn(house, topics);
    const bool merciful = contains(topics, Switch::Topic::Merciful) && presetOf(house) == Preset::Merciful;
    const bool onlyThat = on == switchesOn(house, {Switch::Topic::Merciful});
    badge.setBadge(on.empty() ? Badge{tr("Rules as written")}
                              : Badge{!merciful  ? tr("House rules")
                                      : onlyThat ? tr("Merciful house rules")
                                                 : tr("Merciful, and other house rules"),
                                      Tone::Warning},
                   textsOf(on).join("\n"));
}

} // namespace hmr::ui
