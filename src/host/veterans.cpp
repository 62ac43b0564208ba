#include "host/veterans.hpp"

#include "tenfoot/core/party_document.hpp"

namespace tenfoot {

std::string write_veterans(const Game& game) {
    if (!Modes{Mode::town, Mode::victory, Mode::left}.has(game.mode()))
        throw ContentValidationError("only a party that is in town, or has won, can go on to another adventure");
    std::vector<Creature> living;
    std::ranges::copy_if(game.party(), std::back_inserter(living), &Creature::living);
    return write_party(living, game.catalog.get());
}

}  // namespace tenfoot
