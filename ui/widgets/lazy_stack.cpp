#include "ui/widgets/lazy_stack.h"

#include "ui/widgets/parts.h"

#include <QList>

#include <utility>

namespace hmr::ui {

LazyStack::LazyStack() {
    setLayout(column({}));
}

void LazyStack::add(std::function<QWidget*()> build) {
    pages_.push_back({std::move(build)});
}

namespace {

/// Qt puts a late widget at the end of the window's Tab order; this moves a page's to where the page is.
void threadTabOrder(QWidget* page) {
    QList<QWidget*> stops;
    QWidget* at = page->nextInFocusChain();
    for (; at != page; at = at->nextInFocusChain()) {
        if (page->isAncestorOf(at) && at->focusProxy() == nullptr &&
            (at->focusPolicy() & Qt::TabFocus) != 0) {
            stops << at;
        }
    }
    QWidget* previous = page->parentWidget();
    previous->setFocusPolicy(Qt::TabFocus);
    for (QWidget* stop : stops) {
        QWidget::setTabOrder(std::exchange(previous, stop), stop);
    }
    page->parentWidget()->setFocusPolicy(Qt::NoFocus);
}

} // namespace

QWidget* LazyStack::turnTo(int index) {
    Page& page = pages_.at(index);
    if (index == current_) {
        return page.widget;
    }
    if (page.widget == nullptr) {
        page.widget = page.build();
        layout()->addWidget(page.widget);
        threadTabOrder(page.widget);
    }
    if (current_ >= 0) {
        pages_[current_].widget->hide();
    }
    current_ = index;
    page.widget->show();
    return page.widget;
}

} // namespace hmr::ui
