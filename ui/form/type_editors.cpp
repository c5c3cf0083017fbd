#include "ui/form/type_editors.h"

#include "ui/widgets/choice_box.h"
#include "ui/widgets/lines_edit.h"

#include <QFontDatabase>
#include <QListView>
#include <QStyledItemDelegate>

#include <utility>

namespace metablobs {
namespace {

class LinesEditor final : public SettingEditor {
public:
    LinesEditor(const Param& param, const QString& path) : SettingEditor(param, path)
    {
        addControl(m_box);
        connect(m_box, &LinesEdit::typed, this, [this](const QString& text) {
            if (!std::exchange(m_open, true))
                emit dragBegan();
            emit changed({text.toStdString()});
        });
        connect(m_box, &LinesEdit::finished, this, [this](bool kept) {
            if (std::exchange(m_open, false))
                emit dragEnded(kept);
        });
    }

    void display(const Setting& setting, const Scene& /*scene*/) override
    {
        m_box->setPlaceholderText(setting.mixed[0] ? SettingEditor::tr("Mixed")
                                                   : SettingEditor::tr("Type here"));
        if (!m_box->isTyping())
            m_box->display(setting.mixed[0] ? ""
                                            : QString::fromStdString(std::get<std::string>(setting.value)));
    }

private:
    LinesEdit* m_box = new LinesEdit;
    bool m_open = false;
};

/// Loads only the fonts of the rows in sight.
class FaceDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

private:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        const QList<QFontDatabase::WritingSystem> systems = QFontDatabase::writingSystems(option->text);
        if (systems.contains(QFontDatabase::Latin) && !systems.contains(QFontDatabase::Symbol))
            option->font.setFamily(option->text);
    }
};

class FontEditor final : public SettingEditor {
public:
    FontEditor(const Param& param, const QString& path) : SettingEditor(param, path)
    {
        QStringList families = QFontDatabase::families();
        families.removeIf([](const QString& family) { return !QFontDatabase::isScalable(family); });
        for (QString& family : families)
            family = family.section(" [", 0, 0); // Qt lists a family once for each foundry
        families.removeDuplicates();
        m_box->setChoices(families);
        m_box->setItemDelegate(new FaceDelegate(m_box));
        m_box->setMaxVisibleItems(16);
        if (auto* list = qobject_cast<QListView*>(m_box->view()))
            list->setUniformItemSizes(true);
        addControl(m_box);

        connect(m_box, &QComboBox::highlighted, this, [this](int index) {
            if (index == m_box->currentIndex() || !m_box->view()->isVisible())
                return;
            if (!std::exchange(m_trying, true))
                emit dragBegan();
            emit changed({m_box->itemText(index).toStdString()});
        });
        connect(m_box, &QComboBox::activated, this, [this](int index) {
            emit changed({m_box->itemText(index).toStdString()});
            stopTrying(true);
        });
        connect(m_box, &ChoiceBox::popupClosed, this, [this] { stopTrying(false); });
    }

    void display(const Setting& setting, const Scene& /*scene*/) override
    {
        const QString family = QString::fromStdString(std::get<std::string>(setting.value));
        m_box->setPlaceholderText(setting.mixed[0] ? SettingEditor::tr("Mixed")
                                                   : SettingEditor::tr("Missing: %1").arg(family));
        m_box->setCurrentIndex(setting.mixed[0] ? -1 : m_box->findText(family, Qt::MatchFixedString));
    }

private:
    void stopTrying(bool kept)
    {
        if (std::exchange(m_trying, false))
            emit dragEnded(kept);
    }

    ChoiceBox* m_box = new ChoiceBox;
    bool m_trying = false;
};

} // namespace

SettingEditor* makeLinesEditor(const Param& param, const QString& path)
{
    return new LinesEditor(param, path);
}

SettingEditor* makeFontEditor(const Param& param, const QString& path)
{
    return new FontEditor(param, path);
}

} // namespace metablobs
