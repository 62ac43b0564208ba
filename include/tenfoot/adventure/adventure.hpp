#pragma once

#include <memory>
#include <unordered_map>

#include "tenfoot/catalog/own_content.hpp"
#include "tenfoot/detail/adventure/dungeon.hpp"
#include "tenfoot/detail/adventure/land.hpp"
#include "tenfoot/detail/wire/reader.hpp"

namespace tenfoot {

struct Campaign;

struct IntendedParty {
    TF_RECORD(IntendedParty, "The party that an adventure is written for.");
    TF_FIELD(int, min_level, "The lowest level.", .min = 1) = 1;
    TF_FIELD(int, max_level, "The highest.", .min = 1) = 1;
    TF_SPARSE(std::optional<int>, min_size, "The fewest members.", .min = 1);
    TF_SPARSE(std::optional<int>, max_size, "The most.", .min = 1);
};

TF_ENUM(SectionKind, background, synopsis, running, approach, aftermath, other);

struct RefereeSection {
    TF_RECORD(RefereeSection, "A part of the module's text that only the referee reads.");
    TF_SPARSE(SectionKind, kind, "What it is about.") = SectionKind::other;
    TF_SPARSE(Text, title, "Its heading.");
    TF_FIELD(Text, text, "The text.");
};

TF_ENUM(RosterKind, npc, faction);

struct RosterEntry {
    TF_RECORD(RosterEntry, "A person or a faction, for the referee.");
    TF_FIELD(Id, id, "Unique in the roster.", .min_size = 1);
    TF_FIELD(Text, name, "Their name.");
    TF_SPARSE(RosterKind, kind, "Which they are.") = RosterKind::npc;
    TF_SPARSE(Text, referee_notes, "What the referee should know of them.");
};

/// An adventure as it is written: a plain value to build or edit. `make_adventure` readies it for play.
struct AdventureSpec {
    TF_RECORD(AdventureSpec, "An adventure.");
    TF_FIELD(Text, name, "Its name.");
    TF_SPARSE(Text, description, "What the players are told.");
    TF_SPARSE(std::vector<Text>, hooks, "Rumours to start the party off.");
    TF_SPARSE(std::optional<IntendedParty>, party, "Whom it is written for.");
    TF_FIELD(Town, town, "The town.");
    TF_DEFAULTED(std::vector<Dungeon>, dungeons, "The dungeons. Only an adventure on a map can do without.");
    TF_SPARSE(std::vector<MonsterTemplate>, monsters, "Monsters of its own.");
    TF_SPARSE(std::vector<Equipment>, items, "Mundane items of its own, such as keys. The shop does not stock them.");
    TF_SPARSE(std::vector<SpellTemplate>, spells, "Spells of its own. No scroll or NPC is rolled with one.");
    TF_SPARSE(std::vector<MagicItem>, magic_items, "Magic items of its own. No hoard is rolled with one.");
    TF_SPARSE(std::vector<ClassDefinition>, classes, "Classes of its own.");
    TF_SPARSE(std::optional<Setting>, setting, "The hex map that it is played on.");
    TF_SPARSE(std::optional<Placement>, placement, "Where it lies on that. Give both or neither.");
    TF_SPARSE(std::vector<Trigger>, triggers, "They are tried in this order.");
    TF_SPARSE(std::vector<Quest>, quests, "Its quests.");
    TF_SPARSE(std::vector<Companion>, characters, "Those who may come along with the party.");
    TF_SPARSE(int, start_hour, "The time of day at which the game begins.", .min = 0, .max = 23) = 8;
    TF_SPARSE(int, dawn_hour, "The first hour of the day.", .min = 0, .max = 23) = 6;
    TF_SPARSE(int, dusk_hour, "The first hour of the night.", .min = 1, .max = 24) = 18;
    TF_SPARSE(Text, author, "Who wrote it.");
    TF_SPARSE(Text, based_on, "What it was made from.");
    TF_SPARSE(Text, license_notice, "The terms on which it is shared.");
    TF_SPARSE(Text, document_version, "Which edition this is.");
    TF_SPARSE(Text, cover, "The name of a picture's file, which is never opened.");
    TF_SPARSE(std::vector<RefereeSection>, referee_sections, "Background and advice, for the referee.");
    TF_SPARSE(std::vector<RosterEntry>, roster, "Who is who, for the referee.");
};

/// What an adventure may have that costs time to allow for, so that one without does not pay.
TF_ENUM(Provides, daylight, parting_traps, twilight, alarms, meetings, hex_triggers);

/// A valid adventure with every reference resolved. It is immutable, and shared between games and threads.
struct Adventure : AdventureSpec {
    Adventure() = default;
    Adventure(const Adventure&) = delete;  // Its parts point at each other.
    Adventure& operator=(const Adventure&) = delete;

    /// The catalog that it was made with; and the same with its own content.
    std::shared_ptr<const Catalog> base_catalog;
    std::shared_ptr<const Catalog> catalog;

    /// Null if it is played alone. Otherwise these are what its campaign calls it, and its place there.
    const Campaign* campaign = nullptr;
    Id key;
    std::size_t number = 0;

    /// Each part, at its `index`. A feature's is its place here plus the number of areas.
    std::vector<const Level*> levels;
    std::vector<const Door*> doors;
    std::vector<const Area*> areas;
    std::vector<const Feature*> features;
    std::vector<const Objective*> objectives;

    /// In the order in which they are tried.
    std::vector<Watcher> watchers;
    /// Their places, by the id that their patterns name, so that an event is put only to those that it may concern.
    std::unordered_map<Id, std::vector<std::size_t>, TextHash> watchers_of;

    /// Null unless it is on a map.
    std::unique_ptr<const Land> land;

    EnumSet<Provides> provides;
    std::vector<Alarm> alarms;
    /// What its gates, keys, prices and other standing conditions ask the party to have.
    std::vector<Id> items_demanded;

    const Level& level(int index) const { return *levels[static_cast<std::size_t>(index)]; }
    const Door& door(int index) const { return *doors[static_cast<std::size_t>(index)]; }
    const Area& area(int index) const { return *areas[static_cast<std::size_t>(index)]; }
    const Feature& feature(int index) const { return *features[static_cast<std::size_t>(index) - areas.size()]; }
    /// Null if there is no such dungeon or level.
    const Level* find_level(const Id& dungeon_id, int number) const;
    /// The area, or else the feature, that a command or a condition names; or null.
    const Site* find_site(const Id& dungeon_id, int number, const std::optional<Id>& area_id,
                          const std::optional<Id>& feature_id = {}) const;
    /// Its own town, or on a map the home town with what it adds.
    const Town& home_town() const { return land ? land->home->town : town; }
    /// Rounds since the last midnight.
    Rounds time_of_day(Rounds clock) const { return (clock + start_hour * rounds_per_hour) % rounds_per_day; }
    /// The clock at the first dawn, or dusk, after this.
    Rounds next_twilight(Rounds clock, Twilight moment) const {
        const Rounds hour = (moment == Twilight::dawn ? dawn_hour : dusk_hour) * rounds_per_hour;
        return clock + (hour - time_of_day(clock) - 1 + rounds_per_day) % rounds_per_day + 1;
    }
    Period period(Rounds clock) const {
        const Rounds hour = time_of_day(clock) / rounds_per_hour;
        return hour >= dawn_hour && hour < dusk_hour ? Period::day : Period::night;
    }
    /// Whether it has anything for the interpreter to run.
    bool is_wired() const { return !triggers.empty() || !quests.empty(); }
};

/// An adventure inside a save may have faults that its writer allowed. They are then only warnings.
enum class Strictness : std::uint8_t { authored, imported };

/// Validates and resolves. Throws `ContentValidationError`, listing every fault. `base` is the standard catalog if
/// null.
std::shared_ptr<const Adventure> make_adventure(const AdventureSpec& spec, Faults* warnings = nullptr,
                                                std::shared_ptr<const Catalog> base = nullptr);

/// Reads an `adventure` document of schema 1 to 7, or its bare payload. A `setting` document is read as an adventure
/// with no dungeons. Throws `ContentValidationError`, listing every fault with its line, or `SaveVersionError`.
/// Warnings are left in `context`.
std::shared_ptr<const Adventure> read_adventure(const wire::Json& document, wire::ReadContext& context,
                                                std::shared_ptr<const Catalog> base = nullptr,
                                                Strictness strictness = Strictness::authored);
/// The same for the payload of that schema which lies at `context.path` in another document.
std::shared_ptr<const Adventure> read_adventure_payload(const wire::Json& payload, int schema,
                                                        wire::ReadContext& context, Strictness strictness,
                                                        std::shared_ptr<const Catalog> base = nullptr);

/// A document of schema 7, or just its payload.
std::string write_adventure(const AdventureSpec& adventure);
std::string write_adventure_payload(const AdventureSpec& adventure);
std::string write_setting(const Setting& setting);
std::string adventure_schema();
/// The table of an adventure's payload, for a schema that embeds one.
const wire::Type& adventure_type();

}  // namespace tenfoot
