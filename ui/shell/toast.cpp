#include "ui/shell/toast.h"

#include "ui/widgets/theme.h"

#include <chrono>

namespace hmr::ui {

Toast::Toast(QMenuBar* bar, NoticeBar& overflow) : QLabel(bar), bar_(*bar), overflow_(overflow) {
    setObjectName("toast");
    setTextFormat(Qt::PlainText);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

void Toast::dismiss() {
    hide();
    overflow_.hide();
}

void Toast::say(const QString& text) {
    constexpr int mostLetters = 700;
    const QString shown = text.simplified();
    dismiss();
    setText(shown);
    const int across = sizeHint().width();
    const int room = bar_.width() - bar_.actionGeometry(bar_.actions().back()).right() - px(20);
    if (across > room || bar_.isNativeMenuBar()) {
        return overflow_.warn(shown.size() > mostLetters ? shown.left(mostLetters) + "…" : shown);
    }
    setGeometry(bar_.width() - across - px(4), 1, across, bar_.height() - 2);
    show();
    timer_.start(std::chrono::milliseconds(3000 + 60 * shown.size()));
}

} // namespace hmr::ui
