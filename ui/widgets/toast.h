#pragma once

#include <QLabel>
#include <QString>
#include <QTimer>
#include <QWidget>

namespace hmr::ui {

/// A message drawn over the foot of a page. It disappears once there has been time to read it.
class Toast : public QLabel {
    Q_OBJECT

public:
    explicit Toast(QWidget* page);

    void say(const QString& text);

private:
    QTimer timer_;
};

} // namespace hmr::ui
