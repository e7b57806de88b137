#include "rules/character/spellcraft.h"
#include "ui/pages/character/panels.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/panel.h"

#include <QBoxLayout>
#include <QFrame>
#include <QLabel>
#include <QLayout>
#include <QMenu>
#include <QPushButton>

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

class MagicEditor : public CharacterPanel {
public:
    explicit MagicEditor(PageContext pageContext)
        : CharacterPanel(pageContext.session), tray_(pageContext.tray) {
        spells_->hideHeader();
        QPushButton* book = menuButton(tr("From the book"), [this](QMenu& menu) {
            for (const Spell& sample : rules().magic.spells) {
                const Spell spell = adapted(sample, *session().current(), SpellId::random(), rules());
                addItem(menu, tr("%1, %2 XP…").arg(qt(spell.name)).arg(priceOf(spell, rules().magic).xp),
                        [this, spell] { editSpell(session(), spell, this); });
            }
        });
        QPushButton* own = button(tr("A new spell…"), [this] {
            editSpell(session(), blankSpell(*session().current(), SpellId::random()), this);
        });
        spellsCard_ = card(column({row({caption(tr("Spells")), {}, book, own}), spells_, effects_}, 4));
        setLayout(column({scrolling(column({card(traditionRows()), spellsCard_, {}}))}));
    }

protected:
    void display(const Character& character) override {
        displayTradition(character);
        spellsCard_->setVisible(character.magic->tradition != Tradition::None ||
                                !character.magic->spells.empty());
        Lines lines;
        for (const Spell& spell : character.magic->spells) {
            const SpellPrice price = priceOf(spell, rules().magic);
            const auto cast = [this, spell] {
                tray_.load({.roller = casting(*session().current(), spell, rules())});
            };
            lines.push_back(
                {idText(spell.id),
                 {bold(titleOf(spell)).below(powersText(spell)), words(diceText(spell)),
                  words(tr("%1 XP").arg(price.xp)).explained(price.points), link(tr("Cast"), cast),
                  link(tr("Change"), [this, spell] { editSpell(session(), spell, this); }),
                  link(tr("Remove"), [this, spell] { giveUp(spell); })}});
            lines.back().pressed = cast;
        }
        spells_->display(std::move(lines));
        std::vector<Span> effects;
        for (const Spell& spell : character.magic->spells) {
            effects.insert(effects.end(), {strong((effects.empty() ? "" : "\n") + qt(titleOf(spell)) + ". "),
                                           plain(qt(spell.effect) + " "), quiet(qt(spell.method))});
        }
        effects_->setSpans(effects);
    }

private:
    void edit(const QString& label, const std::function<void(Magician&)>& change,
              std::string_view field = {}) {
        session().edit(label, [change](Character& character) { character.magic.edit(change); }, field);
    }

    QWidget* line(const QString& name, const QString& hint, std::string Magician::* part) {
        auto* field = new LiveLine([this, name, part](const std::string& typed) {
            edit(
                tr("edit %1").arg(name.toLower()), [part, typed](Magician& magic) { magic.*part = typed; },
                utf8(name));
        });
        field->setPlaceholderText(hint);
        lines_.emplace_back(field, part);
        return widgetOf(labelled(name, field));
    }

    QLayout* traditionRows() {
        tradition_ = new Choice([this](int index) {
            edit(tr("choose a tradition"),
                 [chosen = offered_.at(index)](Magician& magic) { magic.tradition = chosen; });
        });
        spiritKind_ = new Choice([this](int index) {
            edit(tr("change the spirit"), [index](Magician& magic) { magic.daemon = index == 1; });
        });
        school_ = new Choice([this](int index) {
            edit(tr("choose a school"),
                 [id = index == 0 ? std::nullopt : std::optional(rules().witchery.schools.at(index - 1).id)](
                     Magician& magic) { magic.school = id; });
        });
        forms_ = {{Tradition::High, line(tr("Sacred object"), tr("A silver basin, a book, a staff of rowan"),
                                         &Magician::sacredObject)},
                  {Tradition::Summoner,
                   widgetOf(column(
                       {row({{line(tr("The spirit"), tr("Its name"), &Magician::spirit), 2},
                             {labelled(tr("Its kind"), spiritKind_), 1}}),
                        line(tr("Its demands"), tr("Never to refuse a wager; a secret at each new moon"),
                             &Magician::demands)}))},
                  {Tradition::Sorcerer, widgetOf(labelled(tr("School"), school_))}};
        QBoxLayout* rows =
            column({row({{labelled(tr("Tradition"), tradition_), 1}, {column({{}, about_}, 0), 2}}, 12)});
        for (const auto& [tradition, form] : forms_) {
            rows->addWidget(form);
        }
        return rows;
    }

    void displayTradition(const Character& character) {
        const Magician& magic = *character.magic;
        offered_ = traditionsOf(rules().witchery.kind);
        if (!contains(offered_, magic.tradition)) {
            offered_.push_back(magic.tradition);
        }
        tradition_->display(namesOf(offered_), indexIn(offered_, magic.tradition));
        about_->setText(qt(describe(rules().witchery.kind)) +
                        (rules().witchery.kind == Witchery::Kind::Sorcery
                             ? tr(" Raise those among the Knowledge skills.")
                             : ""));
        for (const auto& [tradition, form] : forms_) {
            form->setVisible(tradition == magic.tradition);
        }
        for (const auto& [field, part] : lines_) {
            field->display(magic.*part);
        }
        spiritKind_->display({tr("An archon"), tr("A daemon")}, magic.daemon ? 1 : 0);
        const auto& schools = rules().witchery.schools;
        QStringList names{schools.empty() ? tr("None: the GM makes schools on the Campaign page")
                                          : tr("None")};
        for (const School& school : schools) {
            names << tr("%1, cast with %2").arg(qt(titleOf(school)), qt(nameOf(school.stat)));
        }
        const School* school = schoolOf(character, rules());
        school_->display(names, school == nullptr ? 0 : static_cast<int>(school - schools.data()) + 1);
    }

    void giveUp(const Spell& spell) {
        if (session().current()->stage == Stage::Building ||
            ask(this, tr("Give up %1?").arg(qt(titleOf(spell))), tr("No XP comes back. You can undo this."),
                {tr("Give it up"), tr("Cancel")}) == 0) {
            edit(tr("remove a spell"), [id = spell.id](Magician& magic) { eraseById(magic.spells, id); });
        }
    }

    DiceTray& tray_;
    std::vector<Tradition> offered_;
    Choice* tradition_ = nullptr;
    Choice* spiritKind_ = nullptr;
    Choice* school_ = nullptr;
    QLabel* about_ = note();
    std::vector<std::pair<LiveLine*, std::string Magician::*>> lines_;
    std::map<Tradition, QWidget*> forms_;
    ActionTable* spells_ =
        new ActionTable(tr("Spells"), {tr("Spell"), tr("Dice"), tr("Cost")}, {52, 15, 8, 7, 9, 9});
    SpanLabel* effects_ = new SpanLabel;
    QFrame* spellsCard_ = nullptr;
};

} // namespace

QWidget* magicEditor(PageContext pageContext) {
    return new MagicEditor(pageContext);
}

} // namespace hmr::ui
