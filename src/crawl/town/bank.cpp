#include "crawl/town/bank.hpp"

#include "crawl/town/town.hpp"
#include "crawl/world/handler.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/protocol/town_commands.hpp"
#include "tenfoot/detail/protocol/town_events.hpp"

/// The bank, and the money-changer.
namespace tenfoot {
namespace {

/// Opens an account if there is none, which must not then be left empty.
Goods& account_of(Game& game, const Creature& member) {
    std::vector<Account>& bank = game.bank.edit();
    Account* account = find_by_id(bank, member.id);
    return (account ? *account : bank.emplace_back(Account{member.id})).goods;
}

Rejections check(const Game& game, const Deposit& command) {
    TF_TRY(owner, able_member(game, command.character_id));
    TF_REQUIRE(check_home(game));
    return check_goods(*owner, command.item_ids, command.coins);
}

void apply(Game& game, const Deposit& command) {
    Creature& owner = *game.find(command.character_id);
    pour(account_of(game, owner), take_goods(game, owner, command.item_ids, command.coins), Stacks::merged);
    close_empty_accounts(game);
    douse_lost_lantern(game, owner);
    game.emit(BankEvent{BankEvent::deposited, owner.id, command.item_ids, command.coins.worth_gp()});
}

Rejections check(const Game& game, const Withdraw& command) {
    TF_TRY(owner, known_member(game, command.character_id));
    TF_REQUIRE(check_home(game));
    const Account* account = find_by_id(*game.bank, owner->id);
    if (account && check_goods(account->goods, command.item_ids, command.coins).empty()) return {};
    return refuse(Why::bank_not_held, {{"character", owner->id}});
}

void apply(Game& game, const Withdraw& command) {
    Creature& owner = *game.find(command.character_id);
    receive(owner, take_goods(account_of(game, owner), command.item_ids, command.coins), Stacks::merged);
    close_empty_accounts(game);
    game.emit(BankEvent{BankEvent::withdrawn, owner.id, command.item_ids, command.coins.worth_gp()});
}

Rejections check(const Game& game, const ExchangeCoins& command) {
    TF_REQUIRE(check_service(game, ServiceKind::money_changer));
    TF_TRY(owner, able_member(game, command.character_id));
    return check_goods(*owner, {}, command.coins);
}

void apply(Game& game, const ExchangeCoins& command) {
    Creature& owner = *game.find(command.character_id);
    take_goods(game, owner, {}, command.coins);
    Coins change;
    std::int64_t left_cp = command.coins.worth_cp();
    const auto count_out = [&](const Denomination& coin) {
        const std::int64_t room = limits::wealth - owner.goods->coins.*coin.count - change.*coin.count;
        const std::int64_t count = std::min(left_cp / coin.worth_cp, room);
        change.*coin.count += count;
        left_cp -= count * coin.worth_cp;
    };
    if (command.into != Change::fewest) count_out(denominations[static_cast<std::size_t>(command.into)]);
    std::ranges::for_each(denominations, count_out);
    receive(owner, {.coins = change}, Stacks::merged);
    game.emit(CoinsExchangedEvent{owner.id, command.coins, change});
}

}  // namespace

TF_HANDLE(Deposit)
TF_HANDLE(Withdraw)
TF_HANDLE(ExchangeCoins)

Rejections check_home(const Game& game) {
    return game.expedition.worth_cp ? refuse(Why::bank_trip_open) : Rejections{};
}

void credit(Game& game, const Creature& member, std::int64_t gp) {
    if (gp > 0) add_coins(account_of(game, member).coins, {.gp = gp});
}

void inherit_lost_accounts(Game& game, const Creature& heir) {
    const auto is_lost = [&](const Account& account) {
        // A statue that has been left may yet be fetched and restored.
        const auto is_its_statue = [&](const Body& body) {
            return body.member.id == account.id && body.member.living();
        };
        return !find_by_id(game.party(), account.id) && !any_of(game.comings->bodies, is_its_statue) &&
               !game.absences->find(account.id) && !find_by_id(game.absences->fallen, account.id);
    };
    while (any_of(*game.bank, is_lost)) {
        Goods estate = std::exchange(first_where(game.bank.edit(), is_lost)->goods, {});
        pour(account_of(game, heir), std::move(estate), Stacks::merged);
        close_empty_accounts(game);
    }
}

bool bequeath(Game& game, Creature& dead, Creature& heir) {
    Goods estate = std::exchange(account_of(game, dead), {});
    pour(estate, dead.goods.take(), Stacks::merged);
    for (Item& item : estate.items) item.slot = Slot::pack;
    const bool left_anything = !estate.empty();
    // A key that lay at the bank would open no gate.
    const auto is_a_find = [&](const Item& item) { return item.magic || !contains(game.catalog->wares(), item.base); };
    Goods finds;
    std::ranges::copy_if(estate.items, std::back_inserter(finds.items), is_a_find);
    std::erase_if(estate.items, is_a_find);
    finds.valuables = std::exchange(estate.valuables, {});
    receive(heir, std::move(finds), Stacks::merged);
    pour(account_of(game, heir), std::move(estate), Stacks::merged);
    close_empty_accounts(game);
    return left_anything;
}

std::int64_t banked_gp(const Game& game, const Creature& member) {
    const Account* account = find_by_id(*game.bank, member.id);
    return account ? account->goods.coins.worth_gp() : 0;
}

std::int64_t means_gp(const Game& game, const Creature& member) {
    return member.goods->coins.worth_gp() + banked_gp(game, member);
}

void spend(Game& game, Creature& member, std::int64_t price_gp) {
    const std::int64_t from_purse = std::min(price_gp, member.goods->coins.worth_gp());
    pay(member.goods.edit().coins, 100 * from_purse);
    refresh(member);
    if (from_purse == price_gp) return;
    pay(account_of(game, member).coins, 100 * (price_gp - from_purse));
    close_empty_accounts(game);
}

}  // namespace tenfoot
