#include "ui/pages/skirmish/tally_tiles.h"

#include "core/text.h"
#include "rules/commands/skirmishes.h"
#include "rules/skirmish/prompts.h"
#include "rules/skirmish/tallies.h"
#include "ui/models/text.h"
#include "ui/pages/move_menu.h"
#include "ui/widgets/parts.h"

#include <QMenu>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <vector>

namespace hmr::ui {

namespace {

/// A tick or a cross for each step of a tally. Leading spends the next roll's, up to that round.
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

QString linesOf(const std::vector<std::string>& lines) {
    return qt(fmt::format("{}", fmt::join(lines, "\n")));
}

} // namespace

TallyTiles::TallyTiles(PageContext pageContext) {
    const auto view = [pageContext] { return *skirmishOf(pageContext.session.campaign()); };
    const auto opening = [&](const char* moves, int Mark::* tally) {
        return new Tile([=](Tile& tile) {
            popUp(&tile, tile.mapToGlobal(tile.rect().bottomLeft()), [&](QMenu& menu) {
                for (const std::string& line :
                     tally == nullptr ? std::vector<std::string>() : historyOf(view(), tally)) {
                    addHeading(menu, qt(line));
                }
                addMoves(menu, pageContext, Game::Skirmish, moves);
            });
        });
    };
    commander_ = new Tile([pageContext, view](Tile&) {
        if (const auto commander = view().skirmish.commander) {
            pageContext.tray.pick(*commander);
        }
    });
    next_ = opening("skirmish.next_tally", &Mark::next);
    last_ = opening("skirmish.last_tally", &Mark::last);
    finale_ = opening("skirmish.whole", nullptr);
    setLayout(row({{commander_, 1}, {next_, 1}, {last_, 1}, {finale_, 1}}));
}

void TallyTiles::display(const SkirmishView& view) {
    const Skirmish& skirmish = view.skirmish;
    const Tallies tallies = talliesShown(skirmish, view.rules);
    last_->setVisible(!view.rules.oneTally);
    displayCommander(view);
    next_->display(view.rules.oneTally ? tr("The tally") : tr("Next Tactics roll"),
                   qt(withSign(tallies.next)), marksOf(skirmish, &Mark::next),
                   linesOf(historyOf(view, &Mark::next)));
    last_->display(tr("Final roll"), qt(withSign(tallies.last)), marksOf(skirmish, &Mark::last),
                   linesOf(historyOf(view, &Mark::last)));
    if (skirmish.ending) {
        finale_->display(tr("The outcome"), qt(nameOf(*skirmish.ending)), {});
    } else if (const Skirmisher* commander = view.commander()) {
        const Pool pool = poolOf(view, *commander, Duty::Finale);
        finale_->display(tr("Finale as it stands"), qt(textOf(pool)),
                         tr("%1 to win").arg(qt(percent(chanceOfVictory(view, pool)))),
                         qt(pool.terms.reasons()));
    } else {
        finale_->display(tr("Finale as it stands"), "—", tr("awaits a successor"));
    }
}

void TallyTiles::displayCommander(const SkirmishView& view) {
    if (!view.skirmish.commander) {
        return commander_->display(tr("Command"), "—", tr("nobody"));
    }
    const Skirmisher& man = view.man(*view.skirmish.commander);
    const Intent::Kind kind = man.intent.kind;
    const bool rounds = view.skirmish.stage == Skirmish::Stage::Rounds;
    const QString title = (!rounds                       ? tr("%1 commands")
                           : kind == Intent::Kind::Lead  ? tr("%1 leads")
                           : kind == Intent::Kind::Rally ? tr("%1 rallies")
                                                         : tr("%1 commands"))
                              .arg(qt(view.nameOf(man.id)));
    const Duty duty = rounds ? Duty::Act : Duty::Finale;
    const Pool pool = poolOf(view, man, duty);
    const auto& roll = rounds ? man.bout.roll : view.skirmish.finaleRoll;
    const int difficulty = difficultyFor(view, man, duty);
    if (!roll) {
        return commander_->display(title, qt(textOf(pool)),
                                   difficulty > 1 ? tr("at Difficulty %1").arg(difficulty) : tr("to roll"),
                                   qt(pool.terms.reasons()));
    }
    const auto used =
        man.bout.result ? man.bout.result->used : judge({.difficulty = difficulty}, roll->sets()).used;
    const std::vector<Set> sets = roll->sets();
    commander_->display(
        title,
        used           ? qt(textOf(*used))
        : sets.empty() ? tr("No set")
                       : qt(textOf(sets.front())),
        used ? (rounds && kind == Intent::Kind::Lead ? tr("%1 order dice").arg(used->width) : "")
        : sets.empty() || difficulty == 1 ? ""
                                          : tr("under Difficulty %1").arg(difficulty));
}

} // namespace hmr::ui
