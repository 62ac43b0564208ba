#include "crawl/world/world.hpp"

#include "tenfoot/core/advancement.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/protocol/ally_events.hpp"
#include "tenfoot/detail/protocol/town_events.hpp"

namespace tenfoot {
namespace {

Xp share_of(const Game& game, Xp pool) {
    const int survivors = count_where(game.party(), std::mem_fn(&Creature::living));
    return survivors > 0 ? pool / survivors : 0;
}

/// SRD, Retainers: the gain is divided by all the shares, of which a player's character has a whole one.
[[gnu::cold]] void owe_shares(Game& game, std::int64_t gain_cp) {
    const auto is_paid = [](const Creature& member) {
        return member.role == Role::retainer && member.active() && !member.sheet->service->deserting;
    };
    int shares = 0;
    for (const Creature& member : game.party()) {
        if (member.role == Role::player_character && member.living()) shares += 100;
        if (is_paid(member)) shares += member.sheet->service->treasure_share_pct;
    }
    for (Creature& member : game.party()) {
        if (!is_paid(member)) continue;
        Service& service = *member.sheet.edit().service;
        service.share_cp = shares == 0 ? 0 : std::min(gain_cp, limits::wealth) * service.treasure_share_pct / shares;
        service.owed_cp = std::min(service.owed_cp + service.share_cp, limits::wealth);
        service.unsettled = true;
        game.emit(TreasureShareDueEvent{member.id, service.employer_id, gain_cp, shares, service.treasure_share_pct,
                                        service.share_cp, service.owed_cp});
    }
}

}  // namespace

std::int64_t party_worth_cp(const Game& game) {
    std::int64_t worth = 0;
    for (const Creature& member : game.party()) worth = add_worth(worth, member);
    for (const Creature& follower : game.followers()) {
        if (follower.role == Role::animal) worth = add_worth(worth, follower);
    }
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
        const std::optional<Service>& service = member.sheet->service;
        const Xp kept = service ? share * service->xp_share_pct / 100 : share;
        if (member.living() && kept > 0) award_xp(game, member, kept);
    }
}

void earn_monster_xp(Game& game, Xp xp) {
    if (game.rules.xp_award_timing == XpAwardTiming::immediate) return share_xp(game, xp);
    game.expedition.monster_xp = std::min(game.expedition.monster_xp + xp, limits::wealth);
}

void begin_trip(Game& game) {
    game.expedition.worth_cp = party_worth_cp(game);
    game.expedition.wages_cp = 0;
    for (Creature& member : game.party()) {
        if (member.role != Role::player_character) member.sheet.edit().service->brought_cp = add_worth(0, member);
    }
}

void award_homecoming(Game& game) {
    const Xp monster_xp = std::exchange(game.expedition.monster_xp, 0);
    const std::optional<std::int64_t> worth_before = std::exchange(game.expedition.worth_cp, std::nullopt);
    const std::int64_t wages_cp = std::exchange(game.expedition.wages_cp, 0);
    const std::int64_t gain_cp =
        worth_before ? std::max<std::int64_t>(0, party_worth_cp(game) + wages_cp - *worth_before) : 0;
    if (game.allied && worth_before) owe_shares(game, gain_cp);
    if (game.rules.xp_award_timing != XpAwardTiming::on_return || !anyone_living(game)) return;
    const Xp treasure_xp = gain_cp / 100;
    const Xp pool = monster_xp + treasure_xp;
    if (pool == 0) return;

    AdventureXpAwardEvent report{monster_xp, treasure_xp, share_of(game, pool)};
    for (const Creature& member : game.party()) {
        if (member.living()) report.survivors.push_back(member.id);
    }
    game.emit(std::move(report));
    share_xp(game, pool);
}

std::int64_t write_off(Game& game, std::int64_t gone_cp) {
    std::optional<std::int64_t>& brought = game.expedition.worth_cp;
    if (!brought || game.rules.xp_award_timing == XpAwardTiming::immediate) return gone_cp;
    const std::int64_t own_cp =
        std::clamp<std::int64_t>(*brought - party_worth_cp(game) - game.expedition.wages_cp, 0, gone_cp);
    *brought -= own_cp;
    return own_cp;
}

void reclaim(Game& game, std::int64_t own_cp) {
    if (game.expedition.worth_cp) *game.expedition.worth_cp += own_cp;
}

}  // namespace tenfoot
