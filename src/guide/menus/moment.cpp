#include "guide/menus/moment.hpp"

#include "guide/errands/run.hpp"

namespace tenfoot::guide {
namespace {

/// Those who may try, with the best first.
std::vector<MemberView> fit_for(const Moment& now, const Job& job) {
    std::vector<MemberView> fit;
    for (const MemberView& member : now.party()) {
        if (!now.allows(job.command(member.id()))) continue;
        const auto is_worse = [&](const MemberView& other) { return job.skill(other) < job.skill(member); };
        fit.insert(std::ranges::find_if(fit, is_worse), member);
    }
    return fit;
}

Menu doers_menu(const Moment& now, const Job& job) {
    Menu menu{.body = {{"Those who are best at it come first.", Tone::faint}}};
    for (const MemberView& member : fit_for(now, job))
        now.offer(menu, member_text(member), 0, job.command(member.id())).id = member.id().str();
    return menu;
}

}  // namespace

std::string Moment::reason(const Rejections& refusal) const {
    return refusal.empty() ? "" : guide->narrator().tell(refusal.front());
}

MemberViews Moment::party() const {
    MemberViews party = view.party();
    while (party.size() > limits::listed) party.pop_back();
    return party;
}

bool Moment::allows(const Errand& errand) const { return objection_to(view, notes(), errand).empty(); }

Choice& Moment::offer(Menu& menu, std::string label, char key, const Command& command) const {
    Choice& choice = menu.add(std::move(label), key);
    choice.deed = command;
    choice.refused = reason(view.check(command));
    return choice;
}

Choice& Moment::offer(Menu& menu, std::string label, char key, const Errand& errand) const {
    Choice& choice = menu.add(std::move(label), key);
    choice.deed = errand;
    choice.refused = reason(objection_to(view, notes(), errand));
    return choice;
}

Choice& priced(Choice& choice, std::int64_t price_gp) {
    choice.price_gp = price_gp;
    choice.label += words(", ", std::abs(price_gp), " gp");
    return choice;
}

Choice& add_option(std::vector<Choice>& options, std::string label, wire::Json value, char key) {
    Choice& option = options.emplace_back(Choice{.id = words(options.size()), .label = std::move(label)});
    if (key != 0) option.key = key;
    option.value = std::move(value);
    return option;
}

void add_jobs(const Moment& now, Menu& menu, const std::vector<Job>& jobs) {
    std::vector<Job> open;
    for (const Job& job : jobs) {
        const std::vector<MemberView> fit = fit_for(now, job);
        if (fit.size() > 1) open.push_back(job);
        if (fit.empty() && !job.greyed) continue;
        const MemberView doer = fit.empty() ? std::ranges::max(now.party(), {}, job.skill) : fit.front();
        Choice& choice = now.offer(menu, job.label, job.key, job.command(doer.id()));
        if (!fit.empty()) choice.label += words(" (", doer.name(), ")");
        hint(choice, job.hint);
    }
    if (open.empty()) return;
    now.nest(menu, "Choose who does it", 'w', [open](const Moment& then) {
        Menu choosing;
        for (const Job& job : open)
            then.nest(choosing, job.label, job.key, [job](const Moment& last) { return doers_menu(last, job); });
        return choosing;
    });
}

}  // namespace tenfoot::guide
