#include "core/text.h"
#include "rules/play/move_list.h"
#include "rules/story/jotting.h"
#include "rules/story/making.h"

#include <fmt/format.h>

#include <array>
#include <utility>

namespace hmr {

namespace {

Added addNewPerson(const MoveList& list, const char* name, const std::string& label,
                   const PersonWanted& known) {
    Pick<PersonKindId> kind("Kind", "Any kind");
    for (const PersonKind& each : onOffer(list.campaign().rules->story.kinds)) {
        kind.offer(each.id, each.name);
    }
    Pick<NationId> nation("Nation", "The usual");
    for (const NationInfo& each : list.campaign().rules->character.nations) {
        nation.offer(each.id, each.name);
    }
    Pick<Sex> sex("Sex", "The usual");
    sex.offer(Sex::Male, "A man");
    sex.offer(Sex::Female, "A woman");
    nation.field.beside = sex.field.beside = true;
    return list
        .add(name, label,
             [=](const Arguments& given) {
                 return makePerson({kind.ids.at(given.get<int>(0)), nation.ids.at(given.get<int>(1)),
                                    sex.ids.at(given.get<int>(2)), given.get<std::string>(3),
                                    known.reputation});
             })
        .asking({kind.field, nation.field, sex.field, {"Name, if you have one", ""}})
        .aside("The app gives a name, a look, a manner, a want, a secret and a few pools. You can change "
               "them all.");
}

void addJotting(const MoveList& list, std::optional<int> roll) {
    std::vector<Field> fields{
        {"What happened, for the recap", ""}, {"Where they are now", ""}, {"A note for the GM alone", ""}};
    if (roll) {
        fields.insert(fields.begin() + 1,
                      {fmt::format("What {} roll was for: to…",
                                   possessive(list.campaign().log.at(*roll)->subjects.front().name)),
                       ""});
    }
    list.add({"story.jot", roll}, "Jot a line…",
             [roll](const Arguments& given) {
                 const std::size_t last = given.size() - 1;
                 return jot({given.get<std::string>(), roll, roll ? given.get<std::string>(1) : "",
                             given.get<std::string>(last - 1), given.get<std::string>(last)});
             })
        .asking(std::move(fields))
        .aside("Fill in any of these. The players will read all but the last.");
}

} // namespace

void storyMoves(const MovesWanted& wanted) {
    const Campaign& campaign = wanted.campaign;
    if (campaign.kind != FileKind::Campaign) {
        return;
    }
    if (const auto list = wanted.about()) {
        list->add("story.roll_mission", "Roll a mission", rollMission()).rolls();
        list->add("story.roll_person", "Roll a person", rollPerson()).rolls();
        list->add("story.roll_place", "Roll a place", rollPlace()).rolls();
        addNewPerson(*list, "story.person", "New person…", {});
        // The first is the one to offer. The rest keep an open form good when a player rolls in the meantime.
        for (const int roll : rollsWithoutAim(campaign)) {
            addJotting(*list, roll);
        }
        addJotting(*list, std::nullopt);
    }
    for (const Character* man : campaign.roster.party()) {
        for (const Reputation& held : man->reputations) {
            if (const auto list = wanted.about(man->id, held.id);
                list && held.kind == ReputationKind::Personal && !held.person) {
                addNewPerson(*list, "story.someone",
                             fmt::format("Make “{}” someone…", textOr(held.party, "Nobody yet")),
                             {.reputation = std::pair(man->id, held.id)});
            }
        }
    }
    for (const Shared<Note>& note : campaign.journal->notes) {
        if (note->kind == Note::Kind::Mission) {
            missionMoves(wanted, *note);
        } else if (const auto list =
                       note->kind == Note::Kind::Place ? wanted.about(note->id) : std::nullopt) {
            list->add("story.arrive", "The party is here", jot({.place = titleOf(*note)}))
                .undo("say where the party is");
        }
    }
}

} // namespace hmr
