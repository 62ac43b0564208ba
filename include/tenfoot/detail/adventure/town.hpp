#pragma once

#include "tenfoot/detail/adventure/features.hpp"
#include "tenfoot/detail/adventure/people.hpp"
#include "tenfoot/detail/protocol/magic_commands.hpp"

/// The town, as its author wrote it.
namespace tenfoot {

TF_ENUM(ServiceKind, outfitter, treasure_buyer, money_changer, temple, hiring_hall);

struct TownService {
    TF_RECORD(TownService, "Someone in town who will deal with the party.");
    TF_FIELD(ServiceKind, kind, "Who sells gear, buys valuables, changes coins, heals, or finds retainers.");
    TF_FIELD(Text, name, "What it is called.", .min_size = 1);
    TF_SPARSE(Text, description, "What the players are told.");
};

struct Rumour {
    TF_RECORD(Rumour, "One row of a table of rumours.");
    TF_FIELD(int, roll, "A total of the dice, or the first of a range.", .min = 1, .max = 100) = 1;
    TF_SPARSE(std::optional<int>, roll_max, "The last of the range.", .min = 1, .max = 100);
    TF_FIELD(Text, text, "What is said, true or not.", .min_size = 1);
    TF_SPARSE(std::optional<Requirement>, requires_, "It is told only while this holds.");
};

struct RumourTable {
    TF_RECORD(RumourTable, "What is said in town. One can be heard at each stay.");
    TF_FIELD(DiceExpr, dice, "What is rolled.");
    TF_FIELD(std::vector<Rumour>, rows, "They cover every total once, in order.", .min_size = 1);

    void validate(Faults& faults) const;
};

struct Town {
    TF_RECORD(Town, "Where the party starts, shops, heals and is paid its experience.");
    using TravelTurns = wire::Dictionary<std::int64_t>;
    using Prices = wire::Dictionary<std::int64_t>;
    TF_FIELD(Text, name, "Its name.");
    TF_SPARSE(Text, description, "What the players are told.");
    TF_SPARSE(std::vector<Text>, services, "Colour. No rule reads it.");
    TF_SPARSE(TravelTurns, travel_turns, "The journey to each dungeon, by its id; 0 if absent.",
              .limit = limits::days_advanced * turns_per_day);
    TF_SPARSE(DescriptionVariants, description_when, "The first that holds replaces the description.");
    TF_SPARSE(Text, referee_notes, "Players never see these.");
    TF_SPARSE(std::vector<TownService>, offered_services, "If there are any, the town has no others.");
    TF_SPARSE(std::vector<Feature>, features, "Custom features, such as patrons, with no cell, trap or goods.");
    TF_SPARSE(Prices, healing_prices, "What the temple asks in gp, by service, where that is not the usual.", .min = 0,
              .limit = 1'000'000'000);
    TF_SPARSE(std::optional<RumourTable>, rumours, "What is said there.");
    TF_SPARSE(std::optional<HiringHall>, retainers, "Who can be hired. By default, 1d4-1 strangers for each search.");

    bool offers(ServiceKind kind) const;
};

}  // namespace tenfoot
