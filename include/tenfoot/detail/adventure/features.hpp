#pragma once

#include "tenfoot/core/items.hpp"
#include "tenfoot/detail/protocol/hazards.hpp"
#include "tenfoot/detail/protocol/referee_commands.hpp"

/// Traps, caches, and things to use.
namespace tenfoot {

TF_ENUM(TrapKind, room, treasure);
TF_ENUM(TrapTrigger, enter, open, leave);
TF_ENUM(TrapVictims, triggerer, party);

struct Trap {
    TF_RECORD(Trap, "A trap.");
    TF_FIELD(TrapKind, kind, "An area's is a room trap, and a feature's a treasure trap.");
    TF_FIELD(TrapTrigger, trigger, "Stepping into the area or out of it, or opening its door or the cache.");
    TF_FIELD(TrapEffect, effect, "What it does.");
    TF_SPARSE(TrapVictims, affects, "Whom it catches.") = TrapVictims::triggerer;
    TF_SPARSE(int, chance_in_six, "How often it springs.", .min = 1, .max = 6) = 2;
    TF_SPARSE(bool, resets, "A room trap springs again and again, until it is found or disarmed.") = false;
    TF_SPARSE(Text, sprung_text, "What the players are told when it springs.");
    TF_SPARSE(Text, found_text, "What they are told when they find it.");
};

/// What areas and features have in common.
struct Site {
    TF_RECORD(Site, "An area or a feature.");
    TF_FIELD(Id, id, "Unique among its level's areas and features.");
    TF_SPARSE(Text, description, "What the players are told.");
    TF_SPARSE(std::optional<Trap>, trap, "Its trap.");
    TF_SPARSE(DescriptionVariants, description_when, "The first that holds replaces the description.");
    TF_SPARSE(Text, referee_notes, "Players never see these.");

    int index = 0;                 ///< Among all the adventure's areas, and then its features.
    const Level* level = nullptr;  ///< Null for a feature of the town, which has no index either.
    Id ref;                        ///< `DUNGEON:LEVEL:ID`, or `town:ID`.
};

struct PlacedValuable {
    TF_RECORD(PlacedValuable, "A gem or a piece of jewellery in a cache.");
    TF_FIELD(ValuableKind, kind, "Which it is.");
    TF_SPARSE(Text, name, "What it is called.");
    TF_FIELD(std::int64_t, value_gp, "What it sells for.", .min = 0, .limit = 1'000'000'000);
    TF_SPARSE(int, weight_coins, "Its weight.", .min = 0, .limit = limits::number) = 0;
    TF_SPARSE(Id, id, "With one, it can be named wherever an item can.");
    TF_SPARSE(Text, phrase, "What it is called within a sentence.");
};

struct PlacedMagicItem {
    TF_RECORD(PlacedMagicItem, "A magic item in a cache.");
    TF_FIELD(Id, template_id, "Its kind.", .min_size = 1);
    TF_SPARSE(std::vector<Id>, spell_ids, "All of a scroll's spells, from one list; rolled if there are none.");
};

struct PriceItem {
    TF_RECORD(PriceItem, "Some units of one thing.");
    TF_FIELD(Id, item_id, "Equipment, a bundled item, a magic item or a valuable with an id.", .min_size = 1);
    TF_SPARSE(int, quantity, "How many.", .min = 1, .max = 100) = 1;
};

struct Price {
    TF_RECORD(Price, "What a use costs each time. It is paid in marching order, wholly or not at all.");
    TF_SPARSE(std::int64_t, value_cp, "Coins, with change given.", .min = 0, .limit = limits::wealth) = 0;
    TF_SPARSE(std::vector<PriceItem>, items, "Things.");

    void validate(Faults& faults) const;
};

struct Riddle {
    TF_RECORD(Riddle, "A question whose answer the player types.");
    TF_FIELD(Text, question, "What is asked.", .min_size = 1);
    TF_FIELD(std::vector<Text>, answers, "Any will do. Case, punctuation and a leading article do not matter.",
             .min_size = 1);

    bool accepts(std::string_view answer) const;
};

struct FeatureUse {
    TF_RECORD(FeatureUse, "One thing that can be done with a custom feature.");
    TF_FIELD(Text, label, "What the players choose.", .min_size = 1);
    TF_SPARSE(Id, id, "What use_id calls it. Each of several needs one.");
    TF_SPARSE(std::optional<Gate>, requires_, "What it demands. That is tested before the price.");
    TF_SPARSE(int, turns, "These pass afterwards, and wanderers may come.", .min = 0, .max = 4'032) = 0;
    TF_SPARSE(Requirements, shown_when, "It is offered only while all of these hold.");
    TF_SPARSE(std::optional<Price>, price, "What it costs.");
    TF_SPARSE(std::optional<Narrative>, narrative, "Its success, its price's refusal and its riddle's failure.");
    TF_SPARSE(std::optional<Riddle>, riddle, "What must be answered first.");
};

TF_ENUM(FeatureKind, treasure_cache, construction_trick, custom);

/// What `take_treasure` calls the pile on the party's cell. No feature may have this id.
inline constexpr std::string_view pile_id = "pile";

struct Inscription {
    TF_RECORD(Inscription, "Words that not everyone can read.");
    TF_FIELD(Id, language, "Such as elvish. One that nobody speaks takes a thief or a spell.", .min_size = 1);
    TF_FIELD(Text, text, "What they say.", .min_size = 1);
};

struct RolledCoins {
    TF_RECORD(RolledCoins, "Coins whose number differs from game to game.");
    TF_FIELD(DiceExpr, dice, "How many.", .limit = 1'000'000'000);
    TF_SPARSE(Coin, denomination, "Of what.") = Coin::gp;
};

struct Feature : Site {
    TF_RECORD(Feature, "A cache to empty, a trick of construction to find, or a thing to use.");
    TF_EXTENDS(Site);
    TF_FIELD(FeatureKind, kind, "Which of those.");
    TF_SPARSE(std::optional<Cell>, cell, "Where it is; anywhere in its area, if absent.");
    TF_SPARSE(std::vector<Id>, item_ids, "A cache's equipment, one id for each unit.");
    TF_SPARSE(std::vector<Id>, magic_item_ids, "Its magic items.");
    TF_SPARSE(Coins, coins, "Its coins.");
    TF_SPARSE(std::vector<PlacedValuable>, valuables, "Its gems and jewellery.");
    TF_SPARSE(int, climb_feet, "It is so far up a sheer wall, and cannot be handled until someone has climbed to it.",
              .min = 0, .limit = 1'000) = 0;
    TF_SPARSE(std::optional<Inscription>, inscription, "What is written on it.");
    TF_SPARSE(std::vector<PlacedMagicItem>, magic_items, "More magic items, with their spells.");
    TF_SPARSE(Text, description_emptied, "What the players are told of a cache that has been taken.");
    TF_SPARSE(bool, hidden, "A cache is not there until a search of its cell for secret doors finds it.") = false;
    TF_SPARSE(std::optional<bool>, guarded,
              "Even at peace, the area's monsters keep the party from this cache. If absent, true from schema 6.");
    TF_SPARSE(std::optional<FeatureUse>, use, "The one thing that can be done with a custom feature.");
    TF_SPARSE(std::vector<FeatureUse>, uses, "Or the several.");
    TF_SPARSE(Requirements, shown_when, "A custom feature is there only while all of these hold.");
    TF_SPARSE(std::vector<RolledCoins>, rolled_coins, "More coins, which are rolled.");

    /// The one, or the several. A custom feature with none can still be worked, as a lever is.
    std::span<const FeatureUse> all_uses() const { return use ? std::span(&*use, 1) : uses; }
    /// The kinds of both its lists of magic items, in order.
    std::vector<Id> magic_kinds() const;
    bool has_goods() const;
    /// All its coins in a game of that seed. They have dice of their own, so they are the same whenever they are
    /// counted.
    Coins coins_on(Seed seed) const;
};

}  // namespace tenfoot
