#include "rules/character/roll_setup.h"
#include "rules/character/skills.h"
#include "ui/pages/character/panels.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/theme.h"

#include <QGridLayout>

#include <algorithm>
#include <utility>
#include <vector>

namespace hmr::ui {

QWidget* personCard(PageContext pageContext) {
    Session& session = pageContext.session;
    auto* form = new CharacterForm(session);
    auto* grid = new QGridLayout;
    grid->setSpacing(px(5));
    int place = 0;
    for (const auto& [name, part] : {std::pair(tr("Who"), &Persona::kind),
                                     {tr("Look"), &Persona::look},
                                     {tr("Manner"), &Persona::manner},
                                     {tr("Wants"), &Persona::want},
                                     {tr("Secret"), &Persona::secret}}) {
        auto* field = new LiveText([&session, part = part, name = name](const std::string& typed) {
            const auto write = [part, typed](Character& person) {
                person.persona = person.persona.value_or(Shared<Persona>());
                person.persona->edit([&](Persona& persona) { persona.*part = typed; });
            };
            session.edit(tr("write on a person’s card"), write, utf8(name));
        });
        field->setAccessibleName(name);
        field->setFixedHeight(field->fontMetrics().lineSpacing() * (part == &Persona::kind ? 1 : 2) + px(18));
        grid->addWidget(caption(name), place, 0);
        grid->addWidget(field, place++, 1);
        form->onDisplay([field, part = part](const Character& person) {
            field->display(person.persona ? (**person.persona).*part : "");
        });
    }
    constexpr std::size_t across = 3;
    auto* pools = new ActionTable(tr("Pools"), {}, std::vector(across, 1));
    form->onDisplay([pageContext, pools](const Character& person) {
        const CharacterRules& rules = pageContext.session.rules();
        Lines lines;
        for (const Training& training : person.skills) {
            if (training.level == 0) {
                continue;
            }
            if (lines.empty() || lines.back().entries.size() == across) {
                lines.push_back({countOf(lines), {}});
            }
            const Pool pool = sheetPool(person, training.ref, rules);
            const auto load = [pageContext, roller = rollerFor(person.id, training.ref, rules)] {
                pageContext.tray.load({.roller = roller});
            };
            lines.back().entries.push_back(
                link(nameOf(training.ref, rules) + " " + textOf(pool), load).explained(pool.terms));
        }
        pools->display(std::move(lines));
    });
    return card(column({grid, note(tr("This card is for the GM alone. Click a pool to roll it.")), pools}, 4),
                form);
}

} // namespace hmr::ui
