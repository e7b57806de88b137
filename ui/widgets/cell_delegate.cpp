#include "ui/widgets/cell_delegate.h"

#include "ui/widgets/fields.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <QCache>
#include <QColor>
#include <QCompleter>
#include <QFont>
#include <QFontMetrics>
#include <QKeyEvent>
#include <QLineEdit>
#include <QRegularExpression>
#include <QStaticText>
#include <QString>
#include <QStyle>

#include <utility>

namespace hmr::ui {

namespace {

using Style = Cell::Style;

QFont fontOf(Style style) {
    if (style == Style::Heading) {
        return headingFont(1.55);
    }
    return style == Style::Section ? captionFont()
                                   : textFont(1, style == Style::Strong ? QFont::DemiBold : QFont::Normal);
}

QColor colourOf(Style style) {
    if (style == Style::Link) {
        return colours().blue;
    }
    return style == Style::Quiet || style == Style::Section ? colours().quiet : colours().ink;
}

/// How a cell's words are set in a column of some width.
struct Setting {
    QString aside;
    QString below;
    /// The heights of the further lines that the main text, and the text below it, need.
    int moreText = 0;
    int moreBelow = 0;
};

/// Lines break between words, unless one word alone is too long.
int wrappingFor(const QString& text, const QFont& font, int room) {
    return QFontMetrics(font).boundingRect({0, 0, room, 0}, Qt::TextWordWrap, text).width() > room
               ? Qt::TextWrapAnywhere
               : Qt::TextWordWrap;
}

int moreHeight(const QString& text, const QFont& font, int room) {
    if (textWidth(text, font) <= room && !text.contains(u'\n')) {
        return 0;
    }
    const QFontMetrics metrics(font);
    const int wide = std::max(room, px(40));
    return metrics.boundingRect({0, 0, wide, 0}, wrappingFor(text, font, wide), text).height() -
           metrics.height();
}

/// Returns the room that the key, the trailing figure and the pips take from the text.
int widthOfMarks(const Cell& cell) {
    return (cell.key.isEmpty() ? 0 : px(23)) + (cell.trailing.isEmpty() ? 0 : px(30)) +
           (cell.pips ? cell.pips->room * pipPitch() + px(3) : 0);
}

/// In a cell that wraps, an aside that has no room beside the text goes below it.
Setting settingOf(const Cell& cell, int width) {
    Setting setting{cell.aside, cell.below};
    if (!cell.wraps || CellDelegate::widthOf(cell) <= width) {
        return setting;
    }
    const int inside = width - 2 * px(5);
    const int badge = cell.badge.text.isEmpty() ? 0 : badgeSize(cell.badge.text).width() + px(3);
    const int room = inside - widthOfMarks(cell);
    const int both = textWidth(cell.text, fontOf(cell.style)) + px(7) + textWidth(cell.aside, textFont());
    if (!cell.aside.isEmpty() && both > room - (cell.below.isEmpty() ? badge : 0)) {
        setting = {.below = cell.aside + (cell.below.isEmpty() ? "" : "\n" + cell.below)};
    }
    setting.moreText =
        moreHeight(cell.text, fontOf(cell.style), room - (setting.below.isEmpty() ? badge : 0));
    setting.moreBelow = moreHeight(setting.below, textFont(0.9), inside - badge);
    return setting;
}

/// The place of the cell's main text, inside its margins.
QRect lineOf(const Cell& cell, const Setting& setting, const QRect& rect) {
    QRect line = rect.adjusted(px(5), 0, -px(5), 0);
    if (!setting.below.isEmpty()) {
        line.adjust(0, px(2), 0, -px(17) - setting.moreBelow);
    }
    if (cell.style == Style::Section) {
        line.adjust(0, px(5), 0, 0);
    }
    return line;
}

/// Draws as much as fits, and returns the room that is left.
QRect drawElided(QPainter& painter, const QRect& rect, const QString& text, const QFont& font,
                 const QColor& colour) {
    // A row is painted far more often than its words change. The cache holds fonts, and so is never
    // destroyed.
    static auto& fitted = *new QCache<std::pair<std::pair<QString, int>, QFont>, QStaticText>(1000);
    const std::pair key(std::pair(text, rect.width()), font);
    if (!fitted.contains(key)) {
        auto* made =
            new QStaticText(elided(QString(text).replace('\n', ' '), QFontMetrics(font), rect.width()));
        made->setTextFormat(Qt::PlainText);
        made->prepare(painter.transform(), font);
        fitted.insert(key, made);
    }
    const QStaticText& shown = *fitted[key];
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawStaticText(QPointF(rect.left(), rect.top() + (rect.height() - shown.size().height()) / 2),
                           shown);
    return rect.adjusted(qRound(shown.size().width()) + px(7), 0, 0, 0);
}

void drawWrapped(QPainter& painter, const QRect& rect, const QString& text, const QFont& font,
                 const QColor& colour) {
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(rect, static_cast<int>(Qt::AlignVCenter) | wrappingFor(text, font, rect.width()), text);
}

void paintHeat(QPainter& painter, const QRect& rect, const Cell& cell, double heat) {
    painter.fillRect(rect.adjusted(1, 1, -1, -1),
                     thinned(colours().blue, static_cast<float>(0.04 + heat * 0.42)));
    painter.setFont(fontOf(cell.style));
    painter.setPen(colours().ink);
    painter.drawText(rect, Qt::AlignCenter, cell.text);
}

void paintContents(QPainter& painter, const QRect& rect, const Cell& cell) {
    const Setting setting = settingOf(cell, rect.width());
    QRect line = lineOf(cell, setting, rect);
    QRect below(line.left(), line.bottom(), line.width(), px(16) + setting.moreBelow);
    if (!cell.key.isEmpty()) {
        paintKeyCap(painter, {line.left(), line.center().y() + 1}, cell.key);
        line.setLeft(line.left() + px(23));
    }
    if (!cell.trailing.isEmpty()) {
        painter.setFont(textFont(cell.style == Style::Heading ? 1.35 : 1,
                                 cell.style == Style::Quiet ? QFont::Normal : QFont::Bold));
        painter.setPen(colourOf(cell.style));
        painter.drawText(line, Qt::AlignRight | Qt::AlignVCenter, cell.trailing);
        line.setRight(line.right() - px(30));
    }
    if (cell.pips && (cell.pips->editable || cell.pips->filled > 0)) {
        const QRect pips = CellDelegate::pipsRect(cell, rect);
        paintPips(painter, {pips.left(), line.center().y()}, *cell.pips);
        line.setRight(pips.left() - px(2));
    }
    if (!cell.badge.text.isEmpty()) {
        QRect& beside = setting.below.isEmpty() ? line : below;
        QRect badge({}, badgeSize(cell.badge.text).boundedTo({beside.width(), beside.height()}));
        badge.moveCenter(beside.center());
        badge.moveRight(beside.right());
        paintBadge(painter, badge, cell.badge);
        beside.setRight(badge.left() - px(2));
    }
    const bool hinting = cell.text.isEmpty() && cell.editHint;
    QFont font = fontOf(hinting ? Style::Plain : cell.style);
    font.setItalic(hinting);
    if (setting.moreBelow > 0) {
        drawWrapped(painter, below, setting.below, textFont(0.9), colours().quiet);
    } else if (!setting.below.isEmpty()) {
        drawElided(painter, below, setting.below, textFont(0.9), colours().quiet);
    }
    if (setting.moreText > 0) {
        return drawWrapped(painter, line, cell.text, font, colourOf(cell.style));
    }
    const int track = cell.track ? trackWidth(*cell.track) + px(5) : 0;
    QRect rest = drawElided(painter, line.adjusted(0, 0, -track, 0), hinting ? *cell.editHint : cell.text,
                            font, colourOf(hinting ? Style::Link : cell.style));
    if (cell.track) {
        rest.setLeft(cell.text.isEmpty() ? line.left() : rest.left());
        paintTrack(painter, {rest.left(), line.center().y()}, *cell.track);
        rest.translate(track, 0);
    }
    if (!setting.aside.isEmpty()) {
        // An aside such as "+ more" keeps only its sign when it has no room.
        const bool sign =
            setting.aside.startsWith("+ ") && textWidth(setting.aside, textFont()) > rest.width();
        drawElided(painter, rest, sign ? setting.aside.left(1) : setting.aside, textFont(), colours().quiet);
    }
}

} // namespace

QString elided(const QString& text, const QFontMetrics& metrics, int width) {
    const QString plain = metrics.elidedText(text, Qt::ElideRight, width);
    if (plain == text) {
        return text;
    }
    static const QRegularExpression numbered(R"(^.{1,40}( \d{1,3})$)");
    const QString number = numbered.match(text).captured(1);
    // A letter or two of a word would only puzzle.
    static const QRegularExpression stub(R"( \S{1,2}…$)");
    return number.isEmpty() ? QString(plain).replace(stub, "…")
                            : metrics.elidedText(text.chopped(number.size()), Qt::ElideRight,
                                                 width - metrics.horizontalAdvance(number)) +
                                  number;
}

const Cell& cellAt(const QModelIndex& index) {
    return qobject_cast<const KeyedModel*>(index.model())->cell(index);
}

int CellDelegate::heightOf(const Cell& cell, int width) {
    if (cell.style == Style::Heading) {
        return px(27);
    }
    const Setting setting = settingOf(cell, width);
    const bool tall = cell.style == Style::Section || cell.editHint || cell.heat || cell.chances;
    return px(!setting.below.isEmpty() ? 39 : tall ? 24 : 19) + setting.moreText + setting.moreBelow;
}

int CellDelegate::widthOf(const Cell& cell) {
    const auto after = [](int width, int gap) { return width == 0 ? 0 : width + px(gap); };
    const bool hinting = cell.text.isEmpty() && cell.editHint;
    const int badge = cell.badge.text.isEmpty() ? 0 : badgeSize(cell.badge.text).width() + px(3);
    const int line =
        widthOfMarks(cell) + textWidth(hinting ? *cell.editHint : cell.text, fontOf(cell.style)) +
        after(cell.track ? trackWidth(*cell.track) : 0, 7) + after(textWidth(cell.aside, textFont()), 7);
    return px(12) + (cell.below.isEmpty() ? line + badge
                                          : std::max(line, textWidth(cell.below, textFont(0.9)) + badge));
}

int CellDelegate::narrowestOf(const Cell& cell) {
    static const QRegularExpression breaks("(?<=[ -])");
    const QStringList words = cell.text.split(breaks);
    return px(12) + widthOfMarks(cell) +
           textWidth(*std::ranges::max_element(words, {}, &QString::size), fontOf(cell.style));
}

QRect CellDelegate::pipsRect(const Cell& cell, const QRect& rect) {
    const QRect line = lineOf(cell, settingOf(cell, rect.width()), rect);
    const int width = cell.pips ? cell.pips->room * pipPitch() : 0;
    const int right = line.right() - (cell.trailing.isEmpty() ? 0 : px(30));
    return {right - width, line.top(), width, line.height()};
}

void CellDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    const Cell& cell = cellAt(index);
    painter->save();
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(option.rect, colours().selected);
    }
    if (cell.heat) {
        paintHeat(*painter, option.rect, cell, *cell.heat);
    } else if (cell.chances) {
        paintChances(*painter, option.rect.adjusted(px(4), px(3), -px(2), -px(3)), *cell.chances);
    } else {
        paintContents(*painter, option.rect, cell);
    }
    if (option.state.testFlag(QStyle::State_HasFocus)) {
        painter->setPen(colours().blue);
        painter->drawRect(option.rect.adjusted(0, 0, -1, -1));
    }
    painter->restore();
}

QWidget* CellDelegate::createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                                    const QModelIndex& index) const {
    const Cell& cell = cellAt(index);
    QLineEdit* editor = cell.whole ? new WholeLine(parent) : new QLineEdit(parent);
    editor->setProperty("original", cell.text);
    editor->setPlaceholderText(cell.editHint.value_or(""));
    editor->setAccessibleName(index.model()->headerData(index.column(), Qt::Horizontal).toString());
    if (!cell.suggestions.isEmpty()) {
        auto* completer = new QCompleter(cell.suggestions, editor);
        completer->setCaseSensitivity(Qt::CaseInsensitive);
        completer->setFilterMode(Qt::MatchContains);
        editor->setCompleter(completer);
    }
    if (const auto* whole = qobject_cast<WholeLine*>(editor)) {
        connect(whole, &WholeLine::interrupted, this, &CellDelegate::commitEditor);
    } else {
        // Each key is committed, so that a save or a crash in mid-word loses nothing.
        connect(editor, &QLineEdit::textEdited, this, &CellDelegate::commitEditor);
    }
    return editor;
}

bool CellDelegate::eventFilter(QObject* watched, QEvent* event) {
    auto* editor = qobject_cast<QLineEdit*>(watched);
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (editor != nullptr && key != nullptr && event->type() == QEvent::KeyPress &&
        key->key() == Qt::Key_Escape) {
        editor->setText(editor->property("original").toString());
        emit commitData(editor);
    }
    return QStyledItemDelegate::eventFilter(watched, event);
}

void CellDelegate::commitEditor() {
    emit commitData(qobject_cast<QWidget*>(sender()));
}

void CellDelegate::setEditorData(QWidget* editor, const QModelIndex& index) const {
    if (auto* line = qobject_cast<QLineEdit*>(editor); line->text() != cellAt(index).text) {
        line->setText(cellAt(index).text);
    }
}

void CellDelegate::updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                                        const QModelIndex& /*index*/) const {
    editor->setGeometry(option.rect);
}

} // namespace hmr::ui
