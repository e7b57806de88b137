#include "ui/widgets/action_cell.h"

#include "ui/widgets/fields.h"

namespace hmr::ui {

ActionCell ActionCell::aside(const Words& words) && {
    cell.aside = words.text;
    return std::move(*this);
}

ActionCell ActionCell::wrapped() && {
    cell.wraps = true;
    return std::move(*this);
}

ActionCell ActionCell::below(const Words& words) && {
    cell.below = words.text;
    return std::move(*this);
}

ActionCell ActionCell::tip(const Words& words) && {
    cell.tip = words.text;
    return std::move(*this);
}

ActionCell ActionCell::badge(const Words& words, Tone tone) && {
    cell.badge = {words.text, tone};
    return std::move(*this);
}

ActionCell ActionCell::explained(const Explained& sum) && {
    return std::move(*this).tip(sum.reasons());
}

ActionCell ActionCell::objecting(const std::vector<std::string>& objections, const QString& word) && {
    if (!objections.empty()) {
        cell.badge = {word, Tone::Warning};
        cell.tip = textsOf(objections).join("\n");
    }
    return std::move(*this);
}

ActionCell ActionCell::track(Track boxes) && {
    cell.track = boxes;
    return std::move(*this);
}

ActionCell ActionCell::onPress(std::function<void()> act) && {
    pressed = std::move(act);
    return std::move(*this);
}

ActionCell ActionCell::onPick(std::function<void(QMenu&)> fill) && {
    menu = std::move(fill);
    return std::move(*this);
}

ActionCell ActionCell::onType(std::function<void(std::string)> typed) && {
    edited = [typed = std::move(typed)](const QString& now) {
        typed(utf8(now));
        return QString();
    };
    return std::move(*this);
}

ActionCell ActionCell::onRate(std::function<void(int)> set) && {
    cell.pips->editable = true;
    rated = std::move(set);
    return std::move(*this);
}

ActionCell cellOf(Cell cell) {
    return {std::move(cell)};
}

ActionCell words(const Words& text, Cell::Style style) {
    return {{.text = text.text, .style = style}};
}

ActionCell bold(const Words& text) {
    return words(text, Cell::Style::Strong);
}

ActionCell faint(const Words& text) {
    return words(text, Cell::Style::Quiet);
}

ActionCell link(const Words& text, std::function<void()> pressed) {
    return {.cell = {.text = text.text, .style = Cell::Style::Link}, .pressed = std::move(pressed)};
}

ActionCell pick(const Words& text, std::function<void(QMenu&)> fill) {
    return {.cell = {.text = text.text, .style = Cell::Style::Link}, .menu = std::move(fill)};
}

ActionCell written(const Words& text, const QString& hint, std::function<void(std::string)> typed,
                   Cell::Style style) {
    return cellOf({.text = text.text, .style = style, .editHint = hint}).onType(std::move(typed));
}

ActionCell parsed(const Words& text, std::function<QString(const QString&)> edited) {
    return {.cell = {.text = text.text, .style = Cell::Style::Link, .editHint = "…", .whole = true},
            .edited = std::move(edited)};
}

ActionCell figure(int value, int least, int most, std::function<void(int)> set) {
    return parsed(value, [=, set = std::move(set)](const QString& text) {
        const auto number = numberIn(text, least, most);
        if (!number) {
            return qt(number.error().text());
        }
        set(*number);
        return QString();
    });
}

ActionCell tick(bool on, std::function<void(bool)> set) {
    return link(on ? tr("Yes") : tr("No"), [on, set = std::move(set)] { set(!on); });
}

ActionCell rating(Pips pips, std::function<void(int)> set) {
    return cellOf({.pips = pips}).onRate(std::move(set));
}

} // namespace hmr::ui
