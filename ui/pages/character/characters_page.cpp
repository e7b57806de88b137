#include "ui/pages/character/characters_page.h"

#include "rules/character/wounds.h"
#include "ui/pages/character/panels.h"
#include "ui/pages/character/sheet_view.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QAction>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QShortcut>
#include <QWidget>

#include <algorithm>
#include <cstddef>
#include <utility>

namespace hmr::ui {

namespace {

enum Face { Empty, Sheet, Building };

QWidget* emptyFace(const Actions& actions) {
    QLabel* text = note(tr("This page holds the party and everyone they meet. Build a "
                           "soldier here, or take in the file that a player built at home."));
    text->setFixedWidth(px(400));
    return widgetOf(row({{},
                         column({{},
                                 heading(tr("Nobody has enlisted yet"), 2.1),
                                 text,
                                 row({primary(actions.button(Act::NewCharacter, tr("Build a character"))),
                                      actions.button(Act::Import, tr("Import a file…")),
                                      {}}),
                                 {}},
                                10),
                         {}}));
}

/// Returns a badge for whatever most needs the GM's attention about the character, or an empty badge.
Badge rosterBadge(const Character& character, const CharacterRules& rules) {
    if (dead(character, rules)) {
        return {tr("Dead"), Tone::Bad};
    }
    if (character.stage == Stage::Building) {
        return {tr("Draft")};
    }
    if (isPrisoner(character)) {
        return {tr("Prisoner"), Tone::Warning};
    }
    if (character.absent) {
        return {tr("Absent")};
    }
    if (!character.condition.bleeds.empty()) {
        return {tr("Bleeding"), Tone::Bad};
    }
    if (!canAct(character, rules)) {
        return {tr("Down"), Tone::Bad};
    }
    if (std::ranges::any_of(character.reputations, &Reputation::inCrisis)) {
        return {tr("Crisis"), Tone::Warning};
    }
    if (!character.wounds.empty()) {
        return {tr("Hurt"), Tone::Warning};
    }
    return character.role == Role::Other && !character.shown ? Badge{tr("GM"), Tone::Warning} : Badge{};
}

QString rankText(const Character& character, const CharacterRules& rules) {
    return character.rank       ? qt(byId(rules.ranks, *character.rank).name)
           : character.creature ? tr("A creature")
                                : tr("No rank");
}

/// A row has a second line for the party, and for a badge that would otherwise cut the name.
bool hasSecondLine(const Character& character, const CharacterRules& rules) {
    const QString badge = rosterBadge(character, rules).text;
    return character.role == Role::Party || (!badge.isEmpty() && badge != tr("GM"));
}

} // namespace

CharactersPage::CharactersPage(PageContext pageContext)
    : Panel(pageContext.session), actions_(pageContext.actions) {
    const Actions& actions = pageContext.actions;
    filter_->setPlaceholderText(tr("Filter"));
    filter_->setAccessibleName(tr("Filter the roster"));
    connect(filter_, &QLineEdit::textChanged, this, &CharactersPage::refresh);
    connect(filter_, &QLineEdit::returnPressed, this, [this] {
        list_->setCurrentIndex(list_->model()->index(1, 0));
        filter_->clear();
        list_->setFocus();
    });
    connect(&session(), &Session::opened, filter_, &QLineEdit::clear);
    auto* escape = new QShortcut(Qt::Key_Escape, filter_, nullptr, nullptr, Qt::WidgetShortcut);
    connect(escape, &QShortcut::activated, filter_, &QLineEdit::clear);
    connect(escape, &QShortcut::activated, actions[Act::FocusDice], &QAction::trigger);
    list_->setScrolling();
    list_->setLeastRowHeight(0);
    QPushButton* add = menuButton(tr("New"), [this, &actions](QMenu& menu) {
        for (const Act act : {Act::NewCharacter, Act::NewPerson, Act::RollPerson, Act::NewOther, Act::Import,
                              Act::PasteRoster}) {
            menu.addAction(actions[act]);
        }
        QMenu* creatures = menu.addMenu(tr("A creature"));
        for (const CreatureInfo& kind : onOffer(rules().creatures)) {
            addItem(*creatures, qt(kind.name), [this, kind = kind.id] {
                if (const auto id = CharacterId::random(); session().perform(addCreature(id, kind))) {
                    session().select(id);
                }
            });
        }
    });
    roster_ = sideCard(
        {filter_, {list_, 1}, row({add, menuButton(tr("More"), [this](QMenu& menu) { fillMore(menu); })}, 4)},
        168);

    faces_->add([&actions] { return emptyFace(actions); });
    faces_->add([pageContext] { return new SheetView(pageContext); });
    faces_->add([pageContext] { return characterBuilder(pageContext); });
    setLayout(row({roster_, {faces_, 1}}, 10));
}

void CharactersPage::find() {
    filter_->setFocus();
    filter_->selectAll();
}

void CharactersPage::fillMore(QMenu& menu) const {
    for (const Act act : {Act::Print, Act::Export, Act::CopyStatBlock, Act::Duplicate, Act::Rebuild,
                          Act::SwitchRole, Act::Absent, Act::ShowCharacter, Act::Retire, Act::Delete}) {
        menu.addAction(actions_[act]);
    }
}

ActionTable::Line CharactersPage::lineOf(const Character& character) {
    const bool party = character.role == Role::Party;
    ActionTable::Line line(
        idText(character.id),
        {cellOf({.text = qt(distinctName(character, session().campaign().roster, rules())),
                 .style = party ? Cell::Style::Strong : Cell::Style::Plain,
                 .below = !hasSecondLine(character, rules())                  ? ""
                          : character.role == Role::Other && !character.shown ? tr("Not shown")
                                                                              : rankText(character, rules()),
                 .badge = rosterBadge(character, rules()),
                 .tip = qt(fullName(character, rules())),
                 .wraps = true})},
        [this, id = character.id] { session().select(id); });
    line.removed = [this] { actions_[Act::Delete]->trigger(); };
    line.menu = [this](QMenu& menu) { fillMore(menu); };
    return line;
}

void CharactersPage::list() {
    const QString wanted = folded(filter_->text().trimmed());
    const Shared<Campaign> before = std::exchange(listed_, session().document().snapshot());
    const auto& was = before->roster.all();
    const auto& now = listed_->roster.all();
    // Most steps change one sheet and leave everyone in his place.
    if (std::exchange(wanted_, wanted).isEmpty() && wanted.isEmpty() &&
        &before->rules->character == &rules() &&
        std::ranges::equal(was, now, [&](const auto& a, const auto& b) {
            return a.sameAs(b) ||
                   (a->id == b->id && a->role == b->role && a->name == b->name && a->rank == b->rank &&
                    hasSecondLine(*a, rules()) == hasSecondLine(*b, rules()));
        })) {
        for (std::size_t index = 0; index < now.size(); ++index) {
            if (!now[index].sameAs(was[index])) {
                list_->replace(lineOf(*now[index]));
            }
        }
        return;
    }
    const QStringList headings{tr("The party"), tr("Others"), tr("Enemies in fights"), tr("Retired")};
    Lines lines;
    for (const Role role : allRoles) {
        lines.push_back(section(headings.at(static_cast<int>(role))));
        for (const auto& character : now) {
            if (character->role == role &&
                (wanted.isEmpty() || folded(qt(fullName(*character, rules())) + " " +
                                            rankText(*character, rules()) + " " + qt(character->regiment))
                                         .contains(wanted))) {
                lines.push_back(lineOf(*character));
            }
        }
        dropEmptySection(lines);
    }
    list_->display(std::move(lines));
}

void CharactersPage::refresh() {
    const Character* current = session().current();
    list();
    if (current != nullptr) {
        list_->turnTo(idText(current->id));
    }
    roster_->setVisible(current != nullptr && !session().playersFile());
    faces_->turnTo(current == nullptr ? Empty : current->stage == Stage::Building ? Building : Sheet);
}

} // namespace hmr::ui
