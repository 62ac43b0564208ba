#include "guide/menus/moment.hpp"
#include "tenfoot/crawl/legal.hpp"
#include "tenfoot/crawl/previews.hpp"

/// One member's turn on the grid: what they can do, in a list and square by square.
namespace tenfoot::guide {
namespace {

std::string feet_text(int points) { return words(points * 5 / 2, " feet"); }

/// Tells whom it would catch, and asks first if any of them is a friend.
void show_area(const Moment& now, Choice& choice, const TacticalAction& action) {
    const Checked<AreaPreview> area = preview_tactical_area(now.game(), action);
    if (!area) return;
    std::vector<std::string> friends;
    for (const Id& id : area->caught) {
        if (!group_with(now.view, id)) friends.push_back(name_on_our_side(now.view, id));
    }
    choice.aims = true;
    choice.square = area->aim;
    choice.squares = area->squares;
    choice.label += words(": catches ", counted(std::ssize(area->caught) - std::ssize(friends), "foe"));
    if (friends.empty()) return;
    choice.label += ", and " + listed(friends);
    choice.ask = "It would catch " + listed(friends) + ". Go on?";
}

class TurnMenu {
public:
    TurnMenu(const Moment& now, const Id& member)
        : now_(now),
          grid_(*now.view.encounter()->tactical()),
          figures_(grid_.figures()),
          turn_(*preview_tactical_turn(now.game(), member)) {}

    Menu build() && {
        menu_.title = words(name_on_our_side(now_.view, who()), grid_.slow_turn() ? "'s late turn" : "'s turn",
                            turn_.moves.empty() ? "" : ", with " + feet_text(turn_.points) + " to move");
        menu_.figure = who();
        if (contains(grid_.to_act(), who()))
            hint(now_.offer(menu_, "Auto", '\n', Errand{.errand = Task::auto_, .character_id = who()}), "auto");
        for (const auto* actions : {&turn_.attacks, &turn_.magic, &turn_.others}) add_actions(*actions);
        add_doors();
        add_moves();
        hint(now_.offer(menu_, grid_.has_a_late_turn(who()) ? "Stand by, and strike last" : "Stand by", 's',
                        EndTacticalTurn{who()}),
             "stand by");
        now_.offer_if_possible(menu_, "Wait until the others have acted", 'W', EndTacticalTurn{who(), true});
        return std::move(menu_);
    }

private:
    const Id& who() const { return turn_.character_id; }
    const FigureView* figure_of(const Id& id) const {
        return first_where(figures_, [&](const FigureView& one) { return one.id() == id; });
    }

    /// The first thing that is offered for a square is what pointing at it does.
    void add_spot(Choice choice, Tile square, int size = 1) {
        for (int i = 0; i < size * size; ++i) {
            choice.square = square + Tile{i % size, i / size};
            choice.id = words(choice.square->x, ",", choice.square->y);
            if (!any_of(menu_.spots, [&](const Choice& one) { return one.square == choice.square; }))
                menu_.spots.push_back(choice);
        }
    }

    /// Under the book's phases, the first to act in a later one leaves the rest no time for theirs.
    std::string whom_it_cuts_short(std::optional<Phase> phase) const {
        if (!phase || !grid_.phase() || phase <= grid_.phase()) return "";
        std::vector<std::string> names;
        for (const Id& other : grid_.to_act()) {
            const auto casts = [&](const TacticalDeclaration& one) {
                return one.character_id == other && one.is_magic();
            };
            const bool loses = any_of(grid_.declarations(), casts)
                                   ? phase == Phase::melee
                                   : figure_of(other)->spent() == 0 && grid_.way_to(other, Goal::melee);
            if (other != who() && loses) names.push_back(name_on_our_side(now_.view, other));
        }
        return names.empty() ? "" : "After this it is too late for " + listed(names) + " to move or cast. Go on?";
    }

    Choice choice_for(const ActionPreview& preview, const Wording& wording) const {
        const TacticalAction& action = preview.action;
        const FigureView* target = action.targets.size() == 1 ? figure_of(action.targets.front()) : nullptr;
        Choice choice{.label = capitalised(wording.detail.empty() ? wording.heading : wording.detail)};
        choice.deed = TakeTacticalAction{action};
        if (target) choice.square = target->square();
        if (preview.feet > melee_feet) choice.label += words(", ", preview.feet, " feet");
        if (preview.cover > 0) choice.label += words(", -", preview.cover, " for cover");
        if (preview.needs) choice.label += preview.needs == 1 ? ", cannot miss" : words(", needs ", *preview.needs);
        choice.ask = wording.doubt.empty() ? whom_it_cuts_short(preview.phase) : wording.doubt + " Go on?";
        if (preview.aimed) show_area(now_, choice, action);
        return choice;
    }

    void add_actions(const std::vector<ActionPreview>& previews) {
        BattleDeclarations orders;
        for (const ActionPreview& one : previews) orders.push_back(declaration_for(one.action));
        const std::vector<Wording> wordings = describe_orders(now_, orders);
        std::vector<std::string> headings;
        for (std::size_t i = 0; i < orders.size(); ++i) {
            const bool is_listed =
                wordings[i].useless || orders[i].action == Action::hold || contains(headings, wordings[i].heading);
            if (!is_listed) add_heading(headings.emplace_back(wordings[i].heading), previews, orders, wordings);
        }
    }

    /// One thing to do, which opens its targets if it has several. An area is always shown first.
    void add_heading(const std::string& heading, const std::vector<ActionPreview>& previews,
                     const BattleDeclarations& orders, const std::vector<Wording>& wordings) {
        Choice entry{.label = heading};
        std::vector<Choice> ways;
        for (std::size_t i = 0; i < orders.size(); ++i) {
            if (wordings[i].heading != heading || wordings[i].useless) continue;
            Choice& way = ways.emplace_back(choice_for(previews[i], wordings[i]));
            way.id = words(ways.size());
            entry.key = key_of(now_, orders[i]);
            entry.note = wordings[i].note;
            Choice whole = way;
            if (!wordings[i].detail.empty()) whole.label = heading + " > " + way.label;
            if (entry.key == "a") add_spot(whole, *way.square, figure_of(orders[i].targets.front())->size());
            if (ways.size() == 1) entry.deed = whole.deed, entry.ask = whole.ask, entry.title = whole.label;
        }
        const std::string alone = std::exchange(entry.title, {});
        if (ways.size() == 1 && !ways.front().aims) {
            entry.label = alone;
        } else {
            entry = {
                .label = heading, .key = entry.key, .note = entry.note, .choices = std::move(ways), .figure = who()};
        }
        if (any_of(menu_.choices, [&](const Choice& other) { return other.key == entry.key; })) entry.key.clear();
        entry.id = entry.key.empty() ? heading : entry.key;
        if (contains(std::array{"a", "b", "c", "d"}, entry.key))
            entry.hint = heading.substr(0, heading.find_first_of(": "));
        menu_.choices.push_back(std::move(entry));
    }

    void add_doors() {
        for (const ActionPreview& door : turn_.doors) {
            const bool opens = door.action.action == TacticalDeed::open_door;
            now_.offer(menu_, words(opens ? "Open" : "Shut", " the door to the ", *door.action.door_side),
                       &door == turn_.doors.data() ? 'O' : '\0', TakeTacticalAction{door.action});
        }
    }

    Choice move_choice(std::string label, const MoveCombatant& move) const {
        Choice choice{.id = label, .label = std::move(label), .square = move.path.back(), .squares = move.path};
        choice.deed = move;
        return choice;
    }

    void add_moves() {
        std::vector<Choice> ways;
        for (const FigureView& foe : figures_) {
            if (foe.side() != Side::monsters || foe.fallen() || ways.size() >= limits::listed) continue;
            if (const auto way = grid_.way_to(who(), Goal::melee, foe.id())) {
                ways.push_back(move_choice(words(way->arrives ? "Close with " : "Head for ", foe_text(now_, foe.id())),
                                           way->move));
                add_spot(ways.back(), foe.square(), foe.size());
            }
        }
        if (const auto way = ways.empty() ? grid_.way_to(who(), Goal::melee) : std::nullopt)
            ways.push_back(move_choice("Go and look for them", way->move));
        if (const auto way = grid_.way_to(who(), Goal::a_way_out))
            ways.push_back(move_choice(way->arrives ? "Leave the field" : "Make for the way out", way->move));
        const Tile here = figure_of(who())->square();
        for (const MovePreview& one : turn_.moves) {
            add_spot(move_choice("Move " + feet_text(one.cost), MoveCombatant{who(), one.path}), one.square);
            for (const Facing side : values_of<Facing>) {
                if (one.square == here + step_of(side))
                    ways.push_back(move_choice(words("Step ", side), {who(), one.path}));
            }
        }
        for (const MovePreview& one : turn_.exits) {
            const TileEdge edge = TileEdge::named(one.exit->view()).value();
            Choice leave = move_choice("Leave the field", {who(), one.path, one.exit});
            leave.ask = "There is no coming back into this fight. Go on?";
            add_spot(leave, (edge.tile == one.square ? edge.reversed() : edge).tile);
        }
        if (ways.empty()) return;
        Choice& move = menu_.add("Move", 'm');
        move.choices = std::move(ways);
        move.figure = who();
        hint(move, "move");
    }

    const Moment& now_;
    BoardView grid_;
    BoardView::Figures figures_;
    TurnPreview turn_;
    Menu menu_;
};

}  // namespace

Menu turn_menu(const Moment& now, const Id& member) { return TurnMenu(now, member).build(); }

std::optional<Choice> Guide::aimed(const Menu& menu, Tile square) const {
    const Choice* model = first_where(menu.choices, [](const Choice& one) { return one.aims; });
    if (!model) return std::nullopt;
    const Moment now{this, PlayerView(session_->game())};
    TakeTacticalAction command = *std::get<Command>(model->deed).as<TakeTacticalAction>();
    command.action.targets.clear();
    command.action.aim = square;
    Menu scrap;
    Choice choice = now.offer(scrap, "Here", 0, command);
    if (choice.refused.empty()) show_area(now, choice, command.action);
    choice.square = square;
    return choice;
}

}  // namespace tenfoot::guide
