#pragma once

#include "tenfoot/detail/habits/player.hpp"
#include "tenfoot/protocol/commands.hpp"

/// Keeping a party fit to go on: its light, its order, its health and its spells.
namespace tenfoot {

/// It is dark, or will be within a turn. One flame is lit from the last.
bool light_is_failing(const SuppliesView& supplies);

/// A lantern or else a torch that could be lit now.
std::optional<LightSource> light_at_hand(const PlayerView& view);

/// Strikes a light until it takes. False if nothing could be tried.
bool light_up(Player& player);

/// Those who can best take a blow first, and the dead last.
ReorderParty best_marching_order(const MemberViews& party);

/// Whether someone behind the front rank is much fitter for it than someone in it.
bool front_rank_is_weak(const MemberViews& party);

/// The share of the living party's hit points that it has, in percent.
int health_of(const MemberViews& party);

/// Whether rest in bed would do anyone good.
bool needs_rest(const MemberViews& party);

/// Rests by the day until all are well, or it does no more good. Returns the days.
int rest_until_healed(Player& player);

/// An able caster who could have more spells in memory.
bool lacks_spells(const PlayerView& view, const MemberView& member);

/// Sleeps as long as is needed, and memorises. False if the night or the study was cut short.
bool memorise(Player& player, std::span<const PrepareSpells> wanted);

}  // namespace tenfoot
