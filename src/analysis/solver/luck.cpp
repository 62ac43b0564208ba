#include "analysis/solver/luck.hpp"

#include "analysis/solver/company.hpp"
#include "tenfoot/protocol/commands.hpp"
#include "tenfoot/protocol/events.hpp"

namespace tenfoot::solver {
namespace {

/// The events that the running command has made so far.
std::span<const Event> so_far(const Game& game) { return game.events ? *game.events : std::span<const Event>(); }

/// The trap or the hazard whose effect is being rolled for, or null.
const Event* harm_under_way(const Game& game) {
    const Event* harm = nullptr;
    for (const Event& event : so_far(game)) {
        const auto* trap = event.as<TrapEvent>();
        if ((trap && trap->code == TrapEvent::sprung) || event.as<HazardAppliedEvent>()) harm = &event;
        if (event.as<PartyRelocatedEvent>() || event.as<PartyMovedEvent>() || event.as<LocationEnteredEvent>())
            harm = nullptr;
    }
    return harm;
}

bool has_sprung(const Game& game, const Site& site) {
    return any_of(so_far(game), [&](const Event& event) {
        const auto* trap = event.as<TrapEvent>();
        return trap && trap->code == TrapEvent::sprung && trap->trap_ref == site.ref;
    });
}

const TrapEffect& effect_of_trap(const Adventure& adventure, const Id& ref) {
    const auto is_it = [&](const Site* site) { return site->ref == ref; };
    const auto area = std::ranges::find_if(adventure.areas, is_it);
    const Site* site = area == adventure.areas.end() ? nullptr : *area;
    return (site ? site : *std::ranges::find_if(adventure.features, is_it))->trap->effect;
}

/// Whether the d20 that is being rolled is for the wound, and not for the save.
bool is_wounding(const Game& game, const TrapEffect& effect) {
    if (!effect.damage_dice || effect.damage_dice->sides != d20.sides || effect.kills) return false;
    const auto* save = so_far(game).back().as<SavingThrowRolledEvent>();
    return !effect.save ||
           (save && (save->code == SavingThrowRolledEvent::failed || effect.save->on_save != OnSave::negates));
}

}  // namespace

Luck::Luck(const Plot& plot) : plot_(plot) {
    for (const Stream stream : lucky_streams) scripts_.emplace_back(*this, stream);
    for (const Stream stream : fortune_streams) {
        if (plot.is_hopeful) scripts_.emplace_back(*this, stream);
    }
    for (const Hook& hook : plot.hooks) {
        if (hook.trigger && hook.trigger->chance_in_six) chancy_.emplace(hook.stamp(), &hook);
    }
}

void Luck::bless(Game& blessed) {
    for (Script& script : scripts_) blessed.dice[script.stream].follow(&script);
}

void Luck::relax() {
    attempts = summoning_dice_ = roaming_dice_ = 0;
    fall = nullptr;
    summons.reset();
    due_.clear();
    fortune.reset();
    fatal_.reset();
    drawn_ = {};
}

Fortune Luck::rehearse(Session& trial, const CommandRef& command, const Fortune& forced) {
    const auto before = std::tuple(attempts, fall, summons, options);
    session = &trial;
    fortune = forced;
    trial.execute(command);
    Fortune sides = std::move(drawn_);
    relax();
    std::tie(attempts, fall, summons, options) = before;
    return sides;
}

int Luck::choose(int results) {
    options.push_back(results);
    return choose_at(options.size() - 1, results);
}

int Luck::choose_at(std::size_t place, int results) {
    options[place] = results;
    return place < choices.size() ? std::min(choices[place], results - 1) : 0;
}

bool Luck::is_fatal() {
    if (!plot_.courts_death) return false;
    if (!fatal_ || fatal_->first != session->issued()) fatal_ = {session->issued(), choose(2) == 1};
    return fatal_->second &&
           !any_of(so_far(session->game()), [](const Event& event) { return event.as<DeathEvent>() != nullptr; });
}

int Luck::aim_at(const DiceExpr& dice, std::int64_t total) {
    due_ = faces_for(dice, total);
    const int first = due_.back();
    due_.pop_back();
    return first;
}

/// Wounds are light. A save is passed, unless the party is after what failing it brings.
int Luck::exploring_face(int sides) {
    const Game& game = session->game();
    if (attempts-- > 0) return 1;
    const Event* harm = harm_under_way(game);
    if (!harm) return fall && !has_sprung(game, *fall) ? 1 : sides;
    const auto* trap = harm->as<TrapEvent>();
    const auto* hazard = trap ? nullptr : session->running()->as<ApplyHazard>();
    const TrapEffect* effect = trap     ? &effect_of_trap(plot_.adventure, trap->trap_ref)
                               : hazard ? &hazard->effect
                                        : nullptr;
    const bool wounds = sides != d20.sides || (effect && is_wounding(game, *effect));
    if (effect && can_kill(*effect) && is_fatal()) return wounds ? sides : 1;
    if (wounds) return 1;
    if (hazard) {
        const bool tempts = effect->transition || !plot_.marks_of(*effect).empty() || !hazard->failed_flag.empty();
        return tempts && choose(2) == 1 ? 1 : sides;
    }
    return fall && (slide_of(fall) || !plot_.marks_of(fall->trap->effect).empty()) ? 1 : sides;
}

/// The check, then the row, and then the number and the kind.
int Luck::summoning_face(int sides) {
    const int rolled = summoning_dice_++;
    if (rolled == 1) return aim_at(summons->dice, summons->row);
    return std::min(rolled == 0 ? 1 : rolled == 2 && summons->sub_row > 0 ? summons->sub_row : summons->face, sides);
}

/// The day's check falls as late as it can, and brings nobody who is not wanted, unless it is sure to.
int Luck::roaming_face(int sides) {
    constexpr int hours_in_a_day = 24, most_alike = 40;
    if (++roaming_dice_ > most_alike) return restless_face(roaming_dice_, sides);
    return summons && sides != hours_in_a_day ? summoning_face(sides) : sides;
}

/// Groups are numbered once surprise and distance are settled, so what is rolled after that is their reaction.
int Luck::reacting_face(int sides) {
    constexpr std::array totals{12, 10, 7, 4, 2};
    const Game& game = session->game();
    const bool reacts = sides == d6.sides && game.encounter && !game.encounter->groups.empty() &&
                        !game.encounter->groups.back().id.empty();
    if (!reacts || !plot_.heeds_stance || !plot_.encounter_matters(game)) return sides;
    return aim_at(2 * d6, totals[static_cast<std::size_t>(choose(totals.size()))]);
}

/// Each number that is asked about, those on either side of it, and the extremes.
std::vector<std::int64_t> Luck::totals_that_differ(const RollFlag& roll) const {
    const DiceExpr& dice = roll.expression;
    std::set<std::int64_t> totals{dice.least(), dice.most()};
    const auto add = [&](std::int64_t number) {
        const std::int64_t within = std::clamp(number, dice.least(), dice.most());
        totals.insert(within - (within - dice.least()) % dice.multiplier);
    };
    for (const Topic topic : {Topic::flag, Topic::flag_set, Topic::count}) {
        for (const int index : plot_.terms.about(topic, roll.key)) {
            const std::optional<FlagValue>& value = plot_.terms[index].value;
            const std::int64_t* number = value ? std::get_if<std::int64_t>(&*value) : nullptr;
            if (!number || !plot_.is_material(index)) continue;
            const std::int64_t within = std::clamp(*number, dice.least(), dice.most());
            for (const std::int64_t step : {-1, 0, 1}) add(within + step * dice.multiplier);
        }
    }
    // A count goes on from whatever was rolled.
    const auto counter = plot_.counters.find(roll.key);
    for (std::int64_t total = dice.least();
         counter != plot_.counters.end() && total < std::min(counter->second, dice.most()); total += dice.multiplier)
        add(total);
    return {totals.rbegin(), totals.rend()};
}

int Luck::judging_face(int sides) {
    const CommandRef& command = *session->running();
    if (const auto trigger = chancy_.find(command.source()); command.as<RollDice>() && trigger != chancy_.end()) {
        const Hook& hook = *trigger->second;
        return hook.material && (!hook.lossy || choose(2) == 0) ? 1 : sides;
    }
    if (const auto* roll = command.as<RollFlag>()) {
        const std::vector<std::int64_t> totals = totals_that_differ(*roll);
        return aim_at(roll->expression, totals[static_cast<std::size_t>(choose(static_cast<int>(totals.size())))]);
    }
    if (command.as<DealDamage>()) return is_fatal() ? sides : 1;
    return command.as<Heal>() || command.as<GrantCoins>() ? sides : 1;
}

/// The dice that are not forced vary, since a table may be rolled again until it gives something new.
int Luck::fortunate_face(Stream stream, int sides) {
    const std::size_t place = place_among_fortunes(stream), die = drawn_[place].size();
    const std::vector<int>& forced = (*fortune)[place];
    drawn_[place].push_back(sides);
    while (fillings_.size() <= die) fillings_.push_back(filler_.next());
    const int any = 1 + static_cast<int>(fillings_[die] % static_cast<std::uint64_t>(sides));
    return fortune_faces.emplace_back(die < forced.size() && forced[die] > 0 ? std::min(forced[die], sides) : any);
}

std::optional<int> Luck::Script::face(int sides) {
    if (contains(fortune_streams, stream))
        return luck.fortune ? std::optional(luck.fortunate_face(stream, sides)) : std::nullopt;
    int shown = sides;
    if (!luck.due_.empty()) {
        shown = std::min(luck.due_.back(), sides);
        luck.due_.pop_back();
    } else if (stream == Stream::exploration) {
        shown = luck.exploring_face(sides);
    } else if (stream == Stream::encounter) {
        shown = luck.reacting_face(sides);
    } else if (stream == Stream::adjudication) {
        shown = luck.judging_face(sides);
    } else if (stream == Stream::loyalty) {
        shown = luck.aim_at(2 * d6, luck.plot_.minds_loyalty && luck.choose(2) == 1 ? 12 : 2);
    } else if (stream == Stream::wilderness) {
        shown = luck.roaming_face(sides);
    } else if (stream == Stream::wandering && luck.summons) {
        shown = luck.summoning_face(sides);
    }
    luck.faces.push_back(shown);
    return shown;
}

}  // namespace tenfoot::solver
