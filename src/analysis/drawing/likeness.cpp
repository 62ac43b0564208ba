#include <fmt/format.h>

#include "analysis/drawing/entries.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// Items, spells and classes that are like the book's, with changes.
namespace tenfoot::drawing {
namespace {

const Catalog& catalog_with(Scope& scope, Kind kind, const Id& id, Words words) {
    return scope.names.is_own(kind, id) ? catalog_so_far(scope, words) : *Catalog::standard();
}

template <class Entry>
const Entry& defined(const Entry* entry, Words words) {
    if (!entry) words.fail(quote(words.text()) + " has to be defined above what is like it");
    return *entry;
}

Json only_entry(const AdventureSpec& holder, const char* list, Words words) {
    return words.mean(payload_of(holder)[list].items.front());
}

/// A spell of two lists works alike in both.
Id read_any_spell(Scope& scope, Words name) {
    const std::vector<Id> found = scope.names.find(Kind::spell, name.said());
    return found.empty() ? scope.names.read(Kind::spell, name) : found.back();
}

const wire::Type& field_of(std::string_view record, std::string_view path) {
    return *type_at(*record_named(record), path);
}

Json charm_of(Scope& scope, Words words) {
    const std::string form = words.first().plain();
    Json item = words.object(), power = item;
    put(item, "category", Json::string(form == "potion" ? form : "rod_staff_wand"));
    put(item, "form", Json::string(form));
    if (form != "potion")
        put(item, "charges_rolled", Json::string(form == "wand" ? "2d10" : form == "staff" ? "3d10" : "1d10"));
    if (form != "potion")
        put(item, "users", Json::string(form == "wand" ? "arcane" : form == "staff" ? "casters" : "anyone"));
    put(power, "like", Json::string(read_any_spell(scope, words.rest().rest())));
    if (form == "potion") put(power, "aim", Json::string("self"));
    list_in(item, "powers").push_back(power);
    return item;
}

Json enchanted(Scope& scope, Words words) {
    const std::vector<Words> each = words.each();
    const bool leads = !each.empty() && each.front().integer();
    if (each.size() < 2 || !(leads ? each.front() : each.back()).integer())
        words.fail(quote(words.text()) + " is not what an item can be",
                   "write like ITEM; mace +1, +3 vs undead; or wand of SPELL. Prose goes in a clause, text: WORDS");
    const Words name = leads ? words.rest() : each.front().through(each[each.size() - 2]);
    const Json bonus = read_amount(leads ? each.front() : each.back());
    const Id id = scope.names.read(Kind::item, name);
    const Equipment* base = catalog_with(scope, Kind::item, id, name).equipment(id);
    AdventureSpec holder;
    if (base) holder.items.push_back(*base);
    const Json plain_item = base ? only_entry(holder, "items", name) : Json();
    const Text type = plain_item["item_type"].text;
    if (!base || type == "gear") name.fail("only a weapon, armour or ammunition has a plus");
    Json item = words.object();
    put(item, "category",
        Json::string(type == "armour"               ? "armour"
                     : id.view().ends_with("sword") ? "sword"
                                                    : "weapon"));
    put(item, "form", Json::string(plain_item.find("ac_bonus") ? "shield" : type));
    put(item, "base_item_id", Json::string(id));
    put(item, "bonus", bonus);
    if (bonus.integer() < 0) put(item, "cursed", Json::boolean(true));
    return item;
}

/// `undead`, `dragons` or `enchanted creatures`.
Json read_foe(Words words) {
    const wire::Type& kinds = field_of("Versus", "against");
    const std::string key = name_key(
        words.each().size() > 1 && words.each().back().is("creatures|monsters") ? words.first().text() : words.text());
    const auto* kind = first_where(kinds.names, [&](std::string_view one) { return name_key(one) == key; });
    return kind ? words.mean(Json::string(*kind)) : read_scalar(kinds, words);
}

void change_item(Json& item, Words change) {
    if (change.first().integer() && change.rest().first().is("vs|vs.|versus|against")) {
        Json& versus = list_in(item, "versus").emplace_back(change.object());
        for (const Words foe : change.rest().rest().split_at("and"))
            list_in(versus, "against").push_back(read_foe(foe));
        put(versus, "bonus", read_amount(change.first()));
    } else if (change.rest().is("charges|charge")) {
        const Json charges = read_amount(change.first());
        item.erase("charges_rolled");
        put(item, "charges_rolled", charges);
    } else if (change.is("cursed")) {
        put(item, "cursed", change.mean(Json::boolean(true)));
    } else {
        change.fail(quote(change.text()) + " is not something that an item can have",
                    "write +3 vs undead, 2d10 charges or cursed; or give a field on a line under it");
    }
}

std::vector<Words> after_like(Words words, const char* example) {
    std::vector<Words> parts = words.rest().split(',');
    if (!words.first().is("like") || parts.empty())
        words.fail("this does not say what it is like", std::string("write ") + example);
    return parts;
}

void limit_levels(Json& calling, Words level) {
    const std::int64_t most = level.integer().value_or(0);
    if (most < 1 || most > calling["max_level"].integer())
        level.fail("its table goes from level 1 to " + calling["max_level"].text.str());
    put(calling, "max_level", read_amount(level));
    for (const char* table : {"progression", "thief_skills", "level_titles"}) {
        if (std::ssize(calling[table].items) > most) list_in(calling, table).resize(static_cast<std::size_t>(most));
    }
}

void change_ability(Json& calling, Words change, const char* forms) {
    const bool is_lost = change.first().is("no");
    const Text tag = slug((is_lost ? change.rest() : change).text());
    AdventureSpec book;
    for (const CharacterClass* one : Catalog::standard()->classes()) book.classes.push_back(definition_of(*one));
    const Json all = payload_of(book)["classes"];
    std::vector<Json>& abilities = list_in(calling, "abilities");
    const auto has_tag = [&](const Json& ability) { return ability["tag"].text == tag; };
    if (std::erase_if(abilities, has_tag) > 0 && is_lost) return;
    for (const Json& other : all.items) {
        if (const Json* ability = first_where(other["abilities"].items, has_tag); ability && !is_lost)
            return abilities.push_back(change.mean(*ability));
    }
    change.fail(quote(change.text()) + " is not a change to this class", forms);
}

void change_class(Scope& scope, Json& calling, Words change) {
    const std::vector<Words> each = change.each();
    const Words last = each.back();
    const std::string words = slug(change.text());
    if (words.starts_with("hd_") || words.starts_with("hit_di") || (each.size() == 1 && looks_like_amount(last))) {
        const Json sides = last.mean(Json::number(read_dice(last).sides));
        put(calling, "hit_die", sides);
        for (Json& row : list_in(calling, "progression")) put(row, "hit_dice.die", sides);
    } else if (words.starts_with("max") && last.integer()) {
        limit_levels(calling, last);
    } else if (is_among(words, "no_armour|leather_armour|leather_only|any_armour")) {
        put(calling, "armour.kind",
            change.mean(Json::string(words[0] == 'n'   ? "none"
                                     : words[0] == 'l' ? "leather_only"
                                                       : "any")));
        calling.find("armour")->erase("armour_ids");
    } else if (is_among(words, "shields|no_shields|no_shield")) {
        put(calling, "armour.shields_allowed", change.mean(Json::boolean(words == "shields")));
    } else if (is_among(words, "any_weapon|any_weapons") || change.first().is("weapons")) {
        put(calling, "weapons", change.object());
        put(calling, "weapons.kind", Json::string(words[0] == 'a' ? "any" : "allowed"));
        for (const Words name : words[0] == 'a' ? std::vector<Words>() : change.rest().split_at("and"))
            list_in(calling, "weapons.weapon_ids")
                .push_back(name.mean(Json::string(scope.names.read(Kind::item, name))));
    } else if (each.size() == 3 && each[0].is("requires") && last.integer()) {
        put(calling, "requirements." + read_scalar(field_of("ClassDefinition", "prime_requisites"), each[1]).text.str(),
            read_amount(last));
    } else if (each.size() == 2 && each[0].is("xp") && last.text().ends_with('%')) {
        const std::int64_t more = last.part(0, last.text().size() - 1).integer().value_or(-100);
        if (more <= -100 || more > 1'000) last.fail("this is not a change to what its levels cost", "write xp +10%");
        for (Json& row : list_in(calling, "progression"))
            put(row, "xp", Json::number(row["xp"].integer().value_or(0) * (100 + more) / 100));
    } else {
        change_ability(calling, change,
                       "write HD d6, max level 8, leather armour, no shields, weapons A and B, requires DEX 9, xp "
                       "+10%, or an ability such as infravision or no back stab");
    }
}

}  // namespace

bool is_magic_item(const Scope& scope, const Block& entry) {
    if (entry.value.empty())
        return entry.json.find("form") || any_of(entry.under, [](const Block& one) { return one.word == "form"; });
    return !entry.value.first().is("like") || any_of(scope.names.find(Kind::item, entry.value.rest().said()),
                                                     [&](const Id& id) { return scope.names.is_magic(id); });
}

Json read_magic_item(Scope& scope, Words words) {
    const std::vector<Words> parts = words.split(',');
    if (parts.empty()) words.fail("this does not say what the item is", "write mace +1");
    const bool holds_spell = parts[0].first().is("wand|staff|rod|potion") && parts[0].rest().first().is("of");
    Json item = holds_spell ? charm_of(scope, parts[0]) : enchanted(scope, parts[0]);
    for (const Words change : std::span(parts).subspan(1)) scope.attempt([&] { change_item(item, change); });
    return item;
}

Json read_item_like(Scope& scope, Words words) {
    const Id id = scope.names.read(Kind::item, words);
    const Catalog& catalog = catalog_with(scope, Kind::item, id, words);
    AdventureSpec holder;
    if (scope.names.is_magic(id)) holder.magic_items.push_back(defined(catalog.magic_item(id), words));
    if (!scope.names.is_magic(id)) holder.items.push_back(defined(catalog.equipment(id), words));
    Json item = only_entry(holder, holder.items.empty() ? "magic_items" : "items", words);
    for (const char* name : {"display_name", "display_name_plural", "overrides_applied"}) item.erase(name);
    return item;
}

Json read_spell_like(Scope& scope, Words words) {
    const std::vector<Words> parts = after_like(words, "like hold person, magic-user 1");
    const Id id = read_any_spell(scope, parts[0]);
    AdventureSpec holder;
    holder.spells.push_back(template_of(defined(catalog_with(scope, Kind::spell, id, words).spell(id), parts[0])));
    holder.spells[0].reversed_form.reset();
    Json spell = only_entry(holder, "spells", words);
    for (const Words change : std::span(parts).subspan(1)) {
        const Words last = change.each().back(),
                    list = last.integer() ? change.part(0, change.text().size() - last.text().size()) : change;
        if (last.integer()) put(spell, "level", read_amount(last));
        if (list.is("level")) continue;
        const std::string name = slug(list.text());
        const bool is_list = is_among(name, "magic_user|cleric") || scope.names.is_own(Kind::calling, name);
        if (!is_list) change.fail(quote(change.text()) + " is no list and level", "write magic-user 1, or cleric 2");
        put(spell, "spell_list", list.mean(Json::string(name)));
    }
    return spell;
}

Json read_class_like(Scope& scope, Words words) {
    const std::vector<Words> parts = after_like(words, "like fighter, HD d6, leather armour");
    const Id id = scope.names.read(Kind::calling, parts[0]);
    AdventureSpec holder;
    holder.classes.push_back(
        definition_of(defined(catalog_with(scope, Kind::calling, id, words).character_class(id), parts[0])));
    Json calling = only_entry(holder, "classes", words);
    for (const Words change : std::span(parts).subspan(1)) scope.attempt([&] { change_class(scope, calling, change); });
    return calling;
}

}  // namespace tenfoot::drawing
