#include "analysis/table/table.hpp"
#include "base/suggest.hpp"
#include "catalog/lookup.hpp"
#include "host/scene/rules.hpp"
#include "tenfoot/core/treasure.hpp"
#include "tenfoot/text/entries.hpp"

/// What a scene rolls on the book's tables.
namespace tenfoot::scenes {
namespace {

/// `roll` is made twice on the same dice, once for each form.
template <class Roll>
std::string in_both_forms(Scene& scene, Roll roll) {
    Scene again = scene;
    again.events = nullptr;
    wire::Writer out;
    out.begin_object().member("text", roll(again, table::Form::text));
    return out.key("details").json(wire::parse(roll(scene, table::Form::json))).end_object().take();
}

void require_monsters_of(const EncounterTable& table, const Catalog& catalog) {
    for (const EncounterTableRow& row : table.rows) {
        const auto* entry = std::get_if<MonsterEncounterEntry>(&row.entry);
        for (const Id& id : entry ? std::span<const Id>(entry->monster_ids) : std::span<const Id>()) {
            if (!catalog.monster(id)) throw ContentValidationError("there is no monster " + quote(id.view()));
        }
    }
}

}  // namespace

std::string SceneRoll::apply(State& scene, Faults& /*warnings*/) const {
    Faces faces;
    const std::int64_t total = scene.dice[Stream::adjudication].total(dice, &faces);
    return wire::Writer().begin_object().member("total", total).member("faces", faces).end_object().take();
}

std::string SceneTreasure::apply(State& scene, Faults& /*warnings*/) const {
    Goods hoard;
    for (const char letter : types.view()) {
        if (letter < 'A' || letter > 'V')
            throw ContentValidationError("treasure types are A to V, not " + quote(types.view()));
        roll_treasure(scene, letter, expert ? Tier::expert : Tier::basic, hoard);
    }
    return wire::Writer()
        .begin_object()
        .member("goods", hoard)
        .member("description", tenfoot::describe(hoard))
        .end_object()
        .take();
}

std::string SceneEncounter::apply(State& scene, Faults& /*warnings*/) const {
    const Catalog& catalog = *scene.catalog;
    Dice& dice = scene.dice[Stream::wandering];
    if (table) require_monsters_of(*table, catalog);
    const RolledEncounter met = table     ? roll_encounter(*table, catalog, dice)
                                : terrain ? roll_wilderness_encounter(*terrain, catalog, dice)
                                          : roll_encounter(catalog.encounter_table(level), catalog, dice);
    RolledGroup group{met.row->name, met.count, {}, met.npc_party};
    for (const MonsterTemplate* kind : met.monsters) group.monster_ids.push_back(kind->id);
    return wire::write(group);
}

std::string SceneWanderers::apply(State& scene, Faults& /*warnings*/) const {
    return in_both_forms(scene, [&](Scene& on, table::Form form) {
        return terrain ? table::roll_wanderers(on, *terrain, std::nullopt, form)
                       : table::roll_wanderers(on, on.catalog->encounter_table(level), level, form);
    });
}

std::string SceneStocking::apply(State& scene, Faults& /*warnings*/) const {
    return in_both_forms(scene, [&](Scene& on, table::Form form) {
        Dice& dice = on.dice[Stream::wandering];
        const StockedRoom room = stock_room(level, *on.catalog, dice);
        return table::furnish_room(on, dice, room, level, form);
    });
}

std::string SceneAdventurers::apply(State& scene, Faults& /*warnings*/) const {
    return table::adventurers_json(table::roll_adventurers(scene, expert ? Tier::expert : Tier::basic, size),
                                   *scene.catalog);
}

}  // namespace tenfoot::scenes
