#include "text/english.hpp"

namespace tenfoot {

std::span<const Phrase> english_tactics() {
    static constexpr Phrase phrases[] = {
        // The field and the round.
        {"tactical.field.derived", "Both sides take their places."},
        {"tactical.field.open", "Both sides take their places on the open ground."},
        {"tactical.field.supplied", "Both sides take their places on the referee's field."},
        {"tactical.round.opened", "Round {round}."},
        {"tactical.round.ended", "Round {round} ends."},
        {"tactical.round.abandoned", "Nobody has struck a blow for a long while, and the monsters go their way."},
        {"tactical.turn.started", "{combatant_id:who} may act."},
        {"tactical.turn.ended", "{combatant_id:who} is done."},
        {"tactical.turn.delayed", "{combatant_id:who} waits for the others."},
        {"tactical.declaration.dropped", "{character_id:who} can only run, and keeps the spell."},

        // Moving.
        {"tactical.combatant.placed", "{combatant_id:who} stands facing {facing}."},
        {"tactical.combatant.entered", "{combatant_id:who} comes on to the field."},
        {"tactical.combatant.taken_back", "{combatant_id:who} thinks better of that move."},
        {"tactical.combatant.moved", "{combatant_id:who} [{?feet}moves {feet:feet}|comes into view]."},
        {"tactical.combatant.blocked", "{combatant_id:who} runs into {problem:run_into}."},
        {"run_into.wall", "a wall"},
        {"run_into.*", "someone"},
        {"tactical.combatant.faced", "{combatant_id:who} turns {facing}."},
        {"tactical.combatant.left", "{combatant_id:who} leaves the field."},

        // Refusals.
        {"wrong_mode.tactical", "That cannot be done in a battle on the grid. Open a round, then move and act."},
        {"tactical.round.not_open", "The round must be declared first."},
        {"tactical.round.already_open", "This round has been declared already."},
        {"tactical.declaration.duplicate", "[{character:who}|A member] has two declarations."},
        {"tactical.declaration.not_in_melee", "[{character:who}|That member] is not in melee, and is free to move."},
        {"tactical.turn.finished", "[{character:who}|That member] has no more to do this round."},
        {"tactical.turn.not_theirs",
         "{acting:who} must finish first.|It is not yet the turn of [{character:who}|that member]."},
        {"tactical.turn.cannot_delay", "A turn can be put off only once, and only before moving."},
        {"tactical.turn.delay_side_initiative", "The party acts as one side, so nobody can put off a turn."},
        {"tactical.phase.passed",
         "The time for [{phase}|that] has passed. The order is movement, missiles, spells, melee."},
        {"tactical.move.wrong_start", "A path begins on the square where [{character:who}|the mover] stands."},
        {"tactical.move.no_steps", "That path goes nowhere."},
        {"tactical.move.illegal_step", "{problem:obstacle}|That step cannot be taken."},
        {"obstacle.not_a_step", "Each square of a path must touch the one before."},
        {"obstacle.wall", "A wall or a corner is in the way."},
        {"obstacle.creature", "A foe is in the way."},
        {"obstacle.cannot_stop", "There is no room to stop there."},
        {"obstacle.ends_move", "A step beside a foe ends the move."},
        {"obstacle.nearer", "Whoever leaves melee cannot step nearer to those foes."},
        {"obstacle.no_room", "A fighting withdrawal must begin with a step to an empty square."},
        {"tactical.move.over_budget", "That is too far for [{character:who}|them] this round."},
        {"tactical.move.no_exit", "There is no such way off the field from that square."},
        {"tactical.move.in_melee",
         "[{character:who}|That member] is in melee, and can leave it only by declaring so before the round."},
        {"tactical.move.still_in_melee", "[{character:who}|That member] must end the move clear of those foes."},
        {"tactical.move.must_stand", "Whoever casts a spell or sets a weapon must stand still."},
        {"tactical.move.none_to_take_back", "There is no move that can still be taken back."},
        {"tactical.action.not_adjacent", "[{character:who}|That member] must be beside [{target:who}|the target]."},
        {"tactical.action.no_target", "That needs something to aim at."},
        {"tactical.action.only_runs", "[{character:who}|That member] can only run this round."},
        {"tactical.action.slow_weapon", "A slow weapon strikes at the end of the round."},
        {"tactical.action.doorway_blocked", "Something stands in the doorway."},
        {"tactical.target.unknown", "The party sees no such foe."},
        {"tactical.target.unseen", "[{character:who}|That member] cannot see [{target:who}|the target] from there."},
        {"tactical.aim.unseen", "[{character:who}|That member] cannot see that square."},
        {"tactical.cast.undeclared", "A spell must be declared before the round."},
        {"tactical.field.too_late", "The field cannot change once a round has been fought on it."},
        {"tactical.field.not_wanted", "This game's battles are not fought on a grid."},
    };
    return phrases;
}

}  // namespace tenfoot
