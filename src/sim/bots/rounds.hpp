#pragma once

#include "tenfoot/detail/sim/bot.hpp"

namespace tenfoot {

/// Plays a round, in which any member whose order would be refused holds instead.
inline void play_round(Table& table, ResolveBattleRound& round) {
    if (table.offer(round)) return;
    for (BattleDeclaration& order : round.declarations) {
        if (!table.allows(order)) order = {order.character_id};
    }
    table.play(round);
}

}  // namespace tenfoot
