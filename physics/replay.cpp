#include "physics/replay.h"
