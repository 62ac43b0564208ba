#include "support/documents.hpp"
#include "tenfoot/protocol/commands.hpp"
#include "tenfoot/protocol/events.hpp"
#include "tenfoot/protocol/messages.hpp"

namespace tenfoot::test {
namespace {

std::string told(std::string_view message, const Phrasebook& phrases = Phrasebook::english()) {
    return Narrator(phrases).tell(wire::parse(message));
}

TEST(English, EveryEventCodeHasAPhrase) {
    for (const EventEntry& entry : event_registry()) {
        for (std::size_t i = 0; i < entry.kind->codes.count(); ++i) {
            EXPECT_TRUE(Phrasebook::english().find(entry.kind->code(i))) << entry.kind->code(i);
        }
    }
}

TEST(English, EachExampleOfAnEventIsASentenceWithOrWithoutItsOptionalFields) {
    const Narrator narrator(open_game(vault()).game());
    for (const wire::Json& example : read_json_lines(fixture_path("messages/events.jsonl"))) {
        const Event event = parse_any_event(example).value();
        EXPECT_TRUE(reads_as_english(narrator.tell(event))) << event.code();
        wire::Json bare = example;
        for (const wire::Field& field : find_event(event.kind())->type().fields) {
            if (field.spec.presence != wire::Presence::required || field.type().shape == wire::Shape::optional) {
                bare.erase(field.spec.name);
            }
        }
        EXPECT_TRUE(reads_as_english(Narrator().tell(parse_any_event(bare).value()))) << event.code();
    }
}

TEST(English, EveryRejectionIsASentenceEvenWithNoFacts) {
#define TF_WHY(name, code) Why::name,
    for (const Why why : {TF_REJECTIONS(TF_WHY)}) EXPECT_TRUE(reads_as_english(Narrator().tell(Rejection{why})));
#undef TF_WHY
}

TEST(English, ADeathIsToldOnce) {
    EXPECT_EQ(told(R"({"code":"effects.condition.gained","target_id":"x","condition":"dead","moot":true})"), "");
    EXPECT_EQ(told(R"({"code":"effects.condition.gained","target_id":"x","condition":"averted_eyes"})"),
              "Someone is looking away.");
}

TEST(English, AMonsterIsNamedAsItIsSaid) {
    EXPECT_EQ(told(R"({"code":"encounter.started","monster_name":"Beetle, Fire","count":7,"distance_feet":90})"),
              "The party meets 7 Fire Beetles, 90 feet away.");
    EXPECT_EQ(english_name("Hydra, Sea (5 HD)"), "Sea Hydra (5 HD)");
    EXPECT_EQ(english_name("Dwarf (Monster)"), "Dwarf");
    for (const char* name : {"Goblin", "Grub, the chief", "Odd, "}) EXPECT_EQ(english_name(name), name);
}

TEST(English, AnUnknownCodeIsItself) { EXPECT_EQ(told(R"({"code":"fishing.caught"})"), "fishing.caught"); }

TEST(English, NamesOutliveTheMonstersThatBoreThem) {
    Session session = open_game(vault());
    Narrator narrator(session.game());
    session.execute(EnterDungeon{"vault"});
    const SpawnMonsters wolves{
        .template_id = "dire_wolf", .count_fixed = 2, .distance_feet = 30, .stance = Reaction::friendly};
    EXPECT_TRUE(mentions(narrator.narrate(session.game(), session.execute(wolves).events).at(0),
                         "The party meets 2 Dire Wolves, 30 feet away."));
    const Events blow = session.execute(DealDamage{"monster-0002", 1}).events;
    narrator.observe(session.game(), session.execute(EndEncounter{EncounterOutcome::evaded}).events);
    EXPECT_EQ(narrator.tell(blow.at(0)), "Dire Wolf 2 takes 1 point of damage.");
}

TEST(English, SeveralMonstersOfOneNameShareIt) {
    Session session = open_game(vault());
    Narrator narrator(session.game());
    session.execute(EnterDungeon{"vault"});
    const SpawnMonsters wolves{
        .template_id = "dire_wolf", .count_fixed = 3, .distance_feet = 30, .stance = Reaction::friendly};
    narrator.observe(session.game(), session.execute(wolves).events);
    const auto missing = [&](const std::string& ids) {
        return narrator.tell(wire::parse(R"({"code":"news.miss","several":true,"ids":)" + ids + "}"));
    };
    EXPECT_EQ(missing(R"(["monster-0001","monster-0003"])"), "Dire Wolves 1 and 3 miss.");
    EXPECT_EQ(missing(R"(["monster-0001","stranger"])"), "Dire Wolf 1 and someone miss.");
}

TEST(English, GoodsAreCountedInTheirUnits) {
    EXPECT_EQ(told(R"({"code":"exploration.item.left_behind","item_ids":["torch","torch","oil_flask"],
                       "coins_gp_value":1200})"),
              "The party has to leave 2 torches and a flask of oil, with coins worth 1,200 gp.");
}

TEST(English, ASenseNamesWhatItFinds) {
    const Narrator narrator(open_game(vault()).game());
    const std::string thief = open_game(vault()).game().party()[2].sheet->name.str();
    const auto sensed = [&](const Text& kind, std::vector<Sensation> findings) {
        return narrator.tell(SensedEvent{"character-0003", kind, std::move(findings)}).substr(thief.size());
    };
    EXPECT_EQ(sensed("magic", {{"creature", 0, 0, "character-0003"}, {"cache", 1, 2, "crate"}}),
              " senses magic in " + thief + " and a cache at (1, 2).");
    EXPECT_EQ(sensed("secret_doors", {{"secret_door:west", 3, 0}}), " senses a secret door west of (3, 0).");
    EXPECT_EQ(sensed("evil", {}), " senses nothing.");
}

TEST(English, APotionIsNamedOnceItIsKnownThoughItIsGone) {
    Narrator narrator;
    const Events events{ItemIdentifiedEvent{"magic-item-0001", "potion_of_healing"},
                        ItemUsedEvent{ItemUsedEvent::drunk, "character-0001", "magic-item-0001"}};
    EXPECT_TRUE(mentions(narrator.narrate(open_game(vault()).game(), events).at(1), "drinks Potion of Healing."));
}

TEST(English, PluralsFallOnTheNoun) {
    for (const auto& [one, many] : {std::pair{"Lizard Man", "Lizard Men"},
                                    {"Normal Human", "Normal Humans"},
                                    {"Harpy", "Harpies"},
                                    {"Ape, White", "Apes, White"},
                                    {"Elf", "Elves"},
                                    {"Hydra (5 HD)", "Hydras (5 HD)"},
                                    {"Rhinoceros", "Rhinoceroses"}}) {
        EXPECT_EQ(english_plural(one), many);
    }
}

TEST(English, AnAuthorsTextIsNeitherNotationNorAControlCode) {
    const std::string line = told(R"({"code":"session.journal.entry_added","text":"{rounds} [a|b] \u001b[2J"})");
    EXPECT_TRUE(mentions(line, "{rounds} [a|b] "));
    EXPECT_FALSE(mentions(line, "\x1b"));
}

TEST(Translation, ReplacesPhrasesCountsAndNames) {
    Phrasebook french = Phrasebook::english();
    wire::ReadContext context;
    french.overlay(wire::parse(R"({"session.monsters.spawned": "Voici {monster_ids:#monsters} : {template_id:monster}.",
                                   "monsters.1": "un monstre", "monsters.*": "{} monstres", "name.Goblin": "Gobelin"})"),
                   context);
    EXPECT_EQ(told(R"({"code":"session.monsters.spawned","template_id":"goblin","monster_ids":["a","b"]})", french),
              "Voici 2 monstres : Gobelin.");
}

TEST(Translation, WithBadNotationIsRefusedWhole) {
    Phrasebook phrases = Phrasebook::english();
    wire::ReadContext context;
    const wire::Json broken = wire::parse(R"({"battle.started": "Aux armes !", "combat.death.died": "{target_id"})");
    EXPECT_TRUE(
        mentions(error_of<ContentValidationError>([&] { phrases.overlay(broken, context); }), "combat.death.died"));
    EXPECT_EQ(*phrases.find("battle.started"), "Battle is joined.");
}

TEST(Translation, ThatGoesInACircleGivesTheCode) {
    Phrasebook phrases;
    phrases.set("battle.started", "{@battle.started}");
    EXPECT_EQ(told(R"({"code":"battle.started"})", phrases), "battle.started");
}

}  // namespace
}  // namespace tenfoot::test
