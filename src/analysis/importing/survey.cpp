#include "analysis/importing/survey.hpp"

#include "base/suggest.hpp"
#include "tenfoot/detail/base/limits.hpp"

namespace tenfoot::importing {

int Survey::at(Cell cell) const {
    const auto found = floor.find({cell.y, cell.x});
    return found == floor.end() ? Patch::rock : found->second;
}

void Survey::add_doorway(Cell cell, Direction side, char letter) {
    for (const Direction each : values_of<Direction>) {
        if (each != side && each != opposite(side)) edges.push_back({cell, each, symbol::wall});
    }
    if (letter != symbol::open) edges.push_back({cell, side, letter});
}

void refuse(const wire::Json& at, std::string message, std::string suggestion) {
    throw ContentValidationError(Faults{{.message = std::move(message),
                                         .suggestion = std::move(suggestion),
                                         .code = "invalid_map",
                                         .line = at.line,
                                         .column = at.column}});
}

int whole_number(const wire::Json& owner, const Text& name) {
    const std::optional<std::int64_t> number = owner[name].integer();
    if (number && *number >= -limits::level_side && *number <= limits::level_side) return static_cast<int>(*number);
    refuse(owner.find(name) ? owner[name] : owner, quote(name.view()) + " must be a whole number from -1,000 to 1,000");
}

const std::vector<wire::Json>& list(const wire::Json& owner, const Text& name) {
    if (!owner[name].is_array()) refuse(owner.find(name) ? owner[name] : owner, quote(name.view()) + " must be a list");
    return owner[name].items;
}

std::string sentence_of(std::string_view words) {
    std::string line;
    for (const char letter : words) {
        const bool is_space = static_cast<unsigned char>(letter) <= ' ';
        if (!is_space || (!line.empty() && line.back() != ' ')) line += is_space ? ' ' : letter;
    }
    if (line.ends_with(' ')) line.pop_back();
    return line.empty() || std::string_view(".!?").find(line.back()) != std::string_view::npos ? line : line + '.';
}

}  // namespace tenfoot::importing
