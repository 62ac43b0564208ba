#pragma once

#include "crawl/magic/aiming.hpp"
#include "tenfoot/core/spells.hpp"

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

/// A power that has been paid for and announced, and has yet to take effect.
struct Unleashed {
    std::optional<Working> working;  ///< Absent if nothing is to come of it.
    Announcement announcement;
    int feet = 0;               ///< To its target.
    SmallVector<Id, 2> ends;    ///< The invisibility that it gives away, once it has worked.
    std::vector<Tile> barrier;  ///< Where a wall is to stand, on a grid.
};

/// Whether a silence that lies on a cell, or that another bears, reaches the caster.
bool is_hushed(const Game& game, const Creature& caster);
/// Whether the creature can make no sound, for that or for a silence of its own.
inline bool is_silent(const Game& game, const Creature& creature) {
    return creature.has(Condition::silenced) || is_hushed(game, creature);
}
/// Refuses whatever needs a voice, or makes a noise, in a silence.
Rejections check_voice(const Game& game, const Creature& speaker);
Checked<const Spell*> known_spell(const Game& game, const Id& id);
/// For a spell that is to go back into a ring.
Checked<Casting> check_restoring(const Game& game, const Creature& caster, const Spell& spell);
Checked<Casting> check_casting(const Game& game, const Request& request, const Spell& spell, const Text& mode,
                               bool reversed, From source);

/// It spends nothing.
Unleashed unleash(Game& game, const Casting& casting);

}  // namespace tenfoot
