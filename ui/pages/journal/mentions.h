#pragma once

#include "ui/models/session.h"

#include <QWidget>

#include <functional>
#include <optional>

namespace hmr::ui {

/// Lists the notes that link to a subject. The panel is hidden while there are none.
QWidget* mentionsCard(Session& session, const std::function<std::optional<Target>()>& subject);

/// Asks the user to confirm a deletion, saying what refers to the target.
bool mayDelete(const Campaign& campaign, const Target& target, const QString& name, QWidget& parent);

} // namespace hmr::ui
