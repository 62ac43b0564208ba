#include "crawl/magic/item_use.hpp"
#include "crawl/magic/magic.hpp"
#include "crawl/world/open_air.hpp"
#include "tenfoot/core/enchantments.hpp"
#include "tenfoot/core/goods.hpp"

/// Scrolls, and the ring that stores spells.
namespace tenfoot {
namespace {

constexpr int thief_mishap_percent = 10;

bool is_scroll(const Item& item) { return item.magic->form == MagicForm::scroll; }

const Spell* spell_asked_for(const ItemRequest& request, const Item& item) {
    const std::optional<Id>& id = *request.spell;
    const auto* found =
        first_where(item.enchantment->spells, [&](const Spell* spell) { return !id || spell->id == *id; });
    return found ? *found : nullptr;
}

/// A thief of high level can read a magic-user's scroll, though not safely.
bool dabbles(const Creature& reader, const Item& scroll) {
    const std::optional<int>& from = reader.character_class->arcane_scrolls_from;
    return is_scroll(scroll) && scroll.enchantment->spell_list != SpellList::cleric && from && reader.level >= *from;
}

/// With no mode named, a reader who may not know the spell is given one that needs no referee, if the targets suit it.
Checked<Casting> check_any_mode(const Game& game, const ItemRequest& request, const Spell& spell) {
    const auto in_mode = [&](const Text& mode) {
        return check_casting(game, request, spell, mode, request.reversed, From::writing);
    };
    if (*request.mode) return in_mode(**request.mode);
    const auto in_form = [&](const Power& mode) { return mode.reversed == request.reversed; };
    const Power* first = first_where(spell.modes, in_form);
    const Power* runs =
        first_where(spell.modes, [&](const Power& mode) { return in_form(mode) && !mode.for_the_referee(); });
    if (runs && runs != first) {
        if (Checked<Casting> casting = in_mode(runs->mode)) return casting;
    }
    return in_mode((first ? *first : spell.modes.front()).mode);
}

Checked<Use> check_written_spell(const Game& game, const ItemRequest& request, const Item& item) {
    const Creature& reader = *request.user;
    if (item.enchantment->spells.empty()) return refuse(Why::scroll_spent, {{"item", item.instance_id}});
    if (!may_use(*reader.character_class, *item.magic))
        return refuse(Why::use_not_usable, {{"item", item.instance_id}});
    const Spell* spell = spell_asked_for(request, item);
    if (!spell) return refuse(Why::scroll_no_such_spell, {{"spell", request.spell->value_or(Id{})}});
    if (is_scroll(item) && !reader.character_class->casts(*spell) && !dabbles(reader, item)) {
        return refuse(Why::scroll_wrong_caster, {{"item", item.instance_id}});
    }
    const bool is_arcane = is_scroll(item) && spell->own_list.empty() && spell->list == SpellList::magic_user;
    if (game.rules.caster_requirements && is_arcane && !item.identified && !dabbles(reader, item)) {
        return refuse(Why::scroll_not_deciphered, {{"item", item.instance_id}});
    }
    if (request.reversed && !is_scroll(item)) return refuse(Why::cast_not_reversible, {{"spell", spell->id}});
    TF_TRY(casting, check_any_mode(game, request, *spell));
    return Use{.user = &reader,
               .item = &item,
               .power = casting.mode,
               .spell = spell,
               .level = casting.level,
               .targets = std::move(casting.targets)};
}

/// Erases one copy of the spell, and tells the players that the item was used.
void erase_spell(Game& game, Creature& reader, Item& item, const Spell& spell) {
    Enchantment& writing = item.enchantment.edit();
    const auto others = std::erase(writing.spells, &spell) - 1;
    writing.spells.insert(writing.spells.end(), others, &spell);
    identify(game, reader, item);
    report_use(game, is_scroll(item) ? ItemUsedEvent::read : ItemUsedEvent::activated, reader, item, false);
    if (!is_scroll(item)) {
        writing.spent_spells.push_back(&spell);
    } else if (item.enchantment->spells.empty()) {
        take(game, reader, item, item.quantity);
    }
}

}  // namespace

Checked<Use> check_reading(const Game& game, const ItemRequest& request, const Item& item) {
    if (is_scroll(item)) TF_REQUIRE(check_light(game, *request.user));
    if (holds_spells(*item.magic)) return check_written_spell(game, request, item);
    if (item.magic->powers.empty()) return Use{request.user, &item};
    const Power* power = &item.magic->powers.front();
    // A curse needs only to be looked at.
    if (power->deed != Deed::scroll_curse) TF_REQUIRE(check_voice(game, *request.user));
    TF_TRY(targets, find_targets(game, *power, power->level, {request.user}, Why::use_unknown_target));
    return Use{.user = request.user, .item = &item, .power = power, .targets = std::move(targets)};
}

Unleashed read_scroll(Game& game, const Use& use) {
    Creature& reader = game[use.user->handle];
    if (use.spell) {
        const bool risky = dabbles(reader, *use.item);
        erase_spell(game, reader, reader.edit(*use.item), *use.spell);
        if (risky && game.dice[Stream::magic].die(100) <= thief_mishap_percent) return {};
        return unleash(game, Casting{&reader, use.spell, use.power, use.level, use.targets});
    }
    Item scroll = take(game, reader, *use.item, 1);
    identify_loose(game, reader, scroll);
    const bool is_a_map = leads_to_a_hoard(game, *scroll.magic);
    // A curse announces itself.
    if (!use.power || use.power->deed != Deed::scroll_curse) {
        report_use(game, ItemUsedEvent::read, reader, scroll, !use.power && !is_a_map);
    }
    if (is_a_map) mark_hoard(game, *scroll.magic);
    if (!use.power) return {};
    Working working = working_of(game, *use.power, use.level, reader, use.targets);
    working.item = scroll.instance_id;
    return {std::move(working)};
}

void waste_scroll(Game& game, const ItemRequest& request, const Item& item, const Rejection& reason) {
    const Spell* spell = spell_asked_for(request, item);
    if (!spell) return;
    Creature& reader = game[request.user->handle];
    erase_spell(game, reader, reader.edit(item), *spell);
    game.emit(
        SpellDisruptedEvent{SpellDisruptedEvent::fizzled, request.user->id, spell->id, false, Text(reason.code())});
}

}  // namespace tenfoot
