#include "support/catch.h"
#include "support/table.h"
#include "ui/models/text.h"
#include "ui/widgets/pictures.h"

#include <QImage>
#include <QPainter>
#include <QRgb>
#include <QSize>

#include <string>

namespace hmr::ui {

namespace {

/// Returns a black picture whose left half is white.
QImage halfWhite(int width, int height, QImage::Format format = QImage::Format_RGB32) {
    QImage image(width, height, format);
    image.fill(Qt::black);
    QPainter(&image).fillRect(0, 0, width / 2, height, Qt::white);
    return image;
}

QImage keptPicture(const app::Path& path) {
    const auto picture = readPicture(textOf(path), PictureSize::Page);
    INFO((picture ? "" : picture.error().text()));
    REQUIRE(picture);
    return decodePicture(*picture->bytes);
}

TEST_CASE("A WebP picture is kept, and so is a strip one pixel high") {
    const Scratch home;
    REQUIRE(halfWhite(2000, 1000).save(textOf(home / "map.webp")));
    CHECK(keptPicture(home / "map.webp").size() == QSize(1600, 800));
    REQUIRE(halfWhite(4000, 1).save(textOf(home / "strip.png")));
    CHECK(keptPicture(home / "strip.png").size() == QSize(1600, 1));
}

TEST_CASE("A phone's photograph of 50 megapixels is kept small and upright") {
    const Scratch home;
    REQUIRE(halfWhite(8160, 6120).save(textOf(home / "flat.jpg")));
    // This Exif segment says that the picture is to be turned a quarter clockwise.
    const std::string exif("\xFF\xE1\0\x22"
                           "Exif\0\0MM\0\x2A\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0",
                           36);
    const QImage kept = keptPicture(home.write("phone.jpg", contentsOf(home / "flat.jpg").insert(2, exif)));
    REQUIRE(kept.size() == QSize(1200, 1600));
    CHECK(qGray(kept.pixel(1100, 100)) > 240);
    CHECK(qGray(kept.pixel(100, 1500)) < 15);
}

TEST_CASE("A picture is taken up to 110 megapixels and 40 MiB, and refused by name beyond") {
    const Scratch home;
    REQUIRE(halfWhite(11000, 10000, QImage::Format_Mono).save(textOf(home / "most.png")));
    CHECK(keptPicture(home / "most.png").width() == 1600);
    REQUIRE(halfWhite(11000, 10001, QImage::Format_Mono).save(textOf(home / "vast.png")));
    CHECK_SAYS(readPicture(textOf(home / "vast.png")).error().text(), "more than 110 megapixels");
    const app::Path heavy = home.write("heavy.png", std::string(std::size_t{40} * 1024 * 1024 + 1, 'x'));
    CHECK_SAYS(readPicture(textOf(heavy)).error().text(), "larger than 40 MiB");
}

} // namespace

} // namespace hmr::ui
