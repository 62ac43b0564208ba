#pragma once

#include <memory>
#include <optional>
#include <unordered_map>
#include <vector>

#include "tenfoot/detail/core/event.hpp"

namespace tenfoot {

class Catalog;
struct Adventure;
struct Creature;
struct Game;
struct Goods;

/// What the players call things. It remembers, so a name outlives the monster or the potion that bore it.
class Names {
public:
    struct Band {
        Text label;
        int count = 0;
    };
    struct Named {
        Text name;
        int number = 0;  ///< Tells it from others of its name, from 1; or 0 if it is alone.
    };

    Names();

    /// Notes everyone and everything that is in the game now.
    void learn(const Game& game);
    /// Notes whatever the event names, which covers those who came and went within one command.
    void learn(const Event& event);

    /// Each is null for an id that has not been seen.
    const Named* creature(const Id& id) const;
    const Band* group(const Id& id) const;
    /// A valuable, or a magic item as far as it is identified.
    const Text* belonging(const Id& id) const;
    /// The groups of the latest encounter.
    const std::vector<Band>& foes() const { return foes_; }

    const Catalog& catalog() const { return *catalog_; }
    /// Null until a game has been seen.
    const Adventure* adventure() const { return adventure_.get(); }

private:
    void learn(const Goods& goods);
    void learn_foes(const std::vector<Id>& ids, const std::vector<Text>& names);
    Text kind_name(const Id& template_id) const;

    std::shared_ptr<const Catalog> catalog_;
    std::shared_ptr<const Adventure> adventure_;
    std::unordered_map<Id, Named, TextHash> creatures_;
    std::unordered_map<Id, Band, TextHash> groups_;
    std::unordered_map<Id, Text, TextHash> belongings_;
    std::vector<Band> foes_;
};

}  // namespace tenfoot
