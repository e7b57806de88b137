#pragma once

#include <QWidget>

#include <functional>
#include <vector>

namespace hmr::ui {

/// A stack whose pages are built when they are first shown, and which is only as large as the one in front.
class LazyStack : public QWidget {
    Q_OBJECT
public:
    LazyStack();
    void add(std::function<QWidget*()> build);
    QWidget* turnTo(int index);

    int current() const { return current_; }

private:
    struct Page {
        std::function<QWidget*()> build;
        QWidget* widget = nullptr;
    };

    std::vector<Page> pages_;
    int current_ = -1;
};

} // namespace hmr::ui
