#include "analysis/solver/venture.hpp"
#include "tenfoot/adventure/ready_party.hpp"
#include "tenfoot/core/goods.hpp"

namespace tenfoot {

Game lucky_game(const std::shared_ptr<const Adventure>& adventure) {
    const Catalog& catalog = *adventure->catalog;
    std::vector<const CharacterClass*> classes(ready_party_for(*adventure, 0).size(),
                                               catalog.character_class("fighter"));
    classes.back() = catalog.character_class("thief");
    std::vector<Creature> party = ready_party_for(*adventure, 0, classes);
    // Each state of the search is a copy of the game, so the party carries only what it may need.
    for (Creature& member : party) member.goods = {};
    Goods& kit = party.back().goods.edit();
    kit.coins.gp = 1'000'000;
    for (const auto& [id, quantity] : {std::pair("thieves_tools", 1),
                                       {"lantern", 1},
                                       {"tinder_box", 1},
                                       {"oil_flask", 10'000},
                                       {"iron_spikes", 10'000}}) {
        stow(kit, {.base = catalog.equipment(id), .quantity = quantity});
    }
    for (Creature& member : party) refresh(member);
    return new_game(adventure, std::move(party), 0, {.encumbrance = Encumbrance::none});
}

namespace solver {

void Luck::bless(Game& blessed) {
    for (Script& script : scripts_) blessed.dice[script.stream].follow(&script);
}

bool Luck::is_falling() const {
    if (!fall) return false;
    const Transition& slide = *slide_of(fall);
    return !game->dungeon->holds(*fall, Fact::trap_sprung) || game->position()->level != slide.to_level->index ||
           game->position()->cell != slide.to_position;
}

/// The check, then the row, and then the number and the kind.
int Luck::summoning_face(int sides) {
    const int rolled = summoning_dice++;
    return rolled == 0 ? 1 : rolled == 1 ? summons->row : std::min(summons->face, sides);
}

std::optional<int> Luck::Script::face(int sides) {
    int shown = sides;
    if (stream == Stream::exploration && (luck.attempts-- > 0 || luck.is_falling())) shown = 1;
    if (stream == Stream::wandering && luck.summons) shown = luck.summoning_face(sides);
    luck.faces.push_back(shown);
    return shown;
}

}  // namespace solver
}  // namespace tenfoot
