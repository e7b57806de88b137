#include "ui/shell/players_screen.h"

#include "core/lookup.h"
#include "rules/commands/combat.h"
#include "ui/models/text.h"
#include "ui/shell/players_painting.h"
#include "ui/widgets/theme.h"

#include <QGuiApplication>
#include <QPainter>
#include <QScreen>
#include <QWindow>

#include <utility>
#include <vector>

namespace hmr::ui {

namespace {

/// The party's tokens have their rows' keys. Nobody else's has, since a gap in the GM's letters would tell of
/// a hidden man.
std::vector<Seat> keysForPlayers(const Campaign& seen, const CombatView& view) {
    std::vector<Seat> seats = seatsAt(seen, Game::Fight);
    for (Seat& seat : seats) {
        const Fighter& fighter = view.fighter(seat.id);
        const Character* man = view.characterOf(fighter);
        if (fighter.camp == Camp::Theirs || man == nullptr || man->role != Role::Party) {
            seat.key = '\0';
        }
    }
    return seats;
}

QRectF areaOfMen(const Fight& fight) {
    QPolygonF places;
    for (const Fighter& fighter : fight.fighters) {
        places << QPointF(fighter.position.x, fighter.position.y);
    }
    return places.boundingRect().adjusted(-20, -12, 20, 12);
}

} // namespace

PlayersScreen::PlayersScreen() : map_(new FightMap(FightMap::Reader::Players)) {
    map_->setParent(this);
    map_->hide();
    setWindowTitle(tr("The players’ screen: F11 or a double click fills the display"));
    setObjectName("playersScreen");
    setAccessibleName(tr("The players’ screen"));
    setAttribute(Qt::WA_ShowWithoutActivating);
    setAttribute(Qt::WA_QuitOnClose, false);
    resize(800, 450);
}

void PlayersScreen::openBeside(const QWidget& gm) {
    if (isVisible()) {
        return;
    }
    for (QScreen* other : QGuiApplication::screens()) {
        if (other != gm.screen()) {
            setScreen(other);
            setGeometry(other->geometry());
            return showFullScreen();
        }
    }
    showNormal();
    raise();
}

void PlayersScreen::display(PlayersView view) {
    view_ = std::move(view);
    QStringList said{qt(view_.title), qt(view_.subtitle), qt(view_.lastResult)};
    if (const auto& rolling = view_.rolling) {
        said << tr("%1 rolls %2: %3").arg(qt(rolling->name), qt(rolling->pool), qt(rolling->what));
    }
    setAccessibleDescription(said.join(". "));
    placeMap();
    if (const auto fight = view_.scene == Showing::Scene::Fight ? combatOf(view_.seen) : std::nullopt) {
        const bool aiming = view_.rolling && findById(fight->fight.fighters, view_.rolling->who) != nullptr;
        map_->display(*fight, mask_.masked(*fight->fight.ground, view_.seen.pictures),
                      keysForPlayers(view_.seen, *fight),
                      aiming ? std::optional(view_.rolling->who) : std::nullopt);
        // The map would fit the whole picture, and so show how far the ground runs under the fog.
        if (fight->fight.ground->fog.on && !fight->fight.ground->outlook) {
            map_->setHome(areaOfMen(fight->fight));
        }
    }
    update();
}

void PlayersScreen::setHandout(QImage picture, QString text) {
    picture_ = std::move(picture);
    passage_ = std::move(text);
    placeMap();
    update();
}

QRectF PlayersScreen::fitted(const QSizeF& page) const {
    QRectF place({}, page.scaled(size(), Qt::KeepAspectRatio));
    place.moveCenter(QRectF(rect()).center());
    return place;
}

QTransform PlayersScreen::pageTransform() const {
    const QRectF page = fitted(playersPage);
    const double scale = page.width() / playersPage.width();
    return QTransform::fromTranslate(page.left(), page.top()).scale(scale, scale);
}

void PlayersScreen::placeMap() {
    map_->setTokenSize(1.5 * pageTransform().m11());
    map_->setGeometry(pageTransform().mapRect(playersMapFrame).toRect());
    map_->setVisible(view_.scene == Showing::Scene::Fight && !hasPicture() && passage_.isEmpty());
}

void PlayersScreen::resizeEvent(QResizeEvent* /*event*/) {
    placeMap();
}

void PlayersScreen::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.fillRect(rect(), coloursOf(Theme::Dark).navy);
    if (hasPicture()) {
        return painter.drawImage(fitted(picture_.size()), picture_);
    }
    painter.setTransform(pageTransform());
    if (passage_.isEmpty()) {
        paintPlayersPage(painter, view_);
    } else {
        paintPassage(painter, passage_);
    }
}

void PlayersScreen::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_F11 || (event->key() == Qt::Key_Escape && isFullScreen())) {
        setWindowState(windowState() ^ Qt::WindowFullScreen);
    }
}

void PlayersScreen::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

void PlayersScreen::closeEvent(QCloseEvent* /*event*/) {
    setHandout({}, {});
    emit closed();
}

} // namespace hmr::ui
