#include "analysis/drawing/levels.hpp"
#include "base/suggest.hpp"
#include "tenfoot/analysis/drawing.hpp"
#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {
namespace drawing {
namespace {

class DrawingReader {
public:
    explicit DrawingReader(Faults& faults) : faults_(faults) {}

    void take(const Entry& entry) {
        if (entry.word == "dungeon") return begin_dungeon(entry);
        if (entry.word == "level") return begin_level(entry);
        if (contains(adventure_words, entry.word)) return write_field(payload_, entry);
        if (!contains(key_words, entry.word) && !contains(level_words, entry.word)) return refuse_word(entry);
        if (!in_level_) return complain(faults_, entry.place, "this belongs under a level's map");
        if (contains(key_words, entry.word)) return levels_.back().key.push_back(&entry);
        write_field(levels_.back().fields, entry);
    }

    Json finish() {
        // A key is not held against a map that could not be read.
        if (!faults_.empty()) return {};
        for (std::size_t i = 0; i < levels_.size(); ++i) {
            member_or(dungeons_.items[owners_[i]], "levels", Json::of(JsonKind::array))
                .items.push_back(assemble_level(levels_[i], levels_, faults_));
        }
        payload_.set("dungeons", std::move(dungeons_));
        return std::move(payload_);
    }

private:
    void begin_dungeon(const Entry& entry) {
        if (entry.name.empty())
            complain(faults_, entry.place, "a dungeon needs an id", "write dungeon crypt: The Crypt");
        member_or(dungeons_.items.emplace_back(fields_of(entry, "name", faults_)), "id", Json::string(entry.name));
        in_level_ = false;
    }

    void begin_level(const Entry& entry) {
        const std::optional<std::int64_t> number = Json::string(entry.name).integer();
        if (!number || *number < 1 || *number > std::numeric_limits<int>::max()) {
            complain(faults_, entry.place, "a level needs a number, from 1", "write level 1");
        }
        if (dungeons_.items.empty()) {
            complain(faults_, entry.place, "a level belongs to a dungeon", "above it, write dungeon crypt: The Crypt");
            begin_dungeon({"dungeon", "unnamed"});
        }
        levels_.push_back({dungeons_.items.back()["id"].text, number.value_or(1), entry.place,
                           read_sketch(entry, faults_), fields_of(entry, "name", faults_)});
        owners_.push_back(dungeons_.items.size() - 1);
        in_level_ = true;
    }

    void write_field(Json& owner, const Entry& entry) {
        if (!entry.name.empty() || entry.value.is_null()) {
            complain(faults_, entry.place, "expected a colon and a value after " + quote(entry.word));
        } else if (owner.find(entry.word)) {
            complain(faults_, entry.place, quote(entry.word) + " has been given already", "put both in one entry");
        }
        owner.set(entry.word, entry.word == "town" ? fields_of(entry, "name", faults_) : entry.value);
    }

    void refuse_word(const Entry& entry) {
        std::vector<std::string_view> words{"dungeon", "level"};
        for (const auto list :
             std::initializer_list<std::span<const std::string_view>>{key_words, level_words, adventure_words}) {
            words.insert(words.end(), list.begin(), list.end());
        }
        const std::string nearest = did_you_mean(entry.word, words);
        complain(faults_, entry.place, "no entry begins with " + quote(entry.word),
                 nearest.empty() ? "indent the line if it continues the one above" : nearest);
    }

    Faults& faults_;
    Json payload_ = placed(Json::of(JsonKind::object), {1});
    Json dungeons_ = placed(Json::of(JsonKind::array), {1});
    std::vector<DrawnLevel> levels_;
    std::vector<std::size_t> owners_;
    bool in_level_ = false;
};

}  // namespace
}  // namespace drawing

wire::Json read_drawing(std::string_view text, const std::string& file) {
    if (text.size() > limits::document_bytes) {
        throw LimitError(Faults{{.message = "a drawing is at most 64 MB", .code = "limit", .file = file}});
    }
    Faults faults;
    const std::vector<drawing::Entry> entries = drawing::split_entries(text, faults);
    drawing::DrawingReader reader(faults);
    for (const drawing::Entry& entry : entries) reader.take(entry);
    wire::Json payload = reader.finish();
    if (faults.empty()) return payload;
    for (Fault& fault : faults) fault.file = file;
    std::ranges::sort(faults, {}, [](const Fault& fault) { return std::tie(fault.line, fault.column, fault.message); });
    throw ContentValidationError(std::move(faults));
}

}  // namespace tenfoot
