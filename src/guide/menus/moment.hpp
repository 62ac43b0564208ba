#pragma once

#include <functional>

#include "guide/notes.hpp"
#include "guide/words.hpp"
#include "tenfoot/guide/guide.hpp"

/// The menus. Each is built from the view and from what is legal, so none holds a rule or tells a secret.
namespace tenfoot::guide {

/// The game as it stands, for the making of menus. It is a few pointers, which a menu not yet opened keeps a copy of.
struct Moment {
    const Guide* guide;
    PlayerView view;

    const Notebook& notes() const { return guide->session().notebook(); }
    /// For the legal lists, and the book.
    const Game& game() const { return guide->session().game(); }
    bool allows(const CommandRef& command) const { return view.check(command).empty(); }
    bool allows(const Errand& errand) const;
    std::string reason(const Rejections& refusal) const;
    /// As many as a menu can usefully list.
    MemberViews party() const;

    /// Each adds a choice, which is greyed out if it would be refused.
    Choice& offer(Menu& menu, std::string label, char key, const Command& command) const;
    Choice& offer(Menu& menu, std::string label, char key, const Errand& errand) const;

    /// Adds it only if it would be accepted. Returns it, or null.
    template <class Deed>
    Choice* offer_if_possible(Menu& menu, std::string label, char key, const Deed& deed) const {
        if (!allows(deed)) return nullptr;
        Choice& choice = menu.add(std::move(label), key);
        choice.deed = deed;
        return &choice;
    }

    /// Adds a choice that opens `build(moment)`.
    template <class Build>
    Choice& nest(Menu& menu, std::string label, char key, Build build) const {
        Choice& choice = menu.add(std::move(label), key);
        choice.deed = std::function<Menu()>([now = *this, build] { return build(now); });
        return choice;
    }
};

/// Keeps a choice in sight, unless it is absent or greyed out.
inline void hint(Choice* choice, const char* word) {
    if (choice && choice->refused.empty()) choice->hint = word;
}
inline void hint(Choice& choice, const char* word) { hint(&choice, word); }

/// Puts the price in the label too.
Choice& priced(Choice& choice, std::int64_t price_gp);

/// The digit of a number from 1 to 9, or else no key.
constexpr char key_for_number(std::size_t number) { return number <= 9 ? static_cast<char>('0' + number) : '\0'; }

/// Adds an option for a blank.
Choice& add_option(std::vector<Choice>& options, std::string label, wire::Json value, char key = 0);

/// Something that one member does for the party, such as listening at a door.
struct Job {
    std::string label;
    char key = 0;
    std::function<Command(const Id& member)> command;
    std::function<int(const MemberView&)> skill;
    const char* hint = "";
    bool greyed = false;  ///< It is listed even when nobody can do it.
};

/// Adds a choice that gives each job to whoever is best at it, and one that lets the player say who.
void add_jobs(const Moment& now, Menu& menu, const std::vector<Job>& jobs);

// The menu of each mode.
Menu town_menu(const Moment& now);
Menu exploring_menu(const Moment& now);
Menu traveling_menu(const Moment& now);
Menu encounter_menu(const Moment& now);
Menu battle_menu(const Moment& now);
Menu grid_menu(const Moment& now);
Menu returning_menu(const Moment& now);
Menu ending(const Moment& now);

Page opening_page(const PlayerView& view);
Page foes_page(const EncounterView& encounter);

// In battle (battle.cpp, grid_turn.cpp).
void add_ends_of_battle(const Moment& now, Menu& menu, char prisoners_key, char fight_on_key);
Menu advice_menu(const Moment& now);
/// What to ask before the party runs, if anyone cannot.
std::string left_behind_text(const Moment& now);
/// It must be their turn.
Menu turn_menu(const Moment& now, const Id& member);

/// From a town of a hex map. `misgiving` is why the party should think twice, if it should.
void add_roads_of_the_map(const Moment& now, Menu& menu, const std::string& misgiving);
void add_things(const Moment& now, Menu& menu);
/// The people and things of the town, and its rumours.
void add_town_things(const Moment& now, Menu& menu);
/// What can be said or done to the things at hand, with monsters looking on.
void add_watched_things(const Moment& now, Menu& menu);
void add_magic(const Moment& now, Menu& menu);
/// The uses of one item.
Menu item_magic_menu(const Moment& now, const Id& owner, const Id& item);
/// Resting, and memorising and learning spells.
void add_rest(const Moment& now, Menu& menu);
/// The sheets and packs, the marching order and the journal.
void add_party(const Moment& now, Menu& menu);
void add_allies(const Moment& now, Menu& menu);
/// The other adventures of a campaign that are to be found here.
void add_leads(const Moment& now, Menu& menu);
/// The list of adventures, and who stays in town.
void add_campaign(const Moment& now, Menu& menu);
/// What can follow an ending.
void add_ways_on(const Moment& now, Menu& menu);
// On a hex map (outdoors.cpp).
void add_saddle(const Moment& now, Menu& menu, const AllyView& ally);
void add_riding(const Moment& now, Menu& menu);
void add_hunting_and_digging(const Moment& now, Menu& menu);
void add_toll(const Moment& now, Menu& menu);
void add_hiring(const Moment& now, Menu& menu);
/// Adds a blank for a new caster's first spell, if the class has a book. Returns the book as the form begins.
std::vector<Id> ask_first_spell(const Moment& now, Menu& form, const CharacterClass& calling, const char* at);
void add_journal(const Moment& now, Menu& menu);
Menu member_menu(const Moment& now, const Id& id);
Menu shop_menu(const Moment& now);
Menu bank_menu(const Moment& now);

/// A form for any amount of `coins`, whose first choice sends `command`.
Menu coins_form(const Moment& now, const std::string& label, const Coins& coins, const Command& command);

/// One way to use a spell or an item.
struct MagicUse {
    Id user;
    std::optional<Id> item;
    std::optional<Id> spell;
    std::optional<Text> mode;
    bool reversed = false;
    std::vector<Id> targets;
    bool needs_referee = false;
};

struct Wording {
    std::string heading;  ///< What is used.
    std::string detail;   ///< How, and on whom.
    std::string note;
    std::string doubt;     ///< Why it would be wasted, if it would.
    bool useless = false;  ///< It is so plainly wasted that it is not worth listing.
};
/// One for each use. A use that would be wasted is `useless` if another of that spell on that target would not.
std::vector<Wording> describe_uses(const Moment& now, const std::vector<MagicUse>& uses);
std::vector<Wording> describe_orders(const Moment& now, const BattleDeclarations& orders);
char key_of(const Moment& now, const BattleDeclaration& order);
/// `Goblin 3, badly hurt`.
std::string foe_text(const Moment& now, const Id& foe);

}  // namespace tenfoot::guide
