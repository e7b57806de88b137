#pragma once

#include "app/importing.h"
#include "ui/pages/desk.h"
#include "ui/shell/files.h"

#include <functional>
#include <string>

namespace hmr::ui {

/// Files that come from elsewhere, or go there.
class Transfers : public QObject {
    Q_OBJECT

public:
    Transfers(Desk desk, Files& files, QWidget& window);

    /// With no path, it asks for one.
    void import(QString path = {});

private:
    void paste();
    void review(app::Import import, const QString& source);
    void exportCharacter();
    void exportJournal(bool secrets);

    /// Asks where, and writes it. `bytes` is given the path.
    void write(const QString& title, const QString& name, const QString& filter,
               const std::function<Result<std::string>(const QString&)>& bytes);

    Session& session_;
    Files& files_;
    QWidget& window_;
};

} // namespace hmr::ui
