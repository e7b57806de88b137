#include "ui/widgets/lazy_stack.h"

#include "ui/widgets/parts.h"

#include <utility>

namespace hmr::ui {

LazyStack::LazyStack() {
    setLayout(column({}));
}

void LazyStack::add(std::function<QWidget*()> build) {
    pages_.push_back({std::move(build)});
}

QWidget* LazyStack::turnTo(int index) {
    Page& page = pages_.at(index);
    if (index == current_) {
        return page.widget;
    }
    if (page.widget == nullptr) {
        page.widget = page.build();
        layout()->addWidget(page.widget);
    }
    // The new page is shown first, so that a focus in the old one moves into it.
    page.widget->show();
    if (const int old = std::exchange(current_, index); old >= 0) {
        pages_[old].widget->hide();
    }
    return page.widget;
}

} // namespace hmr::ui
