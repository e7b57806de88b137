#pragma once

#include "core/ids.h"
#include "core/result.h"
#include "core/shared.h"

#include <QImage>
#include <QString>
#include <QWidget>

#include <optional>
#include <string>

namespace hmr::ui {

struct Picture {
    PictureId id;
    Shared<std::string> bytes;
    /// The name of its file, without the suffix.
    std::string name;
};

/// The longest side that is kept, in pixels.
enum class PictureSize { Portrait = 640, Page = 1600, Map = 3840 };

/// Reads an image file within the limits, and scales it down for keeping inside a campaign.
Result<Picture> readPicture(const QString& path, PictureSize size = PictureSize::Portrait);

/// Works like `readPicture`, on the bytes of an image file.
Result<Picture> pictureOf(const std::string& bytes, PictureSize size);

/// Asks for an image file and reads it. If it cannot be read, the user is told `failure` and the cause.
std::optional<Picture> choosePicture(QWidget* parent, const QString& title, PictureSize size,
                                     const QString& failure);

/// Returns a null image if the bytes are not an image, or if the image exceeds the limits.
QImage decodePicture(const std::string& bytes);

} // namespace hmr::ui
