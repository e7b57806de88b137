#include "ui/pages/character/spell_dialog.h"

#include "core/text.h"
#include "rules/campaign/sessions.h"
#include "rules/character/points.h"
#include "rules/character/spellcraft.h"
#include "rules/combat/combat_draft.h"
#include "rules/dice/odds.h"
#include "ui/models/text.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/cell_view.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QTimer>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

namespace hmr::ui {

namespace {

using Style = Cell::Style;

constexpr std::array diceKinds{&Spell::normal, &Spell::hard, &Spell::wiggle};
constexpr int largestTwist = 4;

} // namespace

SpellDialog::SpellDialog(Session& session, Spell spell, QWidget* parent)
    : QDialog(parent), session_(session), spell_(std::move(spell)),
      dice_(new EditableModel<int>({tr("Dice")}, [this](int kind, int /*column*/, const QVariant& value) {
          change([&](Spell& changed) {
              if (changed.intensity) {
                  changed.intensity = std::clamp(value.toInt(), 1, dieFaces);
              } else {
                  changed.*diceKinds.at(kind) = std::clamp(value.toInt(), 0, dieFaces);
              }
          });
          return true;
      })) {
    setWindowTitle(tr("A spell"));
}

void SpellDialog::run() {
    const Character& caster = *session_.current();
    const auto field = [this]<class Field>(std::string Spell::* part, Field*) {
        auto* made = new Field([this, part](std::string typed) { spell_.*part = std::move(typed); });
        made->display(spell_.*part);
        return made;
    };
    LiveLine* name = field(&Spell::name, static_cast<LiveLine*>(nullptr));
    LiveText* const text = nullptr;
    name->setMinimumWidth(px(330));
    auto* dice = new CellView(dice_, tr("Dice"));
    dice->setLeastRowHeight(px(24));
    QBoxLayout* figures = column({caption(tr("Dice")), dice}, 4);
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
    runDialog(
        *this, column({{row({{words, 1}, {figures, 1}}, 16), 1}, price_}),
        findById(caster.magic->spells, spell_.id) == nullptr ? tr("Learn it") : tr("Change it"), [this] {
            if (!spell_.intensity && spell_.powers.empty()) {
                return tr("A spell needs at least one quality.");
            }
            const QString reason = free_->text().trimmed();
            const int due = reason.isEmpty() ? xpToLearn(*session_.current(), spell_, session_.rules()) : 0;
            if (due > std::max(0, experience(*session_.current()).total()) &&
                ask(this, tr("Go into debt for it?"),
                    tr("It costs %1 XP, which is more than there is to spend. The GM may allow it, and the "
                       "log will say so.")
                        .arg(due),
                    {tr("Allow it"), tr("Cancel")}) != 0) {
                return tr("It has not been learnt.");
            }
            return causeOf(
                session_.tryTo(learnSpell(session_.current()->id, spell_,
                                          reason.isEmpty() ? std::nullopt : std::optional(utf8(reason)))));
        });
}

QLayout* SpellDialog::powersColumn() {
    powers_ = new EditableModel<PowerRow>(
        {tr("Quality"), tr("A die"), ""}, [this](const PowerRow& key, int /*column*/, const QVariant& value) {
            change([&](Spell& changed) {
                changed.powers.at(key.first).twists.at(*key.second).name = utf8(value.toString());
            });
            return true;
        });
    auto* view = new CellView(powers_, tr("Qualities"), {46, 36, 18});
    view->setScrolling();
    view->setLeastRowHeight(px(24));
    view->setMinimumHeight(px(170));
    connect(view, &CellView::chosen, this, [this, view](const QModelIndex& index) {
        choose(index, view->viewport()->mapToGlobal(view->visualRect(index).bottomLeft()));
    });
    QPushButton* add = menuButton(tr("Add a quality"), [this](QMenu& menu) {
        for (const Power::Kind kind : allPowers) {
            addItem(menu, qt(nameOf(kind)), [this, kind] {
                change([kind](Spell& changed) { changed.powers.push_back({.kind = kind}); });
            });
        }
    });
    return column({row({caption(tr("Qualities, Extras and Flaws")), {}, add}), {view, 1}}, 4);
}

void SpellDialog::fillTwists(QMenu& menu, int power) {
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

void SpellDialog::choose(const QModelIndex& index, const QPoint& place) {
    const PowerRow key = powers_->keyAt(index);
    if (index.column() == 2) {
        change([&](Spell& changed) {
            if (auto& twists = changed.powers.at(key.first).twists; key.second) {
                twists.erase(twists.begin() + *key.second);
            } else {
                changed.powers.erase(changed.powers.begin() + key.first);
            }
        });
        return;
    }
    popUp(this, place, [&](QMenu& menu) {
        if (!key.second) {
            return fillTwists(menu, key.first);
        }
        for (int cost = largestTwist; cost >= -largestTwist; --cost) {
            addItem(menu, qt(withSign(cost)), [this, key, cost] {
                change(
                    [&](Spell& changed) { changed.powers.at(key.first).twists.at(*key.second).cost = cost; });
            });
        }
    });
}

void SpellDialog::change(const std::function<void(Spell&)>& how) {
    how(spell_);
    refresh();
}

void SpellDialog::refresh() {
    const auto rated = [](int key, const QString& name, const QString& aside, int value) {
        return KeyedModel<int>::Row{key,
                                    {{.text = name,
                                      .aside = aside,
                                      .pips = Pips{.filled = value, .room = dieFaces, .editable = true},
                                      .trailing = QString::number(value)}}};
    };
    showPrice();
    if (spell_.intensity) {
        return dice_->sync({rated(0, tr("Intensity"), tr("its Difficulty"), *spell_.intensity)});
    }
    dice_->sync({rated(0, tr("Normal"), {}, spell_.normal),
                 rated(1, tr("Hard"), tr("always 10"), spell_.hard),
                 rated(2, tr("Wiggle"), tr("set afterwards"), spell_.wiggle)});
    const Cell remove{.text = tr("Remove"), .style = Style::Link};
    std::vector<KeyedModel<PowerRow>::Row> rows;
    for (int power = 0; power < countOf(spell_.powers); ++power) {
        const auto& [kind, twists] = spell_.powers[power];
        rows.push_back({{power, std::nullopt},
                        {{.text = qt(nameOf(kind)), .style = Style::Strong},
                         {.text = tr("Add an Extra or Flaw"), .style = Style::Link},
                         remove}});
        for (int twist = 0; twist < countOf(twists); ++twist) {
            rows.push_back(
                {{power, twist},
                 {{.text = qt(twists[twist].name), .editHint = tr("Its name")},
                  {.text = tr("%1 a die").arg(qt(withSign(twists[twist].cost))), .style = Style::Link},
                  remove}});
        }
    }
    powers_->sync(std::move(rows));
}

void SpellDialog::showPrice() {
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
                      plain(tr("so %1 points ").arg(price.points.total())),
                      quiet("(" + qt(price.points.sum()) + "), "),
                      plain(tr("at %1 to an XP. It has a set %2 of the time. ")
                                .arg(rules.magic.pointsPerXp)
                                .arg(qt(percent(chance(settle(draftOf(spell_), rules.dice), 1)))))});
    }
    const int due = xpToLearn(caster, spell_, rules);
    const int has = experience(caster).total();
    spans.push_back(caster.stage == Stage::Building
                        ? plain(tr("\nAt creation, that comes out of the points."))
                    : !free_->text().trimmed().isEmpty() ? plain(tr("\nIt is granted free."))
                    : due > has && due > 0
                        ? strong(tr("\nThat is %1 to pay, with only %2 to spend. The GM may allow the debt.")
                                     .arg(due)
                                     .arg(has))
                        : plain(tr("\nThat is %1 to pay, of %2.").arg(due).arg(has)));
    price_->setSpans(spans);
}

} // namespace hmr::ui
