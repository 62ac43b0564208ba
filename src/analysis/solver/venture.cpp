#include "analysis/solver/venture.hpp"

#include <ranges>

#include "analysis/solver/prospects.hpp"
#include "crawl/session/triggers.hpp"
#include "crawl/world/surroundings.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/crawl/conditions.hpp"
#include "tenfoot/protocol/commands.hpp"

namespace tenfoot::solver {
namespace {

/// What a command costs besides the triggers that it tries, and each that those issue, in cells looked at.
constexpr int command_work = 100, issued_work = 5;

Game blessed(Game game, Luck& luck) {
    luck.bless(game);
    return game;
}

}  // namespace

Venture::Venture(Workshop& shop, Game start)
    : shop_(&shop), session_(blessed(std::move(start), shop.luck), Keep::nothing) {
    lit_ = shop.plot.light != none && !shop.plot.terms[shop.plot.light].hooks.empty();
}

std::int64_t Venture::count(const Id& item) const {
    std::int64_t units = 0;
    for (const Creature& member : game().party()) units += count_of_kind(*member.goods, item);
    return units;
}

bool Venture::fact_holds(int term) const {
    return term == shop_->plot.light ? lit_ : holds(game(), *shop_->plot.terms[term].requirement);
}

bool Venture::is_ready(const Hook& hook) const {
    if (hook.objective && game().story->status(*hook.quest) != QuestStatus::active) return false;
    return is_pending(*game().story, hook) && all_of(hook.facts, [&](int fact) { return fact_holds(fact); });
}

bool Venture::is_risky(int cue) const {
    const Plot& plot = shop_->plot;
    return any_of(plot.terms[cue].hooks,
                  [&](int hook) { return plot.hooks[hook].lossy && is_ready(plot.hooks[hook]); });
}

bool Venture::stands_open(const Door& door) const {
    const DoorState state = game().dungeon->state_of(door);
    return state.open && (state.wedged || !contains(game().dungeon->loose_doors, door.index));
}

Passage Venture::passage(int index) const {
    const Plot& plot = shop_->plot;
    const Link& link = plot.ways.links[index];
    if (const Gate* gate = link.gate(); gate && !(link.door && stands_open(*link.door))) {
        if (!holds(game(), gate->demands().front()) && plot.find(gate->demands().front()) != plot.light)
            return Passage::barred;
        if (!gate->tolls().empty()) return Passage::risky;
    }
    if (any_of(plot.link_cues[index], [&](int cue) { return is_risky(cue); })) return Passage::risky;
    const Area* area = plot.ways.nodes[link.to].area();
    return area && is_inhabited(game(), *area) && plot.timing_matters(*area) ? Passage::risky : Passage::free;
}

bool Venture::make(const Move& move, std::vector<LuckyCommand>* log) {
    log_ = log;
    // Victory may come on the way, and then nothing more is accepted.
    const bool made = (move.node == none || walk_to(move.node)) && carry_out(move) && clear_encounters(false);
    log_ = nullptr;
    return has_won() || (made && game().ending == Ending::none);
}

bool Venture::carry_out(const Move& move) {
    const Plot& plot = shop_->plot;
    const Link& link = move.link == none ? Link() : plot.ways.links[move.link];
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
        case Act::use: return reach(*move.feature) && play(UseFeature{move.feature->id});
        case Act::buy: {
            const int fact = plot.find(Topic::has, id);
            const std::int64_t lots = std::max<std::int64_t>(1, fact == none ? 1 : plot.terms[fact].enough - count(id));
            return play(PurchaseEquipment{thief(), std::vector<Id>(static_cast<std::size_t>(lots), id)});
        }
        case Act::drop: return drop(id, limits::wealth);
        case Act::retake: return drop(id, 1) && play(TakeTreasure{pile_id, thief()});
        case Act::pick_up: return play(TakeTreasure{pile_id, thief()});
        case Act::summon: return summon(move.summons) && fight();
        case Act::relight: lit_ = !lit_; return true;
        case Act::fight: return game().encounter && fight();
        case Act::cull: return game().encounter && fight(&id) && play(EndEncounter{EncounterOutcome::escaped});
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
    for (std::size_t i = 0; i < queue.size() && marks[goal].stamp != stamp; ++i) {
        for (const int link : ways.nodes[queue[i]].out) {
            const int next = ways.links[link].to;
            if (marks[next].stamp == stamp || passage(link) != Passage::free) continue;
            marks[next] = {stamp, link};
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

bool Venture::cross(const Link& link, const Site* fall) {
    if (link.door && !open(link)) return false;
    const bool by_light =
        link.transition && link.gate() && shop_->plot.find(link.gate()->demands().front()) == shop_->plot.light;
    if (link.side) return play(MoveParty{*link.side}, by_light, false, fall);
    if (link.transition) return play(UseStairs{}, by_light, false, fall);
    const Dungeon& dungeon = link.to_level ? *link.to_level->dungeon : *level_here(game()).dungeon;
    tend_light(lit_, (dungeon.travel_turns + 1) * rounds_per_turn);
    return link.to_level ? play(EnterDungeon{dungeon.id}, false, false, fall) : play(TravelToTown{});
}

bool Venture::open(const Link& link, const Site* fall) {
    const Door& door = *link.door;
    const Direction side = *link.side;
    if (!is_known(game(), door)) {
        tend_light(true, rounds_per_turn);
        const auto search = [](const Creature& member) { return Search{member.id, SearchKind::secret_doors}; };
        const Creature* searcher =
            first_where(game().party(), [&](const Creature& each) { return session_.check(search(each)).empty(); });
        if (!searcher || !play(search(*searcher), true, true) || !clear_encounters(true)) return false;
    }
    if (game().dungeon->state_of(door).open) return true;
    if (door.locked && !game().dungeon->state_of(door).unlocked &&
        !(play(PickLock{side, thief()}, true, true) && clear_encounters(true)))
        return false;
    const bool by_light = door.requires_ && shop_->plot.find(door.requires_->demands().front()) == shop_->plot.light;
    return door.stuck ? play(ForceDoor{side, thief()}, by_light, true, fall)
                      : play(OpenDoor{side}, by_light, false, fall);
}

bool Venture::reach(const Feature& feature) {
    if (is_within_reach(game(), feature)) return true;
    tend_light(lit_, 3 * rounds_per_turn);
    shop_->luck.attempts = (feature.climb_feet + 99) / 100;  // A roll for each hundred feet.
    return send(Climb{thief(), feature.id}) && clear_encounters(true);
}

bool Venture::drop(const Id& item, std::int64_t most) {
    const auto is_it = [&](const Item& stack) { return stack.kind_id() == item; };
    for (const Creature& member : game().party()) {
        for (const Item* stack = nullptr; most > 0 && (stack = first_where(member.goods->items, is_it)) != nullptr;) {
            const std::int64_t units = stack->magic ? 1 : std::min<std::int64_t>(most, stack->quantity);
            most -= units;
            shop_->spend(units);
            if (!play(DropItems{member.id, std::vector<Id>(static_cast<std::size_t>(units), stack->handle())}))
                return false;
        }
    }
    return true;
}

/// Resting behind shut doors may bring nobody, so the party passes its turns at work: it counts out a coin.
bool Venture::summon(const Summons& summons) {
    Luck& luck = shop_->luck;
    while (!game().encounter) {
        if (!play(DropItems{thief(), {}, {.gp = 1}})) return false;
        luck.summons = summons;
        luck.summoning_dice = 0;
        if (!play(TakeTreasure{pile_id, thief()})) return false;
    }
    return true;
}

bool Venture::fight(const Id* only_one_of) {
    std::vector<Id> slain;
    for (const Creature& foe : game().foes()) {
        if (foe.living() && (!only_one_of || (slain.empty() && foe.kind && foe.kind->true_id() == *only_one_of)))
            slain.push_back(foe.id);
    }
    if (slain.empty()) return play(EndEncounter{EncounterOutcome::victory});
    return all_of(slain, [&](const Id& foe) { return play(SetCondition{foe, Condition::dead}); });
}

bool Venture::clear_encounters(bool passing) {
    const Plot& plot = shop_->plot;
    const auto matters = [&](const Creature& foe) {
        return foe.kind && plot.timing_matters(plot.find(Topic::defeated, foe.kind->true_id()));
    };
    while (game().encounter) {
        const std::optional<int> lair = game().encounter->area;
        const bool timed = any_of(game().foes(), matters) || (lair && plot.timing_matters(plot.adventure.area(*lair)));
        if (timed && !passing) break;
        if (!(timed ? play(EndEncounter{EncounterOutcome::escaped}) : fight())) return false;
    }
    return true;
}

void Venture::tend_light(bool wanted, Rounds lasting) {
    if (game().encounter) return;
    const auto burns = [&](const Effect& effect) {
        return effect.marks.has(Mark::flame) && (!wanted || effect.expires > game().clock + lasting);
    };
    if (any_of(game().effects, burns) == wanted) return;
    if (wanted) {
        shop_->luck.attempts = 1;
        send(LightSource{thief(), "lantern"});
    } else if (shop_->plot.may_lose_by(shop_->plot.light)) {
        send(ExtinguishSource{thief()});
    }
}

bool Venture::play(const CommandRef& command, bool needs_light, bool attempt, const Site* fall) {
    Luck& luck = shop_->luck;
    const std::optional<Summons> summons = std::exchange(luck.summons, {});
    // A fight that the command starts takes a turn more.
    tend_light(lit_ || needs_light, 3 * rounds_per_turn);
    luck.attempts = attempt ? 1 : 0;
    luck.fall = fall;
    luck.summons = summons;
    return send(command);
}

bool Venture::send(const CommandRef& command) {
    Luck& luck = shop_->luck;
    luck.game = &game();
    luck.faces.clear();
    const CommandResult result = session_.execute(command);
    const bool accepted = result.accepted();
    for (const Event& event : result.events) {
        if (shop_->cut_off || !event.as<NoteRecordedEvent>()) continue;
        shop_->cut_off = first_where(shop_->plot.hooks, [&](const Hook& hook) {
            return hook.material && tells_of_cut_chain(event, hook.trigger ? hook.trigger->stamp : hook.quest->stamp);
        });
    }
    luck.attempts = 0;
    luck.fall = nullptr;
    luck.summons.reset();
    if (accepted && log_) log_->push_back({Command(command), luck.faces});
    ++commands_;
    shop_->spend(command_work + (issued_work + shop_->plot.busiest_cue) * (1 + session_.issued()));
    return accepted;
}

}  // namespace tenfoot::solver
