#include "analysis/solver/premise.hpp"

#include "adventure/mentions.hpp"
#include "analysis/solver/chance.hpp"
#include "analysis/solver/company.hpp"
#include "base/suggest.hpp"

namespace tenfoot::solver {
namespace {

bool lays(const Power& power, const Text& kind) { return power.effect && power.effect->kind == kind; }

bool lays(const MagicItem& item, const Text& kind) {
    return (item.on_equip && lays(*item.on_equip, kind)) ||
           any_of(item.powers, [&](const Power& power) { return lays(power, kind); });
}

std::optional<std::string> source_of_effect(const Plot& plot, const Text& kind) {
    const Adventure& adventure = plot.adventure;
    const int term = plot.find(Topic::effect, kind);
    bool is_followed = term == plot.light || term == plot.fatigue || plot.draughts.contains(term);
    for_each_trap_effect(adventure, [&](const TrapEffect& effect, const Where&) {
        is_followed = is_followed || contains(plot.marks_of(effect), term);
    });
    if (is_followed) return std::nullopt;
    if (kind == "exhausted") return "a chase that is run to its end";
    if (kind == "deprivation") return "hunger, under the rule deprivation_penalties";
    for (const Spell* spell : adventure.catalog->spells()) {
        if (any_of(spell->modes, [&](const Power& power) { return lays(power, kind); }))
            return "the spell " + quote(spell->name.view());
    }
    for (const MagicItem* item : adventure.catalog->magic_items()) {
        if (lays(*item, kind) && is_placed(adventure, item->id)) return "a caster, to use " + quote(item->name.view());
    }
    if (any_of(adventure.areas, [](const Area* area) { return area->encounter.has_value(); }) ||
        has_rolled_treasure(plot))
        return "a monster's attack or a curse, in a fight that is played out";
    return std::nullopt;
}

bool has_perils(const Plot& plot) {
    const auto is_deadly = [](const Site* site) { return site->trap && can_kill(site->trap->effect); };
    const auto is_perilous = [](const Consequence& each) {
        const auto* hazard = std::get_if<ThenApplyHazard>(&each);
        return hazard ? can_kill(hazard->effect)
                      : std::holds_alternative<ThenDamageMember>(each) ||
                            std::holds_alternative<ThenSpawnMonsters>(each) ||
                            std::holds_alternative<ThenSpawnNpcParty>(each);
    };
    const Adventure& adventure = plot.adventure;
    return adventure.land ||
           any_of(adventure.areas, [&](const Area* area) { return area->encounter || is_deadly(area); }) ||
           any_of(adventure.features, is_deadly) ||
           any_of(adventure.levels, [](const Level* level) { return has_wanderers(*level); }) ||
           any_of(plot.hooks, [&](const Hook& hook) { return any_of(hook.consequences, is_perilous); });
}

std::optional<std::string> source_of_company(const Plot& plot, const Term& term) {
    const auto* going = std::get_if<pattern::MemberLeft>(term.pattern);
    const auto* coming = std::get_if<pattern::MemberJoined>(term.pattern);
    const std::optional<LeaveReason> reason = going ? going->reason : std::nullopt;
    if (reason == LeaveReason::removed || reason == LeaveReason::retired) return "a referee's command";
    const bool is_of_retainers = comes_of_hiring(term) && (reason || (coming && coming->kind));
    const auto hires = [&](int node) { return plot.ways.nodes[node].town->offers(ServiceKind::hiring_hall); };
    if (is_of_retainers && !any_of(plot.ways.towns, hires)) return "a retainer, and the town has no hiring hall";
    const bool needs_a_death = (!going && !coming) || reason == LeaveReason::left_behind ||
                               (coming && coming->kind == tenfoot::Role::player_character);
    if (needs_a_death && !has_perils(plot)) return "a death, and no monster, trap or hazard here could cause one";
    return std::nullopt;
}

/// Whether it asks for the absence of someone whom every party here has.
bool shuts_out_the_thief(const Plot& plot, Part part) {
    const Term& term = plot.terms[part.term];
    const auto* wanted = part.negated && term.requirement ? std::get_if<HasMember>(&*term.requirement) : nullptr;
    return wanted && !wanted->character_ref && !wanted->alignment && wanted->class_id.value_or("thief") == "thief" &&
           wanted->min_level.value_or(1) <= plot.adventure.party.value_or(IntendedParty{}).min_level &&
           !has_perils(plot);
}

}  // namespace

std::vector<Id> items_that_give(const Adventure& adventure, const Text& effect) {
    std::vector<Id> all, placed;
    for (const MagicItem* item : adventure.catalog->magic_items()) {
        if (item->users != Users::anyone || !lays(*item, effect)) continue;
        (is_placed(adventure, item->id) ? placed : all).push_back(item->id);
    }
    const Id* rolled =
        placed.empty() ? first_where(all, [&](const Id& id) { return can_be_rolled(adventure, id); }) : nullptr;
    return rolled ? std::vector{*rolled} : placed;
}

std::optional<std::string> beyond_premise(const Plot& plot, const Term& term) {
    if (term.topic == Topic::effect) return source_of_effect(plot, term.id);
    if (is_of_the_region(plot.adventure, term) && !plot.flags.contains(term.id))
        return "another adventure on this map, to set the flag " + quote(term.id.view());
    if (term.topic == Topic::company) return source_of_company(plot, term);
    const auto is_impossible = [&](Part part) { return shuts_out_the_thief(plot, part); };
    if (term.is_compound() &&
        (term.topic == Topic::all ? any_of(term.parts, is_impossible) : all_of(term.parts, is_impossible)))
        return "a party with no thief";
    return std::nullopt;
}

}  // namespace tenfoot::solver
