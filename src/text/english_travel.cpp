#include "text/english.hpp"

namespace tenfoot {

std::span<const Phrase> english_travel() {
    static constexpr Phrase phrases[] = {
        {"entered.wilderness", "The party is out in the open."},
        {"travel.march.arrived", "The party marches {direction:compass}."},
        {"travel.march.spent", "The party marches {direction:compass}, until it can go no further today."},
        {"travel.march.stopped", "The march to the {direction:compass} comes to a halt."},
        {"compass.northeast", "north-east"},
        {"compass.southeast", "south-east"},
        {"compass.southwest", "south-west"},
        {"compass.northwest", "north-west"},
        {"travel.hex.entered",
         "The way leads to [{name}, ]{terrain:land} ({at}).[ {description}][ {town_name} lies here.]"
         "[{?entrances} There is a way underground.]"},
        {"land.clear", "open country"},
        {"land.settled", "farmland"},
        {"land.city", "the outskirts of a city"},
        {"land.barren", "barren land"},
        {"land.water", "open water"},
        {"travel.hex.reached", "The party is truly at {at}[, and takes it for {reckoned}]."},
        {"travel.course.kept", "The party holds its course ({roll}; lost on {chance} or less)."},
        {"travel.course.lost", "The party is lost ({roll}), and bears {veer:veer} today."},
        {"veer.-1", "left"},
        {"veer.1", "right"},
        {"travel.bearings.found", "{reason:bearings} The party has been lost: this is {at}. It mends its chart."},
        {"bearings.town", "There is no mistaking that town."},
        {"bearings.landmark", "There is no mistaking that landmark."},
        {"bearings.place", "There is no mistaking this place."},
        {"bearings.guide", "Someone who knows the land puts the party right."},
        {"bearings.chart", "The land does not agree with the chart."},
        {"bearings.placed", "The way becomes clear."},
        {"travel.encounter.checked",
         "The day's check at {at}[ is {roll}, against {chance} in 6]: [{?encounter}something comes|all is quiet]."},
        {"travel.foraging.found", "What was gathered on the march feeds {people}."},
        {"travel.foraging.nothing", "Nothing was gathered on the march."},
        {"travel.rest.owed",
         "Six days on the road have told: all are at -1 to hit and damage until a whole day's rest."},
        {"travel.rest.taken", "The party is fit for the road again."},
        {"travel.camp.roused", "Something is out there. [{on_watch:who}, on watch, {on_watch:#wakes} the camp.]"},
        {"wakes.1", "wakes"},
        {"wakes.*", "wake"},
        {"encounter.evasion.rolled", "The roll to get away is {roll}, against {chance}%."},
        {"encounter.flight.caught", "The party is driven {direction:compass} for a day and a night, and is run down."},
        {"encounter.flight.pursued",
         "The party is driven {direction:compass} for a day and a night. They are still behind it."},
        {"encounter.flight.sheltered",
         "The party is driven {direction:compass}, to the walls of a town. The pursuers turn back."},

        // Refusals.
        {"encounter.evade.surprised", "The party has been caught in the open, with nowhere to hide."},
        {"travel.day.rest_owed", "After a forced march the party must rest for a whole day."},
        {"travel.day.spent", "The party can march no further until it has slept, and a new day has dawned."},
        {"travel.direction.off_map", "The map ends there."},
        {"travel.direction.water", "There is water that way."},
        {"travel.map.none", "This adventure has no hex map."},
        {"travel.map.use_road", "On a map the party must go overland."},
        {"travel.site.none_here", "The party finds no such way in here."},
        {"travel.site.no_way_out", "There is no way to the surface here."},
        {"travel.town.none_here", "There is no town here."},
    };
    return phrases;
}

}  // namespace tenfoot
