#include "rules/character/money.h"
#include "ui/models/text.h"
#include "ui/pages/move_menu.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QCheckBox>
#include <QDialog>
#include <QWidget>

#include <functional>
#include <vector>

namespace hmr::ui {

namespace {

struct Control {
    QWidget* widget = nullptr;
    std::function<Result<Argument>()> read;
};

template <class Value>
Result<Argument> asArgument(const Result<Value>& read) {
    return read ? Result<Argument>(Argument(*read)) : read.error();
}

Control controlFor(const Field& field, const std::function<void()>& edited) {
    const int* number = std::get_if<int>(&field.preset);
    if (field.yesOrNo) {
        auto* box = new QCheckBox(asMenuText(qt(field.name)));
        box->setChecked(*number == 1);
        QObject::connect(box, &QCheckBox::toggled, box, edited);
        return {box, [box] { return Argument(box->isChecked() ? 1 : 0); }};
    }
    if (!field.options.empty()) {
        auto* choice = new Choice([edited](int) { edited(); });
        choice->display(textsOf(field.options), *number);
        return {choice, [choice] { return Argument(choice->currentIndex()); }};
    }
    if (number != nullptr) {
        auto* line = new NumberLine(*number, field.least, field.most);
        QObject::connect(line, &QLineEdit::textChanged, line, edited);
        return {line, [line] { return asArgument(line->typed()); }};
    }
    const Money* money = std::get_if<Money>(&field.preset);
    auto* line = new QLineEdit(qt(money != nullptr ? textOf(*money) : std::get<std::string>(field.preset)));
    line->setMinimumWidth(px(field.beside ? 110 : 300));
    line->selectAll();
    QObject::connect(line, &QLineEdit::textChanged, line, edited);
    return {line, [line, isMoney = money != nullptr] {
                return isMoney ? asArgument(parseMoney(utf8(line->text()))) : Argument(utf8(line->text()));
            }};
}

QLayout* formOf(const Move& move, std::vector<Control>& controls, const std::function<void()>& edited) {
    QBoxLayout* form = column({}, 4);
    QBoxLayout* line = nullptr;
    bool afterTick = false;
    for (const Field& field : move.fields) {
        QWidget* widget = controls.emplace_back(controlFor(field, edited)).widget;
        widget->setAccessibleName(qt(field.name));
        if (!field.beside) {
            form->addLayout(line = row({}));
        }
        if (field.yesOrNo || (field.beside && afterTick)) {
            // A tick beside a labelled field keeps to the right, level with the field.
            const bool trailing = field.beside && !afterTick;
            line->addWidget(widget,
                            trailing        ? 0
                            : field.yesOrNo ? 2
                                            : 1,
                            trailing ? Qt::AlignBottom : Qt::Alignment());
        } else {
            line->addLayout(labelled(qt(field.name), widget), field.beside ? 0 : 1);
        }
        afterTick = field.yesOrNo;
        if (std::holds_alternative<Money>(field.preset)) {
            form->addWidget(note(tr("Write it as you would: £1 4s 6d, 4/6 or 2 crowns.")));
        }
    }
    if (!move.aside.empty()) {
        form->addWidget(note(qt(move.aside)));
    }
    form->addStretch();
    return form;
}

} // namespace

bool makeMove(PageContext pageContext, const Move& move, QWidget* parent) {
    if (move.plan() != nullptr && move.purpose.empty()) {
        pageContext.tray.load(*move.plan());
        return false;
    }
    if (move.id.about == severalMen()) {
        return pageContext.tray.start(move.id, {pageContext.tray.selection().men()});
    }
    if (move.fields.empty() || move.plan() != nullptr) {
        return pageContext.tray.start(move.id);
    }
    QDialog dialog(parent);
    dialog.setWindowTitle(qt(move.label).remove(u'…'));
    std::vector<Control> controls;
    const auto typed = [&]() -> Result<Arguments> {
        Arguments arguments;
        for (const Control& control : controls) {
            const auto read = control.read();
            if (!read) {
                return controls.size() == 1 ? read.error()
                                            : read.error().within(utf8(control.widget->accessibleName()));
            }
            arguments.push_back(*read);
        }
        return arguments;
    };
    auto* preview = new SpanLabel;
    const auto showPreview = [&] {
        const Campaign& campaign = pageContext.session.campaign();
        const auto arguments = typed();
        const auto command = arguments ? commandFor(move, Viewer::gm(), *arguments) : arguments.error();
        const auto rehearsal =
            command ? rehearse(campaign, *command, pageContext.session.document().attempt({}).dialogue)
                    : command.error();
        preview->setSpans(rehearsal ? linesFor(rehearsal->events, campaign.rules->phrases)
                                    : std::vector{strong(qt(rehearsal.error().text()))});
    };
    QLayout* form = formOf(move, controls, move.previewed ? std::function<void()>(showPreview) : [] {});
    if (move.previewed) {
        form = row(
            {{scrolling(form), 1},
             {card(column({caption(tr("What would follow")), {scrolling(column({preview, {}})), 1}})), 1}},
            14);
        dialog.resize(px(760), px(430));
        showPreview();
    } else {
        delete preview;
    }
    controls.front().widget->setFocus();
    return runDialog(dialog, form, move.previewed ? tr("Apply") : tr("OK"),
                     [&] {
                         const auto arguments = typed();
                         if (auto* line = qobject_cast<QLineEdit*>(dialog.focusWidget())) {
                             line->selectAll();
                         }
                         return causeOf(arguments ? pageContext.tray.tryToStart(move.id, *arguments)
                                                  : arguments.error());
                     }) &&
           !pageContext.tray.waiting();
}

void makeFirstMove(PageContext pageContext, const About& about, std::string_view name, QWidget* parent) {
    const std::vector<Move> moves = pageContext.tray.moves(about);
    if (const auto move = std::ranges::find_if(moves, [&](const Move& each) { return each.within(name); });
        move != moves.end()) {
        makeMove(pageContext, *move, parent);
    }
}

} // namespace hmr::ui
