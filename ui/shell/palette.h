#pragma once

#include "ui/models/finder.h"
#include "ui/pages/page_context.h"
#include "ui/widgets/action_table.h"

#include <QAction>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QTimer>

#include <variant>
#include <vector>

namespace hmr::ui {

/// One box that finds anything in the campaign, and runs any command.
class Palette : public QDialog {
    Q_OBJECT

public:
    Palette(PageContext pageContext, QWidget* parent);

    /// Shows the dialog, and then carries out the user's choice.
    void run();

signals:
    void logWanted(int entry);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// A command, a place in the campaign, or the title of a rule.
    using Hit = std::variant<QAction*, Finder::Place, std::string>;

    void search();
    void searchOn();
    void showHits();

    PageContext pageContext_;
    Finder finder_;
    /// This timer runs until the search is finished.
    QTimer searching_;
    int advances_ = 0;
    QLineEdit* query_ = new QLineEdit;
    ActionTable* list_ = new ActionTable(tr("Found"), {tr("Found"), tr("Kind")}, {80, 20});
    QLabel* none_ = note(tr("Nothing has all of those words."));
    std::vector<Hit> hits_;
};

} // namespace hmr::ui
