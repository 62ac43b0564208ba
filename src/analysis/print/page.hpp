#pragma once

#include <unordered_set>

#include "analysis/print/telling.hpp"
#include "tenfoot/analysis/maps.hpp"
#include "tenfoot/analysis/region_map.hpp"

/// The parts of a printed module. All text reaches the page through `Page`, which escapes it.
namespace tenfoot::print {

class Page {
public:
    /// Without markup, it is plain text with a line for each paragraph.
    explicit Page(bool has_markup) : has_markup_(has_markup) {}
    Page() = default;

    /// Markup of our own.
    Page& raw(std::string_view markup);
    Page& text(std::string_view words);
    /// `<tag attributes>words</tag>`, or nothing if there are no words.
    Page& element(std::string_view tag, std::string_view words, std::string_view attributes = {});
    /// A paragraph that opens in bold, or nothing if there are no words.
    Page& entry(std::string_view lead, std::string_view words, std::string_view attributes = {});
    /// What is read aloud.
    Page& boxed(const Text& words) { return element("p", words.view(), " class=box"); }
    /// A row of a table that is rolled on.
    Page& row(int roll, std::optional<int> last, std::string_view words, std::string_view small_print = {});

    std::string take() { return std::move(html_); }

private:
    std::string html_;
    bool has_markup_ = true;
};

/// The head of the document, and the title of the module.
void open_page(Page& page, const Adventure& adventure, std::string_view edition);
std::string dungeon_name(const Dungeon& dungeon);
std::string level_heading(const Level& level);
void print_map(Page& page, Sheet sheet);
/// On as many as it takes to be read.
void print_plates(Page& page, RegionSheet sheet);

/// What a flag is for that the adventure language made up. It puts the name of each in brackets.
enum class Link : std::uint8_t { none, sequence, choice, roll, done, riddle };
Link link_of(const Text& flag);
/// Whether it is the quest that a `win` was compiled to.
bool is_ending(const Quest& quest);

/// The referee's pages, as they are being written.
struct Module {
    explicit Module(const Adventure& whole);

    /// Notes that it belongs among the monsters at the back. Null if the catalog lacks it.
    const MonsterTemplate* feature_monster(const Id& id);
    /// Those of the triggers that wait for this, and are not yet on the page.
    std::vector<const Trigger*> take_triggers(const Id& subject, const std::function<bool(const Pattern&)>& wanted);
    bool is_awaited(const Id& subject) const;
    /// What it does, after the words that say when. How often is left unsaid if that is as usual.
    void print_outcome(const Trigger& trigger, std::string_view lead, std::optional<bool> usually_repeats = {});

    const Adventure& adventure;
    Teller tell;
    Page page;
    std::vector<const MonsterTemplate*> monsters;
    std::unordered_set<const Trigger*> printed;

private:
    struct Terms {
        std::vector<std::string> conditions;
        std::string row;  ///< The totals of a roll that it answers to.
        bool is_linked = false;
    };
    Terms terms_of(const Trigger& trigger);
    std::string deeds_of(const Trigger& trigger, const Terms& terms);

    std::unordered_map<Id, std::vector<const Trigger*>, TextHash> waiting_;
    std::unordered_map<Id, DiceExpr, TextHash> rolls_;
    std::unordered_map<Id, std::string, TextHash> choices_;
    const Trigger* last_ = nullptr;
};

/// `AC 6 [13], HD 1-1 (3hp), …`, with only these fields.
std::string brief_stats(const MonsterTemplate& kind, std::initializer_list<std::string_view> fields);
/// Coins and valuables, in copper pieces.
std::int64_t worth_of(const Feature& cache);

void print_descriptions(Module& module, const Text& plain, const DescriptionVariants& variants);
void print_feature(Module& module, const Feature& feature);
/// The monsters of a table that `is_own` are among those at the back.
void print_table(Module& module, const EncounterTable& table, std::string_view title, std::string_view heading,
                 bool is_own);
void print_region(Module& module);
void print_wanderers(Module& module, const Level& level);
void print_usual_wanderers(Module& module);
void print_level(Module& module, const Level& level);
/// One area's entry in the key, as plain text.
std::string area_in_words(const Adventure& adventure, const Area& area);

}  // namespace tenfoot::print
