#include "guide/menus/moment.hpp"
#include "habits/lore.hpp"
#include "tenfoot/crawl/legal.hpp"

/// Orders in words, on either battlefield.
namespace tenfoot::guide {
namespace {

bool is_magic(const Moment& now, const BattleDeclaration& order) {
    if (order.action != Action::use_item) return order.action == Action::cast;
    const std::optional<ItemView> item = item_of(now.view, order.character_id, order.item_id);
    return !item || item->form();
}

std::string name_of_item(const Moment& now, const BattleDeclaration& order, const std::optional<Id>& id) {
    const std::optional<ItemView> item = item_of(now.view, order.character_id, id);
    if (item) return item->name().str();
    return any_of(now.view.allies(), [&](const AllyView& one) { return one.id() == order.character_id; })
               ? "as it can"
               : "bare hands";
}

/// Whether the book says that this weapon cannot hurt them.
bool is_futile(const Moment& now, const BattleDeclaration& order) {
    const MonsterTemplate* kind = quarry_of(now.view, order)->in_the_book();
    if (!kind) return false;
    Arms arms;
    for (const std::optional<Id>& id : {order.weapon_id, order.ammunition_id}) {
        const std::optional<ItemView> item = item_of(now.view, order.character_id, id);
        arms.magic = arms.magic || (item && item->form());
        arms.silver = arms.silver || (item && item->base() && item->base()->material == Material::silver);
    }
    return !arms.can_harm(kind->defenses.harmed_only_by);
}

/// A kind of order has the same key for every member in every round.
std::pair<std::string, char> verb_of(const Moment& now, const BattleDeclaration& order) {
    switch (order.action) {
        case Action::attack:
            if (order.back_stab) return {"Back-stab: ", 'b'};
            if (order.subdue) return {"Subdue: ", 'S'};
            if (order.brace) return {"Brace: ", 'r'};
            return is_throw(now.view, order) ? std::pair("Throw: ", 't') : std::pair("Attack: ", 'a');
        case Action::move:
            if (order.move == BattleMove::close) return {"Close in", 'm'};
            return order.move == BattleMove::retreat ? std::pair("Turn and run", 'R') : std::pair("Fall back", 'f');
        case Action::cast: return {"", 'c'};
        case Action::use_item: {
            if (is_magic(now, order)) return {"", 'u'};
            const bool is_flask = item_of(now.view, order.character_id, order.item_id)->base()->fights.has_value();
            return {is_flask ? "Throw: " : "Brandish: ", 'o'};
        }
        case Action::turn_undead: return {"Turn the undead", 'd'};
        case Action::give_item: return {"Pass: ", 'p'};
        case Action::ready_item: return {"Take up: ", 'e'};
        case Action::hide: return {"Hide in the shadows", 'h'};
        case Action::wake: return {"Wake a sleeper", 'w'};
        default: return {"Stand by", 's'};
    }
}

std::string text_of_friend(const PlayerView& view, const Id& id) {
    const bool is_ally = any_of(view.allies(), [&](const AllyView& one) { return one.id() == id; });
    return is_ally ? name_on_our_side(view, id) : member_text(member_of(view, id));
}

Wording describe_deed(const Moment& now, const BattleDeclaration& order) {
    Wording wording{verb_of(now, order).first};
    if (order.action == Action::attack || order.item_id)
        wording.heading += name_of_item(now, order, order.item_id ? order.item_id : order.weapon_id);
    if (order.ammunition_id) wording.heading += ", " + name_of_item(now, order, order.ammunition_id);
    if (order.gaze_defense == GazeDefense::mirror) wording.heading += ", by a mirror";
    if (order.avert_eyes || order.gaze_defense == GazeDefense::avert_eyes) wording.heading += ", eyes averted";
    if (const std::optional<GroupView> group = group_of(now.view, order.target_group_id))
        wording.detail = group_text(*now.view.encounter(), *group);
    if (!order.targets.empty())
        wording.detail = quarry_of(now.view, order) ? foe_text(now, order.targets.front())
                                                    : text_of_friend(now.view, order.targets.front());
    if (order.action == Action::attack && order.weapon_id && is_futile(now, order))
        wording.doubt = "That weapon cannot hurt them.";
    if (order.action == Action::turn_undead) {
        wording.useless = all_of(now.view.encounter()->groups(), [](const GroupView& group) {
            const MonsterTemplate* kind = group.in_the_book();
            return !group.present() || (kind && !kind->is.has(Category::undead));
        });
    }
    return wording;
}

}  // namespace

std::string foe_text(const Moment& now, const Id& foe) {
    wire::Json message = wire::Json::of(wire::JsonKind::object);
    message.set("code", wire::Json::string("news.name"));
    message.set("id", wire::Json::string(foe));
    std::string text = now.guide->narrator().tell(message);
    for (const EnemyView& enemy : group_with(now.view, foe)->members()) {
        if (enemy.id() != foe) continue;
        if (enemy.wounds()) list_also(text, words(*enemy.wounds()));
        for (const Condition condition : values_of<Condition>) {
            if (enemy.conditions().has(condition)) list_also(text, words(condition));
        }
    }
    return text;
}

char key_of(const Moment& now, const BattleDeclaration& order) { return verb_of(now, order).second; }

std::vector<Wording> describe_orders(const Moment& now, const BattleDeclarations& orders) {
    std::vector<MagicUse> uses;
    for (const BattleDeclaration& order : orders) {
        if (!is_magic(now, order)) continue;
        uses.push_back({order.character_id, order.item_id, order.spell_id, order.spell_mode, order.reversed,
                        order.target_group_id ? std::vector{*order.target_group_id} : order.targets,
                        needs_referee(now.game(), order)});
    }
    const std::vector<Wording> magic = describe_uses(now, uses);
    std::vector<Wording> wordings;
    auto next = magic.begin();
    for (const BattleDeclaration& order : orders)
        wordings.push_back(is_magic(now, order) ? *next++ : describe_deed(now, order));
    return wordings;
}

}  // namespace tenfoot::guide
