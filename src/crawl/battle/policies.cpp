#include "tenfoot/core/house_rule.hpp"
#include "tenfoot/crawl/policy.hpp"

#include "tenfoot/detail/base/ranges.hpp"

namespace tenfoot {

void Policies::set(const Id& group, std::shared_ptr<ActionPolicy> policy) {
    std::erase_if(entries, [&](const Entry& entry) { return entry.group == group; });
    if (!policy) return;
    entries.insert(std::ranges::upper_bound(entries, group, {}, &Entry::group), {group, std::move(policy)});
}

ActionPolicy* Policies::find(const Id& group) const {
    const Entry* own = first_where(entries, [&](const Entry& entry) { return entry.group == group; });
    if (own) return own->policy.get();
    return !entries.empty() && entries.front().group.empty() ? entries.front().policy.get() : nullptr;
}

Text Policies::describe() const {
    std::string words;
    for (const Entry& entry : entries) {
        words.append(words.empty() ? "" : " ").append(entry.group.empty() ? "*" : entry.group.view());
        words.append("=").append(entry.policy->name().str());
    }
    if (house_rule)
        words.append(words.empty() ? "" : " ").append(house_rule_key).append("=" + house_rule->name().str());
    return words;
}

}  // namespace tenfoot
