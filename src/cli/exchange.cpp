#include "cli/exchange.h"

#include "app/document.h"
#include "app/files.h"
#include "app/importing.h"
#include "cli/arguments.h"
#include "core/text.h"
#include "rules/campaign/plain_text.h"
#include "storage/campaign/rulebook_file.h"
#include "storage/exchange/roster_csv.h"
#include "storage/form.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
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
    // The lock is held from the reading to the writing, so imports that run at once take turns.
    const auto lock = app::FileLock::take(*into);
    if (!lock) {
        return lock.error();
    }
    Campaign campaign = newCampaign(storage::standardRulebook(), entropy());
    std::optional<app::Fingerprint> known;
    if (std::error_code ignored; std::filesystem::exists(*into, ignored)) {
        auto opened = app::openFile(*into);
        if (!opened) {
            return opened.error();
        }
        if (opened->loaded.campaign.kind == FileKind::Rules) {
            return Error{*into, "it holds only house rules"};
        }
        if (const auto& unknown = opened->loaded.unknownFields; !unknown.empty()) {
            return Error{
                *into, unknown.front() +
                           ": this field is not understood and would be lost, so the file is left as it was"};
        }
        campaign = std::move(opened->loaded.campaign);
        known = app::fingerprintOf(opened->bytes);
    } else if (const auto own = app::openFile(source);
               own && own->loaded.campaign.kind == FileKind::Character) {
        campaign.rules = own->loaded.campaign.rules;
    }
    const auto read = app::readImport(source, campaign);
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
    const auto stored =
        app::store(*lock, document.campaign(), app::Backups(app::stateFolder() / "backups"), known);
    if (!stored) {
        return stored.error();
    }
    return reportOf(*plan) +
           (stored->backupError ? "\nNo backup could be made: " + oneLine(stored->backupError->text()) : "");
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
    const auto opened = app::openFile(file);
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
