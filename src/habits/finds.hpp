#pragma once

#include "tenfoot/detail/habits/player.hpp"

/// Making the most of the magic that a party has found.
namespace tenfoot {

/// Wields and wears what is enchanted, tastes potions, and hands each thing to someone who can use it.
void put_finds_to_use(Player& player);

/// Has the member drink a potion of healing, whoever carries it. False if there is none.
bool give_a_cure(Player& player, const MemberView& patient);

}  // namespace tenfoot
