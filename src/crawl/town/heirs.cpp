#include "crawl/town/bank.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/core/goods.hpp"

/// SRD, Wealth: what a dead character has at the bank may pass to an heir, who is taxed on it.
namespace tenfoot {
namespace {

constexpr int inheritance_tax_percent = 10;

/// Null unless it is a player's character who has died.
const Text* name_of_the_dead(const Game& game, const Id& id) {
    if (const Creature* member = find_by_id(game.party(), id))
        return member->role == Role::player_character && !member->living() ? &member->sheet->name : nullptr;
    const Fallen* fallen = find_by_id(game.absences->fallen, id);
    return fallen ? &fallen->name : nullptr;
}

}  // namespace

std::vector<EstateView> estates_of(const Game& game) {
    std::vector<EstateView> estates;
    const auto look_in = [&](const TownState& town) {
        for (const Account& account : *town.bank) {
            const Text* name = name_of_the_dead(game, account.id);
            if (!name || contains(game.absences->heirs, account.id)) continue;
            EstateView* estate = find_by_id(estates, account.id);
            if (!estate) estate = &estates.emplace_back(EstateView{account.id, *name});
            estate->coins_gp_value += account.goods.coins.worth_gp();
        }
    };
    look_in(game);
    std::ranges::for_each(*game.other_towns, look_in);
    return estates;
}

Rejections check_estate(const Game& game, const Id& dead) {
    const Param who{"character", dead};
    if (contains(game.absences->heirs, dead)) return refuse(Why::heir_of_an_heir, {who});
    const std::vector<EstateView> estates = estates_of(game);
    return find_by_id(estates, dead) ? Rejections{} : refuse(Why::heir_no_estate, {who});
}

void inherit(Game& game, const Id& dead, const Creature& heir) {
    std::int64_t kept_cp = 0, taxed_cp = 0;
    const auto make_over = [&](TownState& town) {
        Account* account = find_by_id(town.bank.edit(), dead);
        if (!account) return;
        const std::int64_t tax_cp = account->goods.coins.worth_cp() * inheritance_tax_percent / 100;
        pay(account->goods.coins, tax_cp);
        account->id = heir.id;
        kept_cp += account->goods.coins.worth_cp();
        taxed_cp += tax_cp;
    };
    make_over(game);
    std::ranges::for_each(game.other_towns.edit(), make_over);
    game.emit(InheritedEvent{heir.id, dead, *name_of_the_dead(game, dead), kept_cp / 100, taxed_cp / 100});
    game.absences.edit().heirs.push_back(heir.id);
}

}  // namespace tenfoot
