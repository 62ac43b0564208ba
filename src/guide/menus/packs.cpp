#include "guide/menus/moment.hpp"
#include "tenfoot/text/entries.hpp"

/// A member's sheet, and what they carry.
namespace tenfoot::guide {
namespace {

Page sheet_head(const MemberView& member) {
    const std::string next = member.next_level_xp() ? words(" of ", *member.next_level_xp()) : "";
    Page page{scores_text(member.scores()),
              words("Level ", member.level(), "  XP ", member.xp(), next, "  AC ", member.armour_class(), " [",
                    member.armour_class_ascending(), "]  THAC0 ", member.thac0())};
    std::string spells;
    for (const MemorizedSpell& copy : member.memorized()) list_also(spells, spell_name(*copy.spell, copy.reversed));
    if (!spells.empty()) page.emplace_back("Spells: " + spells, Tone::story);
    return page;
}

Menu whole_sheet(const Moment& now, const MemberView& member) {
    Page page = sheet_head(member);
    const auto add_row = [&](const std::string& label, const std::string& value) {
        if (!value.empty()) page.emplace_back(label + ": ", Tone::strong).add(value);
    };
    std::string saves, skills, tongues, book, effects;
    for (const SaveCategory save : values_of<SaveCategory>) list_also(saves, words(save, " ", member.saves()[save]));
    for (const ThiefSkill skill : values_of<ThiefSkill>) {
        const int chance = member.skills().value_or(ThiefSkills{})[skill];
        if (chance > 0) list_also(skills, words(skill, " ", chance, skill == ThiefSkill::hear_noise ? " in 6" : "%"));
    }
    for (const Id& language : member.languages()) list_also(tongues, unslugged(language));
    for (const Spell* spell : member.spell_book()) list_also(book, spell->name.str());
    for (const MemberEffectView& effect : now.view.effects()) {
        const std::string left =
            effect.remaining_rounds ? words(" (", counted(*effect.remaining_rounds, "round"), ")") : "";
        if (effect.character_id == member.id())
            list_also(effects, (effect.label.empty() ? unslugged(effect.kind) : effect.label.str()) + left);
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
    return {.title = member_text(member), .body = std::move(page)};
}

/// Some of what a member carries.
struct Lot {
    Id owner;
    std::vector<Id> ids;
    Coins coins;
};

/// A sleeper's things are taken, and anyone else's given.
Command handing(const Moment& now, const Lot& lot, const Id& taker) {
    const MemberView owner = member_of(now.view, lot.owner);
    if (owner.living() && !owner.able()) return TakeItems{taker, lot.owner, lot.ids, lot.coins};
    return GiveItems{lot.owner, taker, lot.ids, lot.coins};
}

Menu takers_menu(const Moment& now, const Lot& lot) {
    Menu menu{.title = "To whom?"};
    const auto add_taker = [&](const Id& id, const std::string& label) {
        const Command gift = handing(now, lot, id);
        const auto how_much = [=](const Moment& then) {
            return coins_form(then, words("Give to ", name_on_our_side(then.view, id)), lot.coins, gift);
        };
        (lot.ids.empty() ? now.nest(menu, label, 0, how_much) : now.offer(menu, label, 0, gift)).id = id.str();
    };
    for (const MemberView& one : now.party()) {
        if (one.id() != lot.owner && one.living()) add_taker(one.id(), member_text(one));
    }
    for (const AllyView& ally : now.view.allies()) {
        if (ally.kind() != Role::follower && menu.choices.size() < 2 * limits::listed)
            add_taker(ally.id(), ally_text(now.view, ally));
    }
    return menu;
}

/// Adds giving, and dropping or banking. `keys` has one for each of the two.
void add_parting(const Moment& now, Menu& menu, const std::string& what, const Lot& lot, const char* keys) {
    const MemberViews party = now.party();
    const MemberView* other =
        first_where(party, [&](const MemberView& one) { return one.able() && one.id() != lot.owner; });
    if (other || !now.view.allies().empty()) {
        now.nest(menu, "Give " + what, keys[0], [lot](const Moment& then) { return takers_menu(then, lot); }).refused =
            other ? now.reason(now.view.check(handing(now, lot, other->id()))) : "";
    }
    const bool in_town = now.view.in_town();
    const std::string label = in_town ? "Bank " + what : "Drop " + what;
    const Command command =
        in_town ? Command(Deposit{lot.owner, lot.coins, lot.ids}) : Command(DropItems{lot.owner, lot.ids, lot.coins});
    const auto how_much = [=](const Moment& then) { return coins_form(then, label, lot.coins, command); };
    Choice& choice =
        lot.ids.empty() ? now.nest(menu, label, keys[1], how_much) : now.offer(menu, label, keys[1], command);
    choice.refused = now.reason(now.view.check(command));
}

/// Like things that are held alike, as one entry.
struct Stack {
    ItemView first;
    std::vector<Id> units;

    std::string id() const { return words(first.id(), first.equipped() ? ":ready" : ""); }
    std::string label() const {
        return words(capitalised(name_in_pack(first.name().str(), first.base())),
                     units.size() > 1 ? words(" x", units.size()) : "",
                     !first.equipped()                   ? ""
                     : first.equipped() == Slot::wielded ? " (in hand)"
                                                         : " (worn)",
                     first.cursed() ? " (cursed)" : "");
    }
};

std::vector<Stack> stacks_of(const MemberView& member) {
    std::vector<Stack> stacks;
    ItemViews items = member.inventory().items();
    std::ranges::reverse(items);
    for (const ItemView& item : items) {
        Stack* like = first_where(stacks, [&](const Stack& one) {
            return one.first.id() == item.id() && one.first.equipped() == item.equipped();
        });
        if (!like && stacks.size() == limits::listed) break;
        std::vector<Id>& units = (like ? *like : stacks.emplace_back(Stack{item})).units;
        units.resize(
            std::min<std::size_t>(units.size() + static_cast<std::size_t>(item.count()), limits::items_granted),
            item.id());
    }
    return stacks;
}

Menu item_menu(const Moment& now, const Id& owner, const Stack& stack) {
    const ItemView& item = stack.first;
    Menu menu;
    const bool is_gear = item.base() && item.base()->item_type >= ItemType::gear;
    if (item.equipped()) {
        now.offer(menu, "Put it away", 'p', UnequipItem{owner, item.id()});
    } else if (!now.offer_if_possible(menu, "Wear or wield it", 'e', EquipItem{owner, item.id()}) && !is_gear) {
        const Rejections why = now.view.check(ReadyItem{owner, item.id()});
        if (why.empty() || why.front().why != Why::equip_not_equippable)
            now.offer(menu, "Take it up, in place of what is held", 'e', ReadyItem{owner, item.id()});
    }
    if (Menu uses = item.form() ? item_magic_menu(now, owner, item.id()) : Menu{}; !uses.choices.empty())
        now.nest(menu, "Use it", 'u',
                 [uses](const Moment&) { return uses.choices.size() == 1 ? uses.choices.front().open() : uses; });
    const bool several = stack.units.size() > 1 && !item.form();
    add_parting(now, menu, several ? "one" : "it", {owner, {item.id()}}, "gd");
    if (several) add_parting(now, menu, words("all ", stack.units.size()), {owner, stack.units}, "GD");
    if (!item.description().empty()) menu.body = {{item.description().str(), Tone::story}};
    if (item.unidentified()) menu.body = {{"It is magic. Only using it will tell what it does.", Tone::story}};
    if (const std::optional<SwordView> mind = item.sentience())
        menu.body.emplace_back(words("It has a mind of its own, and is ", mind->alignment, "."), Tone::story);
    if (item.template_id() || (item.base() && !item.form())) {
        now.nest(menu, "Read about it", 'r', [item](const Moment&) {
            const std::string entry = item.template_id() ? describe(*item.template_id()) : describe(*item.base());
            return Menu{.title = item.name().str(), .body = {entry.substr(entry.find('\n') + 1)}};
        });
    }
    return menu;
}

Menu jewel_menu(const Moment& now, const Id& owner, const ValuableView& jewel) {
    Menu menu;
    if (now.view.in_town()) {
        priced(now.offer(menu, "Sell it", 's', SellTreasure{{jewel.id()}}), -jewel.value_gp()).ask =
            words("Sell it for ", jewel.value_gp(), " gp?");
    }
    add_parting(now, menu, "it", {owner, {jewel.id()}}, "gd");
    return menu;
}

Lot everything_of(const MemberView& member) {
    Lot lot{member.id(), {}, member.inventory().purse()};
    for (const Stack& stack : stacks_of(member)) {
        if (stack.first.cursed()) continue;
        lot.ids.insert(lot.ids.end(), stack.first.form() ? 1 : stack.units.size(), stack.first.id());
    }
    for (const ValuableView& jewel : member.inventory().valuables()) lot.ids.push_back(jewel.id());
    return lot;
}

}  // namespace

Menu member_menu(const Moment& now, const Id& id) {
    const MemberView member = member_of(now.view, id);
    Menu menu{.title = member_text(member), .body = sheet_head(member), .stays = true};
    now.nest(menu, "The whole sheet", 's', [member](const Moment& then) { return whole_sheet(then, member); });
    if (const Lot all = member.living() ? Lot{} : everything_of(member); !all.ids.empty())
        add_parting(now, menu, "everything", all, "GD");
    for (const MemberView& waker : member.has(Condition::asleep) ? now.party() : MemberViews()) {
        if (now.offer_if_possible(menu, words("Have ", waker.name(), " wake them"), 'w', WakeMember{waker.id(), id}))
            break;
    }
    for (const Stack& stack : stacks_of(member))
        now.nest(menu, stack.label(), 0, [id, stack](const Moment& then) { return item_menu(then, id, stack); }).id =
            stack.id();

    const ValuableViews jewels = member.inventory().valuables();
    for (const ValuableView& jewel : jewels) {
        const auto is_alike = [&](const ValuableView& other) {
            return other.name() == jewel.name() && other.value_gp() == jewel.value_gp();
        };
        if (menu.choices.size() > 2 * limits::listed) break;
        if (first_where(jewels, is_alike) != &jewel) continue;
        const int count = count_where(jewels, is_alike);
        now.nest(menu, words(jewel.name(), " (", jewel.value_gp(), " gp)", count > 1 ? words(" x", count) : ""), 0,
                 [id, jewel](const Moment& then) { return jewel_menu(then, id, jewel); })
            .id = jewel.id().str();
    }
    const Coins purse = member.inventory().purse();
    if (purse.count() == 0) return menu;
    now.nest(menu, coins_text(purse), '$', [id, purse](const Moment& then) {
        Menu parting;
        add_parting(then, parting, "coins", {id, {}, purse}, "gd");
        return parting;
    });
    return menu;
}

}  // namespace tenfoot::guide
