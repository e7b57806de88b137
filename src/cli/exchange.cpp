#include "cli/exchange.h"

#include "app/document.h"
#include "app/files.h"
#include "app/importing.h"
#include "cli/arguments.h"
#include "core/text.h"
#include "rules/papers/plain_text.h"
#include "rules/story/adventure.h"
#include "rules/story/making.h"
#include "storage/campaign/rulebook_file.h"
#include "storage/exchange/roster_csv.h"
#include "storage/form.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <limits>
#include <optional>
#include <utility>
#include <vector>

namespace hmr::cli {

namespace {

std::string orNone(const std::string& text) {
    return text.empty() ? "none" : text;
}

std::string reportOf(const app::ImportPlan& plan) {
    std::vector<std::string> lines = plan.lines;
    for (const Change& change : plan.changes) {
        lines.push_back(
            fmt::format("  {}: {} → {}", change.what, orNone(change.before), orNone(change.after)));
    }
    for (const Conflict& conflict : plan.conflicts) {
        const bool here = conflict.answer == Version::Here;
        lines.push_back(conflict.id == whoIsHe
                            ? fmt::format("{} {}.", conflict.what, here ? conflict.here : conflict.file)
                            : fmt::format("{}: {}: {} (the {} had {})", here ? "Kept" : "Taken",
                                          conflict.what, orNone(here ? conflict.here : conflict.file),
                                          here ? "file" : "campaign",
                                          orNone(here ? conflict.file : conflict.here)));
    }
    std::ranges::transform(lines, lines.begin(), oneLine);
    return lines.empty() ? "Nothing differs." : fmt::format("{}", fmt::join(lines, "\n"));
}

Error refusalOf(const app::ImportPlan& plan, const std::string& source) {
    std::vector<std::string> conflicts;
    for (const Conflict& conflict : plan.conflicts) {
        if (!conflict.answer) {
            conflicts.push_back(fmt::format("{} (campaign: {}; file: {})", conflict.what,
                                            storage::excerpt(orNone(conflict.here)),
                                            storage::excerpt(orNone(conflict.file))));
        }
    }
    return {source, fmt::format("{}. Nothing was changed; settle it with --prefer file or --prefer campaign, "
                                "or import it in the window",
                                fmt::join(conflicts, "; "))};
}

/// Changes the campaign in the file, or `campaign` if there is no such file, and returns what `change` says.
Result<std::string> changeFile(const std::string& path, Campaign campaign,
                               const std::function<Result<std::string>(Campaign&)>& change) {
    // The lock is held from the reading to the writing, so commands that run at once take turns.
    const auto lock = app::FileLock::take(app::pathFrom(path));
    if (!lock) {
        return lock.error();
    }
    std::optional<app::Fingerprint> known;
    if (std::error_code ignored; std::filesystem::exists(lock->file(), ignored)) {
        auto opened = app::openFile(lock->file());
        if (!opened) {
            return opened.error();
        }
        if (const FileKind kind = opened->loaded.campaign.kind;
            kind == FileKind::Rules || kind == FileKind::Adventure) {
            return Error{path, kind == FileKind::Rules ? "it holds only house rules"
                                                       : "it holds only an adventure"};
        }
        if (const auto& unknown = opened->loaded.unknownFields; !unknown.empty()) {
            return Error{
                path, unknown.front() +
                          ": this field is not understood and would be lost, so the file is left as it was"};
        }
        campaign = std::move(opened->loaded.campaign);
        known = app::fingerprintOf(opened->bytes);
    }
    auto report = change(campaign);
    if (!report) {
        return report;
    }
    const auto stored = app::store(*lock, campaign, app::Backups(app::stateFolder() / "backups"), known);
    if (!stored) {
        return stored.error();
    }
    return *report +
           (stored->backupError ? "\nNo backup could be made: " + oneLine(stored->backupError->text()) : "");
}

} // namespace

Result<std::string> importInto(std::span<const std::string> words) {
    const Arguments arguments(words, {"into", "prefer"}, {"outside-party"});
    const std::string source = arguments.operand("SOURCE");
    const auto into = arguments.text("into");
    const auto prefer = arguments.text("prefer");
    if (!into || into->empty()) {
        throw UsageError("--into FILE is missing");
    }
    if (prefer && prefer != "file" && prefer != "campaign") {
        throw UsageError(fmt::format("--prefer {}: expected file or campaign", *prefer));
    }
    Campaign blank = newCampaign(storage::standardRulebook(), entropy());
    if (const auto own = app::openFile(app::pathFrom(source));
        own && own->loaded.campaign.kind == FileKind::Character) {
        blank.rules = own->loaded.campaign.rules;
    }
    return changeFile(*into, blank, [&](Campaign& campaign) -> Result<std::string> {
        const auto read = app::readImport(app::pathFrom(source), campaign);
        if (!read) {
            return read.error();
        }
        app::ImportAnswers answers{.joinParty = !arguments.has("outside-party")};
        if (prefer) {
            answers.conflicts.prefer = prefer == "file" ? Version::File : Version::Here;
        }
        const auto plan = app::planImport(*read, campaign, answers);
        if (!plan) {
            return plan.error().within(source);
        }
        if (plan->unanswered() != nullptr) {
            return refusalOf(*plan, source);
        }
        app::Document document(campaign);
        if (const Status taken = document.perform(plan->command); !taken) {
            return taken.error().within(source);
        }
        campaign = document.campaign();
        return reportOf(*plan);
    });
}

Result<std::string> make(std::span<const std::string> words) {
    const Arguments arguments(words, {"into", "seed"}, {});
    const std::string what = lowered(arguments.operand("mission, person or place"));
    if (what != "mission" && what != "person" && what != "place") {
        throw UsageError(fmt::format("{}: expected mission, person or place", what));
    }
    const auto seed =
        arguments.number("seed", 0, std::numeric_limits<std::uint64_t>::max()).value_or(entropy());
    const auto into = arguments.text("into");
    if (into && into->empty()) {
        throw UsageError("--into FILE is missing");
    }
    const auto roll = [&](Campaign& campaign) -> Result<std::string> {
        const Campaign before = campaign;
        campaign.diceSeed = seed;
        app::Document document(campaign);
        if (const Status made = document.perform(what == "mission"  ? rollMission()
                                                 : what == "person" ? rollPerson()
                                                                    : rollPlace());
            !made) {
            return made.error().within(into.value_or(what));
        }
        campaign = document.campaign();
        // The table's next dice must not follow from the seed.
        campaign.diceSeed = before.diceSeed;
        std::vector<const Note*> notes = notesByKind(*campaign.journal);
        std::erase_if(notes, [&](const Note* note) { return before.journal->find(note->id) != nullptr; });
        std::vector<const Character*> people;
        for (std::size_t index = before.roster.all().size(); index < campaign.roster.all().size(); ++index) {
            people.push_back(&*campaign.roster.all()[index]);
        }
        return bookletMarkdown(campaign, notes, people);
    };
    Campaign blank = newCampaign(storage::standardRulebook(), entropy());
    return into ? changeFile(*into, blank, roll) : roll(blank);
}

Result<std::string> exportFrom(std::span<const std::string> words) {
    const Arguments arguments(words, {"as"}, {"gm-notes"});
    const std::string file = arguments.operand("FILE");
    const std::string form = lowered(arguments.text("as").value_or(""));
    if (form != "csv" && form != "markdown" && form != "text") {
        throw UsageError("--as: expected csv, markdown or text");
    }
    if (arguments.has("gm-notes") && form != "markdown") {
        throw UsageError("--gm-notes goes with --as markdown");
    }
    const auto opened = app::openFile(app::pathFrom(file));
    if (!opened) {
        return opened.error();
    }
    const Campaign& campaign = opened->loaded.campaign;
    std::string text =
        form == "csv" ? storage::writeRoster(campaign)
        : form == "markdown"
            ? journalMarkdown(campaign, arguments.has("gm-notes") ? Viewer::gm() : Viewer::table())
            : "";
    for (const auto& character : campaign.roster.all()) {
        if (form == "text" && character->role != Role::Enemy) {
            text += (text.empty() ? "" : "\n") + statBlockOf(*character, campaign.rules->character);
        }
    }
    // The program ends its output with a line feed of its own.
    return text.substr(0, text.size() - (text.ends_with('\n') ? 1 : 0));
}

} // namespace hmr::cli
