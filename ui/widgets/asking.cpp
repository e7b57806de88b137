#include "ui/widgets/asking.h"

#include "ui/models/text.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFileInfo>
#include <QFont>
#include <QLabel>
#include <QLineEdit>
#include <QObject>
#include <QPushButton>
#include <QRegularExpression>
#include <QTableView>

#include <algorithm>

namespace hmr::ui {

namespace {

/// Says what is wrong with the first number that is refused, and selects it.
QString refusedNumberIn(const QDialog& dialog) {
    for (NumberLine* field : dialog.findChildren<NumberLine*>()) {
        if (const auto number = field->typed(); !number && field->isVisible()) {
            field->setFocus();
            field->selectAll();
            return qt(number.error().within(utf8(field->accessibleName())).text()) + '.';
        }
    }
    return {};
}

} // namespace

int ask(QWidget* parent, const QString& question, const QString& detail, const QStringList& answers) {
    QDialog dialog(parent);
    dialog.setWindowTitle(QApplication::applicationDisplayName());
    QLabel* lead = paragraph(question);
    lead->setFont(textFont(1.15, QFont::DemiBold));
    QLabel* body = paragraph(detail);
    body->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QBoxLayout* buttons = row({{}});
    for (int index = 0; index < answers.size(); ++index) {
        QPushButton* answer = button(answers[index], [&dialog, index] { dialog.done(index + 1); });
        answer->setAutoDefault(true);
        buttons->addWidget(index == 0 ? primary(answer) : answer);
    }
    dialog.setLayout(column({lead, body, {}, buttons}, 12));
    dialog.layout()->setContentsMargins(px(18), px(16), px(18), px(14));
    dialog.setMinimumWidth(px(500));
    const int result = dialog.exec();
    return result == 0 ? static_cast<int>(answers.size()) - 1 : result - 1;
}

void tell(QWidget* parent, const QString& message, const QString& detail) {
    ask(parent, message, detail, {tr("OK")});
}

QString askSavePath(QWidget* parent, const QString& title, const QString& suggested, const QString& filter,
                    const QString& suffix) {
    QFileDialog dialog(parent, title, suggested, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    // Qt takes whatever follows a full stop for a suffix, so it does not know the name that will be written.
    dialog.setOption(QFileDialog::DontConfirmOverwrite);
    if (dialog.exec() != QDialog::Accepted) {
        return {};
    }
    QString path = dialog.selectedFiles().value(0);
    if (!path.endsWith('.' + suffix, Qt::CaseInsensitive)) {
        path += (path.endsWith('.') ? "" : ".") + suffix;
    }
    if (!QFileInfo::exists(path)) {
        return path;
    }
    const int answer = ask(parent, tr("Replace %1?").arg(QFileInfo(path).fileName()),
                           tr("There is already a file of that name in %1.").arg(QFileInfo(path).path()),
                           {tr("Choose another name"), tr("Replace"), tr("Cancel")});
    return answer == 0 ? askSavePath(parent, title, path, filter, suffix) : answer == 1 ? path : QString();
}

std::optional<QString> askText(QWidget* parent, const QString& what, const QString& text) {
    QDialog dialog(parent);
    auto* field = new QLineEdit(text);
    field->setMinimumWidth(px(340));
    field->selectAll();
    return runDialog(dialog, labelled(what, field), tr("OK")) && !field->text().trimmed().isEmpty()
               ? std::optional(field->text())
               : std::nullopt;
}

void askMoney(QWidget* parent, const QString& what, Money amount, const std::function<Status(Money)>& take) {
    QDialog dialog(parent);
    auto* field = new QLineEdit(qt(textOf(amount)));
    field->setMinimumWidth(px(340));
    field->selectAll();

    runDialog(
        dialog,
        column({labelled(what, field), note(tr("Write it as you would: £1 4s 6d, 4/6 or 2 crowns."))}, 4),
        tr("OK"), [&] {
            field->selectAll();
            const auto typed = parseMoney(utf8(field->text()));
            const Status taken = typed ? take(*typed) : typed.error();
            return taken ? QString() : qt(taken.error().text());
        });
}

std::optional<int> askNumber(QWidget* parent, const QString& title, const QString& what, int value, int least,
                             int most) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* field = new NumberLine(value, least, most);
    return runDialog(dialog, labelled(what, field), tr("OK")) ? std::optional(field->value()) : std::nullopt;
}

QString fileNameFor(QString title) {
    static const QRegularExpression unfit("[/\\\\:*?\"<>|\\x00-\\x1f]");
    return title.replace(unfit, " ").simplified().left(60);
}

bool runDialog(QDialog& dialog, QLayout* content, const QString& accept,
               const std::function<QString()>& objection) {
    QLabel* problem = paragraph();
    problem->setProperty("problem", true);
    problem->hide();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* yes = primary(buttons->addButton(accept, QDialogButtonBox::AcceptRole));
    yes->setDefault(true);
    yes->setObjectName("accept");
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        const QString refused = refusedNumberIn(dialog);
        problem->setText(refused.isEmpty() && objection ? objection() : refused);
        if (problem->text().isEmpty()) {
            dialog.accept();
        } else {
            problem->show();
            dialog.layout()->activate();
            dialog.resize(dialog.width(),
                          std::max(dialog.height(), dialog.layout()->totalHeightForWidth(dialog.width())));
        }
    });
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    dialog.setLayout(column({{content, 1}, problem, buttons}, 12));
    dialog.layout()->setContentsMargins(px(16), px(14), px(16), px(12));
    // A narrow form would cut the window's title short.
    qobject_cast<QBoxLayout*>(dialog.layout())->addStrut(px(380));
    for (const QLineEdit* field : dialog.findChildren<QLineEdit*>()) {
        QObject::connect(field, &QLineEdit::textEdited, problem, &QWidget::hide);
    }
    // A table would take the focus, and Enter with it.
    if (dialog.findChild<QTableView*>() != nullptr) {
        yes->setFocus();
    }
    return dialog.exec() == QDialog::Accepted;
}

} // namespace hmr::ui
