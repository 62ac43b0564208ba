#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/core/effect_events.hpp"

namespace tenfoot {
namespace {

int best_bonus(const Item& item) {
    int best = std::max({0, item.bonus(), item.magic->protection});
    for (const Versus& versus : item.magic->versus) best = std::max(best, versus.bonus);
    return best;
}

}  // namespace

[[gnu::noinline]] void kill(Scene& scene, Creature& victim, const Death& how) {
    if (!victim.living()) return;
    victim.hp = 0;
    victim.dead = true;
    victim.now.conditions.add(Condition::dead);
    if (victim.in_party()) {
        // Whatever kills during an encounter is laid at the monsters' door.
        const Creature* foe = first_where(scene.foes(), [](const Creature& one) { return one.living(); });
        Death& death = victim.sheet.edit().death.emplace(how);
        death.round = scene.clock;
        if (death.cause.empty() && foe) death.cause = foe->apparent_name();
    } else if (how.permanent) {
        victim.sheet.edit().death = how;
    }
    if (!scene.events) return;
    scene.emit(ConditionGainedEvent{.target_id = victim.id, .condition = Condition::dead, .moot = true});
    scene.emit(DeathEvent{how.permanent ? DeathEvent::permanent : DeathEvent::died, victim.id});
    if (victim.kind && victim.kind->guise) scene.emit(MonsterRevealedEvent{victim.id, victim.kind->id});
    report_hit_points(scene, victim);
}

void revive(Scene& scene, Creature& corpse) {
    TF_ASSERT(corpse.dead);
    corpse.dead = false;
    corpse.hp = 1;
    limit_lasting_wounds(corpse);
    refresh(corpse);
    scene.emit(ConditionRemovedEvent{corpse.id, Condition::dead});
    if (corpse.is_monster()) scene.emit(MonsterRevivedEvent{corpse.id});
    report_hit_points(scene, corpse);
}

void destroy_gear(Scene& scene, Creature& victim, SaveCategory category, Stream stream) {
    EquipmentDestroyedEvent report{victim.id};
    for (Valuable& valuable : victim.goods.edit().valuables) {
        if (valuable.kind != ValuableKind::jewellery) continue;
        valuable.value_gp /= 2;
        report.damaged_names.push_back(valuable.known_name());
    }
    if (victim.goods->items.empty() && report.damaged_names.empty()) return;

    std::vector<Item> lost;
    for (Item& item : std::exchange(victim.goods.edit().items, {})) {
        const bool survives = item.magic && scene.rules.magic_item_death_save &&
                              scene.dice[stream].die(20) + best_bonus(item) >= (*victim.now.saves)[category];
        // What no shop sells may be the only key to the way home.
        if (survives || (!item.magic && !scene.catalog->ware(item.base->id))) {
            if (survives) report.saved_items.push_back(item.instance_id);
            victim.goods.edit().items.push_back(std::move(item));
        } else {
            report.item_names.push_back(item.name());
            lost.push_back(std::move(item));
        }
    }
    refresh(victim);
    scene.emit(std::move(report));
    for (const Item& item : lost) stop_sustaining(scene, item);
}

void ruin(Scene& scene, Creature& owner, const Item& item) {
    const Item lost = take(scene, owner, item, 1);
    scene.emit(EquipmentDestroyedEvent{owner.id, {lost.known_name()}});
}

void destroy_everything(Scene& scene, Creature& victim) {
    const Goods lost = victim.goods.take();
    if (lost.empty()) return;
    EquipmentDestroyedEvent report{victim.id};
    for (const Item& item : lost.items) report.item_names.push_back(item.known_name());
    for (const Valuable& valuable : lost.valuables) report.item_names.push_back(valuable.known_name());
    if (lost.coins.count() > 0) report.item_names.emplace_back("Coins");
    refresh(victim);
    scene.emit(std::move(report));
    for (const Item& item : lost.items) stop_sustaining(scene, item);
}

bool will_rise(const Creature& corpse) {
    const bool regenerates =
        corpse.kind && corpse.kind->mechanics.regeneration && corpse.kind->mechanics.regeneration->revive;
    return regenerates && !(corpse.sheet->death && corpse.sheet->death->permanent);
}

}  // namespace tenfoot
