#pragma once

#include "app/document.h"
#include "app/play.h"
#include "rules/character/roll_preview.h"
#include "rules/commands/characters.h"
#include "rules/commands/combat.h"
#include "storage/campaign/rulebook_file.h"

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace hmr {

const CharacterRules& rules();

/// A finished character from a template.
Character soldier(const std::string& templateId, const std::string& name);

/// The campaign's saved bytes.
std::string bytesOf(const Campaign& campaign);

/// A campaign with no window, whose dice are typed.
class Table {
public:
    explicit Table(const std::vector<Character>& characters = {});

    /// Runs the command, answering each roll that it asks for with the next of `typed`.
    void play(Command command, const std::vector<std::string>& typed = {});

    /// Makes the move as the GM, answering each prompt with the next of `typed`.
    void make(const MoveId& id, const std::vector<std::string>& typed = {}, Arguments arguments = {});

    /// Makes the first move about the subject that has this name, and an id that begins with these details.
    template <class... Details>
    void makeFirst(const About& about, std::string_view name, const std::vector<std::string>& typed = {},
                   const Details&... details) {
        make(firstLike({about, name, details...}), typed);
    }

    std::vector<Move> moves(const About& about) const { return movesFor(campaign(), Viewer::gm(), about); }

    void roll(const RollPlan& plan, const std::vector<std::string>& typed);

    /// Returns the reason that the command is refused when the GM overrules nothing.
    std::string refusal(Command command);
    std::string refusal(const MoveId& id, Arguments arguments = {});

    /// Revises the last move by taking the offer whose label starts with `label`.
    void revise(const std::string& label, const std::vector<std::string>& typed = {});

    const Campaign& campaign() const { return document.campaign(); }

    const Character& operator[](int index) const { return *campaign().roster.all().at(index); }

    RollPreview preview(const RollPlan& plan) const;

    /// The whole log, in words.
    std::string log() const;

    app::Document document;

private:
    MoveId firstLike(const MoveId& id) const;

    /// The `Play` through which the last move was made.
    std::shared_ptr<app::Play> game_;
};

/// A temporary folder, deleted when the test ends.
class Scratch {
public:
    Scratch();
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch();

    app::Path operator/(const std::string& name) const { return path / app::pathFrom(name); }

    app::Path write(const std::string& name, std::string_view bytes) const;

    app::Path path;
};

std::string contentsOf(const app::Path& path);

} // namespace hmr
