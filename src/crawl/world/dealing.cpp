#include <numeric>
#include <tuple>

#include "crawl/world/world.hpp"
#include "tenfoot/core/encumbrance.hpp"
#include "tenfoot/core/goods.hpp"

/// Sharing out treasure, with no dice and no choices.
namespace tenfoot {
namespace {

bool has_room_for(const Game& game, const Creature& member, const Goods& parcel) {
    return load_with(member, parcel, game.rules.encumbrance) <= load_limit(member, game.rules.encumbrance);
}

/// Places in the list, dearest first and otherwise in order.
std::vector<std::size_t> dearest_first(const std::vector<Valuable>& valuables) {
    std::vector<std::size_t> order(valuables.size());
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](std::size_t a, std::size_t b) {
        return std::tie(valuables[b].value_gp, a) < std::tie(valuables[a].value_gp, b);
    });
    return order;
}

class Dealer {
public:
    Dealer(Game& game, const Creatures& carriers) : game_(game) {
        for (Creature* carrier : carriers) shares_.push_back({carrier});
    }

    void deal(const Item& item) {
        const Encumbrance scales = std::max(game_.rules.encumbrance, Encumbrance::basic);
        const auto rank = [&](const Creature& member) {
            return std::tuple(!member.is_member(), member.kind || !suits(*member.character_class, item),
                              load_of(member, scales));
        };
        if (Share* share = hand_out({.items = {item}}, rank)) list_units(share->ids, item);
    }

    void deal(const Valuable& valuable) {
        const auto rank = [](const Creature& member) {
            return std::pair(!member.is_member(), worth_cp(*member.goods) - member.goods->coins.worth_cp());
        };
        if (Share* share = hand_out({.valuables = {valuable}}, rank)) share->ids.push_back(valuable.instance_id);
    }

    void deal(const Denomination& coin, std::int64_t count) {
        while (count > 0) {
            SmallVector<std::pair<Share*, std::int64_t>, 8> takers;
            for (Share& share : shares_) {
                const std::int64_t room = room_for_coins(*share.carrier, game_.rules.encumbrance);
                if (room > 0) takers.emplace_back(&share, room);
            }
            if (takers.empty()) break;
            // Coins are what animals are brought for.
            const auto is_member = [](const auto& taker) { return taker.first->carrier->is_member(); };
            if (game_.allied && !all_of(takers, is_member)) takers.erase_if(is_member);
            const std::int64_t each = count / std::ssize(takers);
            std::int64_t odd = count % std::ssize(takers);
            for (const auto& [share, room] : takers) {
                Coins given;
                given.*coin.count = std::min(room, each + (odd-- > 0 ? 1 : 0));
                add_coins(share->carrier->goods.edit().coins, given);
                add_coins(share->coins, given);
                count -= given.*coin.count;
            }
        }
        left_.coins.*coin.count = count;
    }

    /// Reports each share, and gives what was left over.
    Goods finish() {
        for (Share& share : shares_) {
            if (share.ids.empty() && share.coins.count() == 0) continue;
            refresh(*share.carrier);
            game_.emit(
                ItemAcquiredEvent{share.carrier->id, std::move(share.ids), share.coins.worth_gp(), Origin::treasure});
        }
        return std::move(left_);
    }

private:
    struct Share {
        Creature* carrier;
        std::vector<Id> ids;
        Coins coins;
    };

    /// Gives the parcel to the first carrier of lowest rank who has room. Null if it was left over.
    template <class Rank>
    Share* hand_out(Goods parcel, Rank rank) {
        Share* chosen = nullptr;
        decltype(rank(*chosen->carrier)) lowest;
        for (Share& share : shares_) {
            const auto own = rank(*share.carrier);
            if ((chosen && own >= lowest) || !has_room_for(game_, *share.carrier, parcel)) continue;
            chosen = &share;
            lowest = own;
        }
        pour(chosen ? chosen->carrier->goods.edit() : left_, std::move(parcel), Stacks::separate);
        return chosen;
    }

    Game& game_;
    SmallVector<Share, 8> shares_;
    Goods left_;
};

}  // namespace

Goods deal_goods(Game& game, const Goods& goods, const Creatures& carriers) {
    Dealer dealer(game, carriers);
    for (const bool magic : {true, false}) {
        for (const Item& item : goods.items) {
            if ((item.magic != nullptr) == magic) dealer.deal(item);
        }
    }
    for (const std::size_t place : dearest_first(goods.valuables)) dealer.deal(goods.valuables[place]);
    for (const Denomination& coin : denominations) dealer.deal(coin, goods.coins.*coin.count);
    return dealer.finish();
}

void shed_excess(Game& game, Creature& member) {
    if (has_room_for(game, member, {})) return;
    Goods excess{.coins = std::exchange(member.goods.edit().coins, {})};
    const std::vector<Valuable> valuables = std::exchange(member.goods.edit().valuables, {});
    for (const std::size_t place : dearest_first(valuables)) {
        Goods parcel{.valuables = {valuables[place]}};
        Goods& keeper = has_room_for(game, member, parcel) ? member.goods.edit() : excess;
        pour(keeper, std::move(parcel), Stacks::separate);
    }
    for (const Denomination& coin : denominations) {
        const std::int64_t kept = std::min(excess.coins.*coin.count, room_for_coins(member, game.rules.encumbrance));
        member.goods.edit().coins.*coin.count = kept;
        excess.coins.*coin.count -= kept;
    }
    refresh(member);
    leave_behind(game, std::move(excess), Owner::party);
}

}  // namespace tenfoot
