#pragma once

#include "rules/secrets/players_view.h"
#include "ui/shell/fog_mask.h"
#include "ui/widgets/fight_map.h"

#include <QCloseEvent>
#include <QImage>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QResizeEvent>
#include <QTransform>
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

    /// Shows the picture or the text in place of everything else. With neither, the usual view returns.
    void setHandout(QImage picture, QString text);

    bool hasPicture() const { return !picture_.isNull(); }

    const QString& passage() const { return passage_; }

    /// Draws the eye to a place on the ground, in yards.
    void pointAt(const QPointF& place) { map_->pointAt(place); }

signals:
    void closed();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    /// Returns the largest rectangle of this shape that fits in the middle of the window.
    QRectF fitted(const QSizeF& page) const;
    QTransform pageTransform() const;
    void placeMap();

    FightMap* map_;
    FogMask mask_;
    PlayersView view_;
    QImage picture_;
    QString passage_;
};

} // namespace hmr::ui
