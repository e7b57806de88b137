#pragma once

#include "ui/pages/page_context.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/lazy_stack.h"
#include "ui/widgets/panel.h"

#include <QFrame>
#include <QLineEdit>
#include <QWidget>

namespace hmr::ui {

/// The roster beside one character's sheet, or his builder.
class CharactersPage : public Panel {
    Q_OBJECT
public:
    explicit CharactersPage(PageContext pageContext);
    void find();

protected:
    void refresh() override;

private:
    void list();
    ActionTable::Line lineOf(const Character& character);
    void fillMore(QMenu& menu) const;

    const Actions& actions_;
    ActionTable* list_ = new ActionTable(tr("Roster"));
    QLineEdit* filter_ = new QLineEdit;
    QFrame* roster_;
    LazyStack* faces_ = new LazyStack;
    /// The campaign and filter that the list was built from.
    Shared<Campaign> listed_;
    QString wanted_;
};

/// Makes the Character menu work, whether or not its page has been built yet.
void connectCharacterActions(PageContext pageContext, QWidget& window);

} // namespace hmr::ui
