#include <unordered_map>

#include "wire/value_reader.hpp"

namespace tenfoot::wire {
namespace {

Bounds for_elements(Bounds bounds) {
    bounds.min_size = 0;
    return bounds;
}

}  // namespace

bool read_value(const Type& type, void* value, const Json& json, ReadContext& context) {
    return ValueReader(context).read(type, value, {json}, {});
}

bool ValueReader::read(const Type& type, void* value, const Place& at, const Bounds& bounds) {
    const std::size_t errors_before = errors_;
    switch (type.shape) {
        case Shape::boolean: read_boolean(value, at); break;
        case Shape::integer: read_integer(type, value, at, bounds); break;
        case Shape::seed: read_seed(value, at); break;
        case Shape::text:
        case Shape::string: read_text(type, value, at, bounds); break;
        case Shape::dice:
        case Shape::amount: read_dice(type, value, at, bounds); break;
        case Shape::json: *static_cast<Json*>(value) = at.json; break;
        case Shape::enumeration: read_enum(type, value, at); break;
        case Shape::enum_set: read_enum_set(type, value, at, bounds); break;
        case Shape::enum_array: read_enum_array(type, value, at, bounds); break;
        case Shape::optional: read_optional(type, value, at, bounds); break;
        case Shape::list: read_list(type, value, at, bounds); break;
        case Shape::array: read_array(type, value, at, bounds); break;
        case Shape::dictionary: read_dictionary(type, value, at, bounds); break;
        case Shape::record: read_record(type, value, at); break;
        case Shape::variant: read_variant(type, value, at, bounds); break;
        case Shape::reference: read_reference(type, value, at); break;
        case Shape::converted: read_converted(type, value, at, bounds); break;
    }
    return errors_ == errors_before;
}

bool ValueReader::is_list(const Place& at, const Bounds& bounds) {
    if (!is_a(JsonKind::array, at, "a list")) return false;
    if (at.json.items.size() < bounds.min_size) {
        fail(at, "too_short",
             bounds.min_size == 1 ? "must not be empty" : "needs " + decimal(bounds.min_size) + " entries");
    }
    return true;
}

void ValueReader::read_enum_set(const Type& type, void* value, const Place& at, const Bounds& bounds) {
    if (!is_list(at, bounds)) return;
    __uint128_t bits = 0;
    for (const Json& item : at.json.items) {
        std::uint8_t index = 0;
        read_enum(type, &index, at.child(item));
        bits |= __uint128_t{1} << index;
    }
    std::memcpy(value, &bits, type.size);
}

void ValueReader::read_enum_array(const Type& type, void* value, const Place& at, const Bounds& bounds) {
    if (!is_a(JsonKind::object, at, "an object")) return;
    std::vector<bool> given(type.names.size());
    for (const Json& member : at.json.items) {
        const std::optional<std::size_t> index = choose(type.names, member.key.view(), at.child(member));
        if (!index) continue;
        given[*index] = true;
        read(type.element(), const_cast<void*>(type.at(value, *index)), at.child(member), for_elements(bounds));
    }
    for (std::size_t i = 0; i < given.size(); ++i) {
        if (!given[i] && needs_every_key(type, bounds)) missing(at, type.names[i], type.element());
    }
}

void ValueReader::read_optional(const Type& type, void* value, const Place& at, const Bounds& bounds) {
    type.clear(value);
    if (!at.json.is_null()) read(type.element(), type.add(value, 0, {}), at, bounds);
}

void ValueReader::read_list(const Type& type, void* value, const Place& at, const Bounds& bounds) {
    if (!is_list(at, bounds)) return;
    type.clear(value);
    for (const Json& item : at.json.items) {
        if (errors_ > most_faults) return;
        read(type.element(), type.add(value, 0, {}), at.child(item), for_elements(bounds));
    }
}

void ValueReader::read_array(const Type& type, void* value, const Place& at, const Bounds& bounds) {
    if (!at.json.is_array()) return expected(at, describe(type));
    if (at.json.items.size() != type.size) {
        return fail(at, "wrong_length", "expected " + describe(type) + ", not of " + decimal(at.json.items.size()));
    }
    for (std::size_t i = 0; i < type.size; ++i) {
        read(type.element(), const_cast<void*>(type.at(value, i)), at.child(at.json.items[i]), for_elements(bounds));
    }
}

void ValueReader::read_dictionary(const Type& type, void* value, const Place& at, const Bounds& bounds) {
    if (!is_a(JsonKind::object, at, "an object")) return;
    std::unordered_map<Text, const Json*, TextHash> last_with_key;
    for (const Json& member : at.json.items) last_with_key[member.key] = &member;
    type.clear(value);
    for (const Json& member : at.json.items) {
        if (errors_ > most_faults) return;
        if (last_with_key[member.key] == &member) {
            read(type.element(), type.add(value, 0, member.key), at.child(member), for_elements(bounds));
        } else {
            repeated(at.child(member));
        }
    }
}

void ValueReader::read_converted(const Type& type, void* value, const Place& at, const Bounds& bounds) {
    auto read_wire = [&](void* wire) { return read(type.element(), wire, at, bounds); };
    try {
        type.from_wire(value, Borrower::of(read_wire), context_);
    } catch (const Error& error) {
        fail(at, error.faults());
    }
}

}  // namespace tenfoot::wire
