#pragma once

#include "tenfoot/detail/catalog/terrain.hpp"
#include "tenfoot/detail/catalog/vocabulary.hpp"

/// Mounts, carts and ships. Towns sell the first two; tack and ships are here to be looked up.
namespace tenfoot {

struct Priced {
    TF_RECORD(Priced, "Something for sale.");
    TF_FIELD(Id, id, "Its id.");
    TF_FIELD(Text, name, "Its name.");
    TF_FIELD(int, cost_gp, "Its price.");
};

struct TravelPace {
    TF_RECORD(TravelPace, "How fast something travels.");
    TF_FIELD(int, miles_per_day, "Overland or by water.");
    TF_FIELD(int, rate_feet, "Feet a turn.");
    TF_FIELD(int, encounter_rate_feet, "Feet a round.");
    TF_SPARSE(int, load_coins, "The most that a mount carries at this pace.") = 0;
    TF_SPARSE(int, crew, "The oarsmen or sailors that a vessel needs for it.") = 0;
};

struct Mount : Priced {
    TF_RECORD(Mount, "An animal of burden.");
    TF_EXTENDS(Priced);
    TF_FIELD(Id, monster_id, "Its stat block.");
    TF_SPARSE(bool, goes_below, "It can be led underground.") = false;
    TF_SPARSE(EnumSet<Terrain>, at_home_in, "Country that does not slow it.");
    TF_SPARSE(bool, charger, "Its rider can charge with a lance, and it fights.") = false;
    TF_FIELD(TravelPace, unencumbered, "Lightly loaded.");
    TF_FIELD(TravelPace, encumbered, "Heavily loaded.");
};

struct Team {
    TF_RECORD(Team, "The animals that pull a load.");
    TF_FIELD(int, draft_horses, "So many horses.");
    TF_FIELD(int, mules, "Or so many mules.");
    TF_FIELD(int, load_coins, "The most that they pull.");
};

struct Vehicle : Priced {
    TF_RECORD(Vehicle, "A cart or a wagon.");
    TF_EXTENDS(Priced);
    TF_FIELD(TravelPace, pace, "Its speed.");
    TF_FIELD(EnumSet<Terrain>, needs_road_in, "Country that it crosses only by road.");
    TF_FIELD(std::vector<Team>, teams, "The least team, then the larger.");
};

struct Vessel : Priced {
    TF_RECORD(Vessel, "A ship, boat or raft.");
    TF_EXTENDS(Priced);
    TF_FIELD(int, cargo_coins, "What it holds.");
    TF_FIELD(std::vector<Text>, waters, "Where it is used.");
    TF_SPARSE(bool, by_area, "Its price and cargo are for a square foot, and its hull for a 10' square.") = false;
    TF_SPARSE(bool, seaworthy, "It can take the open sea.") = false;
    TF_SPARSE(bool, needs_captain, "It needs a captain.") = false;
    TF_SPARSE(std::optional<TravelPace>, rowed, "Under oars.");
    TF_SPARSE(std::optional<TravelPace>, sailed, "Under sail.");
    TF_FIELD(int, ac, "Descending armour class.");
    TF_FIELD(int, min_hull, "The fewest hull points.");
    TF_FIELD(int, max_hull, "The most.");
    TF_SPARSE(int, mercenaries, "The soldiers that it carries.") = 0;
    TF_SPARSE(Text, ram, "optional or built_in.");
    TF_SPARSE(int, catapults, "How many it can mount.") = 0;
};

struct Transport {
    TF_RECORD(Transport, "The shipped mounts and vehicles.");
    TF_FIELD(std::vector<Mount>, mounts, "Animals of burden.");
    TF_FIELD(std::vector<Priced>, tack, "Their harness.");
    TF_FIELD(std::vector<Vehicle>, vehicles, "Carts and wagons.");
    TF_FIELD(std::vector<Vessel>, vessels, "Ships, boats and rafts.");
    TF_FIELD(std::vector<Priced>, ship_weapons, "Rams, catapults and shot.");
};

const Transport& transport();

}  // namespace tenfoot
