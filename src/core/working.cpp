#include "tenfoot/core/working.hpp"

#include "core/deeds.hpp"
#include "tenfoot/core/attacks.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/saves.hpp"

namespace tenfoot {
namespace {

constexpr int armour_class_of_a_thing = 9;

using CreatureDeed = bool (*)(Scene&, const Working&, Creature&);

bool uncurse(Scene& scene, const Working& /*working*/, Creature& target) { return lift_curse(scene, target); }

/// Null for a deed that is not done to each creature in turn.
CreatureDeed deed_for_each(Deed deed) {
    switch (deed) {
        case Deed::heal: return mend;
        case Deed::cure:
        case Deed::neutralize:
        case Deed::raise: return restore;
        case Deed::harm: return harm;
        case Deed::kill: return slay;
        case Deed::banish: return banish;
        case Deed::attach:
        case Deed::ward: return enchant;
        case Deed::calm: return calm;
        case Deed::lift_curses: return uncurse;
        case Deed::heroism: return embolden;
        case Deed::harden: return harden;
        case Deed::reincarnate: return reincarnate;
        case Deed::polymorph: return polymorph;
        case Deed::delude: return delude;
        default: return nullptr;
    }
}

bool touches(Scene& scene, const Working& working, Creature& target) {
    if (!working.power->attack_roll || !working.in_battle) return true;
    Attack touch{.name = working.spell ? &working.spell->id : &working.power->mode, .stream = Stream::magic};
    // SRD, Rod of Cancellation: it need only meet what its victim holds.
    if (working.power->deed == Deed::disenchant) touch.against_ac = armour_class_of_a_thing;
    return roll_to_hit(scene, *working.user, target, touch).hit;
}

bool finish(Scene& scene, const Working& working, const Creatures& affected) {
    switch (working.power->deed) {
        case Deed::cancel: return cancel(scene, working, affected);
        case Deed::cure: return !working.power->ends.empty() && cancel(scene, working, affected);
        case Deed::dispel: return dispel(scene, working, affected);
        case Deed::attach: return enchant_places(scene, working);
        case Deed::purify: return purify(scene, working);
        case Deed::lift_curses: return uncurse_items(scene, working);
        case Deed::banish:
            // A ward goes on meeting those who come near.
            return working.power->effect && working.in_battle && attach_power(scene, working, working.user->id);
        default: return false;
    }
}

Worked work_on(Scene& scene, const Working& working) {
    const Power& power = *working.power;
    const CreatureDeed deed = deed_for_each(power.deed);
    // Something comes of these even when the target saves.
    const bool rolls_own_save = power.deed == Deed::harm || power.deed == Deed::banish;
    Worked worked;
    for (Creature* target : select_targets(scene, working)) {
        if (!touches(scene, working, *target)) continue;
        if (power.curse && spend_charm(scene, *target, Mark::curse_proof)) continue;
        if (!rolls_own_save && resists(scene, working, *target)) {
            worked.resisted.push_back(target);
            continue;
        }
        worked.affected.push_back(target);
        if (deed && deed(scene, working, *target)) worked.changed = true;
    }
    if (finish(scene, working, worked.affected)) worked.changed = true;
    return worked;
}

}  // namespace

bool resists(Scene& scene, const Working& working, Creature& target) {
    const Power& power = *working.power;
    return power.save &&
           save(scene, target,
                {*power.save, power.save_modifier, true, power.element, working.spell ? working.user : nullptr},
                Stream::magic);
}

Worked work(Scene& scene, const Working& working) {
    const Power& power = *working.power;
    if (power.for_the_referee()) return {};
    if (power.deed == Deed::scroll_curse) return curse_reader(scene, working);
    if (power.aim != Aim::party || !power.duration) return work_on(scene, working);

    // What covers the whole party ends for all of them at once.
    Power rolled = power;
    rolled.duration = lasting(scene.dice[Stream::effects].roll(power.duration->amount), power.duration->unit);
    Working shared = working;
    shared.power = &rolled;
    return work_on(scene, shared);
}

void report_use(const Scene& scene, ItemUsedEvent::Code code, const Creature& user, const Item& item,
                bool for_referee) {
    if (!scene.reports<ItemUsedEvent>()) return;
    scene.emit(ItemUsedEvent{code, user.id, item.instance_id,
                             for_referee ? std::vector{item.magic->summary} : std::vector<Text>{}});
}

void drink(Scene& scene, Creature& drinker, const Item& potion) {
    if (const std::optional<Working> working = swallow(scene, drinker, potion)) work(scene, *working);
}

std::optional<Working> swallow(Scene& scene, Creature& drinker, const Item& potion) {
    Item drunk = take(scene, drinker, potion, 1);
    identify_loose(scene, drinker, drunk);
    const Power* power = drunk.magic->powers.empty() ? nullptr : &drunk.magic->powers.front();
    if (power && power->effect && drinker.has(Mark::potion)) {
        report_use(scene, ItemUsedEvent::mixed, drinker, drunk, false);
        release_marked(scene, drinker.id, {Mark::potion});
        attach(scene, drinker.id, {"potion_sickness", Condition::paralysed}, {.duration = lasting(3, TimeUnit::turn)});
        return std::nullopt;
    }
    report_use(scene, ItemUsedEvent::drunk, drinker, drunk, !power);
    if (!power || drunk.enchantment->uses == 0) return std::nullopt;
    return Working{.power = power, .user = &drinker, .item = drunk.instance_id};
}

}  // namespace tenfoot
