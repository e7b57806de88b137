#include "core/text.h"
#include "rules/commands/skirmishes.h"
#include "rules/skirmish/prompts.h"
#include "rules/skirmish/skirmish_draft.h"
#include "rules/skirmish/tallies.h"
#include "ui/models/text.h"
#include "ui/models/words.h"
#include "ui/pages/move_menu.h"
#include "ui/pages/page_context.h"
#include "ui/pages/skirmish/skirmish_page.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QAbstractButton>
#include <QMenu>
#include <QPaintEvent>
#include <QPainter>
#include <QSizePolicy>
#include <QString>

#include <functional>
#include <string>
#include <vector>

namespace hmr::ui {

namespace {

/// A clickable card with one large number and a few words about it.
class Tile : public QAbstractButton {
public:
    explicit Tile(const std::function<void(Tile&)>& pressed) {
        setFocusPolicy(Qt::TabFocus);
        setAttribute(Qt::WA_Hover);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        connect(this, &QAbstractButton::clicked, this, [this, pressed] { pressed(*this); });
    }

    void display(const QString& title, const QString& figure, const QString& aside, const QString& tip = {}) {
        title_ = title;
        figure_ = figure;
        aside_ = aside;
        setAccessibleName(QString("%1: %2 %3").arg(title, figure, aside));
        setToolTip(asTip(accessibleName() + (tip.isEmpty() ? "" : "\n" + tip)));
        update();
    }

    QSize sizeHint() const override { return {px(90), px(58)}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const Colours& c = colours();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(hasFocus() ? c.blue : underMouse() ? c.quiet : c.line);
        painter.setBrush(c.card);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        const auto write = [&](int left, int baseline, const QString& text, const QFont& font,
                               const QColor& colour) {
            painter.setFont(font);
            painter.setPen(colour);
            const QString shown =
                painter.fontMetrics().elidedText(text, Qt::ElideRight, width() - left - px(6));
            painter.drawText(left, baseline, shown);
            return left + painter.fontMetrics().horizontalAdvance(shown) + px(6);
        };
        write(px(11), px(19), title_, captionFont(), c.quiet);
        write(write(px(11), px(46), figure_, textFont(1.8, QFont::Bold), c.ink), px(46), aside_, textFont(),
              c.quiet);
    }

private:
    QString title_;
    QString figure_;
    QString aside_;
};

/// Returns a tick or a cross for each step of a tally, except the steps that the commander has spent.
QString marksOf(const Skirmish& skirmish, int Mark::* tally) {
    int since = 0;
    for (const Mark& mark : skirmish.marks) {
        since = tally == &Mark::next && mark.cause == Mark::Cause::Spent ? mark.round : since;
    }
    QStringList marks;
    for (const Mark& mark : skirmish.marks) {
        if (const int change = mark.*tally;
            change != 0 && mark.cause != Mark::Cause::Spent && mark.round >= since) {
            marks << (change == 1 ? "✓" : change == -1 ? "✕" : qt(withSign(change)));
        }
    }
    return marks.join(' ');
}

void displayCommander(Tile& tile, const SkirmishView& view) {
    if (!view.skirmish.commander) {
        return tile.display(tr("Command"), "—", tr("nobody"));
    }
    const Skirmisher& man = view.man(*view.skirmish.commander);
    const Intent::Kind kind = man.intent.kind;
    constexpr int longName = 16;
    const QString name = qt(view.nameOf(man.id));
    const bool rounds = view.skirmish.stage == Skirmish::Stage::Rounds;
    const QString title = (!rounds                       ? tr("%1 commands")
                           : kind == Intent::Kind::Lead  ? tr("%1 leads")
                           : kind == Intent::Kind::Rally ? tr("%1 rallies")
                                                         : tr("%1 commands"))
                              .arg(name.size() > longName ? tr("The commander") : name);
    const Duty duty = rounds ? Duty::Act : Duty::Finale;
    const Pool pool = poolOf(view, man, duty);
    const auto& roll = rounds ? man.bout.roll : view.skirmish.finaleRoll;
    const int difficulty = difficultyFor(view, man, duty);
    if (!roll) {
        return tile.display(title, qt(textOf(pool)),
                            difficulty > 1 ? tr("at Difficulty %1").arg(difficulty) : tr("to roll"),
                            qt(pool.terms.reasons()));
    }
    const auto used =
        man.bout.result ? man.bout.result->used : judge({.difficulty = difficulty}, roll->sets()).used;
    const std::vector<Set> sets = roll->sets();
    tile.display(title,
                 used           ? qt(textOf(*used))
                 : sets.empty() ? tr("No set")
                                : qt(textOf(sets.front())),
                 used ? (rounds && kind == Intent::Kind::Lead ? tr("%1 order dice").arg(used->width) : "")
                 : sets.empty() || difficulty == 1 ? ""
                                                   : tr("under Difficulty %1").arg(difficulty));
}

} // namespace

QWidget* tallyTiles(PageContext pageContext) {
    const auto current = [pageContext] { return *skirmishOf(pageContext.session.campaign()); };
    const auto opening = [&](const char* moves, int Mark::* tally) {
        return new Tile([=](Tile& tile) {
            popUpBelow(&tile, [&](QMenu& menu) {
                for (const std::string& line :
                     tally == nullptr ? std::vector<std::string>() : historyOf(current(), tally)) {
                    addHeading(menu, qt(line));
                }
                addMoves(menu, pageContext, Game::Skirmish, moves);
            });
        });
    };
    auto* command = new Tile([pageContext, current](Tile&) {
        if (const auto commander = current().skirmish.commander) {
            pageContext.tray.pick(*commander);
        }
    });
    Tile* next = opening("skirmish.next_tally", &Mark::next);
    Tile* last = opening("skirmish.last_tally", &Mark::last);
    Tile* finale = opening("skirmish.whole", nullptr);
    auto* form = new CampaignForm(pageContext.session);
    form->setLayout(row({{command, 1}, {next, 1}, {last, 1}, {finale, 1}}));
    form->onRefresh([=] {
        // A page that comes into sight shows its parts before it hides those that it no longer needs.
        if (const auto now = skirmishOf(pageContext.session.campaign());
            !now || now->skirmish.stage == Skirmish::Stage::Setup) {
            return;
        }
        const SkirmishView view = current();
        const Skirmish& skirmish = view.skirmish;
        const Tallies tallies = talliesShown(skirmish, view.rules);
        last->setVisible(!view.rules.oneTally);
        displayCommander(*command, view);
        next->display(view.rules.oneTally ? tr("The tally") : tr("Next Tactics roll"),
                      qt(withSign(tallies.next)), marksOf(skirmish, &Mark::next),
                      textsOf(historyOf(view, &Mark::next)).join('\n'));
        last->display(tr("Final roll"), qt(withSign(tallies.last)), marksOf(skirmish, &Mark::last),
                      textsOf(historyOf(view, &Mark::last)).join('\n'));
        if (skirmish.ending) {
            finale->display(tr("The outcome"), qt(nameOf(*skirmish.ending)), {});
        } else if (const Skirmisher* commander = view.commander()) {
            const Pool pool = poolOf(view, *commander, Duty::Finale);
            finale->display(tr("If the final roll were now"), qt(textOf(pool)),
                            tr("%1 to win").arg(qt(percent(chanceOfVictory(view, pool)))),
                            qt(pool.terms.reasons()));
        } else {
            finale->display(tr("If the final roll were now"), "—", tr("awaits a successor"));
        }
    });
    return form;
}

} // namespace hmr::ui
