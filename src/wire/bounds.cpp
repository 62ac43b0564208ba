#include "wire/bounds.hpp"

#include "tenfoot/detail/base/dice.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "wire/integers.hpp"

namespace tenfoot::wire {
namespace {

bool keeps_bounds(const Type& type, const void* value, const Bounds& bounds);

bool is_within(WideInt number, const Bounds& bounds) {
    return number >= bounds.min && number <= std::min(bounds.max, bounds.limit);
}

bool elements_keep_bounds(const Type& type, const void* list, std::size_t count, Bounds bounds) {
    if (type.shape != Shape::optional && count < std::exchange(bounds.min_size, 0)) return false;
    for (std::size_t i = 0; i < count; ++i) {
        if (!keeps_bounds(type.element(), type.at(list, i), bounds)) return false;
    }
    return true;
}

bool field_keeps_bounds(const Field& field, const void* record) {
    return keeps_bounds(field.type(), field.in(const_cast<void*>(record)), field.spec.bounds);
}

bool is_valid(const Type& type, const void* record) {
    Faults faults;
    if (type.validate) type.validate(record, faults);
    return faults.empty();
}

bool record_keeps_bounds(const Type& type, const void* record) {
    return all_of(type.fields, [&](const Field& field) { return field_keeps_bounds(field, record); }) &&
           is_valid(type, record);
}

bool wire_form_keeps_bounds(const Type& type, const void* value, const Bounds& bounds) {
    bool kept = true;
    auto look = [&](void* wire) { return kept = keeps_bounds(type.element(), wire, bounds); };
    type.to_wire(value, Borrower::of(look));
    return kept;
}

bool is_bounded(const Field& field);

/// Whether any value of the type could fail `keeps_bounds`.
bool has_bounds(const Type& type) {
    return type.validate || type.shape == Shape::dice || (type.element && has_bounds(type.element())) ||
           any_of(type.alternatives, [](TypeRef each) { return has_bounds(each()); }) ||
           any_of(type.fields, is_bounded);
}

bool is_bounded(const Field& field) { return field.spec.bounds != Bounds{} || has_bounds(field.type()); }

bool keeps_bounds(const Type& type, const void* value, const Bounds& bounds) {
    switch (type.shape) {
        case Shape::integer: return is_within(load_integer(type, value), bounds);
        case Shape::text: return static_cast<const Text*>(value)->view().size() >= bounds.min_size;
        case Shape::string: return static_cast<const std::string*>(value)->size() >= bounds.min_size;
        case Shape::dice:
        case Shape::amount: {
            const DiceExpr& dice = *static_cast<const DiceExpr*>(value);
            if (type.shape == Shape::amount && dice.count == 0) return is_within(dice.least(), bounds);
            return has_notation(dice) && dice.most() <= bounds.limit;
        }
        case Shape::optional:
        case Shape::list:
        case Shape::dictionary: return elements_keep_bounds(type, value, type.count(value), bounds);
        case Shape::array: return elements_keep_bounds(type, value, type.size, bounds);
        case Shape::enum_array: return elements_keep_bounds(type, value, type.names.size(), bounds);
        case Shape::record: return record_keeps_bounds(type, value);
        case Shape::variant: {
            const std::size_t index = type.count(value);
            return keeps_bounds(type.alternatives[index](), type.at(value, index), bounds);
        }
        case Shape::converted: return wire_form_keeps_bounds(type, value, bounds);
        case Shape::boolean:
        case Shape::seed:
        case Shape::json:
        case Shape::enumeration:
        case Shape::enum_set:
        case Shape::reference: break;
    }
    return true;
}

}  // namespace

BoundsCheck::BoundsCheck(const Type& type) : type_(&type), passes_all_(!has_bounds(type)) {
    for (const Field& field : type.fields) {
        if (is_bounded(field)) bounded_.push_back(&field);
    }
}

bool BoundsCheck::keeps_bounds(const void* record) const {
    return all_of(bounded_, [&](const Field* field) { return field_keeps_bounds(*field, record); }) &&
           is_valid(*type_, record);
}

}  // namespace tenfoot::wire
