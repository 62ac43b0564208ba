#pragma once

#include "tenfoot/detail/core/creature.hpp"

/// How the modifiers of effects and worn items add up.
namespace tenfoot {

/// What a narrowed modifier needs to know.
struct Occasion {
    std::optional<Element> element;
    std::optional<SaveCategory> save;
    bool melee = false;
    const Creature* opponent = nullptr;  ///< The attacker, caster or breather. Null for a wand, a potion or a trap.
};

bool applies(const Modifier& modifier, const Creature& bearer, const Occasion& occasion);

/// Calls `visit(modifier, from_item)` for each of this kind: those of worn items first, then those of effects.
template <class Visit>
void for_each_modifier(const Creature& bearer, ModifierKind kind, Visit visit) {
    if (!bearer.now.modifier_kinds.has(kind)) [[likely]]
        return;
    for (const Item& item : bearer.goods->items) {
        if (!item.magic || !item.equipped()) continue;
        for (const Modifier& modifier : item.magic->worn_modifiers) {
            if (modifier.kind == kind) visit(modifier, true);
        }
    }
    for (const Modifier& modifier : bearer.sheet->modifiers) {
        if (modifier.kind == kind) visit(modifier, modifier.from_item);
    }
}

[[gnu::pure]] int sum_of_modifiers(const Creature& bearer, ModifierKind kind, Occasion occasion);

/// All that items and potions give, plus the greatest bonus and the greatest penalty among the rest.
inline int modifier(const Creature& bearer, ModifierKind kind, Occasion occasion = {}) {
    if (!bearer.now.modifier_kinds.has(kind)) [[likely]]
        return 0;
    return sum_of_modifiers(bearer, kind, occasion);
}

}  // namespace tenfoot
