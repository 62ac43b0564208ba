#pragma once

#include "crawl/magic/aiming.hpp"

/// What casting from memory shares with casting from a scroll or a ring.
namespace tenfoot {

struct Casting {
    const Creature* caster = nullptr;
    const Spell* spell = nullptr;
    const Power* mode = nullptr;
    int level = 1;
    Targets targets;
};

enum class From : std::uint8_t { memory, writing };

Checked<Casting> check_casting(const Game& game, const Request& request, const Spell& spell, const Text& mode,
                               bool reversed, From source);

/// Casts it, and spends nothing.
void resolve_casting(Game& game, const Casting& casting);

/// The round that magic takes outside battle. `met` is whether an encounter was open before it.
void take_a_round(Game& game, bool met, bool aimed_at_monsters);

}  // namespace tenfoot
