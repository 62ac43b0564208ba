#include <ranges>
#include "core/deeds.hpp"
#include "crawl/field/followers.hpp"
#include "crawl/magic/magic.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/creation.hpp"
#include "tenfoot/core/effects.hpp"

/// Magic that wins followers: charms, summonings and the animation of the dead.
namespace tenfoot {
namespace {

/// It serves for as long as the power's effect lasts on it.
Creature& call_by(Game& game, const Working& working, const Id& kind, Tie tie, std::optional<int> hit_dice = {}) {
    Creature& follower = call_follower(game, *game.catalog->monster(kind),
                                       {.master_id = working.user->id, .tie = tie, .item_id = working.item}, hit_dice);
    Terms terms = terms_of(working, true);
    if (!working.power->effect->marks.has(Mark::concentration)) terms.source = {};
    if (const Effect* effect = attach(game, follower.id, *working.power->effect, terms))
        follower.sheet.edit().bond->effect_id = effect->id;
    return follower;
}

bool lies_here(const Game& game) { return game.spot() == Spot(game.remains); }

/// Takes away one corpse of so many Hit Dice, from the fight or from the floor.
void use_up_body(Game& game, int hit_dice) {
    Creature* corpse = first_where(
        game.foes(), [&](const Creature& foe) { return leaves_a_body(foe) && hit_dice_of_body(foe) == hit_dice; });
    if (corpse) {
        corpse->sheet.edit().death = {.permanent = true};
    } else {
        bool taken = false;
        game.remains.hit_dice.erase_if([&](int each) { return each == hit_dice && !std::exchange(taken, true); });
    }
}

void win_over(Game& game, const Working& working, Creature& foe) {
    const Effect* charm = first_where(game.effects | std::views::reverse, [&](const Effect& effect) {
        return effect.target == foe.id && effect.condition == Condition::charmed;
    });
    if (!charm || !foe.active() || game.followers().size() >= most_followers) return;
    const bool is_charm = charm->tick == Tick::charm_resave || working.spell;
    // SRD, Charm Person: only those who share a language with the caster can be given orders.
    befriend(game, foe,
             {.master_id = working.user->id,
              .tie = is_charm ? Tie::charmed : Tie::controlled,
              .effect_id = charm->id,
              .item_id = working.item,
              .understands = !is_charm || tongue_between(game, *working.user, foe) != Tongue::none});
}

}  // namespace

bool summon_followers(Game& game, const Working& working) {
    const Power& power = *working.power;
    const std::vector<Id>& kinds = power.summons->kinds;
    Dice& dice = game.dice[Stream::magic];
    const int count = power.count ? dice.roll(*power.count) : 1;
    const Id& kind = kinds[kinds.size() > 1 ? dice.pick(kinds.size()) : 0];
    for (int made = 0; made < count && game.followers().size() < most_followers; ++made) {
        const Id follower =
            call_by(game, working, kind, power.summons->concentration ? Tie::conjured : Tie::summoned).id;
        if (!power.summons->concentration) continue;
        const Id& master = working.user->id;
        attach(game, master, {.kind = "concentration", .marks = {Mark::concentration, Mark::half_speed}},
               {.source = master})
            ->memory = kept::Control{follower};
    }
    return true;
}

SmallVector<int, 8> bodies_here(const Game& game) {
    SmallVector<int, 8> bodies;
    for (const Creature& foe : game.foes()) {
        if (leaves_a_body(foe)) bodies.push_back(hit_dice_of_body(foe));
    }
    if (lies_here(game)) bodies.append(game.remains.hit_dice);
    return bodies;
}

bool animate_dead(Game& game, const Working& working) {
    const std::vector<Id>& kinds = working.power->summons->kinds;
    SmallVector<int, 8> bodies = bodies_here(game);
    std::ranges::sort(bodies, std::greater());
    int left = working.level;
    for (const int in_life : bodies) {
        // Each kind has as many more Hit Dice than a man as its stat block gives it. The first that fits is raised.
        const auto hit_dice_as = [&](const Id& kind) {
            return in_life + game.catalog->monster(kind)->hit_dice.count - 1;
        };
        const Id* kind = first_where(kinds, [&](const Id& one) { return hit_dice_as(one) <= left; });
        if (!kind || game.followers().size() >= most_followers) continue;
        left -= hit_dice_as(*kind);
        use_up_body(game, in_life);
        call_by(game, working, *kind, Tie::animated, hit_dice_as(*kind));
    }
    return left < working.level;
}

void change_allegiances(Game& game, const Working& working, const Worked& worked) {
    const Power& power = *working.power;
    if (!working.user || !working.user->is_member()) return;
    const bool charms = power.deed == Deed::attach && power.effect->condition == Condition::charmed;
    if (charms && !power.pacifies) {
        for (Creature* target : worked.affected) {
            if (target->role == Role::foe) win_over(game, working, *target);
        }
    }
    if (!game.allied || charms || !(power.save || power.deed == Deed::harm || power.deed == Deed::kill)) return;
    for (const Creature* target : working.targets) {
        if (target->role != Role::follower || target->sheet->bond->tie != Tie::charmed) continue;
        release_where(game, [id = target->sheet->bond->effect_id](const Effect& effect) { return effect.id == id; });
    }
}

}  // namespace tenfoot
