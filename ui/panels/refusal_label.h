#pragma once

#include <QLabel>

namespace metablobs {

class Document;

/// Says, beside a control, why its edit was refused. It takes no room until then.
class RefusalLabel : public QLabel {
    Q_OBJECT

public:
    explicit RefusalLabel(QWidget* parent);

    /// An empty reason takes the last one away.
    void explain(const QString& reason);
};

/// Keeps the reason for any edit that the document refuses while this exists.
class RefusalListener : public QObject {
    Q_OBJECT

public:
    explicit RefusalListener(const Document& document);

    const QString& reason() const { return m_reason; }

private:
    QString m_reason;
};

} // namespace metablobs
