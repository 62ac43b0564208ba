#pragma once

#include "tenfoot/core/character_sheet.hpp"
#include "tenfoot/detail/base/dice.hpp"
#include "tenfoot/detail/catalog/vocabulary.hpp"

/// The people whom an author writes, to be hired or to come along.
namespace tenfoot {

struct Person {
    TF_RECORD(Person, "Someone who may join the party.");
    TF_FIELD(Id, id, "Unique among their kind.", .min_size = 1);
    TF_FIELD(Text, name, "Their name.", .min_size = 1);
    TF_FIELD(Id, class_id, "Their class, or normal_human.", .min_size = 1);
    TF_SPARSE(int, level, "Their level; 0 for a normal human.", .min = 0, .max = 99) = 1;
    TF_SPARSE(std::optional<std::vector<Id>>, item_ids,
              "A lot of each, equipped in order. By default, the class's kit.");
};

struct Candidate : Person {
    TF_RECORD(Candidate, "Someone who answers every search for retainers, until hired or offended.");
    TF_EXTENDS(Person);
    TF_SPARSE(std::optional<std::int64_t>, wage_cp_per_day, "What they ask. By default, 100 for each level.", .min = 0,
              .limit = 1'000'000'000);
    TF_SPARSE(std::optional<int>, treasure_share_pct, "The share that they ask. By default, 50.", .min = 0, .max = 100);
};

inline constexpr int most_applicants = 20;

struct HiringHall {
    TF_RECORD(HiringHall, "Who can be hired in a town.");
    TF_SPARSE(DiceExpr, applicants_dice, "How many strangers a search finds, up to 20.") = { 1, 4, -1 };
    TF_SPARSE(std::int64_t, search_fee_gp, "What a search costs.", .min = 0, .limit = 1'000'000'000) = 0;
    TF_SPARSE(std::vector<Candidate>, candidates, "People of the author's own.");
};

struct Companion : Person {
    TF_RECORD(Companion, "Someone who comes along unpaid, once a join_party names them.");
    TF_EXTENDS(Person);
    TF_SPARSE(std::optional<AbilityScores>, scores, "All six. By default they are rolled.", .min = 0, .max = 18);
    TF_SPARSE(std::optional<int>, hit_points, "By default they are rolled.", .min = 1, .limit = limits::number);
    TF_SPARSE(std::optional<Alignment>, alignment, "By default it is rolled.");
    TF_SPARSE(int, xp_share_pct, "How much of their share of the XP they keep.", .min = 0, .max = 100) = 50;
    TF_SPARSE(std::optional<Id>, appears_as, "The class that the players take them for, while the referee runs them.");
    TF_SPARSE(std::optional<std::vector<PreparedSpell>>, memorized_spells, "Those that are ready. By default, rolled.");
    TF_SPARSE(std::vector<Id>, spell_book, "Others that they know.");
    TF_SPARSE(Coins, coins, "Their purse.");
    TF_SPARSE(std::optional<Xp>, xp, "By default, the least for their level.", .min = 0, .limit = limits::wealth);
    TF_SPARSE(std::vector<Id>, extra_languages, "Those that they speak besides their class's.");
};

}  // namespace tenfoot
