#pragma once

/// Every command's record.
#include "tenfoot/protocol/encounter_commands.hpp"
#include "tenfoot/protocol/exploration_commands.hpp"
#include "tenfoot/protocol/magic_commands.hpp"
#include "tenfoot/protocol/referee_commands.hpp"
#include "tenfoot/protocol/story_commands.hpp"
#include "tenfoot/protocol/town_commands.hpp"
