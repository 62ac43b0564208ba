#pragma once

#include "tenfoot/detail/adventure/town.hpp"

namespace tenfoot {

inline std::int64_t temple_price_gp(const Town& town, TempleService service) {
    if (const std::int64_t* own = town.healing_prices.find(name_of(service))) return *own;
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
