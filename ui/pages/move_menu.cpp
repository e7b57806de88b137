#include "ui/pages/move_menu.h"

#include "ui/models/text.h"
#include "ui/widgets/parts.h"

#include <QApplication>

#include <algorithm>
#include <map>

namespace hmr::ui {

namespace {

std::vector<Move> movesNamed(PageContext pageContext, const About& about, std::string_view name) {
    std::vector<Move> moves = pageContext.tray.moves(about);
    // Only the map can supply a list of points.
    const auto wantsPoints = [](const Field& field) {
        return std::holds_alternative<std::vector<Point>>(field.preset);
    };
    std::erase_if(moves, [&](const Move& move) {
        return (!name.empty() && !move.within(name)) || std::ranges::any_of(move.fields, wantsPoints);
    });
    return moves;
}

/// Returns the text for a menu, with the key underlined. The start of a word is preferred.
QString withKey(const std::string& label, char key) {
    QString text = asMenuText(qt(label));
    const qsizetype word = (' ' + text).indexOf(QString(' ') + key, 0, Qt::CaseInsensitive);
    const qsizetype at = word >= 0 ? word : text.indexOf(key, 0, Qt::CaseInsensitive);
    return key == 0 || at < 0 ? text : text.insert(at, '&');
}

/// Returns the group that the menu stands for: the one of this name, or else a submenu that has every move.
const Group* rootOf(const std::vector<Move>& moves, const Move& move, std::string_view name) {
    const auto hasAll = [&](const Group* outer) {
        return std::ranges::all_of(moves, [&](const Move& each) {
            const Group* group = each.group.get();
            while (group != nullptr && group != outer) {
                group = group->parent.get();
            }
            return group != nullptr;
        });
    };
    const Group* group = name.empty() ? nullptr : move.group.get();
    while (group != nullptr && group->name != name &&
           (move.id.name != name || group->form != Group::Form::Submenu || !hasAll(group))) {
        group = group->parent.get();
    }
    return group;
}

/// Returns the menu that holds the group's moves, and makes it or its heading if it is new.
QMenu& menuOf(const Group* group, const Group* root, QMenu& top, std::map<const Group*, QMenu*>& made) {
    if (group == root || group == nullptr) {
        return top;
    }
    if (!made.contains(group)) {
        QMenu* menu = &menuOf(group->parent.get(), root, top, made);
        if (group->form == Group::Form::Submenu) {
            menu = menu->addMenu(withKey(group->title, group->key));
        } else if (group->form == Group::Form::Section && !group->title.empty()) {
            addHeading(*menu, qt(group->title));
        } else if (group->form == Group::Form::Section) {
            menu->addSeparator();
        }
        made[group] = menu;
    }
    return *made.at(group);
}

/// A fighter's target that is picked with Shift held also turns to the next row.
void makeFromMenu(PageContext pageContext, const Move& move) {
    const bool onward = QApplication::keyboardModifiers().testFlag(Qt::ShiftModifier) && move.rowKey != 0 &&
                        move.rowKey != '*' && move.id.about == About(Game::Fight, pageContext.tray.row());
    if (makeMove(pageContext, move, QApplication::activeWindow()) && onward) {
        pageContext.tray.turnBy(1);
    }
}

void offerMoves(PageContext pageContext, Chip* chip, const About& about, std::string_view name) {
    const std::vector<Move> moves = movesNamed(pageContext, about, name);
    const auto fill = [&](QMenu& menu) { addMoves(menu, pageContext, about, name); };
    if (moves.size() == 1 && moves.front().id.name == name && moves.front().rowKey == 0) {
        makeMove(pageContext, moves.front(), chip->window());
    } else if (moves.empty()) {
        emit pageContext.tray.complained(tr("That cannot be done now."));
    } else if (chip->mapTo(chip->window(), QPoint()).y() < chip->window()->height() / 3) {
        popUpBelow(chip, fill);
    } else {
        popUpAbove(chip, fill);
    }
}

} // namespace

void addMoves(QMenu& menu, PageContext pageContext, const About& about, std::string_view name) {
    const std::vector<Move> moves = movesNamed(pageContext, about, name);
    std::map<const Group*, QMenu*> made;
    for (const Move& move : moves) {
        QMenu& in = menuOf(move.group.get(), rootOf(moves, move, name), menu, made);
        QAction* item =
            addItem(in, {}, [pageContext, move] { makeFromMenu(pageContext, move); }, move.inForce);
        const bool aside = !move.aside.empty() && move.fields.empty();
        item->setText((move.rowKey == 0 ? "" : QString("&%1   ").arg(move.rowKey)) +
                      withKey(move.label, move.key) + (aside ? '\t' + asMenuText(qt(move.aside)) : ""));
        if (move.usual) {
            in.setDefaultAction(item);
        }
    }
    if (menu.isEmpty()) {
        addHeading(menu, tr("There is nothing to choose now"));
    }
}

Chip* moveChip(PageContext pageContext, Act act, const QString& text, std::function<About()> about,
               std::string_view name) {
    Chip* chip = chipFor(pageContext.actions, act, text);
    whileVisible(pageContext.actions, act, chip,
                 [pageContext, chip, about = std::move(about), name = std::string(name)] {
                     offerMoves(pageContext, chip, about(), name);
                 });
    return chip;
}

Chip* orderChip(PageContext pageContext, Act act, const QString& text, const char* one, const char* all) {
    Chip* chip = chipFor(pageContext.actions, act, text);
    whileVisible(pageContext.actions, act, chip, [=] {
        const bool alone = pageContext.tray.selection().group().empty();
        offerMoves(pageContext, chip, alone ? About(Game::Fight, pageContext.tray.row()) : severalMen(),
                   alone ? one : all);
    });
    return chip;
}

} // namespace hmr::ui
