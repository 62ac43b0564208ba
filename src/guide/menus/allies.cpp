#include "guide/menus/moment.hpp"
#include "habits/hirelings.hpp"
#include "tenfoot/catalog/catalog.hpp"

/// Those who go with the party: its retainers, followers and animals, and the bodies that it carries.
namespace tenfoot::guide {
namespace {

Menu classes_menu(const Moment& now, const Id& id) {
    Menu menu{.title = "Which class?"};
    for (const CharacterClass* calling : now.game().catalog->classes()) {
        const auto form_for = [=](const Moment& then) {
            Menu form{.title = calling->name.str(), .body = {class_note(*calling)}};
            then.offer(form, "Take this class", 't',
                       ChooseClass{id, calling->id, ask_first_spell(then, form, *calling, "/spell_ids/0")});
            return form;
        };
        if (form_for(now).choices.front().refused.empty())
            now.nest(menu, calling->name.str(), 0, form_for).id = calling->id.str();
    }
    return menu;
}

Menu hireling_menu(const Moment& now, const Id& id) {
    const MemberView member = member_of(now.view, id);
    Menu menu{.title = member_text(member)};
    if (const std::optional<RetainerView> terms = member.retainer()) {
        menu.body = {words("In the pay of ", name_on_our_side(now.view, terms->employer_id), ", for ",
                           money_text(terms->wage_cp_per_day), " a day and ", terms->treasure_share_pct,
                           "% of a share. Owed ", money_text(terms->owed_cp), ".")};
        now.offer(menu, "Pay them off", 'd', DismissRetainer{id}).ask =
            words(member.name(), " will leave for good. Go on?");
        now.offer(menu, "Make them one of the company", 'p', PromoteRetainer{id});
    }
    for (const MemberView& other : now.party()) {
        if (other.id() == member.controller_id()) continue;
        if (Choice* choice =
                now.offer_if_possible(menu, words("Put them under ", other.name()), 0, TakeControl{other.id(), id}))
            choice->id = other.id().str();
    }
    return menu;
}

Menu ally_menu(const Moment& now, const AllyView& ally) {
    Menu menu{.title = ally_text(now.view, ally)};
    if (ally.kind() == Role::companion)
        menu.body = {"They come along for reasons of their own, and fight as they see fit."};
    if (ally.kind() == Role::follower)
        menu.body = {ally.obeys() ? "In battle it takes orders, or else attacks the nearest foe."
                                  : "It takes no orders, but will defend its master."};
    if (ally.kind() == Role::companion) return menu;

    const MemberViews party = now.party();
    const MemberView* taker = first_where(party, [](const MemberView& one) { return one.able() && !one.kind(); });
    if (const std::optional<GoodsView> load = ally.load(); load && taker) {
        menu.body = {words("It carries ", goods_text(*load), ".")};
        const TakeItems all = unloading(ally, taker->id());
        if (all.coins.count() > 0) {
            const TakeItems coins{all.character_id, all.from_id, {}, all.coins};
            now.nest(menu, "Take coins", '$',
                     [=](const Moment& then) { return coins_form(then, "Take coins", all.coins, coins); });
        }
        for (const ItemView& item : load->items()) {
            if (find_by_id(menu.choices, item.id().str()) || menu.choices.size() > limits::listed) continue;
            now.offer(menu, words("Take ", item.name()), 0, TakeItems{taker->id(), ally.id(), {item.id()}}).id =
                item.id().str();
        }
        if (!all.item_ids.empty() || all.coins.count() > 0)
            now.offer(menu, words("Have ", taker->name(), " take it all"), 't', all);
    }
    add_saddle(now, menu, ally);
    now.offer(menu, "Send it away", 'd', DismissFollower{ally.id()}).ask = "It will not come back. Go on?";
    return menu;
}

Menu allies_menu(const Moment& now) {
    Menu menu{.title = "Allies and burdens"};
    for (const MemberView& member : now.party()) {
        const Id& id = member.id();
        if (member.kind() && member.able()) {
            now.nest(menu, words(member_text(member), ", ", *member.kind()), 0,
                     [id](const Moment& then) { return hireling_menu(then, id); })
                .id = id.str();
        }
        if (member.level() == 0 && member.xp() > 0 && member.able() && !now.view.encounter())
            now.nest(menu, words("Choose a class for ", member.name()), 0,
                     [id](const Moment& then) { return classes_menu(then, id); })
                .id = "class:" + id.str();
        if (Choice* leave = now.offer_if_possible(menu, words("Leave ", member.name(), " here"), 0, AbandonBody{id})) {
            leave->id = "leave:" + id.str();
            leave->note = "The party can come back for them.";
        }
    }
    for (const AllyView& ally : now.view.allies()) {
        if (menu.choices.size() > 2 * limits::listed) break;
        now.nest(menu, ally_text(now.view, ally), 0, [ally](const Moment& then) { return ally_menu(then, ally); }).id =
            ally.id().str();
    }
    for (const BodyView& body : now.view.bodies()) {
        if (Choice* take = now.offer_if_possible(menu, words("Take up ", body.name), 0, RecoverBody{body.id}))
            take->id = body.id.str();
    }
    return menu;
}

}  // namespace

void add_allies(const Moment& now, Menu& menu) {
    if (allies_menu(now).choices.empty()) return;
    Choice& allies = now.nest(menu, "Allies and burdens", 'A', allies_menu);
    const MemberViews party = now.party();
    if (now.view.encounter()) return;
    if (any_of(party, is_overloaded) && !all_of(party, std::mem_fn(&MemberView::able))) {
        allies.note = "The fallen are too heavy to carry. They can be left here.";
        hint(allies, "leave a body");
    } else if (any_of(party, [](const MemberView& one) { return one.level() == 0 && one.xp() > 0 && one.able(); })) {
        hint(allies, "choose a class");
    }
    add_riding(now, menu);
    if (Choice* unload = now.offer_if_possible(menu, "Unload the animals", 'U', Errand{Task::unload}))
        hint(unload, "unload");
}

}  // namespace tenfoot::guide
