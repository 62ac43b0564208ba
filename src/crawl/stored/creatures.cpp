#include "crawl/stored/records.hpp"
#include "tenfoot/catalog/catalog.hpp"

/// Creatures and effects, to and from their stored form.
namespace tenfoot::stored {
namespace {

/// The format has one counter for whatever an effect counts.
struct MemoryWriter {
    Effect& effect;

    void operator()(std::monostate) const {}
    void operator()(const kept::Images& images) const { effect.counter = images.left; }
    void operator()(const kept::Decoy& decoy) const { effect.counter = decoy.ready; }
    void operator()(const kept::Heroism& heroism) const { effect.counter = heroism.hit_points; }
    void operator()(const kept::Rest& rest) const { effect.counter = rest.taken; }
    void operator()(const kept::Rising& rising) const { effect.counter = rising.round; }
    void operator()(const kept::Ward& ward) const { effect.counts = ward.barred; }
    void operator()(const kept::Sensing& sensing) const {
        effect.variety = sensing.fingerprint;
        effect.sought = sensing.sought;
    }
    void operator()(const kept::OnItem& on_item) const { effect.on_item = on_item; }
    void operator()(const kept::Control& control) const { effect.variety = control.kind; }
    void operator()(const kept::Flame& flame) const { effect.source = name_of(flame.fuel); }
    void operator()(const kept::Harm& harm) const {
        effect.damage = harm.damage;
        effect.keys = harm.keys;
    }
};

decltype(tenfoot::Effect::memory) memory_of(const Effect& effect) {
    const Marks marks = effect.marks;
    if (effect.on_item) return *effect.on_item;
    if (marks.has(Mark::mirror_image)) return kept::Images{effect.counter};
    if (marks.has(Mark::projected_image)) return kept::Decoy{effect.counter};
    if (marks.has(Mark::heroism)) return kept::Heroism{effect.counter};
    if (marks.has_any({Mark::exhaustion, Mark::slow_healing, Mark::rot})) return kept::Rest{effect.counter};
    if (effect.tick == Tick::regeneration) return kept::Rising{effect.counter};
    if (!effect.counts.empty()) return kept::Ward{effect.counts};
    if (effect.damage) return kept::Harm{*effect.damage, effect.keys};
    if (effect.sense) return kept::Sensing{effect.variety, effect.sought};
    if (!effect.variety.empty()) return kept::Control{effect.variety};
    for (const kept::Fuel fuel : values_of<kept::Fuel>) {
        if (marks.has(Mark::flame) && effect.source.view() == name_of(fuel)) return kept::Flame{fuel};
    }
    return {};
}

/// The format knows an item's effect only by its kind.
const MagicItem* item_behind(const Effect& effect, const Catalog& catalog) {
    if (const MagicItem* item = catalog.magic_item(effect.kind)) return item;
    if (!effect.marks.has_any({Mark::curse, Mark::potion})) return nullptr;
    const auto* found = first_where(catalog.magic_items(), [&](const MagicItem* item) {
        const Power* power = item->on_equip ? &*item->on_equip : item->powers.empty() ? nullptr : item->powers.data();
        return power && power->effect && power->effect->item == item && power->effect->kind == effect.kind;
    });
    return found ? *found : nullptr;
}

}  // namespace

Creature store(const tenfoot::Creature& creature) {
    const CreatureSheet& sheet = *creature.sheet;
    return {.id = creature.id,
            .kind = creature.kind,
            .character_class = creature.character_class,
            .max_hp = creature.max_hp,
            .hp = creature.hp,
            .alignment = creature.alignment,
            .name = sheet.name,
            .race = sheet.race,
            .level = creature.level,
            .xp = sheet.xp,
            .scores = sheet.scores,
            .extra_languages = sheet.extra_languages,
            .spell_book = sheet.spell_book,
            .memorized = sheet.memorized,
            .goods = *creature.goods,
            .carrying_treasure = sheet.carrying_treasure,
            .conditions = creature.all_conditions(),
            .modifiers = sheet.modifiers,
            .effect_marks = sheet.effect_marks,
            .death = sheet.death,
            .true_alignment = sheet.true_alignment,
            .food_days = sheet.food_days,
            .water_days = sheet.water_days,
            .slept = sheet.slept,
            .lasting_wounds = sheet.lasting_wounds,
            .last_wounded = sheet.last_wounded,
            .uses_today = sheet.uses_today,
            .drained_hit_dice = sheet.drained_hit_dice,
            .infection = sheet.infection,
            .memory = creature.memory,
            .prepared_at = sheet.prepared_at,
            .feet_behind = creature.in_party() ? creature.feet : 0,
            .subdual = sheet.subdual,
            .service = sheet.service,
            .bond = sheet.bond,
            .reputation = sheet.reputation,
            .counted = sheet.counted};
}

tenfoot::Creature restore(Creature creature) {
    tenfoot::Creature restored{.id = std::move(creature.id),
                               .kind = creature.kind,
                               .character_class = creature.character_class,
                               .sheet = CreatureSheet{.name = std::move(creature.name),
                                                      .race = std::move(creature.race),
                                                      .xp = creature.xp,
                                                      .scores = creature.scores,
                                                      .extra_languages = std::move(creature.extra_languages),
                                                      .spell_book = std::move(creature.spell_book),
                                                      .memorized = std::move(creature.memorized),
                                                      .carrying_treasure = creature.carrying_treasure,
                                                      .slept = creature.slept,
                                                      .prepared_at = creature.prepared_at,
                                                      .true_alignment = creature.true_alignment,
                                                      .service = std::move(creature.service),
                                                      .bond = std::move(creature.bond),
                                                      .reputation = creature.reputation,
                                                      .counted = creature.counted,
                                                      .modifiers = std::move(creature.modifiers),
                                                      .effect_marks = creature.effect_marks,
                                                      .death = std::move(creature.death),
                                                      .food_days = creature.food_days,
                                                      .water_days = creature.water_days,
                                                      .lasting_wounds = creature.lasting_wounds,
                                                      .last_wounded = creature.last_wounded,
                                                      .uses_today = creature.uses_today,
                                                      .drained_hit_dice = creature.drained_hit_dice,
                                                      .infection = creature.infection,
                                                      .subdual = creature.subdual},
                               .goods = std::move(creature.goods),
                               .max_hp = creature.max_hp,
                               .hp = creature.hp,
                               .feet = creature.feet_behind,
                               .level = static_cast<std::int16_t>(creature.level),
                               .alignment = creature.alignment,
                               .memory = creature.memory};
    restored.set_conditions(creature.conditions);
    refresh(restored);
    return restored;
}

Effect store(const tenfoot::Effect& effect) {
    Effect stored{effect,         effect.id,           effect.target, effect.attached,
                  effect.expires, effect.caster_level, effect.source};
    stored.element = effect.element;
    std::visit(MemoryWriter{stored}, effect.memory);
    return stored;
}

tenfoot::Effect restore(Effect effect, const Catalog& catalog) {
    effect.item = item_behind(effect, catalog);
    tenfoot::Effect restored{effect,          effect.id,      effect.target,
                             effect.attached, effect.expires, effect.caster_level,
                             effect.source,   effect.element, memory_of(effect)};
    if (restored.keeps<kept::Flame>()) restored.source = {};
    return restored;
}

}  // namespace tenfoot::stored
