#include "text/english.hpp"

namespace tenfoot {

std::span<const Phrase> english_rulings() {
    static constexpr Phrase phrases[] = {
        {"adjudication.elsewhere", "Out of sight at {ref}: [{monster_ids:who}|nobody]."},
        {"adjudication.sent_away", "No more is seen of [{monster_ids:who}|them]."},
        {"adjudication.character_set",
         "{character_id:who} is now of level {level}, with [{ability:ability} {score}, ]{xp} XP and at most "
         "{max_hp:hit_points}."},
        {"adjudication.skill_checked",
         "{character_id:who} {passed:passed} a try to {skill:skill} ({roll}, needing {chance} or less)."},
        {"skill.climb_sheer_surfaces", "climb"},
        {"skill.find_remove_treasure_traps", "find or remove a trap"},
        {"skill.hear_noise", "hear something"},
        {"skill.open_locks", "open a lock"},
        {"skill.pick_pockets", "pick a pocket"},
        {"adjudication.fire.lit", "Fire takes hold[ in {name}]."},
        {"adjudication.fire.quenched", "The fire[ in {name}] is out."},
        {"serving.captive", "is bound, and is the prisoner of"},

        {"session.ruling.unknown_area", "There is no such area, or more than one. Name it with its dungeon and level."},
        {"session.ruling.nobody_to_stock", "That area has no monsters that have yet to be rolled."},
        {"session.ruling.party_stays_together", "The party stays together. Place or reorder all of it."},
        {"session.ruling.no_room", "A square takes one creature of a battle on a grid, and must be free."},
        {"session.ruling.not_dead", "That is nobody who is dead and within reach."},
        {"session.ruling.no_such_level", "That class has no such level[: it goes from {least} to {most}]."},
        {"session.ruling.too_large", "That place is too large to set alight."},
        {"session.ruling.bad_item", "That item cannot be made[: {fault}]."},
    };
    return phrases;
}

}  // namespace tenfoot
