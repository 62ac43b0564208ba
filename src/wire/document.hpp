#pragma once

#include <string>
#include <string_view>

#include "tenfoot/detail/wire/reader.hpp"

/// The envelope of every file: `{kind, schema_version, engine_version, payload}`.
namespace tenfoot::wire {

/// The newest schema that osrlib's tools know, in which adventures, parties and packs are written.
inline constexpr int shared_schema_version = 7;
/// What has no envelope of its own, such as a drawing or the adventure in a save, keeps the meanings of this schema.
inline constexpr int bare_schema_version = 4;

/// The key of a payload that was compiled from words. Its author knows its lines, but has never seen its paths.
inline constexpr std::string_view drawn_key = "drawing";
/// If `payload` was, takes the path from each fault, and names the field in those that would be a riddle without it.
void spare_paths(Faults& faults, const Json& payload);

struct Document {
    const Json* payload;  ///< Within the root that was opened.
    int schema_version;   ///< A bare payload counts as `bare_schema_version`.
};

/// Checks the envelope, or takes `root` as a bare payload, and points `context.path` at the payload.
/// Throws `SaveVersionError` for a schema above `newest`, and `ContentValidationError` for any other fault.
Document open_document(const Json& root, std::string_view kind, ReadContext& context,
                       int newest = shared_schema_version);

/// Puts an envelope of `shared_schema_version` around JSON text.
std::string write_document(std::string_view kind, std::string_view payload);

/// JSON Schema for a document whose payload is a `payload`.
std::string document_schema(std::string_view kind, const Type& payload, int newest = shared_schema_version);

}  // namespace tenfoot::wire
