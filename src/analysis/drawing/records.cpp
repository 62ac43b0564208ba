#include "analysis/drawing/records.hpp"

#include <map>
#include <set>

#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/wire/writer.hpp"

namespace tenfoot::drawing {
namespace {

struct Records {
    std::map<std::string_view, const wire::Type*> named;
    std::set<std::string_view> fields;

    void add(const wire::Type& type) {
        if (type.shape == wire::Shape::record && !named.emplace(type.name, &type).second) return;
        if (!type.tag.value.empty()) named.emplace(type.tag.value, &type);
        for (const wire::Field& field : type.fields) {
            fields.insert(field.spec.name);
            add(field.type());
        }
        for (const wire::TypeRef alternative : type.alternatives) add(alternative());
        if (type.element) add(type.element());
    }
};

const Records& records() {
    static const Records all = [] {
        Records found;
        found.add(adventure_type());
        return found;
    }();
    return all;
}

/// The document writes some fields, such as `consumes`, even while they are false.
void drop_idle_flags(Json& json, const wire::Type& type) {
    const wire::Type* record = type.shape == wire::Shape::variant ? record_of(json) : &type;
    for (Json& item : json.items) {
        const wire::Type* inner = !record           ? nullptr
                                  : record->element ? &bare(record->element())
                                                    : type_at(*record, item.key.view());
        if (inner && !item.items.empty()) drop_idle_flags(item, *inner);
    }
    if (!record || record->shape != wire::Shape::record) return;
    for (const wire::Field& field : record->fields) {
        const bool is_flag =
            field.spec.presence == wire::Presence::defaulted && field.type().shape == wire::Shape::boolean;
        if (!is_flag || json[field.spec.name].is_true() || !record->defaults) continue;
        if (wire::parse(wire::Writer().value(*record, record->defaults()).take())[field.spec.name].text == "false")
            json.erase(field.spec.name);
    }
}

}  // namespace

const wire::Type* record_named(std::string_view name) {
    const auto found = records().named.find(name);
    return found == records().named.end() ? nullptr : found->second;
}

const wire::Type* record_of(const Json& tagged) {
    for (const char* key : {"command_type", "condition_type", "pattern_type"}) {
        if (const Json* tag = tagged.find(key)) return record_named(tag->text.view());
    }
    return nullptr;
}

bool is_field_name(std::string_view name) { return records().fields.contains(name); }

const wire::Type& bare(const wire::Type& type) {
    return type.shape == wire::Shape::optional || type.shape == wire::Shape::converted ? bare(type.element()) : type;
}

const wire::Type* type_at(const wire::Type& record, std::string_view path) {
    const std::size_t dot = path.find('.');
    const wire::Field* field =
        first_where(record.fields, [&](const wire::Field& one) { return one.spec.name == path.substr(0, dot); });
    if (!field) return nullptr;
    return dot == std::string_view::npos ? &bare(field->type()) : type_at(bare(field->type()), path.substr(dot + 1));
}

std::span<const Alias> aliases() {
    static constexpr Alias all[] = {{"Town", "note", "referee_notes"},
                                    {"NamedPlace", "text", "description"},
                                    {"NamedPlace", "note", "referee_notes"},
                                    {"Dungeon", "text", "description"},
                                    {"Dungeon", "note", "referee_notes"},
                                    {"Level", "text", "description"},
                                    {"Level", "note", "referee_notes"},
                                    {"Area", "note", "referee_notes"},
                                    {"Feature", "note", "referee_notes"},
                                    {"Feature", "emptied", "description_emptied"},
                                    {"Trap", "text", "sprung_text"},
                                    {"Trap", "found", "found_text"},
                                    {"Door", "refusal", "requires.narrative.refusal"},
                                    {"Door", "success", "requires.narrative.success"},
                                    {"Transition", "refusal", "requires.narrative.refusal"},
                                    {"Transition", "success", "requires.narrative.success"},
                                    {"FeatureUse", "asks", "riddle.question"},
                                    {"FeatureUse", "answer", "riddle.answers"},
                                    {"FeatureUse", "success", "narrative.success"},
                                    {"FeatureUse", "failure", "narrative.failure"},
                                    {"Trigger", "speaker", "narrative.speaker"},
                                    {"Trigger", "note", "narrative.fired"},
                                    {"Quest", "speaker", "narrative.speaker"},
                                    {"Quest", "text", "narrative.offer"},
                                    {"Quest", "note", "narrative.guidance"},
                                    {"Quest", "begins", "activation"},
                                    {"Quest", "fails", "failure"},
                                    {"Quest", "done", "narrative.completion"},
                                    {"Quest", "failed", "narrative.failure"},
                                    {"Objective", "reveal", "reveal_when"},
                                    {"Objective", "text", "narrative.offer"},
                                    {"Objective", "done", "narrative.progress"},
                                    {"MonsterTemplate", "text", "player_intro"},
                                    {"MonsterTemplate", "note", "intro"},
                                    {"MonsterTemplate", "plural", "display_name_plural"},
                                    {"Equipment", "text", "description"},
                                    {"Equipment", "plural", "display_name_plural"},
                                    {"MagicItem", "text", "summary"},
                                    {"SpellTemplate", "text", "intro"}};
    return all;
}

Json payload_of(const AdventureSpec& adventure) {
    Json payload = wire::parse(write_adventure_payload(adventure));
    drop_idle_flags(payload, adventure_type());
    return payload;
}

Json as_loaded(const Text& list, const Json& value) {
    Json payload = Json::of(JsonKind::object);
    list_in(payload, list.view()).push_back(value);
    AdventureSpec adventure;
    wire::ReadContext unheard;
    wire::read_value(adventure_type(), &adventure, payload, unheard);
    const Json written = payload_of(adventure);
    return written[list].items.empty() ? Json() : written[list].items.front();
}

}  // namespace tenfoot::drawing
