#include <map>

#include "adventure/review.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// Validation of companions, and of those who wait to be hired.
namespace tenfoot {
namespace {

void review_person(AdventureReview& review, const Person& person, const Where& at) {
    const Catalog& catalog = *review.adventure.catalog;
    if (const CharacterClass* calling = review.character_class(person.class_id, at / "class_id")) {
        const int lowest = calling->first_level, highest = calling->max_level();
        if (person.level < lowest || person.level > highest) {
            review.fail(at / "level", "out_of_range", quote(person.class_id.view()) + " has no such level",
                        "use " + std::to_string(lowest) + (highest > lowest ? " to " + std::to_string(highest) : ""));
        }
    }
    for_each_at(person.item_ids.value_or(std::vector<Id>{}), at / "item_ids", [&](const Id& id, const Where& here) {
        if (!catalog.magic_item(id)) review.equipment(id, here);
    });
}

void review_learning(AdventureReview& review, const Companion& companion, const CharacterClass& calling,
                     const Where& at) {
    const auto known = [&](const Id& id, const Where& here) -> const Spell* {
        const Spell* spell = review.adventure.catalog->spell(id);
        if (spell && calling.casts(*spell)) return spell;
        review.fail(here, "unknown_spell", "this class has no spell " + quote(id.view()));
        return nullptr;
    };
    for_each_at(companion.spell_book, at / "spell_book", known);
    std::map<int, int> held;
    for_each_at(companion.memorized_spells.value_or(std::vector<PreparedSpell>()), at / "memorized_spells",
                [&](const PreparedSpell& ready, const Where& here) {
                    const Spell* spell = known(ready.spell_id, here);
                    if (spell && ready.reversed && !spell->reversed_name)
                        review.fail(here, "unknown_spell", quote(spell->name.view()) + " has no reversed form");
                    if (spell && ++held[spell->level] > calling.at(companion.level).slots(spell->level))
                        review.fail(here, "out_of_range", "there is no room in memory for " + quote(spell->name.view()),
                                    "name fewer spells of its level, or raise their own");
                });
    const Xp least = calling.at(companion.level).xp;
    const bool would_rise = companion.level < calling.max_level() && companion.xp >= calling.at(companion.level + 1).xp;
    if (would_rise || companion.xp.value_or(least) < least)
        review.fail(at / "xp", "out_of_range", "that is the experience of another level",
                    "change the level, or leave this out");
}

void review_companion(AdventureReview& review, const Companion& companion, const Where& at) {
    review_person(review, companion, at);
    const CharacterClass* calling = review.adventure.catalog->character_class(companion.class_id);
    if (calling && companion.level >= calling->first_level && companion.level <= calling->max_level())
        review_learning(review, companion, *calling, at);
    if (companion.id.view().starts_with('@'))
        review.fail(at / "id", "invalid_selector", "an id that starts with @ would be taken for a selector");
    if (companion.appears_as) review.character_class(*companion.appears_as, at / "appears_as");
    if (companion.scores && any_of(values_of<Ability>, [&](Ability one) { return (*companion.scores)[one] < 3; }))
        review.fail(at / "scores", "out_of_range", "give all six scores, each from 3 to 18");
}

}  // namespace

const CharacterClass* AdventureReview::character_class(const Id& id, const Where& at) {
    const CharacterClass* found = adventure.catalog->character_class(id);
    if (!found) {
        fail(at, "unknown_class", "there is no class " + quote(id.view()),
             did_you_mean(id.view(), adventure.catalog->classes()));
    }
    return found;
}

void AdventureReview::companion(const Id& id, const Where& at) {
    if (find_by_id(adventure.characters, id)) return;
    fail(at, "unknown_character", "none of the adventure's characters is " + quote(id.view()),
         did_you_mean(id.view(), adventure.characters));
}

void review_people(AdventureReview& review) {
    const Adventure& adventure = review.adventure;
    const Where root;
    SeenIds companions;
    for_each_at(adventure.characters, root / "characters", [&](const Companion& companion, const Where& at) {
        review.unique(companions, companion.id, at, "a character");
        review_companion(review, companion, at);
    });
    for_each_town(adventure, [&](const Town& town, const Where& where) {
        if (!town.retainers) return;
        SeenIds candidates;
        for_each_at(town.retainers->candidates, where / "retainers" / "candidates",
                    [&](const Candidate& one, const Where& at) {
                        review.unique(candidates, one.id, at, "a candidate");
                        review_person(review, one, at);
                    });
    });
}

}  // namespace tenfoot
