#include "tenfoot/core/encumbrance.hpp"

#include "core/modifiers.hpp"
#include "tenfoot/catalog/character_tables.hpp"
#include "tenfoot/catalog/transport.hpp"
#include "tenfoot/core/goods.hpp"

namespace tenfoot {
namespace {

constexpr std::int64_t significant_treasure = 400;  // What slows a character under detailed encumbrance too.
constexpr std::int64_t all_gear_weight = 80;
constexpr std::int64_t bag_capacity = 10'000;
constexpr std::int64_t full_bag_weight = 600;
constexpr std::int64_t disc_capacity = 5'000;
constexpr std::int64_t beyond_weighing = 1'000 * limits::wealth;  // Sums stop here.

std::optional<TreasureKind> treasure_kind(const Item& item) {
    if (!item.magic) return std::nullopt;
    switch (item.magic->form) {
        case MagicForm::potion: return TreasureKind::potion;
        case MagicForm::scroll: return TreasureKind::scroll;
        case MagicForm::rod: return TreasureKind::rod;
        case MagicForm::staff: return TreasureKind::staff;
        case MagicForm::wand: return TreasureKind::wand;
        default: return std::nullopt;
    }
}

std::int64_t unit_weight(const Item& item) {
    if (const std::optional<TreasureKind> kind = treasure_kind(item)) return character_tables().treasure_weights[*kind];
    if (!item.base || item.base->item_type == ItemType::gear) return 0;
    return item.magic && item.base->item_type == ItemType::armour ? item.base->weight_coins / 2
                                                                  : item.base->weight_coins;
}

/// What a character carries, sorted as the rules weigh it.
struct Burden {
    Encumbrance rule;
    std::int64_t treasure = 0;
    std::int64_t equipment = 0;
    bool gear = false;
    std::int64_t bags = 0;
    std::int64_t floating = 0;

    Burden(const Creature& character, Encumbrance rule)
        : rule(rule), floating(character.has(Mark::floating_disc) ? disc_capacity : 0) {
        add(*character.goods);
    }

    void add(const Goods& goods) {
        treasure += goods.coins.count();
        for (const Valuable& valuable : goods.valuables) treasure += valuable.weight_coins;
        // Some magic counts as treasure. Nothing else is weighed, except in detail.
        const bool weighs_all = rule == Encumbrance::detailed;
        for (const Item& item : goods.items) {
            if (weighs_all || item.magic) add(item);
        }
    }

    void add(const Item& item) {
        if (item.quantity == 0) return;
        std::int64_t& sum = treasure_kind(item) ? treasure : equipment;
        sum = std::min(sum + unit_weight(item) * item.quantity, beyond_weighing);
        if (item.magic && item.magic->carried_marks.has(Mark::holding)) ++bags;
        if (!item.magic && item.base->item_type == ItemType::gear) gear = true;
    }

    /// A bag is used only for what would weigh more than the bag does when full.
    std::int64_t treasure_borne() const {
        const std::int64_t held = std::max<std::int64_t>(0, treasure - floating);
        if (bags == 0) return held;
        const std::int64_t filled = std::min(bags, held / bag_capacity);
        const std::int64_t rest = held - filled * bag_capacity;
        return filled * full_bag_weight + (filled < bags ? std::min(rest, full_bag_weight) : rest);
    }

    std::int64_t load() const {
        if (rule == Encumbrance::none) return 0;
        return treasure_borne() + (rule == Encumbrance::detailed ? equipment + (gear ? all_gear_weight : 0) : 0);
    }
};

int load_bonus(const Creature& character, Encumbrance rule) {
    return rule == Encumbrance::detailed ? modifier(character, ModifierKind::load_bonus) : 0;
}

int basic_rate(const Creature& character, std::int64_t treasure) {
    const CharacterTables& tables = character_tables();
    const Item* suit = in_slot(*character.goods, Slot::armour);
    const std::optional<ArmourCategory> bulk = suit && suit->base ? suit->base->category : std::nullopt;
    const BasicPace& pace = bulk ? tables.armoured_pace[*bulk] : tables.unarmoured_pace;
    return character.sheet->carrying_treasure.value_or(treasure > significant_treasure) ? pace.feet_with_treasure
                                                                                        : pace.feet;
}

}  // namespace

std::int64_t load_of(const Creature& character, Encumbrance rule) { return Burden(character, rule).load(); }

std::int64_t load_with(const Creature& character, const Goods& parcel, Encumbrance rule) {
    Burden burden(character, rule);
    burden.add(parcel);
    return burden.load();
}

const Mount* mount_of(const Creature& creature) {
    return creature.role == Role::animal ? find_by_id(transport().mounts, creature.sheet->bond->mount_id) : nullptr;
}

std::int64_t load_limit(const Creature& character, Encumbrance rule) {
    if (character.role == Role::animal) [[unlikely]] {
        if (!character.sheet->bond->team_id.empty()) return character.sheet->bond->draws_coins;
        return std::int64_t{mount_of(character)->encumbered.load_coins} *
               std::max(1, modifier(character, ModifierKind::load_multiplier));
    }
    return character_tables().detailed_pace.back().up_to + load_bonus(character, rule);
}

std::int64_t room_for_coins(const Creature& character, Encumbrance rule) {
    const std::int64_t limit = load_limit(character, rule);
    const Burden burden(character, rule);
    const auto fits = [&](std::int64_t coins) {
        Burden more = burden;
        more.treasure += coins;
        return more.load() <= limit;
    };
    std::int64_t room = limit - burden.load();
    if (room >= 0 && fits(room) && !fits(room + 1)) return room;

    // With a bag or a disc a coin may weigh nothing. More never lighten a load, so the most can be found by halving.
    room = 0;
    for (auto step = static_cast<std::int64_t>(std::bit_floor(std::uint64_t{beyond_weighing})); step > 0; step /= 2) {
        if (fits(room + step)) room += step;
    }
    return room;
}

std::int64_t weight_of(const Item& item, Encumbrance rule) {
    const bool tracked = rule == Encumbrance::detailed || (rule == Encumbrance::basic && treasure_kind(item));
    return tracked ? unit_weight(item) * item.quantity : 0;
}

int laden_rate(const Creature& character, Encumbrance rule, std::int64_t hauled) {
    if (character.role == Role::animal) [[unlikely]] {
        const Mount& mount = *mount_of(character);
        const std::int64_t load = load_of(character, rule) + hauled, most = load_limit(character, rule);
        if (const Vehicle* vehicle = find_by_id(transport().vehicles, character.sheet->bond->vehicle_id))
            return load > most ? 0 : vehicle->pace.rate_feet;
        return load > most ? 0 : 2 * load > most ? mount.encumbered.rate_feet : mount.unencumbered.rate_feet;
    }
    if (rule == Encumbrance::none) return character_tables().unarmoured_pace.feet;
    const std::int64_t load = load_of(character, rule) + hauled;
    if (load > load_limit(character, rule)) return 0;
    if (rule == Encumbrance::basic) return basic_rate(character, load);
    return row_for(character_tables().detailed_pace, load - load_bonus(character, rule)).value;
}

}  // namespace tenfoot
