#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/protocol/messages.hpp"

namespace tenfoot {

std::string legal_json(const Game& game, const CommandKinds& kinds) {
    const LegalMoves moves = legal_moves(game, kinds);
    wire::Writer out;
    out.begin_object().key("commands").begin_array();
    for (const Command& command : moves.commands) write(out, command);
    out.end_array().key("declarations").begin_object();
    for (const MemberOrders& one : moves.declarations) {
        out.key(one.member.view()).begin_array();
        for (const BattleDeclaration& order : one.orders) write(out, order);
        out.end_array();
    }
    out.end_object().key("needs_referee").begin_array();
    for (const Command& command : moves.commands) {
        if (needs_referee(game, command)) write(out, command);
    }
    for (const MemberOrders& one : moves.declarations) {
        for (const BattleDeclaration& order : one.orders) {
            if (needs_referee(game, order)) write(out, order);
        }
    }
    return out.end_array().end_object().take();
}

}  // namespace tenfoot
