#pragma once

#include "tenfoot/detail/protocol/magic_commands.hpp"

namespace tenfoot {

constexpr std::int64_t temple_price_gp(TempleService service) {
    switch (service) {
        case TempleService::cure_light_wounds: return 25;
        case TempleService::cure_serious_wounds: return 100;
        case TempleService::cure_disease:
        case TempleService::neutralize_poison: return 150;
        case TempleService::remove_curse: return 200;
        case TempleService::raise_dead: break;
    }
    return 1'500;
}

}  // namespace tenfoot
