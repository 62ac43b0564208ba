#include <map>

#include "adventure/mentions.hpp"
#include "analysis/solver/company.hpp"
#include "tenfoot/adventure/ready_party.hpp"
#include "tenfoot/analysis/solver.hpp"
#include "tenfoot/core/goods.hpp"

/// The party that the search plays.
namespace tenfoot {
namespace {

constexpr int plain_score = 10, best_constitution_bonus = 3;

/// Enough for any price a thousand times over.
std::int64_t gold_for(const Adventure& adventure) {
    std::int64_t dearest_cp = 0;
    for_each_use(adventure, [&](const FeatureUse& use, const Where&) {
        if (use.price) dearest_cp = std::max(dearest_cp, use.price->value_cp);
    });
    for_each_condition(adventure, [&](const Requirement& condition, Decides, const Where&) {
        const auto* coin = std::get_if<PartyCoin>(&condition);
        if (coin && !coin->negate) dearest_cp = std::max(dearest_cp, coin->value_cp);
    });
    return std::clamp<std::int64_t>(10 * dearest_cp, 1'000'000, limits::wealth);
}

Creature recruit(const Adventure& adventure, const CharacterClass& calling, int level) {
    return ready_party_for(adventure, 0, {&calling}, std::min(level, calling.max_level())).front();
}

/// One of the highest level that the adventure allows, if a wizard lock would yield to that.
void add_wizard(const Adventure& adventure, std::vector<Creature>& party) {
    const int level = adventure.party ? adventure.party->max_level : 1;
    const auto yields = [&](const Door* door) {
        return door->wizard_lock_level && *door->wizard_lock_level + 3 <= level;
    };
    if (any_of(adventure.doors, yields))
        party.push_back(recruit(adventure, *adventure.catalog->character_class("magic_user"), level));
}

/// What the adventure's conditions want of the party, and what they object to.
struct Wishes {
    explicit Wishes(const Adventure& adventure) {
        constexpr std::size_t most_added = 20;
        for_each_condition(adventure, [&](const Requirement& condition, Decides, const Where&) {
            const auto* options = std::get_if<AnyOf>(&condition);
            for_each_plain(condition, [&]<class Plain>(const Plain& wanted) {
                if constexpr (std::same_as<Plain, HasMember>) {
                    if (wanted.character_ref) return;
                    if (wanted.negate != (options && options->negate)) {
                        shunned.push_back(wanted);
                    } else if (asked.size() < most_added) {
                        asked.emplace(solver::key_of(wanted), wanted);
                    }
                }
            });
        });
    }

    const Alignment* harmless() const {
        return first_where(values_of<Alignment>, [&](Alignment one) {
            return !any_of(shunned, [&](const HasMember& member) { return member.alignment == one; });
        });
    }

    /// Whether one who is brought for this may be objected to elsewhere.
    bool is_contested(const HasMember& wanted) const {
        return any_of(shunned, [&](const HasMember& other) {
            return (!other.class_id || other.class_id == wanted.class_id.value_or("fighter")) &&
                   (!other.alignment || !wanted.alignment || other.alignment == wanted.alignment) &&
                   other.min_level.value_or(1) <= wanted.min_level.value_or(1);
        });
    }

    std::map<solver::TermKey, HasMember> asked;
    std::vector<HasMember> shunned;
};

/// Fighters of the middle level, unless those are objected to; and last the thief.
std::vector<Creature> rank_and_file(const Adventure& adventure, const Wishes& wishes) {
    const Catalog& catalog = *adventure.catalog;
    const bool shuns_fighters =
        any_of(wishes.shunned, [](const HasMember& one) { return one.class_id == Id("fighter"); });
    const bool shuns_rank = any_of(wishes.shunned, [](const HasMember& one) { return one.min_level.has_value(); });
    std::vector<const CharacterClass*> classes(ready_party_for(adventure, 0).size(),
                                               catalog.character_class(shuns_fighters ? "thief" : "fighter"));
    classes.back() = catalog.character_class("thief");
    const int lowest = adventure.party.value_or(IntendedParty{}).min_level;
    return ready_party_for(adventure, 0, classes, shuns_rank ? std::optional(lowest) : std::nullopt);
}

}  // namespace

std::vector<Makeup> solver::makeups_for(const Adventure& adventure) {
    constexpr int most_contested = 6;
    const Wishes wishes(adventure);
    const int contested = count_where(wishes.asked, [&](const auto& one) { return wishes.is_contested(one.second); });
    std::vector<Makeup> makeups;
    for (unsigned absent = 0; absent < 1U << std::min(contested, most_contested); ++absent) {
        makeups.push_back({absent});
        if (!wishes.harmless())
            makeups.insert(makeups.end(), {{absent, Alignment::lawful}, {absent, Alignment::chaotic}});
    }
    return makeups;
}

std::vector<Creature> solver::lucky_party(const Adventure& adventure, const Makeup& makeup) {
    const Wishes wishes(adventure);
    std::vector<Creature> party = rank_and_file(adventure, wishes);
    Creature thief = std::move(party.back());
    party.pop_back();
    add_wizard(adventure, party);
    party.push_back(std::move(thief));
    const Alignment usual = makeup.alignment.value_or(wishes.harmless() ? *wishes.harmless() : Alignment::neutral);
    for (Creature& member : party) member.alignment = usual;
    unsigned absent = makeup.absent;
    for (const auto& [key, wanted] : wishes.asked) {
        const bool stays_at_home = wishes.is_contested(wanted) && std::exchange(absent, absent / 2) % 2 == 1;
        const CharacterClass* calling = class_for(wanted, *adventure.catalog);
        if (!calling || stays_at_home) continue;
        Creature member = recruit(adventure, *calling, wanted.min_level.value_or(1));
        member.alignment = wanted.alignment.value_or(usual);
        party.insert(party.end() - 1, std::move(member));
    }
    return party;
}

Game lucky_game(const std::shared_ptr<const Adventure>& adventure, const Makeup& makeup) {
    const Catalog& catalog = *adventure->catalog;
    std::vector<Creature> party = solver::lucky_party(*adventure, makeup);
    // Each state of the search is a copy of the game, so the party carries only what it may need.
    for (Creature& member : party) {
        member.goods = {};
        member.sheet.edit().scores[Ability::cha] = plain_score;
        member.hp = member.max_hp = std::max<int>(1, member.level) *
                                    (makeup.frail ? 1 : member.character_class->hit_die + best_constitution_bonus);
    }
    Goods& kit = party.back().goods.edit();
    kit.coins.gp = gold_for(*adventure);
    for (const auto& [id, quantity] : {std::pair("thieves_tools", 1),
                                       {"lantern", 1},
                                       {"tinder_box", 1},
                                       {"stakes_and_mallet", 1},
                                       {"oil_flask", 10'000},
                                       {"iron_spikes", 10'000}}) {
        stow(kit, {.base = catalog.equipment(id), .quantity = quantity});
    }
    for (Creature& member : party) refresh(member);
    return new_game(adventure, std::move(party), 0, {.encumbrance = Encumbrance::none});
}

}  // namespace tenfoot
