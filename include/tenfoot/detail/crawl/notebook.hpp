#pragma once

#include "tenfoot/detail/crawl/dungeon_state.hpp"
#include "tenfoot/detail/protocol/encounter_commands.hpp"
#include "tenfoot/detail/protocol/magic_commands.hpp"

namespace tenfoot {

struct NotedThing {
    TF_RECORD(NotedThing, "A feature that the party has come across.");
    TF_FIELD(int, level, "Its level's place in the adventure.", .min = 0) = 0;
    TF_FIELD(Id, id, "Its id.");

    friend bool operator==(const NotedThing&, const NotedThing&) = default;
};

struct AdventureNotes {
    TF_RECORD(AdventureNotes, "What the guide remembers of one adventure.");
    TF_SPARSE(std::vector<NotedThing>, noticed, "The things that the players have been told of.");
    TF_SPARSE(std::vector<NotedThing>, tried, "Those that they have used.");
    TF_SPARSE(std::vector<Departure>, shut_ways, "Locks and gates that stopped a walk.");
    TF_SPARSE(bool, worth_retrying, "Something has happened since then that might open one.") = false;
    TF_SPARSE(std::vector<Text>, gates_passed, "The texts of gates and levels, each of which is told once.");
    TF_SPARSE(Text, closing_words, "The adventure's own, once it is won.");
};

/// What the players keep in mind between moves. The guide writes it, it is saved with the game, and no rule reads it.
struct Notebook : AdventureNotes {
    TF_RECORD(Notebook, "What the guide remembers for the players. No rule reads it.");
    TF_EXTENDS(AdventureNotes);
    TF_SPARSE(BattleDeclarations, orders, "Those of the last round that stand until they cannot be followed.");
    TF_SPARSE(int, gap_feet, "How far off the enemy was when those were given.") = 0;
    TF_SPARSE(std::vector<PrepareSpells>, spells, "What each caster last memorised.");
    TF_SPARSE(bool, chose_the_dark, "The party has put its light out, and has not lit another.") = false;
    TF_SPARSE(std::int64_t, battles, "How many have been joined.", .min = 0, .limit = limits::wealth) = 0;
    TF_SPARSE(std::int64_t, monsters_defeated, "In all.", .min = 0, .limit = limits::wealth) = 0;
    TF_SPARSE(std::int64_t, treasure_gp, "All that has been brought home.", .min = 0, .limit = limits::wealth) = 0;
    TF_SPARSE(wire::Dictionary<AdventureNotes>, elsewhere, "For each other adventure of a campaign, by its key.");

    /// Puts one adventure's notes away, and brings out another's.
    void turn(const Id& from, const Id& to);
};

}  // namespace tenfoot
