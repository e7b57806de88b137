#include "ui/print/printing.h"

#include "app/files.h"
#include "core/lookup.h"
#include "ui/models/text.h"
#include "ui/print/strips.h"

#include <QBuffer>
#include <QIODevice>
#include <QLocale>
#include <QPageLayout>
#include <QPainter>
#include <QPdfWriter>
#include <QPointF>
#include <QSizeF>
#include <QTransform>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <compare>
#include <cstddef>
#include <iterator>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

constexpr double pageMargin = 340;
constexpr double gutter = 130;

struct PlacedStrip {
    QPointF corner;
    Strip strip;
};

using Page = std::vector<PlacedStrip>;

/// Flows one sheet down as many pages as it needs.
class Flow {
public:
    explicit Flow(QSizeF paper)
        : width_(paper.width() - 2 * pageMargin),
          bottom_(paper.height() - pageMargin - footerOf("", "", width_).height) {}

    std::vector<Page> pagesOf(const Report::Sheet& sheet) {
        at_ = place(mastheadOf(sheet, width_), pageMargin, at_);
        for (const Report::Band& band : sheet.bands) {
            placeBand(band);
        }
        if (sheet.fillHeading) {
            fill(*sheet.fillHeading);
        }
        for (int page = 0; page < countOf(pages_); ++page) {
            const std::string count =
                pages_.size() == 1 ? "" : fmt::format("{} of {} · {}", page + 1, pages_.size(), sheet.title);
            pages_[page].push_back({{pageMargin, bottom_}, footerOf(sheet.footer, count, width_)});
            if (sheet.forGm) {
                const Strip mark =
                    stripsOf(Report::Paragraph{{{"For the GM alone", Span::Style::Strong}}}, width_).front();
                pages_[page].push_back({{pageMargin, pageMargin - mark.height}, mark});
            }
        }
        return std::move(pages_);
    }

private:
    struct Position {
        std::size_t page = 0;
        double y = pageMargin;
        auto operator<=>(const Position&) const = default;
    };

    Position place(const std::vector<Strip>& strips, double x, Position at) {
        for (std::size_t index = 0; index < strips.size(); ++index) {
            double needed = strips[index].height;
            std::size_t last = index;
            // A heading keeps with its text across the gap between them.
            while (last + 1 < strips.size() &&
                   (strips[last].keepWithNext ||
                    (last > index && strips[last].spare && !strips[last + 1].spare))) {
                needed += strips[++last].height;
            }
            if (at.y + needed > bottom_ && at.y > pageMargin) {
                // A heading is left out only if it has nothing under it but lines to write on.
                if (strips[index].spare ||
                    (last > index &&
                     std::ranges::all_of(std::span(strips).subspan(index + 1), &Strip::spare))) {
                    index = last;
                    continue;
                }
                at = {at.page + 1, pageMargin};
                if (strips[index].tableHead) {
                    at = place(*strips[index].tableHead, x, at);
                }
            }
            pages_.resize(std::max(pages_.size(), at.page + 1));
            pages_[at.page].push_back({{x, at.y}, strips[index]});
            at.y += strips[index].height;
        }
        return at;
    }

    void placeBand(const Report::Band& band) {
        double total = 0;
        for (const Report::Column& column : band) {
            total += column.weight;
        }
        const Position start = at_;
        double x = pageMargin;
        for (const Report::Column& column : band) {
            const double width = (width_ - gutter * (countOf(band) - 1)) * column.weight / total;
            std::vector<Strip> strips;
            for (const Report::Block& block : column.blocks) {
                std::ranges::move(stripsOf(block, width), std::back_inserter(strips));
            }
            at_ = std::max(at_, place(strips, x, start));
            x += width + gutter;
        }
    }

    void fill(const std::string& heading) {
        Report::Column column;
        if (!heading.empty()) {
            column.blocks.emplace_back(Report::Heading{heading, {}});
        }
        column.blocks.emplace_back(Report::Lines{static_cast<int>(bottom_ / unitsPerPoint / 10)});
        placeBand({column});
    }

    double width_;
    double bottom_;
    Position at_;
    std::vector<Page> pages_;
};

} // namespace

Status paintReport(const Report& report, QPagedPaintDevice& device, const QPageRanges& pages) {
    const QSizeF paper = device.pageLayout().fullRect(QPageLayout::Point).size() * unitsPerPoint;
    QPainter painter;
    if (!painter.begin(&device)) {
        return Error{"", "the printer could not be started"};
    }
    const double scale = device.logicalDpiX() / (72 * unitsPerPoint);
    int number = 0;
    bool first = true;
    for (const Report::Sheet& sheet : report.sheets) {
        for (const Page& page : Flow(paper).pagesOf(sheet)) {
            if (!pages.contains(++number) && !pages.isEmpty()) {
                continue;
            }
            if (!std::exchange(first, false)) {
                device.newPage();
            }
            for (const PlacedStrip& placed : page) {
                painter.setTransform(
                    QTransform::fromScale(scale, scale).translate(placed.corner.x(), placed.corner.y()));
                placed.strip.paint(painter);
            }
        }
    }
    return painter.end() ? ok() : Error{"", "the printer failed"};
}

Status writePdf(const Report& report, QPageSize::PageSizeId paper, const QString& path) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setPageLayout({QPageSize(paper), QPageLayout::Portrait, {}});
    writer.setResolution(qRound(72 * unitsPerPoint));
    writer.setTitle(qt(report.title));
    writer.setCreator("His Majesty’s Reign");
    if (Status painted = paintReport(report, writer); !painted) {
        return painted;
    }
    return app::writeOutput(pathOf(path), buffer.data().toStdString());
}

QPageSize::PageSizeId usualPaper() {
    return contains(std::array{QLocale::UnitedStates, QLocale::Canada, QLocale::Mexico},
                    QLocale::system().territory())
               ? QPageSize::Letter
               : QPageSize::A4;
}

} // namespace hmr::ui
