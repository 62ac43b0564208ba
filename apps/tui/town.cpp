#include "tenfoot/catalog/catalog.hpp"
#include "tui/creation.hpp"
#include "tui/menus.hpp"

namespace tenfoot::tui {
namespace {

Menu temple_menu(Play& play, const Id& patient) {
    Menu menu{.title = member_text(play.member(patient))};
    for (const TempleService service : values_of<TempleService>) {
        // Every service is listed, so that a refusal can say why.
        menu.add(words(padded(capitalised(words(service)), 22), play.view.town()->temple[service], " gp"),
                 [&play, patient, service] { play.send(PurchaseHealing{patient, service}); });
    }
    return menu;
}

void offer_temple(Play& play) {
    browse_members(
        play, "Who needs the temple?", [](const MemberView&) { return true; },
        [&](const Id& patient) { play.front.offer(temple_menu(play, patient)); });
}

/// The newest member goes before the dead, and before the first who is worse armoured.
void place_recruit(Play& play) {
    const MemberViews party = play.view.party();
    const MemberView& recruit = party.back();
    ReorderParty reorder;
    for (const bool living : {true, false}) {
        for (const MemberView& member : party) {
            if (member.living() != living || contains(reorder.order, member.id())) continue;
            if (member.armour_class() > recruit.armour_class() && !contains(reorder.order, recruit.id()))
                reorder.order.push_back(recruit.id());
            reorder.order.push_back(member.id());
        }
    }
    play.send_quietly(reorder);
}

void offer_recruits(Play& play) {
    Menu menu{.title = "Who is wanted?", .body = {{"A recruit is of the first level, and brings a kit.", Tone::faint}}};
    const std::span<const CharacterClass* const> classes = play.game().catalog->classes();
    for (const CharacterClass* calling : classes) menu.add(calling->name.str()).note = class_note(*calling);
    const std::optional<std::size_t> chosen = play.front.choose(menu);
    if (!chosen) return;
    std::vector<Text> taken;
    for (const MemberView& member : play.view.party()) taken.push_back(member.name());
    const std::optional<std::string> name = ask_name(play.front, taken);
    if (name && play.send(Recruit{*name, classes[*chosen]->id})) place_recruit(play);
}

void add_roads(Play& play, Menu& menu) {
    Menu roads{.title = "Set out for where?"};
    const TownView town = *play.view.town();
    for (const DungeonView& dungeon : town.dungeons) {
        const EnterDungeon entering{dungeon.id()};
        // Nothing can be lit once monsters are met at the entrance, but a long road would waste the flame.
        const bool near = dungeon.travel_turns() <= 1;
        if (!play.allows(entering)) continue;
        roads.add(words("Go to ", dungeon.name()), [&play, entering, near] {
            if (near) tend_light(play);
            play.send(entering);
        });
    }
    if (roads.choices.empty()) return;
    const Choice only = roads.choices.front();
    Choice& choice = roads.choices.size() == 1 ? menu.add(only.label, only.act, '1')
                                               : menu.add("Set out", [&play, roads] { play.front.offer(roads); }, '1');
    choice.hint = "set out";
}

struct Sale {
    SellTreasure command;
    std::int64_t worth_gp = 0;
};

/// Of the jewels that can be sold, those that are `wanted`.
Sale sale_of_jewels(const Play& play, const std::function<bool(const Id& seller, const Id& jewel)>& wanted) {
    Sale sale;
    for (const MemberView& member : play.view.party()) {
        for (const ValuableView& jewel : member.inventory().valuables()) {
            if (!play.allows(SellTreasure{{jewel.id()}}) || !wanted(member.id(), jewel.id())) continue;
            sale.command.item_ids.push_back(jewel.id());
            sale.worth_gp += jewel.value_gp();
        }
    }
    return sale;
}

/// What leaves its sellers able to walk. A sale hides nothing, so it is tried on a copy.
Sale carriable_sale(const Play& play) {
    Game so_far = play.game();
    return sale_of_jewels(play, [&](const Id& seller, const Id& jewel) {
        Session trial(so_far, Keep::nothing, Triggers::off);
        trial.execute(SellTreasure{{jewel}});
        const auto is_pinned = [&](const MemberView& one) { return one.id() == seller && is_overloaded(one); };
        if (any_of(PlayerView(trial.game()).party(), is_pinned)) return false;
        so_far = trial.game();
        return true;
    });
}

void offer_sale(Play& play, const Sale& all) {
    const auto sell = [&](const Sale& sale) {
        if (play.send(sale.command)) spread_loads(play);
    };
    const Sale some = carriable_sale(play);
    if (some.worth_gp == all.worth_gp) return sell(all);
    Menu menu{
        .title = "Sell how much?",
        .body = {"Coins weigh far more than jewels, and cannot be left in town. Someone would be unable to walk."}};
    if (some.worth_gp > 0) menu.add(words("What can be carried: ", some.worth_gp, " gp"), [&] { sell(some); }, 'c');
    menu.add(words("All, to spend it here: ", all.worth_gp, " gp"), [&] { sell(all); }, 'a');
    play.front.offer(menu);
}

void add_sale(Play& play, Menu& menu) {
    const Sale all = sale_of_jewels(play, [](const Id&, const Id&) { return true; });
    if (all.command.item_ids.empty()) return;
    menu.add(words("Sell jewels: ", all.worth_gp, " gp"), [&play, all] { offer_sale(play, all); }, 'v').hint = "sell";
}

}  // namespace

Menu town_commands(Play& play) {
    Menu menu{.commands = true};
    if (play.front.has_pictures() && !play.view.town_description().empty()) {
        menu.body = {{play.view.town_description().str(), Tone::story}};
    }
    add_roads(play, menu);
    add_rest(play, menu);
    menu.add("Shop", [&] { offer_shop(play); }, 's').hint = "shop";
    add_restocking(play, menu);
    add_sale(play, menu);
    menu.add("Temple", [&] { offer_temple(play); }, 't').hint = "temple";
    if (play.allows(Recruit{"Anyone"}))
        menu.add("Replace the fallen", [&] { offer_recruits(play); }, 'n').hint = "recruit";
    add_magic(play, menu);
    add_party(play, menu);
    add_records(play, menu);
    return menu;
}

}  // namespace tenfoot::tui
