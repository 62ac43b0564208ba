#include "crawl/world/world.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/crawl/conditions.hpp"

namespace tenfoot {
namespace {

void pay_toll(Game& game, const Id& kind_id) {
    for (Creature& member : game.party()) {
        for (const Item& item : member.goods->items) {
            if (item.kind_id() != kind_id || item.quantity == 0) continue;
            game.emit(ItemConsumedEvent{member.id, item.handle()});
            if (take(game, member, item, 1).is(ItemTrait::lantern)) douse_lost_lantern(game, member);
            return;
        }
    }
}

}  // namespace

Rejections check_gate(const Game& game, const std::optional<Gate>& gate, Why why, std::optional<Direction> side) {
    if (!gate || holds(game, gate->condition)) return {};
    std::vector<Param> params;
    if (side) params.emplace_back("direction", *side);
    if (const std::optional<Text> text = text_of(gate->narrative, &Narrative::refusal))
        params.emplace_back("refusal", *text);
    Rejections refusal;
    refusal.push_back({why, std::move(params)});
    return refusal;
}

std::optional<Text> pass_gate(Game& game, const std::optional<Gate>& gate) {
    if (!gate) return std::nullopt;
    if (const Id* toll = gate->toll()) pay_toll(game, *toll);
    return text_of(gate->narrative, &Narrative::success);
}

}  // namespace tenfoot
