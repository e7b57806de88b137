#pragma once

#include <QSaveFile>

// What the program must do differently on Windows and macOS, where Qt does not do it already.

namespace hmr::app {

/// Lets a program with a window write to the console that started it, and has all output be UTF-8 with its
/// line ends unchanged.
void useConsole();

/// Puts the written file in the place of the old one, once it has reached the disk. It keeps the old one's
/// permissions.
bool commitToDisk(QSaveFile& file);

} // namespace hmr::app
