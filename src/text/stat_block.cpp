#include "text/stat_block.hpp"

#include <functional>

#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/text/entries.hpp"
#include "text/layout.hpp"

namespace tenfoot {
namespace {

std::string both_ways(int descending, int ascending) {
    return std::to_string(descending) + " [" + std::to_string(ascending) + ']';
}

std::string in_brackets(const std::string& text) { return text.empty() ? "" : " (" + text + ')'; }

std::string armour_class_line(const MonsterTemplate& monster) {
    if (!monster.ac) return "no hit roll is needed";
    std::string line = both_ways(*monster.ac, monster.ac_ascending.value_or(19 - *monster.ac));
    for (const AcAlternate& other : monster.ac_alternates) {
        line += " or " + both_ways(other.ac, other.ac_ascending) + in_brackets(other.condition);
    }
    return line;
}

std::string hit_dice_line(const MonsterHitDice& dice) {
    const std::string stars(static_cast<std::size_t>(std::min(dice.asterisks, 9)), '*');
    if (dice.count == 0 && dice.fixed_hp) return std::to_string(*dice.fixed_hp) + "hp" + stars;
    const std::optional<int> hit_points = dice.fixed_hp ? dice.fixed_hp : dice.average_hp;
    return (dice.die == 4 && dice.count == 1 ? "½" : std::to_string(dice.count)) +
           (dice.modifier == 0 ? "" : with_sign(dice.modifier)) + stars +
           in_brackets(hit_points ? std::to_string(*hit_points) + "hp" : "");
}

/// A `rider` is known by what it inflicts.
std::string effect_words(const Text& effect, const MonsterTemplate& monster) {
    for (const MonsterAbility& ability : monster.abilities) {
        for (const auto& [key, value] : ability.params.entries) {
            const Text* affliction = std::get_if<Text>(&value);
            if (ability.tag == effect && key == "affliction" && affliction) return spaced(affliction->view());
        }
    }
    return spaced(effect.view());
}

std::string attack_words(const MonsterAttack& attack, const MonsterTemplate& monster) {
    std::vector<std::string> harm;
    if (attack.damage) harm.push_back(to_string(*attack.damage));
    if (attack.fixed_damage) harm.push_back(std::to_string(*attack.fixed_damage));
    if (!attack.fixed_damage && !attack.fixed_damage_options.empty()) {
        harm.push_back(joined(attack.fixed_damage_options, " or ", [](int points) { return std::to_string(points); }));
    }
    if (attack.by_weapon) {
        const std::string weapon =
            "by weapon" + (attack.by_weapon_modifier == 0 ? "" : ' ' + with_sign(attack.by_weapon_modifier));
        harm.empty() ? harm.emplace_back(weapon) : harm.back() += " or " + weapon;
    }
    // The tag of the mechanic that runs an effect is shown only if the book has no word of its own for it.
    const auto is_a_tag = [&](const Text& effect) {
        return any_of(monster.abilities, [&](const MonsterAbility& ability) { return ability.tag == effect; });
    };
    for (const Text& effect : attack.effects) {
        const bool follows_its_word = &effect != attack.effects.data() && !is_a_tag(*(&effect - 1));
        if (!is_a_tag(effect) || !follows_its_word || effect == "poison") harm.push_back(effect_words(effect, monster));
    }
    return std::to_string(attack.count) + " × " + attack.name.str() + in_brackets(joined(harm, " + ", std::identity()));
}

std::string attacks_line(const MonsterTemplate& monster) {
    if (monster.attacks.empty()) return "none";
    return joined(monster.attacks, " or ", [&](const AttackRoutine& routine) {
        const std::string words =
            joined(routine.attacks, ", ", [&](const MonsterAttack& attack) { return attack_words(attack, monster); });
        return monster.attacks.size() > 1 && routine.attacks.size() > 1 ? '[' + words + ']' : words;
    });
}

std::string movement_words(const MovementMode& mode) {
    return std::to_string(mode.rate_feet) + "' (" + std::to_string(mode.encounter_rate_feet) + "')" +
           (mode.descriptor ? ' ' + mode.descriptor->str() : "");
}

std::string morale_line(const MonsterTemplate& monster) {
    const std::string others = joined(monster.morale_alternates, ", ", [](const MoraleAlternate& other) {
        return std::to_string(other.score) + ' ' + other.condition;
    });
    return (monster.morale ? std::to_string(*monster.morale) : "never checks") + in_brackets(others);
}

std::string alignment_line(const AlignmentSpec& alignment) {
    const std::string options =
        alignment.options.size() == count_of<Alignment> ? "any" : joined(alignment.options, " or ", name_of<Alignment>);
    const bool choice = alignment.usual && alignment.options.size() > 1;
    return options + (choice ? ", usually " + std::string(name_of(*alignment.usual)) : "");
}

std::string number_words(const NumberAppearingValue& number) {
    return number.dice ? to_string(*number.dice) : number.fixed ? std::to_string(*number.fixed) : "special";
}

std::string treasure_line(const TreasureRef& treasure) {
    std::vector<Text> parts = treasure.letters;
    if (treasure.extra_gp > 0) parts.emplace_back(grouped(treasure.extra_gp) + " gp");
    parts.insert(parts.end(), treasure.special.begin(), treasure.special.end());
    std::string line = joined(parts, " + ", std::mem_fn(&Text::view));
    if (line.empty()) line = treasure.see_below ? "special" : "none";
    if (treasure.multiplier > 1) line += " × " + std::to_string(treasure.multiplier);
    return line + in_brackets(joined(treasure.parenthetical, " + ", std::mem_fn(&Text::view)));
}

}  // namespace

std::string saves_line(const SavingThrows& saves) {
    return joined(values_of<SaveCategory>, " ", [&](SaveCategory category) {
        return static_cast<char>(name_of(category)[0] - 'a' + 'A') + std::to_string(saves[category]);
    });
}

std::vector<StatField> stat_fields(const MonsterTemplate& monster) {
    const std::string other_xp =
        joined(monster.xp_notes, ", ", [](const XpNote& note) { return note.role + ": " + grouped(note.xp); });
    const NumberAppearing& appearing = monster.number_appearing;
    return {{"Armour Class", "AC", armour_class_line(monster)},
            {"Hit Dice", "HD", hit_dice_line(monster.hit_dice)},
            {"Attacks", "Att", attacks_line(monster)},
            {"THAC0", "THAC0", std::to_string(monster.thac0) + " [" + with_sign(monster.attack_bonus) + ']'},
            {"Movement", "MV", joined(monster.movement, " / ", movement_words)},
            {"Saving Throws", "SV", saves_line(monster.saves.values) + in_brackets(monster.saves.save_as.str())},
            {"Morale", "ML", morale_line(monster)},
            {"Alignment", "AL", alignment_line(monster.alignment)},
            {"XP", "XP", grouped(monster.xp) + in_brackets(other_xp)},
            {"Number Appearing", "NA", number_words(appearing.dungeon) + in_brackets(number_words(appearing.lair))},
            {"Treasure Type", "TT", treasure_line(monster.treasure)}};
}

std::string describe(const MonsterTemplate& monster) {
    EntrySheet sheet(monster.name.view(), monster.id.view());
    sheet.paragraph(monster.intro);
    for (const StatField& field : stat_fields(monster)) sheet.row(field.label, field.value);
    sheet.row("Harmed only by", joined(monster.defenses.harmed_only_by));
    for (const MonsterAbility& ability : monster.abilities) {
        sheet.paragraph("* " + ability.name + (ability.prose.empty() ? "" : ": " + ability.prose) +
                        (ability.manual ? " [referee]" : ""));
    }
    return sheet.take();
}

}  // namespace tenfoot
