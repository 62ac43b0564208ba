#pragma once

#include "crawl/magic/item_use.hpp"
#include "tenfoot/detail/protocol/encounter_commands.hpp"

/// Magic in a crawl. Paying for a power gives an `Unleashed`, which whoever paid then has take effect.
namespace tenfoot {

/// Has it take effect, as far as it can in a battle.
void work_magic(Game& game, const Unleashed& magic);
/// The end of that, for a caller that has done the kernel's `work` and a deed of its own.
void finish_magic(Game& game, const Unleashed& magic, Worked worked);

// A declaration is checked again, by the same code, when its turn comes.

Checked<Targets> check_declared_cast(const Game& game, const Creature& caster, const BattleDeclaration& declared);
/// The part of that which does not turn on a target.
Rejections check_readiness(const Game& game, const Creature& caster, const Spell& spell, bool reversed);
void cast_declared(Game& game, Creature& caster, const BattleDeclaration& declared);
/// The spell is disrupted; or it fizzles, for this reason.
void lose_declared_spell(Game& game, Creature& caster, const BattleDeclaration& declared,
                         const Rejection* reason = nullptr);

/// Whether a `use_item` declaration names a magic item, and not a flask.
bool names_magic_item(const Game& game, const Creature& member, const BattleDeclaration& declared);
Checked<Targets> check_declared_use(const Game& game, const Creature& member, const BattleDeclaration& declared);
void use_declared(Game& game, Creature& member, const BattleDeclaration& declared);

void turn_the_undead(Game& game, Creature& cleric);

/// What any command may have brought about: spells go after their items, and sentient swords stir.
void settle_magic(Game& game);
void stir_sword(Game& game, Creature& wielder);
/// Outside a battle, nobody takes up again a sword that is known to hurt them.
Rejections check_grasping(const Creature& member, const Item& item);

// The deeds that need a battlefield or the party's surroundings. Each is true if anything came of it.

bool do_field_deed(Game& game, const Unleashed& magic, const Creatures& affected);
bool summon_followers(Game& game, const Working& working);
bool animate_dead(Game& game, const Working& working);
/// The Hit Dice of each corpse that could be animated now.
SmallVector<int, 8> bodies_here(const Game& game);
/// Foes whom the power has charmed come over, and charmed followers whom it has struck turn.
void change_allegiances(Game& game, const Working& working, const Worked& worked);
bool consult_oracle(Game& game, const Working& working);
bool begin_sensing(Game& game, const Working& working);

bool know_alignment(Game& game, const Working& working, const Creatures& affected);
bool read_magic(Game& game, const Working& working);

}  // namespace tenfoot
