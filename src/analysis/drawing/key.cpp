#include <fmt/format.h>

#include "analysis/drawing/entries.hpp"
#include "analysis/drawing/script.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// A level's areas, their traps, its ways and its wanderers.
namespace tenfoot::drawing {
namespace {

/// An area has one keyed encounter, so a second with another condition is met by a trigger.
void meet_on_entering(Scope& scope, const Block& clause, const Json& area) {
    Json trigger = clause.head.object(), when = trigger;
    put(when, "pattern_type", Json::string("area_entered"));
    put_level(when, *scope.here, clause.head);
    put(when, "area_id", area["id"]);
    put(trigger, "when", when);
    put(trigger, "conditions", read_conditions(scope, Qualified(clause.head).guard));
    Sentence meeting;
    meeting.append("meet", clause.place);
    meeting.append(clause.value.text(), clause.value.place());
    Script script(scope, std::string(clause.head.text()), false);
    Json command = read_action(scope, Words(meeting), false).front();
    read_clauses(scope, clause, command, {"spawn_monsters"});
    script.add_command(std::move(command));
    script.publish(std::move(trigger));
}

void read_keyed_monsters(Scope& scope, const Block& clause, Json& area) {
    const Words guard = Qualified(clause.head).guard;
    const bool has_some = !area["encounter"]["monsters"].items.empty();
    if (has_some && (!guard.empty() || area["encounter"].find("requires")))
        return meet_on_entering(scope, clause, area);
    Json& encounter = member_or(area, "encounter", clause.head.object());
    if (!guard.empty()) scope.attempt([&] { put(encounter, "requires", read_one_condition(scope, guard)); });
    const Json met = clause.json.is_object() ? clause.json : read_monsters(scope, clause.value);
    for (const Json& field : met.items) {
        if (field.key != "monsters") encounter.set(field.key, field);
    }
    for (const Json& group : met["monsters"].items) list_in(encounter, "monsters").push_back(group);
    read_clauses(scope, clause, encounter, {"KeyedEncounter", {text_rule(scope, encounter)}});
}

void read_treasure(DrawnLevel& level, Scope& scope, const Block& clause, Json& area) {
    if (clause.value.is("unguarded"))
        return void(put(area, "treasure.unguarded", clause.value.mean(Json::boolean(true))));
    const bool is_rolled = clause.value.first().is("type|types") || clause.value.text().size() == 1;
    if (!is_rolled) {
        Json cache = clause.head.object();
        put(cache, "id", Json::string(area["id"].text.str() + "_treasure"));
        put(cache, "kind", Json::string("treasure_cache"));
        fill_cache(scope, cache, clause.value);
        return level.key.push_back({"feature", cache["id"].text, cache, clause.place, area["id"].text, false});
    }
    for (const Words part : (clause.value.rest().empty() ? clause.value : clause.value.rest()).split(',')) {
        for (const Words letter : part.split_at("and")) {
            const char capital = letter.text().size() == 1 ? static_cast<char>(letter.text()[0] & ~0x20) : '\0';
            if (capital < 'A' || capital > 'V')
                letter.fail("there is no treasure type " + quote(letter.text()),
                            "write type C, with a letter from A to V");
            list_in(member_or(area, "treasure", clause.head.object()), "letters")
                .push_back(letter.mean(Json::string(std::string(1, capital))));
        }
    }
}

/// `chute to 2.7 facing east`, or any part of that.
void read_way_words(Scope& scope, Words words, Json& way) {
    const std::vector<Words> facing = words.split_at("facing"), leading = facing[0].split_at("to");
    if (facing.size() > 2 || leading.size() > 2)
        words.fail(quote(words.text()) + " is not a way", "write stairs down to 2.7 facing east");
    const wire::Type& type = *record_named("Transition");
    const bool has_side = leading[0].first().is("passage") && !leading[0].rest().empty();
    if (!leading[0].empty())
        put(way, "kind", read_scalar(*type_at(type, "kind"), has_side ? leading[0].first() : leading[0]));
    if (has_side) put(way, "side", read_scalar(*type_at(type, "side"), leading[0].rest()));
    if (facing.size() == 2) put(way, "to_facing", read_scalar(*type_at(type, "to_facing"), facing[1]));
    if (leading.size() < 2) return;
    if (leading[1].first().is("level")) return put_level(way, scope.read_level(leading[1].rest()), leading[1], "to_");
    read_destination(scope, leading[1], way, "to_");
}

Json read_wanderers(Scope& scope, const Block& block) {
    Json row = read_row(scope, block);
    if (block.json.is_object()) return row;
    if (block.value.is("nothing|nobody|none"))
        block.value.fail("every row has monsters", "lower the chance, or give the row a condition");
    const Json met = read_monsters(scope, block.value);
    if (met.items.size() > 1 || met["monsters"].items.size() > 1 || met["monsters"].items[0].find("hit_points"))
        block.value.fail("a row has one kind of monster, and no stance or hit points", "write 1-3: 1d4 giant rats");
    const Json& group = met["monsters"].items[0];
    put(row, "name", Json::string(scope.names.name_of(Kind::monster, group["template_id"].text)));
    put(row, "entry.kind", Json::string("monster"));
    list_in(row, "entry.monster_ids").push_back(group["template_id"]);
    for (const char* count : {"count_dice", "count_fixed"}) {
        if (group.find(count)) row.set(count, group[count]);
    }
    read_clauses(scope, block, row, {"EncounterTableRow"});
    return row;
}

}  // namespace

void declare_area(DrawnLevel& level, const Block& entry, Scope& scope) {
    const std::string label = entry.head.rest().said();
    const Text id = written_id(entry).value_or(label);
    KnownSite& site = level.known->areas[label.empty() ? id.str() : label];
    site.id = id;
    const KnownSite same = site;
    level.known->areas.emplace(id.str(), same);
    scope.add_written(*level.known, entry.json);
}

Rule trap_rule(Scope& scope, Json& site, bool is_room) {
    return {"trap: EFFECT", Rule::clauses, [&scope, &site, is_room](const Block& clause) {
                Json trap = clause.head.object();
                put(trap, "kind", Json::string(is_room ? "room" : "treasure"));
                put(trap, "trigger", Json::string(is_room ? "enter" : "open"));
                Words words = clause.value;
                Sentence left;
                if (take_everyone(words, left)) put(trap, "affects", Json::string("party"));
                if (!words.empty()) scope.attempt([&] { put(trap, "effect", read_hazard(scope, words)); });
                const Rule chance{"chance: 2 in 6", Rule::once,
                                  [&](const Block& one) { put(trap, "chance_in_six", read_chance(one.value)); }};
                read_clauses(scope, clause, trap, {"Trap", {chance}, {"effect"}});
                site.set("trap", std::move(trap));
            }};
}

void read_area(DrawnLevel& level, const Block& entry, Scope& scope) {
    const Text label = entry.head.rest().said();
    Json area = fields_of(entry, "name");
    member_or(area, "id", Json::string(label));
    read_clauses(
        scope, entry, area,
        {"Area",
         {text_rule(scope, area),
          {"monsters: 6 goblins, 1 ogre (hostile)", Rule::guard | Rule::repeats | Rule::clauses,
           [&](const Block& clause) { read_keyed_monsters(scope, clause, area); }},
          trap_rule(scope, area, true),
          {"treasure: type C", Rule::once, [&](const Block& clause) { read_treasure(level, scope, clause, area); }}},
         {"encounter"},
         [&](const Block& block) {
             if (is_among(block.word, "holds|use"))
                 block.head.fail(quote(block.word) + " is a clause of a feature",
                                 "above it, at the margin, write feature NAME in " + label.str() + ": TEXT");
             return false;
         }});
    Json* refuge = area.find("encounter") ? area.find("encounter")->find("flees_to") : nullptr;
    if (const auto found =
            refuge && !entry.json.is_object() ? level.known->areas.find(refuge->text.str()) : level.known->areas.end();
        found != level.known->areas.end())
        refuge->text = found->second.id;
    level.key.push_back({"area", label, std::move(area), entry.place});
}

void read_way(DrawnLevel& level, const Block& entry, Scope& scope) {
    const Placing placing(entry);
    Json way = entry.has_structure() ? fields_of(entry, {}) : placed(Json::of(JsonKind::object), entry.place);
    if (!placing.guard.empty() || !placing.area.empty())
        entry.head.fail("a way has a mark or a cell", "write way a, or way at [3, 4]; a condition goes in needs");
    if (!placing.cell.empty()) put(way, "position", placing.cell.mean(cell_json(*read_cell(placing.cell))));
    read_way_words(scope, entry.value, way);
    read_clauses(scope, entry, way, {"Transition", {needs_rule(scope, way)}});
    level.key.push_back({"way", placing.name.said(), std::move(way), entry.place, {}, placing.cell.empty()});
}

Json read_wandering(const Text& table_id, std::int64_t level_number, const Block& entry, Scope& scope) {
    Json wandering = entry.json.is_object() ? entry.json : entry.head.object();
    Words dice;
    for (const Words part : entry.value.split(',')) {
        if (part.is("none|no")) {
            put(wandering, "enabled", part.mean(Json::boolean(false)));
        } else if (part.first().is("every")) {
            slot_named("TURNS")->read(scope, part.rest(), wandering, "interval_turns");
        } else if (slug(part.text()).find("_in_") != std::string::npos) {
            put(wandering, "chance_in_six", read_chance(part));
        } else if (looks_like_amount(part)) {
            dice = part;
        } else {
            part.fail(quote(part.text()) + " is no part of wandering", "write none, or 1 in 6, every 2 turns, d6");
        }
    }
    const Block* first_row = first_where(entry.under, is_row);
    if (!first_row && !dice.empty())
        dice.fail("these dice have no rows under them", "write 1-3: 1d4 giant rats on the next line, indented");
    if (first_row && dice.empty()) first_row->head.fail("the table has no dice", "write wandering: 1 in 6, d6");
    if (first_row) {
        put(wandering, "table.id", Json::string(table_id));
        put(wandering, "table.label", Json::string("Wandering monsters"));
        put(wandering, "table.min_level", Json::number(level_number));
        put(wandering, "table.dice", dice.mean(Json::string(to_string(read_dice(dice)))));
    }
    const auto add_row = [&](const Block& row) {
        if (is_row(row)) list_in(wandering, "table.rows").push_back(read_wanderers(scope, row));
        return is_row(row);
    };
    read_clauses(scope, entry, wandering, {"Wandering", {}, {"table"}, add_row, "1-3: MONSTERS"});
    return wandering;
}

}  // namespace tenfoot::drawing
