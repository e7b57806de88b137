#include "ui/shell/main_window.h"

#include "rules/papers/reference.h"
#include "storage/campaign/rulebook_file.h"
#include "ui/pages/battle/battles_page.h"
#include "ui/pages/campaign/campaign_actions.h"
#include "ui/pages/campaign/campaign_page.h"
#include "ui/pages/campaign/cards.h"
#include "ui/pages/character/characters_page.h"
#include "ui/pages/character/sheet_view.h"
#include "ui/pages/combat/combat_page.h"
#include "ui/pages/company/companies_page.h"
#include "ui/pages/game_links.h"
#include "ui/pages/journal/journal_page.h"
#include "ui/pages/journal/story_actions.h"
#include "ui/pages/pages.h"
#include "ui/pages/regiment/careers_page.h"
#include "ui/pages/rules/rules_page.h"
#include "ui/pages/skirmish/skirmish_page.h"
#include "ui/pages/warband/warbands_page.h"
#include "ui/print/print_dialog.h"
#include "ui/shell/clock_button.h"
#include "ui/shell/help.h"
#include "ui/shell/menus.h"
#include "ui/shell/navigation.h"
#include "ui/shell/palette.h"
#include "ui/widgets/requests.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QMenuBar>
#include <QScreen>
#include <QSize>

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <variant>

namespace hmr::ui {

namespace {

/// Returns the paper that printing offers first from this page. With none, it offers the selected man's
/// sheet.
std::string_view paperFor(Act page) {
    static const std::map<Act, std::string_view> papers{
        {Act::CampaignPage, "sheets"},  {Act::CombatPage, "fight"},        {Act::SkirmishPage, "fight"},
        {Act::JournalPage, "journal"},  {Act::CompaniesPage, "companies"}, {Act::CareersPage, "army-list"},
        {Act::BattlesPage, "brigades"}, {Act::WarbandsPage, "warbands"},   {Act::RealmsPage, "realms"},
        {Act::RulesPage, "gm-screen"}};
    return papers.contains(page) ? papers.at(page) : "";
}

} // namespace

MainWindow::MainWindow(QSettings& settings, const app::Path& stateFolder)
    : settings_(settings), session_(app::Document(newCampaign(storage::standardRulebook(), entropy()))),
      files_(*this, session_, *notices_, settings, stateFolder), log_(new LogPanel(session_)),
      diceBar_(new DiceBar(pageContext())), pinned_(new PinnedNote(pageContext())),
      toast_(new Toast(menuBar(), *messages_)) {
    setWindowIcon(appIcon());
    setAcceptDrops(true);
    addPages();
    connectFileActions();
    connectCampaignActions(pageContext(), *this);
    connectViewActions();
    connectCharacterActions(pageContext(), *this);
    connectStoryActions(pageContext(), *this);
    linkGames(pageContext(), *this);
    buildMenus(*menuBar(), actions_, files_);

    QBoxLayout* page =
        column({notices_, messages_, tableBar(table_), {row({{stack_, 1}, log_, pinned_}, 10), 1}}, 6);
    page->setContentsMargins(px(10), px(8), px(10), px(8));
    // A page that wants more room than the screen has must scroll, and never push the window off it.
    stack_->setMinimumSize(px(420), px(200));
    setCentralWidget(widgetOf(row({new Navigation(session_, actions_, clockButton(pageContext())),
                                   {column({{page, 1}, diceBar_}, 0), 1}},
                                  0)));
    if (!restoreGeometry(settings_.value("geometry").toByteArray())) {
        // The desktop's frame needs room too.
        resize(QSize(px(1366), px(780)).boundedTo(screen()->availableSize() - QSize(0, 40)));
    }

    connect(&session_, &Session::changed, this, &MainWindow::refresh);
    connect(&tray_, &DiceTray::changed, this, &MainWindow::refresh);
    connect(&session_, &Session::noticed, toast_, &Toast::say);
    connect(&session_, &Session::visited, this, &MainWindow::visit);
    connect(&session_, &Session::opened, this, [this] {
        notices_->hide();
        toast_->dismiss();
        turnTo(session_.campaign().journal->notes.empty() ? Act::CharactersPage : Act::CampaignPage);
        actions_[Act::EditSheet]->setChecked(false);
        diceBar_->startTyping({});
    });
    qApp->installEventFilter(this);
    turnTo(Act::CampaignPage);
    // Last, because under a style sheet Qt restyles a widget's whole tree each time it gains a parent.
    followTheme();
    refresh();
    diceBar_->startTyping({});
}

/// The pages refer to this window's members, so they must go first.
MainWindow::~MainWindow() {
    qApp->removeEventFilter(this);
    tray_.blockSignals(true);
    table_.blockSignals(true);
    delete takeCentralWidget();
}

void MainWindow::addPages() {
    using Topic = RuleText::Topic;
    addPage(Act::CampaignPage, Topic::Campaign, true, [this] {
        auto* page = new CampaignPage(pageContext(), [this] { return files_.recent(); });
        connect(page, &CampaignPage::openWanted, &files_, &Files::open, Qt::QueuedConnection);
        return page;
    });
    addPage(Act::CharactersPage, Topic::Characters, false,
            [this] { return new CharactersPage(pageContext()); });
    addPage(Act::CombatPage, Topic::Combat, std::nullopt, [this] { return combatPage(pageContext()); });
    addPage(Act::SkirmishPage, Topic::Skirmishes, std::nullopt,
            [this] { return skirmishPage(pageContext()); });
    addPage(Act::CardsPage, Topic::Cards, true, [this] { return cardsPage(pageContext()); });
    addPage(Act::JournalPage, Topic::Campaign, false, [this] { return new JournalPage(pageContext()); });
    addPage(Act::CompaniesPage, Topic::Company, true, [this] { return new CompaniesPage(pageContext()); });
    addPage(Act::WebPage, Topic::Reputations, false, [this] { return webPage(pageContext()); });
    addPage(Act::CareersPage, Topic::Careers, true, [this] { return new CareersPage(pageContext()); });
    addPage(Act::BattlesPage, Topic::Battles, true, [this] { return battlesPage(pageContext()); });
    addPage(Act::WarbandsPage, Topic::Warbands, true, [this] { return warbandsPage(pageContext()); });
    addPage(Act::RealmsPage, Topic::Realms, false, [this] { return realmsPage(pageContext()); });
    addPage(Act::DicePage, Topic::Dice, true, [this] { return oddsPage(pageContext()); });
    addPage(Act::RulesPage, Topic::Dice, false, [this] { return new RulesPage(pageContext()); });
    actions_.on(Act::PageRules, this, [this] {
        const Topic topic = pages_.at(stack_->current()).topic;
        qobject_cast<RulesPage*>(turnTo(Act::RulesPage))->reference().turnTo(topic);
    });
    actions_.on(Act::NewNote, this,
                [this] { qobject_cast<JournalPage*>(turnTo(Act::JournalPage))->add(Note::Kind::Other); });
    actions_.on(Act::PeninsulaMap, this,
                [this] { qobject_cast<CampaignPage*>(turnTo(Act::CampaignPage))->showMap(); });
    actions_.on(Act::Companions, this,
                [this] { qobject_cast<CampaignPage*>(turnTo(Act::CampaignPage))->offerCompanions(); });
    actions_.on(Act::PinNote, this, [this] {
        const auto* journal = actions_[Act::JournalPage]->isChecked() ? findChild<JournalPage*>() : nullptr;
        const auto open = journal == nullptr ? std::nullopt : journal->openNote();
        if (pinned_->note() != nullptr && (!open || open == pinned_->note()->id)) {
            pinned_->pin({});
        } else if (open) {
            emit session_.pinned(*open);
        } else {
            toast_->say(tr("Open a note in the Journal, and then pin it."));
        }
    });
    connect(&session_, &Session::pinned, this,
            [this] { toast_->say(tr("The note is pinned, and will be beside every other page.")); });
    connect(pinned_, &PinnedNote::pinChanged, this, &MainWindow::placeSidePanels);
    actions_.on(Act::NewCompany, this,
                [this] { qobject_cast<CompaniesPage*>(turnTo(Act::CompaniesPage))->add(); });
}

void MainWindow::visit(const Target& target) {
    if (const auto* note = std::get_if<NoteId>(&target)) {
        qobject_cast<JournalPage*>(turnTo(Act::JournalPage))->open(*note);
    } else if (const auto* company = std::get_if<CompanyId>(&target)) {
        qobject_cast<CompaniesPage*>(turnTo(Act::CompaniesPage))->select(*company);
    } else if (const auto* fight = std::get_if<FightId>(&target)) {
        takeUp(pageContext(), *fight);
    } else if (const auto* skirmish = std::get_if<SkirmishId>(&target)) {
        takeUp(pageContext(), *skirmish);
    } else if (const auto* rule = std::get_if<RuleId>(&target)) {
        qobject_cast<RulesPage*>(turnTo(Act::RulesPage))
            ->reference()
            .turnTo(byId(session_.campaign().rules->reference, *rule));
    } else {
        session_.select(std::get<CharacterId>(target));
        turnTo(Act::CharactersPage);
    }
}

/// The step may be on another page, so it is named.
void MainWindow::step(bool back) {
    const app::History& history = session_.document().history();
    const auto name = back ? history.undoLabel() : history.redoLabel();
    if (back) {
        session_.undo();
    } else {
        session_.redo();
    }
    if (name) {
        toast_->say((back ? tr("Undone: %1") : tr("Redone: %1")).arg(qt(*name)));
    }
}

void MainWindow::addPage(Act act, RuleText::Topic topic, std::optional<bool> withLog,
                         std::function<QWidget*()> build) {
    actions_[act]->setCheckable(true);
    pageActions_.addAction(actions_[act]);
    actions_.on(act, this, [this, act] { turnTo(act); });
    pages_.push_back({act, topic, withLog});
    stack_->add(std::move(build));
}

QWidget* MainWindow::turnTo(Act page) {
    const auto found = std::ranges::find(pages_, page, &Page::act);
    actions_[page]->setChecked(true);

    if (page == Act::CombatPage || page == Act::SkirmishPage || page == Act::CardsPage) {
        broadcast_.prefer(page == Act::CombatPage     ? Showing::Scene::Fight
                          : page == Act::SkirmishPage ? Showing::Scene::Skirmish
                                                      : Showing::Scene::Cards);
    }
    actions_[Act::ShowLog]->setEnabled(found->withLog.has_value());
    actions_[Act::ShowLog]->setChecked(found->withLog == true);
    placeSidePanels();
    return stack_->turnTo(static_cast<int>(found - pages_.begin()));
}

/// A pinned note takes the log's place, and is not shown beside the Journal.
void MainWindow::placeSidePanels() {
    const bool pinned = pinned_->note() != nullptr && !actions_[Act::JournalPage]->isChecked();
    log_->setVisible(actions_[Act::ShowLog]->isChecked() && !pinned);
    pinned_->setVisible(pinned);
}

void MainWindow::connectFileActions() {
    const auto on = [this](Act act, const std::function<void()>& run) { actions_.on(act, this, run); };
    on(Act::NewCampaign, [this] { files_.replaceWith(newCampaign(storage::standardRulebook(), entropy())); });
    on(Act::NewPlayersFile,
       [this] { files_.replaceWith(newCharacterFile(storage::standardRulebook(), entropy())); });
    on(Act::OpenSample, [this] { files_.replaceWith(storage::sampleCampaign()); });
    on(Act::Open, [this] { files_.chooseAndOpen(); });
    on(Act::Save, [this] { files_.save(); });
    on(Act::SaveAs, [this] { files_.saveAs(); });
    on(Act::RestoreBackup, [this] { files_.chooseBackup(); });
    on(Act::ArchiveLog, [this] { files_.archiveLog(); });

    on(Act::Print,
       [this] { PrintDialog(session_, settings_, this, paperFor(pages_.at(stack_->current()).act)).exec(); });
    on(Act::Quit, [this] { close(); });
    on(Act::Redo, [this] { step(false); });
    on(Act::Undo, [this] {
        if (session_.play().mayTakeBack()) {
            tray_.takeBack();
            toast_->say(tr("Undone: the last entry in the dice bar"));
        } else {
            step(true);
        }
    });
}

void MainWindow::connectViewActions() {
    for (const Act act : {Act::ShowLog, Act::DarkTheme, Act::EditSheet}) {
        actions_[act]->setCheckable(true);
    }
    actions_.on(Act::ShowLog, this, [this] {
        Page& page = pages_.at(stack_->current());
        page.withLog = page.withLog == false || pinned_->isVisible();
        if (pinned_->isVisible()) {
            pinned_->pin({});
        }
        turnTo(page.act);
    });
    const bool desktopIsDark = palette().window().color().lightness() < 128;
    actions_[Act::DarkTheme]->setChecked(settings_.value("dark", desktopIsDark).toBool());
    actions_.on(Act::DarkTheme, this, [this] {
        settings_.setValue("dark", actions_[Act::DarkTheme]->isChecked());
        followTheme();
    });
    actions_.on(Act::EditSheet, this, [this] { turnTo(Act::CharactersPage); });
    actions_.on(Act::SpendXp, this, [this] {
        const QWidget* page = turnTo(Act::CharactersPage);
        if (session_.current()->stage == Stage::Building) {
            toast_->say(tr("He is still a draft. Click Finish on the last step, and then he can spend XP."));
        } else {
            page->findChild<SheetView*>()->spendXp();
        }
    });
    actions_.on(Act::Find, this,
                [this] { qobject_cast<CharactersPage*>(turnTo(Act::CharactersPage))->find(); });
    actions_.on(Act::Search, this, [this] {
        Palette palette(pageContext(), this);
        connect(&palette, &Palette::logWanted, this, [this](int entry) {
            pages_.front().withLog = true;
            turnTo(Act::CampaignPage);
            log_->setFilter({.upTo = entry});
        });
        palette.run();
    });
    actions_.on(Act::OpenTable, this, [this] { showTable(table_, *this); });
    actions_.on(Act::Keys, this, [this] { showKeys(this); });
    actions_.on(Act::About, this, [this] { showAbout(this); });
}

void MainWindow::followTheme() {
    applyTheme(actions_[Act::DarkTheme]->isChecked() ? Theme::Dark : Theme::Light);
}

void MainWindow::refresh() {
    const app::Document& document = session_.document();
    setWindowTitle(qt(titleOf(session_.campaign())).replace("[*]", "[*][*]") + "[*]");
    setWindowModified(document.dirty());
    actions_.setScope(diceBar_->scope());
    placeSidePanels();
    const auto name = [this](Act act, const QString& verb, const std::optional<std::string>& step) {
        actions_[act]->setEnabled(step.has_value());
        actions_[act]->setText(step ? verb + ": " + asMenuText(qt(*step)) : verb);
    };
    name(Act::Undo, tr("&Undo"),
         session_.play().mayTakeBack() ? utf8(tr("the last entry in the dice bar"))
                                       : document.history().undoLabel());
    name(Act::Redo, tr("&Redo"), document.history().redoLabel());
}

bool MainWindow::event(QEvent* event) {
    // Each nested layout asks for the next, and the window would otherwise be painted in between.
    constexpr int layoutDepth = 3;
    for (int pass = 0; event->type() == QEvent::UpdateRequest && pass < layoutDepth; ++pass) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
    if (const auto* lookUp = dynamic_cast<LookUpEvent*>(event)) {
        qobject_cast<RulesPage*>(turnTo(Act::RulesPage))
            ->reference()
            .turnTo(ruleFor(lookUp->term, session_.campaign().rules));
        return true;
    }
    if (const auto* edit = dynamic_cast<EditTableEvent*>(event)) {
        qobject_cast<RulesPage*>(turnTo(Act::RulesPage))->editTable(edit->table);
        return true;
    }
    if (const auto* print = dynamic_cast<PrintEvent*>(event)) {
        PrintDialog(session_, settings_, this, print->job).exec();
        return true;
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(files_.mayClose());
    if (!event->isAccepted()) {
        return;
    }
    settings_.setValue("geometry", saveGeometry());
    table_.close();
    broadcast_.close();
    files_.close();
}

void MainWindow::changeEvent(QEvent* event) {
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        files_.checkDisk();
    }
}

} // namespace hmr::ui
