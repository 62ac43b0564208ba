#include "crawl/world/handler.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/core/effect_events.hpp"
#include "tenfoot/detail/protocol/exploration_commands.hpp"

namespace tenfoot {
namespace {

constexpr int flame_feet = 30;
constexpr Chance tinder_catches{2};
constexpr int torch_turns = 6;
constexpr int lantern_turns = 24;

/// A torch or a lantern, and not a sword that glows.
bool burns_fuel(const Effect& effect) { return effect.keeps<kept::Flame>() != nullptr; }

const Effect* flame_of(const Game& game, const Creature& member) {
    return first_where(game.effects, [&](const Effect& each) { return each.target == member.id && burns_fuel(each); });
}

void put_out(Game& game, const Effect& flame) {
    const LightEvent report{LightEvent::extinguished, flame.target, name_of(flame.keeps<kept::Flame>()->fuel)};
    release(game, flame);
    game.emit(report);
}

const Effect* lost_lantern_light(const Game& game, const Creature& member) {
    if (find_item(*member.goods, ItemTrait::lantern)) return nullptr;
    return first_where(game.effects, [&](const Effect& effect) {
        const auto* flame = effect.keeps<kept::Flame>();
        return flame && flame->fuel == kept::Fuel::lantern && effect.target == member.id;
    });
}

struct LightPlan {
    const Creature* bearer = nullptr;
    const Equipment* kind = nullptr;
    const Item* fuel = nullptr;
    bool needs_tinder = false;
    bool until_lit = false;
};

Checked<const Item*> find_fuel(const Game& game, const Creature& bearer, const Equipment& kind) {
    const Item* fuel = nullptr;
    if (kind.traits.has(ItemTrait::oil)) {
        const Pile* pile = pile_here(game);
        fuel = pile ? find_item(pile->goods, kind.id) : nullptr;
    } else {
        fuel = find_item(*bearer.goods, kind.id);
    }
    if (!fuel) return refuse(Why::item_not_carried, {{"item", kind.id}});
    if (kind.traits.has(ItemTrait::lantern)) fuel = find_item(*bearer.goods, ItemTrait::oil);
    if (!fuel) return refuse(Why::item_not_carried, {{"item", Text("oil_flask")}});
    return fuel;
}

Checked<LightPlan> check(const Game& game, const LightSource& command) {
    TF_TRY(bearer, able_member(game, command.character_id));
    const Equipment* kind = game.catalog->equipment(command.item_id);
    if (!kind || !kind->traits.has_any({ItemTrait::torch, ItemTrait::lantern, ItemTrait::oil})) {
        return refuse(Why::light_not_a_source, {{"item", command.item_id}});
    }
    TF_TRY(fuel, find_fuel(game, *bearer, *kind));
    const bool flame_at_hand =
        any_of(game.party(), [&](const Creature& member) { return member.living() && flame_of(game, member); });
    if (!flame_at_hand && !find_item(*bearer->goods, ItemTrait::tinder)) {
        return refuse(Why::light_no_flame, {{"character", bearer->id}});
    }
    return LightPlan{bearer, kind, fuel, !flame_at_hand, command.until_lit};
}

void light_pool(Game& game, const LightPlan& plan) {
    const std::ptrdiff_t place = plan.fuel - pile_here(game)->goods.items.data();
    Pile& pile = pile_at(edit_piles(game), *game.spot());
    --pile.goods.items[static_cast<std::size_t>(place)].quantity;
    std::erase_if(pile.goods.items, [](const Item& item) { return !item.magic && item.quantity == 0; });
    std::erase_if(edit_piles(game), [](const Pile& each) { return each.goods.empty(); });
    attach(game, cell_ref_here(game), {.kind = "burning_oil_pool", .marks = {Mark::burning_oil}},
           {.duration = lasting(1, TimeUnit::turn)});
    game.emit(LightEvent{LightEvent::lit, plan.bearer->id, "oil"});
}

void light_flame(Game& game, const LightPlan& plan) {
    const bool is_torch = plan.kind->traits.has(ItemTrait::torch);
    const kept::Flame flame{is_torch ? kept::Fuel::torch : kept::Fuel::lantern};
    take(game, game[plan.bearer->handle], *plan.fuel, 1);
    attach(game, plan.bearer->id, {.kind = "light", .marks = {Mark::light, Mark::flame}, .feet = flame_feet},
           {.duration = lasting(is_torch ? torch_turns : lantern_turns, TimeUnit::turn)})
        ->memory = flame;
    game.emit(LightEvent{LightEvent::lit, plan.bearer->id, name_of(flame.fuel)});
}

/// A round's try. True if it caught.
bool strike(Game& game, const LightPlan& plan) {
    const bool fails = plan.needs_tinder && !attempt(tinder_catches, game.dice[Stream::exploration]).passed;
    if (fails) {
        game.emit(LightEvent{LightEvent::failed, plan.bearer->id, plan.kind->id});
    } else if (plan.kind->traits.has(ItemTrait::oil)) {
        light_pool(game, plan);
    } else {
        light_flame(game, plan);
    }
    pass_rounds(game, 1);
    return !fails;
}

void apply(Game& game, const LightPlan& plan) {
    const LightSource again{plan.bearer->id, plan.kind->id};
    if (strike(game, plan) || !plan.until_lit) return;
    for (int round = 1; round < rounds_per_turn; ++round) {
        const Checked<LightPlan> next = check(game, again);
        if (!next || strike(game, *next)) return;
    }
}

Rejections check(const Game& game, const ExtinguishSource& command) {
    TF_TRY(bearer, able_member(game, command.character_id));
    return flame_of(game, *bearer) ? Rejections{} : refuse(Why::light_not_burning, {{"character", bearer->id}});
}

void apply(Game& game, const ExtinguishSource& command) {
    while (const Effect* flame = flame_of(game, *game.find(command.character_id))) put_out(game, *flame);
}

}  // namespace

TF_HANDLE(LightSource)
TF_HANDLE(ExtinguishSource)

void douse_lost_lantern(Game& game, const Creature& member) {
    while (const Effect* flame = lost_lantern_light(game, member)) put_out(game, *flame);
}

void hand_over_lantern(Game& game, Creature& giver, Creature& recipient) {
    while (const Effect* flame = lost_lantern_light(game, giver)) edit_effect(game, *flame).target = recipient.id;
    gather_marks(game, giver);
    gather_marks(game, recipient);
}

}  // namespace tenfoot
