#include "catalog/lookup.hpp"
#include "host/request.hpp"
#include "host/scene/rules.hpp"
#include "save/stored.hpp"
#include "tenfoot/base/version.hpp"
#include "tenfoot/catalog/character_tables.hpp"
#include "tenfoot/detail/adventure/plain_room.hpp"
#include "tenfoot/protocol/messages.hpp"
#include "tenfoot/save/save.hpp"
#include "tenfoot/text/narrator.hpp"
#include "wire/document.hpp"

namespace tenfoot {
namespace scenes {
namespace {

using Rule = std::variant<SceneContent, SceneCharacter, SceneMonster, SceneRemoval, SceneLook, SceneSheet, SceneScores,
                          SceneClasses, SceneModifiers, SceneCreation, SceneAbilityCheck, SceneSkill, SceneKnack,
                          SceneAward, SceneDrain, SceneReaction, SceneInitiative, SceneMorale, SceneAttack, SceneSave,
                          SceneDamage, SceneHealing, SceneBreath, SceneTurning, SceneLearning, ScenePreparing,
                          SceneCasting, SceneAttaching, SceneRelease, SceneCure, SceneTime, SceneRoll, SceneTreasure,
                          SceneEncounter, SceneWanderers, SceneStocking, SceneAdventurers>;

struct Kernel {
    TF_RECORD(Kernel, "What may be asked of a scene, what comes of it, and what a house rule is asked.");
    TF_FIELD(Rule, rule, "Any of them.");
    TF_FIELD(Combatant, combatant, "A creature.");
    TF_FIELD(ScoreRow, modifiers, "What a score means.");
    TF_FIELD(SkillResult, skill, "A skill's roll.");
    TF_FIELD(RolledGroup, encounter, "Who is met.");
    using Step = std::variant<AttackStep, DamageStep>;
    TF_FIELD(Step, step, "What a house rule is given.");
    TF_FIELD(HouseRuling, ruling, "What it returns.");
};

/// In a game, a stranger is known only by their class. Here every character goes by their name.
Narrator narrator_for(const Scene& scene) {
    Game named(scene.catalog, 0, scene.rules);
    for (const auto side : {scene.party(), scene.foes()}) {
        for (const Creature& one : side) one.kind ? named.add_foe(one) : named.add_member(one);
    }
    return Narrator(named);
}

[[noreturn]] void throw_refusal(const Scene& scene, const Rejections& rejections) {
    const Narrator narrator = narrator_for(scene);
    Faults faults;
    for (const Rejection& one : rejections)
        faults.push_back({.message = narrator.tell(one), .code = std::string(one.code())});
    throw ContentValidationError(std::move(faults));
}

void write_events(wire::Writer& out, const Events& events, const std::optional<Narrator>& narrator) {
    out.begin_array();
    for (const Event& event : events) {
        if (!narrator) {
            write(out, event);
            continue;
        }
        wire::Json json = wire::parse(to_json(event));
        json.set("line", wire::Json::string(narrator->tell(json)));
        out.json(json);
    }
    out.end_array();
}

}  // namespace

void require(Rejections rejections) {
    if (!rejections.empty()) throw Refusal{std::move(rejections)};  // NOLINT(hicpp-exception-baseclass)
}

}  // namespace scenes

SceneProtocol::SceneProtocol(std::shared_ptr<const Catalog> catalog, Seed seed, const Ruleset& rules)
    : state_(std::move(catalog), seed, rules) {
    state_.adventure = plain_room();
}

SceneProtocol::SceneProtocol(const wire::Json& document, wire::ReadContext& context) {
    const wire::Document opened = wire::open_document(document, "scene", context, schema_version);
    const Part payload{*opened.payload, context.path, context};
    payload.expect_only({{"content", "state", "nerves"}});
    state_.adventure = plain_room();
    state_.catalog = read_packs(payload["content"], Catalog::standard());
    static_cast<Game&>(state_) = read_one_state(payload.need("state"), state_, stored::Keeping::scene);
    state_.nerves = payload["nerves"].read<wire::Dictionary<Morale>>();
}

std::string SceneProtocol::save() const {
    wire::Writer out;
    out.begin_object().key("kind").string("scene").key("schema_version").integer(schema_version);
    out.key("engine").string(engine_name).key("engine_version").string(engine_version).key("payload").begin_object();
    write_packs(out.key("content").begin_array(), state_.catalog.get(), nullptr);
    out.end_array().key("state").raw(write_state(state_)).member("nerves", state_.nerves);
    return out.end_object().end_object().take();
}

std::string SceneProtocol::answer(std::string_view request, Faults& warnings, bool lines) {
    const auto rule = read_request<scenes::Rule>(request);
    if (answering_ == this) throw ContentValidationError("a house rule cannot use the scene that is asking it");
    const auto finish = [](SceneProtocol* scene) { scene->answering_ = nullptr; };
    const std::unique_ptr<SceneProtocol, decltype(finish)> busy(answering_ = this);

    // A rule may be refused half-way, and a house rule may throw.
    State next = state_;
    Events events;
    const std::shared_ptr<HouseRule> in_force = house_rule;
    next.events = &events;
    next.house_rule = in_force.get();
    wire::Writer out;
    try {
        out.begin_object().key("result").raw(
            std::visit([&](const auto& one) { return one.apply(next, warnings); }, rule));
    } catch (const scenes::Refusal& refusal) {
        scenes::throw_refusal(state_, refusal.rejections);
    }
    next.events = nullptr;
    next.house_rule = nullptr;
    next.loose_ends = {};

    const Scene& fuller = std::holds_alternative<scenes::SceneRemoval>(rule) ? state_ : next;
    scenes::write_events(out.key("events"), events,
                         lines && !events.empty() ? std::optional(scenes::narrator_for(fuller)) : std::nullopt);
    state_ = std::move(next);
    return out.end_object().take();
}

std::vector<std::string> SceneProtocol::tell(std::span<const wire::Json> messages) const {
    const Narrator narrator = scenes::narrator_for(state_);
    std::vector<std::string> lines;
    lines.reserve(messages.size());
    for (const wire::Json& message : messages) lines.push_back(narrator.tell(message));
    return lines;
}

std::string scene_schema() { return wire::schema<scenes::Kernel>(); }

}  // namespace tenfoot
