#pragma once

#include "ui/models/cell.h"

#include <QColor>
#include <QFont>
#include <QIcon>

namespace hmr::ui {

enum class Theme { Light, Dark };

/// Every colour in the window. Nothing else names one, except paper, which is always black and white.
struct Colours {
    QColor window, card, bar, field, line, ink, quiet, accent, onAccent, navy, onNavy, gold, selected, blue,
        flesh, hurt;
    QColor neutral, good, onGood, warning, onWarning;

    QColor fill(Tone tone) const;
    QColor on(Tone tone) const;
};

const Colours& colours();
void applyTheme(Theme theme);

/// Sets the application's font: our face, at the user's size if that is larger than ours.
void chooseFont();
QFont textFont(double scale = 1, QFont::Weight weight = QFont::Normal);
QFont headingFont(double scale);
QFont captionFont();

/// A length that grows with the user's font: `pixels` at our usual size.
int px(double pixels);
QIcon appIcon();

} // namespace hmr::ui
