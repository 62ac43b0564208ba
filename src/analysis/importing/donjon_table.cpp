#include <ranges>

#include "analysis/importing/survey.hpp"
#include "base/byte_order_mark.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/limits.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// donjon's map as tab-separated values. It has only floor, doors and stairs, so rooms are told by their breadth.
namespace tenfoot::importing {
namespace {

constexpr std::string_view door_sides = "TRBL";
constexpr std::array sides_in_order{Direction::north, Direction::east, Direction::south, Direction::west};

void read_token(Survey& survey, Cell cell, std::string_view token) {
    if (std::max(cell.x, cell.y) >= limits::level_side) refuse({.line = cell.y + 1}, too_large);
    survey.dig(cell, Patch::corridor);
    // A flight is two cells, and the doubled letter is its far end.
    if (token == "SUU" || token == "SDD") return survey.stairs.push_back({cell, token == "SDD"});
    if (token == "F" || token == "SU" || token == "SD") return;
    const std::string_view kind = token.substr(0, token.size() - 1);
    const std::size_t side = door_sides.find(token.back());
    if (side == std::string_view::npos || (kind != "D" && kind != "DS" && kind != "DP"))
        refuse({.line = cell.y + 1, .column = 1}, quote(token) + " is not one of donjon's cells");
    if (kind == "DP") survey.lose(portcullises);
    survey.add_doorway(cell, sides_in_order[side],
                       kind == "DS"   ? symbol::secret
                       : kind == "DP" ? symbol::stuck
                                      : symbol::door);
}

bool is_broad(const Survey& survey, Cell cell) {
    return any_of(std::array<Cell, 4>{{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}}, [&](Cell step) {
        return survey.has_floor({cell.x + step.x, cell.y}) && survey.has_floor({cell.x, cell.y + step.y}) &&
               survey.has_floor({cell.x + step.x, cell.y + step.y});
    });
}

void find_rooms(Survey& survey) {
    for (const auto& [place, room] : survey.floor) {
        std::vector<Cell> frontier{{place.second, place.first}};
        if (room != Patch::corridor || !is_broad(survey, frontier.front())) continue;
        while (!frontier.empty()) {
            const Cell cell = frontier.back();
            frontier.pop_back();
            if (survey.at(cell) != Patch::corridor || !is_broad(survey, cell)) continue;
            survey.dig(cell, size_of(survey.rooms));
            for (const Direction side : values_of<Direction>) frontier.push_back(cell.toward(side));
        }
        survey.rooms.emplace_back();
    }
}

}  // namespace

Survey read_donjon_table(std::string_view text) {
    text = without_byte_order_mark(text);
    Survey survey;
    Cell cell;
    for (const auto line : text | std::views::split('\n')) {
        for (const auto field : line | std::views::split('\t')) {
            std::string_view token(field.begin(), field.end());
            if (token.ends_with('\r')) token.remove_suffix(1);
            if (!token.empty()) read_token(survey, cell, token);
            ++cell.x;
        }
        cell = {0, cell.y + 1};
    }
    find_rooms(survey);
    return survey;
}

bool is_donjon_table(std::string_view text) {
    text = without_byte_order_mark(text);
    const bool is_all_capitals = all_of(text, [](char letter) {
        return (letter >= 'A' && letter <= 'Z') || contains(std::string_view("\t\r\n"), letter);
    });
    return is_all_capitals && text.find("F\tF") != std::string_view::npos;
}

}  // namespace tenfoot::importing
