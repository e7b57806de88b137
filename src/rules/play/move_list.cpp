#include "rules/play/move_list.h"

#include "core/text.h"
#include "rules/combat/to_dos.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>

namespace hmr {

namespace {

/// Returns the label with the title of its submenu, such as "Threat, 3".
std::string fullLabel(const Move& move) {
    const Group* group = move.group.get();
    while (group != nullptr && group->form != Group::Form::Submenu) {
        group = group->parent.get();
    }
    return uncapitalised((group == nullptr ? "" : group->title + ", ") + replaced(move.label, "…", ""));
}

} // namespace

Added Added::undo(std::string label) const {
    move_.command = [make = std::move(move_.command), label = std::move(label)](const Arguments& arguments) {
        Command command = make(arguments);
        command.label = label;
        return command;
    };
    return *this;
}

Added Added::ruling(std::string name, const std::string& what) const {
    const Event event{.kind = {"play.ruled"},
                      .subjects = {{std::nullopt, std::move(name)}},
                      .words = {{"what", textOr(what, fullLabel(move_))}},
                      .origin = Origin::Gm};
    move_.command = [make = std::move(move_.command), event](const Arguments& arguments) {
        Command command = make(arguments);
        command.apply = [apply = std::move(command.apply), event](Campaign& campaign, Context& context) {
            apply(campaign, context);
            context.note(event);
        };
        return command;
    };
    return *this;
}

Added Added::needs(CharacterId who, Requirement requirement) const {
    return objecting(objectionsToActing(campaign_, who, requirement));
}

Added Added::objecting(const Objections& objections) const {
    std::ranges::copy(objections, std::back_inserter(move_.objections));
    return *this;
}

Added Added::planned(RollPlan plan, std::string purpose, std::string risk) const {
    move_.purpose = std::move(purpose);
    move_.risk = std::move(risk);
    return asking({{"The roll", std::move(plan)}});
}

Added Added::digit(int number) const {
    return key(number < 1 || number > dieFaces ? '\0' : static_cast<char>('0' + number % dieFaces));
}

Added MoveList::add(const Named& named, std::string label, Effect effect) const {
    Move& move = moves_->emplace_back(
        Move{.id = named.id, .label = std::move(label), .group = group_, .actor = actor_});
    move.id.about = about_;
    move.command = [effect = std::move(effect), name = fullLabel(move)](const Arguments& arguments) {
        Command command = effect(arguments);
        command.label = textOr(command.label, name);
        return command;
    };
    return {*campaign_, move};
}

void MoveList::numbers(const char* name, std::pair<int, int> range, std::optional<int> now,
                       const std::function<Effect(int)>& effect) const {
    for (int number = range.first; number <= range.second; ++number) {
        add({name, number}, range.first < 0 ? withSign(number) : std::to_string(number), effect(number))
            .digit(number)
            .ticked(number == now);
    }
}

MoveList MoveList::within(Group group) const {
    MoveList inner = *this;
    group.parent = group_;
    inner.group_ = std::make_shared<const Group>(std::move(group));
    return inner;
}

MoveList MoveList::submenu(std::string title, char key) const {
    return within({.form = Group::Form::Submenu, .title = std::move(title), .key = key});
}

MoveList MoveList::section(std::string heading) const {
    return within({.form = Group::Form::Section, .title = std::move(heading)});
}

MoveList MoveList::named(std::string name) const {
    return within({.name = std::move(name)});
}

MoveList MoveList::by(std::optional<CharacterId> actor) const {
    MoveList his = *this;
    his.actor_ = actor;
    return his;
}

Objections objectionsToActing(const Campaign& campaign, CharacterId who, Requirement requirement) {
    const CharacterRules& rules = campaign.rules->character;
    const Character* character = campaign.roster.find(who);
    if (character == nullptr) {
        return {};
    }
    if (const auto unfit = whyUnfit(*character, requirement, rules)) {
        return {fmt::format("{} {}.", shortName(*character, rules), *unfit)};
    }
    for (const ToDo& toDo : campaign.combat->toDos) {
        if (toDo.who == who && couldStop(toDo)) {
            return {describe(toDo, campaign.roster, rules) + " is to be rolled first."};
        }
    }
    return {};
}

} // namespace hmr
