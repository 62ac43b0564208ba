#include "crawl/world/world.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/crawl/conditions.hpp"

/// Gates, tolls and prices.
namespace tenfoot {
namespace {

/// Takes one unit from the first member who has any.
void pay_toll(Game& game, const Id& kind_id) {
    for (Creature& member : game.party()) {
        if (!is_open_book(member)) continue;
        for (const Item& item : member.goods->items) {
            if (item.kind_id() != kind_id || item.quantity == 0) continue;
            game.emit(ItemConsumedEvent{member.id, item.handle()});
            if (take(game, member, item, 1).is(ItemTrait::lantern)) douse_lost_lantern(game, member);
            return;
        }
        for (const Valuable& valuable : member.goods->valuables) {
            if (valuable.authored_id != kind_id) continue;
            const std::vector<Id> piece{valuable.instance_id};
            take_goods(game, member, piece, {});
            return game.emit(ItemsRemovedEvent{member.id, piece});
        }
    }
}

}  // namespace

bool carries_all(const Game& game, std::span<const Id> units) {
    return all_of(units, [&](const Id& kind) {
        std::int64_t held = 0;
        for (const Creature& member : game.party())
            held += is_open_book(member) ? count_of_kind(*member.goods, kind) : 0;
        return held >= std::ranges::count(units, kind);
    });
}

void pay_price(Game& game, std::span<const Id> units, std::int64_t value_cp) {
    for (const Id& kind : units) pay_toll(game, kind);
    collect(game, {}, value_cp, Receipts::given);
}

Rejections refuse_in_words(Why why, const std::optional<Narrative>& narrative, std::optional<Direction> side) {
    std::vector<Param> params;
    if (side) params.emplace_back("direction", *side);
    if (const std::optional<Text> text = text_of(narrative, &Narrative::refusal)) params.emplace_back("refusal", *text);
    Rejections refusal;
    refusal.push_back({why, std::move(params)});
    return refusal;
}

Rejections check_gate(const Game& game, const std::optional<Gate>& gate, Why why, std::optional<Direction> side) {
    if (!gate || (all_hold(game, gate->demands()) && carries_all(game, gate->tolls()))) return {};
    return refuse_in_words(why, gate->narrative, side);
}

std::optional<Text> pass_gate(Game& game, const std::optional<Gate>& gate) {
    if (!gate) return std::nullopt;
    pay_price(game, gate->tolls(), 0);
    return text_of(gate->narrative, &Narrative::success);
}

}  // namespace tenfoot
