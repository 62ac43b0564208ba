#include "host/additions.hpp"

#include "base/suggest.hpp"
#include "host/bundled.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/wire/reader.hpp"

namespace tenfoot {
namespace {

using wire::Json;

bool lists(const Json& words, const Text& word) {
    return any_of(words.items, [&](const Json& each) { return each.text == word; });
}

/// A field that is always written, and has not been used.
bool is_idle(const Json& value) { return value.items.empty() && (value.text.empty() || value.text == "0"); }

class Comparison {
public:
    Comparison(const Json& payload, const Text& kind) : shapes_(wire::parse(osrlib_shapes())), payload_(payload) {
        record(payload, shapes_[kind], "");
    }

    Faults take() { return std::move(notes_); }

private:
    void note(const std::string& path, const std::string& what) {
        const std::string message = "osrlib " + shapes_["version"].text.str() + " does not have " + what;
        if (!any_of(notes_, [&](const Fault& each) { return each.message == message; }))
            notes_.push_back({.path = path, .message = message, .code = "addition"});
    }

    void record(const Json& json, const Json& fields, const std::string& path) {
        for (const Json& member : json.items) {
            const std::string place = wire::member_path(path, member.key.view());
            if (const Json* shape = fields.find(member.key)) {
                value(member, member.key, *shape, place);
            } else if (!is_idle(member)) {
                note(place, "the field " + quote(member.key.view()));
            }
        }
    }

    /// The records of a union are told apart by a field that has only one word.
    void one_of(const Json& json, const Json& records, const std::string& path) {
        const Json* tag = nullptr;
        for (const Json& name : records.items) {
            const Json& fields = shapes_[name.text];
            const Json* field =
                first_where(fields.items, [](const Json& one) { return one["one_of"].items.size() == 1; });
            tag = field ? json.find(field->key) : nullptr;
            if (!tag || lists((*field)["one_of"], tag->text)) return record(json, fields, path);
        }
        if (tag) note(path, "the " + tag->key.str() + ' ' + quote(tag->text.view()));
    }

    void value(const Json& json, const Text& key, const Json& shape, const std::string& path) {
        if (json.is_array()) {
            for (std::size_t i = 0; i < json.items.size(); ++i)
                value(json.items[i], key, shape, wire::element_path(path, i));
        } else if (json.is_object() && shape.find("each")) {
            for (const Json& entry : json.items)
                one_of(entry, shape["each"], wire::member_path(path, entry.key.view()));
        } else if (json.is_object()) {
            one_of(json, shape["is"], path);
        } else if (!json.is_null()) {
            scalar(json, key, shape, path);
        }
    }

    void scalar(const Json& json, const Text& key, const Json& shape, const std::string& path) {
        if (shape.find("one_of") && !lists(shape["one_of"], json.text))
            note(path, quote(json.text.view()) + " for " + key.str());
        if (const std::optional<std::int64_t> most = shape["most"].integer(); most && json.integer() > most)
            note(path, "room for more than " + std::to_string(*most) + " in " + key.str());
        if (const auto longest = shape["longest"].integer(); longest && std::ssize(json.text.view()) > *longest)
            note(path, "room for more than " + std::to_string(*longest) + " letters in " + key.str());
        if (key == "item_id" && path.starts_with("setting.") && is_own_item(json.text))
            note(path, "an adventure's own item in a setting");
        if (names_a_monster(key, path) && !is_known_monster(json.text))
            note(path, "the monster " + quote(json.text.view()));
    }

    static bool names_a_monster(const Text& key, std::string_view path) {
        const bool of_an_item = path.find(".magic_items[") != std::string_view::npos;
        return (key == "template_id" && !of_an_item) || key == "monster_ids";
    }

    bool is_own_item(const Text& id) const {
        const auto is_it = [&](const Json& own) { return own["id"].text == id; };
        return any_of(payload_["items"].items, is_it) || any_of(payload_["magic_items"].items, is_it);
    }

    bool is_known_monster(const Text& id) const {
        const auto is_it = [&](const Json& own) { return own["id"].text == id; };
        return id.view().starts_with("npc:") || lists(shapes_["monster_ids"], id) ||
               any_of(payload_["monsters"].items, is_it) || any_of(payload_["setting"]["monsters"].items, is_it);
    }

    const Json shapes_;
    const Json& payload_;
    Faults notes_;
};

}  // namespace

Faults additions_in(const wire::Json& payload, const Text& kind) { return Comparison(payload, kind).take(); }

}  // namespace tenfoot
