#include "guide/news/chronicle.hpp"

#include "guide/notes.hpp"
#include "guide/things.hpp"
#include "guide/words.hpp"
#include "tenfoot/protocol/messages.hpp"

/// Running the news into paragraphs, with what many have in common told once.
namespace tenfoot::guide {
namespace {

bool is_story(const Event& event) {
    return is_any<JournalEntryAddedEvent, QuestActivatedEvent, ObjectiveRevealedEvent, ObjectiveCompletedEvent,
                  QuestCompletedEvent, QuestFailedEvent, FeatureUsedEvent, RiddleFailedEvent, RumourEvent>(event);
}

bool opens_a_round(const Event& event) {
    const auto* on_grid = event.as<TacticalRoundEvent>();
    return on_grid ? on_grid->code == TacticalRoundEvent::opened : is_any<BattleRoundEvent>(event);
}

/// Who is acting in battle, if the event says.
const Id* actor_of(const Event& event) {
    if (const auto* attack = event.as<AttackRolledEvent>()) return &attack->attacker_id;
    if (const auto* cast = event.as<SpellCastEvent>()) return &cast->caster_id;
    if (const auto* turning = event.as<UndeadTurnedEvent>()) return &turning->caster_id;
    if (const auto* moved = event.as<MemberMovedEvent>()) return &moved->character_id;
    if (const auto* used = event.as<ItemUsedEvent>()) return &used->character_id;
    if (const auto* moved = event.as<GroupMovedEvent>()) return &moved->group_id;
    if (const auto* moved = event.as<CombatantMovedEvent>()) return &moved->combatant_id;
    const auto* ability = event.as<MonsterAbilityEvent>();
    return ability ? &ability->monster_id : nullptr;
}

wire::Json json_of(const std::vector<Id>& ids) {
    wire::Json list = wire::Json::of(wire::JsonKind::array);
    for (const Id& id : ids) list.items.push_back(wire::Json::string(id));
    return list;
}

class Chronicle {
public:
    Chronicle(Session& session, const Narrator& narrator, std::span<const Event> events, const Telling& telling)
        : game_(session.game()),
          view_(game_),
          notes_(session.notebook()),
          narrator_(narrator),
          events_(events),
          telling_(telling),
          untold_(sift(events, view_, notes_, telling)) {}

    News tell() && {
        for (; next_ < untold_.size(); ++next_) {
            if (untold_[next_]) tell_event(*untold_[next_]);
        }
        end_paragraph();
        describe_new_room();
        if (view_.mode() == Mode::exploring) point_out_things();
        if (news_.page.empty()) tell_of_nothing();
        return std::move(news_);
    }

private:
    void tell_event(const Event& event) {
        news_.matters = news_.matters || !is_routine(event);
        if (is_any<EncounterStartedEvent>(event)) describe_new_room();
        if (const auto* door = event.as<DoorEvent>();
            door && door->narrative && !contains(notes_.gates_passed, *door->narrative))
            notes_.gates_passed.push_back(*door->narrative);
        if (is_story(event) || opens_a_round(event) || is_any<EncounterStartedEvent, EncounterEndedEvent>(event))
            end_paragraph();
        if (opens_a_round(event)) paragraph_.kind = PassageKind::round;
        if (const Id* actor = actor_of(event)) give_the_floor_to(is_ours(view_, *actor));

        const bool told = tell_of_story(event) || tell_of_ending(event) || tell_of_hex(event) ||
                          tell_in_common(event) || (!telling_.with_dice && tell_without_dice(event));
        if (!told) add(with_faces(narrator_.tell(event), event), tone_of(event));
        if (is_any<EncounterStartedEvent>(event)) describe_foes();
        if (is_any<LocationEnteredEvent>(event)) describe_level();
        if (is_any<QuestCompletedEvent>(event) && view_.homeward() && !std::exchange(told_of_home_, true))
            add("All that is left is to get home.", Tone::good);
    }

    /// Each side has a paragraph of its own in a round.
    void give_the_floor_to(bool ours) {
        if (side_ == !ours) end_paragraph();
        side_ = ours;
    }

    bool tell_of_story(const Event& event) {
        if (!is_story(event)) return false;
        const auto* quest = event.as<QuestCompletedEvent>();
        if (is_any<JournalEntryAddedEvent>(event)) {
            add(say("news.journal", event), Tone::story);
        } else if (quest && view_.mode() == Mode::victory && quest->narrative == notes_.closing_words) {
            add(narrator_.tell(QuestCompletedEvent{quest->quest_id, quest->name}), Tone::story);
        } else {
            add(narrator_.tell(event), Tone::story);
        }
        end_paragraph();
        return true;
    }

    /// A place is described the first time, and then a journey stops for it.
    bool tell_of_hex(const Event& event) {
        const auto* entered = event.as<HexEnteredEvent>();
        if (!entered) return false;
        HexEnteredEvent plain = *entered;
        plain.description = {};
        plain.entrances = {};
        add(narrator_.tell(plain), Tone::plain);
        std::vector<Text> sights{entered->description.empty() ? entered->name : entered->description,
                                 entered->town_name};
        for (const auto& [id, name] : entered->entrances.entries) {
            sights.emplace_back(words("Here is the way into ", name, "."));
            add(sights.back().str(), Tone::gold);
        }
        for (const Text& sight : sights) {
            if (sight.empty() || contains(notes_.gates_passed, sight)) continue;
            notes_.gates_passed.push_back(sight);
            news_.matters = true;
            if (sight == entered->description) add(sight.str(), Tone::story);
        }
        return true;
    }

    bool tell_of_ending(const Event& event) {
        if (!is_any<EncounterEndedEvent>(event)) return false;
        Passage summary = summary_of_fight(game_, events_);
        if (summary.snippets.empty()) return false;
        summary.snippets.insert(summary.snippets.begin(), {narrator_.tell(event) + " ", Tone::strong});
        news_.page.push_back(std::move(summary));
        return true;
    }

    /// The ids that `pick` finds in this event and those like it, which then count as told. It looks no further than
    /// the side's turn, or a part of the story.
    template <class Kind, class Pick>
    std::vector<Id> gather(Pick pick) {
        std::vector<Id> ids;
        for (std::size_t i = next_; i < untold_.size(); ++i) {
            if (!untold_[i]) continue;
            const Id* actor = actor_of(*untold_[i]);
            if (is_story(*untold_[i]) || (actor && side_ && is_ours(view_, *actor) != *side_)) break;
            const auto* alike = untold_[i]->as<Kind>();
            const Id* id = alike ? pick(*alike) : nullptr;
            if (!id) continue;
            if (!contains(ids, *id)) ids.push_back(*id);
            untold_[i] = nullptr;
        }
        return ids;
    }

    /// Tells an event once for all of `ids`, by the phrase for one or for several.
    bool tell_of_all(const char* key, const Event& event, const std::vector<Id>& ids) {
        wire::Json message = wire::parse(to_json(event));
        message.set("code", wire::Json::string(key));
        message.set("ids", json_of(ids));
        message.set("several", wire::Json::boolean(ids.size() > 1));
        add(narrator_.tell(message), tone_of(event));
        return true;
    }

    bool tell_in_common(const Event& event) {
        if (const auto* first = event.as<ConditionGainedEvent>(); first && first->condition != Condition::dead) {
            return tell_of_all("news.condition", event, gather<ConditionGainedEvent>([&](const auto& gained) {
                                   return gained.condition == first->condition ? &gained.target_id : nullptr;
                               }));
        }
        if (const auto* first = event.as<MemberMovedEvent>()) {
            const auto alike = [&](const auto& moved) {
                return moved.code == first->code ? &moved.character_id : nullptr;
            };
            return tell_of_all(first->code == MemberMovedEvent::advanced ? "news.advance" : "news.fall_back", event,
                               gather<MemberMovedEvent>(alike));
        }
        if (is_any<CombatantMovedEvent>(event))
            return tell_of_all("news.moves", event,
                               gather<CombatantMovedEvent>([](const auto& one) { return &one.combatant_id; }));
        if (const auto* first = event.as<ProvisionsEvent>()) {
            return tell_of_all("news.want", event, gather<ProvisionsEvent>([&](const auto& meal) {
                                   return meal.kind == first->kind ? &meal.character_id : nullptr;
                               }));
        }
        if (const auto* first = event.as<HealingAppliedEvent>(); first && first->source == HealingSource::natural) {
            return tell_of_all("news.mending", event, gather<HealingAppliedEvent>([](const auto& healing) {
                                   return healing.code == HealingAppliedEvent::applied ? &healing.target_id : nullptr;
                               }));
        }
        if (is_any<MissilesGatheredEvent>(event))
            return tell_of_all("news.missiles", event,
                               gather<MissilesGatheredEvent>([](const auto& one) { return &one.character_id; }));
        return tell_of_approach(event) || tell_of_shares(event) || tell_of_xp(event);
    }

    bool tell_of_approach(const Event& event) {
        const auto* moved = event.as<GroupMovedEvent>();
        const std::optional<GroupView> group = moved ? group_of(view_, moved->group_id) : std::nullopt;
        if (!group) return moved != nullptr;
        wire::Json message = wire::parse(to_json(event));
        message.set("code", wire::Json::string(group->in_reach() ? "news.arrival" : "news.gap"));
        add(narrator_.tell(message), Tone::plain);
        return true;
    }

    /// The coins of a find are told of once, and then who took each other thing.
    bool tell_of_shares(const Event& event) {
        const auto* first = event.as<ItemAcquiredEvent>();
        if (!first || first->origin != Origin::treasure) return false;
        ItemAcquiredEvent coins{first->character_id, {}, 0, Origin::treasure};
        std::vector<ItemAcquiredEvent> things;
        const std::vector<Id> takers = gather<ItemAcquiredEvent>([&](const ItemAcquiredEvent& taken) -> const Id* {
            if (taken.origin != Origin::treasure) return nullptr;
            coins.coins_gp_value += taken.coins_gp_value;
            if (!taken.item_ids.empty()) things.push_back({taken.character_id, taken.item_ids, 0, taken.origin});
            return &taken.character_id;
        });
        if (takers.size() == 1 && things.size() < 2) return false;
        if (coins.coins_gp_value > 0 || things.size() < takers.size()) add(say("news.shares", coins), Tone::gold);
        for (const ItemAcquiredEvent& taken : things) add(narrator_.tell(taken), Tone::gold);
        return true;
    }

    bool tell_of_xp(const Event& event) {
        if (const auto* award = event.as<AdventureXpAwardEvent>()) share_ = award->share;
        const auto* first = event.as<XpAwardedEvent>();
        if (!first || first->kept || telling_.with_dice) return false;
        const std::vector<Id> earners = gather<XpAwardedEvent>([&](const XpAwardedEvent& earned) {
            return earned.award == first->award && !earned.kept ? &earned.character_id : nullptr;
        });
        if (std::exchange(share_, {}) == first->award) return true;
        return earners.size() > 1 && tell_of_all("news.xp", event, earners);
    }

    bool tell_without_dice(const Event& event) {
        if (const auto* save = event.as<SavingThrowRolledEvent>()) {
            add(say(save->code == SavingThrowRolledEvent::failed ? "news.save_failed" : "news.save_passed", event),
                Tone::plain);
            return true;
        }
        const auto* attack = event.as<AttackRolledEvent>();
        if (!attack) return false;
        if (attack->code != AttackRolledEvent::missed) return tell_of_hit(event, *attack);
        std::vector<Id> missers = gather<AttackRolledEvent>([](const AttackRolledEvent& blow) {
            return blow.code == AttackRolledEvent::missed ? &blow.attacker_id : nullptr;
        });
        // A claw that missed is no news beside one that hit.
        for (const Event& other : events_) {
            const auto* blow = other.as<AttackRolledEvent>();
            if (blow && blow->code != AttackRolledEvent::missed) std::erase(missers, blow->attacker_id);
        }
        return missers.empty() || tell_of_all("news.miss", event, missers);
    }

    /// The next event, which then counts as told, if it is of this kind and about `target`.
    template <class Kind>
    const Kind* take_next(const Id& target) {
        const auto next =
            std::find_if(untold_.begin() + static_cast<std::ptrdiff_t>(next_) + 1, untold_.end(), std::identity());
        const Kind* event = next == untold_.end() ? nullptr : (*next)->as<Kind>();
        if (!event || event->target_id != target) return nullptr;
        *next = nullptr;
        return event;
    }

    /// A blow, its damage and its death are one sentence.
    bool tell_of_hit(const Event& event, const AttackRolledEvent& attack) {
        wire::Json message = wire::parse(to_json(event));
        const auto* damage = take_next<DamageDealtEvent>(attack.defender_id);
        if (damage) message.set("amount", wire::Json::number(damage->amount));
        const bool kills = take_next<DeathEvent>(attack.defender_id) != nullptr;
        message.set("code", wire::Json::string(kills ? "news.kill" : "news.hit"));
        add(narrator_.tell(message), is_ours(view_, attack.defender_id) ? Tone::bad : kills ? Tone::good : Tone::plain);
        return true;
    }

    void describe_foes() {
        for (const GroupView& group : view_.encounter() ? view_.encounter()->groups() : GroupViews()) {
            if (!group.looks().empty()) add(group.looks().str(), Tone::story);
        }
    }

    /// The dungeon's words and the level's are each told once.
    void describe_level() {
        const std::optional<RoomView> room = view_.room();
        if (!room) return;
        const std::string level = room->level_name().empty() ? "" : words(room->level_name(), ".");
        for (const Text& text : {room->dungeon_description(), Text(level), room->level_description()}) {
            if (text.empty() || contains(notes_.gates_passed, text)) continue;
            notes_.gates_passed.push_back(text);
            add(text.str(), Tone::story);
            news_.matters = true;
        }
    }

    void describe_new_room() {
        if (!std::exchange(telling_.new_ground, false) || !view_.room() || !view_.room()->area_id()) return;
        if (view_.map()->areas().back().cell != view_.position()->cell) return;
        end_paragraph();
        news_.page.push_back(room_passage(*view_.room()));
        news_.matters = true;
    }

    void point_out_things() {
        for (const Thing& thing : things_here(view_)) {
            const NotedThing noted{view_.position()->level, thing.id};
            if (thing.id == pile_id || contains(notes_.noticed, noted)) continue;
            notes_.noticed.push_back(noted);
            add("* " + thing.description, Tone::gold);
            news_.matters = true;
        }
        end_paragraph();
    }

    void tell_of_nothing() {
        if (any_of(events_, is_any<FeatureUsedEvent>)) news_.page.emplace_back("Nothing comes of it that you can see.");
    }

    Tone tone_of(const Event& event) const {
        if (const auto* death = event.as<DeathEvent>())
            return is_ours(view_, death->target_id) ? Tone::bad : Tone::good;
        if (const auto* damage = event.as<DamageDealtEvent>())
            return is_ours(view_, damage->target_id) ? Tone::bad : Tone::plain;
        if (const auto* attack = event.as<AttackRolledEvent>())
            return attack->code == AttackRolledEvent::missed ? Tone::faint : Tone::plain;
        if (is_any<EncounterStartedEvent, TrapEvent, HazardAppliedEvent, ProvisionsEvent>(event)) return Tone::bad;
        if (is_any<ItemAcquiredEvent, TreasureSoldEvent, AdventureXpAwardEvent, XpAwardedEvent>(event))
            return Tone::gold;
        if (is_any<HealingAppliedEvent, CharacterLeveledUpEvent>(event)) return Tone::good;
        return opens_a_round(event) ? Tone::strong : Tone::plain;
    }

    std::string with_faces(std::string sentence, const Event& event) const {
        const auto* damage = event.as<DamageDealtEvent>();
        if (!damage || !telling_.with_dice || damage->rolls.empty()) return sentence;
        std::string faces;
        for (const int face : damage->rolls) list_also(faces, words(face));
        return sentence.insert(sentence.size() - 1, words(" (rolled ", faces, ")"));
    }

    /// An event by a phrase that is not its own.
    std::string say(const char* key, const Event& event) const {
        wire::Json message = wire::parse(to_json(event));
        message.set("code", wire::Json::string(key));
        return narrator_.tell(message);
    }

    void add(const std::string& sentence, Tone tone) {
        if (!sentence.empty()) paragraph_.add(words(paragraph_.snippets.empty() ? "" : " ", sentence), tone);
    }

    void end_paragraph() {
        if (!paragraph_.snippets.empty()) news_.page.push_back(std::exchange(paragraph_, {}));
        side_.reset();
    }

    const Game& game_;
    const PlayerView view_;
    Notebook& notes_;
    const Narrator& narrator_;
    std::span<const Event> events_;
    Telling telling_;
    Newsworthy untold_;  // Each becomes null as it is told along with an earlier one.
    std::size_t next_ = 0;
    Passage paragraph_;
    std::optional<bool> side_;  // Whether the paragraph is of the party's turn.
    std::optional<Xp> share_;
    bool told_of_home_ = false;
    News news_;
};

}  // namespace

Passage room_passage(const RoomView& room) {
    if (!room.area_id()) return "A corridor.";
    Passage passage(words(room.name().empty() ? Text("A room") : room.name(), ". "), Tone::strong);
    passage.kind = PassageKind::room;
    return passage.add(room.description().str(), Tone::story);
}

News tell_news(Session& session, const Narrator& narrator, std::span<const Event> events, const Telling& telling) {
    return Chronicle(session, narrator, events, telling).tell();
}

}  // namespace tenfoot::guide
