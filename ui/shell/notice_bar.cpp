#include "ui/shell/notice_bar.h"

#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <utility>

namespace hmr::ui {

NoticeBar::NoticeBar()
    : text_(paragraph()), remedy_(button({}, [this] {
          hide();
          std::exchange(apply_, {})();
      })) {
    text_->setObjectName("notice");
    card(row({{text_, 1}, remedy_, button(tr("Dismiss"), [this] { hide(); })}), this);
    layout()->setContentsMargins(px(10), px(3), px(4), px(3));
    setProperty("card", "warning");

    hide();
}

void NoticeBar::warn(const QString& message, const QString& remedy, std::function<void()> apply) {
    text_->setText(message);
    remedy_->setText(remedy);
    remedy_->setVisible(!remedy.isEmpty());
    apply_ = std::move(apply);
    show();
}

} // namespace hmr::ui
