#pragma once

#include <QDialog>

namespace metablobs {

class RefusalLabel;

/// Asks for the name under which a scene goes into the gallery.
class SaveDialog : public QDialog {
    Q_OBJECT

public:
    /// The result when the user would rather choose a file.
    static constexpr int Elsewhere = Accepted + 1;

    /// `option`, unless it is null, goes below the name.
    SaveDialog(const QString& name, QWidget* option, QWidget* parent);

    const QString& path() const { return m_path; }

private:
    void takeName(const QString& name);

    RefusalLabel* m_remark;
    QPushButton* m_save = nullptr;
    QString m_path;
};

} // namespace metablobs
