#pragma once

#include "tenfoot/detail/core/scene.hpp"

namespace tenfoot {

struct LedParty;

struct NpcParty {
    Alignment alignment;
    std::vector<Creature> members;
    Goods treasure;  ///< What they share.
};

/// How many are in a party of this kind, unless a table or the referee says.
constexpr DiceExpr npc_party_size(Tier kind) { return kind == Tier::basic ? d4 + 4 : d6 + 3; }

/// An adventurer with these scores, rolled hit points and spells, and no id, name or gear.
Creature roll_adventurer(const CharacterClass& calling, int level, const AbilityScores& scores, const Catalog& catalog,
                         Dice& dice);
/// Rolls and outfits a party of adventurers, on the `npc_party` and `treasure` streams.
NpcParty roll_npc_party(Scene& scene, Tier kind, int count);
/// The same for a high-level party. Its leader is first.
NpcParty roll_npc_party(Scene& scene, const LedParty& led);

/// Rolls the adventurer, if there is one, who leads a band of so many monsters.
std::optional<Creature> roll_escort(Scene& scene, const mechanic::HasEscort& escort, int band);

}  // namespace tenfoot
