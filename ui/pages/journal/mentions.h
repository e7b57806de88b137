#pragma once

#include "ui/widgets/action_table.h"
#include "ui/widgets/panel.h"

#include <QFrame>

#include <functional>
#include <optional>
#include <string>

namespace hmr::ui {

/// Lists the notes that link to a subject. The panel is hidden while there are none.
class Mentions : public Panel {
    Q_OBJECT

public:
    Mentions(Session& open, std::function<std::optional<Target>()> subject);

    void refresh() override;

private:
    std::function<std::optional<Target>()> subject_;
    ActionTable* notes_ = new ActionTable(tr("In the journal"));
    QFrame* frame_;
    /// The inputs that the list was built from. A long journal is too slow to search at every key.
    Shared<Journal> journal_;
    std::optional<Target> about_;
    std::string name_;
};

/// Asks the user to confirm a deletion, saying what refers to the target.
bool mayDelete(const Campaign& campaign, const Target& target, const QString& name, QWidget& parent);

} // namespace hmr::ui
