#pragma once

#include <string>
#include <string_view>

#include "tenfoot/detail/base/errors.hpp"
#include "tenfoot/detail/wire/json.hpp"
#include "tenfoot/detail/wire/type.hpp"

namespace tenfoot::wire {

/// Finds what a `const T*` field refers to.
class Resolver {
public:
    virtual ~Resolver() = default;
    /// The `T` with that id, where `record` is the name in its `TF_RECORD`; or null.
    virtual const void* find(std::string_view record, const Id& id) const = 0;
};

/// The code of a fault that makes its error a `LimitError`.
inline constexpr std::string_view limit_code = "limit";

/// Whether the warning is of something that was left out of the game. Front ends give these pride of place.
inline bool is_ignored_field(const Fault& warning) { return warning.code == "unknown_field"; }

/// The error for something that is known, but `needs` what the engine lacks: `a hex map`.
Fault not_run_yet(std::string path, std::string_view needs);

/// What one reading needs to know, and what it found wrong.
struct ReadContext {
    std::string file;  ///< For messages.
    std::string path;  ///< Of the value being read, within its document: `payload`.
    /// People wrote it, so a near miss of an absent field is an error and not a warning.
    bool hand_written = false;
    const Resolver* resolver = nullptr;

    Faults errors;
    Faults warnings;

    /// Throws the errors, if any: as a `LimitError` if one has `limit_code`, or else a `ContentValidationError`.
    void throw_errors();
    /// The same, after adding faults that were found once `json` had been read. See `locate`.
    void throw_errors(Faults found, const Json& json);
};

/// Reads `json` over `value`, and adds each fault to `context`. True if there were no errors.
bool read_value(const Type& type, void* value, const Json& json, ReadContext& context);

/// Completes faults found after reading `json`, whose paths are relative to it: gives each the context's file and path,
/// and the line and column of the nearest value that was written.
void locate(Faults& faults, const Json& json, const ReadContext& context);

/// Appends `found`, whose paths are relative to `path`, to `faults`.
void add_under(Faults& faults, std::string_view path, Faults found);

/// `path.key`, or `path["key"]` for a key that is not a plain word.
std::string member_path(std::string_view path, std::string_view key);
/// `path[index]`.
std::string element_path(std::string_view path, std::size_t index);

}  // namespace tenfoot::wire
