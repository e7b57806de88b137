#include "core/text.h"
#include "rules/character/points.h"
#include "rules/character/spellcraft.h"
#include "rules/combat/combat_draft.h"
#include "rules/commands/sessions.h"
#include "rules/dice/odds.h"
#include "ui/models/session.h"
#include "ui/models/text.h"
#include "ui/pages/character/panels.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTimer>

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

constexpr int largestTwist = 4;

class SpellDialog : public QDialog {
public:
    SpellDialog(Session& session, Spell spell, QWidget* parent)
        : QDialog(parent), session_(session), spell_(std::move(spell)) {
        setWindowTitle(tr("A spell"));
    }

    void run() {
        const Character& caster = *session_.current();
        const auto field = [this]<class Field>(std::string Spell::* part, Field*) {
            auto* made = new Field([this, part](std::string typed) { spell_.*part = std::move(typed); });
            made->display(spell_.*part);
            return made;
        };
        LiveLine* name = field(&Spell::name, static_cast<LiveLine*>(nullptr));
        LiveText* const text = nullptr;
        name->setMinimumWidth(px(330));
        QBoxLayout* figures = column({caption(tr("Dice")), dice_}, 4);
        if (!spell_.intensity) {
            figures->addLayout(powersColumn(), 1);
        } else {
            figures->addStretch();
        }
        figures->addStrut(px(400));
        free_->setPlaceholderText(tr("Leave this empty to pay"));
        connect(free_, &QLineEdit::textChanged, this, &SpellDialog::showPrice);
        QWidget* grant = widgetOf(labelled(tr("Free, for this reason of the GM’s"), free_));
        price_->setObjectName("price");
        price_->setMinimumHeight(px(58));
        QBoxLayout* words =
            column({labelled(tr("Name"), name),
                    {labelled(tr("What it does"), field(&Spell::effect, text)), 1},
                    {labelled(qt(methodOf(caster.magic->tradition)), field(&Spell::method, text)), 1},
                    grant});
        if (caster.stage == Stage::Building) {
            grant->hide();
        }
        refresh();
        QTimer::singleShot(0, name, qOverload<>(&QWidget::setFocus));
        runDialog(*this, column({{row({{words, 1}, {figures, 1}}, 16), 1}, price_}),
                  findById(caster.magic->spells, spell_.id) == nullptr ? tr("Learn it") : tr("Change it"),
                  [this] {
                      if (!spell_.intensity && spell_.powers.empty()) {
                          return tr("A spell needs at least one quality.");
                      }
                      const QString reason = free_->text().trimmed();
                      const int due =
                          reason.isEmpty() ? xpToLearn(*session_.current(), spell_, session_.rules()) : 0;
                      if (due > std::max(0, experience(*session_.current()).total()) &&
                          ask(this, tr("Go into debt for it?"),
                              tr("It costs %1 XP, which is more than there is to spend. The GM may allow it, "
                                 "and the "
                                 "log will say so.")
                                  .arg(due),
                              {tr("Allow it"), tr("Cancel")}) != 0) {
                          return tr("It has not been learnt.");
                      }
                      return causeOf(session_.tryTo(
                          learnSpell(session_.current()->id, spell_,
                                     reason.isEmpty() ? std::nullopt : std::optional(utf8(reason)))));
                  });
    }

private:
    QLayout* powersColumn() {
        powers_ = new ActionTable(tr("Qualities"), {tr("Quality"), tr("A die")}, {46, 36, 18});
        powers_->hideHeader();
        powers_->setScrolling();
        powers_->setMinimumHeight(px(170));
        QPushButton* add = menuButton(tr("Add a quality"), [this](QMenu& menu) {
            for (const Power::Kind kind : allPowers) {
                addItem(menu, qt(nameOf(kind)), [this, kind] {
                    change([kind](Spell& changed) { changed.powers.push_back({.kind = kind}); });
                });
            }
        });
        return column({row({caption(tr("Qualities, Extras and Flaws")), {}, add}), {powers_, 1}}, 4);
    }

    ActionTable::Line twistLine(int power, int twist) {
        const auto reword = [=, this](const std::string& text) {
            change([&](Spell& changed) { changed.powers.at(power).twists.at(twist).name = text; });
        };
        const auto fillCosts = [=, this](QMenu& menu) {
            for (int cost = largestTwist; cost >= -largestTwist; --cost) {
                addItem(menu, qt(withSign(cost)), [=, this] {
                    change([&](Spell& changed) { changed.powers.at(power).twists.at(twist).cost = cost; });
                });
            }
        };
        const auto remove = [=, this] {
            change([&](Spell& changed) {
                auto& twists = changed.powers.at(power).twists;
                twists.erase(twists.begin() + twist);
            });
        };
        const Twist& shown = spell_.powers.at(power).twists.at(twist);
        return {idText(power) + idText(twist),
                {written(shown.name, tr("Its name"), reword, Cell::Style::Plain),
                 pick(tr("%1 a die").arg(qt(withSign(shown.cost))), fillCosts), link(tr("Remove"), remove)}};
    }

    void fillTwists(QMenu& menu, int power) {
        const auto offer = [&](const QString& text, const Twist& twist) {
            addItem(menu, text, [this, power, twist] {
                change([&](Spell& changed) { changed.powers.at(power).twists.push_back(twist); });
            });
        };
        addHeading(menu, tr("The app’s suggestions"));
        for (const Twist& twist : session_.rules().magic.twists) {
            offer(qt(twist.name + "  " + withSign(twist.cost)), twist);
        }
        menu.addSeparator();
        offer(tr("An Extra of your own"), {utf8(tr("An Extra")), 1});
        offer(tr("A Flaw of your own"), {utf8(tr("A Flaw")), -1});
    }

    void change(const std::function<void(Spell&)>& how) {
        how(spell_);
        refresh();
    }

    void refresh() {
        const auto rated = [this](const QString& name, const QString& aside, int& value, int least = 0) {
            const Cell cell{.text = name,
                            .aside = aside,
                            .pips = Pips{.filled = value, .room = dieFaces},
                            .trailing = QString::number(value)};
            return ActionTable::Line(name, {cellOf(cell).onRate([this, &value, least](int to) {
                                         value = std::clamp(to, least, dieFaces);
                                         refresh();
                                     })});
        };
        showPrice();
        if (spell_.intensity) {
            return dice_->display({rated(tr("Intensity"), tr("its Difficulty"), *spell_.intensity, 1)});
        }
        dice_->display({rated(tr("Normal"), {}, spell_.normal),
                        rated(tr("Hard"), tr("always 10"), spell_.hard),
                        rated(tr("Wiggle"), tr("set afterwards"), spell_.wiggle)});
        Lines lines;
        for (int power = 0; power < countOf(spell_.powers); ++power) {
            const auto fill = [this, power](QMenu& menu) { fillTwists(menu, power); };
            const auto remove = [this, power] {
                change([&](Spell& changed) { changed.powers.erase(changed.powers.begin() + power); });
            };
            lines.push_back({power,
                             {bold(nameOf(spell_.powers[power].kind)).onPick(fill),
                              pick(tr("Add an Extra or Flaw"), fill), link(tr("Remove"), remove)}});
            for (int twist = 0; twist < countOf(spell_.powers[power].twists); ++twist) {
                lines.push_back(twistLine(power, twist));
            }
        }
        powers_->display(std::move(lines));
    }

    void showPrice() {
        const CharacterRules& rules = session_.rules();
        const Character& caster = *session_.current();
        const SpellPrice price = priceOf(spell_, rules.magic);
        std::vector spans{strong(tr("%1 XP. ").arg(price.xp))};
        if (spell_.intensity) {
            spans.push_back(quiet(tr("By the app’s ruling, a sorcerer’s spell costs its Intensity. ")));
        } else {
            spans.insert(spans.end(),
                         {plain(tr("A die costs %1 ").arg(price.perDie.total())),
                          quiet("(" + qt(price.perDie.sum()) + "), "),
                          plain(tr("so %1 spell points ").arg(price.points.total())),
                          quiet("(" + qt(price.points.sum()) + "), "),
                          plain(tr("at %1 to an XP. It has a set %2 of the time. ")
                                    .arg(rules.magic.pointsPerXp)
                                    .arg(qt(percent(chance(settle(draftOf(spell_), rules.dice), 1)))))});
        }
        const int due = xpToLearn(caster, spell_, rules);
        const int has = experience(caster).total();
        spans.push_back(
            caster.stage == Stage::Building
                ? plain(tr("\nWhile he is being built, each XP of that costs one of his character points."))
            : !free_->text().trimmed().isEmpty() ? plain(tr("\nIt is granted free."))
            : due > has && due > 0
                ? strong(tr("\nThat is %1 to pay, with only %2 to spend. The GM may allow the debt.")
                             .arg(due)
                             .arg(has))
                : plain(tr("\nThat is %1 to pay, of %2.").arg(due).arg(has)));
        price_->setSpans(spans);
    }

    Session& session_;
    Spell spell_;
    ActionTable* powers_ = nullptr;
    ActionTable* dice_ = new ActionTable(tr("Dice"));
    SpanLabel* price_ = new SpanLabel;
    QLineEdit* free_ = new QLineEdit;
};

} // namespace

void editSpell(Session& session, Spell spell, QWidget* parent) {
    SpellDialog(session, std::move(spell), parent).run();
}

} // namespace hmr::ui
