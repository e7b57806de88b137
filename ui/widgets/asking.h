#pragma once

#include "rules/character/money.h"

#include <QDialog>
#include <QLayout>
#include <QString>
#include <QStringList>
#include <QWidget>

#include <functional>
#include <optional>

namespace hmr::ui {

/// Asks a question in a box, and returns which answer was pressed. The first is the default, and Escape gives
/// the last. The text is never read as markup.
int ask(QWidget* parent, const QString& question, const QString& detail, const QStringList& answers);
void tell(QWidget* parent, const QString& message, const QString& detail);

/// Asks for a path to save to, and returns an empty string if the user cancels. `suffix` is added to a name
/// that lacks it, and the user is asked before a file with the resulting name is replaced.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggested, const QString& filter,
                    const QString& suffix);

/// Asks for text. Returns nothing if the user cancels or types nothing.
std::optional<QString> askText(QWidget* parent, const QString& what, const QString& text);

/// Asks for an amount, and passes it to `take`. If it is invalid or refused, the box stays open and says why.
void askMoney(QWidget* parent, const QString& what, Money amount, const std::function<Status(Money)>& take);

/// Asks for a whole number from `least` to `most`. Returns nothing if the user cancels.
std::optional<int> askNumber(QWidget* parent, const QString& title, const QString& what, int value, int least,
                             int most);

/// Converts a title to a valid file name.
QString fileNameFor(QString title);

/// Runs a dialog with OK and Cancel under `content`, and returns whether it was accepted. If a `NumberLine`
/// is invalid or `objection` returns text, OK shows the problem and the dialog stays open.
bool runDialog(QDialog& dialog, QLayout* content, const QString& accept,
               const std::function<QString()>& objection = {});

} // namespace hmr::ui
