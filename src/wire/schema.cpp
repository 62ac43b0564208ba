#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/wire/codec.hpp"
#include "wire/document.hpp"
#include "wire/integers.hpp"

namespace tenfoot::wire {
namespace {

constexpr std::string_view dice_pattern =
    R"(^\s*([1-9][0-9]{0,2})?[dD](2|3|4|6|8|10|12|20|100|%)([+-](0|[1-9][0-9]{0,5}))?([xX*×][1-9][0-9]{0,5})?\s*$)";

/// The one schema generator. Each method writes keywords into the object that is open.
class SchemaWriter {
public:
    SchemaWriter() { out.begin_object().key("$schema").string("https://json-schema.org/draft/2020-12/schema"); }

    void keywords(const Type& type, const Bounds& bounds) {
        switch (type.shape) {
            case Shape::boolean: return is("boolean");
            case Shape::integer: return integer(least_of(type), greatest_of(type), bounds);
            case Shape::seed: return integer(0, WideInt{1} << 64, bounds);
            case Shape::text:
            case Shape::string: return sized("string", "minLength", bounds);
            case Shape::dice: return dice(R"("string")");
            case Shape::amount: return dice(R"(["string","integer"])");
            case Shape::json: return;
            case Shape::enumeration: return enumeration(type);
            case Shape::enum_set: return enum_set(type, bounds);
            case Shape::enum_array: return enum_array(type, bounds);
            case Shape::optional: return optional(type, bounds);
            case Shape::list:
            case Shape::array: return list(type, bounds);
            case Shape::dictionary: return map(type, bounds);
            case Shape::record: out.key("$ref").string("#/$defs/" + definition_of(type)); return;
            case Shape::variant: return variant(type, bounds);
            case Shape::reference: out.key("type").raw(R"(["string","null"])"); return;
            case Shape::converted: return keywords(type.element(), bounds);
        }
    }

    void subschema(const Type& type, const Bounds& bounds) {
        out.begin_object();
        keywords(type, bounds);
        out.end_object();
    }

    std::string finish() {
        out.key("$defs").begin_object();
        // Writing one definition may call for more.
        for (std::size_t next = 0; next < definitions_.size();) {
            out.key(definitions_[next].name).begin_object();
            record(*definitions_[next++].type);
            out.end_object();
        }
        return out.end_object().end_object().take();
    }

    Writer out;

private:
    struct Definition {
        const Type* type;
        std::string name;
    };

    std::string definition_of(const Type& type) {
        if (const auto* known = first_where(definitions_, [&](const Definition& each) { return each.type == &type; })) {
            return known->name;
        }
        const int namesakes =
            count_where(definitions_, [&](const Definition& each) { return each.type->name == type.name; });
        definitions_.push_back({&type, std::string(type.name) + (namesakes == 0 ? "" : std::to_string(namesakes + 1))});
        return definitions_.back().name;
    }

    void is(std::string_view json_type) { out.key("type").string(json_type); }

    void sized(std::string_view json_type, std::string_view least_keyword, const Bounds& bounds) {
        is(json_type);
        if (bounds.min_size > 0) out.key(least_keyword).raw(std::to_string(bounds.min_size));
    }

    void words(std::string_view keyword, std::span<const std::string_view> names) {
        out.key(keyword).begin_array();
        for (const std::string_view name : names) out.string(name);
        out.end_array();
    }

    void integer(WideInt least, WideInt greatest, const Bounds& bounds) {
        least = std::max<WideInt>(least, bounds.min);
        greatest = std::min<WideInt>({greatest, bounds.max, bounds.limit});
        if (least >= -max_exact && greatest <= max_exact) {
            is("integer");
        } else {
            out.key("type").raw(R"(["integer","string"])").key("pattern").string("^-?[0-9]+$");
        }
        if (least >= -max_exact) out.key("minimum").raw(decimal(least));
        if (greatest <= max_exact) out.key("maximum").raw(decimal(greatest));
    }

    void dice(std::string_view json_types) { out.key("type").raw(json_types).key("pattern").string(dice_pattern); }

    void enumeration(const Type& type) {
        out.key("title").string(type.name);
        words("enum", type.names);
    }

    void enum_set(const Type& type, const Bounds& bounds) {
        sized("array", "minItems", bounds);
        out.key("items").begin_object();
        enumeration(type);
        out.end_object();
    }

    void elements(std::string_view keyword, const Type& type, Bounds bounds) {
        bounds.min_size = 0;
        out.key(keyword);
        subschema(type.element(), bounds);
    }

    void map(const Type& type, const Bounds& bounds) {
        is("object");
        elements("additionalProperties", type, bounds);
    }

    void enum_array(const Type& type, const Bounds& bounds) {
        map(type, bounds);
        out.key("propertyNames").begin_object();
        words("enum", type.names);
        out.end_object();
        if (needs_every_key(type, bounds)) words("required", type.names);
    }

    void list(const Type& type, Bounds bounds) {
        if (type.shape == Shape::array) {
            bounds.min_size = type.size;
            out.key("maxItems").raw(std::to_string(type.size));
        }
        sized("array", "minItems", bounds);
        elements("items", type, bounds);
    }

    void optional(const Type& type, const Bounds& bounds) {
        out.key("anyOf").begin_array();
        subschema(type.element(), bounds);
        out.raw(R"({"type":"null"})").end_array();
    }

    void variant(const Type& type, const Bounds& bounds) {
        out.key("anyOf").begin_array();
        for (const TypeRef alternative : type.alternatives) subschema(alternative(), bounds);
        out.end_array();
    }

    void record(const Type& type) {
        out.key("description").string(type.description);
        is("object");
        std::vector<std::string_view> required;
        out.key("properties").begin_object();
        if (!type.tag.key.empty()) {
            out.key(type.tag.key).begin_object().key("const").string(type.tag.value).end_object();
            required.push_back(type.tag.key);
        }
        for (const Field& field : type.fields) {
            out.key(field.spec.name).begin_object().key("description").string(field.spec.description);
            if (field.spec.bounds.nullable) {
                out.key("anyOf").begin_array();
                subschema(field.type(), field.spec.bounds);
                out.raw(R"({"type":"null"})").end_array();
            } else {
                keywords(field.type(), field.spec.bounds);
            }
            if (is_required(field)) required.push_back(field.spec.name);
            if (field.spec.presence == Presence::defaulted || field.spec.presence == Presence::sparse) {
                out.key("default").value(field.type(), field.in(const_cast<void*>(type.defaults())));
            }
            out.end_object();
        }
        out.end_object();
        if (!required.empty()) words("required", required);
    }

    std::vector<Definition> definitions_;
};

}  // namespace

std::string schema(const Type& type) {
    SchemaWriter schema;
    schema.keywords(type, {});
    return schema.finish();
}

std::string document_schema(std::string_view kind, const Type& payload, int newest) {
    SchemaWriter schema;
    Writer& out = schema.out;
    out.key("description").string("A document of kind " + std::string(kind) + '.').key("type").string("object");
    out.key("required").raw(R"(["kind","schema_version","payload"])").key("properties").begin_object();
    out.key("kind").begin_object().key("const").string(kind).end_object();
    out.key("schema_version").begin_object().key("type").string("integer");
    out.key("minimum").integer(1).key("maximum").integer(newest).end_object();
    out.key("engine_version").raw(R"({"type":["string","null"]})");
    out.key("payload");
    schema.subschema(payload, {});
    out.end_object();
    return schema.finish();
}

}  // namespace tenfoot::wire
