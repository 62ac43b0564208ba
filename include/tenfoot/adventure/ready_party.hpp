#pragma once

#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/core/ready_party.hpp"

/// The party that plays an adventure when nobody brings one.
namespace tenfoot {

inline constexpr int largest_ready_party = 50;

/// The dice on which a ready party is rolled. The game does not use them, so its own are the same with any party.
inline Dice ready_party_dice(Seed seed) { return {seed, "ready_party"}; }

/// Unless `classes` and `level` say otherwise, a balanced party: six of level 1, or as near six as the adventure
/// allows, and of the middle of its levels.
std::vector<Creature> ready_party_for(const Adventure& adventure, Seed seed,
                                      std::vector<const CharacterClass*> classes = {}, std::optional<int> level = {});

}  // namespace tenfoot
