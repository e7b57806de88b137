#pragma once

#include "ui/models/keyed_model.h"
#include "ui/models/session.h"

#include <QVariant>

#include <variant>

namespace hmr::ui {

/// The row that offers a new speciality.
struct AddSkillRow {
    bool operator==(const AddSkillRow&) const = default;
};

using SkillRow = std::variant<Stat, SkillRef, AddSkillRow>;

/// One stat of the current character, and its skills.
class SkillsModel : public KeyedModel<SkillRow> {
    Q_OBJECT
public:
    SkillsModel(Session& session, Stat stat)
        : KeyedModel({qt(nameOf(stat))}), session_(session), stat_(stat) {}

    /// While `editing`, ratings can be set, and the skills that he could learn are listed too.
    void refresh(const Character& character, bool editing);

protected:
    bool submit(const SkillRow& key, int column, const QVariant& value) override;

private:
    Session& session_;
    Stat stat_;
};

} // namespace hmr::ui
