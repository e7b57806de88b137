#pragma once

#include "rules/campaign/gate.h"
#include "ui/pages/page_context.h"
#include "ui/shell/files.h"

#include <functional>

namespace hmr::ui {

/// Files that come from elsewhere, or go there.
class Transfers : public QObject {
    Q_OBJECT

public:
    Transfers(PageContext pageContext, Files& files, QWidget& window);

    /// With no path, it asks for one.
    void import(QString path = {});

private:
    void paste();
    void exportCharacter();
    void exportParty();
    void exportRules(const Viewer& reader);
    void exportJournal(const Viewer& reader);

    /// Returns a name for an export of the campaign, which says so if it is for the GM alone.
    QString nameFor(const Viewer& reader, const QString& extension) const;

    /// Asks where, and has `save` write it there.
    void write(const QString& title, const QString& name, const QString& filter,
               const std::function<Status(const app::Path&)>& save);

    Session& session_;
    Files& files_;
    QWidget& window_;
};

} // namespace hmr::ui
