#include "analysis/drawing/entries.hpp"
#include "analysis/lines/lines.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// The entries that define a monster, an item, a spell, a class or a person.
namespace tenfoot::drawing {
namespace {

constexpr int most_catalogs = 100, most_people = 100;

Kind kind_of(const Block& entry) {
    return entry.word == "monster" ? Kind::monster
           : entry.word == "item"  ? Kind::item
           : entry.word == "spell" ? Kind::spell
           : entry.word == "class" ? Kind::calling
                                   : Kind::person;
}

/// An author's goblin is not the book's, and needs another id.
Id free_id(Scope& scope, Kind kind, const std::string& name) {
    const std::string id = slug(name).empty() ? "unnamed" : slug(name);
    return scope.names.is_taken(kind, id) ? scope.unique(id + "_own") : id;
}

void report(Scope& scope, Words line, const lines::Problems& problems) {
    for (const lines::Problem& problem : problems)
        complain(scope.faults, line.part(problem.offset).place(), problem.message, problem.suggestion);
}

Json monster_from(Scope& scope, const std::string& name, Words line) {
    // The adventure's own goblin is meant before the book's, so it is asked for by its id.
    const Words model = line.first().is("like") ? line.rest().part(0, line.rest().find(",")) : Words();
    const std::vector<Id> found = scope.names.find(Kind::monster, model.text());
    const bool is_like_own = found.size() == 1 && scope.names.is_own(Kind::monster, found[0]);
    const std::string text =
        is_like_own ? "like " + found[0].str() + std::string(line.rest().text().substr(model.text().size()))
                    : std::string(line.text());
    lines::Problems problems;
    Json monster =
        lines::read_monster(name, text, is_like_own ? catalog_so_far(scope, line) : *Catalog::standard(), problems);
    for (lines::Problem& problem : problems)
        problem.offset = std::max(problem.offset + line.text().size(), text.size()) - text.size();
    report(scope, line, problems);
    if (!problems.empty()) line.fail("");
    return line.mean(std::move(monster));
}

Json person_from(Scope& scope, const std::string& name, Words line) {
    // Each is read against all that the adventure defines.
    if (++scope.people_read > most_people)
        line.fail("at most 100 people can be written as lines", "give the fields of the rest");
    const bool has_own = any_of(std::array{"items", "magic_items", "spells", "classes"},
                                [&](const char* list) { return scope.payload.find(list); });
    lines::Problems problems;
    Json person =
        lines::read_person(name, line.text(), has_own ? catalog_so_far(scope, line) : *Catalog::standard(), problems);
    report(scope, line, problems);
    return line.mean(std::move(person));
}

Json gear(Words name) {
    Json item = name.object();
    put(item, "item_type", Json::string("gear"));
    put(item, "cost_gp", Json::number(0));
    return item;
}

Json definition_in(Scope& scope, const Block& entry) {
    const Words name = entry.head.rest(), words = entry.value;
    const Kind kind = kind_of(entry);
    if (entry.has_structure()) return fields_of(entry, {});
    if (words.empty() && kind == Kind::item) return is_magic_item(scope, entry) ? name.object() : gear(name);
    if (words.empty() && !entry.under.empty()) return name.object();
    require_short(words);
    switch (kind) {
        case Kind::monster: return monster_from(scope, name.said(), words);
        case Kind::item:
            return words.first().is("like") ? read_item_like(scope, words.rest()) : read_magic_item(scope, words);
        case Kind::spell: return read_spell_like(scope, words);
        case Kind::calling: return read_class_like(scope, words);
        default: return person_from(scope, name.said(), words);
    }
}

}  // namespace

const Catalog& catalog_so_far(Scope& scope, Words needed_by) {
    if (scope.catalog) return *scope.catalog;
    if (++scope.catalogs_made > most_catalogs)
        needed_by.fail("at most 100 definitions can build on the adventure's own", "make this like one of the book's");
    Json content = Json::of(JsonKind::object);
    for (const char* list : {"monsters", "items", "magic_items", "spells", "classes"}) {
        if (const Json* all = scope.payload.find(list)) content.set(list, *all);
    }
    // What is wrong with any of it is told once, when the whole is loaded.
    AdventureSpec adventure;
    wire::ReadContext unheard;
    wire::read_value(adventure_type(), &adventure, content, unheard);
    if (any_of(unheard.errors,
               [](const Fault& fault) { return fault.code != "missing_field" || contains(fault.path, '['); }))
        needed_by.fail("this builds on the adventure's own content, some of which cannot be read",
                       to_string(*first_where(unheard.errors, [](const Fault& fault) {
                           return fault.code != "missing_field" || contains(fault.path, '[');
                       })));
    scope.catalog = with_content(Catalog::standard(), content_of(adventure), unheard.errors, unheard.warnings);
    return *scope.catalog;
}

Id declare_content(const Block& entry, Scope& scope) {
    const Words words = entry.head.rest();
    const std::string name = words.said();
    const Kind kind = kind_of(entry);
    if (words.empty()) entry.head.fail("this needs a name", "write " + entry.word + " NAME, and then any colon");
    const std::optional<Text> written = written_id(entry);
    if (!written && scope.names.is_own(kind, slug(name)))
        words.fail("there is already a " + entry.word + " called " + quote(name), "rename one, or give it an id");
    const Id id = written ? *written : free_id(scope, kind, name);
    const Block* plural = first_where(entry.under, [](const Block& one) { return one.word == "plural"; });
    if (kind == Kind::monster) {
        scope.names.define_monster(name, id, plural ? plural->value.said() : "");
    } else if (kind == Kind::item && is_magic_item(scope, entry)) {
        scope.names.define_magic_item(name, id);
    } else {
        scope.names.define(kind, name, id);
    }
    return id;
}

std::pair<Text, Json> read_content(const Block& entry, const Id& id, Scope& scope) {
    static constexpr std::pair<const char*, std::string_view> homes[] = {
        {"monsters", "MonsterTemplate"}, {"items", "Equipment"},      {"spells", "SpellTemplate"},
        {"classes", "ClassDefinition"},  {"characters", "Companion"}, {"magic_items", "MagicItem"}};
    const Kind kind = kind_of(entry);
    const auto [list, record] =
        homes[kind == Kind::item && scope.names.is_magic(id) ? 5 : static_cast<std::size_t>(kind)];
    Json made = definition_in(scope, entry);
    made.line = entry.place.line;
    made.column = entry.place.column;
    made.set("id", entry.head.rest().mean(Json::string(id)));
    if (!entry.json.find("name")) made.set("name", entry.head.rest().string());
    const auto add_ability = [&](const Block& block) {
        if (kind != Kind::monster || !lines::is_ability_tag(block.head.text())) return false;
        if (!block.under.empty())
            block.under.front().head.fail("an ability's parameters follow its colon, with commas between them");
        const Words clause = block.value.empty() ? block.head : block.head.through(block.value);
        lines::Problems problems;
        lines::add_ability(made, clause.text(), problems);
        report(scope, clause, problems);
        for (Json& ability : list_in(made, "abilities")) ability = ability.line == 0 ? clause.mean(ability) : ability;
        return true;
    };
    read_clauses(scope, entry, made, {record, {}, {}, add_ability, kind == Kind::monster ? "an ability's tag" : ""});
    return {list, std::move(made)};
}

Id define_monster(Scope& scope, Words name, Words stat_line) {
    std::string called = name.empty() ? "Monster" : name.said();
    if (called.ends_with('s') && !called.ends_with("ss")) called.pop_back();
    if (is_letter(called.front())) called.front() = static_cast<char>(called.front() & ~0x20);
    Json monster = monster_from(scope, called, stat_line);
    const Id id = free_id(scope, Kind::monster, called);
    put(monster, "id", Json::string(id));
    scope.names.define_monster(id.view().ends_with(slug(called)) ? called : id.str(), id, {});
    list_in(scope.payload, "monsters").push_back(std::move(monster));
    return id;
}

}  // namespace tenfoot::drawing
