
#include "analysis/tuning/in_words.hpp"
#include "tenfoot/analysis/drawing.hpp"
#include "tenfoot/analysis/import.hpp"

/// Making edits in the author's own text. Each way in which a value may have been written gives a draft, and the first
/// that reads back as the edited adventure is kept. So a wrong guess can never do harm.
namespace tenfoot {
namespace tuning {
namespace {

using wire::Json;

std::shared_ptr<const Adventure> adventure_in(const Json& document, const std::string& file) {
    wire::ReadContext context{.file = file};
    return read_adventure(document, context);
}

/// The part of a document that stands for something, and its path in the payload.
struct Part {
    const Json* json;
    std::string path;

    Part operator/(const char* key) const { return {&(*json)[key], wire::member_path(path, key)}; }
    Part operator[](std::ptrdiff_t index) const {
        const auto place = static_cast<std::size_t>(index);
        return {place < json->items.size() ? &json->items[place] : &(*json)[""], wire::element_path(path, place)};
    }
};

Part part_for(const Json& document, const Adventure& adventure, const Level& level) {
    const Part payload{document["payload"].is_object() ? &document["payload"] : &document};
    const Part dungeon = (payload / "dungeons")[level.dungeon - adventure.dungeons.data()];
    return (dungeon / "levels")[&level - level.dungeon->levels.data()];
}

/// The line of monsters that an edit is to.
Part part_for(const Json& document, const Adventure& adventure, const Edit& edit) {
    const Area& area = adventure.area(edit.place);
    const Part room = (part_for(document, adventure, *area.level) / "areas")[&area - area.level->areas.data()];
    return (room / "encounter" / "monsters")[edit.line];
}

/// One edit to one text.
class Drafts {
public:
    Drafts(std::string_view text, const std::string& file, const Edit& edit)
        : text_(text),
          file_(file),
          edit_(edit),
          document_(read_document(text, file)),
          before_{.adventure = adventure_in(document_, file)},
          after_(edited(before_, {&edit, 1})),
          wanted_(write_adventure_payload(*after_.adventure)) {}

    std::string best() {
        edit_.dial == Dial::wandering ? draft_wanderers() : draft_monsters();
        for (const Draft& splices : drafts_) {
            if (std::string draft = spliced(std::string(text_), splices); reads_back(draft)) return draft;
        }
        throw ContentValidationError(
            Faults{{.message = "there is no telling where to write " + describe(edit_, before_),
                    .suggestion = "nothing has been changed, so make the edits by hand",
                    .file = file_}});
    }

private:
    bool reads_back(std::string_view draft) const {
        try {
            return write_adventure_payload(*adventure_in(read_document(draft, file_), file_)) == wanted_;
        } catch (const ContentValidationError&) {
            return false;
        }
    }

    void draft(const std::optional<Splice>& splice) {
        if (splice) drafts_.push_back({*splice});
    }

    void draft(const std::vector<Draft>& more) { drafts_.insert(drafts_.end(), more.begin(), more.end()); }

    void draft_monsters() {
        const Adventure& adventure = *before_.adventure;
        const Part written = part_for(document_, adventure, edit_);
        const Json old_payload = wire::parse(write_adventure_payload(adventure));
        const Json new_payload = wire::parse(wanted_);
        const Json& was = *part_for(old_payload, adventure, edit_).json;
        const Json& is = *part_for(new_payload, adventure, edit_).json;
        Draft splices;
        for (const char* key : {"template_id", "count_dice", "count_fixed", "hit_points"}) {
            const std::string json = wire::to_pretty_string(is[key]);
            if (json == wire::to_pretty_string(was[key])) continue;
            if (const std::optional<Splice> splice = set_member(text_, *written.json, key, json))
                splices.push_back(*splice);
        }
        drafts_.push_back(std::move(splices));

        const std::vector<KeyedMonster> lines = lines_at(after_, edit_.place);
        const auto line = static_cast<std::size_t>(edit_.line);
        if (!is_drawing(text_) || line >= lines.size()) return;
        draft(monsters_in_words(text_, written.path, lines_at(before_, edit_.place)[line], lines[line],
                                *adventure.catalog));
    }

    void draft_wanderers() {
        const Part part = part_for(document_, *before_.adventure, before_.adventure->level(edit_.place));
        const Json& level = *part.json;
        const std::string chance = edit_.value.str();
        const std::string object = R"({"chance_in_six": )" + chance + "}";
        if (const Json& wandering = level["wandering"]; wandering.is_object()) {
            draft(set_member(text_, wandering, "chance_in_six", chance));
            if (is_drawing(text_)) draft(chance_in_words(text_, (part / "wandering").path, chance));
            return;
        }
        if (!is_drawing(text_)) return draft(set_member(text_, level, "wandering", object));
        // An author who gives the monsters in JSON gets JSON.
        if (text_.find("\"template_id\"") == std::string_view::npos)
            draft(entry_under_map(level, "wandering: " + chance + " in 6"));
        draft(entry_under_map(level, "wandering: " + object));
    }

    /// A new line, right under the last row of a level's map.
    Splice entry_under_map(const Json& level, const std::string& entry) const {
        std::size_t end = text_.size();
        for (std::size_t at = start_of_line(text_, level.line + 1); at < text_.size();) {
            const std::string_view row = text_.substr(at, text_.find('\n', at) - at);
            const std::size_t first = row.find_first_not_of(" \t\r");
            if (first != std::string_view::npos && (row[first] == '+' || row[first] == '|')) {
                end = at + std::min(row.size(), row.find('\r'));
            } else if (first == 0 && row.front() != '/') {
                break;
            }
            at += row.size() + 1;
        }
        return {end, 0, std::string(line_ending(text_)) + entry};
    }

    std::string_view text_;
    const std::string& file_;
    const Edit& edit_;
    Json document_;
    Scenario before_;
    Scenario after_;
    std::string wanted_;
    std::vector<Draft> drafts_;
};

}  // namespace
}  // namespace tuning

std::string rewritten(std::string text, const std::string& file, std::span<const Edit> edits) {
    for (const Edit& edit : edits) text = tuning::Drafts(text, file, edit).best();
    return text;
}

}  // namespace tenfoot
