#pragma once

#include "app/backups.h"
#include "app/history.h"
#include "core/dialogue.h"
#include "rules/commands/command.h"

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hmr::app {

/// A command in progress, with the answers given so far.
struct Attempt {
    Command command;
    Dialogue dialogue;
    /// The men whose players have entered any of it themselves, and what each chose.
    std::map<CharacterId, std::string> entered;
};

enum class Progress { Done, Waiting };

/// The file that a document belongs to, and what it held when last read or written.
struct FileOrigin {
    Path path;
    Fingerprint fingerprint = 0;
};

/// The open campaign: its value, its history and its file. The only way to change it is to run a command.
class Document {
public:
    /// Whether closing the new document at once would lose anything.
    enum class Start { Clean, Unsaved };

    explicit Document(Campaign campaign, std::optional<FileOrigin> origin = {}, Start start = Start::Clean);

    const Campaign& campaign() const { return *history_.now(); }

    const Shared<Campaign>& snapshot() const { return history_.now(); }

    const std::optional<FileOrigin>& origin() const { return origin_; }

    bool dirty() const { return !saved_ || !saved_->sameAs(history_.now()); }

    Attempt attempt(Command command) const { return {std::move(command), Dialogue(seed())}; }

    /// Runs the attempt, and changes nothing unless the result is `Done`. After `Waiting`, answer the
    /// attempt's dialogue and run it again.
    Result<Progress> run(Attempt& attempt);

    /// Runs a command to its end, with the app's dice and every choice's preset.
    Status perform(Command command);

    /// Returns the last step while its choices can still be changed, or else null.
    const Attempt* last() const { return last_ ? &*last_ : nullptr; }

    /// Runs a copy of `last`, with some answers changed, on the campaign as it was before that step.
    Result<Progress> amend(Attempt& attempt);

    /// Has the app's next dice come from this earlier seed.
    void rewindDice(std::uint64_t seed) { seedAhead_ = seed; }

    const History& history() const { return history_; }

    void undo();
    void redo();

    /// True if something else has written the file since this document read or saved it.
    bool changedOnDisk() const;

    /// A failed save leaves the document unchanged.
    Result<Stored> saveAs(const Path& path, const Backups& backups);

private:
    std::uint64_t seed() const { return seedAhead_.value_or(campaign().diceSeed); }

    Result<Progress> runOn(const Campaign& start, Attempt& attempt,
                           const std::function<void(Campaign)>& commit);

    /// What a player has saved may have gone to the GM. So whatever he has later, even by undoing, includes
    /// those revisions and one more.
    void stampRevision(Campaign& file) const;

    History history_;
    /// The revisions saved since the file was opened, and last the one now being made.
    std::vector<RevisionId> revisions_{RevisionId::random()};
    std::optional<Shared<Campaign>> saved_;
    std::optional<FileOrigin> origin_;
    std::optional<Attempt> last_;
    Shared<Campaign> beforeLast_;
    /// The seed after the app's dice for attempts that are still waiting, so that no two get the same dice.
    std::optional<std::uint64_t> seedAhead_;
};

} // namespace hmr::app
