#pragma once

#include "ui/models/session.h"

#include <QDialog>
#include <QPageSize>
#include <QPrinter>
#include <QSettings>
#include <QString>
#include <QWidget>

#include <string_view>
#include <vector>

namespace hmr::ui {

/// Shows what will be printed, and sends it to a printer or a PDF.
class PrintDialog : public QDialog {
    Q_OBJECT
public:
    /// The dialog opens at the print job whose id is `wanted`, if that job has anything to print. The
    /// `idText` of a mission's note opens it at that mission's booklet.
    PrintDialog(Session& session, QSettings& settings, QWidget* parent, std::string_view wanted = {});

private:
    struct Job {
        QString name;
        Report report;
    };

    const Report& report() const { return jobs_.at(job_).report; }

    QPageSize::PageSizeId paper() const;
    void print();
    void savePdf();

    Session& session_;
    QSettings& settings_;
    std::vector<Job> jobs_;
    int job_ = 0;
    QPrinter printer_{QPrinter::HighResolution};
};

} // namespace hmr::ui
