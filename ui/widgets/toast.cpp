#include "ui/widgets/toast.h"

#include "ui/widgets/theme.h"

#include <algorithm>
#include <chrono>

namespace hmr::ui {

Toast::Toast(QWidget* page) : QLabel(page) {
    setObjectName("toast");
    setTextFormat(Qt::PlainText);
    setAttribute(Qt::WA_TransparentForMouseEvents);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

void Toast::say(const QString& text) {
    const QRect room = parentWidget()->rect();
    constexpr int mostLetters = 700;
    const QString shown = text.simplified();
    setText(shown.size() > mostLetters ? shown.left(mostLetters) + "…" : shown);
    setWordWrap(false);
    const int across = std::min(sizeHint().width() + 1, room.width() - px(60));
    setWordWrap(true);
    resize(across, heightForWidth(across));
    move(room.center().x() - width() / 2, room.bottom() - height() - px(6));
    raise();
    show();
    timer_.start(std::chrono::milliseconds(2000 + 60 * std::min<qsizetype>(shown.size(), 200)));
}

} // namespace hmr::ui
