#pragma once

#include <span>

#include "tenfoot/detail/core/creature.hpp"

/// Characters who are rolled, equipped and prepared, for those who want to start playing at once.
namespace tenfoot {

class Catalog;

/// A character with no id, who has the class's `ready_kit`, a little gold and a full memory of spells.
///
/// Scores are 3d6 in order, rolled again until they meet the class's needs and give no penalty in a prime requisite or
/// CON. A first Hit Die of 1 or 2 is rolled again. A `level` above the class's highest means its highest.
Creature roll_ready_character(const CharacterClass& calling, Text name, int level, const Catalog& catalog, Dice& dice);

/// One such character for each class, in the order given, each with a name of its own.
std::vector<Creature> roll_ready_party(std::span<const CharacterClass* const> classes, int level,
                                       const Catalog& catalog, Dice& dice);

/// A given name, and one that is not `taken`.
Text roll_name(std::span<const Text> taken, Dice& dice);

/// The classes of a balanced party of `size`, in marching order.
std::vector<const CharacterClass*> usual_classes(const Catalog& catalog, int size = 6);

}  // namespace tenfoot
