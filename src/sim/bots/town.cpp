#include <numeric>

#include "sim/bots/delver.hpp"

/// What the bots do between delves.
namespace tenfoot {
namespace {

constexpr int most_idle_trips = 3;
constexpr int most_trips = 40;
constexpr int longest_rest = 30;
constexpr int pocket_money = 100;
constexpr int half_a_quiver = 10;

void sell_valuables(Table& table) {
    SellTreasure sale;
    for (const MemberView& member : table.view().party()) {
        for (const ValuableView& valuable : member.inventory().valuables()) sale.item_ids.push_back(valuable.id());
    }
    if (!sale.item_ids.empty()) table.offer(sale);
}

/// Coins are safer and lighter at the bank, and can still be spent.
void bank_coins(Table& table) {
    for (const MemberView& member : table.view().party()) {
        if (member.inventory().purse().count() > pocket_money)
            table.offer(Deposit{member.id(), member.inventory().purse()});
    }
}

void visit_temple(Table& table) {
    for (const MemberView& member : table.view().party()) {
        if (!member.living() && member.level() > 1)
            table.offer(PurchaseHealing{member.id(), TempleService::raise_dead});
        if (!member.living()) continue;
        if (member.has(Condition::poisoned))
            table.offer(PurchaseHealing{member.id(), TempleService::neutralize_poison});
        if (member.has(Condition::diseased) || member.has(Condition::lycanthropy_incubation)) {
            table.offer(PurchaseHealing{member.id(), TempleService::cure_disease});
        }
    }
}

/// Each of the dead hands their coins on, and is replaced by a novice of the same class.
void bury_the_dead(Table& table) {
    SmallVector<Id, 4> classes;
    const MemberViews party = table.view().party();
    const MemberView* heir = first_where(party, [](const MemberView& member) { return member.able(); });
    for (const MemberView& member : party) {
        if (member.living() || !heir) continue;
        classes.push_back(member.class_id());
        const Coins& purse = member.inventory().purse();
        if (purse.count() > 0) table.offer(GiveItems{member.id(), heir->id(), {}, purse});
    }
    for (std::size_t number = party.size() + 1; !classes.empty(); classes.pop_back()) {
        if (!table.offer(Recruit{"Recruit " + std::to_string(number++), classes.back()})) break;
    }
}

void recuperate(Table& table) {
    const PlayerView& view = table.view();
    const auto unfit = [](const MemberView& member) {
        return member.living() && !member.has(Condition::petrified) &&
               (10 * member.current_hp() < 9 * member.max_hp() || member.has(Condition::weakened) ||
                member.has(Condition::poisoned));
    };
    for (int day = 0; day < longest_rest && any_of(view.party(), unfit); ++day) table.offer(Rest{RestKind::day});
}

void prepare_spells(Table& table) {
    for (const MemberView& member : table.view().party()) {
        const int slots = std::accumulate(member.spell_slots().begin(), member.spell_slots().end(), 0);
        if (!member.able() || static_cast<int>(member.memorized().size()) >= slots) continue;
        const PrepareSpells prepare{member.id(), table.suggested_spells(member.id())};
        if (prepare.selections.size() <= member.memorized().size()) continue;
        for (int nights = 0; nights < 3 && !member.may_prepare(); ++nights) table.offer(Rest{RestKind::night});
        table.offer(prepare);
    }
}

bool carries(const MemberView& member, ItemTrait trait) {
    return any_of(member.inventory().items(),
                  [&](const ItemView& item) { return item.base() && item.base()->traits.has(trait); });
}

/// What the member's bow or sling shoots, if they are running short of it; or null.
const Equipment* ammunition_wanted(const PlayerView& view, const MemberView& member) {
    const auto items = member.inventory().items();
    const ItemView* bow = first_where(items, [](const ItemView& item) {
        return item.equipped() && item.base() && item.base()->traits.has(ItemTrait::launcher);
    });
    if (!bow || !view.rules().count_ammunition) return nullptr;
    const auto fits = [&](const Equipment* kind) {
        return kind && kind->material == Material::standard && contains(kind->shot_from, bow->base()->id);
    };
    if (any_of(items, [&](const ItemView& item) { return fits(item.base()) && item.quantity() >= half_a_quiver; }))
        return nullptr;
    const auto* ware = first_where(view.town()->wares, fits);
    return ware ? *ware : nullptr;
}

void buy_supplies(Table& table) {
    const SuppliesView supplies = table.view().supplies();
    const MemberViews party = table.view().party();
    const auto buy = [&](const MemberView& buyer, std::vector<Id> ids) {
        return buyer.able() && table.offer(PurchaseEquipment{buyer.id(), std::move(ids)});
    };
    const auto can_kindle = [](const MemberView& one) {
        return one.able() && carries(one, ItemTrait::tinder) && carries(one, ItemTrait::torch);
    };
    if (supplies.torches < 6 || !any_of(party, can_kindle)) {
        any_of(
            party,
            [&](const MemberView& one) { return carries(one, ItemTrait::tinder) && buy(one, {"torch", "torch"}); }) ||
            any_of(party, [&](const MemberView& one) { return buy(one, {"tinder_box", "torch", "torch"}); });
    }
    for (const MemberView& member : party) {
        if (member.character_class().turns_undead && !carries(member, ItemTrait::holy_symbol))
            buy(member, {"holy_symbol"});
        if (const Equipment* shot = ammunition_wanted(table.view(), member)) buy(member, {shot->id});
    }
    if (supplies.rations >= static_cast<int>(party.size())) return;
    for (const MemberView& member : party) buy(member, {"rations_standard"});
}

}  // namespace

void Delver::visit_town(Table& table) {
    const PlayerView& view = table.view();
    atlas_.update(view);
    const std::vector<DungeonView> dungeons =
        table.dungeon().empty() ? view.town()->dungeons : std::vector<DungeonView>();
    if (memory_.trips++ > 0) {
        sell_valuables(table);
        const bool fruitful = std::exchange(memory_.trip_was_fruitful, false);
        memory_.idle_trips = fruitful ? 0 : memory_.idle_trips + 1;
        if (fruitful) memory_.dungeons_exhausted = 0;
        if (std::exchange(memory_.exhausted_dungeon, false)) {
            // Coming home may itself have moved a quest on, so a fruitful trip earns another.
            const bool questing = !view.quests().empty();
            memory_.progress = questing && fruitful;
            ++memory_.dungeon;
            memory_.idle_trips = 0;
            if (!memory_.progress && ++memory_.dungeons_exhausted >= std::max<std::size_t>(1, dungeons.size())) {
                return table.give_up(memory_.lairs.empty() ? "found no way on" : "what is left is too dangerous");
            }
        }
        if (memory_.idle_trips >= most_idle_trips || memory_.trips > most_trips)
            return table.give_up("kept being driven back");
        visit_temple(table);
        const MemberViews party = view.party();
        if (count_where(party, [](const MemberView& member) { return !member.living(); }) >= memory_.founders) {
            return table.give_up("lost too many");
        }
        bury_the_dead(table);
        recuperate(table);
    } else {
        memory_.founders = static_cast<int>(view.party().size());
    }
    prepare_spells(table);
    buy_supplies(table);
    bank_coins(table);

    memory_.going_home = false;
    memory_.route.clear();
    memory_.room = {};
    memory_.check_light_at = 0;
    memory_.living = count_where(view.party(), [](const MemberView& member) { return member.living(); });
    memory_.take_stock = true;
    if (!table.offer(
            EnterDungeon{dungeons.empty() ? table.dungeon() : dungeons[memory_.dungeon % dungeons.size()].id()})) {
        return table.give_up("could not set out");
    }
    memory_.turn = view.clock_rounds() / rounds_per_turn;
    if (view.position()) arrive(view);
}

}  // namespace tenfoot
