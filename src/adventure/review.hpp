#pragma once

#include <unordered_set>

#include "adventure/directory.hpp"

/// Validation: all that the types and bounds of the fields cannot say.
namespace tenfoot {

/// A place in a document. It is spelt out only when a fault is found there, and must not outlive its parent.
class Where {
public:
    Where() = default;
    Where operator/(std::string_view key) const { return {this, key, 0}; }
    Where operator[](std::size_t index) const { return {this, {}, index}; }
    std::string path() const;

private:
    Where(const Where* parent, std::string_view key, std::size_t index) : parent_(parent), key_(key), index_(index) {}

    const Where* parent_ = nullptr;
    std::string_view key_;
    std::size_t index_ = 0;
};

/// Calls `visit(element, its place)` for each element of the list at `at`.
template <class List, class Visitor>
void for_each_at(const List& list, const Where& at, Visitor visit) {
    for (std::size_t i = 0; i < list.size(); ++i) visit(list[i], at[i]);
}

using SeenIds = std::unordered_set<Id, TextHash>;

/// Collects faults, and checks the parts that are right or wrong wherever they stand.
struct Review {
    Strictness strictness = Strictness::authored;
    Faults errors;
    Faults warnings;

    void fail(const Where& at, const char* code, std::string message, std::string suggestion = {});
    void warn(const Where& at, const char* code, std::string message, std::string suggestion = {});
    /// Runs checks for faults that some release of osrlib allowed. In an imported game they are only warnings.
    template <class Checks>
    void leniently(Checks checks) {
        const auto before = static_cast<std::ptrdiff_t>(errors.size());
        checks();
        if (strictness == Strictness::authored) return;
        warnings.insert(warnings.end(), errors.begin() + before, errors.end());
        errors.erase(errors.begin() + before, errors.end());
    }
    /// After so many faults, suggestions are no longer worth their time.
    bool is_swamped() const { return errors.size() + warnings.size() > 200; }

    /// `at` is the record that has the id, and `among` says where it must be unique.
    void unique(SeenIds& seen, const Id& id, const Where& at, std::string_view among);
    /// Everything about a trap but where its slide leads.
    void trap(const Trap& trap, TrapKind expected, const Where& at);
    void trap_effect(const TrapEffect& effect, const Where& at);
    void feature(const Feature& feature, const Where& at);
};

/// Adds the checks of references.
struct AdventureReview : Review {
    explicit AdventureReview(const Adventure& reviewed) : adventure(reviewed), directory(reviewed) {}

    const Adventure& adventure;
    Directory directory;

    /// Each finds what an id names, or reports it and gives null. `at` is the record that has the fields.
    const Dungeon* dungeon(const Id& id, const Where& at, std::string_view field = "dungeon_id");
    const Level* level(const Id& dungeon_id, int number, const Where& at, std::string_view prefix = {});
    const Feature* feature_of(const Level& level, const Id& id, const Where& at);
    void destination(const Transition& transition, const Where& at);
    /// The area must have monsters, and the site a trap.
    void lair(const Id& dungeon_id, int number, const Id& area_id, const Where& at);
    void trapped(const Id& dungeon_id, int number, const std::optional<Id>& area_id,
                 const std::optional<Id>& feature_id, const Where& at);
    /// For these, `at` is the value itself.
    const Area* area_of(const Level& level, const Id& id, const Where& at);
    void scroll(const Id& item_id, const std::vector<Id>& spell_ids, const Where& at);
    bool cell(const Level& level, Cell cell, const Where& at);
    const MonsterTemplate* monster(const Id& id, const Where& at);
    const CharacterClass* character_class(const Id& id, const Where& at);
    void companion(const Id& id, const Where& at);
    void equipment(const Id& id, const Where& at);
    void magic_item(const Id& id, const Where& at);
    void any_item(const Id& id, const Where& at);
    void table(const EncounterTable& table, const Where& rows);
    bool on_a_map(const Where& at);
    bool hex(Hex hex, const Where& at);
    bool dry_hex(Hex dry, const Where& at);
    /// The home town, if there is no id.
    const Town* town(const std::optional<Id>& id, const Where& at);
};

void review_dungeons(AdventureReview& review);
void review_setting(AdventureReview& review);
void review_wiring(AdventureReview& review);
void review_consequences(AdventureReview& review);
void review_features(AdventureReview& review);
void review_people(AdventureReview& review);
void review_idle(AdventureReview& review);

/// Writes out each `wins_on` and `guarded` that matters and was left out, as a document of this schema means it.
void settle_defaults(AdventureSpec& adventure, int schema);
/// osrlib lets a feature be used only if it has a `use`, so one that is waited for, or trapped, is given one.
void spell_out_uses(AdventureSpec& adventure);
void settle_guards(std::vector<Feature>& features, int schema);

/// A `treasure` trap set off by entering, which schemas 1 and 2 allowed, is set off by opening.
void migrate_features(std::vector<Feature>& features, int schema);

std::string spell_cell(Cell cell);

}  // namespace tenfoot
