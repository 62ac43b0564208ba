#include "crawl/world/world.hpp"
#include "tenfoot/catalog/transport.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/encumbrance.hpp"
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

[[gnu::cold]] bool use_a_load(Game& game, Provision provision) {
    return any_of(game.followers(), [&](Creature& animal) {
        return animal.role == Role::animal && is_at_hand(game, animal) && use_supplies(game, animal, provision);
    });
}

/// Above ground it grazes. Below, it has a ration from its own load, or else from a member's pack.
[[gnu::cold]] void feed(Game& game, Creature& animal) {
    if (game.in_town() || !mount_of(animal)->goes_below) return;
    bool fed = use_supplies(game, animal, Provision::food);
    for (Creature& member : game.party())
        fed = fed || (is_open_book(member) && use_supplies(game, member, Provision::food));
    int& days = days_without(animal, Provision::food);
    days = fed ? 0 : std::min(days + 1, limits::number);
    game.emit(ProvisionsEvent{fed ? ProvisionsEvent::consumed : ProvisionsEvent::short_, animal.id, Provision::food});
    if (game.rules.deprivation_penalties) feel_deprivation(game, animal);
}

}  // namespace

void take_provisions(Game& game) {
    const EnumSet<Provision> conjured = std::exchange(game.expedition.conjured, {});
    for (Creature& member : game.party()) {
        if (!member.active()) continue;
        for (const Provision provision : values_of<Provision>) {
            const bool had = conjured.has(provision) || use_supplies(game, member, provision) || game.in_town() ||
                             (game.allied && use_a_load(game, provision));
            int& days = days_without(member, provision);
            days = had ? 0 : std::min(days + 1, limits::number);
            game.emit(ProvisionsEvent{had ? ProvisionsEvent::consumed : ProvisionsEvent::short_, member.id, provision});
        }
        if (game.rules.deprivation_penalties) feel_deprivation(game, member);
    }
    for (Creature& follower : game.followers()) {
        if (follower.sheet->uses_today > 0) follower.sheet.edit().uses_today = 0;
        if (follower.role == Role::animal && follower.active() && !conjured.has(Provision::food)) feed(game, follower);
    }
}

void nourish(Game& game, Creature& member, Provision provision) {
    game.expedition.conjured.add(provision);
    days_without(member, provision) = 0;
    if (member.sheet->food_days == 0 && member.sheet->water_days == 0)
        release_marked(game, member.id, {Mark::deprivation});
}

}  // namespace tenfoot
