#include <fmt/format.h>

#include "analysis/drawing/page.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// The entries of a level's key, in words.
namespace tenfoot::drawing {
namespace {

constexpr std::array goods_fields{"coins", "rolled_coins", "item_ids", "magic_item_ids", "magic_items", "valuables"};

void write_trap(Page& page, Json& site, bool is_room) {
    const std::string effect = site["trap"].is_object() ? write_hazard(page.scope, site["trap"]["effect"]) : "";
    if (effect.empty()) return;
    Json trap = take_field(site, "trap");
    trap.erase("effect");
    take_if_it_is(trap, "kind", Json::string(is_room ? "room" : "treasure"));
    take_if_it_is(trap, "trigger", Json::string(is_room ? "enter" : "open"));
    page.line(1, "trap: " + effect + (take_if_it_is(trap, "affects", Json::string("party")) ? ", everyone" : ""));
    if (trap.find("chance_in_six")) page.line(2, "chance: " + take_field(trap, "chance_in_six").text.str() + " in 6");
    page.fields(2, "Trap", trap);
}

void write_encounter(Page& page, Json& area) {
    Json encounter = area["encounter"];
    if (!encounter.is_object()) return;
    const std::string words = write_monsters(page.scope, encounter["monsters"].items, encounter["stance"]);
    const Json met = try_reading(page.scope, words, [&](Words each) { return read_monsters(page.scope, each); });
    if (!means_the_same(met["monsters"], encounter["monsters"])) return;
    for (const Json& said : met.items) encounter.erase(said.key);
    area.erase("encounter");
    page.line(1, "monsters" + page.guard(encounter, "requires") + ": " + words);
    page.texts(2, encounter);
    page.fields(2, "KeyedEncounter", encounter);
}

void write_treasure(Page& page, Json& area) {
    const Json treasure = area["treasure"];
    std::string words;
    for (const Json& letter : treasure["letters"].items) words += (words.empty() ? "type " : ", ") + letter.text.str();
    const auto is_type = [](const Json& one) {
        return one.text.view().size() == 1 && one.text >= "A" && one.text <= "V";
    };
    if (!treasure.is_object() || !all_of(treasure["letters"].items, is_type)) return;
    page.line(1, "treasure: " + (words.empty() ? "unguarded" : words));
    area.erase("treasure");
}

/// True if it wrote any. What words cannot say of one kind of goods does not keep the rest from being said.
bool write_holds(Page& page, Json& feature) {
    const auto reads_back = [&](const Json& goods, const std::string& words) {
        Json made = try_reading(page.scope, words, [&](Words each) {
            Json cache = each.object();
            fill_cache(page.scope, cache, each);
            return cache;
        });
        return !words.starts_with('"') && means_the_same(made, goods);
    };
    Json goods = Json::of(JsonKind::object);
    for (const char* name : goods_fields) {
        Json more = goods;
        if (!feature.find(name)) continue;
        std::erase_if(more.set(name, feature[name]).items,
                      [](const Json& coins) { return !coins.key.empty() && coins.text == "0"; });
        if (reads_back(more, write_cache(page.scope, more))) goods = more, feature.erase(name);
    }
    if (!goods.items.empty()) page.line(1, "holds: " + write_cache(page.scope, goods));
    return !goods.items.empty();
}

void write_use(Page& page, Json use) {
    const std::string label = quoted_text(take_field(use, "label").text);
    page.line(1, "use " + label + " again" + page.guard(use, "shown_when"));
    const char* refusal = use.find("price") == nullptr ? "requires.narrative.refusal" : "narrative.refusal";
    if (const Json words = value_at(use, refusal); words.is_string() && !(use.find("price") && use.find("requires"))) {
        erase_at(use, refusal);
        page.prose(2, "refusal", words.text);
    }
    page.needs(2, use);
    if (use["price"].items.size() == 1 && use["price"]["value_cp"].integer())
        page.line(2, "price: " + write_coins(*take_field(use, "price")["value_cp"].integer()));
    page.fields(2, "FeatureUse", use);
}

void write_wanderers(Page& page, int depth, Json row) {
    const std::string head = page.row_head(row);
    Json group = Json::of(JsonKind::object);
    const std::vector<Json>& ids = row["entry"]["monster_ids"].items;
    const bool is_plain = ids.size() == 1 && row["entry"]["variant_dice"].is_null();
    if (is_plain) group.set("template_id", ids[0]);
    for (const char* count : {"count_dice", "count_fixed"}) group.set(count, row[count]);
    const std::string words = is_plain ? write_monsters(page.scope, {group}, {}) : "";
    const Json met = try_reading(page.scope, words, [&](Words each) { return read_monsters(page.scope, each); });
    if (met["monsters"].items.size() != 1 || !means_the_same(met["monsters"].items[0], group))
        return page.json(depth, head, row);
    page.line(depth, head + ": " + words);
    take_if_it_is(row, "name", Json::string(page.scope.names.name_of(Kind::monster, group["template_id"].text)));
    for (const char* said : {"entry", "count_dice", "count_fixed"}) row.erase(said);
    page.fields(depth + 1, "EncounterTableRow", row);
}

}  // namespace

void write_area(Page& page, const std::string& label, Json area) {
    if (!label.empty()) take_if_it_is(area, "id", Json::string(label));
    page.name(0, label.empty() ? "area" : "area " + label, take_field(area, "name"));
    if (area.find("id")) page.line(1, "id: " + name_in_head(take_field(area, "id").text));
    page.texts(1, area);
    write_encounter(page, area);
    write_trap(page, area, true);
    write_treasure(page, area);
    page.fields(1, "Area", area);
}

void write_feature(Page& page, const std::string& head, const Text& name, Json feature, bool is_guarded) {
    take_if_it_is(feature, "id", Json::string(name));
    if (is_guarded) take_if_it_is(feature, "guarded", Json::boolean(false));
    const std::string guard = page.guard(feature, "shown_when");
    const bool is_brief = head.size() + guard.size() + feature["description"].text.view().size() < 110;
    page.name(0, head + guard, is_brief ? take_field(feature, "description") : Json());
    if (feature.find("id")) page.line(1, "id: " + name_in_head(take_field(feature, "id").text));
    page.texts(1, feature);
    if (feature["kind"].text == "treasure_cache" && write_holds(page, feature)) feature.erase("kind");
    if (!name.view().starts_with(symbol::cache) &&
        !any_of(goods_fields, [&](const char* one) { return feature.find(one); }))
        take_if_it_is(feature, "kind", Json::string("custom"));
    write_trap(page, feature, false);
    std::vector<Json> uses = take_field(feature, "uses").items;
    if (feature["use"].is_object() && !feature["use"].find("id")) uses.push_back(take_field(feature, "use"));
    page.fields(1, "Feature", feature);
    for (const Json& use : uses) write_use(page, use);
}

void write_door(Page& page, char letter, Json door) {
    std::vector<std::string> words;
    if (take_if_it_is(door, "kind", Json::string("secret"))) words.emplace_back("secret");
    for (const auto& [field, word] : {std::pair("stuck", "stuck"), {"starts_open", "open"}, {"locked", "locked"}}) {
        if (take_if_it_is(door, field, Json::boolean(true))) words.emplace_back(word);
    }
    if (door["key_item_id"].is_string())
        words.push_back("key " + page.scope.names.write(Kind::item, take_field(door, "key_item_id").text));
    page.line(0, fmt::format("door {}{}{}", letter, words.empty() ? "" : ": ", fmt::join(words, ", ")));
    page.needs(1, door);
    page.fields(1, "Door", door);
}

void write_way(Page& page, Json way) {
    std::string words = take_field(way, "kind").text.str();
    std::ranges::replace(words, '_', ' ');
    if (words == "passage") words += ' ' + take_field(way, "side").text.str();
    if (page.scope.find_level(way["to_dungeon_id"].text, way["to_level_number"].integer().value_or(0))) {
        words += " to " + write_cell(page.scope, way["to_dungeon_id"], way["to_level_number"], way["to_position"]);
        for (const char* said : {"to_dungeon_id", "to_level_number", "to_position"}) way.erase(said);
    }
    if (!take_if_it_is(way, "to_facing", Json::string("north")))
        words += " facing " + take_field(way, "to_facing").text.str();
    page.line(0, "way at " + wire::to_pretty_string(take_field(way, "position")) + ": " + words);
    page.needs(1, way);
    page.fields(1, "Transition", way);
}

bool can_be_rows(const Json& table) {
    return !any_of(table["rows"].items, [](const Json& row) { return row["roll"].integer() < 0; });
}

std::string dice_of_table(const Json& table) { return table.find("dice") ? table["dice"].text.str() : "1d20"; }

void write_wandering(Page& page, Json wandering, const Text& table_id, int level_number) {
    const Json table = take_field(wandering, "table");
    if (!can_be_rows(table)) return wandering.set("table", table), page.json(0, "wandering", wandering);
    std::vector<std::string> words;
    const bool is_off = take_if_it_is(wandering, "enabled", Json::boolean(false));
    const std::string chance =
        wandering.find("chance_in_six") ? take_field(wandering, "chance_in_six").text.str() : "1";
    if (is_off) words.emplace_back("none");
    if (!is_off || chance != "1") words.push_back(chance + " in 6");
    take_if_it_is(wandering, "interval_turns", Json::number(2));
    if (table.is_object()) words.push_back(dice_of_table(table));
    page.line(0, fmt::format("wandering: {}", fmt::join(words, ", ")));
    page.fields(1, "Wandering", wandering);
    if (table.is_object()) write_table(page, 1, table, table_id, level_number);
}

void write_table(Page& page, int depth, Json table, const Text& id, int level_number) {
    table.erase("dice");
    take_if_it_is(table, "overrides_applied", Json::of(JsonKind::array));
    take_if_it_is(table, "id", Json::string(id));
    take_if_it_is(table, "label", Json::string("Wandering monsters"));
    take_if_it_is(table, "min_level", Json::number(level_number));
    const Json rows = take_field(table, "rows");
    page.fields(depth, "EncounterTable", table);
    for (const Json& row : rows.items) write_wanderers(page, depth, row);
}

}  // namespace tenfoot::drawing
