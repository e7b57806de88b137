#pragma once

#include "rules/character/money.h"

#include <QDialog>
#include <QLayout>
#include <QString>
#include <QStringList>
#include <QWidget>

#include <functional>
#include <optional>
#include <vector>

namespace hmr::ui {

/// Asks a question in a box, and returns which answer was pressed. The first is the default, and Escape gives
/// the last. The text is never read as markup.
int ask(QWidget* parent, const QString& question, const QString& detail, const QStringList& answers);
void tell(QWidget* parent, const QString& message, const QString& detail);

/// Empty if the user gave up. `suffix` is added to a name that does not end in it, and he is asked before the
/// file of that whole name is replaced.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggested, const QString& filter,
                    const QString& suffix);

/// None if the user gave up, or typed nothing.
std::optional<QString> askText(QWidget* parent, const QString& what, const QString& text);

/// Hands the amount to `take`. If it cannot be read, or is refused, the box stays open with the reason.
void askMoney(QWidget* parent, const QString& what, Money amount, const std::function<Status(Money)>& take);

struct NumberField {
    QString name;
    int value = 0;
    int low = 0;
    int high = 0;
};

std::optional<std::vector<int>> askNumbers(QWidget* parent, const QString& title,
                                           const std::vector<NumberField>& fields);

/// A title made fit to be a file's name.
QString fileNameFor(QString title);

/// A dialog with OK and Cancel under its content. True if it was accepted. While a `NumberLine` is refused
/// or `objection` has something to say, OK shows that instead.
bool runDialog(QDialog& dialog, QLayout* content, const QString& accept,
               const std::function<QString()>& objection = {});

} // namespace hmr::ui
