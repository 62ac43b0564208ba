#pragma once

#include "analysis/drawing/words.hpp"
#include "tenfoot/adventure/adventure.hpp"

/// The document's own tables of fields, from which every general clause is read and written.
namespace tenfoot::drawing {

/// By its name in the schema, or by its tag. Null if there is none.
const wire::Type* record_named(std::string_view name);
/// The record of a command, a condition or a pattern.
const wire::Type* record_of(const Json& tagged);
bool is_field_name(std::string_view name);

/// What is left of a type once it is neither optional nor converted.
const wire::Type& bare(const wire::Type& type);
/// The bare type at a path such as `narrative.offer`, or null.
const wire::Type* type_at(const wire::Type& record, std::string_view path);

/// A clause's word for a field.
struct Alias {
    std::string_view record;
    std::string_view word;
    std::string_view path;
};
std::span<const Alias> aliases();

/// `value` as the loader would write it back, were it an element of that list of an adventure's.
Json as_loaded(const Text& list, const Json& value);
Json payload_of(const AdventureSpec& adventure);

}  // namespace tenfoot::drawing
