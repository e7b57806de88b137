#pragma once

#include <QAbstractButton>
#include <QPaintEvent>
#include <QString>

#include <functional>

namespace hmr::ui {

/// A clickable card with one large number and a few words about it.
class Tile : public QAbstractButton {
    Q_OBJECT

public:
    explicit Tile(const std::function<void(Tile&)>& pressed);

    void display(const QString& title, const QString& figure, const QString& aside, const QString& tip = {});

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString title_;
    QString figure_;
    QString aside_;
};

} // namespace hmr::ui
