#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hmr {

/// One of the two sides of an import.
enum class Version { Here, File };

/// Something that an import cannot have both ways.
struct Conflict {
    /// The id stays the same each time the import is planned.
    std::string id;
    std::string what;
    std::string here;
    std::string file;
    /// The default answer. If there is none, the user must be asked.
    std::optional<Version> preset;
    std::optional<Version> answer;
};

/// Holds the user's answers to an import's conflicts, and collects the conflicts as a merge meets them.
struct Conflicts {
    std::map<std::string, Version> answers;
    /// The answer to every conflict that has no other.
    std::optional<Version> prefer;
    std::vector<Conflict> met;

    /// Returns the side that wins, or none while the conflict is unanswered.
    std::optional<Version> settle(Conflict conflict) {
        conflict.answer = answers.contains(conflict.id) ? answers.at(conflict.id)
                          : conflict.preset             ? conflict.preset
                                                        : prefer;
        return met.emplace_back(std::move(conflict)).answer;
    }
};

} // namespace hmr
