#include "ui/pages/combat/care_menu.h"

#include "core/lookup.h"
#include "rules/campaign/agenda.h"
#include "rules/campaign/combat_commands.h"
#include "rules/character/skills.h"
#include "rules/character/wounds.h"
#include "rules/combat/overrides.h"
#include "rules/combat/to_dos.h"
#include "ui/models/text.h"
#include "ui/pages/combat/harm_dialogs.h"
#include "ui/widgets/parts.h"

#include <QString>

#include <algorithm>
#include <functional>
#include <optional>
#include <utility>

namespace hmr::ui {

namespace {

void addHelpers(QMenu& menu, PageContext pageContext,
                const std::function<RollPlan(const Character&)>& planFor, const DiceTray::Purpose& purpose) {
    const Roster& roster = pageContext.session.campaign().roster;
    for (const auto& helper : roster.all()) {
        if (helper->absent || helper->role == Role::Retired ||
            !canAct(*helper, pageContext.session.rules())) {
            continue;
        }
        const RollPlan plan = planFor(*helper);
        const RollPrompt prompt = setUp(roster, plan, pageContext.session.rules()).side.prompt;
        addItem(menu, qt(prompt.name + ", " + textOf(prompt.pool)),
                [pageContext, plan, purpose] { pageContext.tray.load(plan, purpose); });
    }
}

void addHealing(QMenu& menu, PageContext pageContext, const Character& patient) {
    const Campaign& campaign = pageContext.session.campaign();
    const CharacterId who = patient.id;
    const QString name = qt(shortName(patient, pageContext.session.rules()));
    const auto titled = [&](const QString& text, Care care) {
        const auto objection = objectionTo(care, patient, campaign.clock);
        return text + (objection ? " (" + qt(*objection) + ")" : "");
    };
    const auto purpose = [&](Care care) {
        return DiceTray::Purpose{tr("for %1’s wounds").arg(name),
                                 care == Care::Mend ? tr("A set turns one Killing to Shock.")
                                                    : tr("A set removes its width in Shock."),
                                 [care, who](const RollPlan& plan) { return giveCare(care, who, plan); }};
    };
    const bool shock =
        std::ranges::any_of(patient.wounds, [](const auto& wound) { return wound.second.shock > 0; });
    const bool killing =
        std::ranges::any_of(patient.wounds, [](const auto& wound) { return wound.second.killing > 0; });
    for (const Care care : {Care::Dress, Care::Mend}) {
        QMenu* helpers = menu.addMenu(titled(care == Care::Dress ? tr("Healing, to remove Shock")
                                                                 : tr("Healing, to turn a Killing to Shock"),
                                             care));
        helpers->setEnabled(care == Care::Dress ? shock : killing);
        addHelpers(
            *helpers, pageContext,
            [&](const Character& helper) { return carePlan(campaign, care, helper.id); }, purpose(care));
    }
    addItem(menu, titled(tr("Vigor, to shake off Shock"), Care::Recover),
            [pageContext, plan = carePlan(campaign, Care::Recover, who), why = purpose(Care::Recover)] {
                pageContext.tray.load(plan, why);
            })
        ->setEnabled(shock);
    if (patient.condition.collapse == Collapse::None) {
        return;
    }
    addHelpers(*menu.addMenu(tr("Revive")), pageContext,
               [&](const Character& helper) {
                   return RollPlan{
                       .roller = rollerFor(helper.id,
                                           revivingSkill(helper, patient.condition.collapse,
                                                         campaign.rules->character, campaign.rules->combat),
                                           campaign.rules->character)};
               },
               {tr("to revive %1").arg(name), tr("Any set serves."),
                [who](const RollPlan& plan) { return rouse(who, plan); }});
}

void addRulings(QMenu& menu, PageContext pageContext, const Character& character) {
    const CharacterRules& rules = pageContext.session.rules();
    const Condition& now = character.condition;
    const auto ruling = [&](QMenu& in, const QString& text, const QString& logged, std::optional<bool> ticked,
                            const std::function<void(Condition&)>& change) {
        Condition condition = now;
        change(condition);
        addItem(
            in, text,
            [pageContext, who = character.id, condition, what = utf8(logged)] {
                pageContext.session.perform(inCombat("rule him " + what, [=](const CombatDraft& draft) {
                    setCondition(draft, who, condition, what);
                }));
            },
            ticked);
    };
    if (deathUnconfirmed(character, rules)) {
        ruling(menu, tr("Confirm the death"), tr("dead"), {}, [](Condition& c) { c.ruledDead = true; });
    }
    if (now.infected) {
        ruling(menu, tr("The infection clears"), tr("free of infection"), {},
               [](Condition& c) { c.infected = false; });
    }
    QMenu* life = menu.addMenu(tr("Life and death"));
    ruling(*life, tr("As the boxes say"), tr("as his boxes say"), !now.ruledDead,
           [](Condition& c) { c.ruledDead.reset(); });
    ruling(*life, tr("Alive"), tr("alive"), now.ruledDead == false,
           [](Condition& c) { c.ruledDead = false; });
    ruling(*life, tr("Dead"), tr("dead"), now.ruledDead == true, [](Condition& c) { c.ruledDead = true; });
    QMenu* collapse = menu.addMenu(tr("Collapse"));
    for (const auto& [state, text] : {std::pair{Collapse::None, tr("On his feet")},
                                      {Collapse::Screaming, tr("Screaming")},
                                      {Collapse::Unconscious, tr("Unconscious")}}) {
        ruling(*collapse, text, text.toLower(), now.collapse == state,
               [which = state](Condition& c) { c.collapse = which; });
    }
    QMenu* bleeding = menu.addMenu(tr("Bleeding"));
    if (!now.bleeds.empty()) {
        ruling(*bleeding, tr("Stops"), tr("no longer bleeding"), {}, [](Condition& c) { c.bleeds.clear(); });
    }
    for (const BleedRate rate : {BleedRate::Hour, BleedRate::Minute, BleedRate::Round}) {
        ruling(*bleeding, tr("Starts, every %1").arg(qt(nameOf(rate))),
               tr("bleeding every %1").arg(qt(nameOf(rate))), {}, [&](Condition& c) {
                   c.bleeds.push_back({BleedId::random(), rate, pageContext.session.campaign().clock.now});
               });
    }
    QMenu* maimed = menu.addMenu(tr("Maimed"));
    for (const LocationInfo& limb : bodyOf(character, rules)) {
        if (limb.kind != LocationInfo::Kind::Limb) {
            continue;
        }
        const QString name = qt(limb.part.name);
        const bool lost = now.maimed.contains(limb.id);
        ruling(*maimed, name, (lost ? tr("not maimed in the %1") : tr("maimed in the %1")).arg(name), lost,
               [&](Condition& c) {
                   if (c.maimed.erase(limb.id) == 0) {
                       c.maimed[limb.id] = {};
                   }
               });
        if (lost && now.maimed.at(limb.id).infectionRisk) {
            ruling(menu, tr("The %1 is properly treated").arg(name),
                   tr("past the risk of infection in the %1").arg(name), {},
                   [&](Condition& c) { c.maimed[limb.id].infectionRisk = false; });
        }
    }
}

} // namespace

void fillCareMenu(QMenu& menu, PageContext pageContext, QWidget& parent, CharacterId who) {
    const Campaign& campaign = pageContext.session.campaign();
    const Character& character = campaign.roster.at(who);
    addItem(menu, tr("Wound…"), [pageContext, &parent, who] { askWound(pageContext.session, parent, who); });
    addItem(menu, tr("Cannon…"),
            [pageContext, &parent, who] { askCannon(pageContext.session, parent, who); });
    menu.addSeparator();
    addHealing(menu, pageContext, character);
    if (mayDull(character, campaign.clock.session, pageContext.session.rules())) {
        addItem(menu,
                tr("Call the sword bayonet dulled this session: %1 XP").arg(campaign.rules->combat.dulledXp),
                [pageContext, who] {
                    pageContext.session.perform(inCombat(
                        "dull a bayonet", [who](const CombatDraft& draft) { dullBayonet(draft, who); }));
                });
    }
    addHeading(menu, tr("The GM"));
    addRulings(menu, pageContext, character);
    for (const Arm& arm : character.arms) {
        if (const WeaponInfo& weapon = byId(pageContext.session.rules().weapons, arm.weapon);
            weapon.fragile) {
            addItem(
                menu, tr("The %1 is broken").arg(qt(weapon.name)),
                [pageContext, who, arm] {
                    pageContext.session.perform(
                        inCombat("break or mend a blade", [=](const CombatDraft& draft) {
                            setBroken(draft, who, arm.id, !arm.broken);
                        }));
                },
                arm.broken);
        }
    }
}

} // namespace hmr::ui
