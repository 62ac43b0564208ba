#include "core/equipping.hpp"
#include "crawl/board/board.hpp"
#include "crawl/legal/candidates.hpp"
#include "crawl/view/known.hpp"
#include "tenfoot/core/monsters.hpp"
#include "tenfoot/core/npc_parties.hpp"
#include "tenfoot/core/treasure.hpp"
#include "tenfoot/detail/adventure/plain_room.hpp"
#include "tenfoot/detail/crawl/view/bestiary.hpp"

/// Games that agree with all that the players know of a battle, and owe nothing to the rest.
namespace tenfoot {
namespace {

/// Until a sample is drawn, hit points say only how hurt a creature looks.
constexpr int unhurt = 4, hurt = 3, badly_hurt = 1;

bool hides_hit_points(const Creature& one) { return one.controller == Controller::referee || !one.is_member(); }

void forget_hit_points(const Game& game, Creature& one) {
    const std::optional<Wounds> wounds = EnemyView(game, one).wounds();
    one.max_hp = unhurt;
    if (one.living()) one.hp = !wounds ? unhurt : wounds == Wounds::hurt ? hurt : badly_hurt;
}

/// A stranger with a class is taken to be of the party's level, and ordinary in every way.
void forget_sheet(const Game& game, Creature& stranger, int level) {
    const std::optional<Service>& service = stranger.sheet->service;
    const CharacterClass& calling = service && service->appears_as
                                        ? *game.catalog->character_class(*service->appears_as)
                                        : *stranger.character_class;
    AbilityScores scores;
    for (const Ability ability : values_of<Ability>) scores[ability] = 10;
    Dice dice(0, "stranger");
    level = std::clamp(level, calling.first_level, calling.max_level());
    Creature plain = roll_adventurer(calling, level, scores, *game.catalog, dice);
    issue_kit(plain, calling.npc_kit, tier_at(level), *game.catalog);
    stranger.character_class = &calling;
    stranger.level = plain.level;
    stranger.goods = plain.goods;
    CreatureSheet& sheet = stranger.sheet.edit();
    sheet.scores = scores;
    sheet.memorized = plain.sheet->memorized;
    sheet.spell_book.clear();
}

/// Samples are fought on the range track, from the distances that the players can see.
void leave_the_grid(const Game& real, Game& game) {
    game.rules.combat_mode = CombatMode::abstract;
    game.encounter->on_grid = false;
    game.encounter->board = {};
    if (!on_grid(real)) return;
    for (const Group& group : real.encounter->groups) {
        for (const Handle foe : group.members) game[foe].feet = GroupView(real, group).distance_feet();
    }
    for (const auto side : game.bands()) {
        for (Creature& one : side) one.this_round = {};
    }
}

int mean_level(const Game& game) {
    int levels = 0, members = 0;
    for (const Creature& member : game.party()) {
        if (hides_hit_points(member)) continue;
        levels += member.level;
        ++members;
    }
    return std::max(1, levels / std::max(1, members));
}

}  // namespace

Game Bestiary::believed_battle(const PlayerView& view) {
    Game game = view.game();
    static_cast<AdventureState&>(game) = {.adventure = plain_room()};
    game.location = Position{{0, {1, 1}}};
    game.journey.reset();
    game.wilds = {};
    game.dice = {};
    game.expedition = {};
    leave_the_grid(view.game(), game);
    Encounter& encounter = game.encounter.value();
    encounter.kind = EncounterKind::wandering;
    encounter.area.reset();
    if (encounter.battle) encounter.battle->summons.clear();
    for (Group& group : encounter.groups) {
        group.treasure = {};
        group.morale.held = 0;
        group.morale.ruling.reset();
    }

    std::erase_if(game.effects, [&](const Effect& effect) { return !game.find(effect.target); });
    for (Effect& effect : game.effects) {
        if (!known_bearer(game, effect) || effect.marks.has(Mark::potion)) effect.expires.reset();
    }

    const int level = mean_level(game);
    for (const auto side : game.bands()) {
        for (Creature& one : side) {
            one.memory.remove(Memory::hidden);
            if (one.sheet->service) one.sheet.edit().service->loyalty = Service{}.loyalty;
            if (hides_hit_points(one)) forget_hit_points(game, one);
            if (one.kind) {
                one.kind = taken_for(one);
                one.goods = {};
            } else if (hides_hit_points(one)) {
                forget_sheet(game, one, level);
            } else {
                forget_secrets_of_goods(one);
            }
            refresh(one);
        }
    }
    return game;
}

void draw_sample(Game& believed, Seed seed) {
    believed.dice = {.seed = seed};
    Dice& dice = believed.dice[Stream::monster_spawn];
    for (const auto side : believed.bands()) {
        for (Creature& one : side) {
            if (!hides_hit_points(one) || !one.living()) continue;
            const int rolled = one.kind ? roll_monster_hit_points(believed, *one.kind)
                                        : dice.roll({std::max<int>(1, one.level), one.character_class->hit_die});
            // Whoever is hurt and alive had two at least, and three if they still have over half.
            const int looks = one.hp;
            one.max_hp = std::max(rolled, looks == unhurt ? 1 : looks == hurt ? 3 : 2);
            const int half = one.max_hp / 2;
            one.hp = looks == unhurt ? one.max_hp
                     : looks == hurt ? half + dice.die(one.max_hp - half - 1)
                                     : dice.die(half);
        }
    }
}

}  // namespace tenfoot
