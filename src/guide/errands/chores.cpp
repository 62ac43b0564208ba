#include <functional>

#include "guide/errands/run.hpp"
#include "guide/things.hpp"
#include "habits/hirelings.hpp"
#include "habits/lore.hpp"
#include "habits/money.hpp"
#include "habits/orders.hpp"
#include "habits/roads.hpp"
#include "habits/shopping.hpp"
#include "habits/upkeep.hpp"
#include "tenfoot/catalog/transport.hpp"
#include "tenfoot/core/attacks.hpp"
#include "tenfoot/protocol/messages.hpp"

/// The errands that are not walks: when each is of any use, and what it sends.
namespace tenfoot::guide {
namespace {

Modes modes_of(Task task) {
    switch (task) {
        case Task::keep_running: return modes::encounter;
        case Task::auto_:
        case Task::fight_on: return modes::fighting;
        case Task::run_away:
        case Task::take_advice: return modes::tactical;
        case Task::take_up: return BeginAdventure::command_kind.allowed_modes;
        case Task::light_up:
        case Task::memorise:
        case Task::rest_until_healed:
        case Task::close_ranks:
        case Task::share_load: return modes::at_ease;
        case Task::drop_change: return modes::abroad;
        case Task::set_out:
        case Task::travel: return modes::town | modes::traveling;
        default: return task >= Task::buy ? modes::town : modes::exploring;
    }
}

std::vector<PrepareSpells> studies_for(const PlayerView& view, const Notebook& notes, const Errand& errand) {
    if (errand.character_id && !errand.selections.empty()) return {{*errand.character_id, errand.selections}};
    std::vector<PrepareSpells> studies;
    for (const MemberView& member : view.party()) {
        if (errand.character_id ? member.id() == errand.character_id : lacks_spells(view, member))
            studies.push_back(usual_spells(view, notes, member.id()));
    }
    return studies;
}

std::vector<Id> searchers(const PlayerView& view) {
    std::multimap<int, Id, std::greater<>> by_eyes;
    for (const MemberView& member : view.party()) {
        if (view.check(Search{member.id(), SearchKind::secret_doors}).empty())
            by_eyes.emplace(member.character_class().secret_doors_in_six, member.id());
    }
    std::vector<Id> ids;
    for (const auto& [chance, id] : by_eyes) ids.push_back(id);
    return ids;
}

const Equipment* ware_of(const PlayerView& view, const Errand& errand) {
    const auto* ware = first_where(view.wares(), [&](const Equipment* one) { return one->id == errand.item_id; });
    return ware ? *ware : nullptr;
}

/// An animal or a vehicle, and the command that buys it.
std::optional<std::pair<int, Command>> from_the_stable(const Errand& errand) {
    if (const Mount* animal = find_by_id(transport().mounts, *errand.item_id))
        return std::pair(animal->cost_gp, Command(PurchaseAnimal{*errand.character_id, animal->id}));
    if (const Vehicle* vehicle = find_by_id(transport().vehicles, *errand.item_id))
        return std::pair(vehicle->cost_gp, Command(PurchaseVehicle{*errand.character_id, vehicle->id}));
    return std::nullopt;
}

Rejections objection_to_buying(const PlayerView& view, const Errand& errand) {
    const auto deal = from_the_stable(errand);
    Rejections alone =
        deal ? view.check(deal->second) : view.check(PurchaseEquipment{*errand.character_id, {*errand.item_id}});
    if (alone.empty() || alone.front().why != Why::purchase_insufficient_funds) return alone;
    const std::int64_t means = means_gp(view.party());
    return means >= (deal ? deal->first : ware_of(view, errand)->cost_gp)
               ? Rejections{}
               : pointless(words("The party has only ", means, " gp."));
}

Rejections unless(bool of_use, const char* why_not) { return of_use ? Rejections{} : pointless(why_not); }

/// Nothing can be lit once monsters are met at the entrance.
void go_down(Run& run, const EnterDungeon& entering) {
    if (run.view().check(entering).empty() && !run.notes().chose_the_dark && run.manner().lights_torches &&
        run.view().light_rounds().value_or(0) <= rounds_per_turn)
        light_up(run);
    run.insist(entering);
}

void travel(Run& run, Hex goal, const std::optional<Command>& then) {
    run.quietly = true;
    if (!travel_to(run, goal) || !then) return;
    run.quietly = false;
    if (const auto* entering = then->as<EnterDungeon>()) return go_down(run, *entering);
    run.insist(*then);
}

void set_out_on_the_map(Run& run, const Errand& errand) {
    const std::vector<ChartMarkView> dungeons = known_dungeons(*run.view().travel());
    const ChartMarkView* mark = errand.dungeon_id  ? find_by_id(dungeons, *errand.dungeon_id)
                                : dungeons.empty() ? nullptr
                                                   : dungeons.data();
    if (!mark) return run.decline("The party knows of no such dungeon.");
    travel(run, mark->at, EnterDungeon{mark->id});
}

void set_out(Run& run, const Errand& errand) {
    if (run.view().travel()) return set_out_on_the_map(run, errand);
    const std::vector<DungeonView> dungeons = run.view().town()->dungeons;
    const EnterDungeon entering{errand.dungeon_id.value_or(dungeons.front().id())};
    if (const Rejections refusal = run.view().check(entering); !refusal.empty()) return run.decline(refusal);
    const bool near = any_of(
        dungeons, [&](const DungeonView& one) { return one.id() == entering.dungeon_id && one.travel_turns() <= 1; });
    memorise_the_usual(run);
    // Nothing can be lit once monsters are met at the entrance, but a long road would waste the flame.
    if (near) tend_light(run);
    if (run.insist(entering) && run.view().mode() == Mode::exploring) tend_light(run);
}

/// It stops a round before the party would be caught, while there is still time to drop something or to turn.
void keep_running(Run& run) {
    const auto gap = [&] { return run.view().encounter() ? run.view().encounter()->pursuit_gap_feet() : std::nullopt; };
    for (std::optional<int> before = gap(); before && run.insist(Wait{}); before = gap()) {
        if (!gap() || 2 * *gap() - *before > melee_feet) continue;
        run.say({words("They are only ", *gap(), " feet behind, and gaining."), Tone::bad});
        return run.stop(Stop::news);
    }
}

void search_in_turn(Run& run) {
    const auto doors = [&] {
        return count_where(values_of<Direction>,
                           [&](Direction side) { return run.view().room()->exit(side).kind == EdgeKind::door; });
    };
    const int before = doors();
    for (const Id& member : searchers(run.view())) {
        if (!run.insist(Search{member, SearchKind::secret_doors})) return;
        if (run.view().mode() == Mode::exploring) tend_light(run);
        if (run.view().mode() != Mode::exploring || doors() != before) return run.stop(Stop::news);
    }
}

bool is_safe_treasure(const Thing& thing) {
    return thing.kind == Thing::treasure && !thing.trap_found && thing.climb_feet == 0;
}

void take_all(Run& run) {
    const PlayerView& view = run.view();
    const int level = view.position()->level;
    for (const Thing& thing : things_here(view)) {
        if (!is_safe_treasure(thing)) continue;
        const int health = health_of(view.party());
        if (!walk_to(run, location_on(*view.map(), thing.cell)) || !run.insist(TakeTreasure{thing.id})) return;
        if (view.mode() != Mode::exploring || view.position()->level != level || health_of(view.party()) != health)
            return run.stop(Stop::news);
    }
}

void tell_of_hunger(Run& run) {
    if (!run.view().deprivation().entries.empty()) run.say({"The food or the water has run out.", Tone::bad});
}

void convalesce(Run& run) {
    const int days = rest_until_healed(run);
    if (days == 0) return run.decline(run.view().check(Rest{RestKind::day}));
    const bool well = !needs_rest(run.view().party());
    run.say(words("The party rests for ", counted(days, "day"), well ? ", and is well again." : "."));
    tell_of_hunger(run);
}

void study(Run& run, const Errand& errand) {
    const std::vector<PrepareSpells> studies = studies_for(run.view(), run.notes(), errand);
    const Rounds before = run.view().clock_rounds();
    const bool done = memorise(run, studies);
    if (run.view().clock_rounds() - before >= rounds_per_day / 3) run.say("That has taken a night's sleep.");
    for (const PrepareSpells& wanted : done || run.view().encounter() ? std::vector<PrepareSpells>() : studies) {
        if (member_of(run.view(), wanted.character_id).may_prepare()) return run.decline(run.view().check(wanted));
    }
    if (!done) run.decline(run.view().check(Rest{RestKind::night}), Stop::news);
}

void tell_of_order(Run& run) {
    run.say(words("The marching order is ", names_where(run.view().party(), std::mem_fn(&MemberView::living)), "."));
}

void outfit(Run& run) {
    for (const MemberView& member : run.view().party()) {
        if (!is_unequipped(member)) continue;
        buy_kit(run, member);
        run.say(Passage(words(member.name(), " has: "), Tone::strong).add(goods_text(member.inventory()) + "."));
    }
    if (run.offer(best_marching_order(run.view().party()))) tell_of_order(run);
}

void buy_one(Run& run, const Errand& errand) {
    const MemberView buyer = member_of(run.view(), *errand.character_id);
    if (const auto deal = from_the_stable(errand)) {
        if (raise(run, buyer, deal->first)) run.insist(deal->second);
        return;
    }
    const Equipment& ware = *ware_of(run.view(), errand);
    const bool borrows = means_gp(buyer) < ware.cost_gp;
    if (!buy(run, buyer, ware)) return;
    const bool worn = any_of(buyer.inventory().items(),
                             [&](const ItemView& item) { return item.id() == ware.id && item.equipped(); });
    run.say(words(buyer.name(), " buys ", ware.name, " for ", ware.cost_gp, " gp", borrows ? ", with a loan" : "",
                  worn ? ", and has it ready." : "."));
}

void buy_stores(Run& run) {
    const std::int64_t before = means_gp(run.view().party());
    restock(run);
    const SuppliesView now = run.view().supplies();
    run.say(words("The party spends ", before - means_gp(run.view().party()), " gp, and has ",
                  counted(now.rations, "ration"), " and ", counted(now.torches, "torch"), "."));
}

void bank(Run& run) {
    if (!any_of(run.view().party(), has_coins_to_bank)) return;
    bank_coins(run);
    run.say("The coins go into the bank, where they weigh nothing and can still be spent.");
}

void sell(Run& run) {
    const Sale sale = sale_of_jewels(run.view());
    if (!run.insist(sale.command)) return;
    run.say({words("The jewels fetch ", sale.worth_gp, " gp."), Tone::gold});
    bank(run);
}

void recruit(Run& run, const Errand& errand) {
    if (run.insist(Recruit{errand.name, errand.class_id}) && run.offer(best_marching_order(run.view().party())))
        tell_of_order(run);
}

}  // namespace

void memorise_the_usual(Run& run) { memorise(run, studies_for(run.view(), run.notes(), {})); }

void Errand::validate(Faults& faults) const {
    const auto needs = [&](Task task, bool has, const char* field) {
        if (errand == task && !has)
            faults.push_back({.path = field, .message = "this errand needs it", .code = "missing"});
    };
    needs(Task::go_to, to && to->position, "to");
    needs(Task::travel, hex.has_value(), "hex");
    needs(Task::step, direction.has_value(), "direction");
    needs(Task::buy, character_id.has_value(), "character_id");
    needs(Task::buy, item_id.has_value(), "item_id");
    needs(Task::take_up, adventure.has_value(), "adventure");
    needs(Task::recruit, !name.empty(), "name");
    if (then.is_null()) return;
    const CommandEntry* entry = find_command(then["command_type"].text.view());
    if (!entry || entry->kind->seat != Seat::player)
        faults.push_back({.path = "then", .message = "expected a player's command"});
}

Rejections objection_to(const PlayerView& view, const Notebook& notes, const Errand& errand) {
    if (!modes_of(errand.errand).has(view.mode()))
        return refuse(Why::wrong_mode, {{"command", errand.errand}, {"mode", view.mode()}});
    const MemberViews party = view.party();
    switch (errand.errand) {
        case Task::travel:
            if (!view.travel()) return refuse(Why::map_none);
            if (!view.travel()->chart().contains(*errand.hex)) return refuse(Why::march_off_map);
            if (view.in_town()) return view.check(SetOut{});
            return unless(view.travel()->at() != errand.hex || !errand.then.is_null(), "The party is there already.");
        case Task::keep_running:
            return unless(view.encounter()->pursuit_gap_feet().has_value(), "Nobody is chasing the party.");
        case Task::auto_: return errand.character_id ? view.check(EndTacticalTurn{errand.character_id}) : Rejections{};
        case Task::run_away:
            return unless(view.encounter()->tactical()->knows_a_way_out(),
                          "The party has seen no way out that is open.");
        case Task::take_advice: return view.check(DeclareTacticalRound{});
        case Task::light_up:
            return unless(light_at_hand(view).has_value(), "Nobody has both something to light and a way to light it.");
        case Task::search: return unless(!searchers(view).empty(), "All have tried here, or it is too dark.");
        case Task::take_all:
            return unless(any_of(things_here(view), is_safe_treasure), "There is nothing here to take.");
        case Task::memorise:
            if (errand.character_id &&
                !any_of(party, [&](const MemberView& one) { return one.id() == errand.character_id; }))
                return refuse(Why::unknown_member, {{"character", *errand.character_id}});
            return unless(!studies_for(view, notes, errand).empty(),
                          "Every caster has all the spells that they can hold.");
        case Task::rest_until_healed: return unless(needs_rest(party), "Nobody is hurt.");
        case Task::share_load: return unless(purses_are_uneven(party), "The purses are much of a weight.");
        case Task::drop_change:
            return unless(
                any_of(party, [](const MemberView& one) { return small_change(one.inventory().purse()).count() > 0; }),
                "Nobody has any copper or silver.");
        case Task::take_up: return view.check(BeginAdventure{*errand.adventure});
        case Task::buy: return objection_to_buying(view, errand);
        case Task::restock: {
            const auto list = shopping_list(view);
            if (list.empty()) return pointless("The party is not short of anything.");
            return unless(any_of(list, [&](const Want& want) { return want.ware->cost_gp <= means_gp(party); }),
                          "The party cannot afford any of it.");
        }
        case Task::outfit: return unless(any_of(party, is_unequipped), "Everyone has some equipment.");
        case Task::sell: return unless(!sale_of_jewels(view).command.item_ids.empty(), "The party has no jewels.");
        case Task::bank: return unless(any_of(party, has_coins_to_bank), "No purse is heavy.");
        case Task::unload:
            return unless(any_of(view.allies(), has_treasure_to_unload), "No animal carries any treasure.");
        case Task::recruit: return view.check(Recruit{errand.name, errand.class_id});
        default: return {};
    }
}

void run_errand(Run& run, const Errand& errand) {
    const std::optional<Command> then = errand.then.is_null() ? std::nullopt : parse_command(errand.then);
    if (const Rejections objection = objection_to(run.view(), run.notes(), errand); !objection.empty())
        return run.decline(objection);
    run.quietly = errand.errand >= Task::set_out && !modes_of(errand.errand).within(modes::fighting) &&
                  errand.errand != Task::take_all;
    switch (errand.errand) {
        case Task::explore: return explore(run);
        case Task::go_to:
            if (!then && run.view().position()->cell == errand.to->position &&
                run.view().map()->level_number() == errand.to->level_number) {
                return run.decline("The party is there already.");
            }
            if (walk_to(run, *errand.to) && then) run.insist(*then);
            return;
        case Task::home: return walk_home(run);
        case Task::step: return step(run, *errand.direction);
        case Task::set_out: return set_out(run, errand);
        case Task::travel: return travel(run, *errand.hex, then);
        case Task::take_up: return take_up(run, errand);
        case Task::keep_running: return keep_running(run);
        case Task::fight_on:
        case Task::auto_:
        case Task::run_away:
        case Task::take_advice: return fight(run, errand);
        case Task::light_up: light_up(run); return;
        case Task::search: return search_in_turn(run);
        case Task::take_all: return take_all(run);
        case Task::memorise: return study(run, errand);
        case Task::rest_until_healed: return convalesce(run);
        case Task::close_ranks:
            if (run.insist(best_marching_order(run.view().party()))) tell_of_order(run);
            return;
        case Task::share_load: share_load(run); return run.say("The party evens out its purses.");
        case Task::drop_change:
            drop_small_change(run, -1);
            return run.say("The party leaves its copper and silver on the floor.");
        case Task::buy: return buy_one(run, errand);
        case Task::restock: return buy_stores(run);
        case Task::outfit: return outfit(run);
        case Task::sell: return sell(run);
        case Task::bank: return bank(run);
        case Task::recruit: return recruit(run, errand);
        case Task::unload:
            unload_animals(run);
            run.say("The treasure comes off the animals.");
            return bank(run);
    }
}

}  // namespace tenfoot::guide
