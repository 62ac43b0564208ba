/// SRD, Scrolls and Maps: the six curses of a cursed scroll.
#include "core/deeds.hpp"
#include "tenfoot/core/advancement.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/detail/core/magic_events.hpp"

namespace tenfoot {
namespace {

void turn_harmless(Scene& scene, const Creature& reader) {
    attach(scene, reader.id,
           {.kind = "cursed_transformation",
            .marks = {Mark::curse, Mark::no_attacks, Mark::no_spells, Mark::no_items},
            .stacking = Stacking::ignore});
}

void lose_a_magic_item(Scene& scene, Creature& reader) {
    SmallVector<const Item*, 8> magical;
    for (const Item& item : reader.goods->items) {
        if (item.magic) magical.push_back(&item);
    }
    if (magical.empty()) return;
    const Item& lost = *magical[scene.dice[Stream::effects].pick(magical.size())];
    undo_curse_of(scene, reader, lost);
    // A bundle of arrows is one item.
    Item& whole = reader.edit(lost);
    whole.quantity = 1;
    ruin(scene, reader, whole);
}

void reroll_prime_requisites(Scene& scene, Creature& reader) {
    for (const Ability ability : values_of<Ability>) {
        if (reader.character_class->prime_requisites.has(ability))
            reader.sheet.edit().scores[ability] = scene.dice[Stream::effects].roll(3 * d6);
    }
    refresh(reader);
}

void slow_healing(Scene& scene, const Creature& reader) {
    const std::array halved{Modifier{.kind = ModifierKind::magical_healing_half, .from_item = true}};
    attach(scene, reader.id, {.kind = "cursed_slow_healing", .marks = {Mark::slow_healing, Mark::curse}},
           {.modifiers = halved});
}

}  // namespace

Worked curse_reader(Scene& scene, const Working& working) {
    Creature& reader = *working.user;
    if (spend_charm(scene, reader, Mark::curse_proof)) return {};
    const ScrollCurse curse = values_of<ScrollCurse>[scene.dice[Stream::effects].pick(count_of<ScrollCurse>)];
    scene.emit(ItemUsedEvent{ItemUsedEvent::cursed, reader.id, working.item, {}, curse});
    switch (curse) {
        case ScrollCurse::transformation: turn_harmless(scene, reader); break;
        case ScrollCurse::summoning: break;
        case ScrollCurse::lost_item: lose_a_magic_item(scene, reader); break;
        case ScrollCurse::energy_drain: drain_levels(scene, reader, 1, DrainedXp::halfway); break;
        case ScrollCurse::ability_reroll: reroll_prime_requisites(scene, reader); break;
        case ScrollCurse::slow_healing: slow_healing(scene, reader); break;
    }
    return {.changed = true, .summoned = curse == ScrollCurse::summoning};
}

}  // namespace tenfoot
