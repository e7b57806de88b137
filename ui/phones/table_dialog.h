#pragma once

#include "ui/phones/phone_table.h"

#include <QWidget>

namespace hmr::ui {

/// Asks whether to open the table if it is closed, and then shows its code and its seats.
void showTable(PhoneTable& table, QWidget& parent);

} // namespace hmr::ui
