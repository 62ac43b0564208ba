#include "core/abilities.hpp"
#include "crawl/allies/allies.hpp"
#include "crawl/exploration/exploration.hpp"
#include "crawl/town/bank.hpp"
#include "crawl/town/town.hpp"
#include "crawl/world/handler.hpp"
#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/core/goods.hpp"
#include "tenfoot/detail/protocol/ally_commands.hpp"

/// Taking a class: recruits who are rolled first, and normal humans.
namespace tenfoot {
namespace {

/// Unless the adventure says otherwise.
constexpr int most_characters = 12;

Checked<const CharacterClass*> known_calling(const Game& game, const Id& id) {
    const CharacterClass* calling = game.catalog->character_class(id);
    if (!calling || calling->first_level == 0) return refuse(Why::unknown_class, {{"class", id}});
    return calling;
}

Rejections check(const Game& game, const RollRecruit& /*command*/) {
    const std::optional<IntendedParty>& intended = game.adventure->party;
    const int most = std::max(game.founders, intended && intended->max_size ? *intended->max_size : most_characters);
    return living_characters(game) >= most ? refuse(Why::recruit_party_full) : Rejections{};
}

void apply(Game& game, const RollRecruit& /*command*/) {
    pass_turns(game, turns_per_day, Pace::travelling);
    const AbilityScores scores = roll_scores(game.dice[Stream::recruit], game.rules.ability_score_method);
    game.hiring.edit().recruit = scores;
    game.emit(RecruitRolledEvent{scores});
}

Checked<Creature> build_recruit(const Game& game, const EnrolRecruit& command, Dice& dice) {
    TF_TRY(calling, known_calling(game, command.class_id));
    const CharacterRequest request{command.name,
                                   command.class_id,
                                   command.alignment,
                                   command.adjustment.value_or(Adjustment{}),
                                   command.starting_spell_ids,
                                   command.extra_languages};
    return build_character(request, *calling, *game.hiring->recruit, *game.catalog, game.rules, dice);
}

Rejections check(const Game& game, const EnrolRecruit& command) {
    if (!game.hiring->recruit) return refuse(Why::recruit_none_held);
    TF_REQUIRE(check(game, RollRecruit{}));
    if (command.heir_of) TF_REQUIRE(check_estate(game, *command.heir_of));
    // No roll bears on whether it is allowed, so any dice will do.
    Dice trial(0, "trial");
    return build_recruit(game, command, trial).rejections();
}

void apply(Game& game, const EnrolRecruit& command) {
    Checked<Creature> recruit = build_recruit(game, command, game.dice[Stream::recruit]);
    game.hiring.edit().recruit.reset();
    const Creature& joined = join_party(game, std::move(*recruit));
    if (command.heir_of) inherit(game, *command.heir_of, joined);
}

struct ClassPlan {
    const Creature* novice;
    const CharacterClass* calling;
    std::vector<const Spell*> book;
};

Checked<ClassPlan> check(const Game& game, const ChooseClass& command) {
    TF_TRY(novice, able_member(game, command.character_id));
    const Param who{"character", novice->id};
    if (novice->level > 0) return refuse(Why::class_not_level_zero, {who});
    if (novice->sheet->xp == 0) return refuse(Why::class_no_experience, {who});
    TF_TRY(calling, known_calling(game, command.class_id));
    if (calling->race != novice->sheet->race) return refuse(Why::class_race_mismatch, {who, {"class", calling->id}});
    TF_REQUIRE(check_requirements(*calling, novice->sheet->scores));
    TF_TRY(book, choose_spell_book(*calling, command.spell_ids, *game.catalog));
    return ClassPlan{novice, calling, std::move(book)};
}

void apply(Game& game, ClassPlan& plan) {
    Creature& novice = game[plan.novice->handle];
    const CharacterClass& calling = *plan.calling;
    novice.character_class = &calling;
    novice.level = 1;
    CreatureSheet& sheet = novice.sheet.edit();
    sheet.spell_book = std::move(plan.book);
    if (calling.max_level() > 1) sheet.xp = std::min(sheet.xp, calling.at(2).xp - 1);
    const int rolled =
        std::max(1, game.dice[Stream::advancement].die(calling.hit_die) + ability_modifier(sheet.scores[Ability::con]));
    const int gained = std::max(0, rolled - novice.max_hp);
    novice.max_hp += gained;
    novice.hp += gained;
    refresh(novice);
    game.emit(ClassChosenEvent{novice.id, calling.id, rolled, gained});
    const auto is_forbidden = [&](const Item& item) {
        return item.equipped() && !item.cursed_revealed && !suits(calling, item);
    };
    while (const Item* item = first_where(novice.goods->items, is_forbidden))
        change_slot(game, novice, *item, Slot::pack);
}

}  // namespace

TF_HANDLE(RollRecruit)
TF_HANDLE(EnrolRecruit)
TF_HANDLE(ChooseClass)

}  // namespace tenfoot
