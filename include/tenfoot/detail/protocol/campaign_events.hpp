#pragma once

#include "tenfoot/detail/core/event.hpp"

/// What the crawl reports of going between adventures, and of those who are not there.
namespace tenfoot {

/// How a run ended. One that is `lost` was lost by its story, with the party still standing.
TF_ENUM(RunOutcome, won, left, fallen, lost, abandoned);

struct AdventureLeftEvent {
    TF_EVENT(AdventureLeftEvent, "adventure_left", player, "The party has left the adventure.");
    TF_CODE("session.adventure", left);
};

struct AdventureResumedEvent {
    TF_EVENT(AdventureResumedEvent, "adventure_resumed", player, "The party is back in an adventure.");
    TF_CODE("session.adventure", resumed);
    TF_FIELD(Rounds, rounds_away, "How long it was gone.");
    TF_SPARSE(std::int64_t, days_away, "The same, in whole days.") = 0;
};

struct RunOpenedEvent {
    TF_EVENT(RunOpenedEvent, "run_opened", player, "A run of the campaign has begun.");
    TF_CODE("campaign.run", opened);
    TF_FIELD(int, run, "Its number.");
    TF_FIELD(Id, key, "Its adventure.");
    TF_FIELD(Text, name, "That adventure's name.");
    TF_SPARSE(bool, returning, "The party has been in it before.") = false;
};

struct RunClosedEvent {
    TF_EVENT(RunClosedEvent, "run_closed", player, "A run of the campaign is over.");
    TF_CODE("campaign.run", closed);
    TF_FIELD(int, run, "Its number.");
    TF_FIELD(Id, key, "Its adventure.");
    TF_FIELD(Text, name, "That adventure's name.");
    TF_FIELD(RunOutcome, outcome, "How it ended.");
};

struct AbsenceEvent {
    TF_EVENT(AbsenceEvent, "absence", player, "A member stays in town, or comes back to the party.");
    TF_CODES("town.member", stayed, rejoined);
    TF_FIELD(Id, character_id, "Who.");
    TF_FIELD(Text, name, "Their name.");
    TF_SPARSE(std::int64_t, days_away, "How long they waited, in whole days.") = 0;
};

struct CarriedOnEvent {
    TF_EVENT(CarriedOnEvent, "carried_on", player, "Those who were in town have become the party.");
    TF_CODE("session.party", carried_on);
    TF_FIELD(std::vector<Id>, fallen_ids, "Those who lie where they fell.");
};

struct InheritedEvent {
    TF_EVENT(InheritedEvent, "inherited", player, "An heir has what a dead member left at the bank.");
    TF_CODE("town.bank", inherited);
    TF_FIELD(Id, character_id, "The heir.");
    TF_FIELD(Id, from_id, "The dead member.");
    TF_FIELD(Text, from_name, "Their name.");
    TF_FIELD(std::int64_t, coins_gp_value, "The coins, after tax.");
    TF_FIELD(std::int64_t, tax_gp, "The tax.");
};

}  // namespace tenfoot
