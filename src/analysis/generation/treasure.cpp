#include "analysis/generation/treasure.hpp"

#include <fmt/format.h>

#include "tenfoot/catalog/catalog.hpp"
#include "text/sentence.hpp"

namespace tenfoot::generation {
namespace {

constexpr int party_size = 6;
constexpr int most_pieces = 2;

/// Its claim on the level's treasure, before the dice.
std::int64_t claim_of(const Chamber& room, const Contents& contents, const MonsterTemplate& kind, int rulers) {
    if (!contents.has_treasure) return 0;
    if (room.purpose == Purpose::goal || room.purpose == Purpose::way_on) return 40 + lair_share(80, rulers, kind);
    return room.purpose == Purpose::hidden ? 35 : contents.holds == RoomContents::empty ? 8 : 20;
}

}  // namespace

std::int64_t xp_for_a_level(int party_level) {
    const std::vector<ClassLevel>& table = Catalog::standard()->character_class("fighter")->levels;
    const int next = std::min(party_level, size_of(table) - 1);
    return party_size * (nth(table, next).xp - nth(table, next - 1).xp);
}

std::int64_t treasure_for(int party_level, int rooms) {
    return xp_for_a_level(party_level) * std::clamp(15 + 2 * rooms, 30, 65) / 100;
}

std::int64_t lair_share(std::int64_t coins, int monsters, const MonsterTemplate& kind) {
    const std::optional<DiceExpr>& usual = kind.number_appearing.lair.dice;
    return usual ? std::min(coins, coins * 2 * monsters / (usual->least() + usual->most())) : coins;
}

std::vector<std::int64_t> share_treasure(const Floor& floor, std::span<const Contents> contents, int party_level,
                                         const MonsterTemplate& kind, int rulers, Dice& dice) {
    std::vector<std::int64_t> shares;
    std::int64_t claims = 0;
    for (std::size_t room = 0; room < contents.size(); ++room) {
        const int luck = between(dice, 3, 6);
        claims += shares.emplace_back(luck * claim_of(floor.rooms[room], contents[room], kind, rulers));
    }
    const std::int64_t all = treasure_for(party_level, size_of(contents));
    for (std::int64_t& share : shares) share = share == 0 ? 0 : share * all / claims;
    return shares;
}

std::int64_t round_sum(std::int64_t gp) {
    std::int64_t unit = 5;
    while (gp >= 40 * unit) unit *= unit % 9 == 5 ? 2 : 5;
    return std::max(unit, (gp + unit / 2) / unit * unit);
}

std::string goods_worth(std::int64_t gp, int party_level, Wordsmith& words, Dice& dice) {
    const int coins_pct = between(dice, 15, 45), silver = between(dice, -5, 12);
    const std::int64_t coin = party_level < 4 ? 1 : 5;
    const std::int64_t coins = round_sum(std::min<std::int64_t>(gp / coin * coins_pct / 100, 8 * coins_pct + 100));
    std::string goods = fmt::format("{} {}", grouped(coins), coin == 1 ? "gp" : "pp");
    if (silver > 0 && party_level < 4) goods += fmt::format(", {} sp", 10 * silver);
    gp -= coins * coin;

    // The dice and the words are drawn whatever the sum, so that tuning changes nothing else.
    const std::int64_t dearest = 400 + 500 * std::int64_t{party_level};
    for (int piece = 0; piece < most_pieces; ++piece) {
        const std::int64_t limit = dearest * between(dice, 40, 100) / 100;
        const std::string trinket = words.word("trinket").text(), jewel = words.word("valuable").text();
        if (gp < 20) continue;
        const std::int64_t worth = round_sum(std::min(gp, limit));
        goods += fmt::format(", {} worth {} gp", worth < 300 ? trinket : jewel, grouped(worth));
        gp -= worth;
    }
    const std::int64_t each = gp >= 20'000 ? 5'000 : gp >= 4'000 ? 1'000 : gp >= 1'500 ? 500 : gp >= 300 ? 100 : 50;
    const std::string plain = words.word("stones").text(), precious = words.word("gems").text();
    if (const std::int64_t gems = (gp + each / 2) / each; gems > 1)
        goods += fmt::format(", {} {} worth {} gp each", gems, each < 500 ? plain : precious, grouped(each));
    return goods;
}

}  // namespace tenfoot::generation
