/// The head of each spell's page, typed from the book.
#include "magic/stage.hpp"

namespace tenfoot::test {
namespace {

struct Heading {
    Id id;
    int level;
    std::string range;     ///< In feet. Empty for the caster, or what is around them.
    std::string duration;  ///< Empty unless it is a length of time.
};

// clang-format off
const std::vector<Heading> divine{
    {"cure_light_wounds", 1, "touch", ""}, {"detect_evil_c", 1, "120", "6 turn"}, {"detect_magic_c", 1, "60", "2 turn"},
    {"light_c", 1, "120", "12 turn"}, {"protection_from_evil_c", 1, "", "12 turn"},
    {"purify_food_and_water", 1, "10", ""}, {"remove_fear", 1, "touch", "2 turn"}, {"resist_cold", 1, "30", "6 turn"},
    {"bless", 2, "60", "6 turn"}, {"find_traps", 2, "30", "2 turn"}, {"hold_person_c", 2, "180", "9 turn"},
    {"know_alignment", 2, "10", "1 round"}, {"resist_fire", 2, "30", "2 turn"},
    {"silence_15_radius", 2, "180", "12 turn"}, {"snake_charm", 2, "60", "1d4+1 turn"},
    {"speak_with_animals", 2, "30", "6 turn"},
    {"continual_light_c", 3, "120", ""}, {"cure_disease", 3, "30", ""}, {"growth_of_animal", 3, "120", "12 turn"},
    {"locate_object_c", 3, "120", "6 turn"}, {"remove_curse_c", 3, "touch", ""}, {"striking", 3, "30", "1 turn"},
    {"create_water", 4, "touch", ""}, {"cure_serious_wounds", 4, "touch", ""}, {"neutralize_poison", 4, "touch", ""},
    {"protection_from_evil_10_radius_c", 4, "", "12 turn"}, {"speak_with_plants", 4, "30", "3 turn"},
    {"sticks_to_snakes", 4, "120", "6 turn"},
    {"commune", 5, "", "3 turn"}, {"create_food", 5, "", ""}, {"dispel_evil", 5, "30", ""},
    {"insect_plague", 5, "480", ""}, {"quest", 5, "30", ""}, {"raise_dead", 5, "120", ""}};

const std::vector<Heading> arcane{
    {"charm_person", 1, "120", ""}, {"detect_magic_mu", 1, "60", "2 turn"}, {"floating_disc", 1, "6", "6 turn"},
    {"hold_portal", 1, "10", "2d6 turn"}, {"light_mu", 1, "120", "6+1/level turn"}, {"magic_missile", 1, "150", "1 turn"},
    {"protection_from_evil_mu", 1, "", "6 turn"}, {"read_languages", 1, "", "2 turn"}, {"read_magic", 1, "", "1 turn"},
    {"shield", 1, "", "2 turn"}, {"sleep", 1, "240", "4d4 turn"}, {"ventriloquism", 1, "60", "2 turn"},
    {"continual_light_mu", 2, "120", ""}, {"detect_evil_mu", 2, "60", "2 turn"},
    {"detect_invisible", 2, "0+10/level", "6 turn"}, {"esp", 2, "60", "12 turn"}, {"invisibility", 2, "240", ""},
    {"knock", 2, "60", "1 round"}, {"levitate", 2, "", "6+1/level turn"}, {"locate_object_mu", 2, "60+10/level", "2 turn"},
    {"mirror_image", 2, "", "6 turn"}, {"phantasmal_force", 2, "240", ""}, {"web", 2, "10", "48 turn"},
    {"wizard_lock", 2, "10", ""},
    {"clairvoyance", 3, "60", "12 turn"}, {"dispel_magic", 3, "120", ""}, {"fire_ball", 3, "240", ""},
    {"fly", 3, "touch", "1d6+1/level turn"}, {"haste", 3, "240", "3 turn"}, {"hold_person_mu", 3, "120", "0+1/level turn"},
    {"infravision", 3, "touch", "1 day"}, {"invisibility_10_radius", 3, "120", ""}, {"lightning_bolt", 3, "180", ""},
    {"protection_from_evil_10_radius_mu", 3, "", "12 turn"}, {"protection_from_normal_missiles", 3, "30", "12 turn"},
    {"water_breathing", 3, "30", "1 day"},
    {"charm_monster", 4, "120", ""}, {"confusion", 4, "120", "12 round"}, {"dimension_door", 4, "10", "1 round"},
    {"growth_of_plants", 4, "120", ""}, {"hallucinatory_terrain", 4, "240", ""}, {"massmorph", 4, "240", ""},
    {"polymorph_others", 4, "60", ""}, {"polymorph_self", 4, "", "6+1/level turn"}, {"remove_curse_mu", 4, "touch", ""},
    {"wall_of_fire", 4, "60", ""}, {"wall_of_ice", 4, "120", "12 turn"}, {"wizard_eye", 4, "240", "6 turn"},
    {"animate_dead", 5, "60", ""}, {"cloudkill", 5, "30", "6 turn"}, {"conjure_elemental", 5, "240", ""},
    {"contact_higher_plane", 5, "", ""}, {"feeblemind", 5, "240", ""}, {"hold_monster", 5, "120", "6+1/level turn"},
    {"magic_jar", 5, "", ""}, {"pass_wall", 5, "30", "3 turn"}, {"telekinesis", 5, "120", ""}, {"teleport", 5, "10", ""},
    {"transmute_rock_to_mud", 5, "120", "3d6 day"}, {"wall_of_stone", 5, "60", ""},
    {"anti_magic_shell", 6, "", "12 turn"}, {"control_weather", 6, "", ""}, {"death_spell", 6, "240", ""},
    {"disintegrate", 6, "60", ""}, {"geas", 6, "30", ""}, {"invisible_stalker", 6, "", ""},
    {"lower_water", 6, "240", "10 turn"}, {"move_earth", 6, "240", "6 turn"}, {"part_water", 6, "120", "6 turn"},
    {"projected_image", 6, "240", "6 turn"}, {"reincarnation", 6, "", ""}, {"stone_to_flesh", 6, "120", ""}};
// clang-format on

std::string per_level(int more) { return more == 0 ? "" : '+' + std::to_string(more) + "/level"; }

std::string spelt(const std::optional<Range>& range) {
    return !range ? "" : range->touch ? "touch" : std::to_string(range->feet) + per_level(range->per_level);
}

std::string spelt(const std::optional<Duration>& duration) {
    if (!duration) return "";
    const Amount& amount = duration->amount;
    return (amount.count > 0 ? to_string(amount) : std::to_string(amount.least())) + per_level(duration->per_level) +
           ' ' + std::string(name_of(duration->unit));
}

/// The modes that have their own range or duration have their own tests.
const Power& plain_mode(const Id& id) {
    const std::vector<Power>& modes = shipped().spell(id)->modes;
    const Power* runs = first_where(modes, [](const Power& mode) { return !mode.for_the_referee(); });
    return runs ? *runs : modes.front();
}

TEST(SpellTable, EachIsOnItsListAtItsLevel) {
    for (const auto& [list, headings] : {std::pair{SpellList::cleric, divine}, {SpellList::magic_user, arcane}}) {
        std::vector<std::pair<Id, int>> listed;
        for (int level = 1; level <= highest_spell_level; ++level) {
            for (const Spell* spell : shipped().spells(list, level)) listed.emplace_back(spell->id, level);
        }
        ASSERT_EQ(listed.size(), headings.size());
        for (std::size_t i = 0; i < listed.size(); ++i)
            EXPECT_EQ(listed[i], std::pair(headings[i].id, headings[i].level));
    }
}

TEST(SpellTable, EachHasItsRange) {
    for (const auto& headings : {divine, arcane}) {
        for (const Heading& heading : headings) {
            const Power& mode = plain_mode(heading.id);
            if (mode.deed != Deed::wall) EXPECT_EQ(spelt(mode.range), heading.range) << heading.id.view();
        }
    }
}

TEST(SpellTable, EachHasItsDuration) {
    for (const auto& headings : {divine, arcane}) {
        for (const Heading& heading : headings) {
            const Power& mode = plain_mode(heading.id);
            const bool has_its_own = mode.deed == Deed::raise || heading.id == Id("phantasmal_force");
            EXPECT_EQ(spelt(has_its_own ? shipped().spell(heading.id)->duration : mode.duration), heading.duration)
                << heading.id.view();
        }
    }
}

TEST(SpellTable, ARangeIsKeptToTheFoot) {
    for (const int feet : {150, 151}) {
        Stage stage({caster(1, {"magic_missile"})});
        stage.fight("ogre", 1, feet);
        const std::string told = stage.cast("magic_missile", "missiles", {}, feet == 150 ? "d6=1" : "");
        EXPECT_TRUE(mentions(told, feet == 150 ? "cast.cast" : "refused cast.out_of_range"));
    }
}

TEST(SpellTable, ADurationIsKeptToTheRound) {
    Stage stage({caster(4, {"levitate"})});
    stage.cast("levitate", "grant");
    stage.pass((6 + 4) * turn - 2);
    EXPECT_TRUE(stage[ada].has(Mark::airborne));
    stage.pass(1);
    EXPECT_FALSE(stage[ada].has(Mark::airborne));
}

}  // namespace
}  // namespace tenfoot::test
