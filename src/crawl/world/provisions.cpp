#include "crawl/world/world.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/goods.hpp"

namespace tenfoot {
namespace {

constexpr int days_until_wasting = 3;

int& days_without(Creature& member, Provision provision) {
    return provision == Provision::food ? member.sheet.edit().food_days : member.sheet.edit().water_days;
}

/// Uses the member's own supplies. A waterskin never empties.
bool use_supplies(Game& game, Creature& member, Provision provision) {
    if (provision == Provision::water) return find_item(*member.goods, ItemTrait::water) != nullptr;
    const Item* rations = find_item(*member.goods, ItemTrait::standard_ration);
    if (!rations) rations = find_item(*member.goods, ItemTrait::iron_ration);
    if (rations) take(game, member, *rations, 1);
    return rations != nullptr;
}

void feel_deprivation(Game& game, Creature& member) {
    const int days = std::max(member.sheet->food_days, member.sheet->water_days);
    if (days == 0) {
        release_marked(game, member.id, {Mark::deprivation});
        return;
    }
    const std::array penalty{Modifier{ModifierKind::attack_bonus, -1}};
    attach(game, member.id, {.kind = "deprivation", .marks = {Mark::deprivation}, .stacking = Stacking::ignore},
           {.modifiers = penalty});
    if (days >= days_until_wasting) roll_damage(game, member, d4, Stream::effects);
}

}  // namespace

void take_provisions(Game& game) {
    const EnumSet<Provision> conjured = std::exchange(game.expedition.conjured, {});
    for (Creature& member : game.party()) {
        if (!member.active()) continue;
        for (const Provision provision : values_of<Provision>) {
            const bool had = conjured.has(provision) || use_supplies(game, member, provision) || game.in_town();
            int& days = days_without(member, provision);
            days = had ? 0 : std::min(days + 1, limits::number);
            game.emit(ProvisionsEvent{had ? ProvisionsEvent::consumed : ProvisionsEvent::short_, member.id, provision});
        }
        if (game.rules.deprivation_penalties) feel_deprivation(game, member);
    }
}

void nourish(Game& game, Creature& member, Provision provision) {
    game.expedition.conjured.add(provision);
    days_without(member, provision) = 0;
    if (member.sheet->food_days == 0 && member.sheet->water_days == 0)
        release_marked(game, member.id, {Mark::deprivation});
}

}  // namespace tenfoot
