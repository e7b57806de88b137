#include "app/document.h"

#include "rules/character/make_roll.h"
#include "rules/secrets/gate.h"

#include <algorithm>
#include <filesystem>
#include <system_error>

namespace hmr::app {

namespace {

/// Marks the first event about each man whose player took part. If there is none, one is added for the GM.
std::vector<Event> eventsOf(const Attempt& attempt, const Campaign& before, const Campaign& after) {
    std::vector<Event> events = attempt.dialogue.events();
    for (const auto& [who, what] : attempt.entered) {
        Event* his = nullptr;
        // The mark goes on his own dice, which in a skirmish follow those of the enemy who face him.
        for (Event& event : events) {
            if (!event.subjects.empty() && event.subjects.front().id == who &&
                (his == nullptr || event.roll)) {
                his = &event;
            }
        }
        if (his != nullptr) {
            his->byPlayer = true;
        } else if (const Character* man = before.roster.find(who); man != nullptr && after != before) {
            events.insert(events.begin(), {.kind = {"play.entered"},
                                           .subjects = {subjectOf(*man, before.rules->character)},
                                           .words = {{"what", what}},
                                           .origin = Origin::Ours,
                                           .visibility = Visibility::GmOnly,
                                           .byPlayer = true});
        }
    }
    return events;
}

} // namespace

Document::Document(Campaign campaign, std::optional<FileOrigin> origin, Start start)
    : history_(std::move(campaign)), origin_(std::move(origin)) {
    if (start == Start::Clean) {
        saved_ = history_.now();
    }
}

void Document::stampRevision(Campaign& file) const {
    if (file.kind == FileKind::Character) {
        file.handover.edit(
            [&](Handover& handover) { handover.lineage.add(Lineage{.revisions = revisions_}); });
    }
}

Result<Progress> Document::runOn(const Campaign& start, Attempt& attempt,
                                 const std::function<void(Campaign)>& commit) {
    Campaign draft = start;
    attempt.dialogue.reseed(seed());
    try {
        if (!attempt.dialogue.run([&](Context& context) { attempt.command.apply(draft, context); })) {
            seedAhead_ = attempt.dialogue.seed();
            return Progress::Waiting;
        }
    } catch (const Refusal& refusal) {
        return Error{"", refusal.what()};
    }
    draft.diceSeed = campaign().diceSeed;
    for (const Event& event : eventsOf(attempt, start, draft)) {
        draft.log.append(asLogged(event, start, draft));
    }
    if (draft != campaign() || attempt.dialogue.seed() != seed()) {
        draft.diceSeed = attempt.dialogue.seed();
        if (const Status sound = storage::checkRanges(start, draft); !sound) {
            return Error{"", "That cannot be done, since " + sound.error().cause + "."};
        }
        stampRevision(draft);
        commit(std::move(draft));
        last_ = attempt;
        seedAhead_.reset();
    }
    return Progress::Done;
}

Result<Progress> Document::run(Attempt& attempt) {
    return runOn(campaign(), attempt, [&](Campaign result) {
        beforeLast_ = history_.now();
        history_.push(std::move(result), attempt.command.label, attempt.command.mergeKey);
    });
}

Status Document::perform(Command command) {
    Attempt whole = attempt(std::move(command));
    whole.dialogue.takeDefaults();
    const auto progress = run(whole);
    return progress ? ok() : progress.error();
}

Result<Progress> Document::amend(Attempt& attempt) {
    if (!last_) {
        return Error{"", "That step can no longer be changed. Undo it instead."};
    }
    return runOn(*beforeLast_, attempt,
                 [&](Campaign result) { history_.push(std::move(result), "change the result", {}); });
}

void Document::undo() {
    last_.reset();
    seedAhead_.reset();
    history_.undo();
}

void Document::redo() {
    if (history_.redoLabel()) {
        last_.reset();
        seedAhead_.reset();
    }
    history_.redo();
}

bool Document::changedOnDisk() const {
    std::error_code ignored;
    if (!origin_ || !std::filesystem::exists(origin_->path, ignored)) {
        return false;
    }
    const auto bytes = readFile(origin_->path);
    return !bytes || fingerprintOf(*bytes) != origin_->fingerprint;
}

Result<Stored> Document::saveAs(const Path& path, const Backups& backups) {
    if (dirty() && campaign().kind == FileKind::Character) {
        Campaign stamped = campaign();
        stampRevision(stamped);
        history_.amend(std::move(stamped));
    }
    const auto lock = FileLock::take(path);
    auto stored =
        lock ? store(*lock, campaign(), backups, origin_ ? std::optional(origin_->fingerprint) : std::nullopt)
             : lock.error();
    if (stored) {
        origin_ = FileOrigin{path, stored->fingerprint};
        saved_ = history_.now();
        history_.seal();
        revisions_.push_back(RevisionId::random());
    }
    return stored;
}

} // namespace hmr::app
