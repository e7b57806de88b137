#pragma once

#include <QWidget>

namespace hmr::ui {

void showKeys(QWidget* parent);
void showAbout(QWidget* parent);

} // namespace hmr::ui
