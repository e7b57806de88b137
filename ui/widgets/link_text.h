#pragma once

#include "ui/widgets/fields.h"

#include <QCompleter>
#include <QKeyEvent>
#include <QStringListModel>

#include <functional>
#include <optional>
#include <string>

namespace hmr::ui {

/// A field for Markdown. After `[[` it offers the names that can be linked to.
class LinkText : public LiveText {
    Q_OBJECT

public:
    LinkText(const std::function<void(std::string)>& typed, std::function<QStringList()> names);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// Returns the text typed since an unclosed `[[`, if there is one.
    std::optional<QString> begun() const;
    void offer();
    void complete(const QString& name);

    std::function<QStringList()> names_;
    QStringListModel* matches_ = new QStringListModel(this);
    QCompleter* completer_ = new QCompleter(matches_, this);
};

} // namespace hmr::ui
