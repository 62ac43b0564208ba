#include "crawl/world/world.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/crawl/conditions.hpp"

/// Gates, tolls and prices.
namespace tenfoot {
namespace {

/// Takes one unit from the first member who has any.
void pay_toll(Game& game, const Id& kind_id) {
    for (Creature& member : game.party()) {
        for (const Item& item : member.goods->items) {
            if (item.kind_id() != kind_id || item.quantity == 0) continue;
            game.emit(ItemConsumedEvent{member.id, item.handle()});
            if (take(game, member, item, 1).is(ItemTrait::lantern)) douse_lost_lantern(game, member);
            return;
        }
        for (const Valuable& valuable : member.goods->valuables) {
            if (valuable.authored_id != kind_id) continue;
            const std::vector<Id> piece{valuable.instance_id};
            take_goods(game, member, piece, {});
            return game.emit(ItemsRemovedEvent{member.id, piece});
        }
    }
}

bool pays_for_the_party(const Creature& member) { return member.role == Role::player_character; }

/// Takes as much as it can of what is owed, and reports it.
void pay_from(Game& game, const Id& payer, Coins& coins, std::int64_t& owed_cp) {
    const std::int64_t share = std::min(owed_cp, coins.worth_cp());
    if (share == 0) return;
    pay(coins, share);
    owed_cp -= share;
    game.emit(ItemsRemovedEvent{payer, {}, share / 100});
}

}  // namespace

bool carries_all(const Game& game, std::span<const Id> units) {
    return all_of(units, [&](const Id& kind) {
        std::int64_t held = 0;
        for (const Creature& member : game.party()) held += count_of_kind(*member.goods, kind);
        return held >= std::ranges::count(units, kind);
    });
}

std::int64_t spendable_cp(const Game& game) {
    std::int64_t worth = 0;
    const auto add = [&](const Coins& coins) { worth = std::min(worth + coins.worth_cp(), 1'000 * limits::wealth); };
    for (const Creature& member : game.party()) {
        if (pays_for_the_party(member)) add(member.goods->coins);
    }
    for (const Account& account : *game.bank) {
        if (game.in_town()) add(account.goods.coins);
    }
    return worth;
}

void pay_price(Game& game, std::span<const Id> units, std::int64_t value_cp) {
    for (const Id& kind : units) pay_toll(game, kind);
    for (Creature& member : game.party()) {
        if (value_cp == 0 || !pays_for_the_party(member)) continue;
        pay_from(game, member.id, member.goods.edit().coins, value_cp);
        refresh(member);
    }
    if (value_cp == 0) return;
    std::vector<Account>& bank = game.bank.edit();
    for (Account& account : bank) pay_from(game, account.id, account.goods.coins, value_cp);
    std::erase_if(bank, [](const Account& account) { return account.goods.empty(); });
}

Rejections refuse_in_words(Why why, const std::optional<Narrative>& narrative, std::optional<Direction> side) {
    std::vector<Param> params;
    if (side) params.emplace_back("direction", *side);
    if (const std::optional<Text> text = text_of(narrative, &Narrative::refusal)) params.emplace_back("refusal", *text);
    Rejections refusal;
    refusal.push_back({why, std::move(params)});
    return refusal;
}

Rejections check_gate(const Game& game, const std::optional<Gate>& gate, Why why, std::optional<Direction> side) {
    if (!gate || (all_hold(game, gate->demands()) && carries_all(game, gate->tolls()))) return {};
    return refuse_in_words(why, gate->narrative, side);
}

std::optional<Text> pass_gate(Game& game, const std::optional<Gate>& gate) {
    if (!gate) return std::nullopt;
    pay_price(game, gate->tolls(), 0);
    return text_of(gate->narrative, &Narrative::success);
}

}  // namespace tenfoot
