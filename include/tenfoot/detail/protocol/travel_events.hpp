#pragma once

#include "tenfoot/detail/catalog/terrain.hpp"
#include "tenfoot/detail/core/event.hpp"
#include "tenfoot/detail/protocol/hexes.hpp"

/// What the crawl reports of the wilderness. The players' events give the hex where they reckon that they are.
namespace tenfoot {

struct MarchEndedEvent {
    TF_EVENT(MarchEndedEvent, "march_ended", player, "A march came to the next hex, to the day's end, or to a halt.");
    TF_CODES("travel.march", arrived, spent, stopped);
    TF_FIELD(HexDirection, direction, "Which way the party meant to go.");
    TF_FIELD(Rounds, rounds, "How long it marched.");
};

struct HexEnteredEvent {
    TF_EVENT(HexEnteredEvent, "hex_entered", player, "The party saw where it had come to.");
    TF_CODE("travel.hex", entered);
    TF_FIELD(Hex, at, "The hex, by its reckoning.");
    TF_FIELD(Terrain, terrain, "The land.");
    TF_SPARSE(Text, name, "The name of a place here.");
    TF_SPARSE(Text, description, "The author's text for that.");
    TF_SPARSE(Id, town_id, "A town here.");
    TF_SPARSE(Text, town_name, "Its name.");
    TF_SPARSE(wire::Dictionary<Text>, entrances, "The names of the dungeons here, by their ids.");
};

struct HexReachedEvent {
    TF_EVENT(HexReachedEvent, "hex_reached", referee, "The party came to a hex.");
    TF_CODE("travel.hex", reached);
    TF_FIELD(Hex, at, "The true one.");
    TF_FIELD(std::optional<Hex>, reckoned, "Where it thinks that it is, if that is elsewhere.");
    TF_FIELD(std::optional<HexDirection>, direction, "The way that it really went, if it came overland.");
};

struct CourseRolledEvent {
    TF_EVENT(CourseRolledEvent, "course_rolled", referee, "The day's roll for losing the way.");
    TF_CODES("travel.course", kept, lost);
    TF_FIELD(int, roll, "The d6.");
    TF_FIELD(int, chance, "The party is lost on this or less.");
    TF_FIELD(int, veer, "-1 if it bears left today, and 1 if right.");
};

TF_ENUM(Bearings, town, landmark, place, guide, chart, placed);

struct BearingsFoundEvent {
    TF_EVENT(BearingsFoundEvent, "bearings_found", player,
             "The party saw that it had been lost, and mended its chart.");
    TF_CODE("travel.bearings", found);
    TF_FIELD(Hex, at, "Where it is.");
    TF_FIELD(Hex, reckoned, "Where it had thought that it was.");
    TF_FIELD(Bearings, reason, "What told it.");
};

struct EncounterCheckEvent {
    TF_EVENT(EncounterCheckEvent, "encounter_check", referee, "The day's check for an encounter in the wilderness.");
    TF_CODE("travel.encounter", checked);
    TF_FIELD(Hex, at, "The true hex.");
    TF_FIELD(Terrain, terrain, "Its land.");
    TF_FIELD(std::optional<Id>, zone, "Its zone.");
    TF_FIELD(int, chance, "Something comes on this or less.");
    TF_FIELD(std::optional<int>, roll, "The d6, unless there was no chance.");
    TF_FIELD(bool, encounter, "The roll came up.");
};

struct ForagingEvent {
    TF_EVENT(ForagingEvent, "foraging", player, "The party laid out what it had gathered on a day's march.");
    TF_CODES("travel.foraging", found, nothing);
    TF_FIELD(int, roll, "The d6, on which 1 finds food.");
    TF_FIELD(int, people, "How many that feeds.");
};

struct RestOwedEvent {
    TF_EVENT(RestOwedEvent, "rest_owed", player, "The road began to tell on the party, or a day's rest mended that.");
    TF_CODES("travel.rest", owed, taken);
};

struct EvasionRolledEvent {
    TF_EVENT(EvasionRolledEvent, "evasion_rolled", referee, "The party tried to slip away in the wilderness.");
    TF_CODE("encounter.evasion", rolled);
    TF_FIELD(int, chance, "In a hundred.");
    TF_FIELD(int, roll, "The d100.");
    TF_FIELD(bool, escaped, "It did.");
};

struct FlightEvent {
    TF_EVENT(FlightEvent, "flight", player, "The party ran for a day and a night.");
    TF_CODES("encounter.flight", caught, pursued, sheltered);
    TF_FIELD(int, day, "How many it has now run for.");
    TF_FIELD(HexDirection, direction, "Which way it was driven.");
};

struct WatchEvent {
    TF_EVENT(WatchEvent, "watch", player, "Something came upon the party as it slept.");
    TF_CODE("travel.camp", roused);
    TF_FIELD(std::vector<Id>, on_watch, "Those who were awake. The rest lose the first round.");
};

}  // namespace tenfoot
