#include "tenfoot/core/ready_party.hpp"

#include "core/equipping.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/advancement.hpp"
#include "tenfoot/core/creation.hpp"
#include "tenfoot/core/treasure.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

constexpr int lowest_score_without_penalty = 9;

constexpr std::array given_names{"Aldith", "Brannoc", "Cerys",   "Dunstan", "Elowen", "Fulk",  "Gerda", "Hamo",
                                 "Isolde", "Jory",    "Kestra",  "Leofric", "Maud",   "Njal",  "Odila", "Piers",
                                 "Quenna", "Rollo",   "Sunniva", "Torvald", "Ursel",  "Varin", "Wenna", "Ysolt"};

AbilityScores roll_fit_scores(const CharacterClass& calling, Dice& dice) {
    AbilityScores scores;
    for (const Ability ability : values_of<Ability>) {
        const bool vital = ability == Ability::con || calling.prime_requisites.has(ability);
        const int least = std::max(calling.requirements[ability], vital ? lowest_score_without_penalty : 1);
        while (scores[ability] < least) scores[ability] = dice.roll(3 * d6);
    }
    return scores;
}

void prepare_ready_spells(Creature& caster, SpellList list, const Catalog& catalog) {
    const CharacterClass& calling = *caster.character_class;
    for (int level = 1; level <= highest_spell_level; ++level) {
        const auto slots = static_cast<std::size_t>(calling.at(caster.level).slots(level));
        if (slots == 0) continue;
        // Those that the class prefers, and then the rest by id.
        SmallVector<std::tuple<const Id*, std::string_view, const Spell*>, 16> ranked;
        // An adventure's own spells are there to be found, unless the class has no others.
        for (const Spell* spell :
             calling.own_list.empty() ? catalog.spells(list, level) : catalog.spells_for(calling, level))
            ranked.emplace_back(std::to_address(std::ranges::find(calling.ready_spells, spell->id)), spell->id.view(),
                                spell);
        std::ranges::sort(ranked);
        ranked.truncate(slots);
        for (const auto& [preference, id, spell] : ranked) {
            if (calling.spell_book) caster.sheet.edit().spell_book.push_back(spell);
            caster.sheet.edit().memorized.push_back({spell});
        }
    }
}

}  // namespace

Creature roll_ready_character(const CharacterClass& calling, Text name, int level, const Catalog& catalog, Dice& dice) {
    Creature character = roll_novice(calling, roll_fit_scores(calling, dice), {.hp_reroll_at_first_level = true}, dice);
    character.sheet.edit().name = std::move(name);
    character.alignment = dice.die(2) == 1 ? Alignment::lawful : Alignment::neutral;
    start_at_level(character, level, dice);
    if (calling.spell_list) prepare_ready_spells(character, *calling.spell_list, catalog);
    character.goods.edit().coins.gp = dice.roll(3 * d6);
    issue_kit(character, calling.ready_kit, tier_at(character.level), catalog);
    return character;
}

std::vector<Creature> roll_ready_party(std::span<const CharacterClass* const> classes, int level,
                                       const Catalog& catalog, Dice& dice) {
    std::vector<Creature> party;
    std::vector<std::string> unused;
    for (const CharacterClass* calling : classes) {
        if (unused.empty()) unused.assign(given_names.begin(), given_names.end());
        const auto drawn = unused.begin() + static_cast<std::ptrdiff_t>(dice.pick(unused.size()));
        const std::size_t namesakes = party.size() / given_names.size();
        const std::string name = namesakes == 0 ? *drawn : *drawn + ' ' + std::to_string(namesakes + 1);
        unused.erase(drawn);
        party.push_back(roll_ready_character(*calling, name, level, catalog, dice));
    }
    return party;
}

Text roll_name(std::span<const Text> taken, Dice& dice) {
    for (std::size_t place = dice.pick(given_names.size()), tried = 0;; ++place, ++tried) {
        const std::size_t namesakes = tried / given_names.size();
        Text name =
            given_names[place % given_names.size()] + (namesakes == 0 ? "" : ' ' + std::to_string(namesakes + 1));
        if (!contains(taken, name)) return name;
    }
}

std::vector<const CharacterClass*> usual_classes(const Catalog& catalog, int size) {
    // The classes that anyone can take come first, since between them they cover every need.
    std::vector<const CharacterClass*> wanted(catalog.classes().begin(), catalog.classes().end());
    std::ranges::sort(wanted, {}, [](const CharacterClass* calling) {
        return std::tuple(calling->requirements != AbilityScores{}, -calling->hit_die, calling->id);
    });
    std::vector<const CharacterClass*> party;
    while (std::ssize(party) < size) party.push_back(wanted[party.size() % wanted.size()]);
    std::ranges::sort(party, {}, [](const CharacterClass* calling) {
        return std::tuple(!calling->ready_kit.armour, -calling->hit_die, calling->id);
    });
    return party;
}

}  // namespace tenfoot
