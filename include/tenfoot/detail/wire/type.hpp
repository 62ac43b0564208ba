#pragma once

#include <cstddef>
#include <span>
#include <string_view>

#include "tenfoot/detail/wire/fields.hpp"

/// The constant tables that the reader, the writer and the schema generator walk. `codec.hpp` derives them.
namespace tenfoot::wire {

struct Type;
struct ReadContext;

/// A function, so that types may refer to each other and a table may live in another file.
using TypeRef = const Type& (*)();

enum class Shape : std::uint8_t {
    boolean,
    integer,
    seed,
    text,
    string,
    dice,
    amount,
    json,
    enumeration,
    enum_set,
    enum_array,
    optional,
    list,
    array,
    dictionary,
    record,
    variant,
    reference,
    converted
};

struct Field {
    FieldSpec spec;
    TypeRef type;
    void* (*in)(void* record);
};

/// Lends a temporary value of some type to code that does not know the type.
struct Borrower {
    void* state;
    bool (*use)(void* state, void* value);

    template <class Function>
    static Borrower of(Function& function) {
        return {&function, [](void* state, void* value) { return (*static_cast<Function*>(state))(value); }};
    }
    bool operator()(void* value) const { return use(state, value); }
};

/// How one C++ type appears in JSON. Each shape uses only the members that name it.
struct Type {
    Shape shape;
    std::string_view name;         ///< record, reference and the enum shapes
    std::string_view description;  ///< record
    Tag tag;                       ///< record
    std::size_t size = 0;          ///< integer and enum_set: its bytes; array: its length
    bool is_signed = false;        ///< integer

    std::span<const std::string_view> names;  ///< the enum shapes
    std::span<const Field> fields;            ///< record
    std::span<const OtherField> others;       ///< record
    std::span<const TypeRef> alternatives;    ///< variant
    TypeRef element = nullptr;                ///< the containers; converted: the wire form

    /// The containers: how many elements. Variant: which alternative.
    std::size_t (*count)(const void* value) = nullptr;
    /// The containers: an element. Variant: the alternative that it holds.
    const void* (*at)(const void* value, std::size_t index) = nullptr;
    void (*clear)(void* value) = nullptr;  ///< optional, list, dictionary
    /// Optional, list, dictionary: makes a new element. Variant: makes alternative `index`.
    void* (*add)(void* value, std::size_t index, const Text& key) = nullptr;
    /// Dictionary: an entry's key. Reference: the id, or null.
    const Text* (*key)(const void* value, std::size_t index) = nullptr;

    const void* (*defaults)() = nullptr;                            ///< record
    void (*validate)(const void* value, Faults& faults) = nullptr;  ///< record

    void (*to_wire)(const void* value, Borrower writer) = nullptr;                    ///< converted
    void (*from_wire)(void* value, Borrower reader, ReadContext& context) = nullptr;  ///< converted
};

}  // namespace tenfoot::wire
