#pragma once

#include "tenfoot/detail/habits/player.hpp"
#include "tenfoot/protocol/commands.hpp"

/// Keeping retainers and animals.
namespace tenfoot {

/// The member whom the applicant is likeliest to accept, of those who could make an offer if any can.
MemberView best_employer(const PlayerView& view, const ApplicantTerms& asked);
/// Seeks and hires on the terms asked, until the party has so many hands, cannot afford another, or has tried for some
/// days.
void hire_hands(Player& player, int hands);
/// Pays the retainers, and gives a class or a full share to any who should have one.
void tend_retainers(Player& player);

/// Takes all that an animal carries.
TakeItems unloading(const AllyView& animal, const Id& taker);
bool has_treasure_to_unload(const AllyView& animal);
void unload_animals(Player& player);

/// For a party that cannot move: takes what is worth having from one of the fallen, and leaves them. False if there is
/// none.
bool leave_a_body(Player& player);

}  // namespace tenfoot
