#include "crawl/world/world.hpp"

#include "tenfoot/core/advancement.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/protocol/town_events.hpp"

namespace tenfoot {
namespace {

Xp share_of(const Game& game, Xp pool) {
    const int survivors = count_where(game.party(), shares_xp);
    return survivors > 0 ? pool / survivors : 0;
}

}  // namespace

std::int64_t party_worth_cp(const Game& game) {
    std::int64_t worth = 0;
    for (const Creature& member : game.party()) worth = add_worth(worth, member);
    return worth;
}

std::int64_t add_worth(std::int64_t sum_cp, const Creature& member) {
    constexpr std::int64_t ceiling = std::int64_t{1} << 61;
    return std::min(ceiling, std::min(ceiling, sum_cp) + std::min(ceiling, worth_cp(*member.goods)));
}

void share_xp(Game& game, Xp pool) {
    const Xp share = std::min(share_of(game, pool), limits::wealth);
    if (share <= 0) return;
    for (Creature& member : game.party()) {
        if (shares_xp(member)) award_xp(game, member, share);
    }
}

void earn_monster_xp(Game& game, Xp xp) {
    if (game.rules.xp_award_timing == XpAwardTiming::immediate) return share_xp(game, xp);
    game.expedition.monster_xp = std::min(game.expedition.monster_xp + xp, limits::wealth);
}

void award_homecoming(Game& game) {
    const Xp monster_xp = std::exchange(game.expedition.monster_xp, 0);
    const std::optional<std::int64_t> worth_before = std::exchange(game.expedition.worth_cp, std::nullopt);
    if (game.rules.xp_award_timing != XpAwardTiming::on_return || !anyone_living(game)) return;
    const Xp treasure_xp = worth_before ? std::max<Xp>(0, (party_worth_cp(game) - *worth_before) / 100) : 0;
    const Xp pool = monster_xp + treasure_xp;
    if (pool == 0) return;

    AdventureXpAwardEvent report{monster_xp, treasure_xp, share_of(game, pool)};
    for (const Creature& member : game.party()) {
        if (shares_xp(member)) report.survivors.push_back(member.id);
    }
    game.emit(std::move(report));
    share_xp(game, pool);
}

std::int64_t write_off(Game& game, std::int64_t gone_cp) {
    std::optional<std::int64_t>& brought = game.expedition.worth_cp;
    if (!brought || game.rules.xp_award_timing == XpAwardTiming::immediate) return gone_cp;
    const std::int64_t own_cp = std::clamp<std::int64_t>(*brought - party_worth_cp(game), 0, gone_cp);
    *brought -= own_cp;
    return own_cp;
}

void reclaim(Game& game, std::int64_t own_cp) {
    if (game.expedition.worth_cp) *game.expedition.worth_cp += own_cp;
}

}  // namespace tenfoot
