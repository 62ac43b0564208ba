#include "crawl/allies/allies.hpp"
#include "crawl/exploration/exploration.hpp"
#include "crawl/field/followers.hpp"
#include "crawl/town/bank.hpp"
#include "crawl/town/town.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/catalog/transport.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/protocol/ally_commands.hpp"

/// Beasts of burden, and the members who have become one.
namespace tenfoot {
namespace {

Rejections check(const Game& game, const PurchaseAnimal& command) {
    TF_TRY(buyer, able_member(game, command.character_id));
    const Mount* mount = find_by_id(transport().mounts, command.animal_id);
    if (!mount) return refuse(Why::unknown_item, {{"item", command.animal_id}});
    if (game.followers().size() >= most_followers) return refuse(Why::follower_too_many);
    return mount->cost_gp > means_gp(game, *buyer)
               ? refuse(Why::purchase_insufficient_funds, {{"cost_gp", mount->cost_gp}})
               : Rejections{};
}

void apply(Game& game, const PurchaseAnimal& command) {
    const Mount& mount = *find_by_id(transport().mounts, command.animal_id);
    spend(game, *game.find(command.character_id), mount.cost_gp);
    call_follower(game, *game.catalog->monster(mount.monster_id),
                  {.master_id = command.character_id, .mount_id = mount.id});
}

Rejections check(const Game& game, const TakeItems& command) {
    TF_TRY(taker, able_member(game, command.character_id));
    TF_TRY(source, known_carrier(game, command.from_id));
    const Param whose{"character", source->id};
    if (!is_open_book(*source)) return refuse(Why::member_not_yours, {whose});
    if (source->has(Condition::petrified)) return refuse(Why::take_source_petrified, {whose});
    if (source->is_member() && source->able()) return refuse(Why::take_source_able, {whose});
    for (const Creature* one : {taker, source}) {
        if (one->has(Mark::swallowed)) return refuse(Why::member_incapacitated, {{"character", one->id}});
    }
    return check_goods(*source, command.item_ids, command.coins);
}

void apply(Game& game, const TakeItems& command) {
    hand_over(game, *game.find(command.from_id), *game.find(command.character_id), command.item_ids, command.coins);
    game.emit(ItemsTakenEvent{command.character_id, command.from_id, command.item_ids, command.coins.worth_gp()});
    if (game.encounter) spend_round(game);
}

/// A town of a map goes by its hex, which tells it from the others.
std::optional<Spot> spot_here(const Game& game) {
    return game.journey && game.in_town() ? spot_of(game.journey->at) : game.spot();
}

Rejections check(const Game& game, const AbandonBody& command) {
    TF_TRY(member, known_member(game, command.member_id));
    return member->active() ? refuse(Why::body_not_lifeless, {{"character", member->id}}) : check_hands(game);
}

void apply(Game& game, const AbandonBody& command) { leave_lying(game, *game.find(command.member_id)); }

Checked<const Body*> check(const Game& game, const RecoverBody& command) {
    const Body* body =
        first_where(game.comings->bodies, [&](const Body& one) { return one.member.id == command.member_id; });
    if (!body || body->spot != spot_here(game)) return refuse(Why::body_not_here);
    TF_REQUIRE(check_hands(game));
    return body;
}

void apply(Game& game, const Body* found) {
    Body body = *found;
    std::erase_if(game.comings.edit().bodies, [&](const Body& one) { return one.member.id == body.member.id; });
    join_party(game, std::move(body.member));
    for (Effect& effect : body.effects) {
        // What ran out while it lay there ends as soon as the clock moves.
        if (effect.expires) effect.expires = std::max(*effect.expires, game.clock + 1);
        game.effects.push_back(std::move(effect));
    }
}

}  // namespace

TF_HANDLE(PurchaseAnimal)
TF_HANDLE(TakeItems)
TF_HANDLE(AbandonBody)
TF_HANDLE(RecoverBody)

Body set_aside(Game& game, Creature& member) {
    Body body{spot_here(game), member};
    const auto is_on_it = [&](const Effect& effect) { return effect.target == body.member.id; };
    std::ranges::copy_if(game.effects, std::back_inserter(body.effects), is_on_it);
    std::erase_if(game.effects, is_on_it);
    strike_off(game, member);
    write_off(game, add_worth(0, body.member));
    return body;
}

void leave_lying(Game& game, Creature& member) {
    if (!game.in_town() && !member.has(Condition::petrified)) {
        Goods goods = member.goods.take();
        for (const Item& item : goods.items) stop_sustaining(game, item);
        refresh(member);
        leave_behind(game, std::move(goods), Owner::party);
    }
    game.emit(MemberRemovedEvent{member.id, member.sheet->name, LeaveReason::left_behind});
    Body body = set_aside(game, member);
    game.comings.edit().bodies.push_back(std::move(body));
    game.allied = true;
}

}  // namespace tenfoot
