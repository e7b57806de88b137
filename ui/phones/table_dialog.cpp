
#include "ui/phones/addresses.h"
#include "ui/phones/phone_table.h"
#include "ui/phones/qr_code.h"
#include "ui/widgets/action_table.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/theme.h"

#include <QDialog>
#include <QGuiApplication>
#include <QPixmap>
#include <QShortcut>
#include <QWidget>

#include <optional>

namespace hmr::ui {

namespace {

bool askToOpen(PhoneTable& table, QWidget& parent) {
    QDialog dialog(&parent);
    dialog.setWindowTitle(tr("Open the table"));
    const std::vector<LocalAddress> addresses = localAddresses();
    auto* address = new Choice([](int) {});
    address->display(textsOf(addresses, &LocalAddress::name), firstChoice(addresses, table.lastAddress()));
    QLabel* about = paragraph(
        tr("Each player scans a code, and has his sheet, his dice and his orders on his own phone. He needs "
           "no app and "
           "no internet, only the same Wi-Fi as this computer. Nobody sees a sheet until you seat him."));
    about->setMinimumWidth(px(440));
    return runDialog(
        dialog,
        column({about, labelled(tr("This computer’s address"), address),
                note(tr("If a firewall asks about this program, allow it on private networks. What passes "
                        "between the "
                        "phones and this computer is not encrypted, so use a network that you trust."))},
               10),
        tr("Open the table"), [&] {
            return addresses.empty() ? tr("This computer is on no network.")
                                     : causeOf(table.open(addresses.at(address->currentIndex()).address));
        });
}

class SeatsDialog : public QDialog {
public:
    SeatsDialog(PhoneTable& table, QWidget& parent)
        : QDialog(&parent), table_(table), session_(table.pageContext().session) {
        setWindowTitle(tr("The table"));
        code_->setAccessibleName(tr("The code to scan"));
        link_->setReadOnly(true);
        link_->setAccessibleName(tr("Link"));
        QWidget* side = widgetOf(column({whose_, code_, link_, {}}, 4));
        side->setFixedWidth(px(270));
        QPushButton* finish = primary(button(ui::tr("Done"), [this] { accept(); }));
        finish->setDefault(true);
        seats_->setMinimumWidth(px(500));
        setLayout(column({row({side, {column({seats_, trouble_, {}}), 1}}, 14),
                          row({button(tr("Close the table"),
                                      [this] {
                                          accept();
                                          table_.close();
                                      }),
                               button(tr("Show the code on the players’ screen"),
                                      [this] {
                                          table_.broadcast().invite(
                                              invitationPage(qt(table_.host().invitationLink())));
                                      }),
                               {},
                               finish})},
                         10));
        layout()->setContentsMargins(px(14), px(14), px(14), px(14));
        // The window behind names this key beside a phone's request.
        connect(new QShortcut(QKeySequence(keyOf(Act::GrantRequest)), this), &QShortcut::activated, this,
                &SeatsDialog::seatFirst);
        connect(&table, &PhoneTable::changed, this, &SeatsDialog::refresh);
        showLink(std::nullopt);
        refresh();
    }

private:
    void seatFirst() {
        if (const auto asking = table_.seatRequests(); !asking.empty()) {
            table_.seat(asking.front().key);
        }
    }

    void showLink(std::optional<CharacterId> who) {
        shown_ = who;
        const QString link = who ? table_.linkOf(*who) : qt(table_.host().invitationLink());
        whose_->setText(
            who ? tr("For %1 alone").arg(qt(shortName(session_.campaign().roster.at(*who), session_.rules())))
                : tr("For everybody"));
        code_->setPixmap(QPixmap::fromImage(qrCodeOf(link, px(270))));
        link_->setText(link);
        link_->setCursorPosition(0);
    }

    ActionTable::Line lineOf(const Character& man) {
        const CharacterId who = man.id;
        const QString name = qt(distinctName(man, session_.campaign().roster, session_.rules()));
        const bool seated = table_.pageContext().tray.phones().contains(who);
        const bool keyed = table_.host().seats().keys().contains(who);
        const auto tell = [this, who, name] {
            if (const auto text = askText(this, tr("For %1 alone").arg(name), {})) {
                emit session_.handedOut({.text = utf8(*text), .to = who});
            }
        };
        return {idText(who),
                {bold(name).badge(knownDead(man) ? tr("Dead") : "", Tone::Bad).wrapped(),
                 table_.present().contains(who) ? words(QString()).badge(tr("Here"), Tone::Good)
                                                : faint(seated ? tr("Asleep") : tr("No phone")),
                 link(shown_ == who ? tr("Everybody’s code") : tr("His own code"),
                      [this, who] {
                          showLink(shown_ == who ? std::nullopt : std::optional(who));
                          refresh();
                      }),
                 seated ? link(tr("Tell him…"), tell) : ActionCell(),
                 keyed ? link(tr("Unseat"),
                              [this, who] {
                                  showLink(std::nullopt);
                                  table_.unseat(who);
                              })
                       : ActionCell()}};
    }

    void refresh() {
        if (!table_.isOpen()) {
            return;
        }
        Lines lines;
        const Roster& roster = session_.campaign().roster;
        for (const Character* man : roster.party()) {
            lines.push_back(lineOf(*man));
        }
        // Requests go last, so that a new one moves nothing from under the pointer.
        for (const serving::Seats::Visitor& visitor : table_.seatRequests()) {
            lines.push_back({visitor.number,
                             {words(tr("Phone %1").arg(visitor.number)), faint(tr("asks to be")),
                              bold(shortName(roster.at(*visitor.wants), session_.rules())),
                              link(tr("Seat him"), [this, key = visitor.key] { table_.seat(key); }),
                              link(tr("Refuse"), [this, key = visitor.key] { table_.refuse(key); })}});
        }
        seats_->display(std::move(lines));
        trouble_->setVisible(table_.unreached());
    }

    PhoneTable& table_;
    Session& session_;
    std::optional<CharacterId> shown_;
    QLabel* whose_ = caption({});
    QLabel* code_ = label();
    QLineEdit* link_ = new QLineEdit;
    ActionTable* seats_ = new ActionTable(tr("Seats"), {}, {5, 4, 6, 4, 3});
    QLabel* trouble_ = paragraph(ui::tr("No phone has reached this computer. Its firewall may be blocking "
                                        "this program, or this may be a guest "
                                        "Wi-Fi that keeps devices apart. One way round both is to turn on a "
                                        "phone’s hotspot, join it from this "
                                        "computer, and open the table again."));
};

} // namespace

void showTable(PhoneTable& table, QWidget& parent) {
    if (!table.isOpen()) {
        if (!askToOpen(table, parent)) {
            return;
        }
        // With one display, the code in the next dialog is enough.
        if (QGuiApplication::screens().size() > 1 ||
            table.pageContext().actions[Act::PlayersScreen]->isChecked()) {
            table.broadcast().invite(invitationPage(qt(table.host().invitationLink())));
        }
    }
    SeatsDialog(table, parent).exec();
}

} // namespace hmr::ui
