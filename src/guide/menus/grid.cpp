#include "guide/menus/moment.hpp"
#include "tenfoot/crawl/previews.hpp"
#include "tenfoot/wire/codec.hpp"

/// A battle on the grid: the declarations, whose turn it is, and what the party does as a whole.
namespace tenfoot::guide {
namespace {

constexpr const char* as_usual = "Move and fight";

std::pair<std::string, char> declaration_text(const Moment& now, const TacticalDeclaration& declared) {
    const std::optional<ItemView> item =
        item_of(now.view, declared.character_id, declared.brace ? declared.weapon_id : declared.item_id);
    const Spell* spell = declared.spell_id ? now.view.spell(*declared.spell_id) : nullptr;
    if (declared.brace) return {words("Brace: ", item->name()), 'r'};
    if (item) return {words("Read ", item->name(), spell ? ": " + spell_name(*spell, declared.reversed) : ""), 'u'};
    if (spell) return {"Cast " + spell_name(*spell, declared.reversed), 'c'};
    if (declared.move)
        return declared.move == Disengagement::retreat ? std::pair("Turn and run", 'R') : std::pair("Fall back", 'f');
    return {declared.gaze_defense == GazeDefense::mirror ? "Fight by a mirror" : "Fight with eyes averted", 'g'};
}

void add_declarations(const Moment& now, Menu& menu, DeclareTacticalRound& round) {
    const MemberViews party = now.party();
    const Checked<DeclarationPreview> preview = preview_tactical_declaration(now.game());
    for (const TacticalDeclaration& declared : preview->declarations) {
        const Id& who = declared.character_id;
        if (round.declarations.empty() || round.declarations.back().character_id != who) {
            const MemberView* member = first_where(party, [&](const MemberView& one) { return one.id() == who; });
            const char key = member ? key_for_number(static_cast<std::size_t>(member - party.data()) + 1) : '\0';
            menu.blanks.push_back({.label = name_on_our_side(now.view, who),
                                   .at = words("/declarations/", round.declarations.size()),
                                   .shown = as_usual,
                                   .key = key == 0 ? "" : std::string(1, key)});
            add_option(menu.blanks.back().options, as_usual,
                       wire::parse(wire::write(round.declarations.emplace_back(TacticalDeclaration{who}))), 'a');
        }
        std::vector<Choice>& options = menu.blanks.back().options;
        const auto [label, key] = declaration_text(now, declared);
        const bool is_taken =
            any_of(options, [letter = key](const Choice& one) { return one.key == std::string(1, letter); });
        Choice& option = add_option(options, label, wire::parse(wire::write(declared)), is_taken ? '\0' : key);
        if (declared.spell_id) option.note = now.view.spell(*declared.spell_id)->summary.str();
    }
}

Menu declaring_menu(const Moment& now) {
    Menu menu{.title = words("Before round ", now.view.encounter()->battle_round().value_or(0) + 1)};
    DeclareTacticalRound round;
    add_declarations(now, menu, round);
    Choice& begin = now.offer(menu, "Begin the round", '\n', round);
    begin.id = "fight";
    begin.note = "Spells, and leaving melee, must be declared now. Targets are chosen later.";
    hint(begin, "begin");
    return menu;
}

/// Casters come first, before anyone runs in among their foes. By phases, those who move or shoot come before them.
const Id& first_to_act(const BoardView& grid, const MemberIds& ready, const BoardView::Figures& figures) {
    const std::vector<TacticalDeclaration> declarations = grid.declarations();
    return *highest_by(ready, [&](const Id& id) {
        if (any_of(declarations,
                   [&](const TacticalDeclaration& one) { return one.character_id == id && one.is_magic(); }))
            return 1;
        if (!grid.phase() || !grid.foes_beside(id).empty()) return 0;
        const FigureView& figure = *first_where(figures, [&](const FigureView& one) { return one.id() == id; });
        return figure.spent() == 0 && grid.way_to(id, Goal::melee) ? 3 : 2;
    });
}

Menu acting_menu(const Moment& now, const BoardView& grid) {
    MemberIds ready = grid.to_act();
    const BoardView::Figures figures = grid.figures();
    const Id first = first_to_act(grid, ready, figures);
    Menu menu = turn_menu(now, first);

    ready.append(grid.ordered());
    ready.truncate(limits::listed);
    for (const Id& other : ready) {
        if (other == first) continue;
        const FigureView& figure = *first_where(figures, [&](const FigureView& one) { return one.id() == other; });
        const std::string mark = figure.mark().str();
        const bool has_a_key = mark.size() == 1 && mark[0] >= '1' && mark[0] <= '9';
        Choice& choice = now.nest(menu, "Play " + name_on_our_side(now.view, other), has_a_key ? mark[0] : '\0',
                                  [other](const Moment& then) { return turn_menu(then, other); });
        choice.id = other.str();
        choice.square = figure.square();
    }
    hint(now.offer_if_possible(menu, "Take back the last move", 'z', TakeBackMove{}), "take back");
    return menu;
}

}  // namespace

Menu grid_menu(const Moment& now) {
    const BoardView grid = *now.view.encounter()->tactical();
    Menu menu = grid.round_open() ? acting_menu(now, grid) : declaring_menu(now);
    menu.body = foes_page(*now.view.encounter());
    if (grid.phase()) menu.body.emplace_back(words("The party is at the phase of ", *grid.phase(), "."), Tone::faint);

    Choice& round = now.offer(menu, grid.round_open() ? "Auto: the rest of the round" : "Auto: the whole round", 'R',
                              Errand{Task::auto_});
    round.note = "They close, strike and shoot. No spell is cast that has not been declared.";
    hint(round, "auto round");
    add_ends_of_battle(now, menu, 'P', 'F');
    Choice& run = now.offer(menu, "Run away", 'X', Errand{Task::run_away});
    run.note = "All make for the nearest way out. Those in melee are struck at +2, and get no help from their shields.";
    run.ask = left_behind_text(now);
    hint(run, "run");
    if (!grid.round_open() && !now.view.encounter()->declarers().empty())
        now.nest(menu, "Ask for advice", 'v', advice_menu);
    add_party(now, menu);
    return menu;
}

}  // namespace tenfoot::guide
