#include <ranges>

#include "analysis/solver/prospects.hpp"
#include "analysis/solver/venture.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/protocol/commands.hpp"

/// The commands that each of the search's moves comes to.
namespace tenfoot::solver {
namespace {

const Creature* first_able(const Game& game) {
    return first_where(game.party(), [](const Creature& member) { return member.able(); });
}

}  // namespace

bool Venture::carry_out(const Move& move) {
    const Plot& plot = shop_->plot;
    const Link nowhere;
    const Link& link = move.link == none ? nowhere : plot.ways.links[move.link];
    const Id& id = move.term == none ? Id() : plot.terms[move.term].id;
    const Site* fall = move.falls.empty() ? nullptr : move.falls.back();
    switch (move.act) {
        case Act::go: return cross(link, fall);
        case Act::slip_past:
            return cross(link) && clear_encounters(false) && node() == link.to && play(CloseDoor{opposite(*link.side)});
        case Act::spring:
            return (!game().dungeon->state_of(*link.door).open || play(CloseDoor{*link.side})) && open(link, fall);
        case Act::spike: return open(link) && (stands_open(*link.door) || play(WedgeDoor{*link.side}));
        case Act::take: return reach(*move.feature) && play(TakeTreasure{move.feature->id}, false, false, fall);
        case Act::use:
        case Act::guess: return reach(*move.feature) && use(move, fall);
        case Act::buy: {
            const int fact = plot.find(Topic::has, id);
            const std::int64_t lots = std::max<std::int64_t>(1, fact == none ? 1 : plot.terms[fact].enough - count(id));
            shop_->spend(lots);
            return play(PurchaseEquipment{thief_, std::vector<Id>(static_cast<std::size_t>(lots), id)});
        }
        case Act::sell: return sell(id);
        case Act::hire: return hire();
        case Act::dismiss: return !retainers().empty() && play(DismissRetainer{retainers().front()});
        case Act::pay_off: return walk_to(town) && play(SettleRetainers{});
        case Act::recruit: return play(Recruit{"Recruit", "thief"});
        case Act::abandon: return play(AbandonBody{move.subject});
        case Act::perish: return perish(move.subject);
        case Act::plunder: return play(TakeTreasure{move.subject, thief_});
        case Act::consume: return consume(move.subject, move.term);
        case Act::toil:
            for (int turns = 0; turns < turns_per_day && !fact_holds(move.term); ++turns) {
                if (!work()) return false;
            }
            return true;
        case Act::drop: return drop(id, limits::wealth);
        case Act::shed_coins:
            for (const Creature& member : game().party()) {
                const Coins purse = member.goods->coins;
                const std::int64_t kept_gp =
                    member.id == thief_ ? (std::get<std::int64_t>(*plot.terms[move.term].value) - 1) / 100 : 0;
                const Coins shed{purse.pp, std::max<std::int64_t>(0, purse.gp - kept_gp), purse.ep, purse.sp, purse.cp};
                if (shed.count() > 0 && !play(DropItems{member.id, {}, shed})) return false;
            }
            return true;
        case Act::retake: return drop(id, 1) && play(TakeTreasure{pile_id, thief_});
        case Act::pick_up: return play(TakeTreasure{pile_id, thief_});
        case Act::find_trap:
            if (!move.feature) return search(SearchKind::room_traps);
            return reach(*move.feature) && play(InspectTreasure{thief_, move.feature->id}, true, true);
        case Act::disarm: return play(RemoveTreasureTrap{thief_, move.feature->id}, true, true);
        case Act::wait: {
            if (move.term == none) return rest_until(game().clock + 1 + (move.turns - 1) * rounds_per_turn);
            const std::optional<Rounds> moment = moment_of(game(), plot.terms[move.term]);
            return moment && rest_until(*moment);
        }
        case Act::recover: return recover();
        case Act::summon: return summon(move) && (move.term == none || plot.terms[move.term].is_delicate() || fight());
        case Act::relight: lit_ = !lit_; return true;
        case Act::fight: return game().encounter && fight();
        case Act::cull: return game().encounter && fight(&id) && play(EndEncounter{EncounterOutcome::escaped});
        case Act::settle:
            return move.outcome == EncounterOutcome::departed ? play(PartWays{}) : play(EndEncounter{move.outcome});
        case Act::parley: return first_able(game()) && play(Parley{first_able(game())->id});
        case Act::attack: return play(EngageBattle{});
        case Act::linger: return play(Wait{});
        case Act::flee: break;
    }
    return play(EndEncounter{EncounterOutcome::escaped});
}

bool Venture::walk_to(int goal) {
    const Ways& ways = shop_->plot.ways;
    Numbered<Workshop::Mark>& marks = shop_->marks;
    const int stamp = shop_->fresh_stamp();
    std::vector<int> queue{node()};
    marks[queue.front()] = {stamp};
    // On a map the way of fewest hexes may not be the quickest, so a node is looked at again if a quicker is found.
    const auto is_beaten = [&](int at, int length) { return marks[at].stamp == stamp && marks[at].length <= length; };
    for (std::size_t i = 0; i < queue.size(); ++i) {
        if (is_beaten(goal, marks[queue[i]].length + 1)) continue;
        for (const int link : ways.nodes[queue[i]].out) {
            const int next = ways.links[link].to, length = marks[queue[i]].length + ways.length_of(ways.links[link]);
            if (is_beaten(next, length) || passage(link) != Passage::free) continue;
            marks[next] = {stamp, link, length};
            queue.push_back(next);
        }
    }
    shop_->spend(std::ssize(queue));
    if (marks[goal].stamp != stamp) return false;
    std::vector<const Link*> route;
    for (int at = goal; marks[at].link != none; at = route.back()->from) route.push_back(&ways.links[marks[at].link]);
    return all_of(route | std::views::reverse,
                  [&](const Link* link) { return cross(*link) && clear_encounters(true) && node() == link->to; });
}

/// A journey is timed by its end.
bool Venture::await(Period period, const Move& move) {
    const Adventure& adventure = *game().adventure;
    const Link* link = move.link == none ? nullptr : &shop_->plot.ways.links[move.link];
    const Level* far = adventure.land               ? nullptr
                       : link && link->from == town ? link->to_level
                       : link && link->to == town   ? &level_here(game())
                                                    : nullptr;
    const std::optional<Rounds> length = link && link->heading ? ready_to_march(*link)
                                         : far                 ? far->dungeon->travel_turns * rounds_per_turn
                                                               : 0;
    if (!length) return false;
    const Rounds journey = *length;
    if (adventure.period(game().clock + journey) == period) return true;
    const int before = node();
    const Twilight moment = period == Period::day ? Twilight::dawn : Twilight::dusk;
    return rest_until(adventure.next_twilight(game().clock + journey, moment) - journey) && !game().encounter &&
           node() == before;
}

/// Triggers run only once a rest is over, so near a moment that one waits for it goes a turn at a time.
bool Venture::rest_until(Rounds clock) {
    // A camp lasts until a dawn.
    const Rounds night = 48 * rounds_per_turn + (game().outdoors() ? rounds_per_day : 0);
    while (game().clock < clock) {
        const auto comes_in_the_night = [&](const Term& term) {
            return term.is_of_time() && moment_of(game(), term).value_or(clock) < game().clock + night;
        };
        const Plot& plot = shop_->plot;
        const bool long_rest =
            !lit_ && clock - game().clock >= night && !(plot.is_timed && any_of(plot.terms, comes_in_the_night));
        if (!clear_encounters(true) || !play(Rest{long_rest ? RestKind::night : RestKind::turn})) return false;
    }
    return true;
}

bool Venture::recover() {
    const auto wounds = [&] {
        std::int64_t lost = 0;
        for (const Creature& member : game().party()) lost += member.active() ? member.max_hp - member.hp : 0;
        return lost;
    };
    for (std::int64_t before = wounds() + 1; wounds() > 0 && wounds() < before;) {
        before = wounds();
        if (!play(Rest{RestKind::day}) || !clear_encounters(true)) return false;
    }
    return true;
}

bool Venture::cross(const Link& link, const Site* fall) {
    if (link.door && !open(link)) return false;
    if (link.transition && !known_way(game(), link.transition) && !search(SearchKind::secret_doors)) return false;
    if (node() != link.from) return false;
    const Plot& plot = shop_->plot;
    const bool by_light = link.transition && wants_light(plot.link_gates[plot.ways.index_of(link)]);
    if (link.side) return play(MoveParty{*link.side}, by_light, false, fall);
    if (link.transition) return play(UseStairs{}, by_light, false, fall);
    if (plot.adventure.land) return cross_country(link, fall);
    const Dungeon& dungeon = link.to_level ? *link.to_level->dungeon : *level_here(game()).dungeon;
    if (link.from == town && session_.check(SettleRetainers{}).empty()) send(SettleRetainers{});
    tend_light(lit_, (dungeon.travel_turns + 1) * rounds_per_turn);
    return link.to_level ? play(EnterDungeon{dungeon.id}, false, false, fall) : play(TravelToTown{});
}

bool Venture::search(SearchKind kind) {
    tend_light(true, rounds_per_turn);
    const Creature* searcher = first_where(
        game().party(), [&](const Creature& each) { return session_.check(Search{each.id, kind}).empty(); });
    return searcher && play(Search{searcher->id, kind}, true, true) && clear_encounters(true);
}

bool Venture::open(const Link& link, const Site* fall) {
    const Door& door = *link.door;
    const Direction side = *link.side;
    if (!is_known(game(), door) && !search(SearchKind::secret_doors)) return false;
    if (game().dungeon->state_of(door).open) return true;
    if (const Effect* hold = find_effect(game(), door.ref, Mark::portal_held)) {
        if (!hold->expires || !rest_until(*hold->expires) || !clear_encounters(true)) return false;
    }
    const bool has_key = door.key_item_id && count(*door.key_item_id) > 0;
    if (is_locked(game(), door) && !has_key && !(play(PickLock{side, thief_}, true, true) && clear_encounters(true)))
        return false;
    const bool by_light = wants_light(shop_->plot.gate_of(door));
    return node() == link.from && (is_stuck(game(), door) ? play(ForceDoor{side, thief_}, by_light, true, fall)
                                                          : play(OpenDoor{side}, by_light, false, fall));
}

bool Venture::reach(const Feature& feature) {
    if (feature.hidden && !is_apparent(game(), feature) && !search(SearchKind::secret_doors)) return false;
    if (is_within_reach(game(), feature)) return true;
    tend_light(lit_, 3 * rounds_per_turn);
    shop_->luck.attempts = (feature.climb_feet + 99) / 100;  // A roll for each hundred feet.
    return send(Climb{thief_, feature.id}) && clear_encounters(true);
}

bool Venture::use(const Move& move, const Site* fall) {
    UseFeature command{move.feature->id};
    if (const FeatureUse* written = move.use->written) {
        if (!written->id.empty()) command.use_id = written->id;
        if (written->riddle) command.answer = written->riddle->answers.front();
        while (move.act == Act::guess && written->riddle->accepts(command.answer->view()))
            command.answer = "not " + command.answer->str();
    }
    return play(command, wants_light(move.use->gate), false, fall);
}

bool Venture::sell(const Id& item) {
    for (const Creature& member : game().party()) {
        const auto is_it = [&](const Valuable& valuable) { return valuable.authored_id == item; };
        if (const Valuable* piece = first_where(member.goods->valuables, is_it))
            return play(SellTreasure{{piece->instance_id}});
    }
    return false;
}

bool Venture::drop(const Id& item, std::int64_t most) {
    const auto is_it = [&](const Item& stack) { return stack.kind_id() == item; };
    const auto is_the_piece = [&](const Valuable& valuable) { return valuable.authored_id == item; };
    for (const Creature& member : game().party()) {
        for (const Item* stack = nullptr; most > 0 && (stack = first_where(member.goods->items, is_it)) != nullptr;) {
            const std::int64_t units = stack->magic ? 1 : std::min<std::int64_t>(most, stack->quantity);
            most -= units;
            shop_->spend(units);
            if (!play(DropItems{member.id, std::vector<Id>(static_cast<std::size_t>(units), stack->handle())}))
                return false;
        }
        for (const Valuable* piece = nullptr;
             most > 0 && (piece = first_where(member.goods->valuables, is_the_piece)) != nullptr; --most) {
            if (!play(DropItems{member.id, {piece->instance_id}})) return false;
        }
    }
    return true;
}

bool Venture::consume(const Id& item, int effect) {
    const auto is_it = [&](const Item& held) { return held.kind_id() == item; };
    const Creature* bearer =
        first_where(game().party(), [&](const Creature& one) { return any_of(one.goods->items, is_it); });
    if (!bearer) return false;
    const Id member = bearer->id;
    const Item held = *first_where(bearer->goods->items, is_it);
    if ((held.magic->on_equip || held.magic->must_be_worn) && !held.equipped() &&
        !play(EquipItem{member, held.instance_id}))
        return false;
    if (fact_holds(effect)) return true;
    const auto gives_it = [&](const Command& command) {
        const auto* use = command.as<UseItem>();
        if (!use || use->item_id != held.instance_id) return false;
        Venture trial = *this;
        trial.log_ = nullptr;
        return trial.play(command) && trial.fact_holds(effect);
    };
    const std::vector<Command> uses = legal_magic(game(), member);
    const Command* use = first_where(uses, gives_it);
    return use && play(*use);
}

/// Resting behind shut doors may bring nobody and tires nobody, so the party passes a turn in counting out a coin.
bool Venture::work() {
    const std::optional<Summons> summons = std::exchange(shop_->luck.summons, {});
    if (!play(DropItems{thief_, {}, {.gp = 1}})) return false;
    shop_->luck.summons = summons;
    return play(TakeTreasure{pile_id, thief_});
}

/// Where only a noise draws wanderers, the move has a stuck door to beat on.
bool Venture::summon(const Move& move) {
    if (game().outdoors()) return summon_in_the_open(move);
    const Link* door = move.link == none ? nullptr : &shop_->plot.ways.links[move.link];
    if (door && !(open(*door) && play(CloseDoor{*door->side}))) return false;
    for (int turns = level_here(game()).wandering.interval_turns; turns > 0 && !game().encounter; --turns) {
        if (door && !play(ForceDoor{*door->side, thief_})) return false;
        shop_->luck.summons = move.summons;
        if (!work()) return false;
    }
    return game().encounter.has_value();
}

bool Venture::fight(const Id* only_one_of) {
    std::vector<Id> slain;
    for (const Creature& foe : game().foes()) {
        if (foe.living() && (!only_one_of || (slain.empty() && foe.kind && foe.kind->true_id() == *only_one_of)))
            slain.push_back(foe.id);
    }
    if (slain.empty()) return play(EndEncounter{EncounterOutcome::victory});
    // What would get up again is burnt, as the party's oil allows.
    return all_of(slain, [&](const Id& id) {
        const Creature* foe = game().find(id);
        const bool rises = foe && foe->kind && foe->kind->mechanics.regeneration &&
                           foe->kind->mechanics.regeneration->blocked_by.has(Element::fire);
        if (rises && !play(DealDamage{id, limits::number, {}, {DamageKey::fire}, Element::fire})) return false;
        return (rises && !(game().find(id) && game().find(id)->living())) || play(SetCondition{id, Condition::dead});
    });
}

bool Venture::clear_encounters(bool passing) {
    while (game().encounter) {
        const bool timed = shop_->plot.encounter_matters(game());
        if (timed && !passing) break;
        if (!(timed ? play(EndEncounter{EncounterOutcome::escaped}) : fight())) return false;
    }
    return true;
}

}  // namespace tenfoot::solver
