#pragma once

#include "rules/campaign/players_view.h"

#include <QCloseEvent>
#include <QImage>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QWidget>

namespace hmr::ui {

/// The second window, for a television. It is handed a `PlayersView`, and never sees the campaign.
class PlayersScreen : public QWidget {
    Q_OBJECT

public:
    PlayersScreen();

    /// Opens full screen on a display other than `gm`'s, if there is one, and otherwise in a window.
    void openBeside(const QWidget& gm);

    void display(PlayersView view);

    /// Shows the picture in place of everything else. A null image restores the usual view.
    void setPicture(QImage picture);

    bool hasPicture() const { return !picture_.isNull(); }

signals:
    void closed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    PlayersView view_;
    QImage picture_;
};

} // namespace hmr::ui
