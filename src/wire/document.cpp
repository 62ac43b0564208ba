#include "wire/document.hpp"

#include "base/suggest.hpp"
#include "tenfoot/base/version.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot::wire {
namespace {

struct Envelope {
    TF_RECORD(Envelope, "What surrounds a document's payload.");
    TF_FIELD(Text, kind, "What the payload is.");
    TF_FIELD(std::int64_t, schema_version, "The shape that it was written in.", .min = 1);
    TF_FIELD(std::optional<Text>, engine, "What wrote it.");
    TF_FIELD(std::optional<Text>, engine_version, "The version of what wrote it.");
    TF_FIELD(Dictionary<Json>, payload, "The contents.");
};

/// The payload is emptied, so that checking the envelope does not copy it.
Json hollow_copy(const Json& root) {
    Json hollow{.kind = root.kind, .line = root.line, .column = root.column};
    for (const Json& member : root.items) {
        if (member.key == "$schema") continue;  // Editors use it to find the JSON Schema.
        hollow.items.push_back({member.kind, member.line, member.column, member.key, member.text});
    }
    return hollow;
}

template <class Thrown>
[[noreturn]] void refuse_envelope(Fault fault, const Json& root, const ReadContext& context) {
    Faults faults{std::move(fault)};
    locate(faults, root, context);
    throw Thrown(std::move(faults));
}

}  // namespace

Document open_document(const Json& root, std::string_view kind, ReadContext& context, int newest) {
    if (!root.find("payload") && !root.find("schema_version") && !root.find("kind")) {
        return {&root, bare_schema_version};
    }
    const auto envelope = read<Envelope>(hollow_copy(root), context);
    if (!equal_ignoring_case(envelope.kind.view(), kind)) {
        const std::string message =
            "expected a document of kind " + quote(kind) + ", not " + quote(envelope.kind.view());
        refuse_envelope<ContentValidationError>({.path = "kind", .message = message, .code = "wrong_kind"}, root,
                                                context);
    }
    if (envelope.schema_version > newest) {
        const std::string message = "schema " + std::to_string(envelope.schema_version) +
                                    " is newer than this version of Tenfoot, which reads up to " +
                                    std::to_string(newest);
        refuse_envelope<SaveVersionError>({"schema_version", message, "upgrade Tenfoot", "newer_schema"}, root,
                                          context);
    }
    context.path = member_path(context.path, "payload");
    return {root.find("payload"), static_cast<int>(envelope.schema_version)};
}

void spare_paths(Faults& faults, const Json& payload) {
    if (payload.key != drawn_key) return;
    for (Fault& fault : faults) {
        const std::string path = std::exchange(fault.path, {});
        const std::string last = path.substr(path.rfind('.') + 1), field = last.substr(0, last.find('['));
        const bool has_no_subject =
            any_of(std::array{"missing", "expected", "must", "unknown field", "it ", "past the", "given "},
                   [&](const char* start) { return fault.message.starts_with(start); });
        if (has_no_subject && !field.empty()) fault.message = quote(field) + ": " + fault.message;
    }
}

std::string write_document(std::string_view kind, std::string_view payload) {
    Writer out;
    out.begin_object().key("kind").string(kind).key("schema_version").integer(shared_schema_version);
    return out.key("engine_version").string(engine_version).key("payload").raw(payload).end_object().take();
}

}  // namespace tenfoot::wire
