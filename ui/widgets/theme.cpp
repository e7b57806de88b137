#include "ui/widgets/theme.h"

#include "ui/widgets/fonts.h"

#include <QApplication>
#include <QPainter>
#include <QPalette>
#include <QPen>
#include <QPixmap>
#include <QPolygonF>
#include <QProxyStyle>
#include <QRectF>
#include <QRgb>
#include <QString>
#include <QStyleOption>

#include <algorithm>
#include <array>
#include <cstddef>
#include <initializer_list>
#include <map>
#include <tuple>
#include <utility>

namespace hmr::ui {

Colours coloursOf(Theme theme) {
    const auto pick = [theme](QRgb light, QRgb dark) { return QColor(theme == Theme::Light ? light : dark); };
    return {.window = pick(0xf5f1e8, 0x171b23),
            .card = pick(0xfffdf8, 0x202631),
            .bar = pick(0xece5d6, 0x262d3a),
            .field = pick(0xffffff, 0x151920),
            .line = pick(0xd8cfbc, 0x3a4354),
            .ink = pick(0x211d1a, 0xece7dc),
            .quiet = pick(0x6b6154, 0xa5a397),
            .accent = pick(0xa3231c, 0xee7a6e),
            .onAccent = pick(0xffffff, 0x1b1210),
            .navy = pick(0x1d2940, 0x0f141e),
            .onNavy = pick(0xd3d9e5, 0xc4cbd9),
            .gold = pick(0xf1dfae, 0xe5cf94),
            .selected = pick(0xf7ebcd, 0x3b3a35),
            .blue = pick(0x2b5797, 0x86aee8),
            .flesh = pick(0xefe7d4, 0x2f3745),
            .hurt = pick(0xf2cdc6, 0x5b302e),
            .neutral = pick(0xe3dbc9, 0x3a4354),
            .good = pick(0xd7ead3, 0x25452d),
            .onGood = pick(0x1f5c2c, 0xb4e2b8),
            .warning = pick(0xf6e0ac, 0x54431b),
            .onWarning = pick(0x6e4700, 0xf5d98b),
            .parchment = pick(0xf3e8cc, 0xc4b593),
            .sepia = pick(0x43301c, 0x2c1f12),
            .foliage = pick(0xa9b27c, 0x848f5c),
            .water = pick(0xa5c3c6, 0x7c9da3),
            .roof = pick(0xd08c72, 0xad6c55),
            .redInk = pick(0xa3231c, 0x821812)};
}

namespace {

// Both sizes are 13 pixels, since macOS has 72 to the inch where other systems have 96.
#ifdef Q_OS_MACOS
constexpr double usualPoints = 13;
#else
constexpr double usualPoints = 9.75;
#endif

Colours& current() {
    static Colours chosen = coloursOf(Theme::Light);
    return chosen;
}

/// Fusion, with check boxes and radio buttons that show in both themes. A style sheet cannot draw a tick.
class ThemeStyle : public QProxyStyle {
public:
    ThemeStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        if (element != PE_IndicatorCheckBox && element != PE_IndicatorRadioButton) {
            return QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
        const Colours& c = current();
        const bool ticked = option->state.testFlag(State_On);
        const QRectF box = QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5);
        const auto at = [&](double x, double y) {
            return box.topLeft() + QPointF(x * box.width(), y * box.height());
        };
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option->state.testFlag(State_HasFocus) ? c.blue : c.quiet);
        painter->setBrush(ticked ? c.accent : c.field);
        const double corner = element == PE_IndicatorCheckBox ? 3 : box.width() / 2;
        painter->drawRoundedRect(box, corner, corner);
        if (ticked) {
            painter->setPen(QPen(c.onAccent, box.width() / 7));
            painter->drawPolyline(QPolygonF{at(0.25, 0.52), at(0.43, 0.72), at(0.76, 0.3)});
        }
        painter->restore();
    }

    /// Fusion's mark for menus that do not fit is dark on our dark bar, and reading it loads every picture
    /// plugin.
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                       const QWidget* widget) const override {
        if (icon != SP_ToolBarHorizontalExtensionButton) {
            return QProxyStyle::standardIcon(icon, option, widget);
        }
        QPixmap mark(32, 32);
        mark.fill(Qt::transparent);
        QPainter painter(&mark);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(coloursOf(Theme::Light).gold, 5));
        painter.drawPolyline(QPolygonF({{11, 5}, {22, 16}, {11, 27}}));
        painter.end();
        return mark;
    }
};

QString styleSheet(const Colours& c) {
    QString sheet = R"(
        QFrame[card="true"] { background: @card; border: 1px solid @line; border-radius: 6px; }
        QFrame[card="warning"] { background: @warning; border-radius: 6px; }
        QFrame[card="warning"] QLabel { color: @onWarning; }
        QLabel[quiet="true"] { color: @quiet; }
        QLabel[problem="true"] { color: @accent; }
        #toast { background: @gold; color: @navy; border-radius: 4px; padding: 0 12px; }
        #mapCaption { background: @card; padding: 3px 8px; }
        #diceBar { background: @bar; border-top: 1px solid @line; }
        #navigation { background: @navy; }
        #navigation QLabel { color: @onNavy; padding-left: 10px; }
        #navigation #brand { color: @gold; }
        #navigation QPushButton { background: transparent; color: @gold; border-color: transparent; text-align: left; padding: 5px 0 5px 12px; }
        #navigation QPushButton:hover, #navigation QPushButton:focus { border-color: @onNavy; }
        QMenuBar { background: @navy; color: @onNavy; }
        QMenuBar::item:selected { background: @accent; color: @onAccent; }
        QMenu { background: @card; border: 1px solid @line; padding: 4px; }
        QMenu::item { padding: 4px 22px 4px 10px; border-radius: 3px; }
        QMenu::item:selected { background: @selected; color: @ink; }
        QMenu::item:disabled { color: @quiet; }
        QMenu::separator { height: 1px; background: @line; margin: 4px; }
        QToolTip { background: @card; color: @ink; border: 1px solid @line; padding: 4px; }
        QScrollArea, QScrollArea > QWidget > QWidget#scrolled, QTableView, #log, #markdown { background: transparent; border: none; }
        QHeaderView, QHeaderView::section { background: transparent; }
        QHeaderView::section { color: @quiet; border: none; border-bottom: 1px solid @line; padding: 2px 5px; }
        QLineEdit, QPlainTextEdit, QSpinBox { background: @field; border: 1px solid @line; border-radius: 4px; padding: 3px 5px; }
        QLineEdit:focus, QPlainTextEdit:focus, QSpinBox:focus { border-color: @blue; }
        QComboBox:focus { color: @blue; font-weight: 600; }
        QSpinBox::up-button, QSpinBox::down-button { width: 0; }
        QTableView QLineEdit { padding: 0 3px; }
        QLineEdit#title { background: transparent; border-color: transparent; padding: 0 3px; }
        QLineEdit#title:hover { border-color: @line; }
        QLineEdit#title:focus { border-color: @blue; }
        QPushButton#slight { border-color: transparent; color: @blue; padding: 0 4px; }
        QPushButton#slight:focus { border-color: @blue; }
        #diceField { border: 2px solid @quiet; border-radius: 6px; }
        #diceField:focus { border-color: @blue; }
        QPushButton { background: @card; border: 1px solid @line; border-radius: 4px; padding: 4px 12px; }
        QPushButton:hover, QPushButton:checked { background: @selected; }
        QPushButton:focus { border-color: @blue; }
        QPushButton:disabled { color: @quiet; background: transparent; }
        QPushButton::menu-indicator { width: 0; }
        QPushButton[primary="true"]:enabled { background: @accent; color: @onAccent; border-color: @accent; }
        QPushButton[primary="true"]:focus { border-color: @ink; }
        QTabBar::tab { color: @quiet; padding: 4px 10px; border-bottom: 2px solid transparent; }
        QTabBar::tab:selected { color: @ink; border-bottom-color: @accent; }
        QTabBar::tab:focus { background: @selected; }
        QScrollBar { background: transparent; }
        QScrollBar:vertical { width: 10px; }
        QScrollBar:horizontal { height: 10px; }
        QScrollBar::handle { background: @line; border-radius: 3px; margin: 2px; min-height: 24px; min-width: 6px; }
        QScrollBar::add-line, QScrollBar::sub-line { width: 0; height: 0; }
        QScrollBar::add-page, QScrollBar::sub-page { background: none; }
    )";
    for (const auto& [name, colour] :
         std::initializer_list<std::pair<const char*, QColor>>{{"@card", c.card},
                                                               {"@bar", c.bar},
                                                               {"@field", c.field},
                                                               {"@line", c.line},
                                                               {"@ink", c.ink},
                                                               {"@quiet", c.quiet},
                                                               {"@accent", c.accent},
                                                               {"@onAccent", c.onAccent},
                                                               {"@navy", c.navy},
                                                               {"@onNavy", c.onNavy},
                                                               {"@gold", c.gold},
                                                               {"@selected", c.selected},
                                                               {"@blue", c.blue},
                                                               {"@warning", c.warning},
                                                               {"@onWarning", c.onWarning}}) {
        sheet.replace(name, colour.name());
    }
    return sheet;
}

} // namespace

QColor Colours::fill(Tone tone) const {
    return std::array{neutral, good, warning, accent}.at(static_cast<std::size_t>(tone));
}

QColor Colours::on(Tone tone) const {
    return std::array{ink, onGood, onWarning, onAccent}.at(static_cast<std::size_t>(tone));
}

const Colours& colours() {
    return current();
}

QColor realmColour(int index) {
    return std::array<QRgb, 8>{0xc0392b, 0x2f6bc4, 0x2e7d3f, 0x9a6d00, 0x8a4bb0, 0x0f7c80, 0xb84a7e, 0x6f6a60}
        .at(index);
}

QStringList realmColourNames() {
    return {QObject::tr("Red"),    QObject::tr("Blue"), QObject::tr("Green"), QObject::tr("Ochre"),
            QObject::tr("Purple"), QObject::tr("Teal"), QObject::tr("Rose"),  QObject::tr("Grey")};
}

void applyTheme(Theme theme) {
    const Colours& c = current() = coloursOf(theme);
    QPalette palette(c.card, c.window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                            QPalette::HighlightedText, QPalette::ToolTipText}) {
        palette.setColor(role, c.ink);
        palette.setColor(QPalette::Disabled, role, c.quiet);
    }
    palette.setColor(QPalette::Base, c.field);
    palette.setColor(QPalette::AlternateBase, c.card);
    palette.setColor(QPalette::Highlight, c.warning);
    palette.setColor(QPalette::PlaceholderText, c.quiet);
    palette.setColor(QPalette::Link, c.blue);
    QApplication::setPalette(palette);
    qApp->setStyleSheet(styleSheet(c));
    // A new style sheet brings back the desktop's own fonts for menus, headers and message boxes.
    if (QApplication::font("QMenu") != QApplication::font()) {
        QApplication::setFont(QApplication::font());
    }
}

void chooseFont() {
    QApplication::setStyle(new ThemeStyle);
    QFont font = QApplication::font();
    font.setFamilies(fontOf(Face::Text).families());
    font.setPointSizeF(std::max(usualPoints, font.pointSizeF()));
    // Inter's ligatures would alter what was typed, and applying them is a third of the cost of a repaint.
    // Scripts that need shaping still get it.
    font.setStyleStrategy(QFont::PreferNoShaping);
    QApplication::setFont(font);
}

QFont textFont(double scale, QFont::Weight weight) {
    // Copies of a font share its look-up in the font database, which is slow. The map is never destroyed,
    // because a font must not be freed after the application is.
    static auto& made = *new std::map<std::tuple<double, double, QFont::Weight>, QFont>;
    const QFont usual = QApplication::font();
    const auto [font, fresh] = made.try_emplace({usual.pointSizeF(), scale, weight}, usual);
    if (fresh) {
        font->second.setPointSizeF(usual.pointSizeF() * scale);
        font->second.setWeight(weight);
    }
    return font->second;
}

QFont headingFont(double scale) {
    QFont font = textFont(scale);
    font.setFamilies(fontOf(Face::Title).families());
    font.setStyleHint(QFont::Serif, QFont::PreferDefault);
    return font;
}

QFont captionFont() {
    QFont font = textFont(0.8, QFont::DemiBold);
    font.setCapitalization(QFont::AllUppercase);
    font.setLetterSpacing(QFont::PercentageSpacing, 106);
    font.setWordSpacing(1.5);
    return font;
}

int px(double pixels) {
    return qRound(pixels * QApplication::font().pointSizeF() / usualPoints);
}

QIcon appIcon() {
    const Colours c = coloursOf(Theme::Light);
    QIcon icon;
    for (const int size : {16, 32, 48, 128}) {
        QPixmap picture(size, size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(size / 100.0, size / 100.0);
        // A crown on a ten-sided die.
        painter.setPen(QPen(c.navy, 5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(c.accent);
        painter.drawPolygon(QPolygonF({{50, 3}, {95, 36}, {95, 64}, {50, 97}, {5, 64}, {5, 36}}));
        painter.setPen(Qt::NoPen);
        painter.setBrush(c.gold);
        painter.drawPolygon(
            QPolygonF({{29, 60}, {23, 35}, {39, 47}, {50, 26}, {61, 47}, {77, 35}, {71, 60}}));
        painter.drawRect(QRectF(29, 63, 42, 7));
        painter.end();
        icon.addPixmap(picture);
    }
    return icon;
}

} // namespace hmr::ui
