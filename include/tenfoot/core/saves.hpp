#pragma once

#include "tenfoot/detail/core/scene.hpp"

namespace tenfoot {

/// What a saving throw is made against.
struct Peril {
    SaveCategory category;
    int modifier = 0;
    bool magical = false;  ///< Wisdom counts, unless the category is breath.
    std::optional<Element> element;
    const Creature* source = nullptr;  ///< The caster or breather, whose alignment a ward may care about.
};

/// Rolls a saving throw on `stream`. True if it passed.
bool save(Scene& scene, Creature& target, const Peril& peril, Stream stream);

}  // namespace tenfoot
