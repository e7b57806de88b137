#pragma once

#include "core/ids.h"
#include "core/result.h"
#include "core/shared.h"

#include <QImage>
#include <QString>

#include <string>

namespace hmr::ui {

struct Picture {
    PictureId id;
    Shared<std::string> bytes;
};

/// Reads an image file within the limits, and scales it down for keeping inside a campaign.
Result<Picture> readPicture(const QString& path);

/// Null if the bytes are no image, or one past the limits.
QImage decodePicture(const std::string& bytes);

} // namespace hmr::ui
