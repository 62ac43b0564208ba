#include "analysis/solver/venture.hpp"
#include "crawl/wilderness/wilderness.hpp"
#include "tenfoot/protocol/commands.hpp"

/// The commands of a journey over a hex map. The party's luck keeps it on its course, and it never forces a march.
namespace tenfoot::solver {
namespace {

/// A slow party takes some days over one hex, and each may be broken by an encounter.
constexpr int most_halts = 40;

}  // namespace

bool Venture::cross_country(const Link& link, const Site* fall) {
    if (!game().position() && session_.check(SettleRetainers{}).empty()) send(SettleRetainers{});
    if (link.heading) return march(link);
    if (link.entrance) {
        const Plot& plot = shop_->plot;
        return play(EnterDungeon{link.entrance->dungeon->id}, wants_light(plot.link_gates[plot.ways.index_of(link)]),
                    false, fall);
    }
    return game().in_town() ? play(SetOut{}) : game().outdoors() ? play(EnterTown{}) : play(LeaveDungeon{});
}

bool Venture::march(const Link& link) {
    const Travel onward{link.heading.value()};
    for (int halts = 0; halts < most_halts; ++halts) {
        const bool can_march = session_.check(onward).empty();
        if (!(can_march ? play(onward) : play(Rest{RestKind::night}))) return false;
        if (node() != link.from && log_) shop_->marched.push_back(onward.direction);
        if (node() != link.from) return can_march;
        if (!clear_encounters(true)) return false;
    }
    return false;
}

/// A crossing is timed by its end, so it must not be broken by a night in camp.
std::optional<Rounds> Venture::ready_to_march(const Link& link) {
    if (day_rate(game()) == 0) return std::nullopt;
    if (rounds_to_cross(game(), *link.heading) > march_left(game())) {
        if (!play(Rest{RestKind::night}) || !clear_encounters(true) || node() != link.from || day_rate(game()) == 0)
            return std::nullopt;
    }
    return rounds_to_cross(game(), *link.heading);
}

bool Venture::summon_in_the_open(const Move& move) {
    // A day's check may have been made already, and the next may fall late.
    for (int days = 0; days < 3 && !game().encounter; ++days) {
        shop_->luck.summons = move.summons;
        if (!play(Rest{RestKind::day})) return false;
    }
    return game().encounter.has_value();
}

}  // namespace tenfoot::solver
