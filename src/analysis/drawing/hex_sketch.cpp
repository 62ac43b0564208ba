#include "analysis/drawing/hex_sketch.hpp"

#include <fmt/format.h>

#include "analysis/drawing/source_lines.hpp"
#include "analysis/drawing/speech.hpp"
#include "analysis/maps/hex_grid.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// A hex map is its letters, in order. Outlines and the numbers round the edge are only for the eye.
namespace tenfoot::drawing {
namespace {

constexpr std::string_view hex_ink = " \t/\\_0123456789";

using Legend = std::map<char, Terrain>;

Legend legend_of(const Block& entry) {
    Legend legend;
    for (const Terrain terrain : values_of<Terrain>)
        legend[symbol::letter_of(terrain)] = legend[symbol::stored_letter_of(terrain)] = terrain;
    const Block* clause = first_where(entry.under, [](const Block& one) { return one.word == "legend"; });
    for (const Words part : clause ? clause->value.split(',') : std::vector<Words>()) {
        const std::string_view letter = part.first().text();
        if (letter.size() != 1 || part.rest().empty())
            part.fail("this is not a letter and its terrain", "write legend: T forest, ^ mountains");
        if (contains(hex_ink, letter[0]) || contains(symbol::hex_marks, letter[0]))
            part.fail(quote(letter) + " has another use on a hex map", "choose a letter");
        const Terrain* terrain =
            first_where(values_of<Terrain>, [&](Terrain one) { return part.rest().is(name_of(one)); });
        if (!terrain) {
            const std::string guess = did_you_mean(part.rest().plain(), names_of<Terrain>);
            part.rest().fail("there is no terrain " + quote(part.rest().text()),
                             guess.empty() ? "write " + listed(names_of<Terrain>) : guess);
        }
        legend[letter[0]] = *terrain;
    }
    return legend;
}

struct Lettered {
    Terrain terrain = Terrain::clear;
    Place place;
    std::string marks;
};

std::string all_letters() {
    std::string all;
    for (const Terrain terrain : values_of<Terrain>)
        all += fmt::format("{}{} {}", all.empty() ? "the letters are " : ", ", symbol::letter_of(terrain),
                           name_of(terrain));
    return all;
}

std::vector<Lettered> letters_in(const Line& line, const Legend& legend) {
    std::vector<Lettered> hexes;
    const std::string_view text = content_of(line);
    const int indent = characters_in({line.text.data(), text.data()});
    for (std::size_t i = 0; i < text.size(); ++i) {
        const Place place{line.number, indent + static_cast<int>(i) + 1};
        if (contains(hex_ink, text[i])) continue;
        if (contains(symbol::hex_marks, text[i])) {
            const std::size_t beside = text[i] == symbol::dungeon_hex ? i + 1 : i - 1;
            if (beside >= text.size() || !legend.contains(text[beside]))
                throw Mistake{place, "this mark is beside no letter",
                              "write >F for a dungeon, and F@, F* or F# for the rest"};
            if (beside < i) hexes.back().marks += text[i];
        } else if (const auto known = legend.find(text[i]); known != legend.end()) {
            hexes.push_back({known->second, place, i > 0 && text[i - 1] == symbol::dungeon_hex ? ">" : ""});
        } else {
            throw Mistake{place,
                          text[i] > ' ' && text[i] <= '~' ? "no terrain has the letter " + quote(text.substr(i, 1))
                                                          : "no terrain has this letter",
                          all_letters()};
        }
    }
    return hexes;
}

/// A staggered map has a line for the odd columns of each row, and one under it for the even.
std::vector<std::vector<Lettered>> rows_of(const std::vector<std::vector<Lettered>>& lines) {
    const bool is_staggered = lines.size() > 1 && lines[1][0].place.column > lines[0][0].place.column + 1;
    const std::size_t lines_to_a_row = is_staggered ? 2 : 1;
    for (std::size_t i = 1; i < lines.size(); ++i) {
        const std::size_t wanted = lines[i % lines_to_a_row].size(), found = lines[i].size();
        if (found == wanted && !(is_staggered && i == 1 && found != lines[0].size() && found + 1 != lines[0].size()))
            continue;
        throw Mistake{lines[i].back().place,
                      fmt::format("this line has {} hex{}, and the first{} has {}", found, found == 1 ? "" : "es",
                                  is_staggered && i > 1 ? " of its kind" : "", i == 1 ? lines[0].size() : wanted),
                      "every row is as wide as the first: fill it out with ~ for water"};
    }
    if (lines.size() % lines_to_a_row != 0)
        throw Mistake{lines.back().front().place, "the last row has only its odd columns",
                      "add the line of even columns under it"};
    std::vector<std::vector<Lettered>> rows(lines.size() / lines_to_a_row);
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < lines[0].size() + (is_staggered ? lines[1].size() : 0); ++column)
            rows[row].push_back(lines[row * lines_to_a_row + column % lines_to_a_row][column / lines_to_a_row]);
    }
    return rows;
}

}  // namespace

std::vector<Reminder> read_hex_sketch(const Block& entry, KnownRegion& region) {
    const Legend legend = legend_of(entry);
    std::vector<std::vector<Lettered>> lines;
    for (const Line& line : entry.map) {
        if (std::vector<Lettered> hexes = letters_in(line, legend); !hexes.empty()) lines.push_back(std::move(hexes));
    }
    if (lines.empty())
        entry.head.fail("the region has no map yet", "under it, indented, write a row of letters such as S . F F H M");
    const std::vector<std::vector<Lettered>> rows = rows_of(lines);
    if (std::ssize(rows) > widest_map || std::ssize(rows[0]) > widest_map)
        entry.head.fail(
            fmt::format("this map is {} hexes by {}, and 99 is the most each way", rows[0].size(), rows.size()));
    std::vector<Reminder> reminders;
    region.width = static_cast<int>(rows[0].size());
    for (const std::vector<Lettered>& row : rows) {
        Hex hex{0, ++region.height};
        for (const Lettered& one : row) {
            ++hex.column;
            region.terrain.push_back(one.terrain);
            for (const char mark : one.marks) reminders.push_back({hex, mark, one.place});
        }
    }
    return reminders;
}

}  // namespace tenfoot::drawing
