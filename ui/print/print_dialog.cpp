#include "ui/print/print_dialog.h"

#include "app/files.h"
#include "ui/models/recent_files.h"
#include "ui/print/booklet.h"
#include "ui/print/jobs.h"
#include "ui/print/printing.h"
#include "ui/widgets/asking.h"
#include "ui/widgets/fields.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/theme.h"

#include <QGraphicsView>
#include <QPrintDialog>
#include <QPrintPreviewWidget>
#include <QScreen>
#include <QSize>
#include <QStringList>

#include <optional>
#include <utility>

namespace hmr::ui {

PrintDialog::PrintDialog(Session& session, QSettings& settings, QWidget* parent, std::string_view wanted)
    : QDialog(parent), session_(session), settings_(settings) {
    setWindowTitle(tr("Print"));
    const Campaign& campaign = session.campaign();
    if (const Character* current = session.current()) {
        jobs_.push_back({qt(nameOf(*current)), paperOf(sheetJob(*current), campaign)});
    }
    for (const Shared<Note>& note : campaign.journal->notes) {
        if (idText(note->id) == wanted) {
            job_ = countOf(jobs_);
            const auto booklet = [&](const Campaign& view) { return bookletOf(view, note->id); };
            jobs_.push_back(
                {qt(titleOf(*note)), paperOf({.report = booklet, .reader = Viewer::gm()}, campaign)});
        }
    }
    for (const PrintJob& job : printJobs()) {
        if (Report report = paperOf(job, campaign); !report.sheets.empty()) {
            job_ = !wanted.empty() && job.id == wanted ? countOf(jobs_) : job_;
            jobs_.push_back({job.name, std::move(report)});
        }
    }

    printer_.setFullPage(true);
    printer_.setPageSize(QPageSize(paper()));
    auto* preview = new QPrintPreviewWidget(&printer_);
    preview->setZoomMode(QPrintPreviewWidget::FitToWidth);
    preview->findChild<QGraphicsView*>()->setAccessibleName(tr("Preview"));
    connect(preview, &QPrintPreviewWidget::paintRequested, this, [this](QPrinter* printer) {
        if (const Status painted = paintReport(report(), *printer); !painted) {
            emit session_.noticed(qt(painted.error().text()));
        }
    });
    auto* what = new Choice([this, preview](int index) {
        job_ = index;
        preview->updatePreview();
    });
    QStringList names;
    for (const Job& job : jobs_) {
        names << job.name;
    }
    what->display(names, job_);
    auto* size = new Choice([this, preview](int index) {
        settings_.setValue("letter", index == 1);
        printer_.setPageSize(QPageSize(paper()));
        preview->updatePreview();
    });
    size->display({tr("A4"), tr("Letter")}, paper() == QPageSize::Letter ? 1 : 0);

    QWidget* side = widgetOf(column({labelled(tr("What to print"), what),
                                     labelled(tr("Paper"), size),
                                     note(tr("A page that holds any secret is marked “For the GM alone”.")),
                                     {},
                                     primary(button(tr("&Print…"), [this] { print(); })),
                                     button(tr("&Save as PDF…"), [this] { savePdf(); }),
                                     button(tr("Close"), [this] { reject(); })},
                                    10));
    side->setFixedWidth(px(280));
    setLayout(row({side, {preview, 1}}, 12));
    layout()->setContentsMargins(px(12), px(12), px(12), px(12));
    resize(QSize(px(1020), px(660)).boundedTo(screen()->availableSize()));
}

QPageSize::PageSizeId PrintDialog::paper() const {
    return settings_.value("letter", usualPaper() == QPageSize::Letter).toBool() ? QPageSize::Letter
                                                                                 : QPageSize::A4;
}

void PrintDialog::print() {
    printer_.setDocName(qt(report().title));
    QPrintDialog dialog(&printer_, this);
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    // The system's dialog can print to a file.
    const Status allowed = app::mayReplace(pathOf(printer_.outputFileName()), std::nullopt);
    if (const Status printed = allowed ? paintReport(report(), printer_, printer_.pageRanges()) : allowed) {
        accept();
    } else {
        tell(this, tr("Nothing was printed."), qt(printed.error().text()));
    }
}

void PrintDialog::savePdf() {
    const QString folder = lastFolder(settings_);
    const QString path =
        askSavePath(this, tr("Save as PDF"), folder + "/" + fileNameFor(qt(report().title)) + ".pdf",
                    tr("PDF files (*.pdf)"), "pdf");
    if (path.isEmpty()) {
        return;
    }
    if (const Status written = writePdf(report(), paper(), path); !written) {
        tell(this, tr("The PDF was not saved."), qt(written.error().text()));
        return;
    }
    emit session_.noticed(tr("Saved %1.").arg(path));
    accept();
}

} // namespace hmr::ui
