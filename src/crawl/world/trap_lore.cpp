#include "crawl/world/surroundings.hpp"

/// How traps stand, and what the party believes of them.
namespace tenfoot {
namespace {

constexpr EnumSet<Fact> mistakes{Fact::seems_absent, Fact::seems_found, Fact::seems_sprung, Fact::seems_removed};
constexpr EnumArray<TrapBelief, Fact> seeming{{Fact::seems_found, Fact::seems_sprung, Fact::seems_removed}};

}  // namespace

bool has_live_trap(const Game& game, const Site& site) {
    return site.trap && !game.dungeon->holds(site, Fact::trap_sprung) && !game.dungeon->holds(site, Fact::trap_removed);
}

std::optional<TrapBelief> belief_about(const Game& game, const Site& site) {
    const DungeonState& dungeon = *game.dungeon;
    if (!site.trap || dungeon.holds(site, Fact::seems_absent)) return std::nullopt;
    for (const TrapBelief belief : values_of<TrapBelief>) {
        if (dungeon.holds(site, seeming[belief])) return belief;
    }
    if (dungeon.holds(site, Fact::trap_removed)) return TrapBelief::removed;
    if (dungeon.holds(site, Fact::trap_sprung)) return TrapBelief::sprung;
    return dungeon.holds(site, Fact::trap_found) ? std::optional(TrapBelief::found) : std::nullopt;
}

void believe(Game& game, const Site& site, std::optional<TrapBelief> belief) {
    game.dungeon.edit().retract(site, mistakes);
    if (belief_about(game, site) != belief)
        game.dungeon.edit().record(site, belief ? seeming[*belief] : Fact::seems_absent);
}

void witness(Game& game, const Site& site, Fact fact) {
    game.dungeon.edit().retract(site, mistakes);
    game.dungeon.edit().record(site, fact);
}

bool find_trap(Game& game, const Site& site, std::optional<Id> finder, std::optional<Direction> side) {
    if (!has_live_trap(game, site) || belief_about(game, site) == TrapBelief::found) return false;
    witness(game, site, Fact::trap_found);
    game.emit(TrapEvent{TrapEvent::found, site.ref, std::move(finder), side, site.trap->found_text});
    return true;
}

}  // namespace tenfoot
