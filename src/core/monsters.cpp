#include "tenfoot/core/monsters.hpp"

#include "tenfoot/core/afflictions.hpp"
#include "tenfoot/core/attacks.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/saves.hpp"

namespace tenfoot {
namespace {

void breathe_on(Scene& scene, const Creature& monster, const mechanic::Breath& breath, Creature& victim) {
    if (breath.affliction) {
        afflict(scene, victim, *breath.affliction, {.save = save_against(*breath.affliction), .source = &monster});
        return;
    }
    const Blow blow{.element = breath.element, .attacker = &monster};
    if (breath.shape == BreathShape::single && image_takes_it(scene, victim, blow)) return;
    if (absorbs(scene, victim, blow)) return;

    const Peril peril{.category = SaveCategory::breath, .element = breath.element, .source = &monster};
    const bool saved = save(scene, victim, peril, Stream::combat);
    if (breath.death) {
        if (!saved) kill(scene, victim, {.by_poison = breath.element == Element::poison});
        return;
    }
    Faces faces;
    const int full = breath.damage ? scene.dice[Stream::combat].roll(*breath.damage, &faces) : monster.hp;
    const int amount = saved ? full / 2 : full;
    if (amount <= 0) return;
    deal_damage(scene, victim, amount, faces, blow);
    if (!victim.living()) destroy_gear(scene, victim, SaveCategory::breath, Stream::combat);
}

}  // namespace

int roll_monster_hit_points(Scene& scene, const MonsterTemplate& kind) {
    if (kind.hit_points) return std::max(1, scene.dice[Stream::monster_spawn].roll(*kind.hit_points));
    const MonsterHitDice& hit_dice = kind.hit_dice;
    if (hit_dice.fixed_hp) return *hit_dice.fixed_hp;
    return std::max(1, scene.dice[Stream::monster_spawn].roll({hit_dice.count, hit_dice.die, hit_dice.modifier}));
}

Creature& spawn_monster(Scene& scene, const MonsterTemplate& kind, std::optional<Alignment> alignment) {
    Creature& monster = scene.add_foe({.id = scene.ids.next(IdPrefix::monster), .kind = &kind});
    monster.hp = monster.max_hp = roll_monster_hit_points(scene, kind);
    monster.alignment = alignment ? alignment : kind.alignment.usual;
    if (!monster.alignment && kind.alignment.options.size() == 1) monster.alignment = kind.alignment.options.front();
    return monster;
}

void start_regenerating(Scene& scene, const Creature& monster) {
    if (!monster.kind || !monster.kind->mechanics.regeneration) return;
    attach(scene, monster.id, {.kind = "regeneration", .stacking = Stacking::ignore, .tick = Tick::regeneration});
}

[[gnu::noinline]] void announce(const Scene& scene, const Creature& monster, const Text& ability,
                                const Creature* victim) {
    scene.emit(MonsterAbilityEvent{monster.id, ability, victim ? std::optional(victim->id) : std::nullopt});
}

void breathe(Scene& scene, Creature& monster, const mechanic::Breath& breath, const Creatures& victims) {
    if (breath.uses) ++monster.sheet.edit().uses_today;
    if (breath.affliction) announce(scene, monster, "breath");
    for (Creature* victim : victims) breathe_on(scene, monster, breath, *victim);
}

const mechanic::Swallow* gullet_of(const Creature& monster) {
    if (!monster.kind) return nullptr;
    for (const AttackRoutine& routine : monster.kind->attacks) {
        for (const MonsterAttack& attack : routine.attacks) {
            if (const auto* swallow = mechanic_of<mechanic::Swallow>(attack)) return swallow;
        }
    }
    return nullptr;
}

void rust(Scene& scene, Creature& owner, const Item& item) {
    if (!item.magic) {
        ruin(scene, owner, item);
        return;
    }
    if (scene.dice[Stream::combat].die(100) <= 10 * item.bonus()) return;
    Item& eaten = owner.edit(item);
    if (eaten.bonus() > 1) {
        ++eaten.pluses_lost;
    } else {
        stop_sustaining(scene, eaten);
        eaten = {.base = eaten.base, .quantity = eaten.quantity, .slot = eaten.slot};
    }
    refresh(owner);
}

}  // namespace tenfoot
