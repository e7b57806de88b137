#include "ui/shell/palette.h"

#include "ui/widgets/requests.h"
#include "ui/widgets/theme.h"

#include <QCoreApplication>
#include <QKeyEvent>
#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cstddef>
#include <utility>

namespace hmr::ui {

namespace {

constexpr int mostHits = 60;
/// Showing the hits costs several times as much as an advance of the search.
constexpr int advancesToShow = 25;

struct Going {
    PageContext pageContext;
    Palette& palette;

    void operator()(const Target& target) const { pageContext.session.visit(target); }

    void operator()(Finder::Logged logged) const { emit palette.logWanted(logged.entry); }
};

} // namespace

Palette::Palette(PageContext pageContext, QWidget* parent)
    : QDialog(parent), pageContext_(pageContext), finder_(pageContext.session.document().snapshot()) {
    setWindowTitle(tr("Search, or run a command"));
    query_->setAccessibleName(tr("Search"));
    query_->setPlaceholderText(tr("A name, a rule, some words from a note or the log, or a command"));
    query_->setFont(textFont(1.25));
    query_->installEventFilter(this);
    list_->hideHeader();
    list_->setScrolling();
    list_->setLeastRowHeight(px(26));
    list_->setFocusPolicy(Qt::NoFocus);
    connect(query_, &QLineEdit::textChanged, this, &Palette::search);
    connect(&searching_, &QTimer::timeout, this, &Palette::searchOn);
    connect(query_, &QLineEdit::returnPressed, this, [this] {
        while (searching_.isActive()) {
            searchOn();
        }
        accept();
    });
    setLayout(column({query_, none_, {list_, 1}}));
    layout()->setContentsMargins(px(12), px(12), px(12), px(12));
    resize(px(760), px(430));
    search();
}

void Palette::search() {
    finder_.seek(query_->text(), mostHits);
    advances_ = 0;
    if (finder_.advance()) {
        searching_.start(1);
    } else {
        searching_.stop();
    }
    list_->setCurrentIndex({});
    showHits();
}

void Palette::searchOn() {
    if (!finder_.advance()) {
        searching_.stop();
    }
    if (!searching_.isActive() || ++advances_ % advancesToShow == 0) {
        showHits();
    }
}

void Palette::showHits() {
    const QString query = query_->text();
    static const QRegularExpression mnemonic("&(?!&)");
    hits_.clear();
    Lines rows;
    const auto add = [&](const Hit& hit, Cell name, const QString& kind) {
        rows.push_back({countOf(rows), {cellOf(std::move(name)), faint(kind)}});
        rows.back().pressed = [this] { accept(); };
        hits_.push_back(hit);
    };
    const std::vector<Finder::Found> found = finder_.found();
    const auto inText = std::ranges::find_if(found, [](const Finder::Found& each) {
        return !each.context.isEmpty() || std::holds_alternative<Finder::Logged>(each.place);
    });
    const auto addFound = [&](const Finder::Found& each) {
        add(each.place, {.text = each.name, .below = each.context}, each.kind);
    };
    std::for_each(found.begin(), inText, addFound);
    const Scope scope = pageContext_.actions.scope();
    for (const Binding& binding : keyMap()) {
        QAction* action = pageContext_.actions[binding.act];
        const QString text = action->text().remove(mnemonic);
        if (action->isEnabled() && binding.liveIn(scope) && binding.act != Act::Search &&
            hasWords(folded(text), query)) {
            add(action, {.text = text, .style = Cell::Style::Link, .aside = keyOf(binding.act)},
                tr("Command"));
        }
    }
    for (const RuleText& rule : pageContext_.session.campaign().rules->reference) {
        if (!query.trimmed().isEmpty() && hasWords(folded(qt(rule.title)), query)) {
            add(rule.title, {.text = qt(rule.title)}, tr("Rule"));
        }
    }
    std::for_each(inText, found.end(), addFound);
    none_->setVisible(rows.empty() && !searching_.isActive());
    list_->display(std::move(rows));
    if (!list_->currentIndex().isValid()) {
        list_->setCurrentIndex(list_->model()->index(0, 0));
    }
}

bool Palette::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr ||
        !contains(std::array{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown}, key->key())) {
        return false;
    }
    QCoreApplication::sendEvent(list_, event);
    return true;
}

void Palette::run() {
    if (exec() != QDialog::Accepted || !list_->currentIndex().isValid()) {
        return;
    }
    const Hit hit = hits_.at(list_->currentIndex().row());
    if (const auto* place = std::get_if<Finder::Place>(&hit)) {
        std::visit(Going{pageContext_, *this}, *place);
    } else if (const auto* rule = std::get_if<std::string>(&hit)) {
        lookUp(*parentWidget(), *rule);
    } else {
        std::get<QAction*>(hit)->trigger();
    }
}

} // namespace hmr::ui
