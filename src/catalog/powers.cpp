#include "tenfoot/catalog/powers.hpp"

#include "base/suggest.hpp"
#include "catalog/link.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/wire/reader.hpp"

namespace tenfoot {
namespace {

using Deeds = EnumSet<Deed>;

constexpr std::array lowest_cleric_levels{2, 4, 6, 6, 7, 12};

constexpr Deeds with_dice{Deed::heal, Deed::harm};
constexpr Deeds with_effect{Deed::attach,    Deed::ward,    Deed::sense,  Deed::wall,   Deed::bar_door,
                            Deed::pass_wall, Deed::heroism, Deed::harden, Deed::toggle, Deed::locate,
                            Deed::polymorph, Deed::delude,  Deed::summon, Deed::animate};
constexpr Deeds on_cells{Deed::referee, Deed::attach, Deed::cancel, Deed::dispel};
constexpr Deeds on_items{Deed::referee, Deed::know_alignment, Deed::disenchant,
                         Deed::attach,  Deed::purify,         Deed::lift_curses};
constexpr Deeds of_items_alone{Deed::heroism,    Deed::harden,       Deed::toggle,        Deed::strike, Deed::scry,
                               Deed::disenchant, Deed::scroll_curse, Deed::release_spell, Deed::x_ray,  Deed::delude};

/// A deed that works on one sort of thing needs an aim that finds that sort. The others take any creatures.
std::optional<Aim> aim_needed_by(Deed deed) {
    switch (deed) {
        case Deed::knock:
        case Deed::bar_door:
        case Deed::pass_wall: return Aim::door;
        case Deed::teleport:
        case Deed::locate: return Aim::word;
        case Deed::purify: return Aim::item;
        case Deed::scry: return Aim::place;
        case Deed::mire: return Aim::group;
        case Deed::wall: return Aim::all_foes;
        case Deed::strike:
        case Deed::know_alignment: return Aim::one;
        case Deed::sense:
        case Deed::scout:
        case Deed::x_ray:
        case Deed::toggle:
        case Deed::summon:
        case Deed::animate:
        case Deed::fetch:
        case Deed::delude:
        case Deed::heroism:
        case Deed::harden: return Aim::self;
        default: return std::nullopt;
    }
}

void invalid_power(Faults& faults, std::string path, std::string message) {
    faults.push_back({.path = std::move(path), .message = std::move(message), .code = "invalid_power"});
}

/// Whatever the rules would look for and not find.
void check_power(const Power& power, const std::string& path, bool of_item, Faults& faults) {
    const auto require = [&](bool holds, std::string_view field, std::string_view otherwise) {
        if (!holds) invalid_power(faults, wire::member_path(path, field), std::string(otherwise));
    };
    const auto require_of_deed = [&](bool holds, std::string_view field, std::string_view otherwise) {
        if (!holds) require(false, field, "the deed " + quote(name_of(power.deed)) + ' ' + std::string(otherwise));
    };
    require_of_deed(power.dice || !with_dice.has(power.deed), "dice", "needs dice");
    require_of_deed(power.effect || !with_effect.has(power.deed), "effect", "needs an effect");
    require(!power.effect || power.effect->condition != Condition::dead, "effect", "to kill, use the deed kill");
    require(power.effect || !power.at_once, "effect", "at_once needs an effect to count");
    require_of_deed(power.every || power.deed != Deed::harden, "every", "needs a period");
    require(power.aim == Aim::one || !power.daily_for_each, "aim", "daily_for_each needs one target");
    require_of_deed(!power.cells || on_cells.has(power.deed), "cells", "does nothing to a cell");
    require_of_deed(!power.classes.empty() || power.deed != Deed::reincarnate, "classes", "needs classes");
    require_of_deed(power.summons || (power.deed != Deed::summon && power.deed != Deed::animate), "summons",
                    "needs monsters");
    require_of_deed(power.deed != Deed::delude || (power.effect && power.effect->item), "effect",
                    "needs the mark potion");
    require_of_deed(power.deed != Deed::commune || power.aim == Aim::words, "aim", "needs the aim \"words\"");
    require_of_deed(power.aim != Aim::words || power.deed == Deed::commune, "aim", "does nothing with words");
    require(of_item || !power.sacrifice, "sacrifice", "only a magic item can be sacrificed");
    require_of_deed(!(power.items || power.aim == Aim::item) || on_items.has(power.deed), "items",
                    "does nothing to an item");
    require_of_deed(power.aim != Aim::word || aim_needed_by(power.deed) == Aim::word || power.for_the_referee(), "aim",
                    "does nothing with a word");
    require_of_deed(of_item || !of_items_alone.has(power.deed), "deed", "is only for a magic item");
    if (const std::optional<Aim> aim = aim_needed_by(power.deed)) {
        require_of_deed(power.aim == *aim, "aim", "needs the aim " + quote(name_of(*aim)));
    }
}

/// Makes `power` a mode that runs of the spell that it is like, if any: the one of its own name, or else the first.
void borrow_from_spell(Power& power, const Catalog& catalog, const std::string& path, Faults& faults) {
    if (power.like.empty()) return;
    const Spell* spell = catalog.spell(power.like);
    const auto runs = [](const Power& mode) { return !mode.for_the_referee(); };
    const Power* namesake = spell ? spell->mode(power.mode, false) : nullptr;
    const Power* mode = namesake && runs(*namesake) ? namesake : spell ? first_where(spell->modes, runs) : nullptr;
    if (!mode) return invalid_power(faults, path + ".like", "expected the id of a spell that needs no referee");
    Power same = *mode;
    same.mode = power.mode;
    same.label = power.label;
    same.reversed = power.reversed;
    same.like = power.like;
    same.level = spell->lowest_caster_level();
    same.times = power.times;
    same.every = power.every;
    if (power.save) same.save = power.save;
    if (power.range) same.range = power.range;
    power = std::move(same);
}

void link_base(MagicItem& item, const Catalog& catalog, Faults& faults) {
    item.base = nullptr;
    if (item.base_item_id) item.base = catalog.equipment(*item.base_item_id);
    if (item.form == MagicForm::staff) item.base = catalog.equipment("staff");
    const bool is_weapon = item.form == MagicForm::weapon || item.thrown;
    if ((item.base_item_id && !item.base) || (is_weapon && !(item.base && item.base->fights))) {
        faults.push_back({.path = "base_item_id",
                          .message = is_weapon ? "expected the id of a weapon" : "expected the id of some equipment",
                          .code = "unknown_item"});
    } else if (item.thrown) {
        item.thrown_facet = item.base->fights;
        item.thrown_facet->qualities.add(WeaponQuality::missile);
        item.thrown_facet->missile_ranges = item.thrown;
    }
}

}  // namespace

const Power* Spell::mode(const Text& mode, bool reversed) const {
    return first_where(modes, [&](const Power& power) { return power.mode == mode && power.reversed == reversed; });
}

int Spell::lowest_caster_level() const {
    return list == SpellList::cleric ? lowest_cleric_levels.at(static_cast<std::size_t>(level - 1)) : 2 * level - 1;
}

void link(Spell& spell, const Catalog& catalog, Faults& faults) {
    if (spell.level < 1 || spell.level > highest_spell_level)
        faults.push_back({.path = "level", .message = "expected 1 to 6", .code = "out_of_range"});
    if (spell.modes.empty()) spell.modes.push_back({.mode = "cast"});
    if (spell.reversed_name && !any_of(spell.modes, [](const Power& mode) { return mode.reversed; })) {
        spell.modes.push_back({.mode = "cast", .reversed = true});
    }
    for (std::size_t i = 0; i < spell.modes.size(); ++i) {
        Power& mode = spell.modes[i];
        const std::string path = wire::element_path("modes", i);
        borrow_from_spell(mode, catalog, path, faults);
        mode.like = {};  // From here on it is this spell's own.
        if (!mode.range) mode.range = spell.range;
        if (!mode.duration && !mode.endless) mode.duration = spell.duration;
        if (mode.effect && mode.effect->kind.empty()) mode.effect->kind = spell.id;
        if (spell.mode(mode.mode, mode.reversed) != &mode) invalid_power(faults, path, "another mode has this name");
        check_power(mode, path, false, faults);
    }
}

void link(MagicItem& item, const Catalog& catalog, Faults& faults) {
    link_base(item, catalog, faults);
    if (!item.stored_spell.empty() && !catalog.spell(item.stored_spell))
        invalid_power(faults, "stored_spell", "expected the id of a spell");
    if (item.on_equip && !item.on_equip->effect) invalid_power(faults, "on_equip.effect", "it needs an effect");
    if (item.cursed && item.on_equip && item.on_equip->effect) item.on_equip->effect->item = &item;
    for (std::size_t i = 0; i < item.powers.size(); ++i) {
        Power& power = item.powers[i];
        const std::string path = wire::element_path("powers", i);
        if (power.effect && power.effect->kind.empty()) power.effect->kind = item.id;
        if (power.effect && (power.effect->kind == item.id || power.effect->marks.has(Mark::potion)))
            power.effect->item = &item;
        borrow_from_spell(power, catalog, path, faults);
        check_power(power, path, true, faults);
    }
}

}  // namespace tenfoot
