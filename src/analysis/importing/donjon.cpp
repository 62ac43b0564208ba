#include <fmt/format.h>

#include "analysis/generation/manuscript.hpp"
#include "analysis/importing/survey.hpp"
#include "analysis/lines/names.hpp"
#include "tenfoot/detail/base/limits.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// donjon's JSON. Each cell is a mask of bits, and each door is a cell of corridor.
namespace tenfoot::importing {
namespace {

namespace bit {
constexpr std::uint32_t room = 0x2, corridor = 0x4, room_id = 0xFFC0;
constexpr std::uint32_t arch = 0x10000, door = 0x20000, locked = 0x40000, trapped = 0x80000, secret = 0x100000,
                        portcullis = 0x200000, stairs_down = 0x400000, stairs_up = 0x800000;
constexpr std::uint32_t doorway = arch | door | locked | trapped | secret | portcullis;
}  // namespace bit
constexpr int room_id_shift = 6;

/// Text, or a list of texts with rules between them.
std::string paragraph_of(const wire::Json& json) {
    std::string paragraph = json.is_string() && json.text != "--" ? sentence_of(json.text.view()) : "";
    for (const wire::Json& part : json.items) generation::add_sentence(paragraph, paragraph_of(part));
    return paragraph;
}

void add_headed(std::string& note, std::string_view heading, const wire::Json& json) {
    if (const std::string words = paragraph_of(json); !words.empty())
        generation::add_sentence(note, fmt::format("{}: {}", heading, words));
}

class DonjonReader {
public:
    explicit DonjonReader(const wire::Json& document)
        : document_(document),
          bleed_(document["settings"].find("bleed") ? whole_number(document["settings"], "bleed") : 0) {}

    Survey read() {
        survey_.name = document_["settings"]["name"].text.str();
        survey_.description = paragraph_of(document_["details"]["history"]);
        survey_.keeps_its_numbers = true;
        survey_.is_cavern = document_["settings"]["dungeon_layout"].text == "Cavernous";
        for (const wire::Json& room : list(document_, "rooms")) {
            if (!room.is_null()) add_room(room);
        }
        read_cells();
        for (const auto& [cell, mask] : doorways_) add_door(cell, mask);
        for (const wire::Json& way : document_["egress"].items) add_way_in(way);
        add_notes();
        return std::move(survey_);
    }

private:
    struct ListedDoor {
        Direction into_room;
        std::string description;
    };

    /// With ways out, the cells have a margin that most coordinates leave out.
    Cell cell_of(const wire::Json& place) const {
        return {whole_number(place, "col") + bleed_, whole_number(place, "row") + bleed_};
    }

    static Direction side_called(const wire::Json& at, const Text& name) {
        const Direction* side =
            first_where(values_of<Direction>, [&](Direction one) { return name_of(one) == name.view(); });
        if (!side) refuse(at, "expected north, south, east or west");
        return *side;
    }

    void add_room(const wire::Json& json) {
        const int id = whole_number(json, "id");
        if (!rooms_.emplace(id, size_of(survey_.rooms)).second) refuse(json, fmt::format("there are two rooms {}", id));
        const wire::Json& detail = json["contents"]["detail"];
        Chamber room{.text = paragraph_of(detail["room_features"])};
        if (symbol::label_of(size_of(survey_.rooms) + 1) != std::to_string(id))
            room.note = fmt::format("Room {} of donjon's key.", id);
        for (const auto& [field, heading, loss] :
             {std::tuple("monster", "donjon's monsters", "rooms' monsters, which are another game's and so are notes"),
              std::tuple("trap", "donjon's trap", traps),
              std::tuple("hidden_treasure", "donjon's hidden treasure", "hidden treasures, which are notes")}) {
            add_headed(room.note, heading, detail[field]);
            if (detail.find(field)) survey_.lose(loss);
        }
        for (const wire::Json& wall : json["doors"].items) {
            const Direction side = side_called(wall, wall.key);
            for (const wire::Json& door : wall.items) {
                const Cell cell = cell_of(door);
                const bool is_new =
                    listed_.emplace(std::pair(cell.y, cell.x), ListedDoor{opposite(side), door["desc"].text.str()})
                        .second;
                if (is_new && door.find("trap")) survey_.lose(traps);
                add_headed(room.note, fmt::format("donjon's trap on a door to the {}", name_of(side)), door["trap"]);
                add_headed(room.note, fmt::format("Secret door to the {}", name_of(side)), door["secret"]);
            }
        }
        survey_.rooms.push_back(std::move(room));
    }

    void read_cells() {
        const std::vector<wire::Json>& rows = list(document_, "cells");
        for (int y = 0; y < size_of(rows); ++y) {
            const wire::Json& row = nth(rows, y);
            if (!row.is_array() || row.items.size() != rows.front().items.size())
                refuse(row, "each row of \"cells\" must be a list as long as the first");
            if (std::max(size_of(rows), size_of(row.items)) > limits::level_side) refuse(row, too_large);
            for (int x = 0; x < size_of(row.items); ++x) read_cell({x, y}, nth(row.items, x));
        }
    }

    void read_cell(Cell cell, const wire::Json& json) {
        if (!json.integer()) refuse(json, "a cell must be a whole number");
        const auto mask = static_cast<std::uint32_t>(json.integer().value_or(0));
        if ((mask & (bit::room | bit::corridor)) == 0) return;
        const int id = static_cast<int>((mask & bit::room_id) >> room_id_shift);
        const bool is_room = (mask & bit::room) != 0;
        if (is_room && !rooms_.contains(id))
            refuse(json, fmt::format("this cell is of room {}, which \"rooms\" lacks", id));
        survey_.dig(cell, is_room ? rooms_[id] : Patch::corridor);
        if ((mask & bit::doorway) != 0) doorways_.emplace_back(cell, mask);
        if ((mask & (bit::stairs_down | bit::stairs_up)) != 0)
            survey_.stairs.push_back({cell, (mask & bit::stairs_down) != 0});
    }

    /// That it is stuck, or locked as well as trapped, is only in its description.
    void add_door(Cell cell, std::uint32_t mask) {
        const auto listed = listed_.find({cell.y, cell.x});
        const bool is_listed = listed != listed_.end();
        const auto is = [&](std::string_view word) {
            return is_listed && listed->second.description.find(word) != std::string::npos;
        };
        const Direction side = is_listed                                          ? listed->second.into_room
                               : survey_.has_floor(cell.toward(Direction::north)) ? Direction::north
                                                                                  : Direction::west;
        const bool is_secret = (mask & bit::secret) != 0, is_locked = (mask & bit::locked) != 0 || is("Locked");
        if ((mask & bit::portcullis) != 0) survey_.lose(portcullises);
        if (is_secret && (is_locked || is("Stuck")))
            survey_.lose("secret doors that were also locked or stuck, which are only secret");
        survey_.add_doorway(cell, side,
                            (mask & bit::arch) != 0                        ? symbol::open
                            : is_secret                                    ? symbol::secret
                            : is_locked                                    ? symbol::locked
                            : (mask & bit::portcullis) != 0 || is("Stuck") ? symbol::stuck
                                                                           : symbol::door);
    }

    /// The floor runs on to the edge of the map.
    void add_way_in(const wire::Json& way) {
        const Direction outwards = side_called(way, way["dir"].text);
        Cell cell = cell_of(way);
        if (!survey_.has_floor(cell)) refuse(way, "this way out is in solid rock");
        while (survey_.has_floor(cell.toward(outwards))) cell = cell.toward(outwards);
        survey_.ways_in.push_back(cell);
    }

    void add_notes() {
        for (const wire::Json& detail : document_["details"].items) {
            if (detail.key != "history" && detail.key != "size")
                add_headed(survey_.note, lines::capitalised(detail.key.view()), detail);
        }
        add_headed(survey_.note, "donjon's wandering monsters", document_["wandering_monsters"]);
        survey_.lose("wandering monsters, which are another game's and so are a note",
                     size_of(document_["wandering_monsters"].items));
        for (const wire::Json& feature : document_["corridor_features"].items) {
            for (const wire::Json& mark : feature["marks"].items) {
                survey_.remarks.push_back(
                    {{whole_number(mark, "col"), whole_number(mark, "row")}, paragraph_of(feature["detail"])});
                survey_.lose("features and traps of corridors, which are notes");
            }
        }
    }

    static constexpr const char* traps = "traps of rooms and doors, which are another game's and so are notes";

    const wire::Json& document_;
    int bleed_;
    Survey survey_;
    std::map<int, int> rooms_;  ///< By id.
    std::map<std::pair<int, int>, ListedDoor> listed_;
    std::vector<std::pair<Cell, std::uint32_t>> doorways_;
};

}  // namespace

Survey read_donjon(const wire::Json& document) { return DonjonReader(document).read(); }

}  // namespace tenfoot::importing
