#include "adventure/mentions.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// Validation of what triggers do and quests pay.
namespace tenfoot {
namespace {

bool has_an_actor(const Pattern* cue) {
    return cue &&
           (std::holds_alternative<pattern::FeatureUsed>(*cue) || std::holds_alternative<pattern::ItemAcquired>(*cue) ||
            std::holds_alternative<pattern::ParleyAnswered>(*cue) ||
            std::holds_alternative<pattern::MemberJoined>(*cue));
}

struct ConsequenceReview {
    AdventureReview& review;
    const Pattern* cue;
    const Where& at;

    template <class Then>
    void operator()(const Then& then) const {
        if (then.source)
            review.fail(at / "source", "invalid_source", "the interpreter stamps the source", "leave it out");
        if constexpr (requires { then.character_id; }) {
            if (const std::optional<Id> who = then.character_id)
                selector(*who, at / "character_id", std::derived_from<Then, RemoveItem>);
        }
        if constexpr (requires { then.character_ids; }) {
            for_each_at(then.character_ids, at / "character_ids",
                        [&](const Id& who, const Where& here) { selector(who, here, false); });
        }
        references(static_cast<const typename Then::Issued&>(then));
    }

    void selector(const Id& id, const Where& field, bool takes_an_item) const {
        const std::string_view who = id.view();
        if (who == whole_party || who == first_member || find_by_id(review.adventure.characters, id)) return;
        const char* plain = R"(use "@party" or "@first")";
        if (who == item_carrier) {
            if (!takes_an_item) review.fail(field, "invalid_selector", "only remove_item has a carrier", plain);
        } else if (who == all_retainers) {
            review.fail(field, "invalid_selector", "only check_loyalty is for the retainers", plain);
        } else if (who != acting_member) {
            review.fail(field, "invalid_selector", "an adventure cannot know a member's id", plain);
        } else if (!has_an_actor(cue)) {
            review.fail(field, "invalid_selector", "no one member sets this off, so it has no actor", plain);
        }
    }

    /// The rest name nothing.
    void references(const auto& /*command*/) const {}

    void references(const GrantItem& grant) const {
        const MagicItem* magic = review.adventure.catalog->magic_item(grant.item_id);
        if (!magic) review.equipment(grant.item_id, at / "item_id");
        for_each_at(grant.spell_ids, at / "spell_ids", [&](const Id& id, const Where& here) {
            if (!review.adventure.catalog->spell(id))
                review.fail(here, "unknown_spell", "there is no spell " + quote(id.view()));
        });
    }
    void references(const JoinParty& change) const { review.companion(change.character_ref, at / "character_ref"); }
    void references(const LeaveParty& change) const { review.companion(change.character_ref, at / "character_ref"); }
    void references(const AddFollower& ally) const { review.monster(ally.template_id, at / "template_id"); }
    void references(const CheckLoyalty& test) const {
        if (test.member_id.view() != all_retainers) selector(test.member_id, at / "member_id", false);
    }
    void references(const RemoveItem& removal) const { review.any_item(removal.item_id, at / "item_id"); }

    void references(const SpawnMonsters& spawn) const {
        review.monster(spawn.template_id, at / "template_id");
        for_each_at(spawn.more_groups, at / "more_groups", [&](const KeyedMonster& line, const Where& here) {
            review.monster(line.template_id, here / "template_id");
        });
    }

    void references(const SetDoorState& change) const {
        const Level* level = review.level(change.dungeon_id, change.level_number, at);
        const Cell cell{change.x, change.y};
        if (!level || !review.cell(*level, cell, at)) return;
        const auto has_door = [&](Direction side) { return level->at(cell).borders[side].door != nullptr; };
        if (has_door(change.direction)) return;
        const Direction* other = first_where(values_of<Direction>, has_door);
        review.fail(
            at / "direction", "unknown_door",
            "there is no door on the " + std::string(name_of(change.direction)) + " side of " + spell_cell(cell),
            other ? "did you mean " + quote(name_of(*other)) + '?' : "");
    }

    void references(const PlaceParty& place) const {
        const PartyLocation& to = place.location;
        const Where location = at / "location";
        if (place.hex) review.dry_hex(*place.hex, at / "hex");
        review.town(to.town_id, location / "town_id");
        if (!to.dungeon_id || !to.level_number || !to.position) return;
        const Level* level = review.level(*to.dungeon_id, *to.level_number, location);
        if (level) review.cell(*level, *to.position, location / "position");
    }

    void references(const ResolveArea& change) const {
        review.lair(change.dungeon_id, change.level_number, change.area_id, at);
    }
    void references(const SetTrapState& change) const {
        review.trapped(change.dungeon_id, change.level_number, change.area_id, change.feature_id, at);
    }

    void references(const SetHiddenState& change) const {
        const Level* level = review.level(change.dungeon_id, change.level_number, at);
        if (!level) return;
        if (change.feature_id) {
            const Feature* cache = review.feature_of(*level, *change.feature_id, at);
            if (cache && !cache->hidden)
                review.fail(at / "feature_id", "not_hidden", "that is no hidden cache", "give it \"hidden\": true");
        } else if (change.x && change.y && !level->hidden_way({*change.x, *change.y}, change.side)) {
            review.fail(at, "not_hidden", "no hidden transition starts at " + spell_cell({*change.x, *change.y}),
                        "give it \"hidden\": true, and name the side of a passage");
        }
    }

    void references(const ApplyHazard& hazard) const {
        const Where effect = at / "effect";
        review.trap_effect(hazard.effect, effect);
        if (hazard.effect.transition) review.destination(*hazard.effect.transition, effect / "transition");
    }
};

}  // namespace

void review_consequences(AdventureReview& review) {
    SeenIds modifiers;
    for_each_trap_effect(review.adventure, [&](const TrapEffect& effect, const Where&) {
        if (effect.modifier) modifiers.insert(effect.modifier->id);
    });
    for_each_consequence(review.adventure, [&](const Consequence& consequence, const Pattern* cue, const Where& at) {
        std::visit(ConsequenceReview{review, cue, at}, consequence);
        const auto* lifting = std::get_if<ThenLiftModifier>(&consequence);
        if (!lifting || modifiers.contains(lifting->modifier_id)) return;
        review.warn(at / "modifier_id", "idle_modifier",
                    "no trap or hazard here lays the modifier " + quote(lifting->modifier_id.view()));
    });
}

}  // namespace tenfoot
