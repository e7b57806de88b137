#include "rules/regiment/month.h"

#include "core/lookup.h"
#include "rules/regiment/army_list.h"
#include "rules/regiment/career.h"

#include <fmt/format.h>

#include <algorithm>

namespace hmr {

namespace {

constexpr int highestLevel = 99;

void addService(MonthsAccount& account, const ArmyView& view, const Character& man) {
    const RegimentInfo* regiment = regimentOf(man, view.rules);
    if (regiment == nullptr) {
        return;
    }
    if (const Grade* grade = gradeOf(man, view.rules)) {
        const Commission commission = commissionOf(*grade, *regiment);
        account.crowns.add("pay", commission.pay, Origin::Tables);
        account.status.add("status of his rank", commission.status, Origin::Tables);
    } else {
        const CareerFigures& figures = view.rules.figures;
        account.crowns.add("pay", inTheRanks(man, view.characters) ? figures.rankerPay : figures.volunteerPay,
                           Origin::Ours);
    }
    if (const auto& post = serviceOf(man)->post;
        post && regiment->brigade && byId(view.rules.posts, *post).echelon == Echelon::Brigade) {
        account.status.add("brigade post", byId(view.rules.brigades, *regiment->brigade).status,
                           Origin::Tables);
    }
}

} // namespace

MonthsAccount accountOf(const ArmyView& view, const Character& man) {
    const Service& service = view.service(man.id);
    const CareerFigures& figures = view.rules.figures;
    MonthsAccount account{.holds = service.level, .raises = figures.riseFactor * (service.level + 1)};
    addService(account, view, man);
    account.crowns.add("private income", service.allowance, Origin::Gm);
    account.status.add("standing in society", service.standing, Origin::Gm);
    int mentions = 0;
    for (const Mention& mention : service.mentions) {
        mentions += mention.monthsLeft > 0 ? mention.status : figures.mentionStatus;
    }
    account.status.add("mentions", mentions, Origin::EnGarde);

    account.level.add("social level", service.level, Origin::EnGarde);
    const int means = crownsOf(man) + account.crowns.total();
    if (service.lavish && means >= figures.lavishCost * service.level) {
        account.crowns.add("lavish living", -figures.lavishCost * service.level, Origin::EnGarde);
        account.status.add("lavish living", figures.lavishStatus, Origin::EnGarde);
    } else if (means >= figures.livingCost * service.level) {
        account.crowns.add("living costs", -figures.livingCost * service.level, Origin::EnGarde);
    } else {
        account.level.add("living costs unpaid", -1, Origin::EnGarde);
    }
    account.crowns.add("horses",
                       service.horses == 0 ? 0 : -figures.groomCost - figures.horseCost * service.horses,
                       Origin::EnGarde);

    if (account.status.total() >= account.raises) {
        account.level.add("status enough to rise", 1, Origin::EnGarde);
    } else if (account.status.total() < account.holds) {
        account.level.add("too little status", -1, Origin::EnGarde);
    }
    account.level = heldTo(account.level, 1, highestLevel, "the end of the scale", Origin::Ours);
    return account;
}

void settleMonth(const CareerDraft& draft) {
    const ArmyView view = draft.view();
    for (const CharacterId id : view.serving()) {
        if (view.service(id).captivity) {
            draft.say("regiment.still_held", id);
            continue;
        }
        if (view.service(id).dormant) {
            continue;
        }
        const MonthsAccount account = accountOf(view, draft.roster.at(id));
        const int was = view.service(id).level;
        draft.credit(id, account.crowns.total());
        draft.edit(id, [&](Service& service) {
            service.level = account.level.total();
            for (Mention& mention : service.mentions) {
                mention.monthsLeft = std::max(0, mention.monthsLeft - 1);
            }
        });
        draft.say("regiment.month", id,
                  {.words = {{"month", monthText(monthOf(draft.now) - 1)}},
                   .sums = {{"crowns", account.crowns}, {"status", account.status}},
                   .origin = Origin::EnGarde});
        if (const int level = account.level.total(); level != was) {
            draft.record(id,
                         fmt::format("{} to social level {}: {}", level > was ? "Rose" : "Fell", level,
                                     account.level.terms.at(1).label),
                         Origin::EnGarde);
        }
    }
}

} // namespace hmr
