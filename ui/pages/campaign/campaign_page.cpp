#include "ui/pages/campaign/campaign_page.h"

#include "core/text.h"
#include "rules/character/warnings.h"
#include "ui/pages/campaign/house_rules_card.h"
#include "ui/widgets/cell_view.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QModelIndex>
#include <QPushButton>
#include <QStringList>

#include <cstddef>
#include <string>
#include <utility>

namespace hmr::ui {

CampaignPage::CampaignPage(Desk desk, std::function<std::vector<RecentFile>()> recent)
    : Panel(desk.session), recent_(std::move(recent)), title_(new ElidedLabel), where_(note()),
      party_(paragraph()) {
    title_->setFont(headingFont(2.1));
    auto* files = new CellView(files_, tr("Recent files"));
    connect(files, &CellView::chosen, this,
            [this](const QModelIndex& index) { emit openWanted(files_->keyAt(index)); });
    connect(&session(), &Session::opened, this, &CampaignPage::listRecent, Qt::QueuedConnection);
    recentCard_ = card(column({caption(tr("Recent files")), files}, 4));
    setLayout(column({scrolling(column({column({title_, where_}, 0),
                                        beginCard(desk.actions),
                                        campaignCard(desk.actions),
                                        recentCard_,
                                        new HouseRulesCard(session()),
                                        {}}))}));
}

QWidget* CampaignPage::beginCard(const Actions& actions) {
    const auto way = [](const QString& title, const QString& text, QPushButton* action) {
        return Item(card(column({heading(title, 1.55), note(text), {}, row({action, {}})}, 6)), 1);
    };
    return widgetOf(
        row({way(tr("Look around"),
                 tr("A light company on the Douro in 1809, with five soldiers and a fight ready to run."),
                 primary(actions.button(Act::OpenSample, tr("Open the sample")))),
             way(tr("I am a player"), tr("Build one character, print the sheet, and hand your GM the file."),
                 actions.button(Act::NewPlayersFile, tr("Build my character"))),
             way(tr("I am the GM"), tr("Keep the party, everyone they meet and every roll in one file."),
                 actions.button(Act::NewCampaign, tr("Start a campaign")))}));
}

QWidget* CampaignPage::campaignCard(const Actions& actions) {
    name_ = new LiveLine([this](std::string typed) { session().perform(renameCampaign(std::move(typed))); });
    name_->setPlaceholderText(tr("Untitled campaign"));
    return card(column({labelled(tr("This campaign’s name"), name_), party_,
                        row({actions.button(Act::CharactersPage, tr("Go to the characters")), {}})}));
}

void CampaignPage::showEvent(QShowEvent* event) {
    Panel::showEvent(event);
    listRecent();
}

void CampaignPage::listRecent() {
    std::vector<KeyedModel<QString>::Row> rows;
    for (const RecentFile& file : recent_()) {
        rows.push_back({file.path,
                        {{.text = QFileInfo(file.path).fileName(),
                          .style = Cell::Style::Link,
                          .aside = QFileInfo(file.path).path(),
                          .badge = {file.trouble, Tone::Warning}}}});
    }
    recentCard_->setVisible(!rows.empty());
    files_->sync(std::move(rows));
}

void CampaignPage::refresh() {
    const Campaign& campaign = session().campaign();
    const auto& home = session().document().home();
    const bool untouched = !home && campaign.name.empty() && campaign.roster.all().empty();
    title_->setText(untouched ? tr("Welcome") : qt(titleOf(campaign)));
    where_->setText(home ? textOf(home->path)
                    : untouched
                        ? tr("An unofficial aid for the Napoleonic role-playing game His Majesty’s Reign.")
                        : tr("Not saved to a file yet."));
    name_->display(campaign.name);
    name_->setEnabled(!session().playersFile());
    const int party = countOf(campaign.roster.party());
    QStringList lines{session().playersFile()
                          ? tr("This is a player’s file, with one character.")
                          : tr("%1 in the party, and %2.")
                                .arg(party)
                                .arg(qt(counted(countOf(campaign.roster.all()) - party, "other", "others")))};
    for (const Warning& warning : partyWarnings(campaign.roster, rules())) {
        lines << "• " + qt(warning.text);
    }
    party_->setText(lines.join('\n'));
}

} // namespace hmr::ui
