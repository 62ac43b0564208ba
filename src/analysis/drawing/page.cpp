#include "analysis/drawing/page.hpp"

#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::drawing {
namespace {

constexpr std::size_t page_width = 116, longest_list = 100;

/// Whether it reads back the same without quotation marks.
bool is_safe_prose(std::string_view text) {
    const bool is_one_quotation = opens_quote(text) && end_of_quote(text) == text.size();
    return !text.empty() && text == trimmed(text) && text != "null" && !is_one_quotation && !text.starts_with('[') &&
           !text.ends_with(':') && !text.ends_with(',') && !text.ends_with(';') &&
           text.find("//") == std::string_view::npos && all_of(text, [](char byte) {
               return static_cast<unsigned char>(byte) >= ' ' && byte != '{' && byte != '\x7F';
           });
}

bool is_plain_name(std::string_view text) {
    const auto is_plain = [](char one) {
        return is_letter(one) || is_digit(one) || contains(std::string_view(" _-+'"), one);
    };
    return is_safe_prose(text) && all_of(text, is_plain);
}

/// The last space within `room` at which a line can break, or else the first beyond it.
std::size_t break_in(std::string_view text, std::size_t room) {
    std::size_t best = std::string_view::npos;
    for (std::size_t i = 1; text.size() > room && i + 1 < text.size() && (i <= room || best == std::string_view::npos);
         ++i) {
        if (text[i] == ' ' && trimmed(text.substr(0, i)).size() == i && text[i - 1] != ':' &&
            !may_begin_clause(text.substr(i + 1, 70)))
            best = i;
    }
    return best;
}

}  // namespace

void Page::line(int depth, std::string_view words) {
    text.append(2 * static_cast<std::size_t>(depth), ' ').append(words) += '\n';
}

void Page::name(int depth, std::string_view head, const Json& words) {
    if (words.is_null()) return line(depth, head);
    line(depth,
         std::string(head) + ": " + (is_safe_prose(words.text.view()) ? words.text.str() : quoted_text(words.text)));
}

void Page::prose(int depth, std::string_view head, const Text& words) {
    std::string_view rest = words.view();
    if (!is_safe_prose(rest)) return name(depth, head, Json::string(words));
    for (std::string start = std::string(head) + ": "; !rest.empty(); start = "  ") {
        const std::size_t used = 2 * static_cast<std::size_t>(depth) + start.size();
        const std::size_t end = std::min(break_in(rest, page_width - std::min(used, page_width - 20)), rest.size());
        line(depth, start.append(rest.substr(0, end)));
        rest.remove_prefix(std::min(rest.size(), end + 1));
    }
}

void Page::list(int depth, std::string_view head, std::string_view items) {
    for (std::string start = std::string(head) + ": "; !items.empty(); start = "  ") {
        const std::size_t comma =
            items.size() > longest_list ? items.rfind(", ", longest_list) : std::string_view::npos;
        line(depth, start.append(items.substr(0, comma == std::string_view::npos ? comma : comma + 1)));
        items.remove_prefix(comma == std::string_view::npos ? items.size() : comma + 2);
    }
}

void Page::json(int depth, std::string_view head, const Json& value) {
    std::string written = head.empty() ? "" : std::string(head) + ": ";
    for (const char byte : wire::to_pretty_string(value)) {
        written += byte;
        if (byte == '\n') written.append(2 * static_cast<std::size_t>(depth), ' ');
    }
    line(depth, written);
}

void Page::field(int depth, std::string_view head, const wire::Type* type, const Json& value) {
    const auto is_name = [](const Json& one) {
        return one.is_string() && is_plain_name(one.text.view()) && is_letter(one.text.view()[0]);
    };
    std::string words = type && type->name == "Clause" ? write_happening(scope, value) : "";
    if (value.is_array() && all_of(value.items, is_name) && value.items.size() < 20 && depth > 0) {
        for (const Json& one : value.items) words += (words.empty() ? "" : ", ") + one.text.str();
    }
    if (value.kind == JsonKind::boolean) words = value.is_true() ? "yes" : "no";
    if (value.is_true() && head == "hidden") return line(depth, head);
    if (!words.empty()) return line(depth, std::string(head) + ": " + words);
    const bool is_prose =
        value.is_string() && type && type->shape != wire::Shape::variant && type->shape != wire::Shape::json;
    if (is_prose && head == "id") return line(depth, "id: " + name_in_head(value.text));
    if (is_prose) return prose(depth, head, value.text);
    // Indented JSON after the name of one of the adventure's own fields is that field, as it always was.
    const bool is_entry = depth > 0 && (value.is_array() || value.is_object()) &&
                          (is_among(head, adventure_words) || is_among(head, level_words));
    if (!is_entry) return json(depth, head, value);
    Json wrapped = Json::of(JsonKind::object);
    wrapped.set(head, value);
    json(depth, "fields", wrapped);
}

void Page::fields(int depth, std::string_view record, Json rest) {
    const wire::Type& type = *record_named(record);
    if (const Json id = take_field(rest, "id"); !id.is_null()) field(depth, "id", type_at(type, "id"), id);
    for (const Alias& alias : aliases()) {
        const Json value = alias.record == record ? value_at(rest, alias.path) : Json();
        if (value.is_null()) continue;
        erase_at(rest, alias.path);
        field(depth, alias.word, type_at(type, alias.path), value);
    }
    for (const Json& one : rest.items) {
        if (!one.is_null()) field(depth, one.key.view(), type_at(type, one.key.view()), one);
    }
}

void Page::texts(int depth, Json& record) {
    if (const Json plain_text = take_field(record, "description"); !plain_text.is_null())
        prose(depth, "text", plain_text.text);
    std::vector<std::string> guards;
    for (const Json& variant : record["description_when"].items)
        guards.push_back(write_guard(scope, variant["condition"]));
    if (contains(guards, "")) return;
    const Json variants = take_field(record, "description_when");
    for (std::size_t i = 0; i < guards.size(); ++i) prose(depth, "text" + guards[i], variants.items[i]["text"].text);
}

void Page::needs(int depth, Json& record) {
    const bool is_one = !value_at(record, "requires.condition").is_null();
    const char* path = is_one ? "requires.condition" : "requires.conditions";
    const Json wanted =
        is_one ? Json{.kind = JsonKind::array, .items = {value_at(record, path)}} : value_at(record, path);
    const std::string words = is_one || wanted.items.size() > 1 ? write_conditions(scope, wanted) : "";
    if (words.empty() || words.starts_with('{') || opens_quote(words)) return;
    if (Json* gate = record.find("requires")) std::erase_if(gate->items, [](const Json& one) { return one.is_null(); });
    erase_at(record, path);
    line(depth, "needs: " + words);
}

void Page::actions(int depth, const Json& commands, bool has_actor) {
    for (const Json& command : commands.items) {
        const std::optional<Phrase> phrase = write_action(scope, command, has_actor);
        if (!phrase) json(depth, {}, command);
        if (!phrase) continue;
        line(depth, phrase->words);
        fields(depth + 1, record_of(command)->name, phrase->rest);
    }
}

std::string Page::guard(Json& record, const Text& name) {
    std::string words = record[name].items.empty() ? "" : write_guard(scope, record[name]);
    if (!words.empty()) record.erase(name);
    return words;
}

std::string Page::row_head(Json& row) {
    std::string head = take_field(row, "roll").text.str();
    if (row["roll_max"].integer() > Json::string(head).integer()) head += '-' + take_field(row, "roll_max").text.str();
    return head + guard(row, "requires");
}

Json take_field(Json& record, const Text& field) {
    Json value = record[field];
    record.erase(field);
    return value;
}

bool take_if_it_is(Json& record, std::string_view path, const Json& value) {
    const bool is_so = means_the_same(value_at(record, path), value);
    if (is_so) erase_at(record, path);
    return is_so;
}

std::string name_in_head(const Text& name) { return is_plain_name(name.view()) ? name.str() : quoted_text(name); }

}  // namespace tenfoot::drawing
