#include "ui/chart/map_picture.h"

#include "core/text.h"
#include "rules/commands/realms.h"
#include "ui/widgets/map_layout.h"

#include <QBuffer>
#include <QPainter>

#include <algorithm>

namespace hmr::ui {

namespace {

Report::Table armiesTable(const RealmView& view) {
    Report::Table table{.columns = {{"Army", 3}, {"Realm", 2}, {"Is in", 2}}, .ruled = true};
    for (const FieldArmy& army : view.theatre.armies) {
        table.rows.push_back({cellOf(titleOf(army)), cellOf(titleOf(view.realm(army.realm))),
                              cellOf(titleOf(view.area(army.area)))});
    }
    return table;
}

} // namespace

Shared<std::string> mapPicture(const Campaign& view, Chart::Subject subject) {
    constexpr double sharpness = 2.4;
    const Colours inks = coloursOf(Theme::Light);
    Chart chart(subject);
    chart.follow(view);
    const QRectF all = chart.bounds();
    const double pixel = std::max(all.width(), all.height()) / px(860);
    QImage image((all.size() / pixel * sharpness).toSize(), QImage::Format_RGB32);
    image.fill(inks.parchment);
    QPainter painter(&image);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.scale(sharpness / pixel, sharpness / pixel);
    painter.translate(-all.topLeft());
    chart.paintGround(painter, all, pixel, inks);
    chart.paintOverlay(painter, pixel, inks);
    painter.scale(pixel, pixel);
    QPolygonF places;
    for (const MapToken& token : chart.tokens()) {
        places << token.at / pixel + token.offset;
    }
    const double radius = px(10.5 * Chart::tokenSize);
    places = fannedOut(places, 2 * px(12 * Chart::tokenSize) + 1);
    QFont font = textFont(1, QFont::Bold);
    font.setPixelSize(px(10));
    painter.setFont(font);
    for (qsizetype index = 0; index < places.size(); ++index) {
        const MapToken& token = chart.tokens()[index];
        const QRectF box(places[index] - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius));
        const double corner = token.shape == MapToken::Shape::Round ? radius : 2;
        painter.setPen(inks.sepia);
        painter.setBrush(realmColour(token.colour));
        painter.drawLine(token.at / pixel, box.center());
        painter.drawRoundedRect(box, corner, corner);
        painter.setPen(inks.onChart);
        painter.drawText(box, Qt::AlignCenter | Qt::TextDontClip, token.key);
    }
    painter.end();
    QBuffer file;
    image.save(&file, "JPEG", 90);
    return file.data().toStdString();
}

Report mapPapers(const Campaign& view) {
    const Peninsula& peninsula = *view.rules->peninsula;
    const RealmView realms = theatreOf(view);
    const auto sheet = [&](std::string title, Chart::Subject subject, const std::string& key) {
        return Report::Sheet{.title = std::move(title),
                             .subtitle = dateText(view.clock.now),
                             .brand = std::string(brand),
                             .bands = {{{1,
                                         {Report::Picture{mapPicture(view, subject), true},
                                          Report::Paragraph{{{key, Span::Style::Quiet}}}}}}}};
    };
    const std::string party =
        view.town ? "P is the party, at " + byId(peninsula.towns, *view.town).name + ". " : "";
    Report report{"The map", {sheet("The Peninsula", Chart::Subject::Towns, party + peninsula.credits)}};
    if (!realms.atlas().areas.empty()) {
        report.sheets.push_back(sheet(
            "The realms, in week " + std::to_string(realms.theatre.week), Chart::Subject::Realms,
            "A counter shows an army’s strength. " + (realms.atlas().peninsula ? peninsula.credits : "")));
    }
    if (!realms.theatre.armies.empty()) {
        report.sheets.back().bands.push_back({{1, {armiesTable(realms)}}});
    }
    return report;
}

} // namespace hmr::ui
