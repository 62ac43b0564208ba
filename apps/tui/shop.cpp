#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/goods.hpp"
#include "tui/menus.hpp"

namespace tenfoot::tui {
namespace {

bool suits_member(const MemberView& member, const Equipment& ware) {
    return suits(member.character_class(), {.base = &ware});
}

int units_held(const MemberView& member, const Id& id) {
    int units = 0;
    for (const ItemView& item : member.inventory().items()) units += item.id() == id ? item.count() : 0;
    return units;
}

std::string ware_note(const Equipment& ware) {
    std::string note;
    if (ware.fights) list_also(note, "damage " + to_string(ware.fights->damage));
    for (const WeaponQuality quality : values_of<WeaponQuality>) {
        if (ware.fights && ware.fights->qualities.has(quality)) list_also(note, words(quality));
    }
    if (ware.ac) list_also(note, words("armour class ", *ware.ac, " (lower is better)"));
    if (ware.ac_bonus) list_also(note, words("betters armour class by ", *ware.ac_bonus));
    return capitalised(note);
}

/// Arms and armour are put on at once, unless what they would replace is as good.
bool buy(Play& play, const Id& buyer, const Equipment& ware, bool quietly = false) {
    const PurchaseEquipment purchase{buyer, {ware.id}};
    if (!(quietly ? play.send_quietly(purchase) : play.send(purchase))) return false;
    const auto is_as_good = [&](const ItemView& item) {
        if (!item.equipped() || !item.base()) return false;
        if (ware.ac) return item.base()->ac && (item.form() || *item.base()->ac <= *ware.ac);
        return ware.is_shield() ? item.base()->is_shield() : item.id() == ware.id;
    };
    const bool worn = ware.item_type == ItemType::weapon || ware.item_type == ItemType::armour;
    if (worn && !any_of(play.member(buyer).inventory().items(), is_as_good))
        play.send_quietly(EquipItem{buyer, ware.id});
    return true;
}

/// The best body armour that suits the buyer, is no dearer than the kit's, and can be paid for.
void buy_armour(Play& play, const Id& buyer, const Equipment& wished) {
    std::vector<const Equipment*> armours;
    const TownView town = *play.view.town();
    for (const Equipment* ware : town.wares) {
        if (ware->ac && ware->cost_gp <= wished.cost_gp && suits_member(play.member(buyer), *ware))
            armours.push_back(ware);
    }
    std::ranges::sort(armours, {}, [](const Equipment* ware) { return *ware->ac; });
    any_of(armours, [&](const Equipment* ware) { return buy(play, buyer, *ware, true); });
}

void pool_coins(Play& play, const Id& buyer) {
    for (const MemberView& member : play.view.party()) {
        const Coins purse = member.inventory().purse();
        if (member.id() != buyer && purse.count() > 0) play.send_quietly(GiveItems{member.id(), buyer, {}, purse});
    }
}

void share_coins(Play& play, const Id& holder) {
    const int living = count_where(play.view.party(), [](const MemberView& member) { return member.living(); });
    Coins share = play.member(holder).inventory().purse();
    for (const Denomination& kind : denominations) share.*kind.count /= living;
    for (const MemberView& member : play.view.party()) {
        if (member.id() != holder && member.living()) play.send_quietly(GiveItems{holder, member.id(), {}, share});
    }
}

Menu wares_menu(Play& play, const Id& buyer) {
    const MemberView member = play.member(buyer);
    Menu menu{.title = words(member.name(), " has ", coins_text(member.inventory().purse()))};
    menu.add("Borrow everyone's coins", [&play, buyer] { pool_coins(play, buyer); }, '+');
    menu.add("Share these coins out", [&play, buyer] { share_coins(play, buyer); }, '-');
    std::vector<const Equipment*> wares(play.view.town()->wares.size());
    std::ranges::copy(play.view.town()->wares, wares.begin());
    // Armour is what most come for.
    std::ranges::sort(wares, {}, [](const Equipment* ware) {
        return std::tuple(ware->item_type != ItemType::armour, ware->item_type, ware->name);
    });
    for (const Equipment* ware : wares) {
        if (!suits_member(member, *ware)) continue;
        const int held = units_held(member, ware->id);
        const std::string label = words(padded(ware->name.str(), 30), padded(words(ware->cost_gp, " gp"), 7),
                                        held > 0 ? words("has ", held) : "");
        menu.add(trimmed(label), [&play, buyer, ware] { buy(play, buyer, *ware); }).note = ware_note(*ware);
    }
    return menu;
}

/// Each who has less than `enough` of a store buys a lot of it, with a loan if need be.
void restock(Play& play, EnumSet<ItemTrait> store, int enough, const Id& ware_id) {
    const TownView town = *play.view.town();
    const auto* ware = first_where(town.wares, [&](const Equipment* each) { return each->id == ware_id; });
    for (const MemberView& member : ware ? play.view.party() : MemberViews()) {
        int held = 0;
        for (const ItemView& item : member.inventory().items())
            held += item.base() && item.base()->traits.has_any(store) ? item.count() : 0;
        if (!member.able() || held >= enough) continue;
        const bool borrows = member.inventory().purse().worth_gp() < (*ware)->cost_gp;
        if (borrows) pool_coins(play, member.id());
        buy(play, member.id(), **ware, true);
        if (borrows) share_coins(play, member.id());
    }
}

}  // namespace

void add_restocking(Play& play, Menu& menu) {
    constexpr int days_of_food = 4, torches_each = 2;
    const int mouths = count_where(play.view.party(), [](const MemberView& member) { return member.able(); });
    const SuppliesView supplies = play.view.supplies();
    const bool hungry = supplies.rations < days_of_food * mouths, dim = supplies.torches < torches_each * mouths;
    if (!hungry && !dim) return;
    const auto buy_for_all = [&play, hungry, dim] {
        if (hungry)
            restock(play, {ItemTrait::standard_ration, ItemTrait::iron_ration}, days_of_food, "rations_standard");
        if (dim) restock(play, {ItemTrait::torch}, torches_each, "torch");
        const SuppliesView now = play.view.supplies();
        play.front.tell(
            words("The party has ", counted(now.rations, "ration"), " and ", counted(now.torches, "torch"), "."));
    };
    menu.add(words("Buy ",
                   hungry && dim ? "food and torches"
                   : hungry      ? "food"
                                 : "torches",
                   ": low"),
             buy_for_all, 'f')
        .hint = "restock";
}

void buy_kit(Play& play, const Id& buyer) {
    const Kit& kit = play.member(buyer).character_class().ready_kit;
    const Catalog& catalog = *play.game().catalog;
    std::vector<const Equipment*> wanted;
    for (const Id& id : kit.equipped) wanted.push_back(catalog.equipment(id));
    for (const KitItem& stack : kit.pack) wanted.push_back(catalog.equipment(stack.id));
    // A weapon and a light come before armour, and everything else after it.
    const auto* weapon = first_where(wanted, [](const Equipment* ware) { return ware->fights.has_value(); });
    const auto is_vital = [&](const Equipment* ware) {
        return (weapon && ware == *weapon) || ware->traits.has_any({ItemTrait::torch, ItemTrait::tinder});
    };
    for (const bool vital : {true, false}) {
        for (const Equipment* ware : wanted) {
            if (is_vital(ware) == vital) buy(play, buyer, *ware, true);
        }
        if (vital && kit.armour) buy_armour(play, buyer, *catalog.equipment(*kit.armour));
    }
    std::string bought;
    for (const ItemView& item : play.member(buyer).inventory().items()) list_also(bought, item_text(item));
    play.front.tell(Passage(words(play.member(buyer).name(), ": "), Tone::strong).add(bought + "."));
}

void spread_loads(Play& play) {
    const MemberViews party = play.view.party();
    const MemberView* laden = first_where(party, is_overloaded);
    if (!laden) return;
    pool_coins(play, laden->id());
    share_coins(play, laden->id());
    play.front.tell(words(laden->name(), " cannot carry so much, so the party's coins are shared out."));
}

void offer_shop(Play& play) {
    browse_members(
        play, "Who is buying?", [](const MemberView& member) { return member.able(); },
        [&](const Id& buyer) {
            play.front.browse([&] { return wares_menu(play, buyer); });
            spread_loads(play);
        });
}

}  // namespace tenfoot::tui
