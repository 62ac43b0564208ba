#include <set>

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

/// The members that are asked for, and an alignment for the rest that nothing objects to.
void suit_conditions(const Adventure& adventure, std::vector<Creature>& party) {
    constexpr std::size_t most_added = 20;
    std::map<solver::TermKey, HasMember> asked;
    std::set<std::optional<Alignment>> shunned;
    for_each_condition(adventure, [&](const Requirement& condition, Decides, const Where&) {
        const auto* options = std::get_if<AnyOf>(&condition);
        for_each_plain(condition, [&]<class Plain>(const Plain& wanted) {
            if constexpr (std::same_as<Plain, HasMember>) {
                if (wanted.character_ref) return;
                if (wanted.negate != (options && options->negate)) {
                    shunned.insert(wanted.alignment);
                } else if (asked.size() < most_added) {
                    asked.emplace(solver::key_of(wanted), wanted);
                }
            }
        });
    });
    const Alignment* harmless =
        first_where(values_of<Alignment>, [&](Alignment one) { return !shunned.contains(one); });
    const Alignment usual = harmless ? *harmless : Alignment::neutral;
    for (Creature& member : party) member.alignment = usual;
    for (const auto& [key, wanted] : asked) {
        const CharacterClass* calling = solver::class_for(wanted, *adventure.catalog);
        if (!calling) continue;
        Creature member = recruit(adventure, *calling, wanted.min_level.value_or(1));
        member.alignment = wanted.alignment.value_or(usual);
        party.insert(party.end() - 1, std::move(member));
    }
}

}  // namespace

Game lucky_game(const std::shared_ptr<const Adventure>& adventure) {
    const Catalog& catalog = *adventure->catalog;
    std::vector<const CharacterClass*> classes(ready_party_for(*adventure, 0).size(),
                                               catalog.character_class("fighter"));
    classes.back() = catalog.character_class("thief");
    std::vector<Creature> party = ready_party_for(*adventure, 0, classes);
    Creature thief = std::move(party.back());
    party.pop_back();
    add_wizard(*adventure, party);
    party.push_back(std::move(thief));
    suit_conditions(*adventure, party);

    // Each state of the search is a copy of the game, so the party carries only what it may need.
    for (Creature& member : party) {
        member.goods = {};
        member.sheet.edit().scores[Ability::cha] = plain_score;
        member.hp = member.max_hp =
            std::max<int>(1, member.level) * (member.character_class->hit_die + best_constitution_bonus);
    }
    Goods& kit = party.back().goods.edit();
    kit.coins.gp = gold_for(*adventure);
    for (const auto& [id, quantity] : {std::pair("thieves_tools", 1),
                                       {"lantern", 1},
                                       {"tinder_box", 1},
                                       {"oil_flask", 10'000},
                                       {"iron_spikes", 10'000}}) {
        stow(kit, {.base = catalog.equipment(id), .quantity = quantity});
    }
    for (Creature& member : party) refresh(member);
    return new_game(adventure, std::move(party), 0, {.encumbrance = Encumbrance::none});
}

}  // namespace tenfoot
