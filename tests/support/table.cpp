#include "support/table.h"

#include "core/lookup.h"
#include "rules/character/creation.h"
#include "rules/dice/answers.h"
#include "rules/dice/notation.h"

#include <fmt/format.h>

#include <cmath>
#include <cstddef>
#include <filesystem>
#include <fstream>
#include <functional>
#include <stdexcept>
#include <system_error>
#include <utility>

namespace hmr {

const CharacterRules& rules() {
    return storage::standardRulebook()->character;
}

Character soldier(const std::string& templateId, const std::string& name) {
    Character character = newCharacter(CharacterId::random(), rules());
    applyTemplate(character, byId(rules().templates, TemplateId{templateId}), rules());
    character.name = name;
    character.stage = Stage::Ready;
    return character;
}

std::string bytesOf(const Campaign& campaign) {
    return storage::writeCampaign(campaign)->text;
}

namespace {

Campaign campaignOf(const std::vector<Character>& characters) {
    Campaign campaign = newCampaign(storage::standardRulebook(), 1809);
    for (const Character& character : characters) {
        campaign.roster.put(character);
    }
    return campaign;
}

void answerAll(app::Play& game, Status going, const std::string& name,
               const std::vector<std::string>& typed) {
    for (std::size_t next = 0; going && next < typed.size(); ++next) {
        if (game.pending(Viewer::gm()) == nullptr) {
            throw std::logic_error(name + " asked for fewer answers than it was given");
        }
        going = game.answer(Viewer::gm(), answerKeyOf(game.promptsFor(Viewer::gm()).front()), typed[next]);
    }
    if (!going) {
        throw Refusal(going.error().text());
    }
    if (game.pending(Viewer::gm()) != nullptr) {
        throw std::logic_error(name +
                               " wants more: " + answerKeyOf(game.promptsFor(Viewer::gm()).front()).why);
    }
}

} // namespace

Table::Table(const std::vector<Character>& characters) : document(campaignOf(characters)) {}

void Table::play(Command command, const std::vector<std::string>& typed) {
    app::Attempt attempt = document.attempt(std::move(command));
    for (std::size_t next = 0;; ++next) {
        const auto progress = document.run(attempt);
        if (!progress) {
            throw Refusal(progress.error().text());
        }
        if (*progress == app::Progress::Done) {
            if (next != typed.size()) {
                throw std::logic_error("the command asked for fewer answers than it was given");
            }
            return;
        }
        const Prompt prompt = attempt.dialogue.wanted().front();
        if (next == typed.size()) {
            throw std::logic_error("the command wants more: " + answerKeyOf(prompt).why);
        }
        attempt.dialogue.answer(prompt, *parseAnswer(prompt, typed[next]));
    }
}

void Table::make(const MoveId& id, const std::vector<std::string>& typed, Arguments arguments) {
    game_ = std::make_shared<app::Play>(document);
    answerAll(*game_, game_->start(Viewer::gm(), id, std::move(arguments)), id.name, typed);
}

void Table::roll(const RollPlan& plan, const std::vector<std::string>& typed) {
    make({plan.roller.who ? About(Game::Table, *plan.roller.who) : About(Game::Table), "table.roll"}, typed,
         {plan});
}

MoveId Table::firstLike(const MoveId& id) const {
    for (const Move& move : moves(id.about)) {
        if (move.id.name == id.name && move.id.detail.starts_with(id.detail)) {
            return move.id;
        }
    }
    throw Refusal(id.name + " is not on offer");
}

std::string Table::refusal(const MoveId& id, Arguments arguments) {
    app::Play game(document);
    Status going = game.start(Viewer::gm(), id, std::move(arguments));
    while (going && game.pending(Viewer::gm()) != nullptr) {
        going = game.roll(Viewer::gm(), answerKeyOf(game.promptsFor(Viewer::gm()).front()));
    }
    return going ? "it was done" : going.error().text();
}

void Table::revise(const std::string& label, const std::vector<std::string>& typed) {
    for (const app::Amendment& each : amendmentsTo(*game_->last(), campaign())) {
        if (each.label.starts_with(label)) {
            return answerAll(*game_, game_->amend(Viewer::gm(), each.key, each.value), label, typed);
        }
    }
    throw std::logic_error("no such offer: " + label);
}

std::string Table::refusal(Command command) {
    const Status done = document.perform(std::move(command));
    return done ? "it was done" : done.error().text();
}

RollPreview Table::preview(const RollPlan& plan) const {
    const CharacterRules& inForce = campaign().rules->character;
    return previewRoll(campaign().roster, tidied(campaign().roster, plan, inForce), inForce);
}

std::string Table::log() const {
    std::string text;
    for (int index = 0; index < campaign().log.size(); ++index) {
        const Event& event = *campaign().log.at(index);
        text += plainText(wordsFor(event, campaign().rules->phrases)) +
                (event.roll ? " " + textOf(*event.roll) : "") + "\n";
    }
    return text;
}

Scratch::Scratch()
    : path(std::filesystem::temp_directory_path() / fmt::format("hmr-test-{:016x}", entropy())) {
    std::filesystem::create_directories(path);
}

Scratch::~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
}

app::Path Scratch::write(const std::string& name, std::string_view bytes) const {
    std::ofstream(*this / name, std::ios::binary) << bytes;
    return *this / name;
}

std::string contentsOf(const app::Path& path) {
    return *app::readFile(path);
}

} // namespace hmr
