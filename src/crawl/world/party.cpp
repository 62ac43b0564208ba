#include <unordered_set>
#include "crawl/world/world.hpp"

#include "crawl/world/handler.hpp"
#include "crawl/world/open_air.hpp"
#include "tenfoot/catalog/transport.hpp"
#include "tenfoot/core/encumbrance.hpp"
#include "tenfoot/detail/protocol/exploration_commands.hpp"

namespace tenfoot {
namespace {

constexpr Conditions holding_conditions{Condition::paralysed, Condition::asleep, Condition::entangled};

[[gnu::cold, gnu::pure]] bool will_be_freed(const Game& game, const Creature& member) {
    return all_of(member.sheet->conditions, [&](const ActiveCondition& active) {
        if (!holding_conditions.has(active.condition)) return true;
        const Effect* cause = active.effect_id ? find_by_id(game.effects, *active.effect_id) : nullptr;
        return cause && cause->expires;
    });
}

inline bool walks(const Game& game, const Creature& member) {
    return member.active() && (!member.now.conditions.has_any(holding_conditions) || will_be_freed(game, member));
}

const Creature* first_living_member(const Game& game) {
    return first_where(game.party(), [](const Creature& member) { return member.living(); });
}

/// Those whom the referee runs may be left out, and then keep their places.
Rejections check(const Game& game, const ReorderParty& command) {
    const std::unordered_set<Id, TextHash> named(command.order.begin(), command.order.end());
    const auto is_named = [&](const Creature& member) { return named.contains(member.id); };
    const bool is_whole =
        all_of(game.party(), [&](const Creature& member) { return is_named(member) || !is_open_book(member); });
    return is_whole && count_where(game.party(), is_named) == std::ssize(command.order) ? Rejections{}
                                                                                        : refuse(Why::party_bad_order);
}

void apply(Game& game, const ReorderParty& command) {
    Handles order;
    auto next = command.order.begin();
    for (const Creature& member : game.party()) {
        const bool stays = !is_open_book(member) && !contains(command.order, member.id);
        order.push_back(stays ? member.handle : find_by_id(game.party(), *next++)->handle);
    }
    game.roster.reorder(Side::party, std::move(order));
    game.emit(PartyReorderedEvent{command.order});
}

[[gnu::noinline]] int rate_with_bodies_and_animals(const Game& game, int slowest) {
    const Haul haul = share_out_bodies(game);
    for (const Creature& member : game.party()) {
        if (haul.on_each_walker > 0 && member.able()) slowest = std::min(slowest, marching_rate(game, member, haul));
    }
    for (const Creature& animal : game.followers()) {
        if (marches_along(game, animal)) slowest = std::min(slowest, marching_rate(game, animal, haul));
    }
    return slowest;
}

struct PartyPace {
    int rate = 0;
    const Creature* held = nullptr;  ///< The first who is not carried, but cannot yet walk.
};

inline PartyPace pace_of(const Game& game) {
    constexpr int nobody = std::numeric_limits<int>::max();
    PartyPace pace{nobody};
    bool burdened = game.allied;
    for (const Creature& member : game.party()) {
        if (!member.can_move()) [[unlikely]] {
            if (!walks(game, member)) {
                burdened = true;
                continue;
            }
            if (!pace.held) pace.held = &member;
        }
        pace.rate = std::min(pace.rate, exploring_rate(game, member));
    }
    pace.rate = pace.rate == nobody ? 0 : burdened ? rate_with_bodies_and_animals(game, pace.rate) : pace.rate;
    return pace;
}

[[gnu::cold, gnu::noinline]] Rejections refuse_to_move(const Game& game, const Creature* held) {
    if (!any_of(game.party(), [&](const Creature& each) { return walks(game, each); }))
        held = first_living_member(game);
    return held ? refuse(Why::move_cannot_move, {{"character", held->id}})
                : refuse(Why::move_cannot_move, {{"reason", Text("overloaded")}});
}

}  // namespace

TF_HANDLE(ReorderParty)

bool is_carried(const Game& game, const Creature& member) { return !walks(game, member); }

bool anyone_living(const Game& game) { return first_living_member(game) != nullptr; }

const Creature* leader_of(const Game& game) {
    return first_where(game.party(), [](const Creature& member) { return member.active(); });
}

Rejections check_hands(const Game& game) {
    if (any_of(game.party(), [](const Creature& member) { return member.able(); })) return {};
    const Creature* first = first_living_member(game);
    return first ? refuse(Why::member_incapacitated, {{"character", first->id}}) : refuse(Why::no_living_members);
}

int exploring_rate(const Game& game, const Creature& member) {
    if (const Creature* steed = game.allied ? steed_of(game, member) : nullptr) [[unlikely]]
        return rate_of_steed(game, *steed);
    const int rate = member.now.movement;
    const bool famished =
        game.rules.deprivation_penalties && std::max(member.sheet->food_days, member.sheet->water_days) >= 2;
    return famished ? rate / 2 : rate;
}

int party_rate(const Game& game) { return pace_of(game).rate; }

Checked<int> check_mobility(const Game& game) {
    const auto [rate, held] = pace_of(game);
    if (rate > 0 && !held) return rate;
    return refuse_to_move(game, rate > 0 ? held : nullptr);
}

Rejections check_loads(const Game& game, Rounds lasting) {
    const Haul haul = share_out_bodies(game);
    for (const Creature& animal : game.followers()) {
        if (animal.role == Role::animal && marching_rate(game, animal, haul) == 0)
            return refuse(Why::move_cannot_move, {{"reason", Text("overloaded")}});
    }
    for (Creature member : game.party()) {
        if (!member.active()) continue;
        for (const Effect& effect : game.effects) {
            if (effect.target != member.id || effect.expires.value_or(game.clock + lasting) >= game.clock + lasting)
                continue;
            // A potion is left out, since nobody knows when that will end.
            if (effect.marks.has(Mark::floating_disc)) member.now.marks.remove(Mark::floating_disc);
        }
        if (load_of(member, game.rules.encumbrance) + haul.on(member) > load_limit(member, game.rules.encumbrance)) {
            return refuse(Why::move_cannot_move, {{"reason", Text("overloaded")}});
        }
    }
    return {};
}

Rejections check_rested(const Game& game, const Creature& caster) {
    if (!caster.sheet->slept) return refuse(Why::memorize_needs_sleep, {{"character", caster.id}});
    const std::optional<Rounds>& last = caster.sheet->prepared_at;
    const bool too_soon = game.rules.caster_requirements && last && game.clock < *last + rounds_per_day;
    return too_soon ? refuse(Why::memorize_once_a_day, {{"character", caster.id}}) : Rejections{};
}

}  // namespace tenfoot
