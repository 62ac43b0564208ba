#include "base/suggest.hpp"
#include "catalog/likeness.hpp"
#include "tenfoot/catalog/own_content.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/wire/reader.hpp"

/// A class in osrlib's words, and back.
namespace tenfoot {
namespace {

using Class = CharacterClass;

/// An ability that a class has or lacks.
struct Gift {
    std::string_view tag;
    bool Class::* has;
};
constexpr Gift gifts[] = {{"turn_undead", &Class::turns_undead},
                          {"back_stab", &Class::back_stab},
                          {"infravision", &Class::infravision},
                          {"ghoul_paralysis_immunity", &Class::immune_to_ghouls},
                          {"small", &Class::small},
                          {"warrior", &Class::warrior}};

/// One parameter of an ability, and what it is if it is left out.
struct Figure {
    std::string_view tag;
    std::string_view param;
    int Class::* value;
    int usual;
    int most;
};
constexpr Figure figures[] = {{"listening_at_doors", "chance_in_six", &Class::listen_in_six, 2, 6},
                              {"detect_secret_doors", "chance_in_six", &Class::secret_doors_in_six, 2, 6},
                              {"detect_room_traps", "chance_in_six", &Class::room_traps_in_six, 2, 6},
                              {"detect_construction_tricks", "chance_in_six", &Class::construction_in_six, 2, 6},
                              {"hiding", "dungeon_chance_in_six", &Class::hide_in_six, 2, 6},
                              {"hiding", "woods_pct", &Class::hide_outdoors_percent, 90, 100},
                              {"missile_attack_bonus", "bonus", &Class::missile_bonus, 1, 20},
                              {"initiative_bonus", "bonus", &Class::initiative_bonus, 1, 20},
                              {"defensive_bonus", "ac_bonus", &Class::ac_bonus_against_large, 2, 20},
                              {"read_languages", "min_level", &Class::read_languages_from, 4, 99},
                              {"read_languages", "pct", &Class::read_languages_percent, 80, 100}};

/// A parameter that belongs to the rule here, and that no class can change.
struct Fixed {
    std::string_view tag;
    std::string_view param;
    std::int64_t number;
    std::string_view word;

    std::variant<std::int64_t, Text> value() const {
        return word.empty() ? std::variant<std::int64_t, Text>(number) : Text(word);
    }
};
constexpr Fixed fixed_params[] = {{"back_stab", "attack_bonus", 4},
                                  {"back_stab", "damage_multiplier", 2},
                                  {"infravision", "range_feet", 60},
                                  {"scroll_use", "error_pct", 10},
                                  {"defensive_bonus", "versus", 0, "large"}};

/// Runs one ability. Each parameter that it uses is struck off.
class AbilityReader {
public:
    AbilityReader(const ClassAbility& ability, Faults& errors, Faults& warnings)
        : tag_(ability.tag.view()), params_(ability.params), errors_(errors), warnings_(warnings) {}

    /// False if no rule knows the tag.
    bool grant_to(Class& calling) {
        bool known = grant_magic(calling);
        for (const Gift& gift : gifts) {
            if (gift.tag == tag_) known = calling.*gift.has = true;
        }
        for (const Figure& figure : figures) {
            if (figure.tag != tag_) continue;
            calling.*figure.value = number(figure.param, figure.usual, figure.most);
            known = true;
        }
        if (known) warn_of_the_rest();
        calling.read_languages_from = std::max(1, calling.read_languages_from);
        return known;
    }

private:
    bool grant_magic(Class& calling) {
        if (tag_ == "scroll_use") calling.arcane_scrolls_from = number("min_level", 10, 99);
        if (tag_ != "arcane_magic" && tag_ != "divine_magic") return tag_ == "scroll_use";
        calling.spell_book = tag_ == "arcane_magic";
        calling.spell_list = calling.spell_book ? SpellList::magic_user : SpellList::cleric;
        const auto given = take("spell_list");
        calling.own_list = given && std::holds_alternative<Text>(*given) ? std::get<Text>(*given) : Text();
        for (const SpellList list : values_of<SpellList>) {
            if (calling.own_list != name_of(list)) continue;
            calling.spell_list = list;
            calling.own_list = {};
        }
        return true;
    }

    std::optional<std::variant<std::int64_t, Text>> take(std::string_view param) {
        const auto* found = params_.find(param);
        if (!found) return std::nullopt;
        auto value = *found;
        std::erase_if(params_.entries, [&](const auto& entry) { return entry.key == param; });
        return value;
    }

    int number(std::string_view param, int usual, int most) {
        const auto given = take(param);
        if (!given) return usual;
        const auto* number = std::get_if<std::int64_t>(&*given);
        if (number && *number >= 0 && *number <= most) return static_cast<int>(*number);
        errors_.push_back({.path = wire::member_path("params", param),
                           .message = "expected a whole number from 0 to " + std::to_string(most),
                           .code = "out_of_range"});
        return usual;
    }

    void warn_of_the_rest() {
        for (const Fixed& fixed : fixed_params) {
            const auto given = fixed.tag == tag_ ? take(fixed.param) : std::nullopt;
            if (!given || given == fixed.value()) continue;
            warnings_.push_back({.path = wire::member_path("params", fixed.param),
                                 .message = "this cannot be changed, so the ability is run with " +
                                            (fixed.word.empty() ? std::to_string(fixed.number) : quote(fixed.word)),
                                 .code = "class_differs"});
        }
        for (const auto& entry : params_.entries) {
            warnings_.push_back(
                {wire::member_path("params", entry.key.view()), "unknown parameter, ignored", "", "unknown_field"});
        }
    }

    std::string_view tag_;
    ClassAbility::Params params_;
    Faults& errors_;
    Faults& warnings_;
};

Fault idle_ability(const ClassAbility& ability) {
    NearestName nearest(ability.tag.view());
    for (const Gift& gift : gifts) nearest.offer(gift.tag);
    for (const Figure& figure : figures) nearest.offer(figure.tag);
    for (const std::string_view tag : {"arcane_magic", "divine_magic", "scroll_use"}) nearest.offer(tag);
    return {"tag", "the engine runs no such ability, so it is left to the referee",
            nearest.name().empty() ? R"(say so with "manual": true)" : nearest.suggestion(), "idle_ability"};
}

std::vector<ClassAbility> abilities_of(const Class& calling) {
    std::vector<ClassAbility> abilities;
    const auto params_of = [&](std::string_view tag) -> ClassAbility::Params& {
        if (abilities.empty() || abilities.back().tag != tag) abilities.push_back({tag, tag, "As in the book."});
        for (const Fixed& fixed : fixed_params) {
            if (fixed.tag == tag) abilities.back().params[fixed.param] = fixed.value();
        }
        return abilities.back().params;
    };
    if (calling.spell_list) {
        params_of(calling.spell_book ? "arcane_magic" : "divine_magic")["spell_list"] =
            calling.own_list.empty() ? Text(name_of(*calling.spell_list)) : calling.own_list;
    }
    if (calling.arcane_scrolls_from) params_of("scroll_use")["min_level"] = std::int64_t{*calling.arcane_scrolls_from};
    for (const Gift& gift : gifts) {
        if (calling.*gift.has) params_of(gift.tag);
    }
    const Class plain{};
    for (const Figure& figure : figures) {
        const auto differs = [&](const Figure& one) {
            return one.tag == figure.tag && calling.*one.value != plain.*one.value;
        };
        if (any_of(figures, differs)) params_of(figure.tag)[figure.param] = std::int64_t{calling.*figure.value};
    }
    abilities.insert(abilities.end(), calling.rulings.begin(), calling.rulings.end());
    return abilities;
}

AbilityScores scores_from(const XpBand::Minimums& given) {
    AbilityScores scores;
    for (const Ability ability : values_of<Ability>) scores[ability] = given[ability].value_or(0);
    return scores;
}

XpBand::Minimums minimums_of(const AbilityScores& scores) {
    XpBand::Minimums given;
    for (const Ability ability : values_of<Ability>) {
        if (scores[ability] > 0) given[ability] = scores[ability];
    }
    return given;
}

/// In the order of `ThiefSkill`.
constexpr EnumArray<ThiefSkill, int ThiefSkillRow::*> skill_columns{
    {&ThiefSkillRow::climb_sheer_surfaces, &ThiefSkillRow::find_remove_treasure_traps, &ThiefSkillRow::hear_noise,
     &ThiefSkillRow::hide_in_shadows, &ThiefSkillRow::move_silently, &ThiefSkillRow::open_locks,
     &ThiefSkillRow::pick_pockets}};

std::vector<ClassLevel> levels_from(const ClassDefinition& written) {
    std::vector<ClassLevel> levels;
    ThiefSkills skills;  // A level with no row of its own keeps the last.
    for (const ProgressionRow& row : written.progression) {
        const auto is_its = [&](const ThiefSkillRow& each) { return each.level == row.level; };
        if (const ThiefSkillRow* learnt = first_where(written.thief_skills, is_its)) {
            for (const ThiefSkill skill : values_of<ThiefSkill>) skills[skill] = learnt->*skill_columns[skill];
        }
        const bool titled = levels.size() < written.level_titles.size();
        levels.push_back({.xp = row.xp,
                          .hit_dice = row.hit_dice.count,
                          .hit_point_bonus = row.hit_dice.bonus,
                          .con_applies = row.hit_dice.con_applies,
                          .thac0 = row.thac0,
                          .saves = row.saves,
                          .spell_slots = row.spell_slots,
                          .title = titled ? std::optional(written.level_titles[levels.size()]) : std::nullopt,
                          .thief_skills = skills});
    }
    return levels;
}

/// The armour that `leather_only` allows.
std::vector<Id> light_armour() {
    std::vector<Id> ids;
    for (const Equipment* item : Catalog::standard()->equipment()) {
        if (item->category == ArmourCategory::light) ids.push_back(item->id);
    }
    return ids;
}

}  // namespace

void ClassDefinition::validate(Faults& faults) const {
    if (max_level != std::ssize(progression))
        faults.push_back({.path = "max_level", .message = "must be the number of rows in progression"});
    for (std::size_t i = 0; i < progression.size(); ++i) {
        const ProgressionRow& row = progression[i];
        const std::string path = wire::element_path("progression", i);
        if (row.level != static_cast<int>(i) + 1)
            faults.push_back({.path = path + ".level", .message = "expected " + std::to_string(i + 1)});
        if (row.hit_dice.die != hit_die)
            faults.push_back({.path = path + ".hit_dice.die", .message = "must be the class's hit_die"});
        const ProgressionRow* below = i > 0 ? &progression[i - 1] : nullptr;
        if (below ? row.xp <= below->xp : row.xp != 0)
            faults.push_back({.path = path + ".xp", .message = "must start at 0, and rise with each level"});
        if (below && (row.hit_dice.count < below->hit_dice.count || row.hit_dice.bonus < below->hit_dice.bonus))
            faults.push_back({.path = path + ".hit_dice", .message = "must not fall from one level to the next"});
    }
}

CharacterClass class_from(const ClassDefinition& written, Faults& errors, Faults& warnings) {
    Class calling{.id = written.id,
                  .name = written.name,
                  .race = written.race,
                  .hit_die = written.hit_die,
                  .levels = levels_from(written),
                  .requirements = scores_from(written.requirements),
                  .prime_requisites = written.prime_requisites,
                  .may_not_lower = written.may_not_lower,
                  .languages = written.languages,
                  .shields = written.armour.shields_allowed};
    for (const XpBand& band : written.xp_tiers)
        calling.xp_tiers.push_back({band.modifier_pct, scores_from(band.minimums)});
    if (written.armour.kind == ArmourPolicyKind::none) calling.allowed_armour.emplace();
    if (written.armour.kind == ArmourPolicyKind::leather_only) calling.allowed_armour = light_armour();
    if (!written.armour.armour_ids.empty()) calling.allowed_armour = written.armour.armour_ids;
    if (written.weapons.kind == WeaponPolicyKind::allowed) calling.allowed_weapons = written.weapons.weapon_ids;
    if (written.weapons.kind == WeaponPolicyKind::forbidden) calling.forbidden_weapons = written.weapons.weapon_ids;
    for (std::size_t i = 0; i < written.abilities.size(); ++i) {
        const ClassAbility& ability = written.abilities[i];
        Faults wrong;
        Faults doubtful;
        if (ability.manual || !AbilityReader(ability, wrong, doubtful).grant_to(calling)) {
            calling.rulings.push_back(ability);
            if (!ability.manual) doubtful.push_back(idle_ability(ability));
        }
        wire::add_under(errors, wire::element_path("abilities", i), std::move(wrong));
        wire::add_under(warnings, wire::element_path("abilities", i), std::move(doubtful));
    }
    if (!calling.levels.empty()) borrow_from_the_book(calling);
    return calling;
}

ClassDefinition definition_of(const CharacterClass& calling) {
    ClassDefinition written{.id = calling.id,
                            .name = calling.name,
                            .race = calling.race,
                            .requirements = minimums_of(calling.requirements),
                            .prime_requisites = calling.prime_requisites,
                            .hit_die = calling.hit_die,
                            .max_level = calling.max_level(),
                            .armour = {.shields_allowed = calling.shields},
                            .languages = calling.languages,
                            .may_not_lower = calling.may_not_lower,
                            .abilities = abilities_of(calling)};
    for (const XpTier& tier : calling.xp_tiers) written.xp_tiers.push_back({tier.percent, minimums_of(tier.minimums)});
    if (const std::optional<std::vector<Id>>& armour = calling.allowed_armour) {
        written.armour.kind = armour->empty() ? ArmourPolicyKind::none : ArmourPolicyKind::leather_only;
        if (*armour != light_armour()) written.armour.armour_ids = *armour;
    }
    if (!calling.forbidden_weapons.empty()) written.weapons = {WeaponPolicyKind::forbidden, calling.forbidden_weapons};
    if (calling.allowed_weapons) written.weapons = {WeaponPolicyKind::allowed, *calling.allowed_weapons};
    for (int level = 1; level <= calling.max_level(); ++level) {
        const ClassLevel& row = calling.at(level);
        written.progression.push_back({level,
                                       row.xp,
                                       {row.hit_dice, calling.hit_die, row.hit_point_bonus, row.con_applies},
                                       row.thac0,
                                       19 - row.thac0,
                                       row.saves,
                                       row.spell_slots});
        if (row.title && std::ssize(written.level_titles) == level - 1) written.level_titles.push_back(*row.title);
        if (row.thief_skills == ThiefSkills{}) continue;
        ThiefSkillRow& skills = written.thief_skills.emplace_back(ThiefSkillRow{level});
        for (const ThiefSkill skill : values_of<ThiefSkill>) skills.*skill_columns[skill] = row.thief_skills[skill];
    }
    return written;
}

}  // namespace tenfoot
