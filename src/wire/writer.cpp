#include "tenfoot/detail/wire/writer.hpp"

#include <charconv>

#include "tenfoot/detail/base/dice.hpp"
#include "wire/integers.hpp"

namespace tenfoot::wire {
namespace {

template <class T>
const T& held(const void* value) {
    return *static_cast<const T*>(value);
}

void write_digits(Writer& out, const std::string& digits, bool exact) { exact ? out.raw(digits) : out.string(digits); }

void write_integer(Writer& out, WideInt value) {
    if (value < -max_exact || value > max_exact) return write_digits(out, decimal(value), false);
    std::array<char, 20> digits{};
    out.raw({digits.data(),
             std::to_chars(digits.data(), digits.data() + digits.size(), static_cast<std::int64_t>(value)).ptr});
}

void write_dice(Writer& out, const DiceExpr& dice) {
    dice.count == 0 ? out.integer(dice.least()) : out.string(to_string(dice));
}

void write_enum_set(Writer& out, const Type& type, const void* set) {
    __uint128_t bits = 0;
    std::memcpy(&bits, set, type.size);
    out.begin_array();
    for (std::size_t i = 0; i < type.names.size(); ++i) {
        if ((bits >> i & 1) != 0) out.string(type.names[i]);
    }
    out.end_array();
}

void write_elements(Writer& out, const Type& type, const void* list, std::size_t count) {
    out.begin_array();
    for (std::size_t i = 0; i < count; ++i) out.value(type.element(), type.at(list, i));
    out.end_array();
}

void write_dictionary(Writer& out, const Type& type, const void* map) {
    out.begin_object();
    for (std::size_t i = 0, count = type.count(map); i < count; ++i) {
        out.key(type.key(map, i)->view()).value(type.element(), type.at(map, i));
    }
    out.end_object();
}

void write_converted(Writer& out, const Type& type, const void* value) {
    auto write = [&](void* wire) {
        out.value(type.element(), wire);
        return true;
    };
    type.to_wire(value, Borrower::of(write));
}

/// True if it is sure to be written as null, false or empty. That spares writing it to find out.
bool is_plainly_nothing(const Type& type, const void* value) {
    switch (type.shape) {
        case Shape::boolean: return !held<bool>(value);
        case Shape::text: return held<Text>(value).empty();
        case Shape::optional:
        case Shape::list:
        case Shape::dictionary: return type.count(value) == 0;
        default: return false;
    }
}

bool is_nothing(std::string_view json) {
    return json == "null" || json == "false" || json == "[]" || json == "{}" || json == R"("")";
}

}  // namespace

Writer& Writer::raw(std::string_view json) {
    if (!out_.empty() && out_.back() != '{' && out_.back() != '[' && out_.back() != ':') out_ += ',';
    out_ += json;
    return *this;
}

Writer& Writer::close(char bracket) {
    out_ += bracket;
    return *this;
}

Writer& Writer::key(std::string_view name) { return string(name).close(':'); }

Writer& Writer::integer(std::int64_t value) {
    write_integer(*this, value);
    return *this;
}

Writer& Writer::string(std::string_view text) {
    constexpr std::string_view hex = "0123456789abcdef";
    raw("\"");
    const auto is_plain = [](unsigned char byte) { return byte >= 0x20 && byte < 0x7F && byte != '"' && byte != '\\'; };
    std::size_t i = 0;
    while (i < text.size() && is_plain(text[i])) ++i;
    out_.append(text, 0, i);
    for (; i < text.size(); ++i) {
        auto byte = static_cast<unsigned char>(text[i]);
        // JSON would let DEL and U+0080 to U+009F pass, but a terminal acts on them.
        const bool wide = byte == 0xC2 && i + 1 < text.size() && static_cast<unsigned char>(text[i + 1]) < 0xA0;
        if (wide) byte = static_cast<unsigned char>(text[++i]);
        if (byte == '"' || byte == '\\' || byte == '\n') {
            out_ += {'\\', byte == '\n' ? 'n' : text[i]};
        } else if (wide || byte < 0x20 || byte == 0x7F) {
            out_ += {'\\', 'u', '0', '0', hex[byte >> 4], hex[byte & 15]};
        } else {
            out_ += text[i];
        }
    }
    return close('"');
}

Writer& Writer::json(const Json& json) {
    if (json.is_null()) return null();
    if (json.is_string()) return string(json.text.view());
    if (!json.is_array() && !json.is_object()) return raw(json.text.view());
    json.is_object() ? begin_object() : begin_array();
    for (const Json& item : json.items) {
        if (json.is_object()) key(item.key.view());
        this->json(item);
    }
    return json.is_object() ? end_object() : end_array();
}

Writer& Writer::fields(const Type& type, const void* record) {
    if (!type.tag.key.empty()) key(type.tag.key).string(type.tag.value);
    for (const Field& field : type.fields) {
        const auto write = [&](const Type& of, const void* item) {
            const Presence presence = field.spec.presence;
            const void* usual = presence == Presence::sparse ? field.in(const_cast<void*>(type.defaults())) : nullptr;
            const bool may_go = usual ? is_plainly_nothing(of, usual) : presence == Presence::if_any;
            if (may_go && is_plainly_nothing(of, item)) return;

            const std::size_t before = out_.size();
            // A field's name needs no escaping.
            raw("\"").out_.append(field.spec.name).append("\":");
            const std::size_t start = out_.size();
            const std::string_view written = std::string_view(value(of, item).out_).substr(start);
            if (usual ? written == Writer().value(of, usual).out_ : presence == Presence::if_any && is_nothing(written))
                out_.resize(before);
        };
        const Type& of = field.type();
        const void* item = field.in(const_cast<void*>(record));
        if (field.spec.presence != Presence::if_any || of.shape != Shape::converted) {
            write(of, item);
            continue;
        }
        auto write_shown = [&](void* shown) {
            write(of.element(), shown);
            return true;
        };
        of.to_wire(item, Borrower::of(write_shown));
    }
    return *this;
}

void Writer::enum_array(const Type& type, const void* array) {
    begin_object();
    for (std::size_t i = 0; i < type.names.size(); ++i) {
        const std::size_t before = out_.size();
        key(type.names[i]).value(type.element(), type.at(array, i));
        if (out_.ends_with("null")) out_.resize(before);
    }
    end_object();
}

void Writer::variant(const Type& type, const void* variant) {
    const std::size_t index = type.count(variant);
    const Type& alternative = type.alternatives[index]();
    // In a string, even a huge integer would be read back as the text alternative.
    if (alternative.shape == Shape::integer) {
        raw(decimal(load_integer(alternative, type.at(variant, index))));
    } else {
        value(alternative, type.at(variant, index));
    }
}

Writer& Writer::value(const Type& type, const void* value) {
    switch (type.shape) {
        case Shape::boolean: return boolean(held<bool>(value));
        case Shape::text: return string(held<Text>(value).view());
        case Shape::string: return string(held<std::string>(value));
        case Shape::json: return json(held<Json>(value));
        case Shape::enumeration: return string(type.names[held<std::uint8_t>(value)]);
        case Shape::optional: return type.count(value) == 0 ? null() : this->value(type.element(), type.at(value, 0));
        case Shape::record: return begin_object().fields(type, value).end_object();
        case Shape::reference: return type.key(value, 0) ? string(type.key(value, 0)->view()) : null();
        case Shape::integer: write_integer(*this, load_integer(type, value)); break;
        case Shape::seed: write_digits(*this, to_decimal(held<Seed>(value)), held<Seed>(value) <= max_exact); break;
        case Shape::dice:
        case Shape::amount: write_dice(*this, held<DiceExpr>(value)); break;
        case Shape::enum_set: write_enum_set(*this, type, value); break;
        case Shape::enum_array: enum_array(type, value); break;
        case Shape::list: write_elements(*this, type, value, type.count(value)); break;
        case Shape::array: write_elements(*this, type, value, type.size); break;
        case Shape::dictionary: write_dictionary(*this, type, value); break;
        case Shape::variant: variant(type, value); break;
        case Shape::converted: write_converted(*this, type, value); break;
    }
    return *this;
}

}  // namespace tenfoot::wire
