#include "storage/exchange/universal_vtt.h"

#include "storage/reader.h"

#include <QByteArray>

namespace hmr::storage {

namespace {

struct VttSize {
    double x = 0;
};

struct VttResolution {
    VttSize cells;
};

void describe(Reader& reader, VttSize& size) {
    reader.need("x", size.x, {1, 10'000});
}

void describe(Reader& reader, VttResolution& resolution) {
    reader.need("map_size", resolution.cells);
}

} // namespace

Result<VttMap> readUniversalVtt(std::string_view text) {
    std::string encoded;
    VttResolution resolution;
    const auto read = Reader::run(text, [&](Reader& reader) {
        reader.need("resolution", resolution);
        reader.need("image", encoded);
    });
    if (!read) {
        return read.error();
    }
    // Some programs wrap the text, or write it as a data URL.
    encoded.erase(0, encoded.starts_with("data:") ? encoded.find(',') + 1 : 0);
    std::erase_if(encoded, [](char letter) { return letter == '\n' || letter == '\r'; });
    const auto image = QByteArray::fromBase64Encoding(QByteArray::fromStdString(encoded),
                                                      QByteArray::AbortOnBase64DecodingErrors);
    if (!image || image.decoded.isEmpty()) {
        return Error{"image", "expected a picture in base64"};
    }
    return VttMap{image.decoded.toStdString(), resolution.cells.x};
}

} // namespace hmr::storage
