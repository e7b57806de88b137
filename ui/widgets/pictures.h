#pragma once

#include "core/ids.h"
#include "core/result.h"
#include "core/shared.h"

#include <QImage>
#include <QString>
#include <QWidget>

#include <string>

namespace hmr::ui {

struct Picture {
    PictureId id;
    Shared<std::string> bytes;
};

/// The longest side that is kept, in pixels.
enum class PictureSize { Portrait = 640, Page = 1600, Map = 3840 };

/// Asks for an image file. Returns an empty string if the user cancels.
QString askPicturePath(QWidget* parent, const QString& title);

/// Reads an image file within the limits, and scales it down for keeping inside a campaign.
Result<Picture> readPicture(const QString& path, PictureSize size = PictureSize::Portrait);

/// Works like `readPicture`, on the bytes of an image file.
Result<Picture> pictureOf(const std::string& bytes, PictureSize size);

/// Returns a null image if the bytes are not an image, or if the image exceeds the limits.
QImage decodePicture(const std::string& bytes);

} // namespace hmr::ui
