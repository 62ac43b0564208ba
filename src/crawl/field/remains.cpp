#include "crawl/field/field.hpp"
#include "tenfoot/core/monsters.hpp"

/// What becomes of the slain as an encounter closes: a vampire's mist, and an elephant's tusks.
namespace tenfoot {
namespace {

/// A wanderer's coffin is somewhere else.
bool is_at_home(const Game& game) { return game.encounter->kind != EncounterKind::wandering; }

/// As it will be after its rest: whole, and with nothing of the fight upon it.
Creature risen_from(const Creature& fallen) {
    Creature risen{.id = fallen.id, .kind = fallen.kind, .max_hp = fallen.max_hp, .hp = fallen.max_hp};
    risen.alignment = fallen.alignment;
    risen.sheet.edit().counted = true;
    refresh(risen);
    return risen;
}

}  // namespace

bool is_mist(const Game& game, const Creature& foe) {
    return game.rules.monster_tactics && !foe.living() && foe.kind && foe.kind->mechanics.turns_to_mist &&
           !(foe.sheet->death && foe.sheet->death->permanent);
}

void stake_or_lose_the_mist(Game& game, bool can_stake) {
    for (Creature& foe : game.foes()) {
        if (!is_mist(game, foe)) continue;
        announce(game, foe, "turns_to_mist");
        if (!can_stake || !is_at_home(game) || !foe.kind->mechanics.dies_by_stake) continue;
        announce(game, foe, "dies_by_stake");
        foe.sheet.edit().death = {.permanent = true};
    }
}

void send_to_coffins(Game& game) {
    Lair crypt{.spot = game.spot(), .parted = game.clock, .stance = Reaction::attacks};
    for (const Creature& foe : game.foes()) {
        if (!is_mist(game, foe) || !is_at_home(game) || !foe.kind->mechanics.has_coffin) continue;
        crypt.absent_until =
            std::max(crypt.absent_until, game.clock + foe.kind->mechanics.has_coffin->days * rounds_per_day);
        settle_in(crypt, group_of(game, foe), risen_from(foe));
    }
    if (!crypt.lines.empty()) game.lairs.edit().push_back(std::move(crypt));
}

void take_trophies(Game& game) {
    for (Creature& foe : game.foes()) {
        if (foe.living() || !foe.kind || !foe.kind->mechanics.has_trophy) continue;
        const mechanic::HasTrophy& trophy = *foe.kind->mechanics.has_trophy;
        announce(game, foe, "has_trophy");
        for (int taken = 0; taken < trophy.count; ++taken) {
            const int gp = std::max(0, game.dice[Stream::treasure].roll(trophy.gp));
            foe.goods.edit().valuables.push_back(
                {game.ids.next(IdPrefix::valuable), ValuableKind::jewellery, trophy.name, gp, trophy.weight_coins});
        }
    }
}

}  // namespace tenfoot
