#pragma once

#include "ui/widgets/fields.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"

#include <QBoxLayout>
#include <QImage>
#include <QLayout>
#include <QPaintEvent>
#include <QString>
#include <QStringList>
#include <QWidget>

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace hmr::ui {

/// A card of fields, each tied to one thing on the current character's sheet.
class CharacterForm : public CharacterPanel {
    Q_OBJECT
public:
    using CharacterPanel::CharacterPanel;

protected:
    void display(const Character& character) override;

    void onDisplay(std::function<void(const Character&)> show) { bindings_.push_back(std::move(show)); }

    template <class Field>
    Field* text(const QString& name, std::string Character::* member) {
        auto* field = new Field([=, this](const std::string& typed) {
            session().edit(
                tr("edit %1").arg(name),
                [=](Character& character, const CharacterRules&) { character.*member = typed; }, utf8(name));
        });
        onDisplay([=](const Character& character) { field->display(character.*member); });
        return field;
    }

    /// Makes a drop-down of the rows of a rules table, plus "None".
    template <class Info, class RowId, class Setter>
    QBoxLayout* choice(const QString& name, std::vector<Info> CharacterRules::* table,
                       std::optional<RowId> Character::* member, Setter set) {
        auto* field = new Choice([=, this](int index) {
            const auto id =
                index == 0
                    ? std::nullopt
                    : std::optional(optionsOf(rules().*table, session().current()->*member).at(index - 1).id);
            session().edit(tr("change %1").arg(name),
                           [=](Character& character, const CharacterRules& tables) {
                               if (character.*member != id) {
                                   set(character, id, tables);
                               }
                           });
        });
        onDisplay([=, this](const Character& character) {
            QStringList names{tr("None")};
            int current = 0;
            for (const Info& info : optionsOf(rules().*table, character.*member)) {
                current = character.*member == info.id ? static_cast<int>(names.size()) : current;
                names << qt(info.name);
            }
            field->display(names, current);
        });
        return labelled(name, field);
    }

private:
    /// Returns the rows that are not retired, plus the row `his` even if it is retired.
    template <class Info, class RowId>
    static std::vector<Info> optionsOf(std::vector<Info> rows, const std::optional<RowId>& his) {
        if constexpr (requires(Info row) { row.retired; }) {
            std::erase_if(rows, [&](const Info& row) { return row.retired && row.id != his; });
        }
        return rows;
    }

    std::vector<std::function<void(const Character&)>> bindings_;
};

/// Name, nation, rank and portrait.
class IdentityForm : public CharacterForm {
    Q_OBJECT
public:
    explicit IdentityForm(Session& open);

private:
    QLayout* portrait();
    void choosePortrait();
};

/// Kit and purse.
class BelongingsForm : public CharacterForm {
    Q_OBJECT
public:
    explicit BelongingsForm(Session& open);
};

class NotesForm : public CharacterForm {
    Q_OBJECT
public:
    explicit NotesForm(Session& open);
};

/// The character's points, whether he is in play, and his XP.
class ProgressForm : public CharacterForm {
    Q_OBJECT
public:
    ProgressForm(Session& open, bool building);
};

/// Shows the character's picture, or his initials if he has none.
class Portrait : public CharacterPanel {
    Q_OBJECT
public:
    Portrait(Session& open, int side);

protected:
    void display(const Character& character) override;
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<PictureId> shown_;
    QImage image_;
    QString initials_;
};

} // namespace hmr::ui
