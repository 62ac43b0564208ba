#include "tenfoot/catalog/powers.hpp"

#include "tenfoot/base/ranges.hpp"
#include "tenfoot/catalog/catalog.hpp"

namespace tenfoot {

const Power* Spell::mode(const Text& mode, bool reversed) const {
    return first_where(modes, [&](const Power& power) { return power.mode == mode && power.reversed == reversed; });
}

int Spell::lowest_caster_level() const {
    constexpr std::array cleric_levels{2, 4, 6, 6, 7};
    return list == SpellList::cleric ? cleric_levels.at(static_cast<std::size_t>(level - 1)) : 2 * level - 1;
}

void complete_modes(Spell& spell) {
    if (spell.modes.empty()) spell.modes.push_back({.mode = "cast"});
    if (spell.reversed_name && !any_of(spell.modes, [](const Power& mode) { return mode.reversed; })) {
        spell.modes.push_back({.mode = "cast", .reversed = true});
    }
    for (Power& mode : spell.modes) {
        if (!mode.range) mode.range = spell.range;
        if (!mode.duration && !mode.endless) mode.duration = spell.duration;
        if (mode.effect && mode.effect->kind.empty()) mode.effect->kind = spell.id;
    }
}

void complete_powers(MagicItem& item, const Catalog& catalog) {
    if (item.thrown) {
        item.thrown_facet = item.base->fights;
        item.thrown_facet->qualities.add(WeaponQuality::missile);
        item.thrown_facet->missile_ranges = item.thrown;
    }
    if (item.cursed && item.on_equip && item.on_equip->effect) item.on_equip->effect->item = &item;
    for (Power& power : item.powers) {
        if (power.effect && power.effect->kind.empty()) power.effect->kind = item.id;
        if (power.effect && power.effect->kind == item.id) power.effect->item = &item;
        if (power.like.empty()) continue;
        const Spell& spell = *catalog.spell(power.like);
        Power same = *first_where(spell.modes, [](const Power& mode) { return !mode.for_the_referee(); });
        same.mode = power.mode;
        same.like = power.like;
        same.level = spell.lowest_caster_level();
        same.times = power.times;
        same.every = power.every;
        if (power.save) same.save = power.save;
        power = std::move(same);
    }
}

}  // namespace tenfoot
