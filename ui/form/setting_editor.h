#pragma once

#include "core/base/json_value.h"
#include "ui/form/setting.h"

#include <QWidget>

class QHBoxLayout;

namespace metablobs {

class NumberField;
struct Scene;

/// The controls for one setting. They propose changes, and show only what `display` gives them.
class SettingEditor : public QWidget {
    Q_OBJECT

public:
    /// `scene` supplies what a value refers to: colours, falloffs and blobs.
    virtual void display(const Setting& setting, const Scene& scene) = 0;

signals:
    /// `part` is the axis of a vector.
    void changed(const metablobs::Json& value, const QString& part = {});
    /// Between these two, each change replaces the one before.
    void dragBegan();
    void dragEnded(bool kept);
    void refused(const QString& reason);

protected:
    /// Its main control takes `path` as its object name.
    SettingEditor(const Param& param, QString path);

    /// Names a control and adds it to the row. `part` tells it from the main one, and `partLabel` says so.
    void addControl(QWidget* control, int stretch = 1, const QString& part = {},
                    const QString& partLabel = {});

    /// A field whose drags and refusals are passed on. Its edits are the caller's to connect.
    NumberField* makeNumberField();

private:
    QHBoxLayout* m_row;
    Param m_param;
    QString m_path;
};

/// The editor that suits a setting's kind and role, without a parent.
SettingEditor* makeSettingEditor(const Setting& setting, const QString& path);

} // namespace metablobs
