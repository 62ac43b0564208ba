#include "analysis/lines/character.hpp"
#include "analysis/lines/scanner.hpp"
#include "catalog/lookup.hpp"
#include "tenfoot/wire/codec.hpp"

/// A character line, as one of an adventure's people.
namespace tenfoot::lines {
namespace {

using wire::Json;

void add_learning(Json& person, const CharacterLine& line) {
    if (line.spells) {
        std::vector<Json>& ready = list_in(person, "memorized_spells");
        for (const MemorizedSpell& held : *line.spells)
            ready.push_back(
                object_of({{"spell_id", Json::string(held.spell->id)}, {"reversed", Json::boolean(held.reversed)}}));
    }
    for (const Spell* spell : line.book) list_in(person, "spell_book").push_back(Json::string(spell->id));
    for (const Id& language : line.languages) list_in(person, "extra_languages").push_back(Json::string(language));
    if (line.xp) person.set("xp", Json::number(*line.xp));
}

}  // namespace

Json read_person(std::string_view name, std::string_view text, const Catalog& catalog, Problems& problems) {
    CharacterLine line = read_character(text, catalog, problems);
    for (const Problem& place : line.particulars) {
        problems.push_back({place.offset, place.length, "this can be said only of a player's character",
                            "a person comes unhurt, and without valuables; an action can give those"});
    }
    Json person =
        object_of({{"id", Json::string(as_id(name))},
                   {"name", Json::string(name)},
                   {"class_id", Json::string(line.calling ? line.calling->id : Id(as_id(line.class_name.value)))},
                   {"level", Json::number(line.level)}});
    if (line.max_hp) person.set("hit_points", Json::number(*line.max_hp));
    if (line.alignment) person.set("alignment", Json::string(name_of(*line.alignment)));
    if (line.scores != AbilityScores{}) {
        // The document takes all six or none, so the rest are average.
        for (const Ability ability : values_of<Ability>) {
            const int usual = std::max(10, line.calling ? line.calling->requirements[ability] : 0);
            object_in(person, "scores")
                .set(name_of(ability), Json::number(line.scores[ability] > 0 ? line.scores[ability] : usual));
        }
    }
    add_learning(person, line);
    if (line.coins) person.set("coins", wire::parse(wire::write(*line.coins)));
    if (!line.gear) return person;
    std::vector<Json>& ids = list_in(person, "item_ids");
    for (const auto& [thing, place] : *line.gear) {
        const int lot = thing.plain && !thing.magic ? thing.plain->lot_size : 1;
        const int lots = (thing.count.value_or(1) + lot - 1) / lot;
        if (lots > 100)
            problems.push_back({place.offset, place.length, "a person has at most 100 lots of a thing", {}});
        const Id id = thing.magic ? thing.magic->id : thing.plain ? thing.plain->id : Id(as_id(thing.unknown));
        ids.insert(ids.end(), static_cast<std::size_t>(std::min(lots, 100)), Json::string(id));
    }
    return person;
}

}  // namespace tenfoot::lines
