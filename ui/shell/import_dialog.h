#pragma once

#include "app/importing.h"
#include "ui/models/session.h"

#include <QString>
#include <QWidget>

namespace hmr::ui {

/// Shows what an import would do, asks about each clash, and takes it in if the user agrees.
void reviewImport(QWidget& parent, Session& session, const app::ImportSource& source, const QString& name);

} // namespace hmr::ui
