#pragma once

#include <span>

#include "tenfoot/detail/wire/reader.hpp"
#include "tenfoot/detail/wire/writer.hpp"

namespace tenfoot {

/// One value of a document that is read a piece at a time, because the later pieces refer to the earlier.
struct Part {
    const wire::Json& json;
    std::string path;
    wire::ReadContext& context;

    bool absent() const { return json.is_null(); }
    /// A member that may be absent.
    Part operator[](std::string_view key) const { return {json[key], wire::member_path(path, key), context}; }
    /// A member that must be there.
    Part need(std::string_view key) const;
    /// The elements of a list, or none if it is absent.
    std::vector<Part> elements() const;

    /// The context, pointed at this value.
    wire::ReadContext& here() const {
        context.path = path;
        return context;
    }
    /// Reads over `value`, unless this is absent. Throws if there is any fault.
    template <class T>
    T read(T value = {}) const {
        if (!absent()) wire::read_value(wire::type_of<T>(), &value, json, here());
        context.throw_errors();
        return value;
    }
    /// A whole number from 0 to `most`, or 0 if this is absent.
    std::int64_t count(std::int64_t most = limits::wealth) const;
    /// Throws if there is any fault. Their paths are relative to this value.
    void require(Faults faults) const { here().throw_errors(std::move(faults), json); }
    void warn(std::string_view key, std::string message, std::string code = "ignored") const;
    /// Requires an object, and warns of each member that is not one of these.
    void expect_only(std::span<const std::string_view> keys) const;
};

}  // namespace tenfoot
