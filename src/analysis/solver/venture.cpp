#include "analysis/solver/venture.hpp"

#include "analysis/solver/prospects.hpp"
#include "crawl/session/triggers.hpp"
#include "crawl/world/world.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/crawl/conditions.hpp"
#include "tenfoot/protocol/commands.hpp"

/// How a venture stands, and the sending of its commands.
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
    : shop_(&shop), session_(blessed(std::move(start), shop.luck), Keep::nothing), thief_(game().party().back().id) {
    lit_ = shop.plot.light != none && !shop.plot.terms[shop.plot.light].hooks.empty();
}

std::int64_t Venture::count(const Id& item) const {
    std::int64_t units = 0;
    for (const Creature& member : game().party()) units += count_of_kind(*member.goods, item);
    return units;
}

std::vector<Id> Venture::retainers() const {
    std::vector<Id> hired;
    for (const Creature& member : game().party()) {
        if (member.role == tenfoot::Role::retainer) hired.push_back(member.id);
    }
    return hired;
}

bool Venture::is_unrolled(const Area& area) const {
    const bool is_stocked = area.treasure && game().dungeon->holds(area, Fact::stocked);
    return shop_->plot.has_a_windfall(area) && (is_inhabited(game(), area) || (area.treasure && !is_stocked));
}

bool Venture::may_hold(Part fact, bool with_a_light) const {
    const Plot& plot = shop_->plot;
    const Term& term = plot.terms[fact.term];
    if (term.topic == Topic::period) return true;
    if (fact.term == plot.light) return (with_a_light && !plot.is_shunned(plot.light)) || lit_ != fact.negated;
    if (!term.is_compound()) return holds(game(), *term.requirement) != fact.negated;
    const auto may = [&](Part part) { return may_hold(part, with_a_light); };
    return term.topic == Topic::all ? all_of(term.parts, may) : any_of(term.parts, may);
}

bool Venture::fact_holds(int term) const { return may_hold({term}, false); }

bool Venture::wants_light(int gate) const {
    const Plot& plot = shop_->plot;
    return plot.terms.involves(gate, Topic::effect, "light") && !plot.is_shunned(plot.light);
}

bool Venture::is_ready(const Hook& hook) const {
    const bool needs_its_quest = hook.role == Role::objective || hook.role == Role::failure;
    if (needs_its_quest && game().story->status(*hook.quest) != QuestStatus::active) return false;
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

bool Venture::is_sure_to_spring(const Site* site, TrapTrigger trigger) const {
    return is_certain(site) && site->trap->trigger == trigger && has_live_trap(game(), *site) &&
           (site->trap->kind == TrapKind::treasure || belief_about(game(), *site) != TrapBelief::found);
}

bool Venture::is_haunted(const Node& place) const {
    return place.square && any_of(*game().lairs, [&](const Lair& lair) {
               if (!lair.spot || lair.spot->level != place.level->index) return false;
               return place.area() ? place.level->at(lair.spot->cell).area == place.area()
                                   : lair.spot->cell == place.square->cell;
           });
}

Passage Venture::passage(int index) const {
    const Plot& plot = shop_->plot;
    const Link& link = plot.ways.links[index];
    const Area* area = plot.ways.nodes[link.to].area();
    const Area* left = plot.ways.nodes[link.from].area();
    if (link.door ? !stands_open(*link.door) : link.gate() != nullptr) {
        const int gate = plot.link_gates[index];
        if (!would_yield(gate) || (link.door && !plot.sealed.empty() && is_sealed_of_old(game(), *link.door)))
            return Passage::barred;
        if (gate != none && (!link.gate()->tolls().empty() || plot.terms.involves(gate, Topic::period)))
            return Passage::risky;
        if (link.door && (is_sure_to_spring(area, TrapTrigger::open) || is_sure_to_spring(left, TrapTrigger::open)))
            return Passage::risky;
    }
    if (is_sure_to_spring(area, TrapTrigger::enter) || (area != left && is_sure_to_spring(left, TrapTrigger::leave)))
        return Passage::risky;
    if (any_of(plot.link_cues[index], [&](int cue) { return is_risky(cue); })) return Passage::risky;
    if (is_haunted(plot.ways.nodes[link.to]) && (!area || area != left)) return Passage::risky;
    if (area && area != left && is_unrolled(*area)) return Passage::risky;
    // Coming home would end the game, and perhaps not as the goal has it.
    if (link.to == town && game().story->homeward) return Passage::risky;
    return area && is_inhabited(game(), *area) && plot.timing_matters(*area) ? Passage::risky : Passage::free;
}

bool Venture::make(const Move& move, std::vector<LuckyCommand>* log) {
    log_ = log;
    shop_->luck.choices = move.choices;
    shop_->luck.options.clear();
    // Victory may come on the way, and then nothing more is accepted.
    const bool made = (move.node == none || walk_to(move.node)) && (!move.period || await(*move.period, move)) &&
                      carry_out(move) && clear_encounters(false);
    log_ = nullptr;
    return has_won() || (made && game().ending == Ending::none);
}

bool Venture::for_each_outcome(const Move& move, const std::function<bool(Venture, const Move&)>& visit) const {
    for (Moves untried{move}; !untried.empty();) {
        const Move variant = std::move(untried.back());
        untried.pop_back();
        Venture next = *this;
        const bool made = next.make(variant);
        const Choices options = shop_->luck.options;
        for (std::size_t place = variant.choices.size(); place < options.size(); ++place) {
            for (int result = options[place] - 1; result > 0; --result) {
                shop_->spend(command_work);
                Choices& choices = untried.emplace_back(variant).choices;
                while (choices.size() < place) choices.push_back(0);
                choices.push_back(result);
            }
        }
        if (made && visit(std::move(next), variant)) return true;
    }
    return false;
}

void Venture::tend_light(bool wanted, Rounds lasting) {
    if (game().encounter) return;
    const auto burns = [&](const Effect& effect) {
        return effect.marks.has(Mark::flame) && (!wanted || effect.expires > game().clock + lasting);
    };
    if (any_of(game().effects, burns) == wanted) return;
    if (wanted) {
        shop_->luck.attempts = 1;
        send(LightSource{thief_, "lantern"});
    } else if (shop_->plot.may_lose_by(shop_->plot.light)) {
        send(ExtinguishSource{thief_});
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

void Venture::note(const Event& event) {
    const Numbered<Hook>& hooks = shop_->plot.hooks;
    if (const auto* victory = event.as<AdventureCompletedEvent>()) {
        won_ = any_of(hooks, [&](const Hook& hook) {
            return hook.is_goal && hook.concludes() && hook.quest->id == victory->quest_id;
        });
    } else if (const auto* defeat = event.as<GameOverEvent>()) {
        won_ = any_of(hooks, [&](const Hook& hook) {
            return hook.is_goal && !hook.concludes() && hook.doom()->text == defeat->narrative;
        });
    } else if (!shop_->cut_off && event.as<NoteRecordedEvent>()) {
        shop_->cut_off = first_where(
            hooks, [&](const Hook& hook) { return hook.material && tells_of_cut_chain(event, hook.stamp()); });
    }
}

bool Venture::send(const CommandRef& command) {
    Luck& luck = shop_->luck;
    luck.fortune = shop_->plot.is_hopeful ? angle(command) : std::nullopt;
    luck.session = &session_;
    luck.faces.clear();
    luck.fortune_faces.clear();
    const CommandResult result = session_.execute(command);
    for (const Event& event : result.events) note(event);
    luck.relax();
    if (result.accepted() && log_) log_->push_back({Command(command), luck.faces, luck.fortune_faces});
    // Whoever is left does the thief's chores, as far as they can.
    if (shop_->plot.hurts && !(game().find(thief_) && game().find(thief_)->living())) {
        if (const Creature* heir = first_where(game().party(), takes_orders)) thief_ = heir->id;
    }
    ++commands_;
    shop_->spend(command_work + (issued_work + shop_->plot.busiest_cue) * (1 + session_.issued()));
    return result.accepted();
}

}  // namespace tenfoot::solver
