#pragma once

#include "ui/phones/phone_table.h"
#include "ui/widgets/chip.h"
#include "ui/widgets/parts.h"

#include <QFrame>

#include <functional>
#include <utility>
#include <vector>

namespace hmr::ui {

/// One line across the window while the table is open: whom the GM is waiting for, and who is waiting for
/// him.
class TableBar : public QFrame {
    Q_OBJECT

public:
    explicit TableBar(PhoneTable& table);

private:
    using Request = std::pair<QString, std::function<void()>>;

    void grant(int index);
    void refresh();
    std::vector<Request> requests() const;

    PhoneTable& table_;
    ElidedLabel* state_ = new ElidedLabel;
    std::vector<Chip*> chips_;
    std::vector<Request> requests_;
};

} // namespace hmr::ui
