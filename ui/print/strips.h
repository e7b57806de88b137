#pragma once

#include "core/report.h"

#include <QPainter>

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace hmr::ui {

/// Paper is measured in tenths of a point, so that rounding a font's size to whole units is not visible.
constexpr double unitsPerPoint = 10;

/// A slice of a column that is never split between pages: one line of text, or a figure.
struct Strip {
    double height = 0;
    /// Paints the strip with its top left corner at the origin.
    std::function<void(QPainter&)> paint;
    /// If true, the strip is a heading, and must not be the last on a page.
    bool keepWithNext = false;
    /// If true, the strip is only space or a line to write on, and is not worth starting a new page for.
    bool spare = false;
    /// The header of the strip's table, repeated above the strip if it starts a page.
    std::shared_ptr<const std::vector<Strip>> tableHead;
};

std::vector<Strip> stripsOf(const Report::Block& block, double width);

/// The name, picture and double rule at the top of a sheet.
std::vector<Strip> mastheadOf(const Report::Sheet& sheet, double width);

/// Returns a footer line of small text, with one part at the left and one at the right.
Strip footerOf(const std::string& left, const std::string& right, double width);

} // namespace hmr::ui
