#pragma once

#include <span>

#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/core/scene.hpp"

/// The effects engine: attaching, releasing, and the passing of rounds.
namespace tenfoot {

/// The terms on which an effect is attached.
struct Terms {
    std::optional<Duration> duration;  ///< Absent for no end. Dice are rolled on the `effects` stream.
    std::span<const Modifier> modifiers;
    int level = 0;  ///< The caster's, for a duration that grows with it.
    bool dispellable = false;
    Id source;
};

/// Attaches an effect to a creature or a place. The result is good until the ledger next changes, and is null if the
/// target is immune, or had a kind that does not stack.
Effect* attach(Scene& scene, const Id& target, const EffectSpec& spec, const Terms& terms = {});

/// An effect that was found in the ledger, to be changed.
inline Effect& edit_effect(Scene& scene, const Effect& effect) {
    const auto place = static_cast<std::size_t>(&effect - scene.effects.data());
    TF_ASSERT(place < scene.effects.size());
    return scene.effects[place];
}
/// Hands an effect that lies on an item to whoever or whatever now holds that item.
void move_effect(Scene& scene, Effect& effect, const Id& holder);

/// Works out what the ledger marks a creature with, and refreshes it.
void gather_marks(const Scene& scene, Creature& bearer);

/// Ends the effect at this place in the ledger.
void release_at(Scene& scene, std::size_t index);

/// The same for an effect that was found in the ledger.
void release(Scene& scene, const Effect& effect);

/// Releases, oldest first, the effects that are `unwanted`. Returns how many there were.
template <class Predicate>
int release_where(Scene& scene, Predicate unwanted) {
    int released = 0;
    for (std::size_t i = 0; i < scene.effects.size();) {
        if (unwanted(scene.effects[i])) {
            release_at(scene, i);
            ++released;
        } else {
            ++i;
        }
    }
    return released;
}

/// Releases the effects on `target` that have any of `marks`.
int release_marked(Scene& scene, const Id& target, Marks marks);
/// Releases whatever the creature keeps up by concentrating.
void break_concentration(Scene& scene, const Creature& creature);

/// The oldest effect on `target` that has `mark`, or null.
const Effect* find_effect(const Scene& scene, const Id& target, Mark mark);

/// The oldest effect of this kind on `target`, or null.
const Effect* find_effect(const Scene& scene, const Id& target, const Text& kind);

bool immune_to(const Creature& creature, Condition condition);

/// Releases whatever gives the creature this condition, and lifts it even if nothing does. False if it had none.
bool cure(Scene& scene, Creature& creature, Condition condition);

/// Moves the clock on, with the expiries and ticks that fall due. It costs as much as those, however long the span.
void run_effects(Scene& scene, Rounds rounds);
/// The clock at which an effect next ticks or ends, or `end` if that is sooner. It is after the present round.
Rounds next_effect_due(const Scene& scene, Rounds end);

/// Whether it is in a sleep that a slap would end, and not knocked out.
bool can_be_woken(const Scene& scene, const Creature& sleeper);

}  // namespace tenfoot
