#include <functional>

#include "tenfoot/adventure/adventure.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/text/narrator.hpp"
#include "text/sentence.hpp"

// The styles of a slot that put a name in place of an id.
namespace tenfoot {
namespace {

wire::Json record_of(std::initializer_list<std::pair<const char*, wire::Json>> members) {
    wire::Json record = wire::Json::of(wire::JsonKind::object);
    for (const auto& [key, value] : members) record.set(key, value);
    return record;
}

}  // namespace

/// Nothing if `style` is not one of these, and so is a table.
Sentence::Words Sentence::named(const Text& id, std::string_view style) {
    const Catalog& catalog = names_.catalog();
    if (style == "name") return translated(id);
    if (style == "attack") return attack(id);
    if (style == "who") return who(id);
    if (style == "foes") return foes(id);
    if (style == "item") return item(id);
    if (style == "feature") return feature(id);
    if (style == "spell") return spell(id, fields_);
    if (style == "effect") return catalog.spell(id) ? spell(id, {}) : std::nullopt;
    if (style == "town" || style == "dungeon" || style == "area") return place(id, style);
    if (style == "monster")
        return catalog.monster(id) ? translated(catalog.monster(id)->label()) : say("unnamed.monster");
    if (style != "class") return std::nullopt;
    return catalog.character_class(id) ? translated(catalog.character_class(id)->name) : say("unnamed.class");
}

std::string Sentence::translated(const Text& name) const {
    const std::string* translation = phrases_.find("name." + name.str());
    return translation ? *translation : name.str();
}

Sentence::Words Sentence::who(const Text& id) {
    const std::string_view text = id.view();
    if (const Names::Named* creature = names_.creature(id)) {
        std::string name = translated(creature->name);
        if (text.starts_with("monster-") && name == creature->name.view()) name = english_name(name);
        if (creature->number == 0) return name;
        return say("numbered",
                   record_of({{"name", wire::Json::string(name)}, {"number", wire::Json::number(creature->number)}}));
    }
    if (const Names::Band* group = names_.group(id)) return band(*group, "group");
    if (names_.belonging(id)) return item(id);
    if (text.starts_with("item:")) return item(text.substr(text.rfind(':') + 1));
    if (text == "party" || text == "monsters" || text == "town" || text.starts_with("door:")) {
        return from_table("who", wire::Json::string(id));
    }
    if (text.find(':') != std::string_view::npos) return say("who.cell:*");
    if (text.starts_with("group-")) return say("unnamed.group");
    return say(text.starts_with("monster-") ? "unnamed.monster" : "unnamed.creature");
}

/// `Kobolds 1, 2 and 4`. Nothing unless they are several monsters of one name.
Sentence::Words Sentence::roll_call(const wire::Json& ids) {
    const Names::Named* first = ids.items.size() > 1 ? names_.creature(ids.items.front().text) : nullptr;
    if (!first) return std::nullopt;
    wire::Json numbers = wire::Json::of(wire::JsonKind::array);
    for (const wire::Json& id : ids.items) {
        const Names::Named* each = names_.creature(id.text);
        if (!each || each->number == 0 || each->name != first->name) return std::nullopt;
        numbers.items.push_back(wire::Json::number(each->number));
    }
    return say("numbered_several",
               record_of({{"plural", wire::Json::string(one_and_many(first->name).second)}, {"numbers", numbers}}));
}

std::pair<std::string, std::string> Sentence::one_and_many(const Text& label) const {
    const std::string* plural = phrases_.find("plural." + label.str());
    const bool english = !phrases_.find("name." + label.str());
    const std::string name = english ? english_name(label.view()) : translated(label);
    if (plural || !english) return {name, plural ? *plural : name};
    const Text authors = names_.catalog().plural_of(label);
    return {name, authors.empty() ? english_plural(name) : authors.str()};
}

Sentence::Words Sentence::band(const Names::Band& band, std::string_view table) {
    const wire::Json count = wire::Json::number(band.count);
    const auto [name, many] = one_and_many(band.label);
    const wire::Json record =
        record_of({{"count", count}, {"name", wire::Json::string(name)}, {"plural", wire::Json::string(many)}});
    return from_table(table, count, &record);
}

/// The event gives only the first group's label, and the count of all.
Sentence::Words Sentence::foes(const Text& label) {
    const auto count = static_cast<int>(fields_["count"].integer().value_or(1));
    std::vector<Words> groups;
    int known = 0;
    for (const Names::Band& group : names_.foes()) {
        groups.push_back(band(group, "met"));
        known += group.count;
    }
    const bool same = !groups.empty() && known == count && names_.foes().front().label == label;
    return same ? listed(groups) : band({label, count}, "met");
}

Sentence::Words Sentence::item(const Text& id) {
    if (const Text* name = names_.belonging(id)) return translated(*name);
    if (phrases_.find("units." + id.str() + ".1")) return say("units." + id.str() + ".1");
    if (const Equipment* kind = names_.catalog().equipment(id))
        return translated(kind->display_name.empty() ? kind->name : kind->display_name);
    if (const MagicItem* kind = names_.catalog().magic_item(id)) return translated(kind->name);
    if (id.view().starts_with("magic-item-")) return say("unnamed.magic_item");
    return say(id.view().starts_with("valuable-") ? "unnamed.valuable" : "unnamed.item");
}

/// A list with an id for each unit, or for each lot: `6 torches and 2 × Gem`.
Sentence::Words Sentence::tally(const wire::Json& ids, std::string_view style) {
    struct Heap {
        Text id;
        std::string name;
        int count;
    };
    std::vector<Heap> heaps;
    for (const wire::Json& id : ids.items) {
        const Equipment* lot = style == "lots" ? names_.catalog().equipment(id.text) : nullptr;
        const std::string name = lot ? translated(lot->name) : item(id.text).value_or("");
        Heap* heap = first_where(heaps, [&](const Heap& each) { return each.name == name; });
        heap ? ++heap->count : heaps.emplace_back(Heap{lot ? Text() : id.text, name, 1}).count;
        ++phrases_left_;  // A long list is not a circle.
    }
    std::vector<Words> entries;
    for (const Heap& heap : heaps) {
        const wire::Json count = wire::Json::number(heap.count);
        const Equipment* kind = heap.count > 1 ? names_.catalog().equipment(heap.id) : nullptr;
        if (kind && !kind->display_name_plural.empty()) {
            entries.push_back(say(
                "several_by_name",
                record_of({{"count", count}, {"plural", wire::Json::string(translated(kind->display_name_plural))}})));
            continue;
        }
        const wire::Json record = record_of({{"count", count}, {"name", wire::Json::string(heap.name)}});
        const std::string units = "units." + heap.id.str();
        entries.push_back(phrases_.find(units + ".*") ? from_table(units, count)
                                                      : from_table("several", count, &record));
    }
    return listed(entries);
}

Sentence::Words Sentence::spell(const Text& id, const wire::Json& record) {
    const Spell* found = names_.catalog().spell(id);
    if (!found) found = names_.catalog().spell(id.str() + "_c");  // The temple does not say whose list it uses.
    if (!found) return say("unnamed.spell");
    const bool reversed = record["reversed"].is_true() || record["reversed"].integer() == 1;
    return translated(reversed ? found->reversed_name.value_or(found->name) : found->name);
}

/// A spell that has to touch its victim is reported by its id, whichever form was cast.
Sentence::Words Sentence::attack(const Text& name) {
    const Spell* touch = names_.catalog().spell(name);
    const Power* mode = touch ? first_where(touch->modes, std::mem_fn(&Power::attack_roll)) : nullptr;
    return mode ? spell(name, record_of({{"reversed", wire::Json::boolean(mode->reversed)}})) : translated(name);
}

Sentence::Words Sentence::feature(const Text& id) {
    const auto number = static_cast<int>(fields_["level_number"].integer().value_or(0));
    const Adventure* adventure = names_.adventure();
    const Level* level = adventure ? adventure->find_level(fields_["dungeon_id"].text, number) : nullptr;
    const Feature* found = level ? level->feature(id) : nullptr;
    return found && !found->description.empty() ? found->description.str() : say("unnamed.feature");
}

Sentence::Words Sentence::place(const Text& id, std::string_view style) {
    const Adventure* adventure = names_.adventure();
    Text name;
    if (adventure && style == "town") {
        const SettingTown* placed = adventure->land ? find_by_id(adventure->land->towns, id) : nullptr;
        name = placed ? placed->town.name : adventure->home_town().name;
    }
    if (adventure && style == "dungeon") {
        if (const auto* dungeon = find_by_id(adventure->dungeons, id)) name = dungeon->name;
    }
    if (adventure && style == "area") {
        const auto number = static_cast<int>(fields_["level_number"].integer().value_or(0));
        const Level* level = adventure->find_level(fields_["dungeon_id"].text, number);
        if (const Area* area = level ? find_by_id(level->areas, id) : nullptr) name = area->name;
    }
    return name.empty() ? say("unnamed." + std::string(style)) : translated(name);
}

}  // namespace tenfoot
