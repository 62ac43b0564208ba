#include "crawl/legal/listing.hpp"
#include "tenfoot/protocol/messages.hpp"

namespace tenfoot {

std::string legal_json(const Game& game, const CommandKinds& kinds) {
    wire::Writer out;
    out.begin_object().key("commands").begin_array();
    std::vector<Command> for_the_referee;
    const std::vector<MemberOrders> declarations = list_legal(game, kinds, [&](const CommandRef& command) {
        write(out, command);
        if (needs_referee(game, command)) for_the_referee.emplace_back(command);
    });
    out.end_array().key("declarations").begin_object();
    for (const MemberOrders& one : declarations) {
        out.key(one.member.view()).begin_array();
        for (const BattleDeclaration& order : one.orders) write(out, order);
        out.end_array();
    }
    out.end_object().key("needs_referee").begin_array();
    for (const Command& command : for_the_referee) write(out, command);
    for (const MemberOrders& one : declarations) {
        for (const BattleDeclaration& order : one.orders) {
            if (needs_referee(game, order)) write(out, order);
        }
    }
    return out.end_array().end_object().take();
}

}  // namespace tenfoot
