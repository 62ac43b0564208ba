#include "core/abilities.hpp"
#include "crawl/encounter/encounter.hpp"
#include "crawl/magic/casting.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/protocol/encounter_commands.hpp"

/// Talking to monsters: greetings, gifts, questions and demands.
namespace tenfoot {
namespace {

struct ParleyPlan {
    const Creature* speaker;
    const Parley* words;
};

/// Those whose purses and packs a gift may come from, in turn.
Handles givers(const Game& game, const Creature& speaker) {
    Handles all{speaker.handle};
    for (const Creature& member : game.party()) {
        if (member.handle != speaker.handle && member.active() && member.role == Role::player_character)
            all.push_back(member.handle);
    }
    return all;
}

bool is_food(const Item& item) { return item.is(ItemTrait::standard_ration) || item.is(ItemTrait::iron_ration); }

Checked<ParleyPlan> check(const Game& game, const Parley& command) {
    if (game.encounter->chase) return refuse(Why::parley_mid_pursuit);
    TF_TRY(speaker, able_member(game, command.character_id));
    TF_REQUIRE(check_voice(game, *speaker));
    std::int64_t gp = 0;
    std::int64_t rations = 0;
    for (const Handle giver : givers(game, *speaker)) {
        gp += game[giver].goods->coins.worth_gp();
        for (const Item& item : game[giver].goods->items) rations += is_food(item) ? item.quantity : 0;
    }
    if (command.offer_gp > gp || command.offer_rations > rations) return refuse(Why::parley_cannot_give);
    return ParleyPlan{speaker, &command};
}

void hand_over(Game& game, const Creature& speaker, std::int64_t gp, int rations) {
    game.encounter->gifts_gp = std::min(game.encounter->gifts_gp + gp, limits::wealth);
    for (const Handle handle : givers(game, speaker)) {
        Creature& giver = game[handle];
        const std::int64_t share = std::min(gp, giver.goods->coins.worth_gp());
        pay(giver.goods.edit().coins, 100 * share);
        gp -= share;
        refresh(giver);
        while (const Item* food = rations > 0 ? first_where(giver.goods->items, is_food) : nullptr)
            rations -= take(game, giver, *food, std::min(rations, food->quantity)).quantity;
    }
}

bool is_listening(const Game& game, const Creature& foe) { return foe.able() && !group_of(game, foe).left; }

/// The foe who answers for the rest, and how well the speaker can talk with it.
struct Audience {
    const Creature* foe = nullptr;
    Tongue tongue = Tongue::none;
    int heads = 0;
    int hit_dice = 0;

    bool thinks() const { return !foe->kind || is_intelligent(*foe->kind); }
    bool eats() const { return !foe->now.is.has_any({Category::undead, Category::enchanted}); }
};

Audience audience_of(const Game& game, const Creature& speaker) {
    Audience audience;
    for (const Creature& foe : game.foes()) {
        if (!is_listening(game, foe)) continue;
        const Tongue tongue = tongue_between(game, speaker, foe);
        if (!audience.foe || tongue > audience.tongue) audience.foe = &foe;
        audience.tongue = std::max(audience.tongue, tongue);
        ++audience.heads;
        audience.hit_dice += foe.now.hit_dice;
    }
    return audience;
}

bool are_opposed(const Creature& one, const Creature& other) {
    const auto is_aligned = [](const Creature& who) { return who.alignment && who.alignment != Alignment::neutral; };
    return is_aligned(one) && is_aligned(other) && one.alignment != other.alignment;
}

/// They take what they have a use for. Returns what it adds to their reaction.
int offer_gift(Game& game, const ParleyPlan& plan, const Audience& audience) {
    const bool open_to_it = audience.foe && !game.encounter->stance_fixed;
    const int gp = open_to_it && audience.thinks() ? plan.words->offer_gp : 0;
    const int rations = open_to_it && audience.eats() ? plan.words->offer_rations : 0;
    if (gp < plan.words->offer_gp || rations < plan.words->offer_rations)
        game.emit(GiftEvent{GiftEvent::spurned, plan.words->offer_gp - gp, plan.words->offer_rations - rations});
    if (gp == 0 && rations == 0) return 0;
    hand_over(game, *plan.speaker, gp, rations);
    game.emit(GiftEvent{GiftEvent::taken, gp, rations});

    const int each = gp / audience.hit_dice;
    const int for_gold = count_where(std::array{1, 10, 100}, [&](int step) { return each >= step; });
    const int for_food = (rations >= audience.heads ? 1 : 0) + (rations > 0 && !audience.thinks() ? 1 : 0);
    return for_food + for_gold + (for_gold > 0 ? sway_of(game, group_of(game, *audience.foe), Persuasion::gold) : 0);
}

int eloquence(const Game& game, const Creature& speaker, const Audience& audience) {
    const int charisma = reaction_modifier(speaker.score(Ability::cha));
    if (audience.tongue == Tongue::none) return charisma;
    const bool courteous = audience.tongue == Tongue::own && game.rules.monster_tactics;
    const int for_tongue = audience.tongue == Tongue::spell ? 2 : courteous ? 1 : 0;
    return charisma + for_tongue + sway_of(game, group_of(game, *audience.foe), Persuasion::words);
}

void answer(Game& game, const Creature& speaker, Reaction stance) {
    ParleyAnsweredEvent report{speaker.id, stance, stance != game.encounter->stance};
    for (const Creature& foe : game.foes()) {
        if (is_listening(game, foe)) report.monster_ids.push_back(foe.id);
    }
    if (const std::optional<int> area = game.encounter->area) report.area_ref = game.adventure->area(*area).ref;
    game.emit(std::move(report));
    take_stance(game, stance, StanceCause::parley);
    report_meeting(game, MeetingEvent::answered, {}, &speaker);
}

void ask_the_way(Game& game, const Creature& speaker, const Audience& audience) {
    const Reaction needed = are_opposed(speaker, *audience.foe) ? Reaction::friendly : Reaction::indifferent;
    if (game.encounter->stance < needed) return game.emit(DirectionsEvent{DirectionsEvent::refused});
    if (game.outdoors()) {
        game.emit(DirectionsEvent{DirectionsEvent::given});
        return learn_the_land(game);
    }
    const std::optional<int> feet = map_way_to_stairs(game);
    game.emit(DirectionsEvent{feet ? DirectionsEvent::given : DirectionsEvent::unknown, feet});
}

/// Only those who are outmatched two to one think about it, or those who are matched and caught off guard. Any who do
/// not yield attack.
void demand_surrender(Game& game, const Creature& speaker, const Audience& audience) {
    if (game.encounter->stance_fixed) return answer(game, speaker, game.encounter->stance);
    int strength = 0;
    for (const Creature& member : game.party()) strength += member.able() ? member.now.hit_dice : 0;
    const bool daunted = strength >= (game.encounter->monsters_owe_round ? 1 : 2) * audience.hit_dice;
    for (Group& group : game.encounter->groups) {
        const Creature* voice =
            first_where(monsters_of(game, group), [&](const Creature& one) { return is_listening(game, one); });
        if (!daunted || !voice) continue;
        // They expect no mercy from the other side in the war of Law and Chaos.
        const int nerve = (are_opposed(speaker, *voice) ? 1 : 0) - sway_of(game, group, Persuasion::threats);
        if (!stands_firm(game, group, nerve)) surrender(game, group, GroupSurrenderedEvent::cowed);
    }
    if (any_present(game)) answer(game, speaker, Reaction::attacks);
}

void apply(Game& game, const ParleyPlan& plan) {
    const Creature& speaker = *plan.speaker;
    const Ask ask = plan.words->ask;
    game.emit(StandoffEvent{StandoffEvent::parleyed, speaker.id});
    const Audience audience = audience_of(game, speaker);

    // 1. A greeting or a gift brings a new reaction, and a gift that they value never makes it worse.
    const int goodwill = offer_gift(game, plan, audience);
    if (ask == Ask::peace || goodwill > 0) {
        const Reaction rolled = game.encounter->stance_fixed
                                    ? game.encounter->stance
                                    : roll_reaction_to(game, &speaker, eloquence(game, speaker, audience) + goodwill);
        answer(game, speaker, goodwill > 0 ? std::max(rolled, game.encounter->stance) : rolled);
    }

    // 2. A question or a demand needs words.
    if (ask != Ask::peace && audience.tongue == Tongue::none) {
        game.emit(ParleyUnansweredEvent{speaker.id});
    } else if (ask == Ask::way) {
        ask_the_way(game, speaker, audience);
    } else if (ask == Ask::surrender) {
        demand_surrender(game, speaker, audience);
        if (!any_present(game)) return close_encounter(game, EncounterOutcome::victory);
    }

    if (game.encounter->stance == Reaction::attacks) return open_battle(game);
    end_round(game);
}

}  // namespace

TF_HANDLE(Parley)

}  // namespace tenfoot
