#include "guide/menus/moment.hpp"
#include "habits/money.hpp"
#include "habits/upkeep.hpp"

/// The party as a whole: its members, its marching order and its load.
namespace tenfoot::guide {
namespace {

Menu members_menu(const Moment& now) {
    Menu menu{.title = "Whose sheet and pack?"};
    for (const MemberView& member : now.party())
        now.nest(menu, member_text(member), 0, [id = member.id()](const Moment& then) { return member_menu(then, id); })
            .id = member.id().str();
    now.offer_if_possible(menu, "Even out the purses", 'e', Errand{Task::share_load});
    return menu;
}

Menu marching_form(const Moment& now) {
    Menu form{.title = "Marching order",
              .body = {{"Two walk abreast in a corridor, and those in front take the blows.", Tone::faint}}};
    Blank order{.kind = BlankKind::ranking, .label = "Front to back", .at = "/order", .key = "o"};
    ReorderParty as_it_is;
    for (const MemberView& member : now.view.party()) {
        as_it_is.order.push_back(member.id());
        list_also(order.shown, member.name().str());
        add_option(order.options, words(member_text(member), ", AC ", member.armour_class()),
                   wire::Json::string(member.id()), key_for_number(as_it_is.order.size()));
    }
    form.blanks.push_back(std::move(order));
    now.offer(form, "March in this order", 'm', as_it_is);
    now.offer(form, "Put the toughest in front", 't', Errand{Task::close_ranks});
    const std::optional<int> chosen = now.view.columns();
    for (const int columns : {1, 2, 3}) {
        if (chosen != columns && std::ssize(now.view.party()) > columns)
            now.offer(form, words("Never more than ", columns, " abreast"), key_for_number(columns),
                      SetPartyColumns{columns});
    }
    if (chosen) now.offer(form, "As many abreast as fit", 'a', SetPartyColumns{});
    return form;
}

}  // namespace

void add_party(const Moment& now, Menu& menu) {
    hint(now.nest(menu, "Sheets and packs", 'i', members_menu), "party");
    if (modes::at_ease.has(now.view.mode())) {
        const MemberViews party = now.party();
        Choice& order = now.nest(menu, "Marching order", 'k', marching_form);
        if (front_rank_is_weak(party))
            order.note = "Someone behind could take a blow much better than someone in front.";
        if (!party.empty() && (!party[0].able() || (party.size() > 2 && !party[1].able())) && front_rank_is_weak(party))
            hint(order, "order");
        if (Choice* drop = now.offer_if_possible(menu, "Drop all copper and silver", 'D', Errand{Task::drop_change})) {
            if (any_of(party, is_overloaded)) hint(drop, "drop change");
        }
    }
    add_allies(now, menu);
    add_journal(now, menu);
    add_campaign(now, menu);
}

}  // namespace tenfoot::guide
