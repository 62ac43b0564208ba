#include "core/swords.hpp"
#include "crawl/battle/battle.hpp"
#include "crawl/battle/round.hpp"
#include "tenfoot/catalog/powers.hpp"
#include "tenfoot/crawl/legal.hpp"

/// The orders of those on the party's side whom the players do not command: the wielder of a sword that has control,
/// followers, deserters, and the referee's companions.
namespace tenfoot {
namespace {

using Wishes = std::vector<BattleDeclaration>;

BattleDeclaration moving(BattleMove move, std::optional<Id> group = {}) {
    return {.action = Action::move, .target_group_id = std::move(group), .move = move};
}

/// The first that can be followed, or else to stand by.
Order first_legal(const Game& game, const Creature& actor, const Wishes& wishes, BattleDeclaration& words) {
    for (const BattleDeclaration& wish : wishes) {
        words = wish;
        words.character_id = actor.id;
        Order order = order_for(game, actor, words);
        if (check_order(game, order).empty()) return order;
    }
    words = {actor.id};
    return order_for(game, actor, words);
}

bool would_catch_friends(const Game& game, const Creature& caster, const Power& mode, const Group& foes) {
    if (!on_grid(game)) return in_reach(game, foes);
    const std::optional<Blast> blast = best_blast(game, caster, blast_of(mode, caster.level), place_of(game, foes));
    return !blast || any_of(blast->caught(), std::mem_fn(&Creature::in_party));
}

/// A cure for the worst hurt, or else a spell that would catch no friend.
void wish_for_spells(const Game& game, const Creature& caster, const Group& foes, Wishes& wishes) {
    const Creature* patient =
        first_where(game.party(), [](const Creature& one) { return one.active() && 2 * one.hp < one.max_hp; });
    for (const MemorizedSpell& copy : caster.sheet->memorized) {
        for (const Power& mode : copy.spell->modes) {
            BattleDeclaration cast{.action = Action::cast, .spell_id = copy.spell->id, .spell_mode = mode.mode};
            if (mode.reversed || copy.reversed) continue;
            if (mode.deed == Deed::heal && patient) {
                cast.targets = {patient->id};
                wishes.insert(wishes.begin(), std::move(cast));
            } else if (mode.tactical && mode.aim != Aim::self &&
                       !(mode.span > 0 && would_catch_friends(game, caster, mode, foes))) {
                cast.target_group_id = foes.id;
                wishes.push_back(std::move(cast));
            }
        }
    }
}

const Group* group_nearest(const Game& game, const Creature& ally) {
    const Rank in_sight = on_grid(game) ? enemies_in_sight(game, ally) : Rank{};
    return in_sight.empty() ? nearest_group(game) : &group_of(game, *in_sight.front());
}

Wishes wishes_of_a_sword(const Game& game, const Creature& wielder, const Item& sword) {
    const Id group = group_nearest(game, wielder)->id;
    Wishes glory{{{}, Action::attack, group, sword.handle()}};
    if (!on_grid(game)) glory.push_back(moving(BattleMove::close, group));
    return glory;
}

/// Whom it would fight if it were left to itself, or null.
const Group* quarry_of(const Game& game, const Creature& ally) {
    if (ally.is_member()) return group_nearest(game, ally);
    const Bond& bond = *ally.sheet->bond;
    if (!master_of(game, ally) && bond.tie != Tie::willing) return nullptr;
    if (bond.understands) return group_nearest(game, ally);
    const Creature* provoker = find_by_id(game.foes(), bond.provoker_id);
    return provoker ? &group_of(game, *provoker) : nullptr;
}

Wishes wishes_of(const Game& game, const Creature& ally) {
    // Unless each may move alone, a move would take the whole party along.
    const bool moves_alone = game.rules.move_and_attack && !on_grid(game);
    if (ally.is_member() && ally.sheet->service->deserting)
        return moves_alone ? Wishes{moving(BattleMove::retreat)} : Wishes{};
    const Group* foes = quarry_of(game, ally);
    if (!foes) return {};
    Wishes wishes;
    if (ally.is_member()) wish_for_spells(game, ally, *foes, wishes);
    wishes.push_back({.action = Action::attack, .target_group_id = foes->id});
    // It keeps up with the line, and does not run on ahead.
    if (moves_alone && ally.feet > 0) wishes.push_back(moving(BattleMove::close, foes->id));
    return wishes;
}

}  // namespace

std::vector<BattleDeclaration> complete_orders(const Game& game, Orders& orders) {
    std::vector<BattleDeclaration> dictated;
    dictated.reserve(game.party().size() + game.followers().size());
    // When all the rest give ground, nobody stays. Otherwise a fight that could not be won would never end.
    const bool runs = all_move(orders, Tactic::retreat);
    const bool backs_off = all_move(orders, Tactic::withdraw);

    for (Order& order : orders) {
        const Creature& wielder = game[order.actor];
        const Item* sword = runs ? nullptr : master_of(wielder);
        if (!sword) continue;
        order = first_legal(game, wielder, wishes_of_a_sword(game, wielder, *sword), dictated.emplace_back());
    }
    for (const Lineup<const Roster> band : {game.party(), game.followers()}) {
        for (const Creature& ally : band) {
            const bool has_order = any_of(orders, [&](const Order& order) { return order.actor == ally.handle; });
            if (has_order || ally.controller == Controller::players || ally.role == Role::animal || !ally.able())
                continue;
            if ((runs || backs_off) && !ally.can_move()) continue;
            const Wishes wishes = runs        ? Wishes{moving(BattleMove::retreat)}
                                  : backs_off ? Wishes{moving(BattleMove::fighting_withdrawal)}
                                              : wishes_of(game, ally);
            orders.push_back(first_legal(game, ally, wishes, dictated.emplace_back()));
        }
    }
    return dictated;
}

Order own_order(const Game& game, const Creature& ally, BattleDeclaration& words) {
    if (!any_present(game)) return first_legal(game, ally, {}, words);
    const Item* sword = master_of(ally);
    const bool has_a_mind = sword || ally.controller != Controller::players;
    return first_legal(game, ally,
                       !has_a_mind ? Wishes{}
                       : sword     ? wishes_of_a_sword(game, ally, *sword)
                                   : wishes_of(game, ally),
                       words);
}

bool has_quarry(const Game& game, const Creature& ally) { return quarry_of(game, ally) != nullptr; }

BattleDeclaration unbidden_order(const Game& game, const Id& follower) {
    BattleDeclaration words{follower};
    const Creature* ally = game.mode() == Mode::battle ? find_by_id(game.followers(), follower) : nullptr;
    if (ally && obeys(game, *ally)) first_legal(game, *ally, wishes_of(game, *ally), words);
    return words;
}

Rejections check_obedience(const Game& game, const Creature& ally, const BattleDeclaration& declared) {
    const bool is_plain = EnumSet{Action::attack, Action::move, Action::hold}.has(declared.action) &&
                          !declared.weapon_id && !declared.ammunition_id && !declared.back_stab && !declared.brace &&
                          !declared.subdue && !defense_of(declared);
    const bool deserts = ally.is_member() && ally.sheet->service->deserting;
    if (is_plain &&
        (deserts ? declared.move == BattleMove::retreat && declared.action == Action::move : obeys(game, ally)))
        return {};
    return refuse(deserts ? Why::member_deserting : Why::declaration_not_obeyed, {{"character", ally.id}});
}

}  // namespace tenfoot
