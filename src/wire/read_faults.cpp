#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "wire/value_reader.hpp"

namespace tenfoot::wire {
namespace {

bool is_word_letter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || (letter >= '0' && letter <= '9') ||
           letter == '_' || letter == '-';
}

void add_fault(Faults& faults, Fault fault) {
    if (faults.size() == most_faults) fault = {.message = "and more, not listed", .code = "more", .file = fault.file};
    if (faults.size() <= most_faults) faults.push_back(std::move(fault));
}

std::string joined(std::string_view path, std::string_view rest) {
    return std::string(path) + (path.empty() || rest.empty() || rest[0] == '[' ? "" : ".") + std::string(rest);
}

/// Takes the first step off `path`. Null if there is no such value.
const Json* follow_step(const Json& json, std::string_view& path) {
    if (path.starts_with('.')) path.remove_prefix(1);
    const std::string_view opener = path.starts_with("[\"") ? "[\"" : path.starts_with('[') ? "[" : "";
    const std::string_view closer = opener.size() == 2 ? "\"]" : opener.empty() ? "" : "]";
    path.remove_prefix(opener.size());
    const std::string_view step = path.substr(0, closer.empty() ? path.find_first_of(".[") : path.find(closer));
    path.remove_prefix(std::min(path.size(), step.size() + closer.size()));
    if (!json.is_array()) return json.find(step);
    const auto index = static_cast<std::size_t>(Json::string(step).integer().value_or(-1));
    return index < json.items.size() ? &json.items[index] : nullptr;
}

void place_fault(Fault& fault, const Json& json, std::string_view path, const std::string& file) {
    const Json* nearest = &json;
    for (std::string_view rest = fault.path; !rest.empty();) {
        const Json* next = follow_step(*nearest, rest);
        if (!next || next->line == 0) break;
        nearest = next;
    }
    fault.path = joined(path, fault.path);
    fault.file = file;
    fault.line = nearest->line;
    fault.column = nearest->column;
}

std::string shown(const Json& json) {
    switch (json.kind) {
        case JsonKind::null: return "null";
        case JsonKind::array: return "a list";
        case JsonKind::object: return "an object";
        case JsonKind::string: return quote(json.text.view());
        default: return json.text.view().size() <= 40 ? json.text.str() : "a very long number";
    }
}

}  // namespace

std::string member_path(std::string_view path, std::string_view key) {
    const bool plain = !key.empty() && key.size() <= 64 && all_of(key, is_word_letter);
    return joined(path, plain ? std::string(key) : '[' + quote(key) + ']');
}

std::string element_path(std::string_view path, std::size_t index) {
    return std::string(path) + '[' + std::to_string(index) + ']';
}

Fault not_run_yet(std::string path, std::string_view needs) {
    return {.path = std::move(path),
            .message = "this needs " + std::string(needs) + ", which Tenfoot does not run yet",
            .code = "not_run"};
}

void add_under(Faults& faults, std::string_view path, Faults found) {
    for (Fault& fault : found) {
        fault.path = joined(path, fault.path);
        add_fault(faults, std::move(fault));
    }
}

void locate(Faults& faults, const Json& json, const ReadContext& context) {
    for (Fault& fault : faults) place_fault(fault, json, context.path, context.file);
}

void ReadContext::throw_errors() {
    if (errors.empty()) return;
    const bool past_limit = any_of(errors, [](const Fault& fault) { return fault.code == limit_code; });
    if (past_limit) throw LimitError(std::exchange(errors, {}));
    throw ContentValidationError(std::exchange(errors, {}));
}

void ReadContext::throw_errors(Faults found, const Json& json) {
    locate(found, json, *this);
    add_under(errors, "", std::move(found));
    throw_errors();
}

std::string either_of(std::span<const std::string_view> words) {
    std::string list;
    for (std::size_t i = 0; i < words.size(); ++i) {
        list.append(i == 0 ? "" : i + 1 == words.size() ? " or " : ", ").append(words[i]);
    }
    return list;
}

std::string describe(const Type& type) {
    switch (type.shape) {
        case Shape::boolean: return "true or false";
        case Shape::integer: return "a whole number";
        case Shape::seed: return "a whole number from 0 to 2^128 - 1";
        case Shape::text:
        case Shape::string: return "a string";
        case Shape::dice: return "dice such as \"2d6\"";
        case Shape::amount: return "a whole number, or dice such as \"2d6\"";
        case Shape::json: return "a value";
        case Shape::enumeration: return either_of(type.names);
        case Shape::enum_set:
        case Shape::list: return "a list";
        case Shape::array: return "a list of " + std::to_string(type.size);
        case Shape::enum_array:
        case Shape::dictionary:
        case Shape::record: return "an object";
        case Shape::reference: return "an id";
        case Shape::optional:
        case Shape::converted: return describe(type.element());
        case Shape::variant: break;
    }
    std::vector<std::string> kinds;
    for (const TypeRef alternative : type.alternatives) {
        if (std::string kind = describe(alternative()); !contains(kinds, kind)) kinds.push_back(std::move(kind));
    }
    return either_of(std::vector<std::string_view>(kinds.begin(), kinds.end()));
}

std::string Place::path(std::string_view root) const {
    if (!parent) return std::string(root);
    if (parent->json.is_object()) return member_path(parent->path(root), json.key.view());
    return element_path(parent->path(root), static_cast<std::size_t>(&json - parent->json.items.data()));
}

Fault ValueReader::fault_at(const Place& at, std::string_view code, std::string message, std::string suggestion) const {
    return {at.path(context_.path), std::move(message), std::move(suggestion), std::string(code),
            context_.file,          at.json.line,       at.json.column};
}

void ValueReader::fail(const Place& at, std::string_view code, std::string message, std::string suggestion) {
    ++errors_;
    add_fault(context_.errors, fault_at(at, code, std::move(message), std::move(suggestion)));
}

void ValueReader::fail(const Place& at, Faults relative) {
    for (Fault& fault : relative) {
        ++errors_;
        if (context_.errors.size() > most_faults) return;
        if (fault.code.empty()) fault.code = "invalid";
        place_fault(fault, at.json, at.path(context_.path), context_.file);
        add_fault(context_.errors, std::move(fault));
    }
}

void ValueReader::warn(const Place& at, std::string_view code, std::string message, std::string suggestion) {
    if (context_.warnings.size() > most_faults) return;
    add_fault(context_.warnings, fault_at(at, code, std::move(message), std::move(suggestion)));
}

void ValueReader::repeated(const Place& at) { warn(at, "repeated_key", "given more than once; the last is used"); }

void ValueReader::expected(const Place& at, const std::string& what) {
    fail(at, "wrong_type", "expected " + what + ", not " + shown(at.json));
}

bool ValueReader::is_a(JsonKind kind, const Place& at, const std::string& what) {
    if (at.json.kind != kind) expected(at, what);
    return at.json.kind == kind;
}

void ValueReader::missing(const Place& at, std::string_view name, const Type& type) {
    fail(at, {{.path = std::string(name), .message = "missing; expected " + describe(type), .code = "missing_field"}});
}

}  // namespace tenfoot::wire
