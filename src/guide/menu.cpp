#include "tenfoot/detail/guide/menu.hpp"

#include <charconv>
#include <deque>
#include <functional>

#include "tenfoot/guide/guide.hpp"
#include "tenfoot/guide/muster.hpp"
#include "tenfoot/protocol/messages.hpp"
#include "tenfoot/wire/codec.hpp"

namespace tenfoot::guide {
namespace {

/// What a JSON pointer points at. A last key that is absent is added.
wire::Json& pointed_at(wire::Json& root, std::string_view pointer) {
    if (pointer.empty()) return root;
    const std::size_t end = std::min(pointer.find('/', 1), pointer.size());
    const std::string_view key = pointer.substr(1, end - 1);
    if (root.is_object()) return pointed_at(root.find(key) ? *root.find(key) : root.set(key, {}), pointer.substr(end));
    std::size_t index = 0;
    std::from_chars(key.data(), key.data() + key.size(), index);
    return pointed_at(root.items.at(index), pointer.substr(end));
}

struct Ending {
    TF_RECORD_AS(Ending, "ErrandNews", "What the reply to an errand has beyond that to a command.");
    TF_FIELD(Stop, stopped, "Why it ended.");
    TF_FIELD(Page, news, "What to tell the players.");
};

struct Everything {
    TF_RECORD(Everything, "What the guide says and takes.");
    TF_FIELD(Menu, menu, "The reply to the choices query.");
    TF_FIELD(Errand, errand, "A request.");
    TF_FIELD(Ending, ending, "Part of the reply to it.");
    TF_FIELD(Answer, answer, "A step in the making of a party.");
};

}  // namespace

std::string Passage::text() const {
    std::string all;
    for (const Snippet& snippet : snippets) all += snippet.text;
    return all;
}

Choice& Menu::add(std::string label, char key) {
    const std::string keyed = key == 0 ? "" : std::string(1, key);
    return choices.emplace_back(Choice{.id = key == 0 ? label : keyed, .label = std::move(label), .key = keyed});
}

wire::Json Choice::command() const {
    const auto* sent = std::get_if<Command>(&deed);
    return sent ? wire::parse(to_json(*sent)) : wire::Json();
}

wire::Json Choice::errand() const {
    const auto* run = std::get_if<Errand>(&deed);
    if (!run) return {};
    const wire::Json whole = wire::parse(wire::write(*run));
    return whole.items.size() == 1 ? whole["errand"] : whole;
}

Menu Choice::open() const {
    Menu menu =
        choices ? Menu{title, body, blanks, *choices, stays, figure, spots} : std::get<std::function<Menu()>>(deed)();
    if (menu.title.empty()) menu.title = label;
    return menu;
}

void unfold(Menu& menu, int depth, int most) {
    // Level by level, so that one vast menu does not leave its neighbours folded.
    std::deque<std::pair<std::vector<Choice>*, int>> waiting{{&menu.choices, 1}};
    for (; !waiting.empty(); waiting.pop_front()) {
        const auto [choices, level] = waiting.front();
        for (Choice& choice : *choices) {
            if (!choice.opens() || choice.choices) continue;
            choice.folded = !choice.spread && (level >= depth || most <= 0);
            Menu inner = choice.folded ? Menu{} : choice.open();
            most -= static_cast<int>(inner.choices.size());
            choice.title = inner.title == choice.label ? "" : std::move(inner.title);
            choice.body = std::move(inner.body);
            choice.blanks = std::move(inner.blanks);
            choice.stays = inner.stays;
            choice.figure = std::move(inner.figure);
            choice.spots = std::move(inner.spots);
            waiting.emplace_back(&choice.choices.emplace(std::move(inner.choices)), level + 1);
        }
    }
}

void fill(Choice& choice, const Blank& blank, const wire::Json& value) {
    const auto* errand = std::get_if<Errand>(&choice.deed);
    const bool is_command = std::holds_alternative<Command>(choice.deed);
    wire::Json request = errand ? wire::parse(wire::write(*errand)) : is_command ? choice.command() : choice.value;
    wire::Json& place = pointed_at(request, blank.at);
    const Text key = place.key;
    (place = value).key = key;
    if (errand) {
        choice.deed = wire::read<Errand>(request);
    } else if (is_command) {
        choice.deed = *parse_command(request);
    } else {
        choice.value = std::move(request);
    }
}

std::string choices_schema() {
    wire::Json schema = wire::parse(wire::schema<Everything>());
    schema.find("$defs")->erase("Everything");
    schema.set("$ref", wire::Json::string("#/$defs/Menu"));
    return wire::to_string(schema);
}

}  // namespace tenfoot::guide
