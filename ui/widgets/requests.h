#pragma once

#include <QEvent>
#include <QWidget>

#include <string>
#include <utility>

namespace hmr::ui {

/// Asks the window to open the rule behind a term.
struct LookUpEvent : QEvent {
    explicit LookUpEvent(std::string wanted) : QEvent(QEvent::User), term(std::move(wanted)) {}

    std::string term;
};

void lookUp(const QWidget& from, std::string term);

/// Asks the window to open the editor of one of the rules' tables.
struct EditTableEvent : QEvent {
    explicit EditTableEvent(std::string wanted) : QEvent(QEvent::User), table(std::move(wanted)) {}

    std::string table;
};

void editTable(const QWidget& from, std::string table);

/// Asks the window to open the print preview at the named print job.
struct PrintEvent : QEvent {
    explicit PrintEvent(std::string wanted) : QEvent(QEvent::User), job(std::move(wanted)) {}

    std::string job;
};

void printPaper(const QWidget& from, std::string job);

} // namespace hmr::ui
