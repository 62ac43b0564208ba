#include "core/weapons.hpp"
#include "tenfoot/core/advancement.hpp"
#include "tenfoot/core/afflictions.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/monsters.hpp"
#include "tenfoot/core/saves.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

/// A natural attack that has landed. Each overload is one on-hit mechanic.
struct Hit {
    Scene& scene;
    Creature& attacker;
    Creature& victim;
    const AttackOutcome& outcome;

    bool spared(const mechanic::Rider& rider) const {
        if (rider.spares_level && victim.now.hit_dice >= *rider.spares_level) return true;
        if (!victim.kind) return rider.spares.has(Spared::elf) && victim.character_class->immune_to_ghouls;
        const MonsterHitDice& size = victim.kind->hit_dice;
        return rider.spares.has(Spared::larger_than_ogre) && (size.count > 4 || (size.count == 4 && size.modifier > 1));
    }

    /// Those who watch a dancer may be drawn in, until the same round.
    void spread_dance(Rounds until) const {
        const Duration rest = lasting(static_cast<int>(until - scene.clock), TimeUnit::round);
        for (Creature& member : scene.party()) {
            if (&member == &victim || !member.able() || member.has(Condition::blind)) continue;
            afflict(scene, member, Affliction::dancing, {.duration = rest, .save = SaveCategory::spells});
        }
    }

    void operator()(const mechanic::Rider& rider) const {
        if (spared(rider)) return;
        if (rider.one_in && scene.dice[Stream::effects].die(*rider.one_in) != 1) return;
        Infliction how{.save = rider.save, .source = &attacker};
        if (rider.duration) how.duration = lasting(*rider.duration, rider.unit);
        const Effect* effect = afflict(scene, victim, rider.affliction, how);
        if (effect && effect->tick == Tick::dance && effect->expires && victim.in_party()) {
            spread_dance(*effect->expires);
        }
    }

    void operator()(const mechanic::Poison& poison) const {
        if (poison.onset) {
            afflict(scene, victim, Affliction::poison,
                    {lasting(*poison.onset, poison.onset_unit), SaveCategory::death, poison.modifier, &attacker});
            return;
        }
        if (immune_to(victim, Condition::poisoned)) return;
        const Peril peril{.category = SaveCategory::death, .modifier = poison.modifier, .source = &attacker};
        if (!save(scene, victim, peril, Stream::combat)) kill(scene, victim, {.by_poison = true});
    }

    void operator()(const mechanic::EnergyDrain& drain) const {
        if (victim.kind) {
            for (int i = 0; i < drain.levels && victim.living(); ++i) drain_hit_die(scene, victim);
            return;
        }
        drain_levels(scene, victim, drain.levels, drain.xp, "The body may rise as its slayer's kind.");
    }

    void operator()(const mechanic::Hold& hold) const {
        announce(scene, attacker, "hold", &victim);
        const std::array hampered{
            Modifier{.kind = ModifierKind::attack_bonus, .value = hold.attack_modifier, .from_item = true}};
        Effect* held = attach(
            scene, victim.id, {"held", Condition::entangled, {Mark::held, Mark::affliction, Mark::for_the_fight}},
            {.modifiers = std::span(hampered).first(hold.attack_modifier != 0 ? 1 : 0), .source = attacker.id});
        if (!held) return;
        held->memory = kept::Harm{hold.damage};
        if (hold.at_once) roll_damage(scene, victim, hold.damage, Stream::combat, {.attacker = &attacker});
    }

    void operator()(const mechanic::Swallow& swallow) const {
        const bool gulp = outcome.die > 0 &&
                          (outcome.die >= swallow.natural || (swallow.margin && outcome.margin >= *swallow.margin));
        const bool fits =
            swallow.small ? victim.character_class && victim.character_class->small : !victim.is(Category::large);
        if (!gulp || !fits) return;
        announce(scene, attacker, "swallow", &victim);
        const std::array cramped{Modifier{ModifierKind::attack_bonus, -4}};
        const EffectSpec spec{.kind = "swallowed",
                              .condition = Condition::entangled,
                              .marks = {Mark::swallowed, Mark::no_spells, Mark::affliction, Mark::for_the_fight},
                              .tick = Tick::damage,
                              .expiry = swallow.drowns_in ? Expiry::death : Expiry::none};
        Terms terms{.modifiers = cramped, .source = attacker.id};
        if (swallow.drowns_in) terms.duration = lasting(*swallow.drowns_in, TimeUnit::round);
        Effect* inside = attach(scene, victim.id, spec, terms);
        if (inside) inside->memory = kept::Harm{swallow.damage};
        if (swallow.paralyses)
            afflict(scene, victim, Affliction::paralysis, {.save = SaveCategory::death, .source = &attacker});
    }

    void operator()(const mechanic::Corrode& corrode) const {
        const Item* item = first_where(victim.goods->items, [&](const Item& worn) {
            if (corrode.what == Corroded::metal) return worn.equipped() && worn.is(ItemTrait::metal);
            return worn.slot == Slot::armour && (corrode.what == Corroded::armour || worn.is(ItemTrait::leather));
        });
        if (!item || (item->magic && corrode.what != Corroded::metal)) return;
        announce(scene, attacker, "corrode", &victim);
        rust(scene, victim, *item);
    }

    bool is(Exposed exposed) const {
        switch (exposed) {
            case Exposed::anyone: break;
            case Exposed::airborne: return victim.has(Mark::airborne) || victim.is(Category::flying);
            case Exposed::grounded: return !is(Exposed::airborne);
            case Exposed::frosty: return victim.is(Category::frosty);
        }
        return true;
    }

    void operator()(const mechanic::Scorch& scorch) const {
        if (!is(scorch.against)) return;
        const Blow blow{.element = scorch.element, .attacker = &attacker};
        if (!absorbs(scene, victim, blow)) roll_damage(scene, victim, scorch.damage, Stream::combat, blow);
    }

    void operator()(const mechanic::DiesStinging& /*sting*/) const {
        announce(scene, attacker, "dies_stinging", &victim);
        if (victim.active()) afflict(scene, victim, Affliction::stinger);
        kill(scene, attacker);
    }

    void operator()(const mechanic::Infect& /*bite*/) const {
        if (!victim.is_member()) return;
        victim.sheet.edit().infection = std::min(victim.max_hp, victim.sheet->infection + outcome.damage);
        if (2 * victim.sheet->infection > victim.max_hp) afflict(scene, victim, Affliction::lycanthropy);
    }
};

}  // namespace

[[gnu::noinline]] void follow_hit(Scene& scene, Creature& attacker, Creature& victim, const MonsterAttack& attack,
                                  const AttackOutcome& outcome) {
    for (const mechanic::OnHit& mechanic : attack.on_hit) {
        // A bee dies of its sting whatever became of the victim.
        if (victim.active() || std::holds_alternative<mechanic::DiesStinging>(mechanic)) {
            std::visit(Hit{scene, attacker, victim, outcome}, mechanic);
        }
    }
}

}  // namespace tenfoot
