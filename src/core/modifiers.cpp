#include "core/modifiers.hpp"

namespace tenfoot {

bool applies(const Modifier& modifier, const Creature& bearer, const Occasion& occasion) {
    if (modifier.element && modifier.element != occasion.element) return false;
    if (modifier.melee_only && !occasion.melee) return false;
    if (!modifier.save_categories.empty() && !(occasion.save && modifier.save_categories.has(*occasion.save))) {
        return false;
    }
    if (!modifier.versus_other_alignment) return true;
    return occasion.opponent && (!occasion.opponent->alignment || occasion.opponent->alignment != bearer.alignment);
}

[[gnu::noinline]] int sum_of_modifiers(const Creature& bearer, ModifierKind kind, Occasion occasion) {
    int items = 0;
    int bonus = 0;
    int penalty = 0;
    for_each_modifier(bearer, kind, [&](const Modifier& modifier, bool from_item) {
        if (!applies(modifier, bearer, occasion)) return;
        if (from_item) {
            items = std::clamp(items + modifier.value, -limits::number, limits::number);
        } else {
            bonus = std::max(bonus, modifier.value);
            penalty = std::min(penalty, modifier.value);
        }
    });
    return items + bonus + penalty;
}

}  // namespace tenfoot
