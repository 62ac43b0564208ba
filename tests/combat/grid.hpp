#pragma once

#include "combat/fight.hpp"
#include "crawl/board/board.hpp"
#include "tenfoot/crawl/previews.hpp"
#include "tenfoot/crawl/view.hpp"

namespace tenfoot {
inline void PrintTo(const Tile& tile, std::ostream* out) { *out << '(' << tile.x << ", " << tile.y << ')'; }
}  // namespace tenfoot

namespace tenfoot::test {

inline constexpr Ruleset by_phases{.combat_mode = CombatMode::tactical};
inline constexpr Ruleset member_by_member{.combat_mode = CombatMode::tactical,
                                          .tactical_side_turns = SideTurns::combatants};

/// A fight on the grid, in which a test puts each figure where it likes.
class Grid : public Fight {
public:
    using Fight::Fight;

    /// By daylight, on open ground of 41 by 41 with the party's anchor in the middle.
    static Grid in_the_open(std::vector<Creature> party, const Id& monster, int count = 1, Battlefield field = {41, 41},
                            const Ruleset& rules = member_by_member) {
        Grid fight(Setting{.level = R"("light": "daylight")", .party = std::move(party), .rules = rules});
        fight.meet(monster, count, 30);
        fight.act(SetBattlefield{field, {field.width / 2, field.height / 2}, {field.width - 1, field.height - 1}});
        fight.act(EngageBattle{});
        return fight;
    }

    void put(const Id& who, Tile square, Facing facing = Facing::east) {
        Game changed = game();
        set_down(changed, *changed.find(who), square);
        edit_miniature(changed, *changed.find(who)).facing = facing;
        look_about(changed);
        session = Session(changed);
    }

    std::string declare(std::vector<TacticalDeclaration> declarations = {}, Side first = Side::party) {
        luck.d6s = {first == Side::party ? 6 : 1, first == Side::party ? 1 : 6};
        return act(DeclareTacticalRound{std::move(declarations)});
    }
    /// A round in which the party does nothing, and the monsters go first. `result` has their turn.
    void let_them_come() {
        declare({}, Side::monsters);
        const CommandResult theirs = result;
        if (game().mode() == Mode::tactical) act(EndTacticalTurn{});
        result = theirs;
    }
    /// In a straight line, or a diagonal one.
    std::string go(const Id& who, Tile to, std::optional<Text> exit = {}) {
        std::vector<Tile> path{at(who)};
        while (path.back() != to)
            path.push_back(path.back() + Tile{sign_of(to.x - path.back().x), sign_of(to.y - path.back().y)});
        return act(MoveCombatant{who, path, std::move(exit)});
    }
    std::string strike(const Id& who, const Id& target) {
        return act(TakeTacticalAction{{who, TacticalDeed::attack, {target}}});
    }

    Tile at(const Id& who) const { return base_of(game(), member(who)).at; }
    BoardView grid() const { return PlayerView(game()).encounter().value().tactical().value(); }
    TurnPreview turn_of(const Id& who) const { return *preview_tactical_turn(game(), who); }
    bool shows(const Id& who) const {
        return any_of(grid().figures(), [&](const FigureView& one) { return one.id() == who; });
    }
    std::string_view why() const { return first_code(result.rejections); }
};

inline Creature soldier(const Id& id) { return named(id, hero("fighter", {"chainmail", "sword"})); }

inline TacticalAction spell_at(const Id& spell, const Text& mode, Tile aim, std::optional<Tile> toward = {}) {
    return {.character_id = "magic_user",
            .action = TacticalDeed::cast,
            .spell_id = spell,
            .spell_mode = mode,
            .aim = aim,
            .toward = toward};
}

}  // namespace tenfoot::test
