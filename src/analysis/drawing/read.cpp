#include <fmt/format.h>

#include "analysis/drawing/hex_lists.hpp"
#include "analysis/drawing/region.hpp"
#include "analysis/drawing/source_lines.hpp"
#include "base/suggest.hpp"
#include "tenfoot/analysis/drawing.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "wire/document.hpp"

/// The order of work: learn every name, define the adventure's own content, read the rest, and put the levels together.
namespace tenfoot {
namespace drawing {
namespace {

class DrawingReader {
public:
    DrawingReader(std::string_view text, Faults& faults) : scope_(faults) {
        for (Block& block : split_entries(text, faults)) entries_.push_back({std::move(block)});
        scope_.is_unsure = !faults.empty();
    }

    Compiled read() {
        for_each_of("region", [&](const Block& entry) { region_.draw(entry); });
        scope_.is_unsure = scope_.is_unsure || (scope_.region.exists && scope_.region.width == 0);
        for (Written& entry : entries_) attempt(entry, [&] { region_.declare(entry.block); });
        is_setting_ = scope_.region.exists &&
                      !any_of(entries_, [](const Written& one) { return is_among(one.block.word, "name|dungeon"); });
        for (Written& entry : entries_) attempt(entry, [&] { declare(entry); });
        scope_.index();
        for (const bool people : {false, true}) {
            for (Written& entry : entries_) {
                if (is_among(entry.block.word, content_words) && (entry.block.word == "person") == people)
                    attempt(entry, [&] { define(entry); });
            }
        }
        for_each_of("road|trail|river", [&](const Block& entry) { region_.read_route(entry); });
        // What follows may add to a town, or look at an area's monsters.
        for (const bool early : {true, false}) {
            for (Written& entry : entries_) {
                if (is_among(entry.block.word, "town|home|area") == early) attempt(entry, [&] { take(entry); });
            }
        }
        if (!scope_.is_unsure) assemble();
        return {std::move(scope_.payload), std::move(scope_.counts)};
    }

    /// Whether the loader may find fault with something only because words could not be read.
    bool is_echo(const Fault& fault) const {
        return scope_.is_unsure || any_of(entries_, [&](const Written& entry) {
                   if (!entry.is_faulty) return false;
                   return (fault.line >= entry.block.place.line && fault.line <= entry.block.last_line) ||
                          fault.line <= 1 ||
                          (!entry.id.empty() && fault.message.find(quote(entry.id.view())) != std::string::npos);
               });
    }

private:
    struct Written {
        Block block;
        std::optional<std::size_t> level = {};
        std::size_t dungeon = 0;
        Id id = {};
        bool is_declared = true;
        bool is_faulty = false;
    };

    template <class Read>
    void attempt(Written& entry, Read read) {
        const std::size_t before = scope_.faults.size();
        scope_.here = entry.level ? levels_[*entry.level].known : nullptr;
        if (entry.is_declared && !scope_.attempt(read)) entry.is_declared = false;
        entry.is_faulty = entry.is_faulty || !entry.is_declared || scope_.faults.size() > before;
    }

    void for_each_of(std::string_view words, const std::function<void(const Block&)>& read) {
        for (Written& entry : entries_) {
            if (is_among(entry.block.word, words)) attempt(entry, [&] { read(entry.block); });
        }
    }

    void declare(Written& entry) {
        const Block& block = entry.block;
        if (is_setting_) require_setting_entry(block);
        if (region_.is_its_entry(block)) return;
        note_all_valuables(scope_, block);
        if (block.word == "dungeon") begin_dungeon(block), entry.dungeon = dungeons_.items.size() - 1;
        if (block.word == "level") begin_level(block);
        if (in_level_) entry.level = levels_.size() - 1;
        if (is_among(block.word, content_words)) entry.id = declare_content(block, scope_);
        if (!is_entry_word(block.word)) refuse_word(block);
        if (is_among(block.word, adventure_words) || is_among(block.word, level_words)) declare_field(entry);
        if (!is_among(block.word, key_words)) return;
        const bool is_feature = is_among(block.word, "feature|talk");
        if (KnownLevel* town = is_feature ? town_of(block) : nullptr) return declare_feature(*town, block, scope_);
        if (is_feature && !in_level_ && scope_.region.exists && !Placing(block).area.empty())
            read_town_name(scope_, Placing(block).area);
        if (!in_level_) block.head.fail("this belongs under a level's map");
        DrawnLevel& level = levels_.back();
        entry.id = written_id(block).value_or(block.head.rest().first().said());
        if (block.word == "area") declare_area(level, block, scope_);
        if (is_feature) declare_feature(*level.known, block, scope_);
        if (block.word == "door" && any_of(block.under, [](const Block& one) { return one.word == "asks"; }))
            level.known->riddles.insert(block.head.rest().said());
    }

    KnownLevel* town_of(const Block& feature) {
        const Placing placing(feature);
        return placing.in_town ? &scope_.town() : region_.town_of(placing);
    }

    void require_setting_entry(const Block& entry) {
        const bool is_towns = is_among(entry.word, "feature|talk") && !Placing(entry).in_town;
        const bool is_regions = region_.is_its_entry(entry) && !is_among(entry.word, "home|guided|share");
        if (!is_towns && !is_regions && is_entry_word(entry.word) && !is_among(entry.word, "monster|rumours|rumors"))
            entry.head.fail("this belongs to an adventure, and a file with no name is a setting alone",
                            "at the top, write name: WORDS");
    }

    void declare_field(const Written& entry) {
        const Block& block = entry.block;
        const bool is_levels = is_among(block.word, level_words);
        if (is_levels && !in_level_) block.head.fail("this belongs under a level's map");
        if (!block.head.rest().empty() || (block.prose().is_null() && block.under.empty()))
            block.head.fail("expected a colon and a value after " + quote(block.word));
        if (!given_.emplace(is_levels ? levels_.size() : 0, block.word).second ||
            (is_levels && levels_.back().fields.find(block.word)))
            block.head.fail(quote(block.word) + " has been given already", "put both in one entry");
        if (block.word == "monsters" && !block.has_structure())
            block.head.fail("these monsters are in no area", "indent the line under its area");
        Json owner = Json::of(JsonKind::object);
        owner.set(block.word, block.json);
        if (is_levels) scope_.add_written(*levels_.back().known, owner);
        if (block.word == "town") scope_.add_written(scope_.town(), block.json);
        scope_.add_content(owner);
        // Lists that words add to come first, so that whatever is in them can be built on.
        if (block.json.is_array() && !is_levels) scope_.payload.set(block.word, block.json);
    }

    void begin_dungeon(const Block& entry) {
        Words id = entry.head.rest();
        scope_.attempt([&] { id = Siting(entry, scope_).name; });
        if (id.empty()) complain(scope_.faults, entry.place, "a dungeon needs an id", "write dungeon crypt: The Crypt");
        Json& dungeon = dungeons_.items.emplace_back(placed(Json::of(JsonKind::object), entry.place));
        scope_.attempt([&] { dungeon = fields_of(entry, "name"); });
        member_or(dungeon, "id", Json::string(id.said()));
        // Other entries name it by these, so they are read before the rest of its clauses.
        for (const Block& clause : entry.under) {
            if (clause.head.is("id|name")) dungeon.set(clause.word, clause.prose());
        }
        scope_.names.define(Kind::dungeon, dungeon["name"].text.view(), dungeon["id"].text);
        in_level_ = false;
    }

    void begin_level(const Block& entry) {
        const std::optional<std::int64_t> number = entry.head.rest().integer();
        const std::size_t before = scope_.faults.size();
        if (!number || *number < 1 || *number > std::numeric_limits<int>::max())
            complain(scope_.faults, entry.place, "a level needs a number, from 1", "write level 1");
        if (dungeons_.items.empty()) {
            complain(scope_.faults, entry.place, "a level belongs to a dungeon",
                     "above it, write dungeon crypt: The Crypt");
            dungeons_.items.push_back(entry.head.object());
        }
        KnownLevel& known = scope_.add_level(dungeons_.items.back()["id"].text, number.value_or(1));
        DrawnLevel& level = levels_.emplace_back(DrawnLevel{&known, entry.place, read_sketch(entry, scope_.faults)});
        scope_.is_unsure = scope_.is_unsure || scope_.faults.size() > before;
        owners_.push_back(dungeons_.items.size() - 1);
        in_level_ = true;
        for (const Stroke& label : level.sketch.labels)
            known.areas.emplace(label.letters, KnownSite{label.letters, label.cell});
        for (const Stroke& mark : level.sketch.marks) known.marks[mark.letters].push_back(mark);
        for (const Stroke& edge : level.sketch.edges) {
            if (edge.letters.front() != symbol::open) known.doors[edge.letters].push_back(edge);
        }
        level.fields = fields_of(entry, "name");
        scope_.add_written(known, level.fields);
    }

    void refuse_word(const Block& entry) const {
        if (scope_.region.exists && is_hex_row(entry.head.text()))
            entry.head.fail("this row of a map is at the left margin", "indent it under the region");
        NearestName nearest(entry.word);
        for (const std::string_view words :
             {story_words, key_words, content_words, region_words, level_words, adventure_words}) {
            for (const std::string_view word : each_of(words)) nearest.offer(word);
        }
        const bool is_clause =
            is_among(entry.word, clause_words) || is_among(entry.word, action_words) || is_field_name(entry.word);
        entry.head.fail("no entry begins with " + quote(entry.word),
                        is_clause                ? "indent it under the entry that it belongs to"
                        : nearest.name().empty() ? "indent the line if it continues the one above"
                                                 : nearest.suggestion());
    }

    void define(const Written& entry) {
        auto [list, made] = read_content(entry.block, entry.id, scope_);
        list_in(scope_.payload, list.view()).push_back(std::move(made));
        if (entry.block.word != "person") scope_.catalog.reset();
    }

    void take(const Written& entry) {
        const Block& block = entry.block;
        const std::string& word = block.word;
        if (region_.is_its_entry(block)) return region_.read(block);
        if (word == "town") return void(scope_.payload.set("town", read_town(block, scope_)));
        if (word == "dungeon") return region_.place_dungeon(block, dungeons_.items[entry.dungeon]);
        if (word == "quest") return read_quest(block, scope_);
        if (is_among(word, "on|after|every")) return read_trigger(block, scope_);
        if (is_among(word, "rumours|rumors")) return add_rumours(block);
        if (is_among(word, "feature|talk")) return add_feature(entry);
        if (word == "hook") return refuse_clauses(block), list_in(scope_.payload, "hooks").push_back(block.prose());
        if (word == "background" || (word == "referee_sections" && !block.json.is_array())) return add_section(block);
        if (is_among(word, adventure_words) && !block.json.is_array())
            scope_.payload.set(word, value_of(block, "AdventureSpec"));
        if (block.json.is_array()) refuse_clauses(block);
        if (!entry.level) return;
        DrawnLevel& level = levels_[*entry.level];
        if (word == "level") read_clauses(scope_, block, level.fields, {"Level"});
        const Text table_id = fmt::format("{}_{}", level.known->dungeon_id.view(), level.known->number);
        if (word == "area") add_area(level, block);
        if (word == "door") read_door(level, block, scope_);
        if (word == "way") read_way(level, block, scope_);
        if (is_among(word, level_words))
            level.fields.set(word, word == "wandering" ? read_wandering(table_id, level.known->number, block, scope_)
                                                       : value_of(block, "Level"));
    }

    static void refuse_clauses(const Block& entry) {
        if (entry.under.empty()) return;
        const Block& clause = entry.under.front();
        clause.head.fail("this looks like a field, but would be read as part of " + quote(entry.word),
                         is_entry_word(clause.word) ? "move it to the left margin"
                                                    : "put it under its own entry, or break the line elsewhere");
    }

    Json value_of(const Block& entry, std::string_view record) {
        const wire::Type& type = *type_at(*record_named(record), entry.word);
        if (entry.word != "party" && entry.prose().is_null()) return read_list_of_one(entry, type);
        refuse_clauses(entry);
        if (entry.word == "party") return read_party(entry);
        return type.shape == wire::Shape::enumeration ? read_field(scope_, type, entry) : entry.prose();
    }

    Json read_list_of_one(const Block& entry, const wire::Type& type) {
        if (type.shape != wire::Shape::list) refuse_clauses(entry);
        Json list = entry.head.mean(Json::of(JsonKind::array));
        list.items.push_back(read_field(scope_, bare(type.element()), entry));
        return list;
    }

    void add_section(const Block& entry) {
        std::vector<Json>& sections = list_in(scope_.payload, "referee_sections");
        if (entry.word != "background")
            return void(std::ranges::move(value_of(entry, "AdventureSpec").items, std::back_inserter(sections)));
        if (entry.value.empty() || !entry.head.rest().empty())
            entry.head.fail("this is not how \"background\" is written", "write background: WORDS");
        refuse_clauses(entry);
        Json& section = sections.emplace_back(entry.head.object());
        put(section, "kind", Json::string("background"));
        put(section, "text", entry.prose());
    }

    void add_rumours(const Block& entry) {
        Json& town = scope_.region.exists ? region_.town() : member_or(scope_.payload, "town", entry.head.object());
        if (!town["rumours"].is_null()) entry.head.fail("the town has its rumours already", "put all in one table");
        put(town, "rumours", read_rumours(entry, scope_));
    }

    void add_area(DrawnLevel& level, const Block& entry) {
        read_area(level, entry, scope_);
        areas_[{level.known, level.key.back().fields["id"].text}] = level.key.size() - 1;
    }

    void add_feature(const Written& entry) {
        const Placing placing(entry.block);
        if (const KnownLevel* town = town_of(entry.block)) {
            Json feature = read_feature(*town, entry.block, scope_, {}).fields;
            Json& owner = placing.in_town ? member_or(scope_.payload, "town", entry.block.head.object())
                                          : region_.town(town->dungeon_id);
            return list_in(owner, "features").push_back(std::move(feature));
        }
        DrawnLevel& level = levels_[*entry.level];
        const auto mark = level.known->marks.find(placing.name.said());
        const Stroke* label =
            mark == level.known->marks.end() ? nullptr : level.sketch.label_at(mark->second.front().cell);
        const auto known = level.known->areas.find(!placing.area.empty() ? placing.area.said()
                                                   : label               ? label->letters
                                                                         : "");
        const auto area =
            known == level.known->areas.end() ? areas_.end() : areas_.find({level.known, known->second.id});
        const Json nothing;
        Entry feature = read_feature(*level.known, entry.block, scope_,
                                     area == areas_.end() ? nothing : level.key[area->second].fields);
        level.key.push_back(std::move(feature));
    }

    void assemble() {
        // An entry that could not be read still accounts for its mark or its letter.
        for (const Written& entry : entries_) {
            if (!entry.is_declared && entry.level && is_among(entry.block.word, "door|feature|talk|way"))
                levels_[*entry.level].key.push_back(
                    {"unread " + entry.block.word, entry.block.head.rest().first().text(), {}, entry.block.place});
        }
        for (std::size_t i = 0; i < levels_.size(); ++i) {
            scope_.attempt([&] { fit_locks(levels_[i], scope_); });
            const std::size_t before = scope_.faults.size();
            scope_.attempt(
                [&] { list_in(dungeons_.items[owners_[i]], "levels").push_back(assemble_level(levels_[i], scope_)); });
            scope_.is_unsure = scope_.is_unsure || scope_.faults.size() > before;
        }
        if (levels_.empty() && scope_.faults.empty() && (!scope_.region.exists || !dungeons_.items.empty()) &&
            !any_of(dungeons_.items, [](const Json& one) { return one.find("levels"); })) {
            scope_.is_unsure = true;
            complain(scope_.faults, {entries_.empty() ? 1 : entries_.back().block.last_line, 1},
                     "the adventure has no map yet",
                     dungeons_.items.empty() ? "write dungeon crypt: The Crypt, then level 1, and draw it under that"
                                             : "write level 1, and draw it under that");
        }
        scope_.payload.set("dungeons", std::move(dungeons_));
        name_valuables(scope_);
        region_.finish(is_setting_);
    }

    Scope scope_;
    RegionReader region_{scope_};
    std::vector<Written> entries_;
    Json dungeons_ = placed(Json::of(JsonKind::array), {1});
    std::vector<DrawnLevel> levels_;
    std::vector<std::size_t> owners_;                                ///< Each level's dungeon.
    std::map<std::pair<const KnownLevel*, Id>, std::size_t> areas_;  ///< Each one's place in its level's key.
    std::set<std::pair<std::size_t, std::string>> given_;
    bool in_level_ = false;
    bool is_setting_ = false;  ///< The file has a region, and no adventure.
};

/// So that an author hears of everything at once, what could be read is loaded all the same.
void add_loaders_faults(const Json& payload, const DrawingReader& reader, Faults& faults) {
    try {
        wire::ReadContext context;
        if (payload.find("dungeons") || payload.find("region")) read_adventure(payload, context);
    } catch (const Error& error) {
        for (const Fault& fault : error.faults()) {
            if (faults.size() < most_mistakes && !reader.is_echo(fault)) faults.push_back(fault);
        }
    }
}

}  // namespace

Compiled compile(std::string_view text, const std::string& file) {
    if (text.size() > limits::document_bytes)
        throw LimitError(Faults{{.message = "a drawing is at most 64 MB", .code = "limit", .file = file}});
    Faults faults;
    DrawingReader reader(text, faults);
    Compiled compiled = reader.read();
    compiled.payload.key = wire::drawn_key;
    if (faults.empty()) return compiled;
    add_loaders_faults(compiled.payload, reader, faults);
    for (Fault& fault : faults) fault.file = file;
    const auto order = [](const Fault& fault) { return std::tie(fault.line, fault.column, fault.message); };
    std::ranges::sort(faults, {}, order);
    faults.erase(std::ranges::unique(faults, {}, order).begin(), faults.end());
    throw ContentValidationError(std::move(faults));
}

}  // namespace drawing

wire::Json read_drawing(std::string_view text, const std::string& file) { return drawing::compile(text, file).payload; }

}  // namespace tenfoot
