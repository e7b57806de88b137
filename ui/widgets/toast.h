#pragma once

#include <QLabel>
#include <QString>
#include <QTimer>
#include <QWidget>

namespace hmr::ui {

/// A few words over the foot of a page, which move nothing and soon go.
class Toast : public QLabel {
    Q_OBJECT

public:
    explicit Toast(QWidget* page);

    void say(const QString& text);

private:
    QTimer timer_;
};

} // namespace hmr::ui
