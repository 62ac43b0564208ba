#include <functional>
#include <ranges>

#include "guide/menus/moment.hpp"
#include "habits/money.hpp"
#include "habits/shopping.hpp"
#include "habits/upkeep.hpp"

/// The menu in town: setting out, the temple, and the fallen.
namespace tenfoot::guide {
namespace {

std::string misgivings(const Moment& now) {
    const MemberViews party = now.party();
    if (const std::string bare = names_where(party, is_unequipped); !bare.empty())
        return "Nothing has been bought for " + bare + ".";
    const SuppliesView supplies = now.view.supplies();
    if (!supplies.lit && !light_at_hand(now.view)) return "The party has no way to make a light.";
    return health_of(party) < 60 ? "The party is badly hurt." : "";
}

Menu roads_menu(const Moment& now) {
    Menu menu{.body = {{"Nothing is memorised or lit first.", Tone::faint}}};
    const TownView town = *now.view.town();
    for (const DungeonView& dungeon : town.dungeons | std::views::take(limits::listed))
        now.offer(menu, words("Go to ", dungeon.name()), 0, EnterDungeon{dungeon.id()}).id = dungeon.id().str();
    return menu;
}

void add_roads(const Moment& now, Menu& menu) {
    const std::string misgiving = misgivings(now);
    if (now.view.travel()) return add_roads_of_the_map(now, menu, misgiving);
    const TownView town = *now.view.town();
    std::size_t number = 0;
    for (const DungeonView& dungeon : town.dungeons | std::views::take(limits::listed)) {
        const Errand going{.errand = Task::set_out, .dungeon_id = dungeon.id()};
        Choice& choice = now.offer(menu, words("Set out for ", dungeon.name()), key_for_number(++number), going);
        choice.id = "set_out:" + dungeon.id().str();
        choice.note = "Casters who are short of spells first sleep and memorise their usual ones.";
        choice.refused = now.reason(now.view.check(EnterDungeon{dungeon.id()}));
        if (!misgiving.empty()) choice.ask = misgiving + " Set out anyway?";
        hint(choice, "set out");
    }
}

Menu services_menu(const Moment& now, const Id& id) {
    const MemberView patient = member_of(now.view, id);
    Menu menu{.title = member_text(patient),
              .body = {{words("The party has ", means_gp(now.view.party()), " gp."), Tone::gold}}};
    const TownView town = *now.view.town();
    for (const TempleService service : values_of<TempleService>) {
        const std::int64_t price = town.temple[service];
        const PurchaseHealing healing = healing_for(now.game(), id, service);
        Choice& choice = priced(now.offer(menu, capitalised(words(service)), 0, healing), price);
        choice.ask = words("Pay ", price, " gp for ", service, " on ", patient.name(), "?");
    }
    return menu;
}

Menu temple_menu(const Moment& now) {
    Menu menu{.title = "Who needs the temple?", .stays = true};
    for (const MemberView& member : now.party())
        now.nest(menu, member_text(member), 0,
                 [id = member.id()](const Moment& then) { return services_menu(then, id); })
            .id = member.id().str();
    return menu;
}

Menu recruiting_form(const Moment& now) {
    std::vector<Text> taken;
    for (const MemberView& member : now.view.party()) taken.push_back(member.name());
    const MemberViews party = now.party();
    const MemberView* fallen = first_where(party, [&](const MemberView& one) {
        return !one.living() && !any_of(party, [&](const MemberView& other) {
            return other.living() && &other.character_class() == &one.character_class();
        });
    });
    const std::span<const CharacterClass* const> classes = now.game().catalog->classes();
    // The class that the party has lost; or else the hardiest.
    const CharacterClass& calling =
        fallen ? fallen->character_class() : *std::ranges::max(classes, {}, &CharacterClass::hit_die);
    const std::string name = unused_name(taken);

    Menu form{.title = "A recruit", .body = {{"They are of the first level, and bring a kit.", Tone::faint}}};
    form.blanks = {
        {.label = "Class", .at = "/class_id", .shown = calling.name.str(), .key = "c"},
        {.kind = BlankKind::text, .label = "Name", .at = "/name", .shown = name, .key = "n", .most = longest_name}};
    for (const CharacterClass* each : classes)
        add_option(form.blanks.front().options, each->name.str(), wire::Json::string(each->id)).note =
            class_note(*each);
    now.offer(form, "Take them on", 't', Errand{.errand = Task::recruit, .name = name, .class_id = calling.id});
    return form;
}

Menu burial_menu(const Moment& now) {
    Menu menu{.body = {{"The first in the marching order inherits. Coins and shop gear go to the bank.", Tone::faint}},
              .stays = true};
    for (const MemberView& member : now.party()) {
        if (member.living()) continue;
        Choice& choice = now.offer(menu, words("Bury ", member.name()), 0, Bury{member.id()});
        choice.id = member.id().str();
        choice.ask = words(member.name(), " can never be raised after this. Go on?");
    }
    return menu;
}

void add_shopping(const Moment& now, Menu& menu) {
    hint(now.nest(menu, "Shop", 's', shop_menu), "shop");
    std::int64_t bill = 0;
    std::vector<std::string> wanted;
    for (const Want& want : shopping_list(now.view)) {
        bill += want.ware->cost_gp;
        if (!contains(wanted, want.ware->name.str())) wanted.push_back(want.ware->name.str());
    }
    Choice& restock = now.offer(menu, "Restock", 'f', Errand{Task::restock});
    if (bill > 0) priced(restock, bill).note = listed(wanted) + ".";
    if (!any_of(now.party(), is_unequipped)) hint(restock, "restock");
}

void add_trade(const Moment& now, Menu& menu) {
    if (now.view.town_offers(ServiceKind::outfitter)) add_shopping(now, menu);
    const std::int64_t worth = sale_of_jewels(now.view).worth_gp;
    Choice& sell = now.offer(menu, "Sell the jewels", 'v', Errand{Task::sell});
    if (worth > 0) priced(sell, -worth).ask = words("Sell them all for ", worth, " gp, and bank the coins?");
    if (!now.view.town_offers(ServiceKind::treasure_buyer)) sell.refused = "Nobody in this town buys valuables.";
    hint(sell, "sell");
    Choice& bank = now.nest(menu, "Bank", 'B', bank_menu);
    if (any_of(now.party(), [](const MemberView& one) { return one.inventory().purse().count() > 400; }))
        hint(bank, "bank");
}

}  // namespace

Menu town_menu(const Moment& now) {
    Menu menu;
    if (!now.view.town_description().empty()) menu.body = {{now.view.town_description().str(), Tone::story}};
    if (Choice* outfit = now.offer_if_possible(menu, "Buy each newcomer a kit", 'o', Errand{Task::outfit})) {
        outfit->note = "As much of what their class needs as their gold will buy.";
        hint(outfit, "kit");
    }
    add_leads(now, menu);
    add_town_things(now, menu);
    hint(now.offer_if_possible(menu, "End the trip, and earn its XP", 'x', EndExpedition{}), "end trip");
    add_roads(now, menu);
    add_rest(now, menu);
    add_trade(now, menu);
    if (now.view.town_offers(ServiceKind::temple)) now.nest(menu, "Temple", 't', temple_menu);
    add_hiring(now, menu);
    if (now.allows(Recruit{"Anyone"})) hint(now.nest(menu, "Replace the fallen", 'n', recruiting_form), "recruit");
    if (!all_of(now.party(), std::mem_fn(&MemberView::living))) now.nest(menu, "Bury the dead", 'y', burial_menu);
    add_magic(now, menu);
    add_party(now, menu);
    if (!now.view.travel()) now.nest(menu, "Set out at once", 'g', roads_menu);
    return menu;
}

}  // namespace tenfoot::guide
