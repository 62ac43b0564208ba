#include <bitset>

#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/base/small_vector.hpp"
#include "wire/value_reader.hpp"

namespace tenfoot::wire {
namespace {

const Type& wire_form(const Type& type) { return type.shape == Shape::converted ? wire_form(type.element()) : type; }

bool takes(const Type& type, JsonKind kind) {
    switch (type.shape) {
        case Shape::boolean: return kind == JsonKind::boolean;
        case Shape::integer:
        case Shape::seed: return kind == JsonKind::number;
        case Shape::amount: return kind == JsonKind::number || kind == JsonKind::string;
        case Shape::text:
        case Shape::string:
        case Shape::dice:
        case Shape::enumeration:
        case Shape::reference: return kind == JsonKind::string;
        case Shape::enum_set:
        case Shape::list:
        case Shape::array: return kind == JsonKind::array;
        case Shape::enum_array:
        case Shape::dictionary:
        case Shape::record: return kind == JsonKind::object;
        case Shape::optional: return kind == JsonKind::null || takes(type.element(), kind);
        case Shape::converted: return takes(type.element(), kind);
        case Shape::variant: return any_of(type.alternatives, [&](TypeRef each) { return takes(each(), kind); });
        case Shape::json: break;
    }
    return true;
}

/// Leaving out a field that says nothing cannot change a game. `false` and 0 may say a good deal.
bool says_nothing(const Json& value) {
    return value.kind != JsonKind::boolean && value.kind != JsonKind::number && value.items.empty() &&
           value.text.empty();
}

/// Fields are mostly written in order, so the search begins with the one that is `expected`.
const Field* field_called(const Type& type, std::string_view name, std::size_t expected = 0) {
    const auto has_the_name = [&](const Field& each) { return each.spec.name == name; };
    const Field* later = first_where(type.fields.subspan(expected), has_the_name);
    return later ? later : first_where(type.fields.first(expected), has_the_name);
}

}  // namespace

void ValueReader::ignore_field(const Type& type, const Place& at, std::string suggestion) {
    if (says_nothing(at.json)) return;
    Ignored* same =
        first_where(ignored_, [&](const Ignored& each) { return each.record == &type && each.key == at.json.key; });
    if (same) {
        ++same->repeats;
        context_.warnings[same->warning].message = "unknown field, ignored here and in " + decimal(same->repeats) +
                                                   (same->repeats == 1 ? " other place" : " other places");
    } else if (ignored_.size() < most_faults) {
        // These have a limit of their own, so that other warnings cannot crowd them out.
        ignored_.push_back({&type, at.json.key, context_.warnings.size()});
        context_.warnings.push_back(fault_at(at, "unknown_field", "unknown field, ignored", std::move(suggestion)));
    }
}

void ValueReader::check_tag(const Tag& tag, const Place& at) {
    if (is_a(JsonKind::string, at, quote(tag.value))) choose({&tag.value, 1}, at.json.text.view(), at);
}

/// Returns the absent field that it was taken for, if that made it an error.
std::string_view ValueReader::unknown_field(const Type& type, const Place& at) {
    if (!context_.hand_written && ignored_.size() >= most_faults) return {};
    NearestName nearest(at.json.key.view());
    for (const Field& field : type.fields) {
        if (!at.parent->json.find(field.spec.name)) nearest.offer(field.spec.name);
    }
    if (nearest.name().empty() || !context_.hand_written) {
        ignore_field(type, at, nearest.suggestion());
        return {};
    }
    fail(at, "unknown_field", "unknown field", nearest.suggestion());
    return field_called(type, nearest.name())->spec.name;
}

void ValueReader::read_record(const Type& type, void* value, const Place& at) {
    if (!is_a(JsonKind::object, at, "an object")) return;
    const std::size_t errors_before = errors_;
    std::bitset<4 * max_record_lines> given;
    SmallVector<const Json*, 4> unknown;
    std::size_t next = 0;
    for (const Json& member : at.json.items) {
        const std::string_view key = member.key.view();
        const OtherField* other = first_where(type.others, [&](const OtherField& each) { return each.name == key; });
        if (const Field* field = field_called(type, other ? other->same_as : key, next)) {
            const auto index = static_cast<std::size_t>(field - type.fields.data());
            if (given[index]) repeated(at.child(member));
            given[index] = true;
            next = index + 1;
            if (field->spec.bounds.nullable && member.is_null()) continue;
            read(field->type(), field->in(value), at.child(member), field->spec.bounds);
        } else if (!type.tag.key.empty() && key == type.tag.key) {
            check_tag(type.tag, at.child(member));
        } else if (!other && unknown.size() <= most_faults) {
            unknown.push_back(&member);
        }
    }
    SmallVector<std::string_view, 4> misspelt;
    for (const Json* member : unknown) misspelt.push_back(unknown_field(type, at.child(*member)));
    for (std::size_t i = 0; i < type.fields.size(); ++i) {
        const Field& field = type.fields[i];
        if (given[i] || !is_required(field) || contains(misspelt, field.spec.name)) continue;
        missing(at, field.spec.name, field.type());
    }
    if (errors_ != errors_before || !type.validate) return;
    Faults faults;
    type.validate(value, faults);
    fail(at, std::move(faults));
}

std::optional<std::size_t> ValueReader::alternative_by_tag(const Type& type, std::string_view key, const Place& at) {
    const Json& tag = at.json[key];
    for (std::size_t i = 0; tag.is_string() && i < type.alternatives.size(); ++i) {
        const Tag& wanted = wire_form(type.alternatives[i]()).tag;
        if (!wanted.key.empty() && equal_ignoring_case(wanted.value, tag.text.view())) return i;
    }
    std::vector<std::string_view> names;
    for (const TypeRef alternative : type.alternatives) {
        if (const Tag& wanted = wire_form(alternative()).tag; !wanted.key.empty()) names.push_back(wanted.value);
    }
    const Type tags{.shape = Shape::enumeration, .names = names};
    std::uint8_t ignored = 0;
    at.json.find(key) ? read_enum(tags, &ignored, at.child(tag)) : missing(at, key, tags);
    return std::nullopt;
}

void ValueReader::read_variant(const Type& type, void* value, const Place& at, const Bounds& bounds) {
    const TypeRef* first = first_where(type.alternatives, [&](TypeRef each) { return takes(each(), at.json.kind); });
    if (!first) return expected(at, describe(type));
    const std::string_view key = wire_form((*first)()).tag.key;
    const std::optional<std::size_t> index =
        key.empty() ? static_cast<std::size_t>(first - type.alternatives.data()) : alternative_by_tag(type, key, at);
    if (index) read(type.alternatives[*index](), type.add(value, *index, {}), at, bounds);
}

}  // namespace tenfoot::wire
