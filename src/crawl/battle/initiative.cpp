#include "tenfoot/core/initiative.hpp"

#include "core/abilities.hpp"
#include "crawl/battle/round.hpp"

namespace tenfoot {
namespace {

using Rolls = SmallVector<Initiative, 8>;

int quickness_of(const Game& game, const Group& group) {
    const MonsterTemplate* kind = first_of(game, group).kind;
    if (!kind) return 0;
    const int round = game.encounter->battle->round;
    const auto* quick = first_where(kind->mechanics.initiative, [&](const mechanic::Initiative& one) {
        return round <= one.rounds.value_or(round);
    });
    return quick ? quick->n : 0;
}

/// Calls `visit(id, slow, roll)` for each member who declared, and then for each group that has not left.
template <class Visit>
void for_each_contestant(const Game& game, const Round& round, const Rolls& rolls, Visit visit) {
    const bool each = game.rules.individual_initiative;
    std::size_t next = 0;
    for (const Order& order : round.party_orders)
        visit(game[order.actor].id, order.slow, each ? rolls[next++] : rolls.front());
    for (const Group& group : game.encounter->groups) {
        if (!group.left) visit(group.id, false, each ? rolls[next++] : rolls.back());
    }
}

[[gnu::noinline]] void report_initiative(const Game& game, const Round& round, const Rolls& rolls) {
    const bool each = game.rules.individual_initiative;
    InitiativeRolledEvent report{each ? InitiativeMode::individual : InitiativeMode::side};
    const auto enter = [&](const Id& key, const Initiative& roll) {
        report.entries.push_back({key, roll.rolls, roll.modifier, roll.total});
    };
    report.entries.reserve(rolls.size());
    if (!each && !round.party_orders.empty()) enter("party", rolls.front());
    if (!each) enter("monsters", rolls.back());

    using Place = std::pair<int, const Id*>;
    SmallVector<Place, 12> places;
    for_each_contestant(game, round, rolls, [&](const Id& id, bool slow, const Initiative& roll) {
        if (each) enter(id, roll);
        const Place place{(slow ? limits::number : 0) - roll.total, &id};
        const auto later = std::ranges::upper_bound(places, place.first, {}, &Place::first) - places.begin();
        places.push_back(place);
        std::rotate(places.begin() + later, places.end() - 1, places.end());
    });
    report.order.reserve(places.size());
    for (const Place& place : places) report.order.push_back(*place.second);
    game.emit(std::move(report));
}

void line_up_sides(const Game& game, const Round& round, Rolls& rolls) {
    if (!round.party_orders.empty()) rolls.emplace_back();
    // A side is only as quick, or as slow, as its most ordinary group.
    int nearest = limits::number;
    for (const Group& group : game.encounter->groups) {
        const int quickness = group.left ? nearest : quickness_of(game, group);
        if (std::abs(quickness) < std::abs(nearest)) nearest = quickness;
    }
    rolls.emplace_back().modifier = nearest == limits::number ? 0 : nearest;
}

[[gnu::noinline]] void line_up_everyone(const Game& game, const Round& round, Rolls& rolls) {
    for (const Order& order : round.party_orders) {
        const Creature& actor = game[order.actor];
        rolls.emplace_back().modifier =
            actor.kind ? 0 : initiative_modifier(actor.score(Ability::dex)) + actor.character_class->initiative_bonus;
    }
    for (const Group& group : game.encounter->groups) {
        if (!group.left) rolls.emplace_back().modifier = quickness_of(game, group);
    }
}

inline void roll_for_all(Game& game, const Round& round, Rolls& rolls) {
    if (game.rules.individual_initiative) {
        line_up_everyone(game, round, rolls);
    } else {
        line_up_sides(game, round, rolls);
    }
    roll_initiative(game.dice[Stream::combat], rolls);
    if (game.reports<InitiativeRolledEvent>()) report_initiative(game, round, rolls);
}

}  // namespace

std::vector<GridTurn> roll_turns(Game& game, const Round& round) {
    Rolls rolls;
    roll_for_all(game, round, rolls);
    std::vector<GridTurn> turns;
    SmallVector<int, 8> totals;
    turns.reserve(rolls.size() + 2);
    const Initiative* last = nullptr;
    std::size_t place = 0;
    for_each_contestant(game, round, rolls, [&](const Id& id, bool, const Initiative& roll) {
        const Side side = place++ < round.party_orders.size() ? Side::party : Side::monsters;
        // Those who share a roll share a turn.
        if (std::exchange(last, &roll) != &roll) {
            turns.push_back({side});
            totals.push_back(roll.total);
        }
        turns.back().ids.push_back(id);
    });
    for (std::size_t next = 1; next < turns.size(); ++next) {
        for (std::size_t i = next; i > 0 && totals[i] > totals[i - 1]; --i) {
            std::swap(totals[i], totals[i - 1]);
            std::swap(turns[i], turns[i - 1]);
        }
    }
    return turns;
}

[[gnu::flatten]] bool monsters_win_initiative(Game& game, const Round& round) {
    Rolls rolls;
    roll_for_all(game, round, rolls);
    // The usual case is of two sides, which never tie.
    if (!game.rules.individual_initiative && !round.party_orders.empty() && !round.party_orders.front().slow &&
        !game.encounter->groups.front().left)
        return rolls.back().total > rolls.front().total;
    int best = -limits::number;
    std::size_t place = 0;
    std::size_t first = round.party_orders.size();
    for_each_contestant(game, round, rolls, [&](const Id&, bool slow, const Initiative& roll) {
        if (!slow && roll.total > best) {
            best = roll.total;
            first = place;
        }
        ++place;
    });
    return first >= round.party_orders.size();
}

}  // namespace tenfoot
