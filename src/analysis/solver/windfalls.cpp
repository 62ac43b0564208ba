#include "analysis/solver/windfalls.hpp"

#include "adventure/mentions.hpp"
#include "analysis/solver/company.hpp"
#include "tenfoot/catalog/treasure_tables.hpp"
#include "tenfoot/core/treasure.hpp"

namespace tenfoot::solver {
namespace {

constexpr std::string_view adventurer_prefix = "npc:";

bool may_hold(const std::vector<TreasureEntry>& entries, const Windfall& item) {
    const auto gives = [&](const TreasureClause& clause) {
        return clause.kind == Loot::magic && any_of(values_of<MagicCategory>, [&](MagicCategory category) {
                   const bool is_drawn =
                       clause.among.empty() ? category != clause.except : contains(clause.among, category);
                   return is_drawn && any_of(treasure_tables().magic[item.tier].items[category],
                                             [&](const MagicItemRow& row) { return contains(row.item_ids, item.id); });
               });
    };
    return item.is_item() && any_of(entries, [&](const TreasureEntry& entry) { return any_of(entry.goods, gives); });
}

bool may_hold(std::string_view letter, const Windfall& item) {
    const TreasureType* type = treasure_type(letter);
    return type && may_hold(type->entries, item);
}

/// Types A to O lie in a lair, and the rest are carried.
bool may_own(const MonsterTemplate& kind, const Windfall& item, bool in_lair, bool carried) {
    const auto is_rolled = [&](const Text& letter) {
        return (letter.view() < "P" ? in_lair : carried) && may_hold(letter.view(), item);
    };
    const auto is_hoarded = [&](const Text& letter) { return in_lair && may_hold(letter.view(), item); };
    return any_of(kind.treasure.letters, is_rolled) || any_of(kind.treasure.parenthetical, is_hoarded);
}

bool may_come_with(const MonsterTemplate& kind, Met met, const Windfall& windfall) {
    return !windfall.is_item() &&
           any_of(kin_of(kind, met), [&](const Kin& kin) { return !kin.is_sure && kin.id == windfall.id; });
}

bool may_adventurers_give(const Windfall& windfall) {
    return windfall.stream == Stream::npc_party || may_hold("U", windfall) || may_hold("V", windfall);
}

bool has_a_source(const Adventure& adventure, const Windfall& windfall) {
    const auto gives = [&](const auto& source) { return may_give(adventure, source, windfall); };
    const auto wanders = [&](const Level* level) {
        return has_wanderers(*level) && any_of(table_of(adventure, *level).rows, gives);
    };
    bool found =
        any_of(adventure.areas, [&](const Area* area) { return gives(*area); }) || any_of(adventure.levels, wanders);
    if (adventure.land) {
        for (const Zone& zone : adventure.land->zones) found = found || (zone.table && any_of(zone.table->rows, gives));
    }
    for_each_consequence(adventure,
                         [&](const Consequence& each, const Pattern*, const Where&) { found = found || gives(each); });
    return found;
}

Windfall item_windfall(const Adventure& adventure, const Id& id) {
    int highest = 1;
    for (const Creature& member : lucky_party(adventure, {})) highest = std::max<int>(highest, member.level);
    return {id, Stream::treasure, {}, tier_at(highest)};
}

}  // namespace

const EncounterTable& table_of(const Adventure& adventure, const Level& level) {
    return level.wandering.table ? *level.wandering.table : adventure.catalog->encounter_table(level.number);
}

std::span<const Id> monsters_in(const EncounterTableRow& row) {
    const auto* entry = std::get_if<MonsterEncounterEntry>(&row.entry);
    return entry ? std::span(entry->monster_ids) : std::span<const Id>();
}

bool has_wanderers(const Level& level) {
    const auto is_noisy = [](const auto& edge) { return edge.value.door && edge.value.door->stuck; };
    return level.wandering.enabled && (level.wandering.chance_in_six > 0 || any_of(level.edges.entries, is_noisy));
}

std::vector<Kin> kin_of(const MonsterTemplate& kind, Met met) {
    std::vector<Kin> kin;
    const Mechanics& page = kind.mechanics;
    const auto is_met = [&](Met where) { return where == Met::anywhere || where == met; };
    for (const mechanic::HasChief& rank : page.has_chief) {
        if (rank.band || (rank.in_lair && met == Met::in_lair)) kin.push_back({rank.id, true});
    }
    for (const mechanic::HasEscort& escort : page.has_escort) {
        if (is_met(escort.met))
            kin.push_back({std::string(adventurer_prefix) + escort.class_id.str(), escort.percent == 100});
    }
    for (const mechanic::HasCompany& company : page.has_company) {
        if (!is_met(company.met)) continue;
        kin.push_back({company.kind, company.percent == 100 && company.in_six == 6});
        if (!company.else_kind.empty()) kin.push_back({company.else_kind});
    }
    for (const Variant form : values_of<Variant>) {
        if (met == Met::wandering && page.has_variants && page.has_variants->forms.has(form))
            kin.push_back({variant_id(form, kind.id)});
    }
    return kin;
}

bool may_give(const Adventure& adventure, const Area& area, const Windfall& windfall) {
    if (const auto& treasure = area.treasure) {
        if (treasure->unguarded
                ? may_hold(row_for(treasure_tables().unguarded, area.level->number).entries, windfall)
                : any_of(treasure->letters, [&](const Text& letter) { return may_hold(letter.view(), windfall); }))
            return true;
    }
    return area.encounter && any_of(area.encounter->monsters, [&](const KeyedMonster& line) {
               const MonsterTemplate& kind = *adventure.catalog->monster(line.template_id);
               return may_own(kind, windfall, area.encounter->hoard, area.encounter->carried_treasure) ||
                      (area.encounter->retinue && may_come_with(kind, Met::in_lair, windfall));
           });
}

bool may_give(const Adventure& adventure, const EncounterTableRow& row, const Windfall& windfall) {
    if (std::holds_alternative<NpcPartyEncounterEntry>(row.entry)) return may_adventurers_give(windfall);
    return any_of(monsters_in(row), [&](const Id& id) {
        const MonsterTemplate* kind = adventure.catalog->monster(id);
        return kind && (may_own(*kind, windfall, false, true) || may_come_with(*kind, Met::wandering, windfall));
    });
}

bool may_give(const Adventure& adventure, const Consequence& consequence, const Windfall& windfall) {
    if (std::holds_alternative<ThenSpawnNpcParty>(consequence)) return may_adventurers_give(windfall);
    const auto* spawn = std::get_if<ThenSpawnMonsters>(&consequence);
    const auto leads_it = [&](const KeyedMonster& line) {
        return may_come_with(*adventure.catalog->monster(line.template_id), Met::in_lair, windfall);
    };
    return spawn && spawn->retinue && (leads_it(spawn->first_group()) || any_of(spawn->more_groups, leads_it));
}

bool is_placed(const Adventure& adventure, const Id& magic_item) {
    bool found =
        any_of(adventure.features, [&](const Feature* each) { return contains(each->magic_kinds(), magic_item); });
    for_each_consequence(adventure, [&](const Consequence& consequence, const Pattern*, const Where&) {
        const auto* grant = std::get_if<ThenGrantItem>(&consequence);
        found = found || (grant && grant->item_id == magic_item);
    });
    return found;
}

bool can_be_rolled(const Adventure& adventure, const Id& magic_item) {
    return has_a_source(adventure, item_windfall(adventure, magic_item));
}

std::vector<Windfall> find_windfalls(const Adventure& adventure, const Terms& terms) {
    std::map<std::pair<bool, Id>, TermList> wanted;
    for (int index = 0; index < terms.count(); ++index) {
        const Term& term = terms[index];
        const bool is_item =
            (term.topic == Topic::has || term.topic == Topic::acquired) && adventure.catalog->magic_item(term.id);
        const bool is_monster = (term.topic == Topic::defeated || term.topic == Topic::meeting) && !term.id.empty();
        if (is_item || is_monster) wanted[{is_item, term.id}].push_back(index);
    }
    std::vector<Windfall> windfalls;
    for (const auto& [what, its_terms] : wanted) {
        const auto& [is_item, id] = what;
        if (is_item && is_placed(adventure, id)) continue;
        Windfall windfall = is_item ? item_windfall(adventure, id)
                                    : Windfall{id, id.view().starts_with(adventurer_prefix) ? Stream::npc_party
                                                                                            : Stream::monster_spawn};
        windfall.terms = its_terms;
        if (has_a_source(adventure, windfall)) windfalls.push_back(std::move(windfall));
    }
    return windfalls;
}

}  // namespace tenfoot::solver
