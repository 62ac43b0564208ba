/// What magic does by itself, once a command is over.
#include "crawl/magic/magic.hpp"
#include "tenfoot/core/damage.hpp"
#include "tenfoot/core/effects.hpp"

namespace tenfoot {
namespace {

/// The target that an effect on this item should have, or nothing if the item is gone.
std::optional<Id> whereabouts(const Game& game, const Id& instance_id) {
    const auto is_it = [&](const Item& item) { return item.instance_id == instance_id; };
    for (const Lineup<const Roster> band : {game.party(), game.followers()}) {
        for (const Creature& carrier : band) {
            if (any_of(carrier.goods->items, is_it)) return carrier.id;
        }
    }
    for (const Pile& pile : game.dungeon->piles) {
        if (any_of(pile.goods.items, is_it)) return game.adventure->level(pile.level).cell_ref(pile.cell);
    }
    for (const Account& account : *game.bank) {
        if (any_of(account.goods.items, is_it)) return Id("bank:" + account.id.str());
    }
    // What has been thrown, or taken by a foe, is on the field until the encounter is over.
    const bool on_the_field =
        game.encounter && (any_of(game.encounter->loosed, [&](const Loosed& missile) { return is_it(missile.item); }) ||
                           any_of(game.foes(), [&](const Creature& foe) { return any_of(foe.goods->items, is_it); }));
    return on_the_field ? std::optional(cell_ref_here(game)) : std::nullopt;
}

[[gnu::cold, gnu::noinline]] void follow_items(Game& game) {
    for (std::size_t i = game.effects.size(); i-- > 0;) {
        const auto* on = game.effects[i].keeps<kept::OnItem>();
        if (!on) continue;
        const std::optional<Id> holder = whereabouts(game, on->instance_id);
        if (!holder) {
            release_at(game, i);
        } else if (*holder != game.effects[i].target) {
            move_effect(game, game.effects[i], *holder);
        }
    }
}

/// SRD, Helm of Reading Languages and Magic: it does not outlast its wearer.
[[gnu::cold, gnu::noinline]] void break_fragile_gear(Game& game, Creature& corpse) {
    const auto is_fragile = [](const Item& item) {
        return item.equipped() && item.magic && item.magic->worn_marks.has(Mark::fragile);
    };
    while (const Item* helm = first_where(corpse.goods->items, is_fragile)) ruin(game, corpse, *helm);
}

}  // namespace

void settle_magic(Game& game) {
    for (Creature& member : game.party()) {
        if (!member.now.wears_magic) continue;
        if (member.now.wields_a_mind && member.active() && game.ending == Ending::none) stir_sword(game, member);
        if (!member.living()) break_fragile_gear(game, member);
    }
    if (any_of(game.effects, [](const Effect& effect) { return effect.keeps<kept::OnItem>(); })) follow_items(game);
}

}  // namespace tenfoot
