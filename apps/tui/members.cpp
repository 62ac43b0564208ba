#include <charconv>

#include "tenfoot/text/entries.hpp"
#include "tui/menus.hpp"

/// Character sheets, and what members carry.
namespace tenfoot::tui {
namespace {

std::string spells_text(const MemberView& member) {
    std::string text;
    for (const MemorizedSpell& copy : member.memorized()) list_also(text, spell_name(*copy.spell, copy.reversed));
    return text;
}

Page sheet_head(const MemberView& member) {
    const std::string next = member.next_level_xp() ? words(" of ", *member.next_level_xp()) : "";
    Page page{scores_text(member.scores()), words("Level ", member.level(), "  XP ", member.xp(), next, "  AC ",
                                                  member.armour_class(), "  THAC0 ", member.thac0())};
    if (!member.memorized().empty()) page.emplace_back("Spells: " + spells_text(member), Tone::story);
    return page;
}

Page full_sheet(const Play& play, const MemberView& member) {
    Page page = sheet_head(member);
    const auto add_row = [&](const std::string& label, const std::string& value) {
        if (!value.empty()) page.emplace_back(padded(label, 12), Tone::strong).add(value);
    };
    std::string saves, skills, tongues, book, effects;
    for (const SaveCategory save : values_of<SaveCategory>) list_also(saves, words(save, " ", member.saves()[save]));
    for (const ThiefSkill skill : values_of<ThiefSkill>) {
        const int chance = member.skills().value_or(ThiefSkills{})[skill];
        if (chance > 0) list_also(skills, words(skill, " ", chance, skill == ThiefSkill::hear_noise ? " in 6" : "%"));
    }
    for (const Id& language : member.languages()) list_also(tongues, unslugged(language));
    for (const Spell* spell : member.spell_book()) list_also(book, spell->name.str());
    for (const MemberEffectView& effect : play.view.effects()) {
        const std::string left =
            effect.remaining_rounds ? words(" (", counted(*effect.remaining_rounds, "round"), ")") : "";
        if (effect.character_id == member.id()) list_also(effects, unslugged(effect.kind) + left);
    }
    page.emplace_back();
    add_row("Title", member.title().value_or(Text()).str());
    add_row("Alignment", words(member.alignment().value_or(Alignment::neutral)));
    add_row("Saves", saves);
    add_row("Movement", words(member.movement_feet(), " feet a turn, with a load of ", member.load_coins(), " coins"));
    add_row("Languages", tongues);
    add_row("Skills", skills);
    add_row("Spell book", book);
    add_row("Effects", effects);
    return page;
}

/// Adds giving and dropping.
void add_parting(Play& play, Menu& menu, const Id& owner, const std::string& what, const std::vector<Id>& ids,
                 const Coins& coins, bool keyed = true) {
    Menu takers{.title = "To whom?"};
    for (const MemberView& one : play.view.party()) {
        if (one.id() != owner) play.offer(takers, member_text(one), GiveItems{owner, one.id(), ids, coins});
    }
    if (!takers.choices.empty())
        menu.add("Give " + what, [&play, takers] { play.front.offer(takers); }, keyed ? 'g' : '\0');
    play.offer(menu, "Drop " + what, DropItems{owner, ids, coins}, keyed ? 'd' : '\0');
}

void offer_or_refuse(Play& play, const Menu& menu) {
    if (menu.choices.empty()) return play.front.tell({"Nothing can be done with it just now.", Tone::gold});
    play.front.offer(menu);
}

void offer_item(Play& play, const Id& owner, const ItemView& item) {
    Menu menu{.title = item_text(item)};
    play.offer(menu, "Wear or wield it", EquipItem{owner, item.id()}, 'e');
    play.offer(menu, "Put it away", UnequipItem{owner, item.id()}, 'p');
    add_item_magic(play, menu, item.id());
    add_parting(play, menu, owner, item.count() > 1 ? "one" : "it", {item.id()}, {});
    if (item.count() > 1 && !item.form()) {
        const auto units = static_cast<std::size_t>(std::min<std::int64_t>(item.count(), limits::items_granted));
        add_parting(play, menu, owner, words("all ", units), std::vector(units, item.id()), {}, false);
    }
    if (item.unidentified()) menu.body = {{"It is magic. Only using it will tell what it does.", Tone::story}};
    if (item.template_id() || (item.base() && !item.form())) {
        const std::string entry = item.template_id() ? describe(*item.template_id()) : describe(*item.base());
        menu.add(
            "Read about it",
            [&play, entry, title = menu.title] { play.front.read(title, {entry.substr(entry.find('\n') + 1)}); }, 'r');
    }
    offer_or_refuse(play, menu);
}

void offer_some_gold(Play& play, const Id& owner) {
    const std::string typed = play.front.ask("How many gold pieces?", "10").value_or("0");
    Coins coins;
    const auto [end, fault] = std::from_chars(typed.data(), typed.data() + typed.size(), coins.gp);
    if (fault != std::errc() || end != typed.data() + typed.size() || coins.gp < 1 ||
        coins.gp > play.member(owner).inventory().purse().gp) {
        return play.front.tell({"That is not a number of gold pieces in the purse.", Tone::gold});
    }
    Menu menu{.title = coins_text(coins)};
    add_parting(play, menu, owner, "them", {}, coins);
    offer_or_refuse(play, menu);
}

Coins small_change(const Coins& purse) { return {.sp = purse.sp, .cp = purse.cp}; }

void offer_purse(Play& play, const Id& owner) {
    const Coins purse = play.member(owner).inventory().purse();
    Menu menu{.title = coins_text(purse)};
    add_parting(play, menu, owner, "it all", {}, purse);
    if (purse.cp + purse.sp > 0)
        add_parting(play, menu, owner, "the copper and silver", {}, small_change(purse), false);
    if (purse.gp > 1 && !menu.choices.empty()) menu.add("Some of the gold...", [&] { offer_some_gold(play, owner); });
    offer_or_refuse(play, menu);
}

void add_stripping(Play& play, Menu& menu, const MemberView& fallen) {
    std::vector<Id> ids;
    for (const ItemView& item : fallen.inventory().items()) {
        const int units =
            item.form() ? 1 : static_cast<int>(std::min<std::int64_t>(item.count(), limits::items_granted));
        if (!item.cursed()) ids.insert(ids.end(), static_cast<std::size_t>(units), item.id());
    }
    for (const ValuableView& valuable : fallen.inventory().valuables()) ids.push_back(valuable.id());
    const Coins& purse = fallen.inventory().purse();
    if (!ids.empty() || purse.count() > 0) add_parting(play, menu, fallen.id(), "everything", ids, purse, false);
}

Menu sheet_menu(Play& play, const Id& id) {
    const MemberView member = play.member(id);
    Menu menu{.title = member_text(member), .body = sheet_head(member)};
    menu.add(
        "The whole sheet", [&play, member] { play.front.read(member_text(member), full_sheet(play, member)); }, 's');
    if (!member.living()) add_stripping(play, menu, member);
    ItemViews items = member.inventory().items();
    std::ranges::reverse(items);
    for (const ItemView& item : items) menu.add(item_text(item), [&play, id, item] { offer_item(play, id, item); });
    for (const ValuableView& valuable : member.inventory().valuables()) {
        const std::string label = words(valuable.name(), " (", valuable.value_gp(), " gp)");
        menu.add(label, [&play, id, label, valuable] {
            Menu parting{.title = label};
            add_parting(play, parting, id, "it", {valuable.id()}, {});
            offer_or_refuse(play, parting);
        });
    }
    const Coins& purse = member.inventory().purse();
    if (purse.count() > 0) menu.add(coins_text(purse), [&play, id] { offer_purse(play, id); }, '$');
    return menu;
}

void offer_sheet(Play& play, const Id& member) {
    const Mode mode = play.view.mode();
    play.front.browse([&] { return play.view.mode() == mode ? sheet_menu(play, member) : Menu{}; });
}

void add_lightening(Play& play, Menu& menu) {
    std::vector<DropItems> drops;
    for (const MemberView& member : play.view.party()) {
        const Coins change = small_change(member.inventory().purse());
        if (const DropItems drop{member.id(), {}, change}; change.count() > 0 && play.allows(drop))
            drops.push_back(drop);
    }
    if (drops.empty()) return;
    const auto drop_all = [&play, drops] {
        for (const DropItems& drop : drops) play.send(drop);
    };
    menu.add("Drop all copper and silver", drop_all, 'D').hint =
        any_of(play.view.party(), is_overloaded) ? "drop change" : "";
}

ReorderParty with_in_front(const Play& play, std::vector<Id> leaders) {
    for (const MemberView& member : play.view.party()) {
        if (!contains(leaders, member.id())) leaders.push_back(member.id());
    }
    return {std::move(leaders)};
}

void offer_marching_order(Play& play) {
    std::vector<Id> placed;
    std::string names;
    while (true) {
        Menu menu{
            .title = placed.empty() ? "Who goes first?" : "Who goes next?",
            .body = {{placed.empty() ? "Go back at any point, and the rest follow as they are." : names, Tone::story}}};
        int number = 0;
        for (const MemberView& member : play.view.party()) {
            const char key = key_for_number(++number);
            if (!member.living() || contains(placed, member.id())) continue;
            menu.add(
                words(member_text(member), ", AC ", member.armour_class()),
                [&, member] {
                    placed.push_back(member.id());
                    list_also(names, member.name().str());
                },
                key);
        }
        if (menu.choices.empty() || !play.front.offer(menu)) break;
    }
    if (!placed.empty()) play.send(with_in_front(play, placed));
}

}  // namespace

void browse_members(Play& play, const std::string& title, const std::function<bool(const MemberView&)>& wanted,
                    const std::function<void(const Id&)>& act) {
    const Mode mode = play.view.mode();
    play.front.browse([&] {
        Menu menu{.title = title};
        for (const MemberView& member : play.view.mode() == mode ? play.view.party() : MemberViews()) {
            if (!wanted(member)) continue;
            menu.add(words(member_text(member), ", ", member.inventory().purse().worth_gp(), " gp"),
                     [&act, id = member.id()] { act(id); });
        }
        return menu;
    });
}

void put_armour_in_front(Play& play) {
    std::multimap<int, Id> by_armour_class;
    for (const MemberView& member : play.view.party()) by_armour_class.emplace(member.armour_class(), member.id());
    ReorderParty reorder;
    for (const auto& [armour_class, id] : by_armour_class) reorder.order.push_back(id);
    play.send_quietly(reorder);
}

void add_party(Play& play, Menu& menu) {
    const auto everyone = [](const MemberView&) { return true; };
    const auto sheets = [&play, everyone] {
        browse_members(play, "Whose sheet and pack?", everyone, [&](const Id& id) { offer_sheet(play, id); });
    };
    menu.add("Sheets and packs", sheets, 'i').hint = "party";
    add_lightening(play, menu);
    if (play.allows(with_in_front(play, {}))) menu.add("Marching order", [&] { offer_marching_order(play); }, 'k');
}

}  // namespace tenfoot::tui
