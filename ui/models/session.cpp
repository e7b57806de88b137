#include "ui/models/session.h"

#include <cstddef>

namespace hmr::ui {

const Character* Session::current() const {
    const Roster& roster = campaign().roster;
    if (const Character* chosen = selected_ ? roster.find(*selected_) : nullptr) {
        return chosen;
    }
    return roster.all().empty() ? nullptr : &*roster.all().front();
}

void Session::select(CharacterId id) {
    if (std::exchange(selected_, id) != id) {
        emit changed();
    }
}

void Session::open(app::Document document) {
    document_ = std::move(document);
    play_.reset();
    selected_.reset();
    emit opened();
    emit changed();
}

Status Session::tryTo(Command command) {
    Status done = document_.perform(std::move(command));
    if (done) {
        play_.follow();
        emit changed();
    }
    return done;
}

bool Session::perform(Command command) {
    const Status done = tryTo(std::move(command));
    if (!done) {
        emit noticed(qt(done.error().text()));
    }
    return static_cast<bool>(done);
}

bool Session::edit(const QString& label, CharacterEdit change, std::string_view field) {
    return current() != nullptr &&
           perform(editCharacter(current()->id, utf8(label), std::move(change), field));
}

bool Session::edit(const QString& label, const std::function<void(Character&)>& change,
                   std::string_view field) {
    return edit(label, [change](Character& character, const CharacterRules&) { change(character); }, field);
}

Status Session::play(const std::function<Status(app::Play&)>& step) {
    const Shared<Campaign> before = document_.snapshot();
    Status done = step(play_);
    if (!document_.snapshot().sameAs(before)) {
        emit changed();
    }
    return done;
}

void Session::undo() {
    const Shared<Campaign> before = document_.snapshot();
    document_.undo();
    showWhoChanged(*before);
}

void Session::redo() {
    const Shared<Campaign> before = document_.snapshot();
    document_.redo();
    showWhoChanged(*before);
}

/// An undo that altered a sheet out of sight would look as if it had done nothing.
void Session::showWhoChanged(const Campaign& before) {
    play_.follow();
    std::optional<CharacterId> altered;
    const auto& earlier = before.roster.all();
    const auto& later = campaign().roster.all();
    for (std::size_t place = 0; place < later.size(); ++place) {
        const auto& character = later[place];
        // Nearly everyone is where he was, which saves a search.
        if (place < earlier.size() && earlier[place].sameAs(character)) {
            continue;
        }
        const Character* was = before.roster.find(character->id);
        if (was == nullptr || (!altered && was != &*character)) {
            altered = character->id;
        }
    }
    if (altered) {
        selected_ = altered;
    }
    emit changed();
}

Result<app::Stored> Session::saveAs(const app::Path& path, const app::Backups& backups) {
    auto saved = document_.saveAs(path, backups);
    emit changed();
    return saved;
}

} // namespace hmr::ui
