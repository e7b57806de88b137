#include "ui/shell/menus.h"

#include "ui/models/text.h"
#include "ui/widgets/parts.h"

#include <QFileInfo>
#include <QMenu>

#include <initializer_list>

namespace hmr::ui {

void buildMenus(QMenuBar& bar, const Actions& actions, Files& files) {
    const auto addMenu = [&](const QString& title, std::initializer_list<std::initializer_list<Act>> groups) {
        QMenu* menu = bar.addMenu(title);
        for (const auto& group : groups) {
            if (!menu->isEmpty()) {
                menu->addSeparator();
            }
            for (const Act act : group) {
                menu->addAction(actions[act]);
            }
        }
        return menu;
    };
    QMenu* file = addMenu(tr("&File"), {{Act::NewCampaign, Act::NewPlayersFile, Act::Open, Act::OpenSample},
                                        {Act::Save, Act::SaveAs, Act::RestoreBackup, Act::ArchiveLog},
                                        {Act::Import, Act::PasteRoster},
                                        {Act::ExportParty, Act::ExportJournal, Act::ExportRules},
                                        {Act::ExportRoster, Act::ExportGmJournal, Act::ExportGmRules},
                                        {Act::Print},
                                        {Act::Quit}});
    auto* recent = new QMenu(tr("Open &recent"), file);
    file->insertMenu(actions[Act::OpenSample], recent);
    QObject::connect(recent, &QMenu::aboutToShow, &files, [&files, recent] {
        recent->clear();
        for (const RecentFile& each : files.recent()) {
            addItem(*recent,
                    QFileInfo(each.path).fileName() +
                        (each.trouble.isEmpty() ? "" : " (" + each.trouble + ")"),
                    [&files, path = each.path] { files.open(path); });
        }
        if (recent->isEmpty()) {
            addHeading(*recent, tr("None yet"));
        }
    });
    addMenu(tr("&Edit"), {{Act::Undo, Act::Redo}, {Act::EditSheet, Act::Find, Act::Search}});
    addMenu(tr("&Character"),
            {{Act::NewCharacter, Act::NewPerson, Act::NewOther, Act::Duplicate},
             {Act::SpendXp, Act::Export, Act::CopyStatBlock},
             {Act::NextCharacter, Act::PreviousCharacter},
             {Act::Rebuild, Act::SwitchRole, Act::Absent, Act::ShowCharacter, Act::Retire, Act::Delete}});
    // Alt with any other letter picks a row in a fight, so this menu has none.
    addMenu(tr("Campaign"), {{Act::Sitting, Act::PassTime, Act::AwardXp, Act::Pay},
                             {Act::Merciful},
                             {Act::RollMission, Act::RollPerson, Act::RollPlace},
                             {Act::Jot, Act::NewNote, Act::PinNote, Act::NewCompany},
                             {Act::PlayersScreen, Act::OpenTable, Act::RevealFight, Act::HidePicture}});
    addMenu(tr("&View"),
            {{Act::CampaignPage, Act::CharactersPage, Act::CombatPage, Act::SkirmishPage, Act::CardsPage,
              Act::JournalPage, Act::CompaniesPage, Act::WebPage, Act::PeninsulaMap},
             {Act::Companions, Act::CareersPage, Act::BattlesPage, Act::WarbandsPage, Act::RealmsPage},
             {Act::RulesPage, Act::DicePage},
             {Act::ShowLog, Act::FocusDice, Act::DarkTheme}});
    addMenu(tr("&Help"), {{Act::PageRules, Act::Keys, Act::About}});
}

} // namespace hmr::ui
