#pragma once

#include "core/base/rgb.h"

#include <QWidget>

#include <set>
#include <vector>

namespace metablobs {

/// Colours in rows, of which a click, or the arrow keys and Enter, choose one.
class SwatchGrid : public QWidget {
    Q_OBJECT

public:
    explicit SwatchGrid(int columns, QWidget* parent = nullptr);

    void setColors(std::vector<Rgb> colors);
    /// Writes each swatch's place on it, from 0.
    void showNumbers() { m_numbered = true; }

    /// Crosses a swatch out, or brings it back.
    void setCrossed(int index, bool crossed);
    bool isCrossed(int index) const { return m_crossed.contains(index); }

    /// -1 marks none.
    void setCurrent(int index);
    QRect swatchRect(int index) const;

    QSize sizeHint() const override;

signals:
    void chosen(int index);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    int count() const { return static_cast<int>(m_colors.size()); }
    int columns() const;
    int rows() const;

    std::vector<Rgb> m_colors;
    std::set<int> m_crossed;
    int m_mostColumns;
    int m_current = -1;
    bool m_numbered = false;
};

} // namespace metablobs
