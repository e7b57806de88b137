#include "ui/phones/qr_code.h"

#include "ui/models/text.h"
#include "ui/widgets/theme.h"

#include <QPainter>
#include <qrcodegen.hpp>

#include <algorithm>

namespace hmr::ui {

QImage qrCodeOf(const QString& link, int width) {
    constexpr int margin = 4;
    const auto code = qrcodegen::QrCode::encodeText(utf8(link).c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
    const int side = code.getSize() + 2 * margin;
    QImage image(side, side, QImage::Format_RGB32);
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            image.setPixelColor(x, y, code.getModule(x - margin, y - margin) ? Qt::black : Qt::white);
        }
    }
    return image.scaledToWidth(side * std::max(1, width / side));
}

QImage invitationPage(const QString& link) {
    const Colours c = coloursOf(Theme::Dark);
    QImage page(1920, 1080, QImage::Format_RGB32);
    page.fill(c.navy);
    QPainter painter(&page);
    const QImage code = qrCodeOf(link, 840);
    painter.drawImage(120, (page.height() - code.height()) / 2, code);
    const auto write = [&](int top, int size, QFont font, const QColor& colour, const QString& text,
                           Qt::TextFlag wrap) {
        font.setPixelSize(size);
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(QRect(1050, top, 790, 300), wrap, text);
    };
    write(250, 110, headingFont(1), c.gold, tr("Take your seat"), Qt::TextWordWrap);
    write(430, 46, textFont(), c.onNavy,
          tr("Join the same Wi-Fi as the GM. Then point your phone’s camera at the code, and pick your man."),
          Qt::TextWordWrap);
    write(720, 36, textFont(), c.quiet, link, Qt::TextWrapAnywhere);
    return page;
}

} // namespace hmr::ui
