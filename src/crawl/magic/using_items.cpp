#include "core/swords.hpp"
#include "crawl/magic/item_use.hpp"
#include "crawl/magic/magic.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/effects.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/protocol/magic_commands.hpp"

namespace tenfoot {
namespace {

const Item* magic_item_of(const Creature& member, const Id& id) {
    const Item* item = find_item(*member.goods, id);
    return item && item->magic ? item : nullptr;
}

/// The effect of a potion of control that came in this bottle, or null.
const Effect* draught_of(const Game& game, const Creature& member, const Id& id) {
    return first_where(game.effects, [&](const Effect& effect) {
        return effect.source == id && effect.target == member.id && effect.marks.has(Mark::potion) && effect.item &&
               effect.item->powers.size() > 1;
    });
}

bool can_be_used(const Creature& user, const Item& item) {
    const MagicItem& magic = *item.magic;
    if (magic.category == MagicCategory::potion || magic.category == MagicCategory::scroll ||
        magic.category == MagicCategory::rod_staff_wand) {
        return true;
    }
    return !powers_of(item, user).empty() && (!magic.must_be_worn || item.equipped());
}

/// It may be put to another's lips, even a sleeper's.
Checked<Use> check_drinking(const Game& game, const ItemRequest& request, const Item& potion) {
    const Creature* drinker = request.named.empty() ? request.user : find_by_id(game.party(), request.named.front());
    const bool at_hand = drinker && drinker->active() && (drinker == request.user || !drinker->has(Mark::swallowed));
    if (!at_hand || request.named.size() > 1)
        return refuse(Why::use_unknown_target, {{"target", request.named.back()}});
    TF_REQUIRE(check_within_touch(game, *request.user, *drinker));
    // SRD, Potion of Poison: a sip is as good as a draught.
    const auto is_poison = [](const Power& power) { return power.element == Element::poison; };
    const bool is_a_sip = *request.mode == sip_mode && !any_of(potion.magic->powers, is_poison);
    return Use{.user = request.user, .item = &potion, .targets = {.creatures = {drinker}}, .is_a_sip = is_a_sip};
}

Unleashed give_to_drink(Game& game, Creature& giver, Creature& drinker, const Item& potion) {
    if (giver.handle == drinker.handle) return {swallow(game, drinker, potion)};
    game.emit(ItemsGivenEvent{giver.id, drinker.id, {potion.instance_id}, 0});
    Item dose = take(game, giver, potion, 1);
    return {swallow(game, drinker, stow(drinker.goods.edit(), std::move(dose)))};
}

ItemRequest request_of(const Creature& member, const BattleDeclaration& declared, bool at_its_turn) {
    static const Id no_item;
    return {{&member, declared.targets, declared.target_group_id ? &*declared.target_group_id : nullptr, at_its_turn,
             declared.on_grid},
            declared.item_id ? &*declared.item_id : &no_item,
            &declared.spell_id,
            &declared.spell_mode,
            declared.reversed};
}

}  // namespace

Checked<Use> check_use(const Game& game, const ItemRequest& request) {
    const Creature& user = *request.user;
    const Id& id = *request.item;
    const Item* item = magic_item_of(user, id);
    const Effect* draught = item ? nullptr : draught_of(game, user, id);
    if (!item && !draught) return refuse(Why::item_not_carried, {{"item", id}});
    if (item && !can_be_used(user, *item)) {
        return refuse(in_battle(game) ? Why::declaration_item_unusable : Why::use_not_usable, {{"item", id}});
    }
    if (const Effect* hindrance = user.has(Mark::no_items) ? find_effect(game, user.id, Mark::no_items) : nullptr) {
        return refuse(Why::cast_caster_incapacitated, {{"caster", user.id}, {"condition", hindrance->kind}});
    }
    if (!item) return check_exerting(game, request, *draught);
    if (item->magic->form == MagicForm::potion) return check_drinking(game, request, *item);
    if (item->magic->form == MagicForm::scroll || holds_spells(*item->magic))
        return check_reading(game, request, *item);
    return check_device(game, request, *item);
}

Unleashed unleash(Game& game, const Use& use) {
    Creature& user = game[use.user->handle];
    if (use.is_a_sip) {
        report_use(game, ItemUsedEvent::sipped, *use.targets.creatures.front(), identify(game, user, *use.item), false);
        return {};
    }
    if (use.item && use.item->magic->form == MagicForm::potion)
        return give_to_drink(game, user, game[use.targets.creatures.front()->handle], *use.item);

    // An invisibility that this very use gives is not ended by it.
    SmallVector<Id, 2> unseen;
    for (const Effect& effect : game.effects) {
        if (effect.target == user.id && effect.marks.has(Mark::invisibility)) unseen.push_back(effect.id);
    }
    const bool revealing = in_battle(game) || use.is_aimed_at_monsters();
    const bool is_writing = use.item && (use.item->magic->form == MagicForm::scroll || use.spell);
    Unleashed magic = !use.item    ? exert_potion(game, use)
                      : is_writing ? read_scroll(game, use)
                                   : work_device(game, use);
    magic.barrier = use.targets.barrier;
    if (revealing) magic.ends = std::move(unseen);
    return magic;
}

bool names_magic_item(const Game& game, const Creature& member, const BattleDeclaration& declared) {
    return declared.item_id &&
           (magic_item_of(member, *declared.item_id) || draught_of(game, member, *declared.item_id));
}

Checked<Targets> check_declared_use(const Game& game, const Creature& member, const BattleDeclaration& declared) {
    TF_TRY(use, check_use(game, request_of(member, declared, false)));
    return std::move(use.targets);
}

void use_declared(Game& game, Creature& member, const BattleDeclaration& declared) {
    const ItemRequest request = request_of(member, declared, true);
    const Checked<Use> use = check_use(game, request);
    if (use) return work_magic(game, unleash(game, *use));
    // An order that an affliction has barred since it was given is only skipped.
    if (member.now.marks.has_any({Mark::no_spells, Mark::no_items})) return;
    const Item* item = magic_item_of(member, *request.item);
    if (item && holds_spells(*item->magic)) waste_scroll(game, request, *item, use.rejections().front());
}

}  // namespace tenfoot
