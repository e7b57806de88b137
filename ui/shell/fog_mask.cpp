#include "ui/shell/fog_mask.h"

#include "ui/widgets/pictures.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace hmr::ui {

namespace {

/// Copies only the clearings to a blank image.
QImage clearingsOf(const QImage& whole, const Backdrop& backdrop, const Fog& fog) {
    QImage seen(whole.size(), QImage::Format_RGB32);
    seen.fill(Qt::gray);
    const auto pixel = [&](double yards, int size) {
        return static_cast<int>(std::round(std::clamp<double>(yards / backdrop.yardsPerPixel, 0, size)));
    };
    QPainter painter(&seen);
    for (const Fog::Run& run : fog.clear) {
        const QRect part(QPoint(pixel(run.from - 0.5 - backdrop.x, whole.width()),
                                pixel(run.y - 0.5 - backdrop.y, whole.height())),
                         QPoint(pixel(run.to + 0.5 - backdrop.x, whole.width()) - 1,
                                pixel(run.y + 0.5 - backdrop.y, whole.height()) - 1));
        if (!part.isEmpty()) {
            painter.drawImage(part.topLeft(), whole, part);
        }
    }
    painter.end();
    return seen;
}

} // namespace

const Pictures& FogMask::masked(const Ground& ground, const Pictures& pictures) {
    if (ground.backdrop == backdrop_ && ground.fog == fog_) {
        return masked_;
    }
    backdrop_ = ground.backdrop;
    fog_ = ground.fog;
    masked_.clear();
    const auto picture = backdrop_ ? pictures.find(backdrop_->picture) : pictures.end();
    if (picture == pictures.end()) {
        return masked_;
    }
    if (!fog_.on) {
        masked_.insert(*picture);
    } else if (QBuffer stored;
               clearingsOf(decodePicture(*picture->second), *backdrop_, fog_).save(&stored, "JPEG", 95)) {
        masked_.emplace(picture->first, stored.data().toStdString());
    }
    return masked_;
}

} // namespace hmr::ui
