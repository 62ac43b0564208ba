#include "tenfoot/adventure/ready_party.hpp"

namespace tenfoot {

std::vector<Creature> ready_party_for(const Adventure& adventure, Seed seed, std::vector<const CharacterClass*> classes,
                                      std::optional<int> level) {
    const IntendedParty intended = adventure.party.value_or(IntendedParty{});
    const int size = std::max(intended.min_size.value_or(1), std::min(6, intended.max_size.value_or(6)));
    const int middle = intended.min_level + (intended.max_level - intended.min_level) / 2;
    const Catalog& catalog = *adventure.catalog;
    if (classes.empty()) classes = usual_classes(catalog, std::min(size, largest_ready_party));
    Dice dice = ready_party_dice(seed);
    return roll_ready_party(classes, level.value_or(middle), catalog, dice);
}

}  // namespace tenfoot
