#pragma once

#include "ui/widgets/action_table.h"
#include "ui/widgets/dice_field.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/panel.h"
#include "ui/widgets/parts.h"

#include <QGridLayout>
#include <QLabel>
#include <QWidget>

#include <vector>

namespace hmr::ui {

/// The builder's first step: start from a template, from one roll, or from a blank sheet.
class StartStep : public CharacterPanel {
    Q_OBJECT
public:
    explicit StartStep(Session& open);

signals:
    /// The step is complete, and the builder can move on.
    void done();

protected:
    void display(const Character& character) override;

private:
    QWidget* templates();
    QWidget* oneRoll();
    void rollLife(bool typed);
    void swapEvent(int offer, int value);
    void listTemplates(const Character& character);
    /// Returns the dialogue of the last step if that step rolled this character's life, and otherwise null.
    const Dialogue* lastLife() const;

    ActionTable* templates_ = new ActionTable(tr("Templates"));
    DiceField* field_ = new DiceField;
    DiceRow* dice_ = new DiceRow;
    QLabel* problem_ = paragraph();
    SpanLabel* life_ = new SpanLabel;
    QGridLayout* swaps_ = new QGridLayout;
    std::vector<Choice*> swapFields_;
};

} // namespace hmr::ui
