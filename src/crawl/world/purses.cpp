#include "crawl/world/world.hpp"
#include "tenfoot/core/goods.hpp"

/// What the party pays from its common funds.
namespace tenfoot {
namespace {

/// The account of one who has been buried, or has left, is nobody's to spend.
bool can_draw_on(const Game& game, const Account& account) {
    const Creature* owner = find_by_id(game.party(), account.id);
    return is_home(game) && owner && is_open_book(*owner);
}

bool is_a_pack_at_hand(const Game& game, const Creature& follower) {
    return follower.role == Role::animal && is_at_hand(game, follower);
}

}  // namespace

bool is_home(const Game& game) { return game.in_town() && !game.expedition.worth_cp; }

std::int64_t spendable_cp(const Game& game) {
    std::int64_t worth = 0;
    const auto add = [&](const Coins& coins) { worth = std::min(worth + coins.worth_cp(), 1'000 * limits::wealth); };
    for (const Creature& member : game.party()) {
        if (is_open_book(member)) add(member.goods->coins);
    }
    for (const Creature& animal : game.followers()) {
        if (is_a_pack_at_hand(game, animal)) add(animal.goods->coins);
    }
    for (const Account& account : *game.bank) {
        if (can_draw_on(game, account)) add(account.goods.coins);
    }
    return worth;
}

std::int64_t collect(Game& game, const Id& first_payer, std::int64_t sum_cp, Receipts receipts) {
    std::int64_t owed = sum_cp;
    const auto draw_on = [&](const Id& payer, Coins& coins) {
        const std::int64_t part = std::min(owed, coins.worth_cp());
        pay(coins, part);
        owed -= part;
        if (part > 0 && receipts == Receipts::given) game.emit(ItemsRemovedEvent{payer, {}, part / 100});
    };
    for (const bool first : {true, false}) {
        for (Creature& payer : game.party()) {
            if (owed == 0 || (payer.id == first_payer) != first || !is_open_book(payer)) continue;
            draw_on(payer.id, payer.goods.edit().coins);
            refresh(payer);
        }
    }
    for (Creature& animal : game.followers()) {
        if (owed > 0 && is_a_pack_at_hand(game, animal)) draw_on(animal.id, animal.goods.edit().coins);
    }
    if (owed == 0 || !is_home(game)) return sum_cp - owed;
    for (Account& account : game.bank.edit()) {
        if (can_draw_on(game, account)) draw_on(account.id, account.goods.coins);
    }
    close_empty_accounts(game);
    return sum_cp - owed;
}

void close_empty_accounts(Game& game) {
    std::erase_if(game.bank.edit(), [](const Account& account) { return account.goods.empty(); });
}

}  // namespace tenfoot
