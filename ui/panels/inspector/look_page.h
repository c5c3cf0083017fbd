#pragma once

#include <QWidget>

namespace metablobs {

class Document;

/// The look's settings, with the band editor right below the choice of shading.
class LookPage : public QWidget {
    Q_OBJECT

public:
    explicit LookPage(Document& document, QWidget* parent = nullptr);
};

} // namespace metablobs
