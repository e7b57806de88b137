#pragma once

#include "ui/pages/page_context.h"
#include "ui/widgets/lazy_stack.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QResizeEvent>
#include <QScrollArea>
#include <QTabBar>
#include <QWidget>

namespace hmr::ui {

/// One character's sheet, to play from and to edit in place.
class SheetView : public CharacterPanel {
    Q_OBJECT
public:
    explicit SheetView(PageContext pageContext);

    /// Shows the advancement tab, ready for the name of an advance to be typed.
    void spendXp();

protected:
    void display(const Character& character) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* playTab();

    PageContext pageContext_;
    ElidedLabel* name_ = new ElidedLabel(2.1);
    QLabel* about_ = note();
    BadgeLabel* points_ = new BadgeLabel;
    BadgeLabel* xp_ = new BadgeLabel;
    QTabBar* tabs_ = tabBar(tr("Parts of the sheet"), {tr("Sheet"), tr("Advantages"), tr("Reputations"),
                                                       tr("Particulars"), tr("XP"), tr("Magic")});
    LazyStack* pages_ = new LazyStack;
    QWidget* side_ = nullptr;
};

} // namespace hmr::ui
