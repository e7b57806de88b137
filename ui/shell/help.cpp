#include "ui/shell/help.h"

#include "cli/arguments.h"
#include "ui/models/text.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/key_map.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QDialog>
#include <QList>
#include <QScreen>
#include <QSize>
#include <QString>

#include <map>
#include <utility>

namespace hmr::ui {

namespace {

QWidget* keyTable(const QString& title, const QList<std::pair<QString, QString>>& keys) {
    Lines lines;
    for (const auto& [key, does] : keys) {
        lines.push_back({key, {bold(key), words(does)}});
    }
    auto* table = new ActionTable(title, {title}, {3, 7});
    table->setLeastRowHeight(0);
    table->display(std::move(lines));
    return card(column({table}));
}

} // namespace

void showKeys(QWidget* parent) {
    std::map<Scope, QList<std::pair<QString, QString>>> keys{
        {Scope::Seated,
         {{tr("Enter"), tr("Go on to the next thing")},
          {tr("↑ ↓, %1key").arg(nameOfKey(Qt::ALT | Qt::Key_1).chopped(1)), tr("Pick a row")}}}};
    for (const Binding& binding : keyMap()) {
        if (const QString key = keyOf(binding.act); !key.isEmpty()) {
            const Scope scope =
                binding.scope == Scope::Always && key.size() == 1 ? Scope::Rolling : binding.scope;
            keys[scope].emplace_back(key, QString(binding.text).remove('&'));
        }
    }
    QWidget* dice = keyTable(tr("Dice"), {{"27", tr("A pair of sevens, 2×7. Then Enter")},
                                          {"30", tr("3×10: a 0 is a 10")},
                                          {"27 31", tr("Two sets")},
                                          {"-", tr("No set")},
                                          {"/1137779", tr("Every die")},
                                          {tr("Space"), tr("The app rolls")},
                                          {"↑ ↓", tr("Whose dice are next, when several roll")},
                                          {tr("Esc"), tr("Give up an unfinished roll, or clear the bar")}});
    QDialog dialog(parent);
    dialog.setWindowTitle(tr("Keys and dice"));
    dialog.setLayout(column(
        {{scrolling(row({column({dice,
                                 keyTable(tr("Letters"), keys[Scope::Rolling]),
                                 keyTable(tr("At the table"), keys[Scope::Seated]),
                                 {}}),
                         column({keyTable(tr("In a fight"), keys[Scope::Fighting]),
                                 keyTable(tr("In a skirmish"), keys[Scope::Skirmishing]),
                                 keyTable(tr("At cards"), keys[Scope::Gambling]),
                                 {}}),
                         column({keyTable(tr("Anywhere"), keys[Scope::Always]), {}})})),
          1},
         row({{note(tr("Digits always type dice, and letters work whenever you are not typing text.")), 1},
              primary(button(tr("Close"), [&dialog] { dialog.accept(); }))})}));
    dialog.layout()->setContentsMargins(px(12), px(12), px(12), px(12));
    dialog.resize(QSize(px(1280), px(600)).boundedTo(dialog.screen()->availableSize()));
    dialog.exec();
}

void showAbout(QWidget* parent) {
    tell(parent, tr("His Majesty’s Reign %1").arg(qt(cli::version())),
         tr("An unofficial aid for the game of that name, published by Arc Dream Publishing as a variant of "
            "Greg Stolze’s Reign and its One Roll Engine. It draws on Neil Gow’s Duty & Honour.\n\n"
            "The games belong to their authors, who have not endorsed this program. The program is under the "
            "MIT licence, and uses Qt under the LGPL. Its fonts are Inter, by Rasmus Andersson; EB Garamond, "
            "by Georg Duffner; Linux Libertine, by Philipp Poll; and DejaVu. The folder “licences” comes "
            "with it, and has all their terms."));
}

} // namespace hmr::ui
