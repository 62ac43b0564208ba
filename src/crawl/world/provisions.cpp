#include "crawl/world/chart.hpp"
#include "crawl/world/open_air.hpp"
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

/// A skin holds a day's water, and is filled anywhere but in the desert.
bool has_a_drink(const Game& game, const Creature& bearer) {
    std::int64_t skins = 0;
    for (const Item& item : bearer.goods->items) skins += item.is(ItemTrait::water) ? item.quantity : 0;
    return skins > (game.journey ? game.journey->dry_meals : 0);
}

/// SRD, Wilderness Adventuring. Gives those whom the finds of the last days' marches feed: first any who have no food.
[[gnu::noinline]] Handles share_out_forage(Game& game) {
    int portions = 0;
    for (int days = std::exchange(game.journey->forages, 0); days > 0; --days) {
        const int roll = game.dice[Stream::travel].die(6);
        const int people = roll == 1 ? game.dice[Stream::travel].die(6) : 0;
        game.emit(ForagingEvent{people > 0 ? ForagingEvent::found : ForagingEvent::nothing, roll, people});
        portions += people;
    }
    Handles fed;
    for (const bool stocked : {false, true}) {
        for (const Creature& member : game.party()) {
            if (std::ssize(fed) < portions && member.active() && (ration_of(member) != nullptr) == stocked)
                fed.push_back(member.handle);
        }
    }
    return fed;
}

/// Uses the member's own supplies.
bool use_supplies(Game& game, Creature& member, Provision provision) {
    if (provision == Provision::water) return has_a_drink(game, member);
    const Item* rations = ration_of(member);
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
    if (!game.position() || !goes_below(animal)) return;
    bool fed = use_supplies(game, animal, Provision::food);
    for (Creature& member : game.party())
        fed = fed || (is_open_book(member) && use_supplies(game, member, Provision::food));
    int& days = days_without(animal, Provision::food);
    days = fed ? 0 : std::min(days + 1, limits::number);
    game.emit(ProvisionsEvent{fed ? ProvisionsEvent::consumed : ProvisionsEvent::short_, animal.id, Provision::food});
    if (game.rules.deprivation_penalties) feel_deprivation(game, animal);
}

}  // namespace

const Item* ration_of(const Creature& member) {
    const Item* standard = find_item(*member.goods, ItemTrait::standard_ration);
    return standard ? standard : find_item(*member.goods, ItemTrait::iron_ration);
}

void take_provisions(Game& game) {
    const bool on_a_journey = game.journey && !game.in_town();
    const Handles foraged = on_a_journey ? share_out_forage(game) : Handles{};
    const EnumSet<Provision> conjured = std::exchange(game.expedition.conjured, {});
    for (Creature& member : game.party()) {
        if (!member.active()) continue;
        for (const Provision provision : values_of<Provision>) {
            const bool found = provision == Provision::food && contains(foraged, member.handle);
            const bool had = conjured.has(provision) || found || use_supplies(game, member, provision) ||
                             game.in_town() || (game.allied && use_a_load(game, provision));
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
    if (!on_a_journey) return;
    int& dry_meals = game.journey->dry_meals;
    dry_meals =
        has_water(tract_here(game)) || conjured.has(Provision::water) ? 0 : std::min(dry_meals + 1, limits::number);
}

void nourish(Game& game, Creature& member, Provision provision) {
    game.expedition.conjured.add(provision);
    days_without(member, provision) = 0;
    if (member.sheet->food_days == 0 && member.sheet->water_days == 0)
        release_marked(game, member.id, {Mark::deprivation});
}

}  // namespace tenfoot
