#pragma once

#include "app/arguments.h"

#include <string_view>

namespace metablobs {

enum ExitStatus { Done = 0, Failed = 1, BadUsage = 2, Signalled = 128 };

/// One thing that the program does. `run` returns the exit status, or throws UsageError, Error or Cancelled.
struct Subcommand {
    std::string_view name;     ///< empty for the editor
    std::string_view synopsis; ///< what follows the name
    std::string_view summary;
    bool opensWindow = false;
    void (*declare)(Arguments& arguments);
    int (*run)(const Arguments& arguments);
};

extern const Subcommand editCommand;
extern const Subcommand playCommand;
extern const Subcommand presetsCommand;
extern const Subcommand renderCommand;
extern const Subcommand simulateCommand;
extern const Subcommand checkCommand;
extern const Subcommand saveCommand;
extern const Subcommand paletteCommand;
extern const Subcommand schemaCommand;

} // namespace metablobs
