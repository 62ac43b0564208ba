#include "analysis/generation/region.hpp"

#include <fmt/format.h>

#include "analysis/drawing/hex_lists.hpp"
#include "analysis/generation/country.hpp"
#include "analysis/generation/manuscript.hpp"
#include "analysis/generation/wordsmith.hpp"
#include "analysis/lines/names.hpp"
#include "analysis/maps/hex_grid.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "text/layout.hpp"

/// A region is one adventure. Each dungeon is made and tuned as if it stood alone, and is then given a hex and a
/// patron.
namespace tenfoot::generation {
namespace {

constexpr int miles_to_a_hex = 6, rumours_in_a_town = 6;

std::vector<Terrain> terrains_for(Theme theme) {
    using enum Terrain;
    switch (theme) {
        case Theme::caves:
        case Theme::mine: return {hills, mountains};
        case Theme::crypt: return {barren, desert, swamp, hills};
        case Theme::settlement: return {forest, jungle, desert, grassland};
        case Theme::temple: return {forest, jungle, swamp, mountains};
        case Theme::tower: break;
    }
    return {hills, barren, swamp, mountains};
}

/// What the dungeons of one file must not have in common, and what they may.
class Register {
public:
    bool admits(const Draft& draft) const {
        return !any_of(names_in(draft), [&](const std::string& name) { return taken_.contains(name); });
    }

    /// Gives its content, less the kinds of monster that are already in the file.
    std::string enter(const Draft& draft) {
        taken_.merge(names_in(draft));
        std::string fresh;
        bool is_wanted = true;
        for (std::string_view rest = draft.chapter.content; !rest.empty();) {
            const std::string_view line = take_until(rest, '\n');
            if (!line.starts_with(' ')) is_wanted = defined_.emplace(line).second;
            if (is_wanted) fresh.append(line) += '\n';
        }
        return fresh;
    }

private:
    /// Its plot, its site and its patron; each flag that it sets; and each thing that it defines, but for a monster
    /// that is defined just so already.
    std::set<std::string> names_in(const Draft& draft) const {
        std::set<std::string> names{draft.scenario, draft.chapter.site, draft.chapter.patron, draft.chapter.chief};
        for (std::string_view rest = draft.chapter.content; !rest.empty();) {
            const std::string_view line = take_until(rest, '\n');
            const bool is_shared = line.starts_with("monster ") && defined_.contains(std::string(line));
            if (!line.starts_with(' ') && !is_shared) names.emplace(line.substr(0, line.find(':')));
        }
        for (std::string_view rest = draft.chapter.body; !rest.empty();) {
            if (const std::string_view line = without_margins(take_until(rest, '\n')); line.starts_with("set "))
                names.emplace(line);
        }
        return names;
    }

    // A party on a leash could not roam, and a prisoner's death on the road would end the whole game.
    std::set<std::string> taken_{"escape", "rescue"};
    std::set<std::string> defined_;
};

struct Delve {
    Id id;
    Hex at;
    std::size_t town = 0;  ///< Where its patron lives.
    int level = 1;
    Chapter chapter;
};

class RegionMaker {
public:
    RegionMaker(const GenerationWork& work, Generated& result)
        : work_(work),
          result_(result),
          options_(result.options),
          dice_(options_.seed, "generation_region"),
          words_(Dice(options_.seed, "generation_region_words")),
          country_(raise_land(options_.size.value(), dice_)) {}

    void run() {
        settle(country_, dice_);
        words_.add_scope(std::string(name_of(country_.climate)));
        for (Marker& town : country_.sheet.markers) town.name = towns_.emplace_back(fresh_name("town of a region"));
        words_.set("home", towns_.front());
        words_.set("region", name_ = words_.word("region").text());
        std::array themes = values_of<Theme>;
        for (int i = 0; i < options_.dungeons.value(); ++i)
            add_delve(i, options_.theme.value_or(deal(dice_, themes, static_cast<std::size_t>(i) % themes.size())));
        for (Route& route : country_.sheet.routes) name_route(route);
        const std::string places = write_places();
        result_.name = lines::capitalised(name_);
        result_.scenario = "region";
        result_.words = write_front();
        result_.words += write_towns() + '\n' + places + '\n';
        result_.words += write_zones() + '\n';
        result_.words += write_quest() + '\n' + content_;
        for (const Delve& delve : delves_) result_.words += '\n' + write_delve(delve);
    }

private:
    /// The lists are long enough that one is soon found.
    std::string fresh_name(std::string_view list) {
        for (;;) {
            if (std::string name = words_.word(list).text(); names_.insert(naming::slug(name)).second) return name;
        }
    }

    std::size_t town_nearest(Hex hex) const {
        return static_cast<std::size_t>(
            highest_by(country_.towns, [&](Hex town) { return -hexes_between(hex, town); }) - country_.towns.data());
    }

    /// Sets `{far}` and `{way}`, for directions from a town.
    void point(std::size_t town, Hex to) {
        words_.set("town", towns_[town]);
        words_.set("far", std::to_string(miles_to_a_hex * hexes_between(country_.towns[town], to)));
        words_.set("way", std::string(name_of(bearing_of(country_.towns[town], to))));
    }

    void add_delve(int index, Theme theme) {
        int furthest = 0;
        for (const Hex hex : country_.mainland)
            furthest = std::max(furthest, hexes_between(hex, country_.towns.front()));
        const int reach = 2 + index * std::max(0, furthest - 4) / std::max(1, options_.dungeons.value() - 1);
        Delve delve{.at = find_site(country_, reach, terrains_for(theme), dice_),
                    .level = std::min(options_.level + index, GenerationOptions::highest_level)};
        delve.town = index == 0 ? 0 : town_nearest(delve.at);
        const int namesakes =
            count_where(delves_, [&](const Delve& one) { return one.id.view().starts_with(name_of(theme)); });
        delve.id = std::string(name_of(theme)) + (namesakes > 0 ? '_' + std::to_string(namesakes + 1) : "");
        while (!dig(delve, theme)) continue;
        country_.sheet.markers.push_back({delve.at, Emblem::dungeon, delve.chapter.site});
        // A new party is not sent where it can get lost.
        if (delve.level < 3) blaze_trail(country_, delve.at);
        delves_.push_back(std::move(delve));
    }

    /// False if the dungeon that the next seed gives would clash with an earlier one.
    bool dig(Delve& delve, Theme theme) {
        GenerationOptions wanted{.rooms = options_.rooms,
                                 .depth = options_.depth,
                                 .level = delve.level,
                                 .theme = theme,
                                 .seed = dice_.next()};
        Generated made;
        const Commission commission{.floors = map_floors(wanted, made),
                                    .theme = theme,
                                    .party_level = delve.level,
                                    .seed = wanted.seed,
                                    .town = towns_[delve.town]};
        Draft draft = stock_and_write(commission, {likely_danger(commission, options_.win_rate)});
        if (!register_.admits(draft)) return false;
        if (options_.tune) draft = tune_and_prove(commission, options_.win_rate, work_, made);
        if (!register_.admits(draft) || (options_.tune && !made.proved && ++unsound_ <= options_.dungeons.value()))
            return false;
        content_ += register_.enter(draft);
        delve.chapter = std::move(draft.chapter);
        for (int Generated::* count :
             {&Generated::loops, &Generated::gates, &Generated::hidden_rooms, &Generated::runs, &Generated::wins,
              &Generated::stalls, &Generated::trials, &Generated::runs_in_all})
            result_.*count += made.*count;
        result_.reached = made.reached && (delves_.empty() || result_.reached);
        result_.dungeons.push_back(
            {lines::capitalised(delve.chapter.site), delve.at, delve.level, made.runs, made.wins});
        return true;
    }

    void name_route(Route& route) {
        words_.set("town", towns_[town_nearest(route.path.back())]);
        if (route.kind != RouteKind::trail) route.name = fresh_name(route.kind == RouteKind::road ? "road" : "river");
    }

    std::string write_places() {
        Manuscript page(scope_);
        const int wanted = 2 + size_of(country_.mainland) / 24;
        for (int i = 0; i < wanted; ++i) {
            const std::optional<Hex> hex = find_lonely_hex(country_, dice_);
            if (!hex) break;
            Told told = i % 6 == 1 ? words_.tell("castle") : Told{};
            const bool is_castle = static_cast<bool>(told);
            if (!told) told = words_.tell("place", name_of(country_.at(*hex)));
            if (!told) told = words_.tell("place", "wayside");
            if (!told || !names_.insert(naming::slug(told.text())).second) continue;
            page.prose(0, "hex " + hex_number(*hex), told.text());
            page.prose(1, "text", told["text"]);
            page.prose(1, "note", told["note"]);
            page.passage(1, told["more"]);
            places_.push_back({*hex, is_castle ? Emblem::castle : Emblem::place, told.text()});
            country_.sheet.markers.push_back(places_.back());
            if (!told["find"].empty()) write_find(page, *hex, told["find"]);
        }
        return std::move(page.text());
    }

    static void write_find(Manuscript& page, Hex hex, const std::string& actions) {
        page.line(0, fmt::format("on enter hex {}:", hex_number(hex)));
        page.passage(1, actions);
    }

    std::string write_front() {
        Manuscript page(scope_);
        const RegionSheet& sheet = country_.sheet;
        std::string description = words_.tell("lie of the land").text();
        add_sentence(description, words_.tell("state of the land").text());
        page.prose(0, "name", lines::capitalised(name_));
        page.prose(0, "description", description);
        point(0, delves_.front().at);
        words_.set("site", delves_.front().chapter.site);
        page.prose(0, "hook", words_.word("first errand").text());
        if (delves_.size() > 1) page.prose(0, "hook", words_.word("later errands").text());
        page.line(0, fmt::format("party: level {}, 4 to 6\n", options_.level));
        page.prose(0, "region", lines::capitalised(name_));
        page.text() += symbol::hex_grid_text(sheet) + "//  " + symbol::hex_legend_text(sheet, "\n//  ") + '\n';
        const bool has_trails = any_of(sheet.routes, [](const Route& one) { return one.kind == RouteKind::trail; });
        page.line(1, fmt::format("charted: within 2 of {}, along the roads{}", towns_.front(),
                                 has_trails ? ", along the trails" : ""));
        drawing::KnownRegion known{.width = sheet.width, .height = sheet.height};
        for (const Hex hex : country_.hexes) known.terrain.push_back(country_.at(hex));
        for (const Route& route : sheet.routes)
            page.list(0, std::string(name_of(route.kind)) + (route.name.empty() ? "" : ' ' + route.name.str()),
                      write_way(known, route.path));
        return std::move(page.text());
    }

    /// The nearest dungeons and places are what is talked of.
    void write_rumours_of(Manuscript& page, std::size_t town) {
        const auto nearness = [&](Hex hex) { return std::pair(hexes_between(hex, country_.towns[town]), hex); };
        std::vector<std::string> rumours;
        for (const Delve& delve : delves_) {
            for (std::size_t i = 0; delve.town == town && rumours.size() < 4 && i < 2; ++i)
                rumours.push_back(fmt::format("Of {}: {}", delve.chapter.site, delve.chapter.rumours[i]));
        }
        std::vector<Marker> places = places_;
        std::ranges::sort(places, {}, [&](const Marker& one) { return nearness(one.at); });
        for (std::size_t i = 0; rumours.size() < rumours_in_a_town; ++i) {
            const bool has_place = i < std::min<std::size_t>(places.size(), 4);
            if (has_place) point(town, places[i].at), words_.set("place", mid_sentence(places[i].name));
            rumours.push_back(words_.word(has_place ? "talk of a place" : "talk of the road").text());
        }
        page.line(1, fmt::format("rumours: d{}", rumours.size()));
        for (std::size_t i = 0; i < rumours.size(); ++i) page.prose(2, std::to_string(i + 1), rumours[i]);
    }

    static std::string mid_sentence(std::string name) {
        if (name.starts_with("The ")) name.front() = 't';
        return name;
    }

    std::string write_towns() {
        Manuscript page(scope_);
        for (std::size_t town = 0; town < towns_.size(); ++town) {
            words_.set("town", towns_[town]);
            page.line(0, "");
            page.prose(0, "town at " + hex_number(country_.towns[town]), towns_[town]);
            const std::string look = words_.word("town look").text();
            page.prose(1, "text", look + ' ' + words_.word("town mood").text());
            write_rumours_of(page, town);
            for (const Delve& delve : std::span(delves_).subspan(1)) {
                if (delve.town == town) write_patron(page, delve);
            }
        }
        return std::move(page.text());
    }

    void write_patron(Manuscript& page, const Delve& delve) {
        point(delve.town, delve.at);
        words_.set("site", delve.chapter.site);
        words_.set("level", std::to_string(delve.level));
        page.prose(0, fmt::format("talk {}_patron in {}", delve.id.view(), towns_[delve.town]),
                   lines::capitalised(delve.chapter.patron + ", " + delve.chapter.trade));
        page.line(
            1, fmt::format("\"Ask {} about work\" again unless heard_of_{}:", delve.chapter.patron, delve.id.view()));
        page.prose(2, "say", words_.word("offer of work").text());
        page.line(2, "set heard_of_" + delve.id.str());
    }

    /// The book's tables would be the end of a new party, so they begin only where these leave off.
    std::string write_zones() {
        Manuscript page(scope_);
        const bool has_trails =
            any_of(country_.sheet.routes, [](const Route& one) { return one.kind == RouteKind::trail; });
        page.line(0, fmt::format("zone patrolled: along the roads{}, settled", has_trails ? ", along the trails" : ""));
        page.passage(1, words_.word("patrolled zone").text());
        std::set<Hex> zoned;
        for (const Hex hex : country_.hexes) {
            if (country_.at(hex) == Terrain::settled || country_.is_on(RouteKind::road, hex) ||
                country_.is_on(RouteKind::trail, hex))
                zoned.insert(hex);
        }
        for (const Delve& delve : delves_) {
            const int fresh = count_where(
                country_.hexes, [&](Hex hex) { return hexes_between(hex, delve.at) <= 1 && zoned.insert(hex).second; });
            if (fresh == 0) continue;
            page.line(0, fmt::format("zone near_{}: within 1 of {}", delve.id.view(), hex_number(delve.at)));
            page.line(1, "wandering: 2 in 6, d6");
            for (const std::string& row : delve.chapter.wanderers) page.line(2, row);
        }
        return std::move(page.text());
    }

    std::string write_quest() {
        Manuscript page(scope_);
        page.line(0, "quest Bring peace to " + name_);
        page.prose(1, "text", words_.word("great quest").text());
        for (const Delve& delve : delves_)
            page.line(1, fmt::format("goal \"Do what {} of {} asks (level {})\": set {}_done", delve.chapter.patron,
                                     towns_[delve.town], delve.level, delve.id.view()));
        page.prose(1, "done", words_.word("peace").text());
        page.line(1, "wins on return");
        return std::move(page.text());
    }

    /// Its quest no longer ends the game, and is reported to its own town.
    std::string write_delve(const Delve& delve) {
        Manuscript page(scope_);
        const bool is_first = &delve == delves_.data();
        page.prose(0,
                   fmt::format("dungeon {} at {}{}", delve.id.view(), hex_number(delve.at),
                               is_first ? "" : " if heard_of_" + delve.id.str()),
                   lines::capitalised(delve.chapter.site));
        page.text() += delve.chapter.body;
        constexpr std::string_view homecoming = "\": town if ";
        for (std::string_view rest = delve.chapter.quest; !rest.empty();) {
            std::string line(take_until(rest, '\n'));
            if (const std::size_t event = line.find(homecoming); event != std::string::npos)
                line.replace(event, homecoming.size(), "\": enter town " + towns_[delve.town] + " if ");
            if (line.starts_with("  reward: ")) line += fmt::format("; set {}_done", delve.id.view());
            if (!line.starts_with("  wins")) page.line(0, line);
            if (line.starts_with("quest ") && !is_first) page.line(1, "begins: set heard_of_" + delve.id.str());
        }
        return std::move(page.text());
    }

    const GenerationWork& work_;
    Generated& result_;
    const GenerationOptions& options_;
    Dice dice_;
    Wordsmith words_;
    Country country_;
    Faults unheard_;
    drawing::Scope scope_{unheard_};
    Register register_;
    std::string name_;
    std::set<std::string> names_;
    std::vector<std::string> towns_;
    std::vector<Marker> places_;
    std::vector<Delve> delves_;
    std::string content_;
    int unsound_ = 0;  // Dungeons that the checker found fault with. Only so many are thrown away.
};

}  // namespace

void generate_region(const GenerationWork& work, Generated& result) {
    RegionMaker(work, result).run();
    if (result.options.tune) result.proved = is_sound(result.adventure());
}

}  // namespace tenfoot::generation
