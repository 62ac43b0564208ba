#include "crawl/field/battlefield.hpp"
#include "tenfoot/crawl/session.hpp"

namespace tenfoot {
namespace {

struct Mixer {
    std::uint64_t sum = 0;

    template <class... Numbers>
    void operator()(Numbers... numbers) {
        ((sum = std::rotl((sum ^ static_cast<std::uint64_t>(numbers)) * 0x9E3779B97F4A7C15, 27) + 1), ...);
    }
};

void mix_creature(Mixer& mix, const Creature& creature) {
    mix(creature.id.hash(), creature.hp, creature.max_hp, creature.sheet->xp, creature.now.conditions.bits(),
        creature.now.armour_class, creature.sheet->memorized.size(), creature.goods->coins.worth_cp(),
        creature.goods->valuables.size());
    for (const Item& item : creature.goods->items) mix(item.quantity, item.slot);
}

void mix_board(Mixer& mix, const Game& game) {
    for (const auto band : game.bands()) {
        for (const Creature& one : band) {
            const Miniature& miniature = miniature_of(game, one);
            mix(miniature.station, miniature.at.x, miniature.at.y, miniature.facing, miniature.spent);
        }
    }
}

}  // namespace

std::uint64_t digest(const Game& game) {
    Mixer mix;
    mix(game.clock, game.mode(), game.effects.size(), game.expedition.odometer, game.expedition.monster_xp);
    // The streams from `travel` on count only once used, so that a save from before them still replays.
    for (const Stream stream : values_of<Stream>) {
        const Dice& dice = game.dice.dice[stream];
        if (stream < Stream::travel || dice.started()) mix(dice.state());
    }
    if (const std::optional<Journey>& journey = game.journey)
        mix(journey->at.column, journey->at.row, journey->reckoned.column, journey->reckoned.row, journey->crossed);
    for (const std::int64_t last : game.ids.last.values) mix(last);
    for (const Creature& member : game.party()) mix_creature(mix, member);
    for (const Creature& foe : game.foes()) mix_creature(mix, foe);
    for (const Creature& follower : game.followers()) mix_creature(mix, follower);
    if (const Position* here = game.position()) mix(here->level, here->cell.x, here->cell.y, here->facing);
    if (game.encounter) {
        for (const Group& group : game.encounter->groups) mix(feet_to(game, group), group.broken, group.left);
        if (on_grid(game)) mix_board(mix, game);
    }
    const DungeonState& dungeon = *game.dungeon;
    mix(dungeon.doors.size(), dungeon.loose_doors.size(), dungeon.sites.size(), dungeon.piles.size(),
        dungeon.caches.size());
    const Story& story = *game.story;
    mix(story.flags.size(), story.fired.size(), story.journal.size(), story.achieved.size(), story.completed.size());
    return mix.sum;
}

}  // namespace tenfoot
