#include "text/english.hpp"

namespace tenfoot {

std::span<const Phrase> english_campaigns() {
    static constexpr Phrase phrases[] = {
        // Between adventures.
        {"session.adventure.left", "The party lets the adventure lie."},
        {"session.adventure.resumed",
         "{?days_away}The party has been gone for {days_away:days_gone}.|The party takes up where it left off."},
        {"days_gone.1", "a day"},
        {"days_gone.*", "{} days"},
        {"campaign.run.opened", "{?returning}The party goes back to {name}.|{name} begins."},
        {"campaign.run.closed", "{name} {outcome:run_outcome}."},
        {"run_outcome.won", "has been won"},
        {"run_outcome.lost", "has been lost"},
        {"run_outcome.fallen", "has been the end of that party"},
        {"run_outcome.abandoned", "is given up, and all is as it was before"},
        {"run_outcome.*", "is put aside"},

        // Those who stay in town.
        {"town.member.stayed", "{name} stays in town."},
        {"town.member.rejoined", "{name} rejoins the party[{?days_away} after {days_away:days_gone}]."},
        {"session.party.carried_on",
         "The others have not come back. They lie where they fell, with all that they had."},
        {"town.bank.inherited",
         "{character_id:who} is heir to {from_name}, and has {coins_gp_value} gp at the bank after {tax_gp} gp in "
         "tax."},

        // Refusals.
        {"campaign.none", "This game is not part of a campaign."},
        {"campaign.over", "The party has fallen, and nobody is left to carry on."},
        {"campaign.adventure.not_here", "That adventure cannot be taken up from here."},
        {"campaign.adventure.unknown", "The campaign has no such adventure."},
        {"campaign.adventure.unplaced", "That adventure has no place on the map yet."},
        {"campaign.party.can_carry_on", "Someone is waiting in town, and must carry on first."},
        {"campaign.ruleset.fixed", "[The rule {rule}|That rule] cannot change between runs."},
        {"campaign.run.mismatch", "That is not the run that is open."},
        {"campaign.run.none_open", "No run is open."},
        {"campaign.run.open", "[Run {run}|A run] is still open."},
        {"campaign.run.too_many", "A campaign has at most 10,000 runs."},
        {"session.party.not_fallen", "The party is still on its feet."},
        {"town.away.elsewhere", "They are waiting in another town."},
        {"town.away.employer", "[{character:who}|That member] has retainers to lead."},
        {"town.away.last_active", "Someone must be left to lead the party."},
        {"town.away.trip_open", "The trip must be ended first."},
        {"town.away.unknown", "Nobody of that name is waiting in town."},
        {"town.heir.no_estate", "There is nothing at the bank to inherit."},
        {"town.heir.of_an_heir", "An heir cannot have an heir in turn."},
        {"wrong_mode.left", "The party has left this adventure."},
        {"wrong_mode.returning", "The party has only just come back, and must first resume the adventure."},
    };
    return phrases;
}

}  // namespace tenfoot
