#include "crawl/encounter/encounter.hpp"
#include "crawl/world/open_air.hpp"
#include "crawl/world/surroundings.hpp"
#include "tenfoot/core/monsters.hpp"

namespace tenfoot {
namespace {

constexpr int usual_surprise = 2;
constexpr std::size_t enough_to_encircle = 3;

bool roll_surprise(Game& game, Side side, int threshold, bool ready) {
    const std::optional<int> roll = ready ? std::nullopt : std::optional(game.dice[Stream::encounter].die(6));
    const bool surprised = roll && *roll <= threshold;
    game.emit(SurpriseRolledEvent{side, threshold, roll, surprised});
    return surprised;
}

int stealth_of(const Game& game, const Group& group) {
    const MonsterTemplate* kind = first_of(game, group).kind;
    if (!kind || !kind->mechanics.surprise || !is_among(game, kind->mechanics.surprise->terrains))
        return usual_surprise;
    if (kind->mechanics.surprise->by_habit && !game.rules.monster_tactics) return usual_surprise;
    const bool invisible =
        kind->mechanics.surprise->unseen || (kind->mechanics.elusive && kind->mechanics.elusive->unseen);
    const bool seen =
        invisible && any_of(game.party(), [](const Creature& member) { return member.has(Mark::sees_invisible); });
    return seen ? usual_surprise : kind->mechanics.surprise->n;
}

int party_surprise_threshold(const Game& game, bool lit) {
    const bool groping = !lit && any_of(game.party(), [&](const Creature& member) {
        return member.living() && !sees_in_dark(game, member);
    });
    // The clumsiest group gives the rest away.
    int stealth = 6;
    for (const Group& group : game.encounter->groups) {
        if (!group.memory.has(GroupMemory::retinue)) stealth = std::min(stealth, stealth_of(game, group));
    }
    return std::max(groping ? usual_surprise + 1 : usual_surprise, stealth);
}

int monsters_surprise_threshold(const Game& game) {
    // The wariest group warns the rest.
    int threshold = usual_surprise;
    for (const Group& group : game.encounter->groups) {
        const MonsterTemplate* kind = first_of(game, group).kind;
        if (kind && kind->mechanics.hard_to_surprise)
            threshold = std::min(threshold, kind->mechanics.hard_to_surprise->n);
    }
    return threshold;
}

}  // namespace

int roll_distance(Game& game, bool surprise) {
    if (game.outdoors())
        return 10 * feet_in_a_yard * game.dice[Stream::encounter].roll(surprise ? DiceExpr(d4) : 4 * d6);
    const int rolled = 10 * game.dice[Stream::encounter].roll(2 * d6);
    return std::min(rolled, sight_line_feet(game));
}

void open_encounter(Game& game, const Meeting& meeting) {
    Encounter& encounter = *game.encounter;
    TF_ASSERT(!game.in_town() && !encounter.groups.empty());
    encounter.opened = game.clock;
    encounter.stance_fixed = encounter.stance_fixed || meeting.stance_fixed;
    encounter.groups.front().memory = encounter.groups.front().memory | meeting.known_as;
    if (meeting.campfire) encounter.plight.add(Plight::campfire);
    for (const Creature& monster : game.foes()) start_regenerating(game, monster);

    // 1 and 2. Surprise. A light gives the party away, but not by day.
    const bool lit = is_lit(game);
    const bool asleep = !meeting.monsters_ready && roll_whether_asleep(game);
    const bool monsters_surprised = asleep || roll_surprise(game, Side::monsters, monsters_surprise_threshold(game),
                                                            (lit && !is_daylit(game)) || meeting.monsters_ready);
    const bool party_surprised =
        meeting.party_surprised ||
        roll_surprise(game, Side::party, party_surprise_threshold(game, lit), meeting.party_ready || asleep);

    // 3 and 4. Distance.
    const bool ambushed = party_surprised && !monsters_surprised && drop_on_prey(game);
    const int distance = meeting.distance ? *meeting.distance
                         : ambushed       ? melee_feet
                                          : roll_distance(game, party_surprised || monsters_surprised);
    if (party_surprised && !monsters_surprised && game.outdoors()) {
        encounter.plight.add(Plight::ambushed);
        if (game.foes().size() >= enough_to_encircle) encounter.plight.add(Plight::ringed);
    }
    encounter.field = battlefield_here(game);
    for (Group& group : encounter.groups) {
        group.id = game.ids.next(IdPrefix::group);
        place_group(game, group, distance);
    }
    game.emit(EncounterStartedEvent{encounter.groups.front().label, static_cast<int>(game.foes().size()), distance,
                                    party_surprised, monsters_surprised, describe_encounter(game)});
    for (Group& group : encounter.groups) {
        if (asleep) announce(game, first_of(game, group), "found_asleep");
        shriek(game, group, ShriekWhen::encounter);
        if (party_surprised) gaze_at_the_surprised(game, group);
    }
    if (!anyone_standing(game)) return end_in_defeat(game);
    if (game.allied) frighten_beasts(game);

    // 5. Stance.
    const std::optional<Reaction> settled = meeting.stance ? meeting.stance : stance_by_nature(game);
    encounter.stance = settled ? *settled : roll_reaction_to(game, leader_of(game));
    game.emit(StanceChangedEvent{encounter.stance});
    report_meeting(game, MeetingEvent::started);
    report_meeting(game, MeetingEvent::swayed, StanceCause::opened);
    report_senses(game);

    // 6 to 8. Whoever alone is surprised loses a round.
    encounter.monsters_owe_round = monsters_surprised && !party_surprised;
    const bool party_loses_round = party_surprised && !monsters_surprised;
    if (encounter.stance == Reaction::attacks) return open_battle(game, party_loses_round);
    if (encounter.stance == Reaction::hostile) encounter.deadline = encounter.monsters_owe_round ? 2 : 1;
    if (party_loses_round) end_round(game, true);
}

}  // namespace tenfoot
