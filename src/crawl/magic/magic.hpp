#pragma once

#include "tenfoot/crawl/game.hpp"
#include "tenfoot/protocol/encounter_commands.hpp"

/// What magic offers to battles. Each declaration is checked again, by the same code, when its turn comes.
namespace tenfoot {

// casting.cpp
Rejections check_declared_cast(const Game& game, const Creature& caster, const BattleDeclaration& declared);
void cast_declared(Game& game, Creature& caster, const BattleDeclaration& declared);
/// The spell is disrupted; or it fizzles, for this reason.
void lose_declared_spell(Game& game, Creature& caster, const BattleDeclaration& declared,
                         const Rejection* reason = nullptr);

// using_items.cpp
/// Whether a `use_item` declaration names a magic item, and not a flask.
bool names_magic_item(const Game& game, const Creature& member, const BattleDeclaration& declared);
Rejections check_declared_use(const Game& game, const Creature& member, const BattleDeclaration& declared);
void use_declared(Game& game, Creature& member, const BattleDeclaration& declared);

// turning.cpp
void turn_the_undead(Game& game, Creature& cleric);

}  // namespace tenfoot
