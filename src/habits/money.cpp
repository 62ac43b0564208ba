#include "habits/money.hpp"

#include <functional>

namespace tenfoot {
namespace {

constexpr std::int64_t pocket_money = 100;

/// The least of these coins that are worth so much, or all of them.
Coins coins_worth(const Coins& held, std::int64_t worth_cp) {
    Coins taken;
    for (const auto kind : {&Coins::gp, &Coins::pp, &Coins::ep, &Coins::sp, &Coins::cp}) {
        const std::int64_t each = std::ranges::find(denominations, kind, &Denomination::count)->worth_cp;
        taken.*kind = std::clamp<std::int64_t>((worth_cp - taken.worth_cp() + each - 1) / each, 0, held.*kind);
    }
    return taken;
}

std::int64_t fair_share(const MemberViews& party) {
    std::int64_t coins = 0;
    for (const MemberView& member : party) coins += member.inventory().purse().count();
    const int bearers = std::max(1, count_where(party, std::mem_fn(&MemberView::able)));
    return (coins + bearers - 1) / bearers;
}

}  // namespace

std::int64_t means_gp(const MemberView& member) {
    const std::optional<GoodsView> banked = member.banked();
    return member.inventory().purse().worth_gp() + (banked ? banked->purse().worth_gp() : 0);
}

std::int64_t means_gp(const MemberViews& party) {
    std::int64_t means = 0;
    for (const MemberView& member : party) means += member.able() ? means_gp(member) : 0;
    return means;
}

bool raise(Player& player, const MemberView& member, std::int64_t price_gp) {
    if (means_gp(member) >= price_gp) return true;
    const MemberViews party = player.view().party();
    if (means_gp(party) < price_gp) return false;
    for (const MemberView& lender : party) {
        const std::int64_t lacking_cp = 100 * (price_gp - means_gp(member));
        if (lacking_cp <= 0 || !lender.able() || lender.id() == member.id()) continue;
        const std::int64_t beyond_purse = lacking_cp - lender.inventory().purse().worth_cp();
        if (const std::optional<GoodsView> banked = lender.banked(); banked && beyond_purse > 0)
            player.offer(Withdraw{lender.id(), coins_worth(banked->purse(), beyond_purse)});
        const Coins loan = coins_worth(lender.inventory().purse(), lacking_cp);
        if (loan.count() > 0) player.offer(GiveItems{lender.id(), member.id(), {}, loan});
    }
    return means_gp(member) >= price_gp;
}

Sale sale_of_jewels(const PlayerView& view) {
    Sale sale;
    for (const MemberView& member : view.party()) {
        for (const ValuableView& jewel : member.inventory().valuables()) {
            if (sale.command.item_ids.size() == limits::listed) return sale;
            if (!view.check(SellTreasure{{jewel.id()}}).empty()) continue;
            sale.command.item_ids.push_back(jewel.id());
            sale.worth_gp += jewel.value_gp();
        }
    }
    return sale;
}

bool has_coins_to_bank(const MemberView& member) {
    return member.able() && member.inventory().purse().count() > pocket_money;
}

void bank_coins(Player& player) {
    for (const MemberView& member : player.view().party()) {
        if (has_coins_to_bank(member)) player.offer(Deposit{member.id(), member.inventory().purse()});
    }
}

void drop_small_change(Player& player, int load) {
    for (const MemberView& member : player.view().party()) {
        const Coins change = small_change(member.inventory().purse());
        if (change.count() > 0 && member.load_coins() > load) player.offer(DropItems{member.id(), {}, change});
    }
}

bool purses_are_uneven(const MemberViews& party) {
    const std::int64_t share = fair_share(party);
    return any_of(party, [&](const MemberView& one) { return one.inventory().purse().count() > share + pocket_money; });
}

void share_load(Player& player) {
    const MemberViews party = player.view().party();
    const std::int64_t share = fair_share(party);
    const auto count_of = [](const MemberView& member) { return member.inventory().purse().count(); };
    const MemberView* taker = party.begin();
    for (const MemberView& giver : party) {
        while (count_of(giver) > (giver.able() ? share : 0)) {
            taker =
                std::find_if(taker, party.end(), [&](const auto& one) { return one.able() && count_of(one) < share; });
            if (taker == party.end()) return;
            const std::int64_t moved = std::min(count_of(giver) - (giver.able() ? share : 0), share - count_of(*taker));
            Coins gift;
            for (const Denomination& kind : denominations)
                gift.*kind.count = std::min(moved - gift.count(), giver.inventory().purse().*kind.count);
            if (!player.offer(GiveItems{giver.id(), taker->id(), {}, gift})) break;
        }
    }
}

}  // namespace tenfoot
