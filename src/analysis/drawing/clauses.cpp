#include "analysis/drawing/clauses.hpp"

#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::drawing {
namespace {

std::string_view word_of(const Rule& rule) { return rule.form.substr(0, rule.form.find_first_of(" :")); }

bool is_condition(const wire::Type& type) {
    return type.shape == wire::Shape::variant && type.alternatives.front()().tag.key == "condition_type";
}

bool is_structure(const wire::Type& type) {
    const bool is_tagged = type.shape == wire::Shape::variant && !type.alternatives.front()().tag.key.empty();
    return is_tagged || type.shape == wire::Shape::record || type.shape == wire::Shape::dictionary ||
           type.shape == wire::Shape::enum_array;
}

void refuse_clauses_under(const Block& block) {
    if (block.under.empty()) return;
    block.under.front().head.fail("this is indented under " + quote(block.head.text()) + ", which has no clauses",
                                  "line it up with the clause above");
}

class ClauseReader {
public:
    ClauseReader(Scope& scope, const Block& owner, Json& record, const Clauses& clauses)
        : scope_(scope), owner_(owner), record_(record), clauses_(clauses), type_(*record_named(clauses.record)) {}

    void run() {
        std::vector<const Block*> later;
        for (const Block& block : owner_.under) {
            const std::string path = path_of(block);
            const bool is_field = !path.empty() && (!rule_for(block) || block.has_structure());
            if (is_field && !alias_for(block)) {
                scope_.attempt([&] { set_field(block, path); });
            } else {
                later.push_back(&block);
            }
        }
        for (const Block* block : later) scope_.attempt([&] { take(*block); });
    }

private:
    const Rule* rule_for(const Block& block) const {
        return first_where(clauses_.rules, [&](const Rule& rule) { return word_of(rule) == block.word; });
    }

    const Alias* alias_for(const Block& block) const {
        return first_where(aliases(),
                           [&](const Alias& one) { return one.record == clauses_.record && block.head.is(one.word); });
    }

    /// Empty unless its head is the name of a field.
    std::string path_of(const Block& block) const {
        std::string name = opens_quote(block.head.text()) ? "" : slug(block.head.text().substr(0, 60));
        std::string path = name;
        for (const std::string_view inner : clauses_.within) {
            if (!type_at(type_, path)) path = std::string(inner) + '.' + name;
        }
        const wire::Type* type = type_at(type_, path);
        if (name == "fields" && block.json.is_object()) return name;
        return type && (block.has_colon || type->shape == wire::Shape::boolean || !block.under.empty()) ? path : "";
    }

    void require_first(const Block& block, const std::string& what) {
        if (!given_.insert(what).second)
            block.head.fail(quote(block.head.text()) + " has been given already", "put both in one clause");
    }

    void set_field(const Block& block, const std::string& path) {
        if (path == "fields") {
            for (const Json& field : block.json.items) record_.set(field.key, field);
            return refuse_clauses_under(block);
        }
        const wire::Type& type = *type_at(type_, path);
        if (block.value.text() == "null") return erase_at(record_, path);
        if (type.shape == wire::Shape::list && !block.under.empty() && !block.has_structure())
            return list_in(record_, path).push_back(read_field(scope_, bare(type.element()), block));
        require_first(block, path);
        put(record_, path, read_field(scope_, type, block));
    }

    void take(const Block& block) {
        if (const Rule* rule = rule_for(block)) return follow(*rule, block);
        if (const Alias* alias = alias_for(block); alias && block.has_colon)
            return set_field(block, std::string(alias->path));
        if (!clauses_.other || !clauses_.other(block)) refuse(block);
    }

    void follow(const Rule& rule, const Block& block) {
        const Qualified head(block.head);
        const bool has_subject = !head.words.rest().empty() || head.again;
        const bool lacks_value =
            contains(rule.form, ':') && block.value.empty() && block.json.is_null() && block.under.empty();
        if (has_subject != ((rule.allows & Rule::subject) != 0) || (lacks_value && !(rule.allows & Rule::subject)))
            block.head.fail(block.has_colon || !contains(rule.form, ':')
                                ? "this is not how " + quote(block.word) + " is written"
                                : "this clause needs a colon",
                            "write " + std::string(rule.form));
        if (!head.guard.empty() && !(rule.allows & Rule::guard))
            head.guard.fail(quote(block.word) + " cannot have a condition here", "write " + std::string(rule.form));
        if (!(rule.allows & Rule::repeats) && head.guard.empty()) require_first(block, block.word);
        if (!(rule.allows & Rule::clauses)) refuse_clauses_under(block);
        rule.read(block);
    }

    [[noreturn]] void refuse(const Block& block) const {
        std::vector<std::string_view> words;
        for (const Rule& rule : clauses_.rules) words.push_back(word_of(rule));
        for (const Alias& alias : aliases()) {
            if (alias.record == clauses_.record) words.push_back(alias.word);
        }
        const std::string name = slug(Qualified(block.head).words.text());
        NearestName nearest(name), nearest_word(block.word);
        for (NearestName* each : {&nearest, &nearest_word}) {
            for (const std::string_view word : words) each->offer(word);
            for (const wire::Field& field : type_.fields) each->offer(field.spec.name);
        }
        const std::string subject = quote(owner_.head.text());
        const NearestName& best = nearest.name().empty() ? nearest_word : nearest;
        if (best.name() == name && block.has_colon) block.head.fail(quote(name) + " cannot have a condition here");
        if (best.name() == block.word || best.name() == name)
            block.head.fail("this clause needs a colon after " + quote(best.name()));
        if (is_entry_word(block.word) && !is_among(block.word, clause_words))
            block.head.fail(quote(block.word) + " begins an entry, but is indented under " + subject,
                            "move it to the left margin");
        if (is_among(block.word, action_words))
            block.head.fail(subject + " has no actions of its own", "put this under a use, a line of talk or an event");
        if (!clauses_.other_form.empty()) words.push_back(clauses_.other_form);
        words.emplace_back("FIELD: VALUE");
        block.head.fail(subject + " has no clause " + quote(block.head.text()),
                        best.name().empty()
                            ? "its clauses are " + listed(words) + "; or indent it further, if it runs on"
                            : best.suggestion());
    }

    Scope& scope_;
    const Block& owner_;
    Json& record_;
    const Clauses& clauses_;
    const wire::Type& type_;
    std::set<std::string> given_;
};

}  // namespace

void read_clauses(Scope& scope, const Block& owner, Json& record, const Clauses& clauses) {
    if (!owner.under.empty()) ClauseReader(scope, owner, record, clauses).run();
}

Json read_field(Scope& scope, const wire::Type& type, const Block& clause) {
    const Words words = clause.value;
    const bool is_list = type.shape == wire::Shape::list || type.shape == wire::Shape::enum_set;
    if (type.shape == wire::Shape::record && type.name != "Clause" && words.empty()) {
        Json record = fields_of(clause, {});
        read_clauses(scope, clause, record, {type.name});
        return record;
    }
    refuse_clauses_under(clause);
    if (clause.has_structure() || (!clause.json.is_null() && !is_list)) return clause.json;
    if (words.empty() && type.shape != wire::Shape::boolean)
        clause.head.fail("nothing follows " + quote(clause.head.text()));
    if (type.name == "Clause") return read_happening(scope, words);
    if (is_condition(type)) return read_one_condition(scope, words);
    const wire::Type& each = type.shape == wire::Shape::list ? bare(type.element()) : type;
    if (is_condition(each)) return read_conditions(scope, words);
    if (is_structure(each)) words.fail("this has fields of its own", "give each on a line under it, or write JSON");
    if (!is_list) return read_scalar(type, words);
    Json list = words.mean(Json::of(JsonKind::array));
    for (const Words one : words.split(',')) list.items.push_back(read_scalar(each, one));
    return list;
}

Json fields_of(const Block& block, const Text& words) {
    if (block.json.is_object()) return block.json;
    Json fields = placed(Json::of(JsonKind::object), block.place);
    if (block.json.is_array() || (words.empty() && !block.value.empty()))
        throw Mistake{block.place, "expected fields in braces after the colon"};
    if (!block.value.empty()) fields.set(words, block.prose());
    return fields;
}

std::optional<Text> written_id(const Block& block) {
    if (const Block* clause = first_where(block.under, [](const Block& one) { return one.head.is("id"); }))
        return clause->prose().text;
    return block.json.find("id") ? std::optional(block.json["id"].text) : std::nullopt;
}

Rule text_rule(Scope& scope, Json& record) {
    return {"text: WORDS", Rule::guard, [&](const Block& block) {
                const Words guard = Qualified(block.head).guard;
                if (guard.empty() && record.find("description"))
                    block.head.fail("this has its text already, after its colon",
                                    "give only one, or write text if CONDITION: WORDS");
                if (guard.empty()) return void(record.set("description", block.prose()));
                Json variant = block.head.object();
                variant.set("condition", read_one_condition(scope, guard));
                variant.set("text", block.prose());
                list_in(record, "description_when").push_back(std::move(variant));
            }};
}

Rule needs_rule(Scope& scope, Json& record) {
    return {"needs: CONDITION", Rule::once, [&](const Block& block) {
                // `needs: crypt key` can mean only one thing.
                const bool is_item = !block.value.rest().empty() && !block.value.first().is("has|pays") &&
                                     scope.names.find(Kind::item, block.value.text()).size() == 1;
                Sentence asked;
                if (is_item)
                    asked.append("has", block.value.place()), asked.append(block.value.text(), block.value.place());
                const Json all = block.json.is_object() ? Json{.kind = JsonKind::array, .items = {block.json}}
                                                        : read_conditions(scope, is_item ? Words(asked) : block.value);
                put(record, all.items.size() == 1 ? "requires.condition" : "requires.conditions",
                    all.items.size() == 1 ? all.items[0] : all);
            }};
}

bool is_row(const Block& block) { return !block.head.empty() && is_digit(block.head.text().front()); }

Json read_row(Scope& scope, const Block& row) {
    const Qualified head(row.head);
    const auto [least, most] = read_range(head.words);
    Json fields = row.json.is_object() ? row.json : row.head.object();
    put(fields, "roll", row.head.mean(Json::number(least)));
    if (most > least) put(fields, "roll_max", row.head.mean(Json::number(most)));
    if (!head.guard.empty()) put(fields, "requires", read_one_condition(scope, head.guard));
    return fields;
}

}  // namespace tenfoot::drawing
