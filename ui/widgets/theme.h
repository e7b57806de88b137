#pragma once

#include "ui/models/cell.h"

#include <QColor>
#include <QFont>
#include <QIcon>

namespace hmr::ui {

enum class Theme { Light, Dark };

/// Every colour in the window. No other code names a colour, except printing, which is black and white.
struct Colours {
    QColor window, card, bar, field, line, ink, quiet, accent, onAccent, navy, onNavy, gold, selected, blue,
        flesh, hurt;
    QColor neutral, good, onGood, warning, onWarning;
    /// A sketch map is dark ink on parchment in both themes, with washes of colour.
    QColor parchment, sepia, foliage, water, roof, redInk;
    /// The forecast's bars, which are the same in both themes.
    QColor victory{0x2f, 0x6f, 0x3a}, stalemate{0x7d, 0x6f, 0x4e}, defeat{0xa8, 0x27, 0x1f},
        onChart{Qt::white};

    QColor fill(Tone tone) const;
    QColor on(Tone tone) const;
};

const Colours& colours();
Colours coloursOf(Theme theme);
void applyTheme(Theme theme);
/// The realms' colours, which are the same in both themes and take `onChart` for their text.
QColor realmColour(int index);
QStringList realmColourNames();

/// Sets the application's font: our face, at the user's size if that is larger than ours.
void chooseFont();
QFont textFont(double scale = 1, QFont::Weight weight = QFont::Normal);
QFont headingFont(double scale);
QFont captionFont();

/// Scales a length with the user's font. The result equals `pixels` at the default font size.
int px(double pixels);
QIcon appIcon();

} // namespace hmr::ui
