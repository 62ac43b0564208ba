#pragma once

#include "tenfoot/detail/crawl/view/window.hpp"

/// A battle's grid, as far as the party has seen it.
namespace tenfoot {

using MemberIds = SmallVector<Id, 8>;

class FigureView : public Window<Creature> {
public:
    using Window::Window;

    TF_RECORD(FigureView, "One of the party's side who is on the field, or a foe that it can see.");
    TF_SHOWN(const Id&, id, "A member's, an ally's or an enemy's.") { return subject().id; }
    TF_SHOWN(Side, side, "Whose it is.") { return subject().side; }
    TF_SHOWN(Text, mark,
             "Two characters at most, for a map: a member's place in the party, or an initial and a number.");
    TF_SHOWN(Tile, square, "Where it is; of four squares, the north-west one.") { return miniature().at; }
    TF_SHOWN(int, size, "Squares each way.") { return miniature().size; }
    TF_SHOWN(Facing, facing, "Which way it faces.") { return miniature().facing; }
    TF_SHOWN_IF_ANY(int, spent, "The points of movement that one of the party's side has used this round.") {
        return subject().in_party() ? miniature().spent : 0;
    }
    TF_SHOWN_IF_ANY(bool, fallen, "It is dead, and is not in the way.") { return !subject().living(); }
    TF_SHOWN_IF_ANY(bool, helpless, "It is alive, but cannot act.") { return subject().living() && !subject().able(); }
    TF_SHOWN_IF_ANY(bool, borne, "It shares another's square, as a mount or a meal.") {
        return miniature().station == Station::borne;
    }

private:
    const Miniature& miniature() const;
};

struct DoorwayView {
    TF_RECORD(DoorwayView, "Half of a door: the edge of one square.");
    TF_FIELD(Text, edge, "X,Y:north or X,Y:west.");
    TF_DEFAULTED(bool, open, "It stands open.") = false;
};

/// What a member is looking for, when they ask the way.
enum class Goal : std::uint8_t { melee, a_shot, a_way_out };

class BoardView : public Window<Board> {
public:
    using Window::Window;
    using Figures = SmallVector<FigureView, 16>;

    TF_RECORD(BoardView, "The five-foot squares that the party has seen, and who stands on them.");
    TF_SHOWN(Tile, origin, "The square of the first character of the first row.");
    TF_SHOWN(std::vector<Text>, rows,
             "A character for each square: `.` floor, `:` floor in the dark, `1` to `4` cover, `#` a conjured wall, "
             "`%` a web, `^` fire, and a space for rock or the unseen.");
    TF_SHOWN(std::vector<Text>, walls, "Edges, each X,Y:north or X,Y:west.");
    TF_SHOWN(std::vector<DoorwayView>, doors, "Those that the party knows of.");
    TF_SHOWN(std::vector<Text>, exits, "The edges by which the party may leave.");
    TF_SHOWN(Figures, figures, "The party's side first.");
    TF_SHOWN(bool, round_open, "False until the round has been declared.") { return subject().round.has_value(); }
    TF_SHOWN(std::optional<Phase>, phase, "How far the party's turn has got, if it goes by phases.");
    TF_SHOWN_IF_ANY(bool, slow_turn, "This turn is for slow weapons.");
    TF_SHOWN(MemberIds, to_act, "Those whom the round is waiting for.");
    TF_SHOWN_IF_ANY(MemberIds, ordered, "Allies who would take an order now, and otherwise act by themselves.");
    TF_SHOWN_IF_ANY(std::vector<TacticalDeclaration>, declarations, "Those that still stand.") {
        return subject().round ? subject().round->declarations : std::vector<TacticalDeclaration>();
    }
    TF_SHOWN_IF_ANY(bool, fleeing, "A member has left the field.");

    bool may_act(const Id& member) const;
    /// For a slow weapon, later in this round.
    bool has_a_late_turn(const Id& member) const;
    /// Those that the member can see, nearest first.
    MemberIds foes_in_sight(const Id& member) const;
    MemberIds foes_beside(const Id& member) const;

    struct Way {
        MoveCombatant move;
        bool arrives = false;  ///< It gets there this round.
    };
    /// This round's part of the way, over squares that have been seen. Nothing if they cannot move, or need not. For
    /// melee it is to this `foe`, or else to the nearest; or to look for one, if none is in sight. Between
    /// rounds, the way out is as it would be after declaring a retreat.
    std::optional<Way> way_to(const Id& member, Goal goal, const Id& foe = {}, int range_feet = 0) const;
    bool knows_a_way_out() const;
};

}  // namespace tenfoot
