#include "habits/finds.hpp"

#include "habits/lore.hpp"
#include "tenfoot/core/goods.hpp"

namespace tenfoot {
namespace {

bool suits(const ItemView& item, const MemberView& member) {
    const CharacterClass& calling = member.character_class();
    if (const MagicItem* magic = item.template_id()) return may_use(calling, *magic);
    return calling.spell_list.has_value() ||
           !EnumSet{MagicForm::scroll, MagicForm::wand, MagicForm::staff}.has(*item.form());
}

bool is_an_improvement(const ItemView& item, const MemberView& member) {
    const auto wears = [&](const ItemView& worn) { return worn.equipped() && worn.form() == item.form(); };
    if (item.form() == MagicForm::ring) return !any_of(member.inventory().items(), wears);
    if (item.form() == MagicForm::armour) return item.base() && item.base()->ac < member.armour_class();
    return item.form() == MagicForm::weapon ||
           (item.form() == MagicForm::shield && !any_of(member.inventory().items(), wears));
}

/// The one command that the item calls for, if any.
std::optional<Command> next_step_for(const ItemView& item, const MemberView& owner, const MemberViews& party) {
    if (!item.form() || item.equipped() || item.cursed()) return std::nullopt;
    if (item.form() == MagicForm::potion && item.unidentified())
        return Command(UseItem{owner.id(), item.id(), {}, {}, "sip"});
    if (suits(item, owner))
        return is_an_improvement(item, owner) ? std::optional(Command(EquipItem{owner.id(), item.id()})) : std::nullopt;
    const MemberView* user =
        first_where(party, [&](const MemberView& one) { return one.able() && !one.kind() && suits(item, one); });
    return user ? std::optional(Command(GiveItems{owner.id(), user->id(), {item.id()}})) : std::nullopt;
}

}  // namespace

void put_finds_to_use(Player& player) {
    SmallVector<Command, 4> steps;
    const MemberViews party = player.view().party();
    for (const MemberView& member : party) {
        for (const ItemView& item : member.able() ? member.inventory().items() : ItemViews()) {
            if (std::optional<Command> step = next_step_for(item, member, party)) steps.push_back(std::move(*step));
        }
    }
    for (const Command& step : steps) player.offer(step);
}

bool give_a_cure(Player& player, const MemberView& patient) {
    const auto is_a_cure = [](const ItemView& item) {
        const MagicItem* magic = item.template_id();
        return magic && magic->form == MagicForm::potion && !magic->powers.empty() &&
               magic->powers.front().deed == Deed::heal;
    };
    return any_of(player.view().party(), [&](const MemberView& bearer) {
        const ItemViews items = bearer.inventory().items();
        const ItemView* potion = bearer.able() ? first_where(items, is_a_cure) : nullptr;
        return potion &&
               player.offer(UseItem{.character_id = bearer.id(), .item_id = potion->id(), .targets = {patient.id()}});
    });
}

}  // namespace tenfoot
