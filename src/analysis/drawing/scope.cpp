#include "analysis/drawing/scope.hpp"

#include <fmt/format.h>

#include "analysis/drawing/hex_lists.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot::drawing {
namespace {

constexpr std::array<std::string_view, 4> part_words{"area", "feature", "mark", "door"};

template <class Visit>
void for_names_of(const KnownLevel& level, Part part, Visit visit) {
    if (part == Part::area || part == Part::feature) {
        for (const auto& each : part == Part::area ? level.areas : level.features) visit(each.first);
    } else {
        for (const auto& each : part == Part::mark ? level.marks : level.doors) visit(each.first);
    }
}

bool has_part(const KnownLevel& level, Part part, const std::string& name) {
    if (part == Part::area || part == Part::feature)
        return (part == Part::area ? level.areas : level.features).contains(name);
    return (part == Part::mark ? level.marks : level.doors).contains(name);
}

std::optional<Cell> cell_in(const Json& pair) {
    const auto fits = [](const Json& one) { return one.integer() >= 0 && one.integer() <= limits::number; };
    if (pair.items.size() != 2 || !all_of(pair.items, fits)) return std::nullopt;
    return Cell{static_cast<int>(*pair.items[0].integer()), static_cast<int>(*pair.items[1].integer())};
}

}  // namespace

KnownLevel& Scope::add_level(const Text& dungeon_id, std::int64_t number) {
    KnownLevel& level = levels_.emplace_back(KnownLevel{dungeon_id, number});
    if (numbered_.emplace(std::pair(dungeon_id, number), &level).second) of_number_[number].push_back(&level);
    return level;
}

void Scope::add_written_feature(KnownLevel& level, const Json& feature, const std::string& name) {
    KnownSite site{feature["id"].text, cell_in(feature["cell"])};
    for (const Json& use : feature["uses"].items) site.uses.emplace(use["label"].text.str(), use["id"].text);
    level.features.emplace(name, std::move(site));
}

void Scope::add_written(KnownLevel& level, const Json& owner) {
    for (const Json& feature : owner["features"].items) add_written_feature(level, feature, feature["id"].text.str());
    for (const Json& area : owner["areas"].items) {
        const std::vector<Json>& cells = area["cells"].items;
        level.areas.emplace(area["id"].text.str(),
                            KnownSite{area["id"].text, cells.empty() ? std::nullopt : cell_in(cells[0])});
        add_written(level, area);
    }
}

void Scope::add_content(const Json& adventure) {
    for (const auto& [list, kind] : {std::pair("items", Kind::item),
                                     {"spells", Kind::spell},
                                     {"classes", Kind::calling},
                                     {"characters", Kind::person},
                                     {"dungeons", Kind::dungeon}}) {
        for (const Json& one : adventure[list].items) names.define(kind, one["name"].text.view(), one["id"].text);
    }
    for (const Json& one : adventure["magic_items"].items)
        names.define_magic_item(one["name"].text.view(), one["id"].text);
    for (const Json& one : adventure["monsters"].items)
        names.define_monster(one["name"].text.view(), one["id"].text, one["display_name_plural"].text.view());
    add_valuables(adventure);
}

void Scope::add_valuables(const Json& json) {
    const bool is_valuable = is_among(json["kind"].text.view(), "gem|jewellery") && json["id"].is_string();
    if (is_valuable) names.define(Kind::item, json["id"].text.view(), json["id"].text);
    for (const Json& item : json.items) add_valuables(item);
}

void Scope::index() {
    for (const KnownLevel& level : levels_) {
        for (const Part part : {Part::area, Part::feature, Part::mark, Part::door})
            for_names_of(level, part, [&](const std::string& name) { owners_[{part, name}].push_back(&level); });
    }
    for (const auto& [id, town] : towns_) {
        for (const auto& [name, feature] : town.features) owners_[{Part::feature, name}].push_back(&town);
    }
}

const KnownLevel* Scope::find_level(const Text& dungeon_id, std::int64_t number) const {
    const auto found = numbered_.find({dungeon_id, number});
    return found == numbered_.end() ? nullptr : found->second;
}

const KnownLevel& Scope::read_level(Words words) const {
    if (words.is("town")) return levels_.front();
    if (const auto town = towns_.find(town_named(*this, words)); town != towns_.end() && !words.integer())
        return town->second;
    const std::vector<Words> parts = words.split('.');
    const std::optional<std::int64_t> number = parts.empty() ? std::nullopt : parts.back().integer();
    if (!number || parts.size() > 2)
        words.fail(quote(words.text()) + " is no level", "write 2, or crypt.2 to name its dungeon");
    const Text dungeon_id = parts.size() == 2 ? names.read(Kind::dungeon, parts[0]) : here ? here->dungeon_id : Text();
    if (const KnownLevel* level = find_level(dungeon_id, *number)) return *level;
    const auto found = of_number_.find(*number);
    if (parts.size() == 2 || found == of_number_.end())
        words.fail(is_unsure ? "" : fmt::format("there is no level {}", *number));
    if (found->second.size() > 1) {
        words.fail(fmt::format("more than one dungeon has a level {}", *number),
                   fmt::format("write {}.{}", word_for(found->second[0]->dungeon_id.view()), *number));
    }
    return *found->second.front();
}

std::pair<const KnownLevel*, Words> Scope::read_prefix(Words words) const {
    const std::vector<Words> parts = words.split('.');
    if (parts.size() < 2) return {levels_.size() == 2 && read_cell(words) ? &levels_.back() : nullptr, words};
    return {&read_level(parts.front().through(parts[parts.size() - 2])), parts.back()};
}

std::optional<Reference> Scope::find(Part part, Words words) const {
    const auto [level, last] = read_prefix(words);
    std::string capitals = last.said();
    for (char& letter : capitals)
        letter = part == Part::area && is_letter(letter) ? static_cast<char>(letter & ~0x20) : letter;
    for (const std::string& name : {last.said(), capitals}) {
        const KnownLevel* nearest = level ? level : here;
        if (nearest && has_part(*nearest, part, name)) return Reference{nearest, name};
        const auto owners = owners_.find({part, name});
        if (level || owners == owners_.end()) continue;
        if (owners->second.size() == 1) return Reference{owners->second.front(), name};
        const auto spelt = [&](const KnownLevel* one) {
            return prefix_of(one->dungeon_id, one->number) + word_for(name);
        };
        words.fail(
            fmt::format("more than one level has the {} {}", part_words[static_cast<std::size_t>(part)], quote(name)),
            "write " + spelt(owners->second[0]) + " or " + spelt(owners->second[1]));
    }
    return std::nullopt;
}

Reference Scope::read(Part part, Words words) const {
    if (const std::optional<Reference> found = find(part, words)) return *found;
    if (is_unsure) words.fail("");
    const auto [level, last] = read_prefix(words);
    NearestName nearest(last.said());
    if (region.exists && hex_numbered(words.text())) read_hex(*this, words);
    for (const auto& [id, town] : towns_)
        for_names_of(town, part, [&](const std::string& name) { nearest.offer(name); });
    std::string known;
    for (const KnownLevel& each : levels_) {
        for_names_of(each, part, [&](const std::string& name) {
            nearest.offer(name);
            if (known.size() < 60 && (!level || level == &each))
                known += (known.empty() ? "there are " : ", ") +
                         (level ? "" : prefix_of(each.dungeon_id, each.number)) + word_for(name);
        });
    }
    words.fail(fmt::format("{} {} {}", level ? "that level has no" : "no level has the",
                           part_words[static_cast<std::size_t>(part)], quote(last.said())),
               nearest.name().empty() || nearest.name() == last.said() ? known : nearest.suggestion());
}

std::string Scope::prefix_of(const Text& dungeon_id, std::int64_t number) const {
    if (number == 0) return dungeon_id.empty() ? "town." : word_for(dungeon_id.view()) + '.';
    if (levels_.size() == 2) return {};
    const auto found = of_number_.find(number);
    const bool is_alone = found != of_number_.end() && found->second.size() == 1;
    return fmt::format("{}{}.", is_alone ? "" : word_for(dungeon_id.view()) + '.', number);
}

void Scope::spend(std::size_t things, Place place) {
    spent_ += things;
    if (spent_ > most_things_made)
        throw Mistake{place, "a drawing's words stand for at most 1,000,000 items, actions and conditions"};
}

std::string Scope::unique(const std::string& wanted) {
    std::string name = wanted;
    while (!given_.try_emplace(name, 1).second) name = fmt::format("{}_{}", wanted, ++given_[wanted]);
    return name;
}

Json cell_json(Cell cell) { return {.kind = JsonKind::array, .items = {Json::number(cell.x), Json::number(cell.y)}}; }

std::optional<Cell> read_cell(Words words) {
    if (!words.text().starts_with('[')) return std::nullopt;
    try {
        if (const std::optional<Cell> cell = cell_in(wire::parse(words.text()))) return cell;
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): the same mistake as any other that is no cell.
    }
    words.fail(quote(words.text()) + " is no cell", "write [3, 4], counting from [0, 0] at the north-west");
}

void put_level(Json& object, const KnownLevel& level, Words where, const std::string& prefix) {
    if (level.number == 0 && !level.dungeon_id.empty())
        put(object, "town_id", where.mean(Json::string(level.dungeon_id)));
    if (level.number == 0) return;
    put(object, prefix + "dungeon_id", where.mean(Json::string(level.dungeon_id)));
    put(object, prefix + "level_number", where.mean(Json::number(level.number)));
}

std::string word_for(std::string_view id) {
    const auto is_plain = [](char letter) {
        return is_letter(letter) || is_digit(letter) || contains(std::string_view("_-$*"), letter);
    };
    const bool is_grammar =
        is_among(plain(id), "if|unless|and|or|not|again|day|night|town|everyone|true|false|null|in|at");
    return !id.empty() && all_of(id, is_plain) && !is_grammar ? std::string(id) : wire::to_string(Json::string(id));
}

}  // namespace tenfoot::drawing
