#include "tenfoot/core/creation.hpp"

#include "core/abilities.hpp"
#include "core/equipping.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/catalog/character_tables.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace {

constexpr int lowest_score = 3;
constexpr int highest_score = 18;
constexpr int lowered_floor = 9;
constexpr EnumSet<Ability> lowerable{Ability::str, Ability::int_, Ability::wis};

std::optional<Rejection> fault_in_lowering(const CharacterClass& calling, Ability ability, int score, int amount) {
    const Param named{"ability", ability};
    if (!lowerable.has(ability)) return {{Why::adjustment_not_lowerable, {named}}};
    if (calling.prime_requisites.has(ability)) return {{Why::adjustment_prime_requisite_lowered, {named}}};
    if (calling.may_not_lower.has(ability)) return {{Why::adjustment_class_restriction, {named}}};
    if (amount % 2 != 0) return {{Why::adjustment_reduction_not_even, {named, {"amount", amount}}}};
    if (score - amount >= lowered_floor) return std::nullopt;
    return {{Why::adjustment_below_floor, {named, {"score", score}, {"amount", amount}}}};
}

std::optional<Rejection> fault_in_raising(const CharacterClass& calling, Ability ability, int score, int amount) {
    const Param named{"ability", ability};
    if (!calling.prime_requisites.has(ability)) return {{Why::adjustment_raise_not_prime_requisite, {named}}};
    if (amount <= highest_score - score) return std::nullopt;
    return {{Why::adjustment_above_cap, {named, {"score", score}, {"amount", amount}}}};
}

std::int64_t points_in(const AbilityScores& amounts) {
    std::int64_t points = 0;
    for (const int amount : amounts.values) {
        if (amount < 0) throw ContentValidationError("a score cannot be lowered or raised by a negative amount");
        points += amount;
    }
    return points;
}

Rejections buy(Goods& goods, const Purchase& purchase, const Catalog& catalog) {
    const Equipment* item = catalog.equipment(purchase.item_id);
    if (!item) return refuse(Why::unknown_item, {{"item", purchase.item_id}});
    if (purchase.lots < 1 || purchase.lots > limits::items_granted) {
        throw ContentValidationError("a purchase is of 1 to " + std::to_string(limits::items_granted) + " lots");
    }
    const std::int64_t cost = item->cost_gp * purchase.lots;
    if (cost > goods.coins.gp) return refuse(Why::purchase_insufficient_funds, {{"item", item->id}, {"cost_gp", cost}});
    goods.coins.gp -= cost;
    stow(goods, {.base = item, .quantity = purchase.lots * item->lot_size});
    return {};
}

Rejections equip_from_pack(Creature& character, const Id& id) {
    const Item* item = find_item(*character.goods, id);
    if (!item || item->equipped()) return refuse(Why::item_not_carried, {{"item", id}});
    TF_TRY(slot, check_equip(character, *item));
    const Item& own = character.edit(*item);
    reslot(character.goods.edit(), own, slot);
    return {};
}

}  // namespace
Checked<Creature> build_character(const CharacterRequest& request, const CharacterClass& calling,
                                  const AbilityScores& rolled, const Catalog& catalog, const Ruleset& rules,
                                  Dice& dice) {
    TF_REQUIRE(check_requirements(calling, rolled));
    TF_TRY(scores, adjust_scores(calling, rolled, request.adjustment));
    TF_TRY(book, choose_spell_book(calling, request.spells, catalog));
    Creature character = roll_novice(calling, scores, rules, dice);
    TF_REQUIRE(check_languages(calling, scores[Ability::int_], request.languages));
    character.sheet.edit().name = request.name;
    character.alignment = request.alignment;
    character.sheet.edit().spell_book = std::move(book);
    character.sheet.edit().extra_languages = request.languages;
    character.goods.edit().coins.gp = roll_starting_gold(dice);
    for (const Purchase& purchase : request.purchases) TF_REQUIRE(buy(character.goods.edit(), purchase, catalog));
    for (const Id& id : request.equip) TF_REQUIRE(equip_from_pack(character, id));
    refresh(character);
    return character;
}

namespace {

struct HighestFaces final : DiceScript {
    std::optional<int> face(int sides) override { return sides; }
};

/// What stands in the way even of the rolls that suit the request best.
Rejections incurable_faults(const CharacterRequest& request, const CharacterClass& calling, const Catalog& catalog) {
    AbilityScores best;
    for (const Ability ability : values_of<Ability>) {
        best[ability] = std::max({highest_score - std::max(0, request.adjustment.raised[ability]),
                                  calling.requirements[ability], lowest_score});
    }
    HighestFaces luck;
    Dice dice(luck);
    return build_character(request, calling, best, catalog, {}, dice).rejections();
}

}  // namespace

Checked<Creature> create_character(const CharacterRequest& request, const Catalog& catalog, const Ruleset& rules,
                                   Dice& dice) {
    if (request.name.empty()) throw ContentValidationError("a character needs a name");
    const CharacterClass* calling = catalog.character_class(request.class_id);
    if (!calling) return refuse(Why::unknown_class, {{"class", request.class_id}});
    TF_REQUIRE(incurable_faults(request, *calling, catalog));
    return build_character(request, *calling, roll_scores(dice, rules.ability_score_method), catalog, rules, dice);
}

AbilityScores roll_scores(Dice& dice, ScoreMethod method) {
    const auto best_three_of_four = [&] {
        Faces faces;
        const int total = dice.roll(4 * d6, &faces);
        return total - std::ranges::min(faces);
    };
    AbilityScores scores;
    for (int& score : scores.values)
        score = method == ScoreMethod::three_dice ? dice.roll(3 * d6) : best_three_of_four();
    return scores;
}

Rejections check_requirements(const CharacterClass& calling, const AbilityScores& scores) {
    Rejections faults;
    for (const Ability ability : values_of<Ability>) {
        const int minimum = calling.requirements[ability];
        if (scores[ability] >= minimum) continue;
        faults.push_back(
            {Why::class_requirements_not_met,
             {{"class", calling.id}, {"ability", ability}, {"minimum", minimum}, {"score", scores[ability]}}});
    }
    return faults;
}

Checked<AbilityScores> adjust_scores(const CharacterClass& calling, AbilityScores scores,
                                     const Adjustment& adjustment) {
    const std::int64_t available = points_in(adjustment.lowered) / 2;
    const std::int64_t spent = points_in(adjustment.raised);
    Rejections faults;
    const auto check_each = [&](const AbilityScores& amounts, auto fault_in) {
        for (const Ability ability : values_of<Ability>) {
            if (amounts[ability] == 0) continue;
            if (auto fault = fault_in(calling, ability, scores[ability], amounts[ability])) faults.push_back(*fault);
        }
    };
    check_each(adjustment.lowered, fault_in_lowering);
    check_each(adjustment.raised, fault_in_raising);
    if (spent != available) {
        faults.push_back({Why::adjustment_points_mismatch, {{"points_available", available}, {"points_spent", spent}}});
    }
    if (!faults.empty()) return faults;
    for (const Ability one : values_of<Ability>) scores[one] += adjustment.raised[one] - adjustment.lowered[one];
    return scores;
}

Checked<std::vector<const Spell*>> choose_spell_book(const CharacterClass& calling, std::span<const Id> spells,
                                                     const Catalog& catalog) {
    if (!calling.spell_book && !spells.empty()) return refuse(Why::book_not_arcane, {{"class", calling.id}});
    std::vector<const Spell*> book;
    if (!calling.spell_book) return book;

    Rejections faults;
    for (std::size_t i = 0; i < spells.size(); ++i) {
        const Spell* spell = catalog.spell(spells[i]);
        const Param named{"spell", spells[i]};
        if (contains(spells.first(i), spells[i])) {
            faults.push_back({Why::book_duplicate, {named}});
        } else if (!spell) {
            faults.push_back({Why::book_unknown_spell, {named}});
        } else if (!calling.casts(*spell)) {
            faults.push_back({Why::book_wrong_list, {named, {"list", spell->list_name()}}});
        } else {
            book.push_back(spell);
        }
    }
    for (int level = 1; level <= highest_spell_level; ++level) {
        const int capacity = calling.at(1).slots(level);
        const int chosen = count_where(book, [&](const Spell* spell) { return spell->level == level; });
        if (chosen == capacity) continue;
        faults.push_back(
            {Why::book_capacity_mismatch, {{"spell_level", level}, {"capacity", capacity}, {"chosen", chosen}}});
    }
    if (!faults.empty()) return faults;
    return book;
}

Rejections check_languages(const CharacterClass& calling, int intelligence, std::span<const Id> languages) {
    Rejections faults;
    const int allowed = score_row(intelligence).extra_languages;
    if (std::ssize(languages) > allowed) {
        faults.push_back({Why::languages_too_many, {{"allowed", allowed}, {"chosen", languages.size()}}});
    }
    const std::span learnable = std::span(character_tables().languages).subspan(1);
    for (std::size_t i = 0; i < languages.size(); ++i) {
        const Param named{"language", languages[i]};
        if (contains(languages.first(i), languages[i])) {
            faults.push_back({Why::languages_duplicate_choice, {named}});
        } else if (!find_by_id(learnable, languages[i])) {
            faults.push_back({Why::languages_not_available, {named}});
        } else if (contains(calling.languages, languages[i])) {
            faults.push_back({Why::languages_duplicates_native, {named}});
        }
    }
    return faults;
}

Creature roll_novice(const CharacterClass& calling, const AbilityScores& scores, const Ruleset& rules, Dice& dice) {
    // A die with no better face is never rolled again.
    const bool rerolls = rules.hp_reroll_at_first_level && calling.hit_die > 2;
    int die = dice.die(calling.hit_die);
    if (rules.max_hp_at_first_level) die = calling.hit_die;
    while (rerolls && die <= 2) die = dice.die(calling.hit_die);

    Creature novice{.character_class = &calling,
                    .sheet = CreatureSheet{.race = calling.race, .scores = scores},
                    .encumbrance = rules.encumbrance,
                    .level = static_cast<std::int16_t>(calling.first_level),
                    .alignment = Alignment::neutral};
    const ClassLevel& first = calling.levels.front();
    for (int more = 1; more < first.hit_dice; ++more) die += dice.die(calling.hit_die);
    const int con = first.con_applies ? first.hit_dice * ability_modifier(scores[Ability::con]) : 0;
    novice.hp = novice.max_hp = std::max(1, die + con) + first.hit_point_bonus;
    refresh(novice);
    return novice;
}

int roll_starting_gold(Dice& dice) { return 10 * dice.roll(3 * d6); }

std::vector<Id> languages_of(const Creature& character) {
    std::vector<Id> languages{"alignment_" + std::string(name_of(character.alignment.value_or(Alignment::neutral)))};
    std::ranges::copy(character.character_class->languages, std::back_inserter(languages));
    std::ranges::copy(character.sheet->extra_languages, std::back_inserter(languages));
    return languages;
}

}  // namespace tenfoot
