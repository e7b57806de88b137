#include "rules/commands/skirmishes.h"
#include "table/seat.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <span>
#include <string_view>

// A phone's menus are named groups of the player's own moves.

namespace hmr::serving {

namespace {

struct Button {
    Game game;
    std::string_view moves;
    std::string_view label;
};

constexpr std::array buttons{Button{Game::Fight, "fight.fire", "Fire"},
                             Button{Game::Fight, "fight.melee", "Melee"},
                             Button{Game::Fight, "fight.load", "Load"},
                             Button{Game::Fight, "fight.dodge", "Dodge"},
                             Button{Game::Fight, "fight.declare", "Other"},
                             Button{Game::Fight, "fight.also", "And also"},
                             Button{Game::Skirmish, "skirmish.declare", "What you do"},
                             Button{Game::Skirmish, "skirmish.order", "Give the order dice"},
                             Button{Game::Skirmish, "skirmish.forgo_morale", ""},
                             Button{Game::Cards, "cards.cheat", ""},
                             Button{Game::Cards, "cards.leave", "Leave the table"}};

/// Returns the submenus and headed sections that the move is in, from the outermost.
std::vector<const Group*> groupsAround(const Move& move) {
    std::vector<const Group*> groups;
    for (const Group* group = move.group.get(); group != nullptr; group = group->parent.get()) {
        if (!group->title.empty()) {
            groups.insert(groups.begin(), group);
        }
    }
    return groups;
}

Json fieldsJson(const Move& move) {
    Json fields = Json::array();
    for (const Field& field : move.plan() == nullptr ? move.fields : std::vector<Field>()) {
        const int* number = std::get_if<int>(&field.preset);
        const auto* text = std::get_if<std::string>(&field.preset);
        fields.push_back({{"name", field.name},
                          {"value", number != nullptr ? Json(*number) : Json(text != nullptr ? *text : "")}});
    }
    return fields;
}

} // namespace

Json Seat::buttonsJson() const {
    Json shown = Json::array();
    const auto scene = state_.screen.scene;
    if (!scene || (scene == Showing::Scene::Fight && !declaring())) {
        return shown;
    }
    // A fighter has some two hundred moves, which are listed only when he opens a menu.
    const Game game = app::gameOf(*scene);
    const auto moves =
        game == Game::Fight ? std::vector<Move>() : movesFor(*state_.whole, Viewer::gm(), {game, who_});
    for (const Button& button : buttons) {
        const auto his = std::ranges::find_if(
            moves, [&](const Move& move) { return move.actor == who_ && move.within(button.moves); });
        if (button.game == game && (game == Game::Fight || his != moves.end())) {
            shown.push_back(
                {{"menu", button.moves}, {"label", button.label.empty() ? his->label : button.label}});
        }
    }
    return shown;
}

std::vector<Move> Seat::movesIn(const std::string& menu) const {
    std::vector<Move> moves;
    const auto add = [&](const About& about, std::string_view name) {
        std::ranges::copy_if(movesFor(*state_.whole, viewer_, about), std::back_inserter(moves),
                             [&](const Move& move) { return name.empty() || move.within(name); });
    };
    if (const auto* button = std::ranges::find(buttons, menu, &Button::moves); button != buttons.end()) {
        add({button->game, who_}, menu);
    } else if (menu == "person.buy" || menu == "person.notes") {
        add({Game::Person, who_, "own"}, menu);
    } else if (menu == "reputation.repair") {
        for (const Reputation& reputation : state_.screen.seen.roster.at(who_).reputations) {
            const std::size_t before = moves.size();
            add({Game::Person, who_, reputation.id}, menu);
            if (moves.size() > before) {
                moves.back().label = titleOf(reputation);
            }
        }
    } else if (menu == "care") {
        for (const Character* patient : state_.screen.seen.roster.party()) {
            const std::size_t before = moves.size();
            add({Game::Person, patient->id}, {});
            for (Move& move : std::span(moves).subspan(before)) {
                const auto groups = groupsAround(move);
                const bool helper = !groups.empty() && groups.back()->form == Group::Form::Submenu;
                move.label = shortName(*patient, state_.screen.seen.rules->character) + ": " +
                             (helper ? groups.back()->title : move.label);
                move.group = nullptr;
            }
        }
    }
    return moves;
}

Json Seat::menuJson(const std::string& menu) const {
    const std::vector<Move> moves = movesIn(menu);
    std::vector<std::vector<const Group*>> paths;
    std::ranges::transform(moves, std::back_inserter(paths), groupsAround);
    std::size_t shared = 0;
    while (!paths.empty() && std::ranges::all_of(paths, [&](const auto& path) {
        return path.size() > shared && path[shared] == paths.front()[shared];
    })) {
        ++shared;
    }
    Json items = Json::array();
    for (std::size_t index = 0; index < moves.size(); ++index) {
        const Move& move = moves[index];
        Json path = Json::array();
        for (const Group* group : std::span(paths[index]).subspan(shared)) {
            if (group->form == Group::Form::Submenu) {
                path.push_back(group->title);
            }
        }
        // A slip of the thumb must not shoot a comrade.
        if (move.within("fight.unlikely")) {
            path.push_back("Someone else");
        }
        items.push_back({{"move", tokenOf(move)},
                         {"path", std::move(path)},
                         {"label", move.label},
                         {"aside", move.aside},
                         {"confirmation", move.confirmation},
                         {"on", move.inForce.value_or(false)},
                         {"fields", fieldsJson(move)}});
    }
    // As in the window, a button that stands for one move makes it at once.
    const bool direct = moves.size() == 1 && moves.front().id.about.game != Game::Person &&
                        moves.front().rowKey == 0 && moves.front().fields.empty() && menu != "cards.leave";
    return {{"items", std::move(items)}, {"direct", direct}};
}

Status Seat::make(const Json& post, app::Play& play) const {
    for (const Move& move : movesIn(post.at("menu").get<std::string>())) {
        if (post.at("move") != tokenOf(move)) {
            continue;
        }
        Arguments arguments;
        for (const Json& value :
             move.plan() == nullptr ? post.value("values", Json::array()) : Json::array()) {
            constexpr double limit = 1e6;
            arguments.push_back(
                value.is_number() ? Argument(static_cast<int>(std::clamp(value.get<double>(), -limit, limit)))
                                  : Argument(value.get<std::string>()));
        }
        return start(play, move.id, arguments);
    }
    return Error{"", "That is no longer on offer. Look again."};
}

} // namespace hmr::serving
