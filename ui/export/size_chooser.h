#pragma once

#include <QComboBox>

namespace metablobs {

class Document;

/// The usual sizes of video, each of which sets an export's width, height and scale at once.
class SizeChooser : public QComboBox {
    Q_OBJECT

public:
    SizeChooser(Document& draft, QWidget* parent);

private:
    void showSizeOf(const Document& draft);
};

} // namespace metablobs
