#include "core/io/preset/schema.h"

#include "app/console.h"
#include "app/subcommand.h"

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

const Subcommand schemaCommand{.name = "schema",
                               .summary = "Prints the JSON Schema of presets.",
                               .declare = declareSchema,
                               .run = runSchema};

} // namespace metablobs
