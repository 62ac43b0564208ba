#include "catalog/shipped.hpp"
#include "tenfoot/catalog/character_tables.hpp"
#include "tenfoot/catalog/transport.hpp"
#include "tenfoot/catalog/treasure_tables.hpp"
#include "tenfoot/detail/base/ranges.hpp"
#include "tenfoot/detail/catalog/wilderness_tables.hpp"

// Each file is read when it is first needed, so that a game pays at start-up only for what it uses.
namespace tenfoot {

const CharacterTables& character_tables() {
    static const auto tables = read_shipped<CharacterTables>(data::characters);
    return tables;
}

const DungeonTables& dungeon_tables() {
    static const auto tables = read_shipped<DungeonTables>(data::dungeon);
    return tables;
}

const WildernessTables& wilderness_tables() {
    static const auto tables = read_shipped<WildernessTables>(data::wilderness);
    return tables;
}

const TreasureTables& treasure_tables() {
    static const auto tables = read_shipped<TreasureTables>(data::treasure);
    return tables;
}

const Transport& transport() {
    static const auto tables = read_shipped<Transport>(data::transport);
    return tables;
}

const ScoreRow& score_row(int score) {
    return character_tables().scores[static_cast<std::size_t>(std::clamp(score, 3, 18) - 3)];
}

const TreasureType* treasure_type(std::string_view letter) {
    if (!is_treasure_letter(letter)) return nullptr;
    return &treasure_tables().treasure_types[static_cast<std::size_t>(letter[0] - 'A')];
}

}  // namespace tenfoot
