#include "crawl/wilderness/wilderness.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/crawl/conditions.hpp"

/// Time in the open, and the one check for an encounter that each day has.
namespace tenfoot {
namespace {

constexpr int watches = 3;

/// A check that is still waiting at dawn lapses.
void roll_hour_of_check(Game& game) {
    DayCheck& check = game.journey->check;
    if (game.clock < check.next_dawn) return;
    check.next_dawn = game.adventure->next_twilight(game.clock, Twilight::dawn);
    check.due = check.next_dawn - rounds_per_day + (game.dice[Stream::wilderness].die(24) - 1) * rounds_per_hour;
}

/// Each third of the party, in marching order, has a third of the night.
void rouse_the_camp(Game& game) {
    const Adventure& adventure = *game.adventure;
    const Rounds night = rounds_per_day - (adventure.dusk_hour - adventure.dawn_hour) * rounds_per_hour;
    const Rounds gone = night - (adventure.next_twilight(game.clock, Twilight::dawn) - game.clock);
    Creatures able;
    for (Creature& member : game.party()) {
        if (member.able()) able.push_back(&member);
    }
    const Rounds watch = gone * watches / night, count = std::ssize(able);
    const Rounds first = watch * count / watches, last = std::max(first + 1, (watch + 1) * count / watches);
    WatchEvent report;
    for (Rounds place = 0; place < count; ++place) {
        const Creature& member = *able[static_cast<std::size_t>(place)];
        if (place >= first && place < last) {
            report.on_watch.push_back(member.id);
        } else {
            attach(game, member.id, {.kind = "waking", .marks = {Mark::no_attacks, Mark::no_spells, Mark::no_items}},
                   {.duration = lasting(1, TimeUnit::round)});
        }
    }
    game.emit(std::move(report));
}

}  // namespace

bool check_the_day(Game& game, Doing doing) {
    roll_hour_of_check(game);
    std::optional<Rounds>& due = game.journey->check.due;
    if (!due || *due > game.clock || !anyone_standing(game)) return false;
    due.reset();

    const Tract& here = tract_here(game);
    if (doing >= Doing::camping && is_a_guest(game)) return false;
    const bool aloft = is_aloft(game, doing == Doing::marching);
    const Zone* zone = aloft ? nullptr : here.zone;
    const int usual = (aloft ? going_by_air : going_in(here.terrain)).encounter_in_six;
    EncounterCheckEvent result{game.journey->at, here.terrain, zone ? std::optional(zone->id) : std::nullopt,
                               zone ? zone->chance_in_six.value_or(usual) : usual};
    Dice& dice = game.dice[Stream::wilderness];
    if (result.chance > 0) result.roll = dice.die(6);
    result.encounter = result.roll && *result.roll <= result.chance;
    game.emit(result);
    if (!result.encounter) return false;

    const bool has_table = zone && zone->table;
    RolledEncounter met = has_table
                              ? roll_encounter(*zone->table, *game.catalog, dice)
                              : roll_wilderness_encounter(here.terrain, *game.catalog, dice,
                                                          aloft ? std::optional(WildColumn::flyer) : std::nullopt);
    if (has_table) roll_steeds(met, here.terrain, *game.catalog, dice);
    if ((!met.npc_party && met.monsters.empty()) || (met.row->requires_ && !holds(game, *met.row->requires_)))
        return false;
    if (passes_by(game, met)) return false;
    meet_in_the_open(game, met, doing);
    return true;
}

void meet_in_the_open(Game& game, const RolledEncounter& met, Doing doing, const Meeting& meeting) {
    const bool asleep = doing >= Doing::camping && game.adventure->period(game.clock) == Period::night;
    if (asleep) rouse_the_camp(game);
    Meeting in_camp = meeting;
    in_camp.campfire = asleep && doing == Doing::camping;
    open_wandering_encounter(game, met, in_camp);
}

Rounds pass_a_stretch(Game& game, Rounds most, Abed abed) {
    const DayCheck& check = game.journey->check;
    const Rounds next_meal = game.clock - game.clock % rounds_per_day + rounds_per_day;
    const Rounds end = std::min({game.clock + most, check.due.value_or(check.next_dawn), next_meal});
    const Rounds rounds = next_effect_due(game, end) - game.clock;
    pass_rounds(game, rounds, abed);
    return rounds;
}

bool spend_hours(Game& game, Rounds rounds, Doing doing, Abed abed) {
    const auto living = [&] { return count_where(game.party(), [](const Creature& one) { return one.living(); }); };
    const int lay_down = living();
    for (const Rounds end = game.clock + rounds; game.clock < end;) {
        if (check_the_day(game, doing)) return false;
        pass_a_stretch(game, end - game.clock, abed);
        if (living() < lay_down) return false;
    }
    return true;
}

void come_outside(Game& game) {
    roll_hour_of_check(game);
    std::optional<Rounds>& due = game.journey->check.due;
    if (due && *due < game.clock) due.reset();
}

}  // namespace tenfoot
