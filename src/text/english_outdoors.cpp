#include "text/english.hpp"

namespace tenfoot {

std::span<const Phrase> english_outdoors() {
    static constexpr Phrase phrases[] = {
        // Mounts and carts.
        {"travel.riding.mounted", "{character_id:who} will ride {animal_id:who}."},
        {"travel.riding.dismounted", "{character_id:who} gives up {animal_id:who}."},
        {"travel.vehicle.bought",
         "The party buys a {vehicle_id:word}, and harnesses {team_ids:who}. It can take {load_coins} coins' weight."},
        {"travel.vehicle.harnessed",
         "The {vehicle_id:word} is now drawn by {team_ids:who}, and can take {load_coins} coins' weight."},
        {"travel.vehicle.abandoned", "The {vehicle_id:word} is left behind."},
        {"travel.ditched.near_land", "The party comes down in the water, and swims for the shore."},
        {"travel.ditched.far_out", "The party comes down in the water, with no land in sight."},

        // Hunting.
        {"travel.hunt.sighted", "The hunters find what they have been tracking."},
        {"travel.hunt.nothing", "A day's hunting finds nothing."},
        {"travel.hunt.interrupted", "The hunt is broken off."},
        {"travel.hunt.butchered", "The kill is cut up for {rations} rations."},

        // Castles.
        {"travel.castle.challenged", "A patrol from {name} bars the way, and asks a toll of {toll_gp} gp."},
        {"travel.castle.ignored", "A patrol from {name} watches from afar, and lets the party be."},
        {"travel.castle.invited",
         "A patrol brings word from {class_id:member_of} of level {level}, who rules {name}: the party may sleep "
         "there tonight."},
        {"travel.castle.paid", "The party pays {toll_gp} gp, and the patrol turns back to {name}."},

        // Treasure maps, and illusions.
        {"travel.hoard.marked", "The map shows a hoard in hex {at}, which is marked on the chart."},
        {"travel.hoard.guarded", "This is the place on the map, and it is guarded."},
        {"travel.hoard.unearthed", "The hoard is dug up."},
        {"travel.veil.passed", "Something goes by, and is taken in by the illusion: {monster_name}."},
        {"travel.veil.pierced", "Something walks into the illusion, and it is gone: {monster_name}."},

        // Refusals.
        {"encounter.toll.none", "Nobody is asking for a toll."},
        {"encounter.toll.cannot_pay", "The party has not got [{toll_gp} gp|so much] in coin."},
        {"magic.cast.needs_open_air", "That spell works only in the open."},
        {"magic.cast.wrong_terrain", "That spell has nothing to work on in this country."},
        {"travel.hoard.none_here", "The chart marks no hoard here. Read a treasure map first."},
        {"travel.hunt.day_begun", "Hunting takes the whole day. Camp, and set out in the morning."},
        {"travel.hunt.no_game", "There is nothing to hunt here."},
        {"travel.mount.none_free", "There is no free mount for anyone who needs one."},
        {"travel.mount.not_riding", "There is no such rider."},
        {"travel.mount.overloaded",
         "[{animal:who}|That animal] cannot bear {character:who} as well as its load. Unload it first."},
        {"travel.mount.taken", "[{animal:who}|That animal] has a rider already, or is in harness."},
        {"travel.mount.unfit", "[{animal:who}|That animal] cannot be ridden by {character:who}."},
        {"travel.vehicle.needs_road",
         "[A {vehicle:word}|A vehicle] cannot cross [{terrain:word}|that] without a road. Go round, or abandon it."},
        {"travel.vehicle.no_team",
         "It needs a team with no riders[: {mules} mules, or {draft_horses} of the draft horses]. Buy those first."},
        {"travel.vehicle.none", "[{animal:who}|That animal] does not lead a team."},
    };
    return phrases;
}

}  // namespace tenfoot
