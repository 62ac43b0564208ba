#include "crawl/authored/story.hpp"
#include "crawl/exploration/exploration.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/crawl/conditions.hpp"
#include "tenfoot/detail/protocol/exploration_commands.hpp"

/// Using a custom feature: a lever, a patron, a shrine that asks an offering or a statue that asks a riddle.
namespace tenfoot {
namespace {

struct UsePlan {
    const UseFeature* command = nullptr;
    const Feature* feature = nullptr;
    const FeatureUse* use = nullptr;  ///< Null for a feature that has none written.
    const Creature* user = nullptr;
    std::vector<Id> units;  ///< Of the tolls and the price.
};

Checked<const Feature*> usable_feature(const Game& game, const Id& id) {
    const Feature* feature =
        game.in_town() ? find_by_id(town_here(game).features, id) : feature_here(game, id, FeatureKind::custom);
    if (feature && is_apparent(game, *feature)) return feature;
    return refuse(Why::feature_unknown, {{"feature", id}});
}

/// One that is not offered must answer like one that does not exist.
Checked<const FeatureUse*> chosen_use(const Game& game, const Feature& feature, const std::optional<Id>& use_id) {
    const FeatureUse* chosen = nullptr;
    int fitting = 0;
    for (const FeatureUse& use : feature.all_uses()) {
        if ((use_id && use.id != *use_id) || !is_offered(game, use)) continue;
        chosen = &use;
        ++fitting;
    }
    if (fitting == 1 || (feature.all_uses().empty() && !use_id)) return chosen;
    return refuse(Why::feature_unknown_use, {{"feature", feature.id}, {"several", fitting > 1}});
}

Checked<std::vector<Id>> check_terms(const Game& game, const FeatureUse& use) {
    TF_REQUIRE(check_gate(game, use.requires_, Why::feature_gate_refused));
    std::vector<Id> units = use.requires_ ? use.requires_->tolls() : std::vector<Id>();
    if (!use.price) return units;
    for (const PriceItem& item : use.price->items)
        units.insert(units.end(), static_cast<std::size_t>(item.quantity), item.item_id);
    if (carries_all(game, units) && spendable_cp(game) >= use.price->value_cp) return units;
    return refuse_in_words(Why::feature_price_unmet, use.narrative);
}

Checked<UsePlan> check(const Game& game, const UseFeature& command) {
    const auto wrong_mode = [&] {
        return refuse(Why::wrong_mode,
                      {{"command", Text(UseFeature::command_kind.command_type)}, {"mode", game.mode()}});
    };
    // Only what an author has written out can be done in town, or under the eyes of monsters.
    const auto has_uses = [&](const Feature* each) { return !each->all_uses().empty() && is_apparent(game, *each); };
    if (game.in_town()
            ? town_here(game).features.empty()
            : game.encounter && (game.encounter->chase || game.outdoors() || !any_of(features_here(game), has_uses)))
        return wrong_mode();

    TF_REQUIRE(command.character_id ? able_member(game, *command.character_id).rejections() : check_hands(game));
    TF_TRY(feature, usable_feature(game, command.feature_id));
    if (game.encounter && feature->all_uses().empty()) return wrong_mode();
    TF_REQUIRE(check_unguarded(game));
    TF_REQUIRE(check_reach(game, *feature));
    TF_TRY(use, chosen_use(game, *feature, command.use_id));
    const Creature* user = command.character_id
                               ? game.find(*command.character_id)
                               : first_where(game.party(), [](const Creature& one) { return one.able(); });
    if (!use) return UsePlan{&command, feature, use, user};
    TF_TRY(units, check_terms(game, *use));
    if (use->riddle && !command.answer) return refuse(Why::feature_needs_answer, {{"question", use->riddle->question}});
    return UsePlan{&command, feature, use, user, std::move(units)};
}

Text success_of(const FeatureUse& use) {
    const std::optional<Text> passing =
        use.requires_ ? text_of(use.requires_->narrative, &Narrative::success) : std::nullopt;
    const std::optional<Text> doing = text_of(use.narrative, &Narrative::success);
    return passing && doing ? passing->str() + ' ' + doing->str() : passing.value_or(doing.value_or(Text()));
}

/// A wrong answer is not refused, since a refusal is free, and would let the right one be found by asking.
void apply(Game& game, const UsePlan& plan) {
    const FeatureUse plain;
    const FeatureUse& use = plan.use ? *plan.use : plain;
    const Level* level = plan.feature->level;
    const Id dungeon_id = level ? level->dungeon->id : Id();
    const int level_number = level ? level->number : 0;
    const std::optional<Id>& who = plan.command->character_id;
    const Id town_id = game.journey && !level ? game.town_id : Id();
    const bool baffled = use.riddle && !use.riddle->accepts(plan.command->answer->view());
    if (baffled) {
        game.emit(RiddleFailedEvent{dungeon_id, level_number, plan.feature->id, who, use.id,
                                    text_of(use.narrative, &Narrative::failure).value_or(Text()), town_id});
    } else {
        game.emit(FeatureUsedEvent{dungeon_id, level_number, plan.feature->id, who, use.id, use.label, success_of(use),
                                   town_id});
        pay_price(game, plan.units, use.price ? use.price->value_cp : 0);
    }

    // The trap on a riddle is for those who get it wrong.
    const bool watched = game.encounter.has_value();
    if (baffled || !use.riddle) test_trap(game, *plan.feature, game[plan.user->handle]);
    if (game.encounter) {
        if (watched) end_round(game);
    } else if (use.turns > 0) {
        game.expedition.odometer = 0;
        pass_turns(game, use.turns);
    } else if (baffled) {
        pass_rounds(game, 1);
    }
}

}  // namespace

TF_HANDLE(UseFeature)

bool is_offered(const Game& game, const FeatureUse& use) { return all_hold(game, use.shown_when); }

}  // namespace tenfoot
