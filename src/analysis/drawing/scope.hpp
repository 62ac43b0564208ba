#pragma once

#include <deque>

#include "analysis/drawing/known_region.hpp"
#include "analysis/drawing/parts.hpp"

/// All that words may refer to. It is filled before any clause is read, so nothing need come before its use.
namespace tenfoot::drawing {

struct KnownSite {
    Text id;
    std::optional<Cell> cell;          ///< Its first.
    std::map<std::string, Text> uses;  ///< A feature's, by label. The id of a lone one is empty.
};

/// A level; or a town, which has no number, and whose `dungeon_id` is its own id if it is on a hex map.
struct KnownLevel {
    Text dungeon_id;
    std::int64_t number = 0;
    std::map<std::string, KnownSite> areas;  ///< By label or mark, and by id.
    std::map<std::string, KnownSite> features;
    std::map<std::string, std::vector<Stroke>> marks;
    std::map<std::string, std::vector<Stroke>> doors;
    std::set<std::string> riddles;  ///< The letters of doors that ask one.
};

enum class Part : std::uint8_t { area, feature, mark, door };

/// What `7` or `2.7` turned out to mean.
struct Reference {
    const KnownLevel* level = nullptr;
    std::string name;  ///< Its key on that level.
};

class Scope {
public:
    explicit Scope(Faults& faults) : faults(faults) { levels_.emplace_back(); }

    /// Runs `read`. False if it made a mistake, which is then among the faults.
    template <class Read>
    bool attempt(Read read) {
        if (faults.size() > most_mistakes) return false;
        try {
            read();
            return true;
        } catch (const Mistake& mistake) {
            // One with no message only echoes another.
            if (!mistake.message.empty()) complain(faults, mistake.place, mistake.message, mistake.suggestion);
            return false;
        }
    }

    KnownLevel& town() { return levels_.front(); }
    KnownLevel& add_town(const Id& id) { return towns_.emplace(id, KnownLevel{id}).first->second; }
    /// One of the region's, or null.
    KnownLevel* find_town(const Id& id) { return towns_.contains(id) ? &towns_.at(id) : nullptr; }
    KnownLevel& add_level(const Text& dungeon_id, std::int64_t number);
    /// Makes known what the JSON of a level, an area or the town has in it.
    void add_written(KnownLevel& level, const Json& owner);
    void add_written_feature(KnownLevel& level, const Json& feature, const std::string& name);
    /// And the same for the content of an adventure.
    void add_content(const Json& adventure);
    /// Those that have an id, wherever they are in it.
    void add_valuables(const Json& json);
    /// Call it once all the levels are filled.
    void index();

    const KnownLevel* find_level(const Text& dungeon_id, std::int64_t number) const;
    /// `2`, or `crypt.2`.
    const KnownLevel& read_level(Words words) const;
    /// The level that the prefix of `2.7` names, if it has one, and what follows.
    std::pair<const KnownLevel*, Words> read_prefix(Words words) const;
    std::optional<Reference> find(Part part, Words words) const;
    Reference read(Part part, Words words) const;
    /// `2.`, or as much more or less as it takes to tell the level from all others.
    std::string prefix_of(const Text& dungeon_id, std::int64_t number) const;

    /// Counts towards `most_things_made`.
    void spend(std::size_t things, Place place);
    /// `wanted`, with a number if it has been given out before.
    std::string unique(const std::string& wanted);
    /// The same in brackets, which is how what the compiler makes up is told from what an author has named.
    std::string made_up(const std::string& wanted) { return '(' + unique(wanted) + ')'; }

    Faults& faults;
    Names names;
    KnownRegion region;
    Json payload = placed(Json::of(JsonKind::object), {1});
    const KnownLevel* here = nullptr;  ///< The level whose key is being read.
    bool is_unsure = false;            ///< An entry or a map could not be read, so what seems missing may not be.

    NameIndex valuables;
    std::set<Id> named_valuables;  ///< Those that something asks for, and that so need an id.
    std::set<std::pair<const KnownLevel*, std::string>> doors_to_lock;
    std::map<Place, std::size_t> counts;     ///< The bytes that each count of monsters was written in.
    std::shared_ptr<const Catalog> catalog;  ///< With the adventure's own content, as far as that was last needed.
    int catalogs_made = 0;
    int people_read = 0;

private:
    std::deque<KnownLevel> levels_;
    std::map<Id, KnownLevel> towns_;
    std::map<std::pair<Text, std::int64_t>, const KnownLevel*> numbered_;
    std::map<std::int64_t, std::vector<const KnownLevel*>> of_number_;
    std::map<std::pair<Part, std::string>, std::vector<const KnownLevel*>> owners_;
    std::map<std::string, int> given_;
    std::size_t spent_ = 0;
};

Json cell_json(Cell cell);
/// `[3, 4]`.
std::optional<Cell> read_cell(Words words);
/// Sets `dungeon_id` and `level_number`, after `prefix`. A town has neither, but may have its `town_id`.
void put_level(Json& object, const KnownLevel& level, Words where, const std::string& prefix = {});
/// As it is, or in quotes unless it is one plain word.
std::string word_for(std::string_view id);

}  // namespace tenfoot::drawing
