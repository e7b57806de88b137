#include "app/disk.h"
#include "rules/commands/ground.h"
#include "storage/exchange/universal_vtt.h"
#include "ui/pages/combat/ground_tools.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/ground_sketch.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/pictures.h"
#include "ui/widgets/theme.h"

#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QLineEdit>

namespace hmr::ui {

namespace {

/// Asks for a length, which may be fractional.
std::optional<double> askYards(QWidget* parent, const QString& what, const QString& advice, double preset) {
    QDialog dialog(parent);
    dialog.setWindowTitle(tr("The picture’s scale"));
    auto* line = new QLineEdit(QString::number(preset, 'g', 4));
    line->setMinimumWidth(px(300));
    line->selectAll();
    const auto typed = [line] { return line->text().replace(',', '.').toDouble(); };
    const bool accepted = runDialog(dialog, column({labelled(what, line), note(advice)}), tr("OK"), [&] {
        return typed() >= 0.1 && typed() <= mostYards ? QString()
                                                      : tr("Type a number from 0.1 to %1.").arg(mostYards);
    });
    return accepted ? std::optional(typed()) : std::nullopt;
}

struct MapFile {
    Picture picture;
    /// A plain picture has no grid.
    std::optional<double> cellsAcross;
};

Result<MapFile> readMapFile(const QString& path) {
    const auto bytes = app::readFile(pathOf(path));
    if (!bytes) {
        return bytes.error();
    }
    const bool gridded =
        QStringList{"dd2vtt", "df2vtt", "uvtt", "json"}.contains(QFileInfo(path).suffix().toLower());
    const auto map = gridded ? storage::readUniversalVtt(*bytes) : storage::VttMap{*bytes};
    const auto picture = map ? pictureOf(map->image, PictureSize::Map) : map.error();
    if (!picture) {
        return picture.error().within(utf8(QFileInfo(path).fileName()));
    }
    return MapFile{*picture, gridded ? std::optional(map->cellsAcross) : std::nullopt};
}

} // namespace

void GroundTools::layPicture(const QString& path) {
    const auto file = readMapFile(path);
    if (!file) {
        return tell(map_.window(), tr("That file cannot be used as a map."), qt(file.error().text()));
    }
    constexpr double usualYards = 100;
    const auto yards =
        !file->cellsAcross
            ? usualYards
            : askYards(map_.window(), tr("Yards to a cell"),
                       tr("The map is %1 cells across. Five feet is 1.667 yards.").arg(*file->cellsAcross),
                       5.0 / 3);
    if (!yards) {
        return;
    }
    QPolygonF men;
    for (const Fighter& fighter : view().fight.fighters) {
        men << onMap(fighter.position);
    }
    const QSizeF pixels = decodePicture(*file->picture.bytes).size();
    const double scale = *yards * file->cellsAcross.value_or(1) / pixels.width();
    const QPointF corner = men.boundingRect().center() - QPointF(pixels.width(), pixels.height()) * scale / 2;
    if (session_.perform(
            setBackdrop(Backdrop{file->picture.id, corner.x(), corner.y(), scale}, file->picture.bytes)) &&
        !file->cellsAcross) {
        takeScale();
    }
}

/// The picture is scaled about the middle of the drag.
void GroundTools::takeScale() {
    const auto scale = [this](const QPolygonF& ends) {
        const QLineF known(ends.front(), ends.back());
        auto backdrop = ground().backdrop;
        const auto yards = backdrop && known.length() > 0
                               ? askYards(map_.window(), tr("Its length in yards"), tr("Fractions are kept."),
                                          known.length())
                               : std::nullopt;
        if (yards) {
            const double factor = *yards / known.length();
            const QPointF corner =
                known.center() + (QPointF(backdrop->x, backdrop->y) - known.center()) * factor;
            session_.perform(setBackdrop(
                Backdrop{backdrop->picture, corner.x(), corner.y(), backdrop->yardsPerPixel * factor}));
            map_.fit();
        }
    };
    take(tr("To set the scale, drag along something whose length you know."), {MapTool::Trace::Line, scale});
}

void GroundTools::fillPictureMenu(QMenu& menu) {
    menu.addSeparator();
    addItem(menu, tr("A picture or a Universal VTT file…"), [this] {
        const QString path = QFileDialog::getOpenFileName(
            map_.window(), tr("A map for the fight"), QDir::homePath(),
            tr("Maps (*.png *.jpg *.jpeg *.webp *.gif *.bmp *.dd2vtt *.df2vtt *.uvtt);;All files (*)"));
        if (!path.isEmpty()) {
            layPicture(path);
        }
    });
    if (!ground().backdrop) {
        return;
    }
    const auto shift = [this](const QPolygonF& ends) {
        if (auto backdrop = ground().backdrop) {
            backdrop->x += ends.back().x() - ends.front().x();
            backdrop->y += ends.back().y() - ends.front().y();
            session_.perform(setBackdrop(backdrop));
        }
    };
    addItem(menu, tr("Scale the picture"), [this] { takeScale(); });
    addItem(menu, tr("Move the picture"),
            [this, shift] { take(tr("Drag the picture."), {MapTool::Trace::Line, shift}); });
    addItem(menu, tr("Remove the picture"), [this] { session_.perform(setBackdrop({})); });
}

} // namespace hmr::ui
