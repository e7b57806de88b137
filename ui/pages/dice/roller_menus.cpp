#include "ui/pages/dice/roller_menus.h"

#include "core/lookup.h"
#include "core/text.h"
#include "rules/character/creation.h"
#include "rules/character/roll_setup.h"
#include "rules/character/skills.h"
#include "ui/models/text.h"
#include "ui/widgets/parts.h"

#include <optional>
#include <utility>

namespace hmr::ui {

Roller RollerMenus::roller() const {
    if (whose_ == Whose::Next) {
        return tray_->currentPlan().roller;
    }
    return whose_ == Whose::Own ? tray_->plan().roller : tray_->plan().rival.value_or(Roller{});
}

const Character* RollerMenus::character() const {
    const auto id = roller().who;
    return id ? session_->campaign().roster.find(*id) : nullptr;
}

void RollerMenus::apply(const Edit& edit) const {
    Roller changed = roller();
    edit(changed);
    tray_->change([&](RollPlan& plan) {
        if (whose_ == Whose::Rival) {
            plan.rival = changed;
        } else {
            (whose_ == Whose::Next && plan.wholeParty && changed.who ? plan.members[*changed.who]
                                                                     : plan.roller) = changed;
        }
    });
}

QAction* RollerMenus::item(QMenu& menu, const QString& text, bool ticked, const Edit& edit) const {
    return addItem(menu, text, [*this, edit] { apply(edit); }, ticked);
}

QAction* RollerMenus::planItem(QMenu& menu, const QString& text, bool ticked,
                               const std::function<void(RollPlan&)>& edit) const {
    return addItem(menu, text, [tray = tray_, edit] { tray->change(edit); }, ticked);
}

void RollerMenus::who(QMenu& menu) const {
    const RollPlan plan = tray_->plan();
    const bool own = whose_ == Whose::Own;
    const RollPlan* called = tray_->planning() ? tray_->currentAttempt()->move.plan() : nullptr;
    const Roller usual = called == nullptr ? Roller() : called->roller;
    const auto choose = [own, usual](std::optional<CharacterId> id, bool party) {
        return [=](RollPlan& changed) {
            // A rival starts with the roller's own skill, which is right for most contests and all sabotage.
            const Roller& now = own || !changed.rival ? changed.roller : *changed.rival;
            // Bare dice have no skill, so a man who takes them over has the one that the roll calls for.
            const Roller& like = own && !now.who && !changed.wholeParty && usual.skill ? usual : now;
            const Roller fresh{
                .who = id, .stat = like.stat, .skill = id || party ? like.skill : std::nullopt};
            if (!own) {
                changed.rival = fresh;
                return;
            }
            changed.roller = fresh;
            changed.wholeParty = party;
            changed.repair.reset();
        };
    };
    const bool present = own || plan.rival;
    planItem(menu, tr("Dice only"), present && !roller().who && !plan.wholeParty,
             choose(std::nullopt, false));
    if (own && session_->campaign().roster.party().size() > 1) {
        planItem(menu, tr("The whole party"), plan.wholeParty, choose(std::nullopt, true));
    }
    for (const Role role : {Role::Party, Role::Other, Role::Enemy}) {
        menu.addSeparator();
        for (const auto& each : session_->campaign().roster.all()) {
            if (each->role == role && (own || each->id != plan.roller.who)) {
                planItem(menu, qt(distinctName(*each, session_->campaign().roster, session_->rules())),
                         roller().who == each->id, choose(each->id, false));
            }
        }
    }
}

void RollerMenus::stat(QMenu& menu) const {
    const Roller now = roller();
    if (!now.who && !tray_->plan().wholeParty) {
        for (int dice = 1; dice <= session_->rules().dice.mostDice; ++dice) {
            giveDigit(item(menu, countText(dice, tr("die"), tr("dice")), now.dice == dice,
                           [dice](Roller& r) { r.dice = dice; }),
                      dice);
        }
        return;
    }
    for (const Stat each : allStats) {
        const QString level = character() == nullptr ? "" : " " + QString::number(character()->stat(each));
        item(menu, qt(nameOf(each)) + level, now.stat == each, [each](Roller& r) { r.stat = each; });
    }
}

void RollerMenus::eachSkill(QMenu& menu, const std::function<void(QMenu&, const SkillRef&)>& add) const {
    const CharacterRules& rules = session_->rules();
    Character shown = character() == nullptr ? newCharacter({}, rules) : *character();
    for (const SkillInfo& info : rules.skills) {
        if (info.listed == SkillInfo::Listed::Trained && !info.sorcery && !info.retired) {
            train(shown, trainingIn(shown, {info.id, {}}), rules);
        }
    }
    for (const Stat each : allStats) {
        QMenu* group = menu.addMenu(qt(nameOf(each)));
        for (const SkillRef& ref : listedSkills(shown, each, rules)) {
            add(*group, ref);
        }
    }
}

void RollerMenus::skill(QMenu& menu) const {
    item(menu, tr("No skill"), !roller().skill, [](Roller& r) {
        r.skill.reset();
        r.weapon.reset();
    });
    eachSkill(menu, [&](QMenu& group, const SkillRef& ref) {
        item(group, qt(nameOf(ref, session_->rules())), roller().skill == ref,
             [ref, usual = usualStat(ref, session_->rules())](Roller& r) {
                 r.skill = ref;
                 r.stat = usual;
                 r.weapon.reset();
             });
    });
}

void RollerMenus::modifier(QMenu& menu) const {
    constexpr int furthest = 6;
    for (int dice = furthest; dice >= -furthest; --dice) {
        item(menu, dice == 0 ? tr("None") : qt(withSign(dice)) + "d", roller().modifier == dice,
             [dice](Roller& r) { r.modifier = dice; });
    }
}

void RollerMenus::toggle(const BonusRef& bonus) const {
    apply([&](Roller& r) {
        if (std::erase(r.bonuses, bonus) == 0) {
            r.bonuses.push_back(bonus);
        }
    });
}

void RollerMenus::advantages(QMenu& menu) const {
    const auto offers = bonusesFor(session_->campaign().roster, roller(), session_->rules());
    for (const BonusOffer& offer : offers) {
        addItem(
            menu, tr("%1: %2d when %3").arg(qt(offer.name), qt(withSign(offer.dice)), qt(offer.when)),
            [*this, ref = offer.ref] { toggle(ref); }, contains(roller().bonuses, offer.ref));
    }
    if (offers.empty()) {
        addHeading(menu, tr("No Advantage fits this roll"));
    }
}

void RollerMenus::reputations(QMenu& menu) const {
    if (character() == nullptr) {
        return addHeading(menu, tr("Only a character has Reputations"));
    }
    const Roller now = roller();
    const ReputationRules& rules = session_->rules().reputation;
    item(menu, tr("Stake nothing"), !now.stake, [](Roller& r) { r.stake.reset(); });
    for (const Reputation& reputation : character()->reputations) {
        const int most =
            stakeable(reputation, now, whose_ == Whose::Rival ? std::nullopt : tray_->plan().repair);
        for (int dice = 1; dice <= most; ++dice) {
            const Stake stake{reputation.id, dice};
            item(menu,
                 tr("+%2d  %1  (%3)")
                     .arg(qt(titleOf(reputation)), QString::number(dice), qt(reputation.party)),
                 now.stake == stake, [stake](Roller& r) { r.stake = stake; });
        }
    }
    menu.addSeparator();
    QMenu* against = menu.addMenu(tr("One works against the roll"));
    item(*against, tr("None does"), !now.hindrance, [](Roller& r) { r.hindrance.reset(); });
    for (const Reputation& reputation : character()->reputations) {
        if (reputation.gone()) {
            continue;
        }
        for (const bool disavowed : {false, true}) {
            const Hindrance hindrance{reputation.id, disavowed};
            const QString text = disavowed ? tr("%1: disavow it, damaging %2d") : tr("%1: take −%2d");
            item(*against,
                 text.arg(qt(titleOf(reputation)),
                          QString::number(disavowed ? rules.disavowalHarm : rules.hindrancePenalty)),
                 now.hindrance == hindrance, [hindrance](Roller& r) { r.hindrance = hindrance; })
                ->setEnabled(!disavowed || reputation.sound() > 0);
        }
    }
}

void RollerMenus::more(QMenu& menu) const {
    const Roller now = roller();
    const DiceRules& rules = session_->rules().dice;
    const auto faces = [&](const QString& title, std::optional<int> Roller::* member) {
        QMenu* group = menu.addMenu(title);
        item(*group, tr("None"), !(now.*member), [member](Roller& r) { (r.*member).reset(); });
        for (int face = 1; face <= dieFaces; ++face) {
            giveDigit(item(*group, QString::number(face), now.*member == face,
                           [=](Roller& r) { r.*member = face; }),
                      face);
        }
    };
    if (whose_ == Whose::Own) {
        planItem(menu, tr("In secret"), tray_->plan().secret,
                 [](RollPlan& plan) { plan.secret = !plan.secret; });
    }
    if (tray_->plan().wholeParty) {
        return;
    }
    if (!now.who) {
        item(menu, tr("One die is a Master Die"), now.master, [](Roller& r) { r.master = !r.master; });
        faces(tr("One die is an Expert Die, set to"), &Roller::expert);
    }
    faces(tr("Called shot (−%1d), with a die fixed at").arg(rules.calledShotPenalty), &Roller::calledFace);
    QMenu* aim = menu.addMenu(tr("Aim, or take time"));
    for (int rounds = 0; rounds * rules.aimBonus <= rules.mostAimBonus && rounds <= rules.mostAimBonus;
         ++rounds) {
        item(*aim,
             rounds == 0 ? tr("No")
                         : tr("%1: +%2d")
                               .arg(countText(rounds, tr("round"), tr("rounds")))
                               .arg(rounds * rules.aimBonus),
             now.aimRounds == rounds, [rounds](Roller& r) { r.aimRounds = rounds; });
    }
    if (whose_ == Whose::Rival || tray_->plan().repair) {
        return;
    }
    QMenu* also = menu.addMenu(tr("Add another action (−%1d)").arg(rules.extraActionPenalty));
    also->setEnabled(countOf(now.alsoDoing) + 1 < rules.mostActions());
    eachSkill(*also, [&](QMenu& group, const SkillRef& ref) {
        item(group, qt(nameOf(ref, session_->rules())), contains(now.alsoDoing, ref),
             [ref](Roller& r) { r.alsoDoing.push_back(ref); });
    });
    if (!now.alsoDoing.empty()) {
        item(menu, tr("Just the one action"), false, [](Roller& r) { r.alsoDoing.clear(); });
    }
}

void RollerMenus::difficulty(QMenu& menu) const {
    const auto set = tray_->plan().difficulty;
    planItem(menu, tr("None, or as the rules set it"), !set, [](RollPlan& plan) { plan.difficulty.reset(); });
    for (int height = 1; height <= dieFaces; ++height) {
        giveDigit(planItem(menu, tr("Difficulty %1").arg(height), set == height,
                           [height](RollPlan& plan) { plan.difficulty = height; }),
                  height);
    }
}

void RollerMenus::opposition(QMenu& menu) const {
    const RollPlan plan = tray_->plan();
    const RollerMenus rival(*session_, *tray_, Whose::Rival);
    planItem(menu, tr("Nobody"), !plan.rival, [](RollPlan& changed) { changed.rival.reset(); });
    if (!plan.rival) {
        rival.who(menu);
        return;
    }
    if (!plan.repair) {
        addHeading(menu, tr("How it is decided"));
        for (const auto& [contest, text] :
             {std::pair{Contest::ByHeight, tr("Contest: the higher set wins")},
              {Contest::ByWidth, tr("Contest: the wider set wins")},
              {Contest::Block, tr("Block: gobble dice, timing ignored")},
              {Contest::TimedBlock, tr("Block: gobble dice, if wide enough to be in time")}}) {
            planItem(menu, text, plan.contest == contest,
                     [kind = contest](RollPlan& changed) { changed.contest = kind; });
        }
    }
    addHeading(menu, plan.repair ? tr("The saboteur") : tr("The other side"));
    rival.who(*menu.addMenu(tr("Who")));
    rival.stat(*menu.addMenu(plan.rival->who ? tr("Stat") : tr("Pool")));
    if (plan.rival->who) {
        rival.skill(*menu.addMenu(tr("Skill")));
        rival.advantages(*menu.addMenu(tr("Advantages")));
        rival.reputations(*menu.addMenu(tr("Reputation")));
    }
    rival.modifier(*menu.addMenu(tr("Modifier")));
    rival.more(*menu.addMenu(tr("More")));
}

} // namespace hmr::ui
