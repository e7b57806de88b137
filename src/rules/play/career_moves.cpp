#include "rules/play/move_list.h"
#include "rules/regiment/bridge.h"
#include "rules/regiment/career.h"

#include <fmt/format.h>

#include <optional>
#include <string>
#include <utility>

namespace hmr {

namespace {

void addRanksAndPosts(const MoveList& list, const ArmyView& view, const Character& man) {
    const CharacterId id = man.id;
    const MoveList ranks = list.section("By the GM’s ruling");
    for (const RankInfo& rank : view.characters.ranks) {
        ranks
            .add({"career.rank", rank.id}, rank.name,
                 with<CareerDraft>(promote, id, rank.id, "by the GM’s ruling", Origin::Gm))
            .undo("change a rank");
    }
    list.add("career.post", "None", with<CareerDraft>(appoint, id, std::nullopt)).undo("give up a post");
    for (const PostInfo& post : onOffer(view.rules.posts)) {
        list.add({"career.post", post.id}, post.name, with<CareerDraft>(appoint, id, post.id))
            .undo("an appointment")
            .aside(post.leastGrade ? byId(view.rules.grades, *post.leastGrade).name + " or above" : "");
    }
    for (const auto& [way, label] : {std::pair{Rise::Purchase, "By purchase"},
                                     {Rise::Seniority, "By seniority"},
                                     {Rise::Merit, "For merit"}}) {
        if (nextRank(view, man)) {
            list.add({"career.rise", way}, label, with<CareerDraft>(rise, id, way))
                .undo("a promotion")
                .needs(id)
                .by(way == Rise::Purchase ? std::optional(id) : std::nullopt);
        }
    }
}

void addCareerAffairs(const MoveList& list, const ArmyView& view, const Character& man) {
    const CharacterId id = man.id;
    const Objections unable = objectionsToServing(list.campaign(), id);
    const MoveList more = list.named("career.more");
    more.add("career.horses", "Buy a horse", with(buyHorses, id, 1)).by(id).objecting(unable);
    more.add("career.study", "Study at the military academy", with<CareerDraft>(study, id))
        .by(id)
        .objecting(unable);
    more.add("career.mention", "Mention him in dispatches",
             with<CareerDraft>(mention, id, "by the GM’s ruling"));
    more.add("career.record", "Write in his record…",
             [id](const Arguments& given) {
                 return [id, line = given.get<std::string>()](const CareerDraft& draft) {
                     draft.edit(id, [&](Service& service) { service.record.push_back({draft.now, line}); });
                     draft.say("regiment.noted", id, {.words = {{"text", line}}, .origin = Origin::Gm});
                 };
             })
        .asking({{"A line for his service record", std::string(), 1}});
    const MoveList ending = more.section();
    if (regimentOf(man, view.rules) != nullptr) {
        ending.add("career.resign", "Leave the regiment", with<CareerDraft>(resign, id))
            .by(id)
            .objecting(unable);
    }
    ending.add("career.forget", "Forget his career and its record", dropCareer(id)).ruling(view.nameOf(id));
    if (const int lacking = horsesLacking(man, view.rules); lacking > 0) {
        list.add({"career.horses", "lacking"}, "Buy the horses that he lacks", with(buyHorses, id, lacking))
            .by(id)
            .objecting(unable);
    }
}

void addRegimentMoves(const MoveList& list, const ArmyView& view, const RegimentInfo& regiment) {
    for (const auto& man : view.roster.all()) {
        if (const CharacterId id = man->id; regimentOf(*man, view.rules) != &regiment) {
            list.add({"career.apply", id},
                     fmt::format("{} applies to the {}", view.nameOf(id), regiment.name),
                     with(applyTo, id, regiment.id))
                .undo("apply to a regiment")
                .by(id)
                .needs(id);
            list.add({"career.place", id}, fmt::format("Place {}, with no roll", view.nameOf(id)),
                     with<CareerDraft>(placeIn, id, regiment.id))
                .undo("place a man in a regiment");
        }
    }
    list.add("career.fill", "Name the senior officers, leaving one vacancy", with(fillRegiment, regiment.id))
        .undo("name a regiment’s officers");
}

void addListedOfficerMoves(const MoveList& list, const ArmyView& view, const ListedOfficer& officer) {
    const OfficerId id = officer.id;
    const std::string name = textOr(officer.name, "An unnamed officer");
    const bool declines = officer.declines;
    list.add("career.officer_declines", "Declines to purchase",
             [=](const CareerDraft& draft) { byId(draft.army.officers, id).declines = !declines; })
        .undo("decline a step")
        .ticked(declines)
        .ruling(name, declines ? "will purchase" : "");
    list.add("career.officer_leaves", "Sells out, or dies",
             [id](const CareerDraft& draft) { eraseById(draft.army.officers, id); })
        .undo("remove an officer")
        .ruling(name);
    const MoveList grades = list.section("Becomes");
    for (const Grade* grade : ladderOf(byId(view.rules.regiments, officer.regiment), view.rules)) {
        grades
            .add({"career.officer_rank", grade->id}, grade->name,
                 [id, to = grade->id](const CareerDraft& draft) {
                     ListedOfficer& promoted = byId(draft.army.officers, id);
                     promoted.grade = to;
                     promoted.ranked = draft.now;
                 })
            .undo("promote an officer")
            .ruling(name, "becomes " + lowered(grade->name));
    }
}

} // namespace

Objections objectionsToServing(const Campaign& campaign, CharacterId who) {
    Objections objections = objectionsToActing(campaign, who, Requirement::Awake);
    if (const Service* service = serviceOf(campaign.roster.at(who));
        service != nullptr && service->captivity) {
        objections.push_back(armyOf(campaign).nameOf(who) + " is a prisoner.");
    }
    return objections;
}

void careerMoves(const MovesWanted& wanted) {
    const ArmyView view = armyOf(wanted.campaign);
    for (const auto& man : view.roster.all()) {
        if (const auto list = wanted.about(man->id); list && man->service) {
            addRanksAndPosts(*list, view, *man);
            addCareerAffairs(*list, view, *man);
        } else if (list) {
            list->add("career.begin", "Begin a career", with(beginCareer, man->id));
        }
    }
    for (const RegimentInfo& regiment : view.rules.regiments) {
        if (const auto list = wanted.about("regiment", regiment.id); list && !regiment.retired) {
            addRegimentMoves(*list, view, regiment);
        }
    }
    wanted.aboutEach(view.army.officers, addListedOfficerMoves, view, "officer");
    summerMoves(wanted);
    captivityMoves(wanted);
}

} // namespace hmr
