#pragma once

#include <QFont>

namespace hmr::ui {

/// The typefaces that are built into the program, so that screens and paper are the same on every system.
enum class Face { Text, Title, Paper };

/// Returns a font of this face, which is loaded on its first use.
QFont fontOf(Face face);

} // namespace hmr::ui
