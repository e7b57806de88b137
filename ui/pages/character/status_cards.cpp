#include "rules/character/advantages.h"
#include "rules/character/points.h"
#include "rules/character/warnings.h"
#include "rules/character/wounds.h"
#include "ui/models/words.h"
#include "ui/pages/character/panels.h"
#include "ui/pages/move_menu.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/wound_figure.h"

#include <QFrame>
#include <QLabel>
#include <QMenu>
#include <QPoint>
#include <QStringList>

#include <algorithm>
#include <vector>

namespace hmr::ui {

QWidget* woundsCard(PageContext pageContext) {
    Session& session = pageContext.session;
    auto* form = new CharacterForm(session);
    auto* tend = new Chip({}, [form, pageContext] {
        popUp(form, form->mapToGlobal(QPoint(px(10), px(32))), [&](QMenu& menu) {
            addMoves(menu, pageContext, {Game::Person, pageContext.session.current()->id}, "care");
        });
    });
    tend->display(tr("Wound or heal ▾"));
    QLabel* legend = note();
    QLabel* state = paragraph();
    state->setProperty("problem", true);
    auto* wounds = new WoundFigure;
    wounds->setMinimumHeight(px(180));
    wounds->setMaximumHeight(px(285));
    QObject::connect(wounds, &WoundFigure::marked, form,
                     [pageContext, &session](int part, int shock, int killing) {
                         const Character* man = session.current();
                         pageContext.tray.start(
                             {{Game::Person, man->id}, "care.mark", bodyOf(man, session.rules()).at(part).id},
                             {shock, killing});
                     });
    form->onDisplay([=, &session](const Character& character) {
        wounds->setFigure(figureOf(character, session.rules()));
        legend->setText(qt(legendOf(character, session.rules())));
        legend->setVisible(character.creature.has_value());
        state->setText(textsOf(afflictionsOf(character, session.rules())).join("; "));
        state->setVisible(!state->text().isEmpty());
    });
    form->setMaximumHeight(px(380));
    return card(column({row({caption(tr("Wounds")), {}, tend}), {wounds, 1}, legend, state}, 2), form);
}

QWidget* traitsCard(Session& session) {
    auto* form = new CharacterForm(session);
    auto* text = new SpanLabel;
    form->onDisplay([&session, text](const Character& character) {
        std::vector<Span> spans;
        const auto add = [&](const auto& trait) {
            if (!spans.empty()) {
                spans.push_back(plain("  ·  "));
            }
            spans.push_back({nameOf(trait, session.rules()), Span::Style::Strong});
            spans.push_back({" " + effectOf(trait, session.rules()), Span::Style::Quiet});
        };
        std::ranges::for_each(character.advantages, add);
        std::ranges::for_each(character.problems, add);
        text->setSpans(
            spans.empty()
                ? std::vector{quiet(tr("No Advantages or Problems. Choose them on the Advantages tab."))}
                : spans);
    });
    return card(column({text}), form);
}

QWidget* warningsCard(Session& session) {
    auto* form = new CharacterForm(session);
    QLabel* text = paragraph();
    text->setObjectName("warnings");
    QFrame* frame = card(column({text}));
    frame->setProperty("card", "warning");
    form->setLayout(column({frame}));
    form->onDisplay([=, &session](const Character& character) {
        QStringList lines;
        QStringList origins;
        for (const Warning& warning : warningsFor(character, session.rules())) {
            lines << "• " + qt(warning.text);
            origins << tr("%1 (rule: %2)").arg(qt(warning.text), qt(nameOf(warning.origin)));
        }
        text->setText(lines.join('\n'));
        text->setToolTip(asTip(origins.join('\n')));
        frame->setVisible(!lines.isEmpty());
    });
    return form;
}

void showPoints(BadgeLabel& badge, const Character& character, const CharacterRules& rules) {
    const Explained points = pointsSpent(character, rules);
    const int left = character.budget - points.total();
    const bool inPlay = character.stage == Stage::InPlay;
    badge.setBadge({inPlay ? tr("%1 points").arg(points.total())
                           : tr("%1 of %2 points").arg(points.total()).arg(character.budget),
                    inPlay || left > 0 ? Tone::Neutral
                    : left == 0        ? Tone::Good
                                       : Tone::Bad},
                   qt(points.reasons()));
}

} // namespace hmr::ui
