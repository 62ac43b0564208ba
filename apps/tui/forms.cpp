#include "tui/forms.hpp"

#include <charconv>

#include "tui/words.hpp"

namespace tenfoot::tui {
namespace {

char key_of(const std::string& key) { return key.empty() ? '\0' : key.front(); }

Choice row_for(const guide::Choice& choice) {
    return {.label = choice.label,
            .key = key_of(choice.key),
            .note = choice.note,
            .hint = choice.hint,
            .refused = choice.refused,
            .square = choice.square,
            .squares = choice.squares};
}

}  // namespace

Menu Form::rows() {
    Menu rows{.title = menu.title, .body = menu.body, .cursor = cursor};
    for (guide::Blank& blank : menu.blanks) {
        const auto fill = [this, &blank] {
            // To rank everyone is to have decided.
            if (fill_in(blank) && blank.kind == guide::BlankKind::ranking) chosen = &menu.choices.front();
        };
        rows.add(words(blank.label, ": ", blank.shown), fill, key_of(blank.key));
    }
    for (const guide::Choice& choice : menu.choices)
        rows.choices.emplace_back(row_for(choice)).act = [this, &choice] {
            chosen = is_confirmed(choice) ? &choice : nullptr;
        };
    if (!menu.figure.empty() && front_.has_pictures()) add_pointing(rows);
    return rows;
}

std::optional<guide::Choice> Form::choice_at(Tile square) const {
    if (std::optional<guide::Choice> aimed = guide_ ? guide_->aimed(menu, square) : std::nullopt) return aimed;
    for (const auto* choices : {&menu.choices, &menu.spots}) {
        if (const guide::Choice* found =
                first_where(*choices, [&](const guide::Choice& one) { return one.square == square; }))
            return *found;
    }
    return std::nullopt;
}

void Form::add_pointing(Menu& rows) {
    rows.figure = menu.figure;
    for (const guide::Choice& spot : menu.spots) rows.in_reach.push_back(*spot.square);
    rows.at = [this](Tile square) {
        const std::optional<guide::Choice> choice = choice_at(square);
        return choice ? std::optional(row_for(*choice)) : std::nullopt;
    };
    const auto point = [this, shown = rows] {
        const std::optional<Tile> square = front_.point(shown);
        if (square && is_confirmed(pointed_ = *choice_at(*square))) chosen = &pointed_;
    };
    const bool aims = any_of(menu.choices, std::mem_fn(&guide::Choice::aims));
    rows.add(aims ? "Aim it yourself" : "Point at a square", point, pointing_key).hint = "point";
}

const guide::Choice* Form::ask() {
    if (menu.blanks.size() == 1 && menu.choices.size() == 1 && menu.blanks.front().options.empty())
        return fill_in(menu.blanks.front()) && is_confirmed(menu.choices.front()) ? &menu.choices.front() : nullptr;
    for (chosen = nullptr; !chosen;) {
        const Menu shown = rows();
        const std::optional<std::size_t> row = front_.choose(shown);
        if (!row) break;
        cursor = *row;
        shown.choices[cursor].act();
    }
    return chosen;
}

void Form::fill_in_all() {
    for (guide::Blank& blank : menu.blanks) {
        if (blank.options.size() > 1 && !fill_in(blank, true)) return;
    }
}

bool Form::is_confirmed(const guide::Choice& choice) {
    if (!choice.refused.empty()) front_.tell({choice.refused, Tone::gold});
    return choice.refused.empty() && (choice.ask.empty() || front_.confirm(choice.ask, "Yes"));
}

const guide::Choice* Form::pick(const std::string& title, const std::vector<guide::Choice>& options) {
    Menu rows{.title = title};
    for (const guide::Choice& option : options) rows.choices.push_back(row_for(option));
    while (const std::optional<std::size_t> row = front_.choose(rows)) {
        const guide::Choice& option = options[rows.cursor = *row];
        const guide::Choice* picked = option.choices         ? pick(option.label, *option.choices)
                                      : is_confirmed(option) ? &option
                                                             : nullptr;
        if (picked) return picked;
    }
    return nullptr;
}

std::optional<wire::Json> Form::rank(guide::Blank& blank) {
    std::vector<guide::Choice> left = blank.options;
    wire::Json order = wire::Json::of(wire::JsonKind::array);
    while (left.size() > 1) {
        const guide::Choice* next = pick(
            order.items.empty() ? "Who goes first?" : "Who goes next? Go back, and the rest follow as they are.", left);
        if (!next) break;
        order.items.push_back(next->value);
        left.erase(left.begin() + (next - left.data()));
    }
    if (order.items.empty()) return std::nullopt;
    for (const guide::Choice& rest : left) order.items.push_back(rest.value);
    return order;
}

std::optional<wire::Json> Form::type_in(guide::Blank& blank) {
    const bool is_number = blank.kind == guide::BlankKind::number;
    const std::string question = is_number ? words("How many ", blank.label, ", of ", blank.most, "?") : blank.label;
    while (const std::optional<std::string> typed = front_.ask(question, blank.shown)) {
        std::int64_t number = -1;
        const char* const end = std::from_chars(typed->data(), typed->data() + typed->size(), number).ptr;
        if (is_number && (end != typed->data() + typed->size() || number < 0 || number > blank.most)) {
            front_.tell({words("Type a number from 0 to ", blank.most, "."), Tone::gold});
            continue;
        }
        try {
            // Text that could not be read back would spoil every save.
            wire::Json value =
                is_number ? wire::Json::number(number) : wire::parse(wire::to_string(wire::Json::string(*typed)));
            blank.shown = *typed;
            return value;
        } catch (const Error&) {
            front_.tell({"That is not UTF-8 text.", Tone::gold});
        }
    }
    return std::nullopt;
}

bool Form::fill_in(guide::Blank& blank, bool may_keep) {
    std::optional<wire::Json> value;
    if (blank.kind == guide::BlankKind::pick) {
        std::vector<guide::Choice> options = blank.options;
        if (may_keep) options.insert(options.begin(), {.label = "As before. " + blank.shown});
        const guide::Choice* picked = pick(blank.label, options);
        if (!picked || picked->value.is_null()) return picked != nullptr;
        blank.shown = picked->title.empty() ? picked->label : picked->title;
        value = picked->value;
    } else {
        value = blank.kind == guide::BlankKind::ranking ? rank(blank) : type_in(blank);
    }
    if (value) guide::fill(menu.choices.front(), blank, *value);
    return value.has_value();
}

}  // namespace tenfoot::tui
