#include "catalog/spell_params.hpp"

#include "base/suggest.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot {
namespace {

/// Figures that belong to a rule here, and that no spell can change.
constexpr std::pair<std::string_view, std::string_view> fixed_by_the_book[] = {
    {"hd_count", "4"},
    {"save_bonus_per_level", "1"},
    {"revive_window_rounds", "10"},
    {"days_per_level_above", "7"},
    {"survival_pct_per_level", "5"},
    {"movement_multiplier", "2"},
    {"escape_unit", R"("turn")"},
    {"augmented_strength_rounds", "4"},
    {"giant_strength_rounds", "2"},
    {"behaviour_dice", R"("2d6")"},
    {"behaviour_table", R"(["2-5:attack_caster_group","6-8:no_action","9-12:attack_own_group"])"},
    {"resave_category", R"("spells")"},
    {"resave_interval", R"("round")"},
    {"resave_hd_min_count", "3"},
    {"resave_at_hd_count_2_with_bonus", "true"},
};

void note_difference(const wire::Json* given, std::string_view usual, Faults& warnings) {
    if (!given || wire::to_string(*given) == usual) return;
    warnings.push_back({.path = given->key.str(),
                        .message = "this cannot be changed, so the spell is run with " + std::string(usual),
                        .code = "spell_differs"});
}

}  // namespace

SpellFlag SpellFlag::from_wire(const Wire& written) {
    const std::string said = wire::write(written);
    for (const std::string_view yes : {"true", "1", R"("true")"}) {
        if (equal_ignoring_case(said, yes)) return {true};
    }
    for (const std::string_view no : {"false", "0", R"("false")"}) {
        if (equal_ignoring_case(said, no)) return {false};
    }
    throw ContentValidationError(Faults{{.message = "expected true or false", .code = "wrong_type"}});
}

SpellParams read_spell_params(const Params& params, Faults& errors, Faults& warnings) {
    wire::Json json = wire::parse(wire::write(params));
    for (const auto& [key, usual] : fixed_by_the_book) {
        note_difference(json.find(key), usual, warnings);
        json.erase(key);
    }
    note_difference(json.find("escape_dice"), R"("2d4")", warnings);
    note_difference(json.find("magical_fear_save"), R"("spells")", warnings);

    SpellParams read;
    wire::ReadContext context;
    wire::read_into(read, json, context);
    wire::add_under(errors, "", std::move(context.errors));
    wire::add_under(warnings, "", std::move(context.warnings));
    return read;
}

}  // namespace tenfoot
