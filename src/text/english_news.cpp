#include "text/english.hpp"

namespace tenfoot {

/// The guide's shorter ways of telling an event, or several that are alike. `ids` is all those whom it concerns.
std::span<const Phrase> english_news() {
    static constexpr Phrase phrases[] = {
        {"news.hit", "{attacker_id:who} hits {defender_id:who}[ for {amount}]."},
        {"news.kill", "{attacker_id:who} kills {defender_id:who}."},
        {"news.miss", "{ids:who} [{?several}miss|misses]."},
        {"news.arrival", "The party is face to face with {group_id:who}."},
        {"news.gap", "There are {distance_feet:feet} between the party and {group_id:who}."},
        {"news.advance", "{ids:who} [{?several}advance|advances]."},
        {"news.fall_back", "{ids:who} [{?several}fall|falls] back."},
        {"news.save_passed", "{target_id:who} saves against {category:save}."},
        {"news.save_failed", "{target_id:who} fails to save against {category:save}."},
        {"news.condition", "{?several}{ids:who} are {condition:condition}.|{target_id:who} {condition:becomes}."},
        {"news.want", "{ids:who} [{?several}have|has] no {kind:word}."},
        {"news.mending", "{ids:who} [{?several}are|is] the better for it."},
        {"news.missiles", "{ids:who} [{?several}pick|picks] up what can be shot or thrown again."},
        {"news.shares", "The party shares out [{?coins_gp_value}coins worth about {coins_gp_value} gp|a few coins]."},
        {"news.xp", "The party earns {award} XP each."},
        {"news.name", "{id:who}"},
        {"news.moves", "{ids:who} [{?several}move|moves]."},
        {"news.journal", "{speaker}: {text}|{text}"},
    };
    return phrases;
}

}  // namespace tenfoot
