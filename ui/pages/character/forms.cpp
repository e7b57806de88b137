#include "core/lookup.h"
#include "rules/character/arms.h"
#include "rules/character/creation.h"
#include "rules/character/points.h"
#include "ui/pages/character/panels.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/pictures.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QImage>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPaintEvent>
#include <QPainter>
#include <QPainterPath>
#include <QPushButton>
#include <QString>
#include <QStringList>
#include <QWidget>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

class Portrait : public CharacterPanel {
public:
    Portrait(Session& open, int side) : CharacterPanel(open) {
        setFixedSize(px(side), px(side));
        setAccessibleName(tr("Portrait"));
    }

protected:
    void display(const Character& character) override {
        if (std::exchange(shown_, character.portrait) != character.portrait) {
            image_ = character.portrait
                         ? decodePicture(*session().campaign().pictures.at(*character.portrait))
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

    void paintEvent(QPaintEvent* /*event*/) override {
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

private:
    std::optional<PictureId> shown_;
    QImage image_;
    QString initials_;
};

/// Makes a field for one piece of text on the sheet.
template <class TextField>
TextField* sheetText(Session& session, CharacterForm& form, const QString& name,
                     std::string Character::* member) {
    auto* field = new TextField([=, &session](const std::string& typed) {
        session.edit(
            tr("edit %1").arg(name), [=](Character& character) { character.*member = typed; }, utf8(name));
    });
    form.onDisplay([=](const Character& character) { field->display(character.*member); });
    return field;
}

/// Makes a drop-down of "None" and the rows of a rules table. A retired row is listed only if he has it.
template <class Info, class RowId, class Setter>
QBoxLayout* sheetChoice(Session& session, CharacterForm& form, const QString& name,
                        std::vector<Info> CharacterRules::* table, std::optional<RowId> Character::* member,
                        Setter set) {
    const auto options = [=, &session] {
        std::vector<Info> rows = session.rules().*table;
        if constexpr (requires(Info info) { info.retired; }) {
            std::erase_if(rows, [&](const Info& info) {
                return info.retired && info.id != session.current()->*member;
            });
        }
        return rows;
    };
    auto* field = new Choice([=, &session](int index) {
        const auto id = index == 0 ? std::nullopt : std::optional(options().at(index - 1).id);
        session.edit(tr("change %1").arg(name), [=](Character& character, const CharacterRules& tables) {
            if (character.*member != id) {
                set(character, id, tables);
            }
        });
    });
    form.onDisplay([=](const Character& character) {
        const std::vector<Info> rows = options();
        field->display(QStringList{tr("None")} + textsOf(rows, &Info::name),
                       character.*member ? indexIn(rows, character.*member, &Info::id) + 1 : 0);
    });
    return labelled(name, field);
}

QLayout* portraitColumn(Session& session, QWidget* form) {
    const auto choose = [&session, form] {
        if (const auto picture = choosePicture(form, tr("Choose a portrait"), PictureSize::Portrait,
                                               tr("The portrait is unchanged."))) {
            session.perform(setPortrait(session.current()->id, picture->id, picture->bytes));
        }
    };
    QPushButton* menu = menuButton(tr("Portrait"), [&session, choose](QMenu& items) {
        addItem(items, tr("Choose a picture…"), choose);
        addItem(items, tr("Remove it"), [&session] {
            session.perform(setPortrait(session.current()->id, std::nullopt));
        })->setEnabled(session.current()->portrait.has_value());
    });
    return column({new Portrait(session, 108), {}, menu}, 4);
}

} // namespace

QWidget* portraitView(Session& session, int side) {
    return new Portrait(session, side);
}

QWidget* identityForm(Session& session) {
    auto* form = new CharacterForm(session);
    auto* name = sheetText<LiveLine>(session, *form, tr("the name"), &Character::name);
    name->setPlaceholderText(tr("Given name and surname, without the rank"));
    form->setFocusProxy(name);
    QPushButton* suggest = button(tr("Suggest a name"), [&session] {
        DiceSource dice(entropy());
        session.edit(
            tr("suggest a name"),
            [suggested = suggestName(*session.current(), dice, session.rules())](Character& character) {
                character.name = suggested;
            },
            "suggestion");
    });
    auto* sex = new Choice([&session](int index) {
        session.edit(tr("change sex"),
                     [index](Character& character) { character.sex = static_cast<Sex>(index); });
    });
    form->onDisplay([sex](const Character& character) {
        sex->display({tr("Man"), tr("Woman")}, static_cast<int>(character.sex));
    });
    QBoxLayout* fields = column(
        {row({{labelled(tr("Name"), name), 1}, column({{}, suggest})}),
         row({{sheetChoice(session, *form, tr("Nation"), &CharacterRules::nations, &Character::nation,
                           setNation),
               1},
              {labelled(tr("Sex"), sex), 1},
              {labelled(tr("Native language"), sheetText<LiveLine>(session, *form, tr("the native language"),
                                                                   &Character::nativeLanguage)),
               1}}),
         row({{sheetChoice(session, *form, tr("Rank"), &CharacterRules::ranks, &Character::rank,
                           [](Character& character, const std::optional<RankId>& rank,
                              const CharacterRules&) { character.rank = rank; }),
               2},
              {sheetChoice(session, *form, tr("Troop type, which issues arms"), &CharacterRules::troops,
                           &Character::troop, setTroop),
               3},
              {labelled(tr("Regiment or station"),
                        sheetText<LiveLine>(session, *form, tr("the regiment"), &Character::regiment)),
               3}})});
    return card(row({{fields, 1}, portraitColumn(session, form)}, 14), form);
}

QWidget* belongingsForm(Session& session) {
    auto* form = new CharacterForm(session);
    QLabel* problem = paragraph();
    problem->setProperty("problem", true);
    auto* purse = new WholeLine;
    purse->setPlaceholderText(tr("£1 4s 6d, 4/6 or 2 crowns"));
    const auto take = [&session, purse, problem] {
        if (session.current() == nullptr || !purse->isModified()) {
            return;
        }
        const auto money = parseMoney(utf8(purse->text()));
        if (money) {
            session.edit(tr("change the purse"),
                         [amount = *money](Character& character) { character.purse = amount; });
        }
        purse->setText(qt(textOf(session.current()->purse)));
        problem->setText(money ? QString()
                               : tr("%1 The purse holds %2.").arg(qt(money.error().text()), purse->text()));
    };
    QObject::connect(purse, &QLineEdit::editingFinished, form, take);
    QObject::connect(purse, &WholeLine::interrupted, form, take);
    QObject::connect(purse, &QLineEdit::textEdited, problem, &QLabel::clear);
    // A change to anything else leaves alone what is being typed, and the reason why it was refused.
    form->onDisplay([purse, problem,
                     shown = std::pair<CharacterId, std::string>()](const Character& character) mutable {
        if (const std::pair now(character.id, textOf(character.purse)); std::exchange(shown, now) != now) {
            purse->setText(qt(now.second));
            problem->clear();
        }
    });
    return card(
        row({{labelled(tr("Kit"), sheetText<LiveText>(session, *form, tr("the kit"), &Character::kit)), 3},
             {column({labelled(tr("Purse"), purse), problem, {}}, 2), 1}}),
        form);
}

QWidget* notesForm(Session& session) {
    auto* form = new CharacterForm(session);
    QWidget* history =
        widgetOf(labelled(tr("Life, from the one roll"),
                          sheetText<LiveText>(session, *form, tr("the history"), &Character::history)));
    QWidget* secret =
        widgetOf(labelled(tr("GM notes, never printed or sent"),
                          sheetText<LiveText>(session, *form, tr("the GM notes"), &Character::gmNotes)));
    form->onDisplay([&session, history, secret](const Character& character) {
        history->setVisible(!character.history.empty() || history->isAncestorOf(QApplication::focusWidget()));
        secret->setVisible(!session.playersFile());
    });
    return card(
        row({{history, 1},
             {labelled(tr("Notes"), sheetText<LiveText>(session, *form, tr("the notes"), &Character::notes)),
              1},
             {secret, 1}}),
        form);
}

QWidget* progressForm(Session& session, bool building) {
    auto* form = new CharacterForm(session);
    auto* budget = new Choice([&session](int index) {
        if (index < countOf(session.rules().creation.budgets)) {
            session.edit(tr("change the budget"),
                         [index](Character& character, const CharacterRules& tables) {
                             character.budget = tables.creation.budgets.at(index).points;
                         });
        }
    });
    form->onDisplay([&session, budget](const Character& character) {
        const auto& budgets = session.rules().creation.budgets;
        QStringList names = textsOf(budgets, [](const auto& each) {
            return tr("%1 points: %2").arg(each.points).arg(qt(each.name));
        });
        const int current = indexIn(budgets, character.budget, &CreationRules::Budget::points);
        if (current == countOf(budgets)) {
            names << tr("%1 points").arg(character.budget);
        }
        budget->display(names, current);
    });
    if (building) {
        form->setLayout(labelled(tr("Budget"), budget));
        return form;
    }
    auto* stage = new Choice([&session](int index) {
        session.edit(tr("change the limits"), [index](Character& character) {
            character.stage = index == 0 ? Stage::Ready : Stage::InPlay;
        });
    });
    QLabel* xp = label();
    form->onDisplay([stage, xp](const Character& character) {
        stage->display({tr("Newly made"), tr("In play")}, character.stage == Stage::InPlay ? 1 : 0);
        xp->setText(tr("%1 XP").arg(experience(character).total()));
        xp->setToolTip(asTip(qt(experience(character).reasons())));
    });
    return card(row({{labelled(tr("Budget"), budget), 1},
                     {labelled(tr("Limits"), stage), 1},
                     column({caption(tr("Experience")),
                             row({xp,
                                  button(tr("Award XP…"),
                                         [&session, form] {
                                             askAward(session, *form, tr("Award XP"), tr("XP"), awardXp);
                                         }),
                                  button(tr("Grant points…"),
                                         [&session, form] {
                                             askAward(session, *form, tr("Grant something free"),
                                                      tr("Points outside the budget"), grantPoints);
                                         })})},
                            3)}),
                form);
}

} // namespace hmr::ui
