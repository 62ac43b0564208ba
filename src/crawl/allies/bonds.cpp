#include "crawl/allies/allies.hpp"
#include "crawl/battle/battle.hpp"
#include "crawl/encounter/encounter.hpp"
#include "crawl/field/followers.hpp"
#include "crawl/outdoors/outdoors.hpp"
#include "crawl/town/bank.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/core/monsters.hpp"
#include "tenfoot/detail/protocol/ally_commands.hpp"

/// How a follower's service ends.
namespace tenfoot {
namespace {

/// Nobody concentrates through a night's sleep, whose first turn may have begun already.
constexpr Rounds longest_concentration = 47 * rounds_per_turn;

void let_concentration_lapse(Game& game, Rounds began) {
    const bool is_running = game.loose_ends.flight || (game.encounter && game.encounter->chase);
    for (const Creature& member : game.party()) {
        if (is_running || !member.able() || game.clock - began >= longest_concentration)
            break_concentration(game, member);
    }
}

/// A ring must stay on the finger, a staff in the pack, and a potion in the blood.
bool wields_its_item(const Game& game, const Creature& master, const Bond& bond) {
    if (bond.item_id.empty()) return true;
    if (const Item* item = find_item(*master.goods, bond.item_id))
        return item->equipped() || !item->magic->must_be_worn;
    const Effect* draught = find_effect(game, master.id, Mark::potion);
    return draught && draught->source == bond.item_id;
}

bool is_concentrated_on(const Game& game, const Creature& follower) {
    return any_of(game.effects, [&](const Effect& effect) {
        const auto* grip = effect.keeps<kept::Control>();
        return grip && grip->kind == follower.id;
    });
}

/// What becomes of it now, unless it goes on serving.
std::optional<FollowerEvent::Code> fate_of_bond(const Game& game, const Creature& follower) {
    const Bond& bond = *follower.sheet->bond;
    const Creature* master = master_of(game, follower);
    const bool bound = is_bound(game, follower);
    const bool can_turn = !game.in_town() && game.ending == Ending::none && anyone_standing(game);
    switch (bond.tie) {
        case Tie::willing: break;
        case Tie::captive:
            if (!any_of(game.party(), std::mem_fn(&Creature::able))) return FollowerEvent::departed;
            break;
        case Tie::subdued:
            if (master && master->able()) break;
            return can_turn ? FollowerEvent::turned : FollowerEvent::departed;
        case Tie::animated:
            if (!bound) return FollowerEvent::vanished;
            if (!master && !game.encounter) return FollowerEvent::departed;
            break;
        case Tie::summoned:
            if (!bound || !master) return FollowerEvent::vanished;
            break;
        case Tie::conjured:
            if (!bound || !can_turn) return FollowerEvent::vanished;
            if (!is_concentrated_on(game, follower)) return FollowerEvent::turned;
            break;
        case Tie::charmed:
        case Tie::controlled: {
            if (bound && master && (bond.tie == Tie::charmed || wields_its_item(game, *master, bond))) break;
            const bool slinks_off = bond.tie == Tie::controlled && !game.encounter &&
                                    follower.now.is.has_any({Category::animal, Category::plant});
            return can_turn && !slinks_off ? FollowerEvent::turned : FollowerEvent::departed;
        }
    }
    return std::nullopt;
}

/// SRD, Dragon, Subduing.
void sell_captive(Game& game, Creature& captive) {
    const Creature* master = master_of(game, captive);
    const mechanic::ServesSubdued* prize =
        captive.kind && captive.kind->mechanics.serves_subdued ? &*captive.kind->mechanics.serves_subdued : nullptr;
    if (!master || !prize) return part_with_follower(game, captive, FollowerEvent::departed);
    const std::int64_t gp = std::int64_t{captive.hp} * std::max(0, game.dice[Stream::treasure].roll(prize->gp_per_hp));
    credit(game, *master, gp);
    game.emit(CaptiveSoldEvent{captive.id, follower_name(game, captive), master->id, gp});
    part_with_follower(game, captive, std::nullopt);
}

/// An animal's nerve is tested when it is first hurt or frightened, and not again until it has been whole.
bool bolts(Game& game, Creature& animal) {
    const bool hurt = animal.hp < animal.max_hp || animal.frightened();
    if (hurt == animal.sheet->bond->shaken || !animal.can_move()) return false;
    animal.sheet.edit().bond->shaken = hurt;
    Morale nerve;
    return hurt && !game.in_town() &&
           !check_morale(game, animal.id, animal.kind->morale.value_or(fearless_morale), nerve);
}

/// A prisoner is led behind the line, and has no quarrel with whoever attacks its captor.
void keep_out_of_the_fight(const Game& game, Creature& prisoner) {
    constexpr int rope_feet = 10;
    if (game.mode() != Mode::tactical) prisoner.feet = std::max(prisoner.feet, rope_feet);
    if (!prisoner.sheet->bond->provoker_id.empty()) prisoner.sheet.edit().bond->provoker_id = {};
}

void release_from_service(Game& game, Creature& follower) {
    report_follower(game, FollowerEvent::turned, follower);
    const Bond bond = *follower.sheet->bond;
    // What was conjured stays in this world, where it can still be dispelled, and remembers who called it.
    if (bond.tie != Tie::conjured) {
        release_where(game, [&](const Effect& effect) { return effect.id == bond.effect_id; });
        follower.sheet.edit().bond.reset();
    }
    game.roster.change_role(follower.handle, Role::foe);
}

/// They join the open encounter, or open one, within arm's reach.
void turn_on_the_party(Game& game, const Creatures& rebels) {
    const bool opens = !game.encounter;
    const bool enraged = any_of(rebels, [](const Creature* one) { return one->sheet->bond->tie == Tie::conjured; });
    if (opens) game.encounter = Encounter{.kind = EncounterKind::wandering};
    const Encounter::Groups& groups = game.encounter->groups;
    const std::size_t others = groups.size();
    for (Creature* rebel : rebels) {
        release_from_service(game, *rebel);
        if (groups.size() == others || groups.back().label != rebel->apparent_name())
            add_group(game, rebel->apparent_name());
        enlist(game, game.encounter->groups.back(), *rebel);
    }
    for (Group& group : std::span(game.encounter->groups).subspan(opens ? groups.size() : others))
        join_encounter(game, group, melee_feet);
    if (opens) {
        open_encounter(game, {.distance = melee_feet,
                              .stance = enraged ? Reaction::attacks : Reaction::hostile,
                              .monsters_ready = true,
                              .party_ready = true});
    } else if (enraged && !game.encounter->battle && !game.encounter->chase) {
        open_battle(game);
    }
}

/// SRD, Efreeti Bottle: its service ends with its life.
void end_service_of_item(Game& game, const Bond& bond) {
    const auto [carrier, item] = find_carried(game, bond.item_id);
    if (!item || !any_of(item->magic->powers, [](const Power& one) { return one.summons && one.summons->days; }))
        return;
    for (ItemUse& use : game[carrier].edit(*item).enchantment.edit().recent_uses) use.until = game.clock;
}

Checked<const Creature*> check(const Game& game, const DismissFollower& command) {
    const Creature* follower = find_by_id(game.followers(), command.follower_id);
    if (!follower) return refuse(Why::unknown_member, {{"character", command.follower_id}});
    if (follower->role == Role::animal && !is_at_hand(game, *follower))
        return refuse(Why::follower_outside, {{"character", follower->id}});
    // It has yet to be counted among the defeated, or lies where it fell.
    if (game.encounter && (follower->sheet->bond->uncounted || !follower->active()))
        return refuse(Why::encounter_in_progress);
    TF_REQUIRE(check_hands(game));
    return follower;
}

void apply(Game& game, const Creature* follower) {
    part_with_follower(game, game[follower->handle], FollowerEvent::dismissed);
}

Rejections check(const Game& game, const AddFollower& command) {
    TF_REQUIRE(known_member(game, command.character_id).rejections());
    if (!game.catalog->monster(command.template_id))
        return refuse(Why::unknown_monster, {{"template", command.template_id}});
    return game.followers().size() >= most_followers ? refuse(Why::follower_too_many) : Rejections{};
}

void apply(Game& game, const AddFollower& command) {
    call_follower(game, *game.catalog->monster(command.template_id), {command.character_id}, {}, command.name);
}

}  // namespace

TF_HANDLE(DismissFollower)
TF_HANDLE(AddFollower)

void part_with_follower(Game& game, Creature& follower, std::optional<FollowerEvent::Code> how) {
    if (how) report_follower(game, *how, follower);
    const bool is_animal = follower.role == Role::animal;
    if (is_animal) pass_the_reins(game, follower);
    Goods goods = follower.goods.take();
    const std::int64_t worth = worth_cp(goods);
    // A follower's goods are its own while it lives. An animal's are the party's, unless it runs off with them.
    const bool takes_them = is_animal ? how == FollowerEvent::bolted : follower.living();
    Goods left = takes_them ? take_keys(game, goods) : std::move(goods);
    const Creature* master = master_of(game, follower);
    Creature& heir = master ? game[master->handle] : game.party().front();
    if (!game.in_town()) {
        leave_behind(game, std::move(left), is_animal ? Owner::party : Owner::nobody);
    } else if (is_animal) {
        receive(heir, std::move(left), Stacks::merged);
    }
    if (is_animal && takes_them) write_off(game, worth);
    strike_off(game, follower);
}

void settle_bonds(Game& game, Rounds began) {
    let_concentration_lapse(game, began);
    Creatures rebels;
    for (const Handle handle : Handles(game.roster.followers())) {
        Creature& follower = game[handle];
        const Creature* heir = first_character(game);
        const Tie tie = follower.sheet->bond->tie;
        if ((tie == Tie::willing || tie == Tie::captive) && heir && !master_of(game, follower))
            follower.sheet.edit().bond->master_id = heir->id;
        if (tie == Tie::captive) keep_out_of_the_fight(game, follower);

        if (!follower.active()) {
            if (game.encounter) continue;
            end_service_of_item(game, *follower.sheet->bond);
            part_with_follower(game, follower, std::nullopt);
        } else if (follower.sheet->bond->tie == Tie::subdued && game.in_town()) {
            sell_captive(game, follower);
        } else if (follower.role == Role::animal && bolts(game, follower)) {
            part_with_follower(game, follower, FollowerEvent::bolted);
        } else if (const std::optional<FollowerEvent::Code> fate = fate_of_bond(game, follower);
                   fate == FollowerEvent::turned) {
            rebels.push_back(&follower);
        } else if (fate) {
            part_with_follower(game, follower, fate);
        }
    }
    if (!rebels.empty()) turn_on_the_party(game, rebels);
}

}  // namespace tenfoot
