#include "guide/menus/moment.hpp"
#include "habits/lore.hpp"
#include "habits/money.hpp"
#include "habits/shopping.hpp"
#include "tenfoot/core/goods.hpp"

/// The shop and the bank.
namespace tenfoot::guide {
namespace {

std::string ware_note(const Equipment& ware) {
    std::string note;
    for (const WeaponQuality quality : values_of<WeaponQuality>) {
        if (ware.fights && ware.fights->qualities.has(quality)) list_also(note, words(quality));
    }
    if (ware.ac) list_also(note, "a lower armour class is better");
    return capitalised(note);
}

std::string ware_label(const Equipment& ware) {
    if (ware.item_type == ItemType::weapon && ware.fights)
        return words(ware.name, " (", to_string(ware.fights->damage), ")");
    return words(ware.name, ware.ac         ? words(" (AC ", *ware.ac, ")")
                            : ware.ac_bonus ? words(" (AC -", *ware.ac_bonus, ")")
                                            : "");
}

Passage buyer_passage(const Moment& now, const MemberView& buyer) {
    const std::optional<ItemView> weapon = item_of(now.view, buyer.id(), arms_of(buyer, false).melee);
    const std::string damage =
        weapon ? words(to_string(weapon->base()->fights->damage), " with ", weapon->name()) : "1d2, unarmed";
    return Passage(words(means_gp(buyer), " gp"), Tone::gold)
        .add(words(" (the party has ", means_gp(now.view.party()), "). AC ", buyer.armour_class(), ". Damage ", damage,
                   "."));
}

Menu wares_menu(const Moment& now, const Id& id) {
    const MemberView buyer = member_of(now.view, id);
    Menu menu{.title = words(buyer.name(), " is buying"), .body = {buyer_passage(now, buyer)}, .stays = true};
    std::vector<const Equipment*> wares(now.view.wares().begin(), now.view.wares().end());
    const auto is_no_use = [&](const Equipment* ware) { return !suits(buyer.character_class(), {.base = ware}); };
    // Armour is what most come for.
    std::ranges::sort(wares, {}, [&](const Equipment* ware) {
        return std::tuple(is_no_use(ware), ware->item_type != ItemType::armour, ware->item_type, ware->name);
    });
    for (const Equipment* ware : wares) {
        const bool plain = ware->cost_gp <= means_gp(buyer) && !would_equip(buyer, *ware);
        Choice& choice = plain ? now.offer(menu, ware_label(*ware), 0, PurchaseEquipment{id, {ware->id}})
                               : now.offer(menu, ware_label(*ware), 0,
                                           Errand{.errand = Task::buy, .character_id = id, .item_id = ware->id});
        priced(choice, ware->cost_gp).id = ware->id.str();
        int held = 0;
        for (const ItemView& item : buyer.inventory().items()) held += item.id() == ware->id ? item.count() : 0;
        if (held > 0) choice.label += words("; has ", held);
        choice.note = ware_note(*ware);
        if (is_no_use(ware)) choice.refused = words("It is of no use to ", buyer.name(), "'s class.");
    }
    return menu;
}

Menu account_menu(const Moment& now, const Id& id) {
    const MemberView owner = member_of(now.view, id);
    const Coins purse = owner.inventory().purse();
    const std::optional<GoodsView> banked = owner.banked();
    Menu menu{.title = words(owner.name(), "'s account"),
              .body = {"Carried: " + coins_text(purse) + ".",
                       {"Banked: " + (banked ? goods_text(*banked) : "nothing") + ".", Tone::gold}},
              .stays = true};
    const auto add_form = [&](const char* label, char key, const Coins& coins, const Command& command) {
        Choice& choice =
            now.nest(menu, label, key, [=](const Moment& then) { return coins_form(then, label, coins, command); });
        choice.refused = coins.count() == 0 ? "There are none." : now.reason(now.view.check(command));
    };
    add_form("Deposit coins", 'd', purse, Deposit{id, purse});
    const Coins held = banked ? banked->purse() : Coins{};
    add_form("Withdraw coins", 'w', held, Withdraw{id, held});
    for (const auto& [label, key, into] : {std::tuple("Change the purse for the fewest coins", 'c', Change::fewest),
                                           std::tuple("Change the purse for gold", 'g', Change::gp)}) {
        if (purse.count() > 0) now.offer(menu, label, key, ExchangeCoins{id, purse, into});
    }
    const auto add_thing = [&](const Id& thing, const std::string& name) {
        if (!find_by_id(menu.choices, thing.str()) && menu.choices.size() < limits::listed)
            now.offer(menu, "Take out " + name, 0, Withdraw{id, {}, {thing}}).id = thing.str();
    };
    for (const ItemView& item : banked ? banked->items() : ItemViews()) add_thing(item.id(), item.name().str());
    for (const ValuableView& jewel : banked ? banked->valuables() : ValuableViews())
        add_thing(jewel.id(), jewel.name().str());
    return menu;
}

}  // namespace

Menu coins_form(const Moment& now, const std::string& label, const Coins& coins, const Command& command) {
    Menu form{.title = label};
    for (const Denomination& kind : denominations) {
        const std::int64_t held = coins.*kind.count;
        if (held == 0) continue;
        form.blanks.push_back({.kind = BlankKind::number,
                               .label = std::string(kind.name),
                               .at = words("/coins/", kind.name),
                               .shown = words(held),
                               .most = held});
    }
    now.offer(form, label, 'd', command);
    return form;
}

Menu shop_menu(const Moment& now) {
    Menu menu{.title = "Who is buying?", .stays = true};
    for (const MemberView& member : now.party()) {
        if (!member.able()) continue;
        now.nest(menu,
                 words(member.name(), ", ", member.character_class().name, ", AC ", member.armour_class(), ", ",
                       means_gp(member), " gp"),
                 0, [id = member.id()](const Moment& then) { return wares_menu(then, id); })
            .id = member.id().str();
    }
    return menu;
}

Menu bank_menu(const Moment& now) {
    Menu menu{
        .body = {{"It is free. What is here weighs nothing, and pays for whatever is bought in town.", Tone::faint}},
        .stays = true};
    now.offer(menu, "Bank every heavy purse", 'b', Errand{Task::bank});
    for (const MemberView& member : now.party()) {
        const std::int64_t carried = member.inventory().purse().worth_gp();
        now.nest(menu, words(member.name(), ": ", carried, " gp carried, ", means_gp(member) - carried, " banked"), 0,
                 [id = member.id()](const Moment& then) { return account_menu(then, id); })
            .id = member.id().str();
    }
    return menu;
}

}  // namespace tenfoot::guide
