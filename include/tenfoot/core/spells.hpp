#pragma once

#include <span>

#include "tenfoot/core/working.hpp"
#include "tenfoot/detail/core/rejection.hpp"

/// Learning, preparing and casting spells.
namespace tenfoot {

class Catalog;

/// The spell, if this character's book has room for it.
Checked<const Spell*> check_learning(const Creature& character, const Id& spell_id, const Catalog& catalog);
void learn(Scene& scene, Creature& character, const Spell& spell);

/// What would be in memory, if the character could prepare all of these.
Checked<std::vector<MemorizedSpell>> check_preparing(const Creature& character,
                                                     std::span<const PreparedSpell> selections, const Catalog& catalog);
void prepare(Scene& scene, Creature& character, std::vector<MemorizedSpell> spells);

TF_ENUM(Restraint, none, bound, gagged);

/// Whether the caster is in a state to cast anything.
Rejections check_caster(const Scene& scene, const Creature& caster, Restraint restraint = Restraint::none);

/// Some spells can be cast only once in so long.
Rejections check_interval(const Scene& scene, const Creature& caster, const Spell& spell, const Power& mode);
Checked<const Power*> check_mode(const Spell& spell, const Text& mode, bool reversed);

/// The first copy in memory that serves for this form of the spell, or null.
const MemorizedSpell* find_copy(const Creature& caster, const Spell& spell, bool reversed);
/// Erases that copy, if there is one.
void spend_copy(Creature& caster, const Spell& spell, bool reversed);

/// Whether the mode takes this many targets.
Rejections check_target_count(const Power& mode, int level, int supplied);

/// Casts `working.spell`: its event, the end of the caster's invisibility, and the working. It spends nothing.
Worked cast(Scene& scene, Working working);

/// The same in steps, around a `work` of the caller's. The spell's event comes first, but says how it turned out.
struct Announcement {
    std::optional<std::size_t> event;  ///< Its place among the scene's events.
};
Announcement announce_cast(Scene& scene, Working& working);
void conclude_cast(Scene& scene, Announcement announcement, const Worked& worked);

}  // namespace tenfoot
