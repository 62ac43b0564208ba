#pragma once

#include "analysis/generation/contents.hpp"
#include "analysis/generation/inhabitants.hpp"

/// How much there is to find, where, and in what form.
namespace tenfoot::generation {

/// What six fighters need for their next level.
std::int64_t xp_for_a_level(int party_level);
/// In gp: from a quarter to three quarters of that, by the size of the level.
std::int64_t treasure_for(int party_level, int rooms);
/// A lair that has fewer monsters than the book's average has fewer coins to match.
std::int64_t lair_share(std::int64_t coins, int monsters, const MonsterTemplate& kind);

/// The gp in each room. `rulers` of that `kind` live on the level.
std::vector<std::int64_t> share_treasure(const Floor& floor, std::span<const Contents> contents, int party_level,
                                         const MonsterTemplate& kind, int rulers, Dice& dice);

/// Goods of about that worth that a party can carry: `120 gp, silver ewer worth 400 gp`.
std::string goods_worth(std::int64_t gp, int party_level, Wordsmith& words, Dice& dice);

/// To two figures, as a person would say it.
std::int64_t round_sum(std::int64_t gp);

}  // namespace tenfoot::generation
