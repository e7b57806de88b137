#pragma once

#include "core/report.h"
#include "core/result.h"

#include <QPageRanges>
#include <QPageSize>
#include <QPagedPaintDevice>
#include <QString>

namespace hmr::ui {

/// Lays a report out on the device's paper and paints it. One layout serves preview, printer and PDF. `pages`
/// limits which pages are printed.
Status paintReport(const Report& report, QPagedPaintDevice& device, const QPageRanges& pages = {});
Status writePdf(const Report& report, QPageSize::PageSizeId paper, const QString& path);

/// Returns Letter in the countries that use it, and otherwise A4.
QPageSize::PageSizeId usualPaper();

} // namespace hmr::ui
