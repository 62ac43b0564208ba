#pragma once

#include "tenfoot/core/house_rule.hpp"

/// What the two halves of an attack both ask of a weapon, and what follows a monster's hit.
namespace tenfoot {

/// A flaming sword that has been lit.
bool is_alight(const Creature& wielder, const Item& weapon);

/// A weapon's plus against this target.
int enchantment_against(const Creature& wielder, const Item& weapon, const Creature& target);

/// Runs the on-hit mechanics of a natural attack that has landed.
void follow_hit(Scene& scene, Creature& attacker, Creature& victim, const MonsterAttack& attack,
                const AttackOutcome& outcome);

/// What the scene's house rule makes of it.
int damage_by_house_rule(Scene& scene, const Creature& attacker, const Creature& defender, const Attack& attack,
                         DamageRoll damage);

}  // namespace tenfoot
