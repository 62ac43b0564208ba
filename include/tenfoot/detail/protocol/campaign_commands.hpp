#pragma once

#include "tenfoot/detail/base/dice.hpp"
#include "tenfoot/detail/core/ruleset.hpp"
#include "tenfoot/detail/protocol/command.hpp"

/// Commands for going between adventures, and for those who stay in town.
namespace tenfoot {

struct LeaveAdventure {
    TF_COMMAND(LeaveAdventure, "leave_adventure", player, modes::town | modes::traveling,
               "Ends play in this adventure, which is neither won nor lost.");
};

struct BeginAdventure {
    TF_COMMAND(BeginAdventure, "begin_adventure", player, modes::town | modes::traveling | modes::ended,
               "Closes the open run of a campaign, and opens one in an adventure that is among the view's leads.");
    TF_FIELD(Id, key, "The adventure.");
};

struct ResumeAdventure {
    TF_COMMAND(ResumeAdventure, "resume_adventure", player, Modes{Mode::returning},
               "Catches an adventure up with the time that the party was away.");
};

struct LeaveBehind {
    TF_COMMAND(LeaveBehind, "leave_behind", player, modes::town,
               "A player's character stays in this town, living or dead.");
    TF_FIELD(Id, character_id, "Who.");
};

struct Rejoin {
    TF_COMMAND(Rejoin, "rejoin", player, modes::town, "One who stayed comes back, at the rear.");
    TF_FIELD(Id, character_id, "Who.");
};

struct CarryOn {
    TF_COMMAND(CarryOn, "carry_on", player, modes::ended,
               "After a fall, those who stayed in one town become the party. The fallen lie where they fell.");
    TF_FIELD(std::vector<Id>, character_ids, "In marching order.", .min_size = 1);
};

struct OpenRun {
    TF_COMMAND(OpenRun, "open_run", referee, modes::all | Modes{Mode::returning},
               "Opens a run in any adventure of the campaign, wherever the party is. No other may be open.");
    TF_FIELD(Id, key, "The adventure.");
    TF_FIELD(std::optional<Seed>, seed, "Its dice. By default, they follow from the last run's.");
    TF_FIELD(std::optional<Ruleset>, rules, "The rules from now on.");
};

struct CloseRun {
    TF_COMMAND(CloseRun, "close_run", referee, modes::ended, "Records how the open run has ended.");
    TF_FIELD(std::optional<int>, run, "Its number, to be sure that it is the one that is meant.", .min = 1);
};

struct AbandonRun {
    TF_COMMAND(AbandonRun, "abandon_run", referee, modes::all | Modes{Mode::returning},
               "Gives up the open run, and puts everything back as it was before.");
};

}  // namespace tenfoot
