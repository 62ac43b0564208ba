#pragma once

#include <array>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "tenfoot/detail/base/dice.hpp"
#include "tenfoot/detail/wire/json.hpp"
#include "tenfoot/detail/wire/type.hpp"

/// Derives each type's table. The templates only point at members: all logic is in the ordinary functions that walk
/// them.
namespace tenfoot::wire {

template <class T>
const Type& type_of();

/// Has `T` travel as another type. See `codec.hpp`.
template <class T>
struct Conversion;

template <class T>
    requires requires { typename T::Wire; }
struct Conversion<T> {
    using Wire = typename T::Wire;
    static Wire to_wire(const T& value) { return value.to_wire(); }
    static T from_wire(Wire&& wire, ReadContext& context) {
        if constexpr (requires { T::from_wire(std::move(wire), context); }) {
            return T::from_wire(std::move(wire), context);
        } else {
            return T::from_wire(std::move(wire));
        }
    }
};

namespace detail {

template <class T>
const T& as(const void* value) {
    return *static_cast<const T*>(value);
}

template <class Self, auto Member>
void* member_in(void* record) {
    return &(static_cast<Self*>(record)->*Member);
}

/// Converting to the method's own class first spares g++ 12 a false alarm about aliasing.
template <class Result, class Owner>
Result call_on(const std::type_identity_t<Owner>& record, Result (Owner::*method)() const) {
    return (record.*method)();
}

/// The table of a record seen through one of its methods.
template <class Self, auto Method>
const Type& shown_type() {
    using Shown = std::remove_cvref_t<decltype((std::declval<const Self&>().*Method)())>;
    static constexpr Type type{
        .shape = Shape::converted, .element = &type_of<Shown>, .to_wire = [](const void* record, Borrower writer) {
            const Shown& shown = call_on(as<Self>(record), Method);
            writer(const_cast<Shown*>(&shown));
        }};
    return type;
}

template <class Self>
struct FieldMaker {
    template <auto Method>
    constexpr Field shown(FieldSpec spec) const {
        return {spec, &shown_type<Self, Method>, [](void* record) { return record; }};
    }

    template <auto Member>
    constexpr Field field(FieldSpec spec) const {
        if (spec.name.ends_with('_')) spec.name.remove_suffix(1);
        using Held = std::remove_reference_t<decltype(std::declval<Self&>().*Member)>;
        return {spec, &type_of<Held>, &member_in<Self, Member>};
    }
};

struct FieldLines {
    std::array<int, max_record_lines> lines{};
    std::size_t count = 0;
};

constexpr FieldLines lines_marked(std::initializer_list<bool> marks) {
    FieldLines found;
    int line = 0;
    for (const bool marked : marks) {
        if (marked) found.lines[found.count++] = line;
        ++line;
    }
    return found;
}

template <class T, class Self, int N>
concept HasFieldOn = requires { T::template describe<Self>(Line<N>{}, FieldMaker<Self>{}); };

template <class T, class Self, int... N>
constexpr FieldLines find_lines(std::integer_sequence<int, N...> /*lines*/) {
    return lines_marked({HasFieldOn<T, Self, N>...});
}

template <class T, class Self, FieldLines Found, std::size_t... I>
constexpr std::array<Field, Found.count> fields_on(std::index_sequence<I...> /*fields*/) {
    if constexpr (Found.count == 0) {
        return {};
    } else {
        return {T::template describe<Self>(Line<Found.lines[I]>{}, FieldMaker<Self>{})...};
    }
}

/// The fields that `T` declares, after those of the records that it extends, as they lie in a `Self`.
template <class T, class Self>
constexpr auto fields_of() {
    constexpr FieldLines found = find_lines<T, Self>(std::make_integer_sequence<int, max_record_lines>{});
    constexpr auto own = fields_on<T, Self, found>(std::make_index_sequence<found.count>{});
    if constexpr (requires { typename T::WireBase; }) {
        constexpr auto inherited = fields_of<typename T::WireBase, Self>();
        std::array<Field, inherited.size() + own.size()> all{};
        std::copy(own.begin(), own.end(), std::copy(inherited.begin(), inherited.end(), all.begin()));
        return all;
    } else {
        return own;
    }
}

template <class T>
inline constexpr auto field_table = fields_of<T, T>();

template <class T>
constexpr Type record_type() {
    Type type{.shape = Shape::record, .name = T::record_spec.name, .description = T::record_spec.description};
    type.fields = field_table<T>;
    type.defaults = []() -> const void* {
        static const T defaults{};
        return &defaults;
    };
    if constexpr (requires { T::wire_tag; }) type.tag = T::wire_tag;
    if constexpr (requires { T::other_fields; }) type.others = T::other_fields;
    if constexpr (requires(const T& value, Faults& faults) { value.validate(faults); }) {
        type.validate = [](const void* value, Faults& faults) { as<T>(value).validate(faults); };
    }
    return type;
}

template <class T>
constexpr Type converted_type() {
    using Wire = typename Conversion<T>::Wire;
    return {.shape = Shape::converted,
            .element = &type_of<Wire>,
            .to_wire =
                [](const void* value, Borrower writer) {
                    Wire wire = Conversion<T>::to_wire(as<T>(value));
                    writer(&wire);
                },
            .from_wire =
                [](void* value, Borrower reader, ReadContext& context) {
                    Wire wire{};
                    if (reader(&wire)) *static_cast<T*>(value) = Conversion<T>::from_wire(std::move(wire), context);
                }};
}

template <class List>
constexpr Type list_type() {
    return {
        .shape = Shape::list,
        .element = &type_of<typename List::value_type>,
        .count = [](const void* list) { return as<List>(list).size(); },
        .at = [](const void* list, std::size_t i) -> const void* { return as<List>(list).data() + i; },
        .clear = [](void* list) { static_cast<List*>(list)->clear(); },
        .add = [](void* list, std::size_t, const Text&) -> void* { return &static_cast<List*>(list)->emplace_back(); }};
}

template <class T>
const void* nth(const void* first, std::size_t index) {
    return static_cast<const T*>(first) + index;
}

template <class T>
struct Of {};

constexpr Type table(Of<bool> /*type*/) { return {Shape::boolean}; }
constexpr Type table(Of<Seed> /*type*/) { return {Shape::seed}; }
constexpr Type table(Of<Text> /*type*/) { return {Shape::text}; }
constexpr Type table(Of<std::string> /*type*/) { return {Shape::string}; }
constexpr Type table(Of<DiceExpr> /*type*/) { return {Shape::dice}; }
constexpr Type table(Of<Amount> /*type*/) { return {Shape::amount}; }
constexpr Type table(Of<Json> /*type*/) { return {Shape::json}; }

template <class E>
constexpr Type table(Of<EnumSet<E>> /*type*/) {
    return {.shape = Shape::enum_set, .name = spelling(E{}).name, .size = sizeof(EnumSet<E>), .names = names_of<E>};
}

template <class E, class T>
constexpr Type table(Of<EnumArray<E, T>> /*type*/) {
    return {.shape = Shape::enum_array, .names = names_of<E>, .element = &type_of<T>, .at = &nth<T>};
}

template <class T, std::size_t N>
constexpr Type table(Of<std::array<T, N>> /*type*/) {
    return {.shape = Shape::array, .size = N, .element = &type_of<T>, .at = &nth<T>};
}

template <class T>
constexpr Type table(Of<std::vector<T>> /*type*/) {
    return list_type<std::vector<T>>();
}

template <class T, std::size_t N>
constexpr Type table(Of<SmallVector<T, N>> /*type*/) {
    return list_type<SmallVector<T, N>>();
}

template <class T>
constexpr Type table(Of<std::optional<T>> /*type*/) {
    using Optional = std::optional<T>;
    return {.shape = Shape::optional,
            .element = &type_of<T>,
            .count = [](const void* value) -> std::size_t { return as<Optional>(value) ? 1 : 0; },
            .at = [](const void* value, std::size_t) -> const void* { return &*as<Optional>(value); },
            .clear = [](void* value) { static_cast<Optional*>(value)->reset(); },
            .add = [](void* value, std::size_t, const Text&) -> void* {
                return &static_cast<Optional*>(value)->emplace();
            }};
}

template <class T>
constexpr Type table(Of<Dictionary<T>> /*type*/) {
    using Map = Dictionary<T>;
    return {.shape = Shape::dictionary,
            .element = &type_of<T>,
            .count = [](const void* map) { return as<Map>(map).entries.size(); },
            .at = [](const void* map, std::size_t i) -> const void* { return &as<Map>(map).entries[i].value; },
            .clear = [](void* map) { static_cast<Map*>(map)->entries.clear(); },
            .add = [](void* map, std::size_t, const Text& key) -> void* {
                auto& entry = static_cast<Map*>(map)->entries.emplace_back();
                entry.key = key;
                return &entry.value;
            },
            .key = [](const void* map, std::size_t i) { return &as<Map>(map).entries[i].key; }};
}

template <class... T>
inline constexpr std::array<TypeRef, sizeof...(T)> type_list{&type_of<T>...};

template <class... T>
constexpr Type table(Of<std::variant<T...>> /*type*/) {
    using Variant = std::variant<T...>;
    return {.shape = Shape::variant,
            .alternatives = type_list<T...>,
            .count = [](const void* value) { return as<Variant>(value).index(); },
            .at = [](const void* value, std::size_t i) -> const void* {
                return std::array<const void*, sizeof...(T)>{std::get_if<T>(&as<Variant>(value))...}[i];
            },
            .add = [](void* value, std::size_t wanted, const Text&) -> void* {
                void* made = nullptr;
                std::size_t i = 0;
                ((made = i++ == wanted ? &static_cast<Variant*>(value)->template emplace<T>() : made), ...);
                return made;
            }};
}

template <class T>
constexpr Type table(Of<const T*> /*type*/) {
    return {.shape = Shape::reference, .name = T::record_spec.name, .key = [](const void* pointer, std::size_t) {
                const T* target = as<const T*>(pointer);
                return target ? &target->id : nullptr;
            }};
}

template <class T>
constexpr Type make_type() {
    if constexpr (requires { typename Conversion<T>::Wire; }) {
        return converted_type<T>();
    } else if constexpr (Record<T>) {
        return record_type<T>();
    } else if constexpr (requires { table(Of<T>{}); }) {
        return table(Of<T>{});
    } else if constexpr (std::is_integral_v<T>) {
        return {.shape = Shape::integer, .size = sizeof(T), .is_signed = std::is_signed_v<T>};
    } else {
        static_assert(SpeltEnum<T>, "This type has no wire form: see wire/codec.hpp.");
        return {.shape = Shape::enumeration, .name = spelling(T{}).name, .names = names_of<T>};
    }
}

}  // namespace detail

/// The table of `T`. An `extern template` declaration of this keeps a large type's tables in one file.
template <class T>
const Type& type_of() {
    static constexpr Type type = detail::make_type<T>();
    return type;
}

template <>
const Type& type_of<Dice>();
template <>
const Type& type_of<Streams>();

}  // namespace tenfoot::wire
