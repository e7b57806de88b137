#include "ui/models/keyed_model.h"

#include "ui/models/text.h"

#include <QRegularExpression>
#include <QString>

namespace hmr::ui {

QVariant CellModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Cell& shown = cell(index);
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        return shown.text;
    }
    // Long text is elided in its row, so the tip always has all of it.
    if (role == Qt::ToolTipRole) {
        return asTip(QStringList{shown.text + " " + shown.aside, shown.below, shown.tip}
                         .filter(QRegularExpression("\\S"))
                         .join('\n'));
    }
    if (role != Qt::AccessibleTextRole) {
        return {};
    }
    QStringList spoken{shown.text, shown.aside};
    if (shown.pips) {
        spoken << (shown.pips->damaged > 0
                       ? tr("%1, of which %2 damaged").arg(shown.pips->filled).arg(shown.pips->damaged)
                       : QString::number(shown.pips->filled));
    }
    spoken << shown.trailing << shown.badge.text << shown.below;
    spoken.removeAll(QString());
    return spoken.join(", ");
}

QVariant CellModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? titles_.value(section) : QVariant();
}

Qt::ItemFlags CellModel::flags(const QModelIndex& index) const {
    if (!index.isValid() || cell(index).style == Cell::Style::Section) {
        return {};
    }
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable |
           (cell(index).editHint ? Qt::ItemIsEditable : Qt::NoItemFlags);
}

} // namespace hmr::ui
