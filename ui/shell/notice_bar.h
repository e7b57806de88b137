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

    /// Takes the message down if it is the one that offers this remedy.
    void withdraw(const QString& remedy) { setVisible(!isHidden() && remedy_->text() != remedy); }

private:
    QLabel* text_;
    QPushButton* remedy_;
    std::function<void()> apply_;
};

} // namespace hmr::ui
