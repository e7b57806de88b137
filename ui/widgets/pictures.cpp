#include "ui/widgets/pictures.h"

#include "app/disk.h"
#include "storage/limits.h"
#include "ui/models/text.h"
#include "ui/widgets/asking.h"

#include <QBuffer>
#include <QByteArray>
#include <QCryptographicHash>
#include <QDir>
#include <QFileDialog>
#include <QFileInfo>
#include <QImageReader>
#include <QPainter>
#include <QSize>
#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

namespace hmr::ui {

namespace {

/// A pixel takes eight bytes at most.
constexpr int mostDecodedMebibytes = static_cast<int>(storage::mostPicturePixels * 8 / storage::mebibyte) + 1;

Result<QImage> decode(const std::string& bytes, PictureSize kept) {
    const int storedSide = static_cast<int>(kept);
    if (bytes.size() > storage::mostPictureBytes) {
        return Error{"", fmt::format("the picture is larger than {} MiB",
                                     storage::mostPictureBytes / storage::mebibyte)};
    }
    QByteArray data = QByteArray::fromRawData(bytes.data(), static_cast<qsizetype>(bytes.size()));
    QBuffer buffer(&data);
    QImageReader reader(&buffer);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    if (std::int64_t{size.width()} * size.height() > storage::mostPicturePixels) {
        return Error{"", fmt::format("the picture has more than {} megapixels",
                                     storage::mostPicturePixels / 1'000'000)};
    }
    if (std::max(size.width(), size.height()) > storedSide) {
        reader.setScaledSize(size.scaled(storedSide, storedSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
    }
    // Only some formats are scaled as they are read, and Qt's own limit would refuse the rest.
    QImageReader::setAllocationLimit(mostDecodedMebibytes);
    const QImage image = reader.read();
    if (image.isNull()) {
        return Error{"", "this is not a picture that can be read; try a PNG, JPEG or WebP"};
    }
    return image;
}

} // namespace

Result<Picture> readPicture(const QString& path, PictureSize size) {
    const auto bytes = app::readFile(pathOf(path));
    if (!bytes) {
        return bytes.error();
    }
    auto picture = pictureOf(*bytes, size);
    if (!picture) {
        return picture.error().within(utf8(path));
    }
    picture->name = utf8(QFileInfo(path).completeBaseName());
    return picture;
}

Result<Picture> pictureOf(const std::string& bytes, PictureSize size) {
    auto image = decode(bytes, size);
    if (!image) {
        return image.error();
    }
    // A map as a PNG could fill the campaign's file by itself, so it is laid on white.
    if (size == PictureSize::Map && image->hasAlphaChannel()) {
        QImage flat(image->size(), QImage::Format_RGB32);
        flat.fill(Qt::white);
        QPainter(&flat).drawImage(0, 0, *image);
        *image = flat;
    }
    QBuffer stored;
    if (!image->save(&stored, image->hasAlphaChannel() ? "PNG" : "JPEG",
                     image->hasAlphaChannel() ? -1 : 88)) {
        return Error{"", "the picture could not be converted"};
    }
    return Picture{
        {QCryptographicHash::hash(stored.data(), QCryptographicHash::Sha256).toHex().toStdString()},
        stored.data().toStdString()};
}

std::optional<Picture> choosePicture(QWidget* parent, const QString& title, PictureSize size,
                                     const QString& failure) {
    const QString path = QFileDialog::getOpenFileName(
        parent, title, QDir::homePath(),
        QFileDialog::tr("Pictures (*.png *.jpg *.jpeg *.webp *.gif *.bmp);;All files (*)"));
    if (path.isEmpty()) {
        return std::nullopt;
    }
    const auto picture = readPicture(path, size);
    if (!picture) {
        tell(parent, failure, qt(picture.error().text()));
        return std::nullopt;
    }
    return *picture;
}

QImage decodePicture(const std::string& bytes) {
    const auto image = decode(bytes, PictureSize::Map);
    return image ? *image : QImage();
}

} // namespace hmr::ui
