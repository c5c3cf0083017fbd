#include "core/io/preset/schema.h"

#include "app/command.h"
#include "app/console.h"

namespace metablobs {
namespace {

void declareSchema(Arguments& arguments)
{
    arguments.addFlag("markdown", "Prints the reference page instead.");
}

int runSchema(const Arguments& arguments)
{
    arguments.operands(0);
    printResult(arguments.has("markdown") ? presetReference() : presetSchema());
    return Done;
}

} // namespace

const Command schemaCommand{.name = "schema",
                            .summary = "Prints the JSON Schema of presets.",
                            .declare = declareSchema,
                            .run = runSchema};

} // namespace metablobs
