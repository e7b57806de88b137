#include "ui/pages/board.h"

#include "core/text.h"
#include "ui/widgets/requests.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QPushButton>
#include <fmt/format.h>

#include <optional>

namespace hmr::ui {

class Board::Usher : public TrayDriver {
public:
    using TrayDriver::TrayDriver;

    Scope scope() const override { return Scope::Governing; }

    bool active() const override { return true; }

    std::optional<Command> command() override { return std::nullopt; }

    QString headline() const override { return go ? Board::tr("Next: %1").arg(what) : what; }

    QString advice() override { return Board::tr("Any dice are asked for here, with their odds."); }

    void proceed() override {
        if (go) {
            std::function<void()>{go}();
        }
    }

    bool leads() const override { return static_cast<bool>(go); }

    void rolled() override {}

    void turnBy(int /*step*/) override {}

    QString what;
    std::function<void()> go;
};

Board::Board(PageContext pageContext)
    : Panel(pageContext.session), pageContext_(pageContext),
      usher_(new Usher(pageContext.session, pageContext.tray)) {
    usher_->setParent(this);
}

void Board::refresh() {
    // Held, in case showing it causes a command that would free it.
    const Shared<Campaign> held = session().document().snapshot();
    const QString before = std::exchange(usher_->what, {});
    usher_->go = {};
    display();
    if (usher_->what != before) {
        emit pageContext_.tray.changed();
    }
}

void Board::showEvent(QShowEvent* event) {
    Panel::showEvent(event);
    pageContext_.tray.setDriver(usher_);
}

void Board::hideEvent(QHideEvent* event) {
    Panel::hideEvent(event);
    pageContext_.tray.releaseFrom(usher_);
}

void Board::suggest(const QString& what, std::function<void()> go) {
    if (usher_->what.isEmpty()) {
        usher_->what = what;
        usher_->go = std::move(go);
    }
}

ActionTable* Board::addTable(const QString& name, const QStringList& titles, const std::vector<int>& weights,
                             bool fixed) const {
    auto* made = new ActionTable(name, titles, weights);
    if (!fixed) {
        made->setScrolling();
    }
    connect(made, &ActionTable::complained, &pageContext_.tray, &DiceTray::complained);
    connect(made, &ActionTable::done, pageContext_.actions[Act::FocusDice], &QAction::trigger);
    connect(made, &ActionTable::passed, usher_, &Usher::proceed);
    return made;
}

void Board::discard(Command command, const std::string& name) const {
    const QString said = tr("“%1” is deleted. %2 brings it back.").arg(qt(name), keyOf(Act::Undo));
    if (session().perform(std::move(command))) {
        emit session().noticed(said);
    }
}

void Board::setViews(QLayout* empty, QLayout* full) {
    empty_ = widgetOf(column({card(empty), {}}));
    full_ = widgetOf(full);
    setLayout(row({{empty_, 1}, {full_, 1}}));
}

bool Board::showEmpty(bool empty) {
    (empty ? full_ : empty_)->hide();
    (empty ? empty_ : full_)->show();
    return empty;
}

QPushButton* Board::onward(const QString& text, const std::function<void()>& go) {
    QPushButton* made = primary(button(text, go));
    made->setToolTip(keyOf(Act::Onward));
    pageContext_.actions.on(Act::Onward, made, [made] {
        if (made->isVisible()) {
            made->click();
        }
    });
    return made;
}

GamePage::GamePage(const QString& title, std::string table, std::string paper, QWidget* chooser)
    : paper_(std::move(paper)) {
    tabs_->setAccessibleName(tr("Parts of %1").arg(title));
    tabs_->setDrawBase(false);
    tabs_->setUsesScrollButtons(false);
    connect(tabs_, &QTabBar::currentChanged, stack_, &LazyStack::turnTo);
    QPushButton* figures =
        button(tr("Figures"), [this, table = std::move(table)] { editTable(*this, table); });
    figures->setToolTip(tr("Change this game’s figures. Those that are ours are marked so."));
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

Chooser::Chooser(Session& open, const QString& name, std::function<Options()> options,
                 const std::function<void(int)>& picked)
    : Panel(open), options_(std::move(options)), choice_(new Choice(picked)) {
    choice_->setAccessibleName(name);
    choice_->setMaximumWidth(px(280));
    setLayout(row({{}, {choice_, 100}}));
}

void Chooser::refresh() {
    const Options options = options_();
    choice_->setVisible(!options.names.isEmpty());
    choice_->display(options.names, options.current);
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
    QStringList parts;
    for (const Prospect& prospect : odds) {
        parts << qt(fmt::format("{} {}", percent(prospect.chance), prospect.of));
    }
    return parts.join(", ");
}

} // namespace hmr::ui
