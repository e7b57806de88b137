#include "ui/pages/campaign/campaign_actions.h"

#include "rules/commands/characters.h"
#include "rules/commands/sessions.h"
#include "ui/pages/campaign/time_dialog.h"

namespace hmr::ui {

void connectCampaignActions(PageContext pageContext, QWidget& window) {
    Session& session = pageContext.session;
    const Actions& actions = pageContext.actions;
    const auto open = [&session] { return session.campaign().clock.sitting == Clock::Sitting::Open; };
    actions.on(Act::Sitting, &window, [&session, &window, open] {
        if (open()) {
            askAwards(session, window, true);
        } else {
            session.perform(startSession());
        }
    });
    actions.on(Act::PassTime, &window, [&session, &window] { askInterval(session, window, Moment::day); });
    actions.on(Act::AwardXp, &window, [&session, &window] { askAwards(session, window, false); });
    actions.on(Act::Pay, &window, [&session, &window] { askPayment(session, window); });
    const auto merciful = [&session] {
        return presetOf(session.campaign().rules.house()) == Preset::Merciful;
    };
    actions[Act::Merciful]->setCheckable(true);
    actions.on(Act::Merciful, &window, [&session, merciful] {
        session.perform(setHouseRules(
            withPreset(session.campaign().rules.house(), merciful() ? Preset::AsWritten : Preset::Merciful)));
    });
    const auto follow = [&session, &actions, open, merciful] {
        actions[Act::Merciful]->setChecked(merciful());
        actions[Act::Sitting]->setText(
            (open() ? Actions::tr("End game session %1…") : Actions::tr("Start game session %1"))
                .arg(sessionToPlay(session.campaign().clock)));
        for (const Act act :
             {Act::Sitting, Act::NewNote, Act::NewCompany, Act::Jot, Act::RollMission, Act::RollPerson,
              Act::RollPlace, Act::NewPerson, Act::Companions, Act::PeninsulaMap, Act::OpenTable}) {
            actions[act]->setEnabled(!session.playersFile());
        }
    };
    follow();
    QObject::connect(&session, &Session::changed, &window, follow);
}

} // namespace hmr::ui
