#include "ui/widgets/toast.h"

#include "rules/company/fortunes.h"
#include "ui/widgets/theme.h"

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
    setText(fontMetrics().elidedText(text.simplified(), Qt::ElideRight, room.width() - px(60)));
    adjustSize();
    move(room.center().x() - width() / 2, room.bottom() - height() - px(6));
    raise();
    show();
    timer_.start(std::chrono::seconds(3));
}

} // namespace hmr::ui
