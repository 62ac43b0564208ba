#include "crawl/world/handler.hpp"

namespace tenfoot {

Checked<const Creature*> known_member(const Game& game, const Id& id) {
    if (const Creature* member = find_by_id(game.party(), id)) return member;
    return refuse(Why::unknown_member, {{"character", id}});
}

Checked<const Creature*> able_member(const Game& game, const Id& id) {
    TF_TRY(member, known_member(game, id));
    if (!member->able()) return refuse(Why::member_incapacitated, {{"character", id}});
    return member;
}

}  // namespace tenfoot
