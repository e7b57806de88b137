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

namespace {

class PersonCard : public CharacterPanel {
public:
    explicit PersonCard(PageContext pageContext)
        : CharacterPanel(pageContext.session), tray_(pageContext.tray) {
        auto* grid = new QGridLayout;
        grid->setSpacing(px(5));
        for (const auto& [name, part] : {std::pair(tr("Who"), &Persona::kind),
                                         {tr("Look"), &Persona::look},
                                         {tr("Manner"), &Persona::manner},
                                         {tr("Wants"), &Persona::want},
                                         {tr("Secret"), &Persona::secret}}) {
            auto* field = new LiveText([this, part = part, name = name](std::string typed) {
                session().edit(
                    tr("write on a person’s card"),
                    [part, typed = std::move(typed)](Character& person, const CharacterRules&) {
                        person.persona = person.persona.value_or(Shared<Persona>());
                        person.persona->edit([&](Persona& persona) { persona.*part = typed; });
                    },
                    utf8(name));
            });
            field->setAccessibleName(name);
            field->setFixedHeight(field->fontMetrics().lineSpacing() * (part == &Persona::kind ? 1 : 2) +
                                  px(18));
            grid->addWidget(caption(name), countOf(fields_), 0);
            grid->addWidget(field, countOf(fields_), 1);
            fields_.emplace_back(part, field);
        }
        card(column({grid, note(tr("This card is for the GM alone. Click a pool to roll it.")), pools_}, 4),
             this);
    }

protected:
    void display(const Character& person) override {
        constexpr std::size_t across = 3;
        for (const auto& [part, field] : fields_) {
            field->display(person.persona ? (**person.persona).*part : "");
        }
        Lines lines;
        for (const Training& training : person.skills) {
            if (training.level == 0) {
                continue;
            }
            if (lines.empty() || lines.back().entries.size() == across) {
                lines.push_back({countOf(lines), {}});
            }
            const Pool pool = sheetPool(person, training.ref, rules());
            lines.back().entries.push_back(link(nameOf(training.ref, rules()) + " " + textOf(pool),
                                                [this, roller = rollerFor(person.id, training.ref, rules())] {
                                                    tray_.load({.roller = roller});
                                                })
                                               .explained(pool.terms));
        }
        if (!lines.empty()) {
            lines.back().entries.resize(across);
        }
        pools_->display(std::move(lines));
    }

private:
    DiceTray& tray_;
    std::vector<std::pair<std::string Persona::*, LiveText*>> fields_;
    ActionTable* pools_ = new ActionTable(tr("Pools"), {}, {1, 1, 1});
};

} // namespace

QWidget* personCard(PageContext pageContext) {
    return new PersonCard(pageContext);
}

} // namespace hmr::ui
