#pragma once

#include "tenfoot/crawl/view.hpp"

namespace tenfoot {

/// What a player can tell of monsters. Those of the book are known by their kind, whatever they are called. Of one that
/// an author made up, its bulk, hide, weapons and pace can be seen, and the rest only once it has shown a power.
class Bestiary {
public:
    /// Null for adventurers. It is good for as long as this is, and the game's catalog.
    const MonsterTemplate* kind_of(const GroupView& group);

    /// Whether any of them may yet have a surprise in store, so that the news is worth hearing.
    bool is_curious_about(const EncounterView& encounter) const;
    /// Hears the players' events of a command, after which the encounter is still open.
    void learn(const EncounterView& encounter, std::span<const Event> news);
    /// They have shrugged off what should have worked.
    void note_defences_of(const GroupView& group);
    void forget() { shown_.clear(); }

    /// The battle as the players take it to be, in a plain room and with no secret in it. See `draw_sample`.
    Game believed_battle(const PlayerView& view);

private:
    const MonsterTemplate* taken_for(const Creature& monster);
    bool is_known(const MonsterTemplate& kind) const;
    void note_shown(const Creature& monster);

    std::vector<const MonsterTemplate*> shown_;
    /// Each stranger's true kind, and that kind without its powers.
    std::vector<std::pair<const MonsterTemplate*, std::shared_ptr<const MonsterTemplate>>> outsides_;
};

/// Makes a believed battle one of the ways that it might really be: it has new dice, and the hit points that the
/// players cannot see are rolled afresh, to agree with the wounds that they can.
void draw_sample(Game& believed, Seed seed);

}  // namespace tenfoot
