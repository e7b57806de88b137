#include "ui/pages/campaign/house_rules_card.h"

#include "core/lookup.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QLabel>

namespace hmr::ui {

namespace {

QBoxLayout* switchGroup(Session& session, CampaignForm& form, const QString& title,
                        std::initializer_list<Switch::Topic> topics) {
    QBoxLayout* made = column({caption(title)}, 3);
    for (const Switch& each : switches) {
        if (!contains(topics, each.topic)) {
            continue;
        }
        QCheckBox* box = checkBox(qt(each.name), [&session, which = each.on](bool on) {
            HouseRules changed = session.campaign().rules.house();
            changed.*which = on;
            session.perform(setHouseRules(changed));
        });
        form.onRefresh(
            [&session, box, which = each.on] { box->setChecked(session.campaign().rules.house().*which); });
        QLabel* otherwise = note(qt(each.otherwise));
        otherwise->setIndent(px(19));
        made->addWidget(box);
        made->addWidget(otherwise);
    }
    return made;
}

} // namespace

QString presetsInWords() {
    return qt(describe(Preset::AsWritten)) + " " + qt(describe(Preset::Merciful));
}

QWidget* presetChoice(Session& session, CampaignForm& form) {
    auto* choice = new Choice([&session](int index) {
        if (index < countOf(allPresets)) {
            session.perform(
                setHouseRules(withPreset(session.campaign().rules.house(), allPresets.at(index))));
        }
    });
    form.onRefresh([&session, choice] {
        QStringList names = namesOf(allPresets);
        const auto preset = presetOf(session.campaign().rules.house());
        if (!preset) {
            names << tr("Your switches");
        }
        choice->display(names, preset ? static_cast<int>(*preset) : countOf(allPresets));
    });
    return choice;
}

QWidget* houseRulesCard(Session& session) {
    using Topic = Switch::Topic;
    auto* form = new CampaignForm(session);
    const auto group = [&](const QString& title, std::initializer_list<Topic> topics) {
        return switchGroup(session, *form, title, topics);
    };
    return card(
        column({caption(tr("House rules")),
                note(tr("These are the app’s, not the authors’. Changing one rewrites no past result.")),
                row({{column({labelled(tr("Skirmishes"), presetChoice(session, *form)),
                              note(presetsInWords()),
                              group(tr("Merciful’s switches"), {Topic::Merciful}),
                              group(tr("More for skirmishes"), {Topic::Skirmish}),
                              {}}),
                      1},
                     {column({group(tr("Dice and combat"), {Topic::Dice, Topic::Combat}),
                              group(tr("Cards and Companies"), {Topic::Cards, Topic::Company}),
                              {}}),
                      1}},
                    16)},
               6),
        form);
}

} // namespace hmr::ui
