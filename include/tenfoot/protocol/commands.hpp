#pragma once

/// Every command's record.
#include "tenfoot/detail/protocol/ally_commands.hpp"
#include "tenfoot/detail/protocol/campaign_commands.hpp"
#include "tenfoot/detail/protocol/encounter_commands.hpp"
#include "tenfoot/detail/protocol/exploration_commands.hpp"
#include "tenfoot/detail/protocol/hazards.hpp"
#include "tenfoot/detail/protocol/magic_commands.hpp"
#include "tenfoot/detail/protocol/outdoor_commands.hpp"
#include "tenfoot/detail/protocol/referee_commands.hpp"
#include "tenfoot/detail/protocol/ruling_commands.hpp"
#include "tenfoot/detail/protocol/story_commands.hpp"
#include "tenfoot/detail/protocol/tactical_commands.hpp"
#include "tenfoot/detail/protocol/town_commands.hpp"
#include "tenfoot/detail/protocol/travel_commands.hpp"
