#pragma once

#include "app/arguments.h"

#include <string_view>

namespace metablobs {

enum ExitStatus { Done = 0, Failed = 1, BadUsage = 2, Signalled = 128 };

/// One thing that the program does. `run` returns the exit status, or throws UsageError, Error or Cancelled.
struct Command {
    std::string_view name;     ///< empty for the editor
    std::string_view synopsis; ///< what follows the name
    std::string_view summary;
    bool opensWindow = false;
    void (*declare)(Arguments& arguments);
    int (*run)(const Arguments& arguments);
};

extern const Command editCommand;
extern const Command playCommand;
extern const Command presetsCommand;
extern const Command renderCommand;
extern const Command simulateCommand;
extern const Command checkCommand;
extern const Command saveCommand;
extern const Command paletteCommand;
extern const Command schemaCommand;

} // namespace metablobs
