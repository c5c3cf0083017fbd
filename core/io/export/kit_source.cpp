#include "core/io/export/dos_kit.h"
#include "core/io/export/export_job.h"
#include "core/io/export/vga.h"
#include "core/io/export/writers.h"

#include <QFileInfo>

/// The DOS kit as source code. The only text of the user's that reaches it is the prefix of its names,
/// and that is cut down to letters, digits and underscores.
namespace metablobs {
namespace {

struct CellType {
    const char* inC;
    const char* inNasm;
};

constexpr CellType byteCells{"unsigned char", "db"};
constexpr CellType wordCells{"short", "dw"};
constexpr CellType longCells{"long", "dd"}; // a DOS compiler's int has 16 bits

struct KitConstant {
    const char* name;
    int value;
};

struct KitTable {
    const char* name;
    const char* comment;
    CellType type;
    std::vector<int> values;
};

/// How one language spells the parts of a kit. %1 and %2 are filled in.
struct Syntax {
    QString comment;
    QString constant;
    QString (*openTable)(const QString& name, const KitTable& table);
    QString (*row)(const KitTable& table, const QString& values);
    QString closeTable;
};

QString namePrefix(const ExportPlan& plan)
{
    constexpr int longest = 64;
    const QString wanted = plan.settings.symbol.empty() ? QFileInfo(plan.path).completeBaseName()
                                                        : QString::fromStdString(plan.settings.symbol);
    QString prefix;
    for (const QChar letter : wanted.left(longest)) {
        if (letter.unicode() < 128 && letter.isLetterOrNumber())
            prefix += letter;
        else if (!prefix.isEmpty() && !prefix.endsWith('_'))
            prefix += '_';
    }
    if (prefix.isEmpty() || prefix.front().isDigit())
        prefix.prepend("blobs_");
    return prefix.endsWith('_') ? prefix : prefix + '_';
}

std::vector<int> byteValues(const QByteArray& bytes)
{
    std::vector<int> values(bytes.size());
    std::ranges::transform(bytes, values.begin(), [](char byte) { return static_cast<uchar>(byte); });
    return values;
}

std::vector<KitConstant> kitConstants(const DosKit& kit)
{
    return {{"WIDTH", kit.picture.width()},
            {"HEIGHT", kit.picture.height()},
            {"FRAMES", kit.frames},
            {"BALLS", static_cast<int>(kit.balls.size())},
            {"CELL_BYTES", kit.bytesPerCell()},
            {"CYCLES", static_cast<int>(kit.cycles.size() / 2)}};
}

std::vector<KitTable> kitTables(const DosKit& kit)
{
    std::vector<int> sides;
    std::vector<int> offsets;
    for (const DosKit::Ball& ball : kit.balls) {
        sides.push_back(ball.side);
        offsets.push_back(ball.offset);
    }
    std::vector<KitTable> tables{
        {"palette", "Red, green and blue from 0 to 63, for port 3C9h.", byteCells,
         byteValues(encodeVgaPalette(kit.picture))},
        {"frame", "The first frame's indices, row by row.", byteCells, byteValues(encodeRaw(kit.picture))},
        {"lightmaps", "Square maps, row by row. Add them to a cleared screen and limit the sums to 0..255.",
         kit.bytesPerCell() == 1 ? byteCells : wordCells, kit.lightmaps},
        {"sides", "For each ball, the side of its map.", wordCells, sides},
        {"offsets", "For each ball, the cell at which its map starts.", longCells, offsets},
        {"corners", "For each frame, for each ball, the x and y of its map's top left cell.", wordCells,
         kit.corners},
        {"cycles", "For each range of the palette that cycles, its first and last entry.", byteCells,
         kit.cycles},
    };
    std::erase_if(tables, [](const KitTable& table) { return table.values.empty(); }); // C has no empty array
    return tables;
}

void writeKitSource(ExportJob& job, const Syntax& syntax)
{
    constexpr std::size_t valuesPerRow = 16;
    Output output(job.files(), job.plan().path);
    const auto writeLine = [&](const QString& line) { output.write(line.toLatin1() + '\n'); };
    const DosKit kit = buildKit(job);
    const QString prefix = namePrefix(job.plan());

    writeLine(syntax.comment.arg("Tables exported by Metablobs.") + '\n');
    for (const KitConstant& constant : kitConstants(kit))
        writeLine(syntax.constant.arg(prefix.toUpper() + constant.name).arg(constant.value));
    for (const KitTable& table : kitTables(kit)) {
        writeLine('\n' + syntax.comment.arg(table.comment));
        writeLine(syntax.openTable(prefix + table.name, table));
        for (std::size_t first = 0; first < table.values.size(); first += valuesPerRow) {
            job.throwIfStopped();
            QStringList values;
            for (std::size_t i = first; i < std::min(first + valuesPerRow, table.values.size()); ++i)
                values << QString::number(table.values[i]);
            writeLine(syntax.row(table, values.join(", ")));
        }
        output.write(syntax.closeTable.toLatin1());
    }
    output.finish();
}

} // namespace

void writeKitAsC(ExportJob& job)
{
    const auto openTable = [](const QString& name, const KitTable& table) {
        return QString("const %1 %2[%3] = {").arg(table.type.inC, name).arg(table.values.size());
    };
    const auto row = [](const KitTable&, const QString& values) -> QString { return "    " + values + ','; };
    writeKitSource(job, {"/* %1 */", "#define %1 %2", openTable, row, "};\n"});
}

void writeKitAsNasm(ExportJob& job)
{
    const auto openTable = [](const QString& name, const KitTable&) -> QString { return name + ':'; };
    const auto row = [](const KitTable& table, const QString& values) {
        return QString("    %1 %2").arg(table.type.inNasm, values);
    };
    writeKitSource(job, {"; %1", "%1 equ %2", openTable, row, ""});
}

} // namespace metablobs
