#include "ui/pages/character/forms.h"

#include "core/lookup.h"
#include "rules/character/arms.h"
#include "rules/character/creation.h"
#include "rules/character/points.h"
#include "ui/pages/character/advancement_tab.h"
#include "ui/widgets/pictures.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>

#include <algorithm>

namespace hmr::ui {

void CharacterForm::display(const Character& character) {
    for (const auto& binding : bindings_) {
        binding(character);
    }
}

IdentityForm::IdentityForm(Session& open) : CharacterForm(open) {
    auto* name = text<LiveLine>(tr("the name"), &Character::name);
    name->setPlaceholderText(tr("Given name and surname, without the rank"));
    setFocusProxy(name);
    QPushButton* suggest = button(tr("Suggest a name"), [this] {
        DiceSource dice(entropy());
        session().edit(
            tr("suggest a name"),
            [suggested = suggestName(*session().current(), dice, rules())](
                Character& character, const CharacterRules&) { character.name = suggested; },
            "suggestion");
    });
    auto* sex = new Choice([this](int index) {
        session().edit(tr("change sex"), [index](Character& character, const CharacterRules&) {
            character.sex = static_cast<Sex>(index);
        });
    });
    onDisplay([sex](const Character& character) {
        sex->display({tr("Man"), tr("Woman")}, static_cast<int>(character.sex));
    });
    QBoxLayout* fields = column(
        {row({{labelled(tr("Name"), name), 1}, column({{}, suggest})}),
         row({{choice(tr("Nation"), &CharacterRules::nations, &Character::nation, setNation), 1},
              {labelled(tr("Sex"), sex), 1},
              {labelled(tr("Native language"),
                        text<LiveLine>(tr("the native language"), &Character::nativeLanguage)),
               1}}),
         row({{choice(tr("Rank"), &CharacterRules::ranks, &Character::rank,
                      [](Character& character, const std::optional<RankId>& rank, const CharacterRules&) {
                          character.rank = rank;
                      }),
               2},
              {choice(tr("Troop type, which issues arms"), &CharacterRules::troops, &Character::troop,
                      setTroop),
               3},
              {labelled(tr("Regiment or station"), text<LiveLine>(tr("the regiment"), &Character::regiment)),
               3}})});
    card(row({{fields, 1}, portrait()}, 14), this);
}

QLayout* IdentityForm::portrait() {
    QPushButton* menu = menuButton(tr("Portrait"), [this](QMenu& items) {
        addItem(items, tr("Choose a picture…"), [this] { choosePortrait(); });
        addItem(items, tr("Remove it"), [this] {
            session().perform(setPortrait(session().current()->id, std::nullopt));
        })->setEnabled(session().current()->portrait.has_value());
    });
    return column({new Portrait(session(), 108), {}, menu}, 4);
}

void IdentityForm::choosePortrait() {
    if (const auto picture = choosePicture(this, tr("Choose a portrait"), PictureSize::Portrait,
                                           tr("The portrait is unchanged."))) {
        session().perform(setPortrait(session().current()->id, picture->id, picture->bytes));
    }
}

BelongingsForm::BelongingsForm(Session& open) : CharacterForm(open) {
    QLabel* problem = paragraph();
    problem->setProperty("problem", true);
    auto* purse = new WholeLine;
    purse->setPlaceholderText(tr("£1 4s 6d, 4/6 or 2 crowns"));
    const auto take = [this, purse, problem] {
        if (session().current() == nullptr || !purse->isModified()) {
            return;
        }
        const auto money = parseMoney(utf8(purse->text()));
        if (money) {
            session().edit(
                tr("change the purse"),
                [amount = *money](Character& character, const CharacterRules&) { character.purse = amount; });
        }
        purse->setText(qt(textOf(session().current()->purse)));
        problem->setText(money ? QString()
                               : tr("%1 The purse holds %2.").arg(qt(money.error().text()), purse->text()));
    };
    connect(purse, &QLineEdit::editingFinished, this, take);
    connect(purse, &WholeLine::interrupted, this, take);
    connect(purse, &QLineEdit::textEdited, problem, &QLabel::clear);
    // A change to anything else leaves alone what is being typed, and the reason why it was refused.
    onDisplay([purse, problem,
               shown = std::pair<CharacterId, std::string>()](const Character& character) mutable {
        if (const std::pair now(character.id, textOf(character.purse)); std::exchange(shown, now) != now) {
            purse->setText(qt(now.second));
            problem->clear();
        }
    });
    card(row({{labelled(tr("Kit"), text<LiveText>(tr("the kit"), &Character::kit)), 3},
              {column({labelled(tr("Purse"), purse), problem, {}}, 2), 1}}),
         this);
}

NotesForm::NotesForm(Session& open) : CharacterForm(open) {
    QWidget* history = widgetOf(
        labelled(tr("Life, from the one roll"), text<LiveText>(tr("the history"), &Character::history)));
    QWidget* secret = widgetOf(labelled(tr("GM notes, never printed or sent"),
                                        text<LiveText>(tr("the GM notes"), &Character::gmNotes)));
    onDisplay([this, history, secret](const Character& character) {
        history->setVisible(!character.history.empty() || history->isAncestorOf(QApplication::focusWidget()));
        secret->setVisible(!session().playersFile());
    });
    card(row({{history, 1},
              {labelled(tr("Notes"), text<LiveText>(tr("the notes"), &Character::notes)), 1},
              {secret, 1}}),
         this);
}

ProgressForm::ProgressForm(Session& open, bool building) : CharacterForm(open) {
    auto* budget = new Choice([this](int index) {
        if (index < countOf(rules().creation.budgets)) {
            session().edit(tr("change the budget"),
                           [index](Character& character, const CharacterRules& tables) {
                               character.budget = tables.creation.budgets.at(index).points;
                           });
        }
    });
    onDisplay([this, budget](const Character& character) {
        const auto& budgets = rules().creation.budgets;
        QStringList names;
        for (const auto& each : budgets) {
            names << tr("%1 points: %2").arg(each.points).arg(qt(each.name));
        }
        const auto current = std::ranges::find(budgets, character.budget, &CreationRules::Budget::points);
        if (current == budgets.end()) {
            names << tr("%1 points").arg(character.budget);
        }
        budget->display(names, static_cast<int>(current - budgets.begin()));
    });
    if (building) {
        setLayout(labelled(tr("Budget"), budget));
        return;
    }
    auto* stage = new Choice([this](int index) {
        session().edit(tr("change the limits"), [index](Character& character, const CharacterRules&) {
            character.stage = index == 0 ? Stage::Ready : Stage::InPlay;
        });
    });
    QLabel* xp = label();
    onDisplay([stage, xp](const Character& character) {
        stage->display({tr("Newly made"), tr("In play")}, character.stage == Stage::InPlay ? 1 : 0);
        xp->setText(tr("%1 XP").arg(experience(character).total()));
        xp->setToolTip(asTip(qt(experience(character).reasons())));
    });
    card(row({{labelled(tr("Budget"), budget), 1},
              {labelled(tr("Limits"), stage), 1},
              column({caption(tr("Experience")),
                      row({xp,
                           button(tr("Award XP…"),
                                  [this] { askAward(session(), *this, tr("Award XP"), tr("XP"), awardXp); }),
                           button(tr("Grant points…"),
                                  [this] {
                                      askAward(session(), *this, tr("Grant something free"),
                                               tr("Points outside the budget"), grantPoints);
                                  })})},
                     3)}),
         this);
}

Portrait::Portrait(Session& open, int side) : CharacterPanel(open) {
    setFixedSize(px(side), px(side));
    setAccessibleName(tr("Portrait"));
}

void Portrait::display(const Character& character) {
    if (std::exchange(shown_, character.portrait) != character.portrait) {
        image_ = character.portrait ? decodePicture(*session().campaign().pictures.at(*character.portrait))
                                    : QImage();
    }
    initials_.clear();
    for (const QString& word : qt(character.name).split(' ', Qt::SkipEmptyParts)) {
        if (word.front().isUpper()) {
            initials_ = initials_.left(1) + word.front();
        }
    }
    update();
}

void Portrait::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    QPainterPath frame;
    frame.addRoundedRect(rect(), px(6), px(6));
    painter.fillPath(frame, colours().neutral);
    if (image_.isNull()) {
        painter.setPen(colours().quiet);
        painter.setFont(headingFont(height() / static_cast<double>(px(30))));
        painter.drawText(rect(), Qt::AlignCenter, initials_);
        return;
    }
    const int side = std::min(image_.width(), image_.height());
    painter.setClipPath(frame);
    painter.drawImage(rect(), image_,
                      {(image_.width() - side) / 2, (image_.height() - side) / 4, side, side});
}

} // namespace hmr::ui
