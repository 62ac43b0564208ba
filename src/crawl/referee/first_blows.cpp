#include "crawl/battle/battle.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/detail/protocol/encounter_commands.hpp"

/// A battle that opens on the referee's terms.
namespace tenfoot {

void apply(Game& game, const StartBattle& command) {
    game.encounter->monsters_owe_round = command.party_free_round;
    open_battle(game, command.monsters_free_round);
}

TF_HANDLE_ALWAYS(StartBattle)

}  // namespace tenfoot
