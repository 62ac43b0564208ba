#include "crawl/field/field.hpp"
#include "tenfoot/catalog/character_tables.hpp"
#include "tenfoot/core/creation.hpp"

/// SRD, Languages: who can talk with whom.
namespace tenfoot {
namespace {

bool is_beast_shaped(const Creature& foe) { return foe.kind && foe.kind->mechanics.beast_tongue; }

/// A spell that names no kind is for animals.
bool has_spell_for(const Game& game, const Creature& speaker, const Creature& foe) {
    const Categories is = is_beast_shaped(foe) ? foe.now.is | Categories{Category::animal} : foe.now.is;
    return any_of(game.effects, [&](const Effect& spell) {
        return spell.marks.has(Mark::animal_speech) && spell.target == speaker.id &&
               is.has_any(spell.against.empty() ? Categories{Category::animal} : spell.against);
    });
}

}  // namespace

Tongue tongue_between(const Game& game, const Creature& speaker, const Creature& foe) {
    if (has_spell_for(game, speaker, foe)) return Tongue::spell;
    if (foe.kind && (!is_intelligent(*foe.kind) || is_beast_shaped(foe))) return Tongue::none;
    // Whoever is in disguise keeps its own tongue to itself.
    const bool disguised = foe.kind && foe.kind->true_kind;
    if (!disguised && foe.alignment && foe.alignment == speaker.alignment) return Tongue::own;

    const Id& common = character_tables().languages.front().id;
    std::vector<Id> theirs = foe.kind ? foe.kind->languages : languages_of(foe);
    if (theirs.empty()) theirs = {common};
    Tongue best = Tongue::none;
    for (const Id& language : languages_of(speaker)) {
        if (contains(theirs, language)) best = std::max(best, language == common ? Tongue::common : Tongue::own);
    }
    return best;
}

}  // namespace tenfoot
