#include <fmt/format.h>

#include <map>

#include "analysis/lines/names.hpp"
#include "analysis/maps/drawn.hpp"
#include "analysis/maps/hex_glyphs.hpp"
#include "analysis/maps/hex_grid.hpp"
#include "analysis/markup.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// A region as a module draws it. All of it is in whole pixels, so that it is the same everywhere.
namespace tenfoot {
namespace {

struct Pixel {
    int x = 0;
    int y = 0;
};

/// Clockwise from the west end of the north side, so that a side in the order of `HexDirection` starts at each.
constexpr std::array<Pixel, 6> hex_corners{{{-16, -28}, {16, -28}, {32, 0}, {16, 28}, {-16, 28}, {-32, 0}}};
constexpr std::string_view hex_outline = "m-16-28h32l16 28l-16 28h-32l-16-28z";
constexpr int hex_border = 20, narrowest_picture = 680;
constexpr std::size_t longest_label = 30;

/// Text is not measured, so a label is given room for wide letters.
struct LabelBox {
    Pixel middle;
    int half_width = 0;
    int half_height = 7;

    bool meets(const LabelBox& other) const {
        return std::abs(middle.x - other.middle.x) < half_width + other.half_width &&
               std::abs(middle.y - other.middle.y) < half_height + other.half_height;
    }
};

std::string label_words(std::string name) {
    if (name.size() <= longest_label) return name;
    std::size_t end = longest_label - 2;
    while (end > 0 && (static_cast<unsigned char>(name[end]) & 0xC0) == 0x80) --end;
    return name.erase(end) + "…";
}

std::string emblem_at(Emblem emblem, Pixel at) {
    return fmt::format(
        "<g transform='translate({} {})' stroke='#000' stroke-width='1.4' stroke-linejoin='round'>{}</g>\n", at.x, at.y,
        symbol::emblem_glyphs[static_cast<std::size_t>(emblem)]);
}

std::string route_along(RouteKind kind, const std::string& path) {
    const auto stroke = [&](std::string_view style) {
        return fmt::format("<path d='{}' fill='none' {}/>\n", path, style);
    };
    if (path.empty()) return {};
    if (kind == RouteKind::river)
        return stroke("stroke='#3f7fb5' stroke-width='4.5'") + stroke("stroke='#a8d0ec' stroke-width='2'");
    if (kind == RouteKind::trail) return stroke("stroke='#4a3320' stroke-width='2' stroke-dasharray='4 5'");
    return stroke("stroke='#fff' stroke-width='5.5'") + stroke("stroke='#4a3320' stroke-width='3'");
}

constexpr std::string_view zone_style = "fill='none' stroke='#b3261e' stroke-width='1.8' stroke-dasharray='.1 4'";

class RegionPicture {
public:
    RegionPicture(const RegionSheet& sheet, Hex first, Hex last)
        : sheet_(sheet), first_(first), last_{std::min(last.column, sheet.width), std::min(last.row, sheet.height)} {
        const int drawn = 48 * (last_.column - first_.column) + 64;
        width_ = std::max(drawn + 2 * hex_border, narrowest_picture);
        corner_ = {(width_ - drawn) / 2 + 32, (sheet.title.empty() ? hex_border : 2 * hex_border) + 28};
        top_ = corner_.y + 56 * (last_.row - first_.row + 1);
        for (const Marker& marker : sheet.markers) {
            if (shows(marker.at)) markers_[{marker.at.row, marker.at.column}].push_back(&marker);
        }
    }

    Drawn draw() {
        if (!sheet_.title.empty())
            body_ += fmt::format("<text x='{}' y='26' font-weight='bold' font-size='17'>{}</text>\n", width_ / 2,
                                 escape_markup(sheet_.title));
        draw_land();
        for (const RouteKind kind : {RouteKind::river, RouteKind::trail, RouteKind::road}) draw_routes(kind);
        for (const Zone& zone : sheet_.zones) draw_zone(zone);
        draw_numbers();
        draw_markers();
        for (const Route& route : sheet_.routes) name_route(route);
        draw_legend();
        return {
            width_, top_,
            fmt::format(
                "<defs>{}</defs>\n<g text-anchor='middle' stroke-linecap='round' stroke-linejoin='round'>\n{}</g>\n{}",
                definitions(), body_, legend_)};
    }

private:
    bool shows(Hex hex) const {
        return hex.column >= first_.column && hex.column <= last_.column && hex.row >= first_.row &&
               hex.row <= last_.row;
    }
    Pixel middle_of(Hex hex) const {
        return {corner_.x + 48 * (hex.column - first_.column),
                corner_.y + 56 * (hex.row - first_.row) + (hex.column % 2 == 0 ? 28 : 0)};
    }
    template <class Visit>
    void for_each_hex(Visit visit) const {
        for (int row = first_.row; row <= last_.row; ++row) {
            for (int column = first_.column; column <= last_.column; ++column) visit(Hex{column, row});
        }
    }
    /// It is drawn in from the edge by so many sixteenths.
    std::string side_of(Hex hex, HexDirection side, int inset = 0) const {
        const Pixel middle = middle_of(hex), from = hex_corners[static_cast<std::size_t>(side)],
                    to = hex_corners[(static_cast<std::size_t>(side) + 1) % 6];
        const auto in = [&](int offset) { return offset * (16 - inset) / 16; };
        return fmt::format("M{} {}L{} {}", middle.x + in(from.x), middle.y + in(from.y), middle.x + in(to.x),
                           middle.y + in(to.y));
    }

    std::string definitions() const {
        std::string all;
        for (const Terrain terrain : values_of<Terrain>) {
            const auto& [tint, ink, svg] = symbol::terrain_glyphs[static_cast<std::size_t>(terrain)];
            if (terrains_.has(terrain))
                all += fmt::format("<g id='hex-{}' fill='none' stroke='{}' stroke-width='1.2'>{}</g>\n",
                                   name_of(terrain), ink, svg);
        }
        return all;
    }

    void draw_land() {
        std::map<std::string_view, std::string> fills;
        std::string symbols, shore, rim;
        for_each_hex([&](Hex hex) {
            const std::optional<Terrain> terrain = sheet_.terrain_at(hex);
            const Pixel at = middle_of(hex);
            fills[terrain ? symbol::terrain_glyphs[static_cast<std::size_t>(*terrain)].tint : "#fff"] +=
                fmt::format("M{} {}{}", at.x, at.y, hex_outline);
            if (terrain) terrains_.add(*terrain);
            if (terrain && !markers_.contains({hex.row, hex.column}))
                symbols += fmt::format("<use href='#hex-{}' x='{}' y='{}'/>", name_of(*terrain), at.x, at.y);
            for (const HexDirection side : values_of<HexDirection>) {
                const Hex next = hex.toward(side);
                if (!sheet_.has(next)) rim += side_of(hex, side);
                if (terrain == Terrain::water && sheet_.terrain_at(next).value_or(Terrain::water) != Terrain::water)
                    shore += side_of(hex, side);
            }
        });
        for (const auto& [tint, path] : fills)
            body_ += fmt::format("<path d='{}' fill='{}' stroke='#a9a596' stroke-width='.7'/>\n", path, tint);
        body_ += symbols + fmt::format(
                               "\n<path d='{}' stroke='#3f7fb5' stroke-width='2'/>\n"
                               "<path d='{}' stroke='#333' stroke-width='1.8'/>\n",
                               shore, rim);
    }

    /// A river keeps to one side of the middle, where a road may run, and wanders a little.
    Pixel course_at(Hex hex, RouteKind kind) const {
        const Pixel at = middle_of(hex);
        if (kind != RouteKind::river) return {at.x, at.y + 2};
        return {at.x - 15 + (5 * hex.column + 7 * hex.row * hex.row) % 9,
                at.y + 5 + (7 * hex.column * hex.column + 3 * hex.row) % 8};
    }

    std::string course_of(const Route& route) const {
        std::string path;
        const auto half_way = [&](std::size_t from, std::size_t to) {
            const Pixel one = course_at(route.path[from], route.kind), other = course_at(route.path[to], route.kind);
            return Pixel{(one.x + other.x) / 2, (one.y + other.y) / 2};
        };
        const auto is_inked = [&](std::size_t i) { return shows(route.path[i]) && sheet_.terrain_at(route.path[i]); };
        const std::size_t last = route.path.size() - 1;
        for (std::size_t i = 0; i <= last; ++i) {
            if (!is_inked(i)) continue;
            const Pixel from = i == 0 ? end_of(route, route.path[i]) : half_way(i - 1, i), by = half_way(i, i);
            const Pixel to = i == last ? end_of(route, route.path[i]) : half_way(i, i + 1);
            if (i == 0 || !is_inked(i - 1)) path += fmt::format("M{} {}", from.x, from.y);
            path += fmt::format("Q{} {} {} {}", by.x, by.y, to.x, to.y);
        }
        return path;
    }

    /// No route is on water, so a river that ends beside it is drawn on to the shore.
    Pixel end_of(const Route& route, Hex end) const {
        const HexDirection* side = first_where(values_of<HexDirection>, [&](HexDirection one) {
            return sheet_.terrain_at(end.toward(one)) == Terrain::water;
        });
        if (!side || route.kind != RouteKind::river) return course_at(end, route.kind);
        const Pixel land = middle_of(end), sea = middle_of(end.toward(*side));
        return {(land.x + sea.x) / 2, (land.y + sea.y) / 2};
    }

    void draw_routes(RouteKind kind) {
        std::string path;
        for (const Route& route : sheet_.routes) {
            if (route.kind == kind) path += course_of(route);
        }
        if (!path.empty()) routes_.add(kind);
        body_ += route_along(kind, path);
    }

    void draw_zone(const Zone& zone) {
        std::vector<char> is_within(sheet_.terrain.size());
        for (const Hex hex : zone.hexes) is_within[sheet_.index_of(hex)] = 1;
        std::string edge;
        const std::string letter = zone_letter(static_cast<std::size_t>(&zone - sheet_.zones.data()));
        for (const Hex hex : zone.hexes) {
            if (!shows(hex)) continue;
            has_zones_ = true;
            for (const HexDirection side : values_of<HexDirection>) {
                const Hex next = hex.toward(side);
                if (!sheet_.has(next) || is_within[sheet_.index_of(next)] == 0) edge += side_of(hex, side, 1);
            }
            body_ += fmt::format("<text x='{}' y='{}' font-size='8' font-weight='bold' fill='#b3261e'>{}</text>",
                                 middle_of(hex).x + 24, middle_of(hex).y + 3, letter);
        }
        body_ += fmt::format("<path d='{}' {}/>\n", edge, zone_style);
    }

    void draw_numbers() {
        body_ += "<g font-size='8' fill='#55524a'>";
        for_each_hex([&](Hex hex) {
            body_ +=
                fmt::format("<text x='{}' y='{}'>{}</text>", middle_of(hex).x, middle_of(hex).y - 18, hex_number(hex));
        });
        body_ += "</g>\n";
    }

    /// A box for so many letters, moved in from the edge of the picture if it must be.
    LabelBox box_at(Pixel middle, std::size_t letters) const {
        const int half = 13 * static_cast<int>(letters) / 4 + 2;
        return {{std::clamp(middle.x, half, width_ - half), middle.y}, half};
    }
    bool is_clear(const LabelBox& box) const {
        const auto [first, last] =
            std::pair(taken_.lower_bound(box.middle.y - 20), taken_.upper_bound(box.middle.y + 20));
        return std::none_of(first, last, [&](const auto& other) { return box.meets(other.second); });
    }
    void write_label(const LabelBox& box, const std::string& words, std::string_view style) {
        taken_.emplace(box.middle.y, box);
        body_ += fmt::format(
            "<text x='{}' y='{}' font-size='11' {} stroke='#fff' stroke-width='3' paint-order='stroke' "
            "pointer-events='none'>{}</text>\n",
            box.middle.x, box.middle.y + 4, style, escape_markup(words));
    }

    void draw_markers() {
        constexpr std::size_t most_in_a_hex = 3;
        for (const auto& [where, markers] : markers_) {
            const Pixel at = middle_of(markers.front()->at);
            const int count = static_cast<int>(std::min(markers.size(), most_in_a_hex));
            for (int i = 0; i < count; ++i) {
                const Emblem emblem = markers[static_cast<std::size_t>(i)]->emblem;
                body_ += emblem_at(emblem, {at.x + 10 * (2 * i - count + 1), at.y});
                emblems_.add(emblem);
            }
            taken_.emplace(at.y, LabelBox{at, 10 * count, 10});
            // It is not seen. A page that shows the map can make it a link.
            body_ += fmt::format("<path data-area='{}' d='M{} {}{}' fill='none'/>\n", hex_number(markers.front()->at),
                                 at.x, at.y, hex_outline);
        }
        for (const auto& [where, markers] : markers_) {
            for (const Marker* marker : markers) name_marker(*marker);
        }
    }

    /// Under it if there is room, and otherwise wherever there is. Failing that it is left to the key.
    void name_marker(const Marker& marker) {
        const std::string words = label_words(marker.name);
        const Pixel at = middle_of(marker.at);
        const int aside = box_at(at, words.size()).half_width;
        const bool is_town = marker.emblem == Emblem::town || marker.emblem == Emblem::home;
        for (const Pixel offset : std::array<Pixel, 7>{
                 {{0, 18}, {aside - 8, 18}, {8 - aside, 18}, {aside + 12, 0}, {-aside - 12, 0}, {0, 32}, {0, -32}}}) {
            const LabelBox box = box_at({at.x + offset.x, at.y + offset.y}, words.size());
            if (!words.empty() && is_clear(box)) return write_label(box, words, is_town ? "font-weight='bold'" : "");
        }
    }

    void name_route(const Route& route) {
        const std::string words = label_words(route.name.str());
        for (std::size_t tried = 0; !words.empty() && tried < route.path.size(); ++tried) {
            const Hex hex = route.path[(route.path.size() / 2 + tried) % route.path.size()];
            const bool is_river = route.kind == RouteKind::river;
            const LabelBox box = box_at({middle_of(hex).x, middle_of(hex).y + (is_river ? 22 : 14)}, words.size());
            if (shows(hex) && !markers_.contains({hex.row, hex.column}) && is_clear(box))
                return write_label(
                    box, words, is_river ? "font-style='italic' fill='#1f5c8f'" : "font-style='italic' fill='#4a3320'");
        }
    }

    void draw_legend() {
        top_ += 12;
        legend_ =
            compass_at(hex_border + 13, top_ + 26) +
            fmt::format(
                "<g transform='translate({} {})' stroke='#000'><path d='M24-16h112v5h-112z' fill='#fff'/><path "
                "d='M24-16h56v5h-56z'/>"
                "<g stroke='none'><text x='24' y='2'>0</text><text x='77' y='2'>6</text><text x='129' y='2'>12</text>"
                "<text x='24' y='18'>One hex is 6 miles</text></g></g>\n",
                hex_border + 13, top_ + 26);
        constexpr int start = hex_border + 185, step = 122;
        Pixel at{start - step, top_ + 12};
        const auto next = [&](std::string_view meaning) {
            at = at.x + 2 * step - 14 > width_ ? Pixel{start, at.y + 28} : Pixel{at.x + step, at.y};
            legend_ += fmt::format("<text x='{}' y='{}' font-size='11'>{}</text>", at.x + 18, at.y + 4,
                                   lines::capitalised(meaning));
            return at;
        };
        for (const Terrain terrain : values_of<Terrain>) {
            if (!terrains_.has(terrain)) continue;
            const Pixel here = next(name_of(terrain));
            legend_ += fmt::format(
                "<g transform='translate({} {}) scale(.45)'><path d='M0 0{}' fill='{}' stroke='#777'/><use "
                "href='#hex-{}'/></g>\n",
                here.x, here.y, hex_outline, symbol::terrain_glyphs[static_cast<std::size_t>(terrain)].tint,
                name_of(terrain));
        }
        const auto dash = [](Pixel here) { return fmt::format("M{} {}h26", here.x - 13, here.y); };
        for (const RouteKind kind : values_of<RouteKind>) {
            if (routes_.has(kind)) legend_ += route_along(kind, dash(next(name_of(kind))));
        }
        for (const Emblem emblem : values_of<Emblem>) {
            if (emblems_.has(emblem)) legend_ += emblem_at(emblem, next(emblem_words(emblem)));
        }
        if (has_zones_)
            legend_ +=
                fmt::format("<path d='{}' stroke-linecap='round' {}/>\n", dash(next("zone, by letter")), zone_style);
        top_ = std::max(top_ + 56, at.y + 24);
    }

    const RegionSheet& sheet_;
    Hex first_;
    Hex last_;
    Pixel corner_;  // The middle of `first_`, were its column odd.
    int width_ = 0;
    int top_ = 0;
    std::map<std::pair<int, int>, std::vector<const Marker*>> markers_;
    std::multimap<int, LabelBox> taken_;  // By how far down each is.
    EnumSet<Terrain> terrains_;
    EnumSet<RouteKind> routes_;
    EnumSet<Emblem> emblems_;
    bool has_zones_ = false;
    std::string body_;
    std::string legend_;
};

}  // namespace

std::string region_svg(const RegionSheet& sheet, Hex first, Hex last) {
    return framed(RegionPicture(sheet, first, last).draw());
}

std::string atlas_svg(const std::optional<RegionSheet>& region, std::span<const Sheet> levels) {
    const Drawn below = draw_sheets(levels);
    if (!region) return framed(below);
    const Drawn above = RegionPicture(*region, {1, 1}, {widest_map, widest_map}).draw();
    return framed({std::max(above.width, below.width), above.height + below.height,
                   fmt::format("{}<g transform='translate(0 {})'>\n{}</g>\n", above.body, above.height, below.body)});
}

}  // namespace tenfoot
