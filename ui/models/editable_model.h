#pragma once

#include "core/ids.h"
#include "ui/models/keyed_model.h"

#include <functional>
#include <utility>

namespace hmr::ui {

/// A keyed model whose edits go to a function, for a table that needs no class of its own.
template <class Key>
class EditableModel : public KeyedModel<Key> {
public:
    using Submit = std::function<bool(const Key& key, int column, const QVariant& value)>;

    EditableModel(QStringList titles, Submit submit)
        : KeyedModel<Key>(std::move(titles)), submit_(std::move(submit)) {}

protected:
    bool submit(const Key& key, int column, const QVariant& value) override {
        return submit_(key, column, value);
    }

private:
    Submit submit_;
};

} // namespace hmr::ui
