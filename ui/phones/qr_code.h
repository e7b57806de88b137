#pragma once

#include <QImage>
#include <QString>

namespace hmr::ui {

/// Returns the link as a QR code, with its margin, at most this many pixels wide.
QImage qrCodeOf(const QString& link, int width);

/// Returns a page for the players' screen, with the code and how to use it.
QImage invitationPage(const QString& link);

} // namespace hmr::ui
