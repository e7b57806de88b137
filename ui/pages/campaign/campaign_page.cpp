#include "ui/pages/campaign/campaign_page.h"

#include "ui/pages/campaign/cards.h"
#include "ui/widgets/lazy_stack.h"
#include "ui/widgets/theme.h"

#include <QFileInfo>
#include <QPushButton>

#include <string>
#include <utility>

namespace hmr::ui {

CampaignPage::CampaignPage(PageContext pageContext, std::function<std::vector<RecentFile>()> recent)
    : Panel(pageContext.session), recent_(std::move(recent)),
      name_(
          new LiveLine([this](std::string typed) { session().perform(renameCampaign(std::move(typed))); })) {
    name_->setObjectName("title");
    name_->setAccessibleName(tr("This campaign’s name"));
    name_->setFont(headingFont(2.0));
    where_->setProperty("quiet", true);
    where_->setIndent(px(7));
    auto* pages = new LazyStack;
    pages->add([pageContext] { return campaignOverview(pageContext); });
    pages->add([pageContext] { return campaignMap(pageContext); });
    pages->add([this] {
        return scrolling(column(
            {witcheryCard(session()), note(tr("The house rules and tables are on the Rules page.")), {}}));
    });
    pages->add([pageContext] { return companionsTab(pageContext.actions); });
    pages->add([start = startTab(pageContext.actions)] { return start; });
    pages->turnTo(Start);
    tabs_->setCurrentIndex(Start);
    connect(tabs_, &QTabBar::currentChanged, pages, &LazyStack::turnTo);
    connect(&session(), &Session::opened, this, &CampaignPage::listRecent, Qt::QueuedConnection);
    connect(&session(), &Session::opened, this, [this] { tabs_->setCurrentIndex(Glance); });
    setLayout(column({column({name_, row({{where_, 1}, tabs_})}, 0), {pages, 1}}, 6));
}

QWidget* CampaignPage::startTab(const Actions& actions) {
    const auto way = [](const QString& title, const QString& text, QPushButton* action) {
        return Item(card(column({heading(title, 1.55), note(text), {}, row({action, {}})}, 6)), 1);
    };
    recentCard_ = card(column({caption(tr("Recent files")), files_}, 4));
    return scrolling(column(
        {row({way(tr("Look around"),
                  tr("A light company in Portugal in 1809, with five soldiers and an evening’s adventure "
                     "ready to run."),
                  primary(actions.button(Act::OpenSample, tr("Open the sample")))),
              way(tr("I am a player"), tr("Build one character, print the sheet, and hand your GM the file."),
                  actions.button(Act::NewPlayersFile, tr("Build my character"))),
              way(tr("I am the GM"), tr("Keep the party, everyone they meet and every roll in one file."),
                  actions.button(Act::NewCampaign, tr("Start a campaign")))}),
         recentCard_,
         {}}));
}

void CampaignPage::showEvent(QShowEvent* event) {
    Panel::showEvent(event);
    listRecent();
}

void CampaignPage::listRecent() {
    Lines lines;
    for (const RecentFile& file : recent_()) {
        const QFileInfo info(file.path);
        lines.push_back({file.path,
                         {link(info.fileName(), [this, path = file.path] { emit openWanted(path); })
                              .aside(info.path())
                              .badge(file.trouble, Tone::Warning)}});
    }
    recentCard_->setVisible(!lines.empty());
    files_->display(std::move(lines));
}

void CampaignPage::refresh() {
    const Campaign& campaign = session().campaign();
    const auto& origin = session().document().origin();
    const bool untouched =
        !origin && campaign.name.empty() && campaign.roster.all().empty() && tabs_->currentIndex() == Start;
    name_->display(campaign.name);
    name_->setPlaceholderText(untouched ? tr("Welcome") : qt(titleOf(campaign)));
    tabs_->setTabVisible(Companions, !session().playersFile());
    tabs_->setTabVisible(Map, !session().playersFile());
    name_->setReadOnly(session().playersFile());
    const QString file = origin ? textOf(origin->path) : tr("not saved to a file yet");
    where_->setText(untouched
                        ? tr("An unofficial aid for the Napoleonic role-playing game His Majesty’s Reign.")
                        : (session().playersFile() ? tr("A player’s file") : qt(textOf(campaign.clock.now))) +
                              "  ·  " + file);
}

} // namespace hmr::ui
