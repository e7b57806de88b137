#include "ui/pages/campaign/house_rules_card.h"

#include "core/lookup.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QLabel>

namespace hmr::ui {

QString presetsInWords() {
    return qt(describe(Preset::AsWritten)) + " " + qt(describe(Preset::Merciful));
}

PresetChoice::PresetChoice(Session& session)
    : Choice([&session](int index) {
          if (index < countOf(allPresets)) {
              session.perform(
                  setHouseRules(withPreset(session.campaign().rules.house(), allPresets.at(index))));
          }
      }) {
    setToolTip(asTip(presetsInWords()));
    const auto follow = [this, &session] {
        QStringList names;
        for (const Preset preset : allPresets) {
            names << qt(nameOf(preset));
        }
        const auto preset = presetOf(session.campaign().rules.house());
        if (!preset) {
            names << tr("Your switches");
        }
        display(names, preset ? static_cast<int>(*preset) : countOf(allPresets));
    };
    connect(&session, &Session::changed, this, follow);
    follow();
}

HouseRulesCard::HouseRulesCard(Session& open) : Panel(open) {
    using Topic = Switch::Topic;
    card(column({caption(tr("House rules")),
                 note(tr("These are the app’s, not the authors’. Changing one rewrites no past result.")),
                 row({{column({labelled(tr("Skirmishes"), new PresetChoice(open)),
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
         this);
}

QBoxLayout* HouseRulesCard::group(const QString& title, std::initializer_list<Switch::Topic> topics) {
    QBoxLayout* made = column({caption(title)}, 3);
    for (const Switch& each : switches) {
        if (!contains(topics, each.topic)) {
            continue;
        }
        auto* box = new QCheckBox(qt(each.name));
        connect(box, &QCheckBox::clicked, this, [this, which = each.on](bool on) {
            HouseRules changed = session().campaign().rules.house();
            changed.*which = on;
            session().perform(setHouseRules(changed));
        });
        boxes_.emplace_back(box, each.on);
        QLabel* otherwise = note(qt(each.otherwise));
        otherwise->setIndent(px(19));
        made->addWidget(box);
        made->addWidget(otherwise);
    }
    return made;
}

void HouseRulesCard::refresh() {
    for (const auto& [box, on] : boxes_) {
        box->setChecked(session().campaign().rules.house().*on);
    }
}

} // namespace hmr::ui
