#pragma once

#include "ui/shell/notice_bar.h"

#include <QLabel>
#include <QMenuBar>
#include <QString>
#include <QTimer>

namespace hmr::ui {

/// A passing message, at the empty end of the menu bar. One that is too long for that goes in `overflow`.
class Toast : public QLabel {
    Q_OBJECT

public:
    Toast(QMenuBar* bar, NoticeBar& overflow);

    void say(const QString& text);
    void dismiss();

private:
    QMenuBar& bar_;
    NoticeBar& overflow_;
    QTimer timer_;
};

} // namespace hmr::ui
