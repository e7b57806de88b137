#include "ui/pages/character/status_cards.h"

#include "rules/character/advantages.h"
#include "rules/character/points.h"
#include "rules/character/warnings.h"
#include "rules/character/wounds.h"
#include "ui/pages/move_menu.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/theme.h"

#include <QMenu>
#include <QPoint>
#include <QStringList>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

namespace hmr::ui {

WoundsCard::WoundsCard(PageContext pageContext) : CharacterPanel(pageContext.session) {
    auto* tend = new Chip({}, [this, pageContext] {
        popUp(this, mapToGlobal(QPoint(px(10), px(32))), [&](QMenu& menu) {
            addMoves(menu, pageContext, {Game::Person, session().current()->id}, "care");
        });
    });
    tend->display(tr("Wound or heal ▾"));
    state_->setProperty("problem", true);
    figure_->setMinimumHeight(px(180));
    figure_->setMaximumHeight(px(285));
    card(column({row({caption(tr("Wounds")), {}, tend}), {figure_, 1}, legend_, state_}, 2), this);
    setMaximumHeight(px(380));
    connect(figure_, &WoundFigure::marked, this, [this, pageContext](int part, int shock, int killing) {
        const Character* man = session().current();
        pageContext.tray.start({{Game::Person, man->id}, "care.mark", bodyOf(man, rules()).at(part).id},
                               {shock, killing});
    });
}

void WoundsCard::display(const Character& character) {
    figure_->setFigure(figureOf(character, rules()));
    legend_->setText(qt(legendOf(character, rules())));
    legend_->setVisible(character.creature.has_value());
    state_->setText(qt(fmt::format("{}", fmt::join(afflictionsOf(character, rules()), "; "))));
    state_->setVisible(!state_->text().isEmpty());
}

TraitsCard::TraitsCard(Session& open) : CharacterPanel(open) {
    card(column({text_}), this);
}

void TraitsCard::display(const Character& character) {
    std::vector<Span> spans;
    const auto add = [&](const auto& trait) {
        if (!spans.empty()) {
            spans.push_back(plain("  ·  "));
        }
        spans.push_back({nameOf(trait, rules()), Span::Style::Strong});
        spans.push_back({" " + effectOf(trait, rules()), Span::Style::Quiet});
    };
    std::ranges::for_each(character.advantages, add);
    std::ranges::for_each(character.problems, add);
    text_->setSpans(spans.empty() ? std::vector{quiet(
                                        tr("No Advantages or Problems. Choose them on the Advantages tab."))}
                                  : spans);
}

WarningsCard::WarningsCard(Session& open) : CharacterPanel(open), frame_(card(column({text_}))) {
    frame_->setProperty("card", "warning");
    text_->setObjectName("warnings");
    setLayout(column({frame_}));
}

void WarningsCard::display(const Character& character) {
    QStringList lines;
    QStringList origins;
    for (const Warning& warning : warningsFor(character, rules())) {
        lines << "• " + qt(warning.text);
        origins << tr("%1 (rule: %2)").arg(qt(warning.text), qt(nameOf(warning.origin)));
    }
    text_->setText(lines.join('\n'));
    text_->setToolTip(asTip(origins.join('\n')));
    frame_->setVisible(!lines.isEmpty());
}

void showPoints(BadgeLabel& badge, const Character& character, const CharacterRules& rules) {
    const Explained points = pointsSpent(character, rules);
    const int left = character.budget - points.total();
    const bool inPlay = character.stage == Stage::InPlay;
    badge.setBadge({inPlay ? WarningsCard::tr("%1 points").arg(points.total())
                           : WarningsCard::tr("%1 of %2 points").arg(points.total()).arg(character.budget),
                    inPlay || left > 0 ? Tone::Neutral
                    : left == 0        ? Tone::Good
                                       : Tone::Bad},
                   qt(points.reasons()));
}

} // namespace hmr::ui
