#include "base/suggest.hpp"
#include "catalog/spell_params.hpp"
#include "tenfoot/catalog/own_content.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/wire/reader.hpp"

/// The one place where a spell in osrlib's words becomes deeds.
namespace tenfoot {
namespace {

std::optional<Duration> duration_from(const DurationSpec& spec) {
    if (spec.kind == DurationKind::concentration && spec.concentration_cap_amount)
        return lasting(*spec.concentration_cap_amount, spec.concentration_cap_unit.value_or(TimeUnit::turn));
    if (spec.kind != DurationKind::fixed) return std::nullopt;
    return Duration{Amount{spec.dice.value_or(DiceExpr::fixed(spec.amount.value_or(0)))}, spec.per_level,
                    spec.unit.value_or(TimeUnit::turn)};
}

std::optional<Range> range_from(const RangeSpec& spec) {
    if (spec.kind == RangeKind::caster || spec.kind == RangeKind::special) return std::nullopt;
    return Range{spec.feet.value_or(0), spec.per_level_feet.value_or(0), spec.kind == RangeKind::touch};
}

int span_of(const TargetingSpec& targeting) {
    if (const int* radius = targeting.dimensions.find("radius_feet")) return 2 * *radius;
    if (const int* length = targeting.dimensions.find("length_feet")) return *length;
    int longest = 0;
    for (const auto& [name, feet] : targeting.dimensions.entries) longest = std::max(longest, feet);
    return longest;
}

bool is_a_boon(const Power& power) {
    if (power.deed == Deed::heal || power.deed == Deed::cure) return true;
    const auto hinders = [](const Modifier& modifier) {
        return modifier.kind == ModifierKind::attack_penalty_of_attackers ? modifier.value > 0 : modifier.value < 0;
    };
    return power.deed == Deed::attach && !power.save && !any_of(power.modifiers, hinders) &&
           power.effect->condition.value_or(Condition::invisible) == Condition::invisible;
}

/// The book's own mode that gives an effect of this kind, or null. osrlib's rules know light and the like by kind.
const Power* giver_of(const Text& kind, std::optional<Condition> condition) {
    for (const Spell* spell : Catalog::standard()->spells()) {
        const Power* mode = first_where(spell->modes, [&](const Power& each) {
            return each.deed == Deed::attach && each.effect->kind == kind && each.effect->condition == condition;
        });
        if (mode) return mode;
    }
    return nullptr;
}

/// Translates one mode that has both targeting and an effect.
class ModeTranslator {
public:
    ModeTranslator(const SpellMode& mode, const DurationSpec& duration, SpellParams params, Power& power)
        : mode_(mode), effect_(*mode.effect), duration_(duration), params_(std::move(params)), power_(power) {}

    /// Why it cannot be run, or nothing.
    std::string translate() {
        if (mode_.save) {
            power_.save = mode_.save->category;
            power_.save_modifier = mode_.save->modifier;
            power_.half = mode_.save->on_save == OnSave::half;
        }
        if (effect_.kind == "door") return work_a_door();
        const std::string trouble = choose_deed();
        choose_victims();
        return trouble.empty() ? aim() : trouble;
    }

private:
    std::string choose_deed() {
        const Text& kind = effect_.kind;
        power_.element = params_.element;
        power_.attack_roll = params_.touch_attack.set;
        power_.destroys_gear = params_.destructive.set;
        if (kind == "damage" || kind == "heal") {
            power_.deed = kind == "heal" ? Deed::heal : Deed::harm;
            power_.dice_per_level = kind == "damage" && params_.dice_per_level && !params_.missiles_base;
            power_.dice = power_.dice_per_level ? params_.dice_per_level : params_.dice;
            return power_.dice ? "" : "it has no dice among its params";
        }
        if (kind == "kill" || effect_.condition == Condition::dead) {
            power_.deed = Deed::kill;
            power_.permanent = params_.permanent.set;
        } else if (kind == "condition" || kind == "modifiers" || kind == "attach_only") {
            attach();
        } else if (kind == "cure") {
            cure();
        } else if (kind == "dispel") {
            power_.deed = Deed::dispel;
            power_.cells = true;
        } else if (kind == "restore_life") {
            raise();
        } else {
            return "no rule knows an effect of the kind " + quote(kind.view());
        }
        return "";
    }

    void cure() {
        power_.cures = effect_.cures_conditions;
        power_.cures.remove(Condition::dead);
        power_.ends = effect_.cures_effect_kinds;
        power_.deed = params_.magical_fear_save     ? Deed::calm
                      : params_.revives_poison_dead ? Deed::neutralize
                      : power_.cures.empty()        ? Deed::cancel
                                                    : Deed::cure;
        power_.cells = power_.deed == Deed::cancel;
    }

    void raise() {
        power_.deed = Deed::raise;
        if (params_.weakness_days == 0) return;
        power_.effect = EffectSpec{"raise_dead_weakness", Condition::weakened, {Mark::bed_rest}};
        power_.duration = lasting(params_.weakness_days, TimeUnit::day);
    }

    void attach() {
        power_.deed = Deed::attach;
        EffectSpec& effect = power_.effect.emplace(EffectSpec{params_.effect_kind, effect_.condition});
        power_.modifiers = effect_.modifiers;
        if (const Power* giver = giver_of(params_.effect_kind, effect_.condition)) {
            effect.marks = giver->effect->marks;
            effect.marks.remove(Mark::daylight);
            effect.feet = giver->effect->feet;
            power_.cells = giver->cells;
            power_.items = giver->items && !giver->on_weapon;
            power_.dismissible = giver->dismissible;
        }
        mark(effect);
        effect.tick = params_.tick == Tick::charm_resave ? params_.tick : Tick::none;
        effect.expiry = params_.expiry == Expiry::death ? params_.expiry : Expiry::none;
        effect.feet = params_.radius_feet.value_or(effect.feet);
        power_.dice = params_.images_dice;
        if (params_.rate_feet) power_.modifiers.push_back({ModifierKind::movement_set, *params_.rate_feet});
        for (Modifier& modifier : power_.modifiers) {
            if (modifier.kind == ModifierKind::counts_as_magical) modifier.value = 1;
        }
        if (params_.duration_amount) power_.duration = Duration{*params_.duration_amount, 0, params_.duration_unit};
        if (params_.permanent || params_.indefinite) power_.duration.reset();
        power_.endless = !power_.duration;
    }

    void mark(EffectSpec& effect) const {
        const std::pair<bool, Mark> signs[] = {{params_.brightness == "daylight", Mark::daylight},
                                               {params_.images_dice.has_value(), Mark::mirror_image},
                                               {params_.blocks_casting.set, Mark::anti_magic},
                                               {params_.broken_by_attack_or_cast.set, Mark::invisibility},
                                               {params_.attacks_multiplier > 1, Mark::haste},
                                               {params_.healing_rest_days > 1, Mark::slow_healing},
                                               {!params_.bars_melee_from.empty(), Mark::evil_ward},
                                               {params_.escape_dice.has_value(), Mark::web},
                                               {duration_.kind == DurationKind::concentration, Mark::concentration}};
        for (const auto& [shown, meaning] : signs) {
            if (shown) effect.marks.add(meaning);
        }
    }

    std::string work_a_door() {
        if (!params_.door_effect) return "it has no door_effect among its params";
        power_.aim = Aim::door;
        power_.deed = params_.door_effect == DoorEffect::knock ? Deed::knock : Deed::bar_door;
        const Mark hold = params_.door_effect == DoorEffect::hold_portal ? Mark::portal_held : Mark::wizard_locked;
        if (power_.deed == Deed::bar_door) power_.effect = EffectSpec{.marks = {hold}};
        return "";
    }

    void choose_victims() {
        Affects& affects = power_.affects;
        if (params_.excludes_undead) affects.except.add(Category::undead);
        if (params_.undead_only) affects.only.add(Category::undead);
        if (params_.person_gate) affects.only.add(Category::person);
        affects.min_hd = mode_.targeting->hd_min.value_or(affects.min_hd);
        affects.max_hd = mode_.targeting->hd_cap.value_or(affects.max_hd);
        if (params_.area_scope == AreaScope::enemies) affects.proviso = Proviso::foes;
        if (params_.arcane_caster_only) affects.proviso = Proviso::arcane_caster;
        if (params_.hd_bonus_required) affects.proviso = Proviso::four_plus;
        if (params_.excludes_hd_4_plus) affects.proviso = Proviso::not_four_plus;
        power_.includes_user = params_.includes_caster.set;
        power_.out_of_melee = params_.excludes_in_melee.set;
    }

    std::string aim() {
        const TargetingSpec& targeting = *mode_.targeting;
        if (targeting.creatures_only) power_.cells = power_.items = false;
        switch (targeting.mode) {
            case TargetingMode::self: power_.aim = Aim::self; break;
            case TargetingMode::single: power_.aim = Aim::one; break;
            case TargetingMode::up_to_n:
                power_.aim = params_.missiles_base ? Aim::missiles : Aim::up_to;
                if (params_.missiles_base)
                    power_.volley = {*params_.missiles_base, params_.missiles_step, params_.missiles_per_levels};
                if (targeting.count) power_.count = Amount{DiceExpr::fixed(*targeting.count)};
                if (targeting.count_dice) power_.count = Amount{*targeting.count_dice};
                break;
            case TargetingMode::hd_budget:
                power_.aim = Aim::budget;
                power_.span = span_of(targeting);
                if (targeting.hd_budget_dice) power_.count = Amount{*targeting.hd_budget_dice};
                break;
            case TargetingMode::area: return aim_at_an_area();
            case TargetingMode::gaze: return "no spell can be aimed by a gaze";
        }
        return "";
    }

    /// A helpful spell goes to the party.
    std::string aim_at_an_area() {
        if (params_.area_scope == AreaScope::allies || (params_.area_scope == AreaScope::all && is_a_boon(power_))) {
            power_.aim = Aim::friends;
            return "";
        }
        power_.aim = Aim::area;
        power_.span = span_of(*mode_.targeting);
        const TargetingSpec& area = *mode_.targeting;
        power_.cone = area.shape == Text("cone");
        if (const int* width = area.dimensions.find("width_feet"); width && power_.cone)
            power_.cone_width = std::clamp(*width, 0, 1'000);
        if (area.dimensions.find("radius_feet")) power_.shape = AreaShape::sphere;
        if (area.shape == Text("line")) power_.shape = AreaShape::line;
        return power_.span > 0 ? "" : "its area has no dimensions";
    }

    const SpellMode& mode_;
    const SpellEffect& effect_;
    const DurationSpec& duration_;
    const SpellParams params_;
    Power& power_;
};

Power power_from(const SpellMode& mode, const DurationSpec& duration, Faults& errors, Faults& warnings) {
    const bool on_caster = mode.manual_target == ManualTarget::caster || mode.manual_target == ManualTarget::none;
    Power for_the_referee{.aim = on_caster ? Aim::self : Aim::any};
    if (mode.manual) return for_the_referee;
    if (mode.power) return *mode.power;

    Power power{.duration = duration_from(duration)};
    std::string trouble = "it needs both targeting and an effect";
    if (mode.targeting && mode.effect) {
        Faults wrong;
        Faults doubtful;
        SpellParams params = read_spell_params(mode.effect->params, wrong, doubtful);
        trouble = ModeTranslator(mode, duration, std::move(params), power).translate();
        wire::add_under(errors, "effect.params", std::move(wrong));
        wire::add_under(warnings, "effect.params", std::move(doubtful));
    }
    if (trouble.empty()) return power;
    warnings.push_back({.message = "this cannot be run, since " + trouble + ", so it is left to the referee",
                        .suggestion = R"(if that is meant, say so with "manual": true)",
                        .code = "spell_not_run"});
    return for_the_referee;
}

/// A spell's modes, or its reverse's.
struct Form {
    std::string path;
    const std::vector<SpellMode>& modes;
    const DurationSpec& duration;
    const RangeSpec& range;
    bool reversed;
};

void add_modes(Spell& spell, const Form& form, Faults& errors, Faults& warnings) {
    for (std::size_t i = 0; i < form.modes.size(); ++i) {
        Faults wrong;
        Faults doubtful;
        Power& power = spell.modes.emplace_back(power_from(form.modes[i], form.duration, wrong, doubtful));
        power.mode = form.modes[i].key;
        power.label = form.modes[i].display_name;
        power.reversed = form.reversed;
        if (!power.range) power.range = range_from(form.range);
        if (!power.duration && !power.endless) power.duration = duration_from(form.duration);
        wire::add_under(errors, wire::element_path(form.path, i), std::move(wrong));
        wire::add_under(warnings, wire::element_path(form.path, i), std::move(doubtful));
    }
}

std::vector<SpellMode> modes_of(const Spell& spell, bool reversed) {
    std::vector<SpellMode> modes;
    for (const Power& power : spell.modes) {
        if (power.reversed == reversed)
            modes.push_back({.key = power.mode, .display_name = power.label, .power = power});
    }
    return modes;
}

}  // namespace

void DurationSpec::validate(Faults& faults) const {
    if (kind == DurationKind::fixed && (!unit || (!amount && !dice && per_level == 0)))
        faults.push_back({.message = "a fixed duration needs a unit, and an amount, dice or per_level"});
}

Spell spell_from(const SpellTemplate& written, Faults& errors, Faults& warnings) {
    Spell spell{
        .id = written.id,
        .name = written.name,
        .list = written.spell_list == name_of(SpellList::cleric) ? SpellList::cleric : SpellList::magic_user,
        .rolled = false,
        .level = written.level,
        .range = range_from(written.range_spec),
        .duration = duration_from(written.duration_spec),
        .summary = written.intro.empty() && !written.modes.empty() ? written.modes.front().prose : written.intro};
    if (written.spell_list != name_of(spell.list)) spell.own_list = written.spell_list;
    add_modes(spell, {"modes", written.modes, written.duration_spec, written.range_spec, false}, errors, warnings);
    if (const std::optional<ReversedForm>& reverse = written.reversed_form) {
        spell.reversed_name = reverse->name;
        add_modes(spell,
                  {"reversed_form.modes", reverse->modes, reverse->duration_spec.value_or(written.duration_spec),
                   reverse->range_spec.value_or(written.range_spec), true},
                  errors, warnings);
    }
    return spell;
}

SpellTemplate template_of(const Spell& spell) {
    SpellTemplate written{.id = spell.id,
                          .name = spell.name,
                          .spell_list = spell.list_name(),
                          .level = spell.level,
                          .modes = modes_of(spell, false),
                          .intro = spell.summary};
    if (const std::optional<Duration>& lasts = spell.duration) {
        written.duration_spec = {.kind = DurationKind::fixed, .unit = lasts->unit, .per_level = lasts->per_level};
        if (lasts->amount.count > 0) written.duration_spec.dice = lasts->amount;
        if (lasts->amount.count == 0) written.duration_spec.amount = static_cast<int>(lasts->amount.least());
    }
    if (const std::optional<Range>& reach = spell.range)
        written.range_spec = {reach->touch ? RangeKind::touch : RangeKind::feet, reach->feet, reach->per_level};
    if (spell.reversed_name) written.reversed_form = {.name = *spell.reversed_name, .modes = modes_of(spell, true)};
    return written;
}

}  // namespace tenfoot
