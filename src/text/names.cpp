#include "tenfoot/detail/text/names.hpp"

#include "tenfoot/catalog/catalog.hpp"
#include "tenfoot/detail/crawl/game.hpp"
#include "tenfoot/detail/crawl/view/allies.hpp"
#include "tenfoot/protocol/events.hpp"

namespace tenfoot {
namespace {

template <class Map>
const typename Map::mapped_type* entry_for(const Map& map, const Id& id) {
    const auto found = map.find(id);
    return found == map.end() ? nullptr : &found->second;
}

}  // namespace

Names::Names() : catalog_(Catalog::standard()) {}

const Names::Named* Names::creature(const Id& id) const { return entry_for(creatures_, id); }
const Names::Band* Names::group(const Id& id) const { return entry_for(groups_, id); }
const Text* Names::belonging(const Id& id) const { return entry_for(belongings_, id); }

void Names::learn(const Game& game) {
    catalog_ = game.catalog;
    adventure_ = game.adventure;
    for (const Creature& member : game.party()) {
        creatures_[member.id] = {member.sheet->name};
        learn(*member.goods);
    }
    std::vector<Id> ids;
    std::vector<Text> names;
    for (const Creature& foe : game.foes()) {
        if (const Named* known = creature(foe.id); known && known->name != foe.apparent_name())
            creatures_.erase(foe.id);
        ids.push_back(foe.id);
        names.push_back(foe.apparent_name());
        learn(*foe.goods);
    }
    learn_foes(ids, names);
    for (const Creature& follower : game.followers()) {
        // One that was met as a foe keeps the name that it had.
        creatures_.try_emplace(follower.id, Named{AllyView(game, follower).name()});
        learn(*follower.goods);
    }
    for (const auto& pile : game.dungeon->piles) learn(pile.goods);
    if (!game.encounter) return;
    foes_.clear();
    for (const Group& group : game.encounter->groups) {
        foes_.push_back({group.label, static_cast<int>(group.members.size())});
        groups_[group.id] = foes_.back();
    }
}

void Names::learn(const Goods& goods) {
    for (const Item& item : goods.items) {
        if (item.magic) belongings_[item.instance_id] = item.known_name();
    }
    for (const Valuable& valuable : goods.valuables)
        belongings_[valuable.instance_id] = valuable.phrase.empty() ? valuable.known_name() : valuable.phrase;
}

/// Those of one name are numbered in order. Whoever has a name already keeps it.
void Names::learn_foes(const std::vector<Id>& ids, const std::vector<Text>& names) {
    std::unordered_map<Text, int, TextHash> in_all;
    std::unordered_map<Text, int, TextHash> so_far;
    for (const Text& name : names) ++in_all[name];
    for (std::size_t i = 0; i < std::min(ids.size(), names.size()); ++i) {
        const int number = ++so_far[names[i]];
        creatures_.try_emplace(ids[i], Named{names[i], in_all[names[i]] > 1 ? number : 0});
    }
}

/// Of a monster's kind, or of `npc:CLASS`; empty if there is none.
Text Names::kind_name(const Id& template_id) const {
    if (const MonsterTemplate* kind = catalog_->monster(template_id)) return kind->seen_as().label();
    const std::string_view id = template_id.view();
    const CharacterClass* calling = id.starts_with("npc:") ? catalog_->character_class(id.substr(4)) : nullptr;
    return calling ? calling->name : Text();
}

void Names::learn(const Event& event) {
    if (const auto* spawned = event.as<MonstersSpawnedEvent>()) {
        const Text name = kind_name(spawned->template_id);
        if (!name.empty()) learn_foes(spawned->monster_ids, std::vector(spawned->monster_ids.size(), name));
    } else if (const auto* npcs = event.as<NpcPartySpawnedEvent>()) {
        std::vector<Text> names;
        names.reserve(npcs->class_ids.size());
        for (const Id& class_id : npcs->class_ids) names.push_back(kind_name("npc:" + class_id.str()));
        learn_foes(npcs->npc_ids, names);
    } else if (const auto* defeated = event.as<MonsterDefeatedEvent>()) {
        if (const Text name = kind_name(defeated->template_id); !name.empty())
            learn_foes({defeated->monster_id}, {name});
    } else if (const auto* elsewhere = event.as<MonstersElsewhereEvent>()) {
        learn_foes(elsewhere->monster_ids, elsewhere->names);
    } else if (const auto* follower = event.as<FollowerEvent>()) {
        creatures_.try_emplace(follower->follower_id, Named{follower->name});
    } else if (const auto* added = event.as<MemberAddedEvent>()) {
        if (!added->name.empty()) creatures_.try_emplace(added->character_id, Named{added->name});
    } else if (const auto* known = event.as<ItemIdentifiedEvent>()) {
        if (const MagicItem* kind = catalog_->magic_item(known->template_id))
            belongings_[known->instance_id] = kind->name;
    } else if (const auto* joined = event.as<EncounterGroupJoinedEvent>()) {
        groups_.try_emplace(joined->group_id, Band{joined->label, joined->count});
    } else if (const auto* left = event.as<MonstersLeftBehindEvent>()) {
        if (const Band* source = group(left->source_group_id)) {
            groups_.try_emplace(left->group_id, Band{source->label, left->count});
        }
    }
}

}  // namespace tenfoot
