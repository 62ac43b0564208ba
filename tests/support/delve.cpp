#include "support/delve.hpp"

#include "support/characters.hpp"
#include "tenfoot/detail/crawl/invariants.hpp"

namespace tenfoot::test {
namespace {

wire::Json crypt(const Setting& setting) {
    wire::Json level = wire::parse(R"({"number": 1, "width": 12, "height": 3, "entrance": [0, 0], "edges": {},
                                       "wandering": {"chance_in_six": 0}})");
    wire::Json edges = level["edges"];
    for (int x = 1; x < 12; ++x) edges.set(std::to_string(x) + ",0:west", wire::parse(R"({"kind": "open"})"));
    const wire::Json changes = wire::parse('{' + setting.level + '}');
    for (const wire::Json& change : changes.items) level.set(change.key, change);
    for (const wire::Json& edge : changes["edges"].items) edges.set(edge.key, edge);
    level.set("edges", edges);

    wire::Json adventure = wire::parse(R"({"name": "The crypt", "town": {"name": "Home"}, "dungeons": [
        {"id": "crypt", "levels": [)" + wire::to_string(level) +
                                       R"(,
            {"number": 2, "width": 2, "height": 2, "wandering": {"chance_in_six": 0}}]}]})");
    const wire::Json additions = wire::parse('{' + setting.adventure + '}');
    for (const wire::Json& addition : additions.items) adventure.set(addition.key, addition);
    return adventure;
}

Game game_of(Setting setting) {
    wire::ReadContext context;
    auto adventure = read_adventure(crypt(setting), context, setting.catalog);
    if (setting.party.empty()) setting.party = {adventurer("fighter"), adventurer("thief", {"thieves_tools"})};
    return new_game(std::move(adventure), std::move(setting.party), 1, setting.rules);
}

std::string last_two_words(std::string_view code) {
    return std::string(code.substr(code.rfind('.', code.rfind('.') - 1) + 1));
}

}  // namespace

Creature adventurer(const Id& class_id, std::initializer_list<Id> pack) {
    Creature character = average(class_id, 3);
    character.hp = character.max_hp = 20;
    for (const Id& id : pack) carry(character, id);
    return provided(character);
}

Delve::Delve(Setting setting) : session(game_of(std::move(setting))) { roll(EnterDungeon{"crypt"}); }

std::string Delve::roll(const CommandRef& command) {
    result = session.execute(command);
    return check_and_tell();
}

std::string Delve::check_and_tell() const {
    for (const Fault& fault : check_game(game())) ADD_FAILURE() << to_string(fault);
    if (!result.accepted()) return "refused " + last_two_words(result.rejections.front().code());
    std::string told;
    for (const Event& event : result.events) {
        if (event.visibility() == Visibility::player) told += (told.empty() ? "" : " ") + last_two_words(event.code());
    }
    return told;
}

std::string Delve::play(const CommandRef& command, std::initializer_list<int> faces) {
    ScriptedRolls script(faces);
    session.follow(&script);
    std::string told = roll(command);
    session.follow(nullptr);
    EXPECT_TRUE(script.all_used()) << "dice were left over after: " << told;
    return told;
}

std::string Delve::walk(Direction direction, int steps) {
    std::string told;
    for (int step = 0; step < steps; ++step) told = play(MoveParty{direction});
    return told;
}

std::string Delve::place(Cell cell) { return play(PlaceParty{{Whereabouts::dungeon, "crypt", 1, cell, north}}); }

std::string Delve::go_to_town() { return play(PlaceParty{}); }

void Delve::light_torch(const Id& bearer) {
    play(GrantItem{bearer, "torch"});
    play(GrantItem{bearer, "tinder_box"});
    EXPECT_EQ(play(LightSource{bearer, "torch"}, {1}), "light.lit");
}

void Delve::afflict(const Id& who, Condition condition, std::optional<int> turns) {
    play(SetCondition{who, condition, true, turns, turns ? std::optional(TimeUnit::turn) : std::nullopt});
    EXPECT_TRUE(member(who).has(condition));
}

std::string Delve::refusal(std::string_view key) const {
    const Text* text = std::get_if<Text>(result.rejections[0].find(key));
    return text ? text->str() : "";
}

DoorState Delve::door(int x) const {
    return game().dungeon->state_of(*game().adventure->level(0).at({x, 0}).borders[west].door);
}

SetDoorState west_door(int x) { return {"crypt", 1, x, 0, west}; }

}  // namespace tenfoot::test
