#pragma once

#include "core/report.h"

#include <QPainter>

#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace hmr::ui {

/// Paper is measured in tenths of a point, fine enough that fonts' whole sizes do not show.
constexpr double unitsPerPoint = 10;

/// A slice of a column that is never split between pages: one line of text, or a figure.
struct Strip {
    double height = 0;
    /// Paints it with its top left corner at the origin.
    std::function<void(QPainter&)> paint;
    /// A heading, which must not be the last thing on a page.
    bool keepWithNext = false;
    /// Space or a line to write on, which is not worth a new page.
    bool spare = false;
    /// The head of its table, which is repeated above it if it starts a page.
    std::shared_ptr<const std::vector<Strip>> tableHead;
};

std::vector<Strip> stripsOf(const Report::Block& block, double width);

/// The name, picture and double rule at the top of a sheet.
std::vector<Strip> mastheadOf(const Report::Sheet& sheet, double width);

/// A small line of text, at the left and at the right.
Strip footerOf(const std::string& left, const std::string& right, double width);

} // namespace hmr::ui
