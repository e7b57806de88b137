#pragma once

#include "ui/pages/page_context.h"
#include "ui/widgets/lazy_stack.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"

#include <QLabel>
#include <QPushButton>
#include <QString>
#include <QStringList>
#include <QTabBar>
#include <QWidget>

#include <functional>
#include <optional>

namespace hmr::ui {

/// Takes a new player through a character a step at a time. It edits the real character, so its work is
/// saved, recovered and undone like any other.
class Builder : public CharacterPanel {
    Q_OBJECT
public:
    explicit Builder(PageContext pageContext);

protected:
    void display(const Character& character) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addStep(const QString& title, const QString& advice, std::function<QWidget*()> build);
    void turnTo(int step);
    void finish();

    /// Returns the index of the last step, which is the magic step only in a campaign that has magic.
    int lastStep() const;

    PageContext pageContext_;
    QTabBar* steps_ = new QTabBar;
    LazyStack* pages_ = new LazyStack;
    QStringList advice_;
    std::optional<CharacterId> building_;
    ElidedLabel* name_ = new ElidedLabel;
    QLabel* guide_ = paragraph();
    BadgeLabel* points_ = new BadgeLabel;
    SpanLabel* spent_ = new SpanLabel;
    QLabel* legal_ = paragraph(tr("✓ Everything is within the rules."));
    QPushButton* back_;
    QPushButton* next_;
};

} // namespace hmr::ui
