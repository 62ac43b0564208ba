#pragma once

#include "tenfoot/detail/adventure/town.hpp"
#include "tenfoot/detail/catalog/encounter_tables.hpp"
#include "tenfoot/detail/catalog/monsters.hpp"
#include "tenfoot/detail/catalog/terrain.hpp"
#include "tenfoot/detail/protocol/hexes.hpp"

/// A hex map with its towns, and where an adventure lies on it, as their authors wrote them.
namespace tenfoot {

TF_ENUM(RouteKind, road, trail, river);

struct Route {
    TF_RECORD(Route, "A way that nobody who follows it can lose. Only a road is faster.");
    TF_FIELD(RouteKind, kind, "What it is.") = RouteKind::road;
    TF_SPARSE(Text, name, "Its name.");
    TF_FIELD(std::vector<Hex>, path, "Dry hexes, each beside the last. It can be followed either way.", .min_size = 2);
};

struct NamedPlace {
    TF_RECORD(NamedPlace, "Something on the map that has a name. A hex has one at most.");
    TF_FIELD(Hex, at, "Its hex.");
    TF_FIELD(Text, name, "Its name.", .min_size = 1);
    TF_SPARSE(Text, description, "What the players are told there.");
    TF_SPARSE(Text, referee_notes, "Players never see these.");
    TF_SPARSE(std::optional<int>, landmark_range, "It is a landmark, which can be seen from so many hexes.", .min = 0,
              .max = widest_map);
    TF_SPARSE(std::optional<Id>, ruler, "It is a castle, held by one of this class.");
};

struct Zone {
    TF_RECORD(Zone, "Hexes that have encounters of their own.");
    TF_FIELD(Id, id, "Unique among zones.", .min_size = 1);
    TF_FIELD(std::vector<Hex>, hexes, "None is in another zone.", .min_size = 1);
    TF_SPARSE(std::optional<int>, chance_in_six, "In place of the terrain's.", .min = 0, .max = 6);
    TF_SPARSE(std::optional<EncounterTable>, table, "In place of the terrain's. Its rows read the setting's flags.");
};

/// On the wire it is a list of hexes, or `"all"`.
struct Charted {
    bool all = false;
    std::vector<Hex> hexes;

    using Wire = std::variant<std::vector<Hex>, Text>;
    Wire to_wire() const { return all ? Wire(Text("all")) : Wire(hexes); }
    static Charted from_wire(Wire written);
};

struct Region {
    TF_RECORD(Region, "A map of six-mile hexes.");
    TF_FIELD(std::vector<Text>, rows, "A character for each hex, north row first. Even columns lie half a hex south.",
             .min_size = 1);
    TF_FIELD(wire::Dictionary<Terrain>, legend, "What each character stands for.");
    TF_SPARSE(std::vector<Route>, routes, "Roads, trails and rivers.");
    TF_SPARSE(std::vector<NamedPlace>, places, "Landmarks, castles and the like.");
    TF_SPARSE(std::vector<Zone>, zones, "Where the encounters are not the terrain's.");
    TF_SPARSE(Charted, charted, "What the players' chart shows from the start: some hexes, or \"all\".");
};

struct SettingTown {
    TF_RECORD(SettingTown, "A town on the map.");
    TF_FIELD(Id, id, "Unique among towns.", .min_size = 1);
    TF_FIELD(Hex, at, "Its hex, which is dry and has no other.");
    TF_FIELD(Town, town, "The town. Its conditions read the setting's flags.");
};

struct Setting {
    TF_RECORD(Setting, "A region and its towns, which any number of adventures can share.");
    TF_FIELD(Id, id, "1 to 40 of a-z, 0-9, - and _.");
    TF_FIELD(Text, name, "Its name.");
    TF_FIELD(Region, region, "The map.");
    TF_FIELD(std::vector<SettingTown>, towns, "Its towns.", .min_size = 1);
    TF_SPARSE(std::vector<MonsterTemplate>, monsters, "Monsters of its own.");
    TF_SPARSE(int, dawn_hour, "The first hour of the day, whatever an adventure says.", .min = 0, .max = 23) = 6;
    TF_SPARSE(int, dusk_hour, "The first hour of the night.", .min = 1, .max = 24) = 18;
};

struct SitePlacement {
    TF_RECORD(SitePlacement, "Where a dungeon's entrance is.");
    TF_FIELD(Hex, at, "Its hex.");
    TF_DEFAULTED(bool, charted, "The players know of it. Otherwise they find it by coming there.") = true;
    TF_SPARSE(std::optional<Requirement>, shown_when, "It can be found and entered only while this holds.");
};

struct Placement {
    TF_RECORD(Placement, "Where an adventure lies in a setting.");
    TF_FIELD(Id, town, "Its home town, to which its own town adds features, rumours and candidates.");
    TF_SPARSE(wire::Dictionary<SitePlacement>, dungeons,
              "By dungeon. One that is left out has no way in from outside.");
    TF_SPARSE(wire::Dictionary<Text>, flags, "For each flag that it shares, the setting's name for it.");
    TF_SPARSE(Requirements, guided_when, "While there are some, and all hold, the party cannot get lost.");
};

/// Whether it will do as the id of a setting, or the key of an adventure in a campaign.
bool is_key(std::string_view text);

}  // namespace tenfoot
