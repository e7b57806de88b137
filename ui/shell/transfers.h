#pragma once

#include "rules/secrets/gate.h"
#include "ui/pages/page_context.h"
#include "ui/shell/files.h"

#include <functional>

namespace hmr::ui {

/// Imports and exports files.
class Transfers : public QObject {
    Q_OBJECT

public:
    Transfers(PageContext pageContext, Files& files, QWidget& window);

    /// Imports a file, asking the user for one if `path` is empty.
    void import(QString path = {});

private:
    void paste();
    void exportCharacter();
    void exportParty();
    void exportRules(const Viewer& reader);
    void exportJournal(const Viewer& reader);

    /// Returns a file name for an export of the campaign. The name says if the export is for the GM alone.
    QString nameFor(const Viewer& reader, const QString& extension) const;

    /// Asks the user for a path, and calls `save` with it.
    void write(const QString& title, const QString& name, const QString& filter,
               const std::function<Status(const app::Path&)>& save);

    Session& session_;
    Files& files_;
    QWidget& window_;
};

} // namespace hmr::ui
