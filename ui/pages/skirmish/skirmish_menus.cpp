#include "ui/pages/skirmish/skirmish_menus.h"

#include "core/text.h"

namespace hmr::ui {

QAction* SkirmishMenus::item(QMenu& menu, const QString& text, const Rule& rule,
                             std::optional<bool> ticked) const {
    const QString label = (menu.title().isEmpty() ? "" : menu.title().remove('&') + ", ") + text;
    return addItem(
        menu, text,
        [focus = focus_, label, rule] { focus->run(label.left(1).toLower() + label.mid(1), rule); }, ticked);
}

QMenu* SkirmishMenus::numbers(QMenu& menu, const QString& title, std::pair<int, int> range,
                              std::optional<int> now,
                              const std::function<void(const SkirmishDraft&, int)>& rule) const {
    QMenu* made = menu.addMenu(title);
    for (int number = range.first; number <= range.second; ++number) {
        QAction* entry = item(
            *made, range.first < 0 ? qt(withSign(number)) : QString::number(number),
            [rule, number](const SkirmishDraft& draft) { rule(draft, number); }, number == now);
        if (number > 0 && number <= dieFaces) {
            giveDigit(entry, number);
        }
    }
    return made;
}

} // namespace hmr::ui
