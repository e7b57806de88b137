#pragma once

#include "app/document.h"
#include "rules/character/warnings.h"

#include <QString>
#include <QStringList>

#include <optional>

namespace hmr::ui {

enum class Tone { Neutral, Good, Warning, Bad };

struct Badge {
    QString text;
    Tone tone = Tone::Neutral;
    bool operator==(const Badge&) const = default;
};

/// A rating as a row of dots.
struct Pips {
    int filled = 0;
    /// How many of the filled dots, counted from the end, are struck through.
    int damaged = 0;
    /// The total number of dots, filled or empty.
    int room = 0;
    bool editable = false;
    bool operator==(const Pips&) const = default;
};

/// A row of small boxes: a reload's progress, a location's wounds, or an enemy's dice.
struct Track {
    enum class Kind { Progress, Wounds, Dice };

    int boxes = 0;
    int solid = 0;
    /// How many half-full boxes follow the solid ones.
    int partial = 0;
    Kind kind = Kind::Progress;
    bool operator==(const Track&) const = default;
};

/// The chances of three outcomes, as one bar. Defeat is what is left.
struct Chances {
    double victory = 0;
    double stalemate = 0;
    bool operator==(const Chances&) const = default;
};

/// What a model says about one cell. One delegate paints them all, and all of it is plain text.
struct Cell {
    enum class Style { Plain, Strong, Quiet, Heading, Section, Link };

    QString text;
    Style style = Style::Plain;
    /// Secondary text: `aside` is drawn after the main text, and `below` under it.
    QString aside;
    QString below;
    std::optional<Pips> pips;
    QString trailing;
    Badge badge;
    QString tip;
    /// If set, the cell's text is editable, and this placeholder is shown while it is empty.
    std::optional<QString> editHint;
    /// If true, an edit is submitted when it is finished, and not at each keystroke.
    bool whole = false;
    QStringList suggestions;
    /// A chance, 0 to 1, to shade the cell by.
    std::optional<double> heat;
    /// If true, text that is too long for its column takes more lines. It has no track or key.
    bool wraps = false;
    /// The shortcut key that selects this row, shown before the text.
    QString key;
    /// Boxes drawn after the text.
    std::optional<Track> track;
    /// A bar drawn in place of the text. The text should give the same figures.
    std::optional<Chances> chances;
    bool operator==(const Cell&) const = default;
};

} // namespace hmr::ui
