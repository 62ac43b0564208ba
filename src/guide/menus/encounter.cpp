#include <functional>

#include "guide/menus/moment.hpp"
#include "habits/lore.hpp"
#include "habits/orders.hpp"

/// Meetings and chases.
namespace tenfoot::guide {
namespace {

std::string odds_of_flight(const EncounterView& encounter) {
    return words("The chance is ", *encounter.evasion_percent(),
                 "%, unless one side is twice as fast. To fail is to be driven on for a day, who knows where.");
}

Menu flight_menu(const Moment& now) {
    Menu menu{.title = "A pursuit", .body = foes_page(*now.view.encounter())};
    Choice& run = now.offer(menu, "Try to shake them off", 'r', Evade{});
    run.note = odds_of_flight(*now.view.encounter());
    hint(run, "run on");
    hint(now.offer(menu, "Turn and fight", 'f', EngageBattle{}), "fight");
    return menu;
}

Menu chase_menu(const Moment& now) {
    if (now.view.outdoors()) return flight_menu(now);
    Menu menu{.title = "A chase", .body = foes_page(*now.view.encounter())};
    hint(now.offer(menu, "Keep running", 'r', Errand{Task::keep_running}), "run on");
    hint(now.offer(menu, "Turn and fight", 'f', EngageBattle{}), "fight");
    for (const Bait bait : {Bait::food, Bait::treasure}) {
        const std::optional<DropItems> drop = find_bait(now.view, bait);
        if (!drop) continue;
        const bool food = bait == Bait::food;
        Choice& choice =
            now.offer(menu, food ? "Drop a day's food" : "Drop " + coins_text(drop->coins), food ? 'F' : 'T', *drop);
        choice.note = food ? "Beasts may stop for it." : "Those who can think may stop for it.";
        choice.ask = "You will not get it back. Drop it?";
        hint(choice, food ? "drop food" : "drop coins");
    }
    return menu;
}

void add_bait(const Moment& now, Menu& menu) {
    Choice& food = now.offer(menu, "Run, dropping food", 'F', Evade{Bait::food});
    food.note = "Beasts may stop for it.";
    food.ask = "Each member drops a day's rations. Go on?";
    std::int64_t worth_cp = 0;
    for (const MemberView& member : now.view.party())
        worth_cp += member.living() ? member.inventory().purse().worth_cp() : 0;
    Choice& coins = priced(now.offer(menu, "Run, dropping every coin", 'T', Evade{Bait::treasure}), worth_cp / 100);
    coins.note = "Those who can think may stop for it.";
    coins.ask = words("The party drops all its coins, worth ", worth_cp / 100, " gp. Go on?");
}

Menu gold_form(const Moment& now, const Parley& offer, std::int64_t most_gp) {
    Menu form{.title = "Offer gold",
              .body = {{"Those who can think may warm to 1 gp for each Hit Die, and more to 10 or 100.", Tone::faint}}};
    form.blanks.push_back(
        {.kind = BlankKind::number, .label = "gp", .at = "/offer_gp", .shown = words(offer.offer_gp), .most = most_gp});
    now.offer(form, "Offer it", 'o', offer);
    return form;
}

Menu bargain_menu(const Moment& now, const Id& speaker) {
    std::int64_t gp = 0;
    for (const MemberView& member : now.party()) gp += member.living() ? member.inventory().purse().worth_gp() : 0;
    gp = std::min<std::int64_t>(gp, limits::number);
    int mouths = 0;
    for (const GroupView& group : now.view.encounter()->groups()) mouths += group.present() ? group.count() : 0;

    Menu menu{.title = "Bargain"};
    const Parley gold{.character_id = speaker, .offer_gp = std::min(10 * mouths, static_cast<int>(gp))};
    if (gp > 0) now.nest(menu, "Offer gold", 'g', [gold, gp](const Moment& then) { return gold_form(then, gold, gp); });
    Parley food{.character_id = speaker, .offer_rations = std::min(mouths, limits::monsters)};
    if (!now.allows(food)) food.offer_rations = 1;
    now.offer(menu, "Offer " + counted(food.offer_rations, "ration"), 'f', food).note =
        "Beasts like any, and like one each better.";
    now.offer(menu, "Ask the way", 'a', Parley{speaker, Ask::way}).note =
        "Those who understand, and mean no harm, may know of stairs, or of how the land lies.";
    Choice& demand = now.offer(menu, "Demand their surrender", 's', Parley{speaker, Ask::surrender});
    demand.note = "They may yield to twice their strength, or to their equal if they were surprised.";
    demand.ask = "If they refuse, they will attack. Go on?";
    return menu;
}

/// Whoever can speak is offered, with the most persuasive first.
void add_bargaining(const Moment& now, Menu& menu) {
    const auto charisma = [](const MemberView& one) { return one.scores()[Ability::cha]; };
    std::vector<MemberView> speakers;
    for (const MemberView& member : now.party()) {
        if (now.allows(Parley{member.id()}))
            speakers.insert(std::ranges::upper_bound(speakers, charisma(member), std::greater(), charisma), member);
    }
    if (speakers.empty()) return;
    Choice& bargain = now.nest(menu, "Bargain", 'b', [speakers](const Moment& then) {
        Menu choosing{.title = "Who speaks?"};
        for (const MemberView& member : speakers) {
            Choice& choice = then.nest(choosing, member_text(member), 0,
                                       [id = member.id()](const Moment& last) { return bargain_menu(last, id); });
            choice.id = member.id().str();
            for (const Id& language : member.languages()) list_also(choice.note, unslugged(language));
        }
        return choosing;
    });
    hint(bargain, "bargain");
}

Menu flights_menu(const Moment& now) {
    Menu menu{.body = {{"Barring it takes the first round of a chase, but then they cannot follow.", Tone::faint}}};
    for (const Evade& flight : flights_by_a_door(now.game())) {
        const std::string how = flight.door_spell
                                    ? words(": ", member_of(now.view, *flight.caster_id).name(), " casts ",
                                            now.game().catalog->spell(*flight.door_spell)->name)
                                : flight.spike ? ", and spike it"
                                               : "";
        now.offer_if_possible(menu, words("By the ", *flight.through, " door", how), 0, flight);
    }
    return menu;
}

Menu standoff_menu(const Moment& now) {
    const EncounterView encounter = *now.view.encounter();
    const bool hostile = encounter.stance() <= Reaction::hostile;
    const bool barred = hostile || encounter.toll_gp() > 0;
    Menu menu{.title = words("They seem ", hostile ? Reaction::hostile : encounter.stance()),
              .body = foes_page(encounter)};
    add_toll(now, menu);
    hint(now.offer(menu, "Fight", 'f', EngageBattle{}), "fight");
    const Command leaving = now.allows(PartWays{}) ? Command(PartWays{}) : Command(Evade{});
    Choice& leave = now.offer(menu, barred ? "Run away" : "Leave them be", 'r', leaving);
    hint(leave, barred ? "run" : "leave");
    if (barred && encounter.evasion_percent() && leave.refused.empty()) {
        leave.label += words(" (", *encounter.evasion_percent(), "%)");
        leave.note = odds_of_flight(encounter);
    }
    std::vector<Job> jobs{{"Parley", 'p', [](const Id& id) { return Parley{id}; },
                           [](const MemberView& one) { return one.scores()[Ability::cha]; }, "parley"}};
    const GroupViews groups = encounter.groups();
    const auto may_be_undead = [](const GroupView& group) {
        const MonsterTemplate* kind = group.in_the_book();
        return !kind || kind->is.has(Category::undead);
    };
    if (any_of(groups, may_be_undead))
        jobs.push_back({"Turn the undead", 't', [](const Id& id) { return TurnUndead{id}; },
                        std::mem_fn(&MemberView::level), "turn undead"});
    for (const GroupView& group : groups) {
        const EnemyViews foes = group.members();
        const MemberViews party = now.party();
        const auto can_be_robbed = [&](const EnemyView& foe) {
            return any_of(party, [&](const MemberView& one) { return now.allows(PickPocket{one.id(), foe.id()}); });
        };
        const EnemyView* victim = first_where(foes, can_be_robbed);
        if (!victim) continue;
        jobs.push_back({"Pick a pocket", 'k', [victim = victim->id()](const Id& id) { return PickPocket{id, victim}; },
                        [](const MemberView& one) { return skill_at(one, ThiefSkill::pick_pockets); }});
        break;
    }
    add_jobs(now, menu, jobs);
    add_bargaining(now, menu);
    add_watched_things(now, menu);
    if (!encounter.description().empty()) menu.body.emplace_back(encounter.description().str(), Tone::story);
    hint(now.offer_if_possible(menu, "Take them prisoner", 'P', TakePrisoners{}), "prisoners");
    hint(now.offer(menu, "Wait and see", 'z', Wait{}), "wait");
    if (hostile && !now.view.outdoors()) add_bait(now, menu);
    if (hostile && !flights_menu(now).choices.empty()) now.nest(menu, "Run through a door", 'D', flights_menu);
    return menu;
}

}  // namespace

Page foes_page(const EncounterView& encounter) {
    Page page;
    for (const GroupView& group : encounter.groups()) {
        if (group.present()) page.emplace_back(group_name(group), Tone::bad).add(", " + group_state(encounter, group));
    }
    return page;
}

Menu encounter_menu(const Moment& now) {
    Menu menu = now.view.encounter()->pursuit_gap_feet() ? chase_menu(now) : standoff_menu(now);
    add_magic(now, menu);
    add_party(now, menu);
    return menu;
}

}  // namespace tenfoot::guide
