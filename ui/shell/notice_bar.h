#pragma once

#include <QFrame>
#include <QLabel>
#include <QPushButton>
#include <QString>

#include <functional>

namespace hmr::ui {

/// A message across the top of the page, which interrupts nothing.
class NoticeBar : public QFrame {
    Q_OBJECT
public:
    NoticeBar();

    /// Shows the message until it is dismissed. If `remedy` is given, it labels a button that calls `apply`.
    void warn(const QString& message, const QString& remedy = {}, std::function<void()> apply = {});

private:
    QLabel* text_;
    QPushButton* remedy_;
    std::function<void()> apply_;
};

} // namespace hmr::ui
