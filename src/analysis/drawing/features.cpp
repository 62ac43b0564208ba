#include "analysis/drawing/entries.hpp"
#include "analysis/drawing/script.hpp"
#include "base/suggest.hpp"
#include "tenfoot/detail/base/ranges.hpp"

/// Features, their uses, and talk, whose lines are uses too.
namespace tenfoot::drawing {
namespace {

bool is_use(const Block& block) {
    return opens_quote(block.head.text()) || (block.word == "use" && opens_quote(block.head.rest().text()));
}

Words label_of(const Block& use) {
    const Words words = Qualified(use.head).words;
    return use.word == "use" ? words.rest() : words;
}

/// The id of each use, in order. A lone one needs none.
std::vector<Text> use_ids(const Block& entry) {
    const bool is_lone = count_where(entry.under, is_use) == 1;
    std::vector<Text> ids;
    std::map<std::string, int> seen;
    for (const Block& use : entry.under) {
        if (!is_use(use)) continue;
        std::string id = slug(label_of(use).text());
        if (id.size() > 30) id.erase(std::min(id.find('_', 20), id.size()));
        if (const int times = ++seen[id]; times > 1 || id.empty()) id += '-' + std::to_string(times);
        ids.push_back(written_id(use).value_or(is_lone ? "" : id));
    }
    return ids;
}

void read_price(Scope& scope, Words words, Json& use) {
    for (const Good& good : read_goods(scope, words)) {
        if (!good.more.is_null()) good.words.fail("a price names what is paid, and no more");
        if (good.sort == Good::Sort::coins) {
            const std::int64_t before = value_at(use, "price.value_cp").integer().value_or(0);
            put(use, "price.value_cp", good.words.mean(Json::number(before + worth_in_cp(good))));
            continue;
        }
        Json& item = list_in(use, "price.items").emplace_back(good.words.object());
        put(item, "item_id", Json::string(good.id));
        if (good.amount.text != "1") put(item, "quantity", good.amount);
    }
}

/// What a use that can be repeated says is not written in the journal each time.
void tell_at_once(Beats& beats, Json& use, const Json& speaker) {
    if (beats.empty() || !beats.front().conditions.empty() || beats.front().journal.is_null() ||
        !value_at(use, "narrative.success").is_null())
        return;
    Json told = std::exchange(beats.front().journal, {});
    if (!speaker.is_null()) told.text = speaker.text.str() + ": " + told.text.str();
    put(use, "narrative.success", told);
    if (beats.front().commands.empty()) beats.erase(beats.begin());
}

Json read_use(Scope& scope, const Block& block, const Text& id, Json pattern, const Json& speaker) {
    const Qualified head(block.head);
    const Words label = label_of(block);
    if (!label.is_quoted())
        label.fail("only `again` and a condition may follow the quotation",
                   "write \"LABEL\" again if CONDITION: ACTIONS");
    Json use = block.json.is_object() && !block.json.find("command_type") ? block.json : block.head.object();
    use.set("label", label.string());
    if (!id.empty()) put(use, "id", Json::string(id)), put(pattern, "use_id", Json::string(id));
    if (!head.guard.empty()) scope.attempt([&] { use.set("shown_when", read_conditions(scope, head.guard)); });

    Script script(scope, label.said(), true);
    if (!head.again) {
        const Text flag = scope.made_up(label.said() + ", done");
        Json undone = flag_is(flag, Json::boolean(true));
        undone.set("negate", Json::boolean(true));
        list_in(use, "shown_when").push_back(block.head.mean(undone));
        script.add_command(set_flag(flag, Json::boolean(true), block.place));
    }
    Json refusal;
    script.read(block, use,
                {"FeatureUse",
                 {needs_rule(scope, use),
                  {"price: GOODS", Rule::once, [&](const Block& clause) { read_price(scope, clause.value, use); }},
                  {"refusal: WORDS", Rule::once, [&](const Block& clause) { refusal = clause.prose(); }},
                  {"wrong: ACTIONS", Rule::clauses,
                   [&](const Block& clause) { publish_wrong_answer(scope, clause, pattern, label.said()); }}}});
    if (!refusal.is_null() && use.find("requires")) put(use, "requires.narrative.refusal", refusal);
    if (!refusal.is_null() && (use.find("price") || !use.find("requires"))) put(use, "narrative.refusal", refusal);
    if (head.again) tell_at_once(script.beats(), use, speaker);
    if (script.beats().empty()) return use;

    Json trigger = block.head.object();
    put(trigger, "when", block.head.mean(pattern));
    if (head.again || script.beats().size() > 1) put(trigger, "repeatable", Json::boolean(true));
    if (!speaker.is_null()) put(trigger, "narrative.speaker", speaker);
    script.publish(std::move(trigger));
    return use;
}

/// One who is among an area's monsters cannot be talked to once they are gone.
void follow_monsters(Scope& scope, const Block& entry, Json& feature, const Json& area) {
    const std::string who = ' ' + name_key(entry.prose().text.view());
    const auto is_meant = [&](const Json& group) {
        const Sentence key(name_key(scope.names.name_of(Kind::monster, group["template_id"].text)));
        return all_of(Words(key).each(),
                      [&](Words word) { return who.find(' ' + std::string(word.text()) + ' ') != std::string::npos; });
    };
    if (!any_of(area["encounter"]["monsters"].items, is_meant)) return;
    Json& present = list_in(feature, "shown_when").emplace_back(entry.head.object());
    put(present, "condition_type", Json::string("keyed_group"));
    put_level(present, *scope.here, entry.head);
    put(present, "area_id", area["id"]);
    put(present, "state", Json::string("present"));
}

}  // namespace

Placing::Placing(const Block& entry) {
    const Qualified head(entry.head);
    guard = head.guard;
    Words rest = head.words.rest();
    if (!rest.first().is("at") || rest.rest().empty()) name = rest.first(), rest = rest.rest();
    if (rest.first().is("in") && !rest.rest().empty()) area = rest.rest().first(), rest = rest.rest().rest();
    // A town's name may be several words.
    if (!area.empty() && !rest.empty() && is_letter(area.text().front()) && !rest.first().is("at"))
        area = area.through(rest), rest = {};
    if (rest.first().is("at") && read_cell(rest.rest())) cell = rest.rest(), rest = {};
    in_town = area.is("town");
    if (!rest.empty() || head.again)
        entry.head.fail(
            quote(entry.head.text()) + " does not say where it is",
            "write " + entry.word + " MARK, " + entry.word + " NAME in AREA, or " + entry.word + " NAME in town");
}

void publish_wrong_answer(Scope& scope, const Block& wrong, Json pattern, const std::string& name) {
    Json trigger = wrong.head.object();
    put(pattern, "answered_wrongly", Json::boolean(true));
    put(trigger, "when", wrong.head.mean(pattern));
    put(trigger, "repeatable", Json::boolean(true));
    Script script(scope, name + ", wrong", true);
    script.read(wrong, trigger, {"Trigger"});
    script.publish(std::move(trigger));
}

void declare_feature(KnownLevel& level, const Block& entry, Scope& scope) {
    const std::string name = Placing(entry).name.said();
    Json feature = entry.json.is_object() ? entry.json : Json::of(JsonKind::object);
    feature.set("id", Json::string(written_id(entry).value_or(name)));
    const std::vector<Text> ids = use_ids(entry);
    auto id = ids.begin();
    for (const Block& use : entry.under) {
        if (!is_use(use)) continue;
        Json& known = list_in(feature, "uses").emplace_back(Json::of(JsonKind::object));
        known.set("label", label_of(use).string());
        known.set("id", Json::string(*id++));
    }
    level.features.erase(name);
    scope.add_written_feature(level, feature, name);
    scope.add_written_feature(level, feature, feature["id"].text.str());
}

Entry read_feature(const KnownLevel& level, const Block& entry, Scope& scope, const Json& neighbours) {
    const Placing placing(entry);
    const bool is_talk = entry.word == "talk";
    Json feature = fields_of(entry, "description"), pattern = entry.head.object();
    const Json speaker = is_talk ? feature["description"] : Json();
    if (is_talk && any_of(entry.under, [](const Block& one) { return one.head.is("text"); }))
        feature.erase("description");
    member_or(feature, "id", Json::string(placing.name.said()));
    if (!placing.cell.empty()) put(feature, "cell", placing.cell.mean(cell_json(*read_cell(placing.cell))));
    if (!placing.guard.empty())
        scope.attempt([&] { feature.set("shown_when", read_conditions(scope, placing.guard)); });
    put(pattern, "pattern_type", Json::string("feature_used"));
    put_level(pattern, level, entry.head);
    put(pattern, "feature_id", Json::string(written_id(entry).value_or(placing.name.said())));

    const std::vector<Text> ids = use_ids(entry);
    auto next_id = ids.begin();
    const auto add_use = [&](const Block& block) {
        if (!is_use(block))
            block.head.fail("a use has its label in quotation marks", "write use \"Pull the lever\": ACTIONS");
        const Text& id = *next_id++;
        Json use = read_use(scope, block, id, pattern, speaker);
        if (id.empty()) {
            feature.set("use", std::move(use));
        } else {
            list_in(feature, "uses").push_back(std::move(use));
        }
        return true;
    };
    const auto hold = [&](const Block& clause) {
        if (!ids.empty())
            clause.head.fail("a feature either holds goods or has uses", "have a use give them, or make two features");
        member_or(feature, "kind", Json::string("treasure_cache"));
        if (!clause.value.is("nothing")) fill_cache(scope, feature, clause.value);
    };
    read_clauses(scope, entry, feature,
                 {"Feature",
                  {text_rule(scope, feature), {"holds: GOODS", Rule::repeats, hold}, trap_rule(scope, feature, false)},
                  {},
                  [&](const Block& block) { return (block.word == "use" || is_use(block)) && add_use(block); },
                  is_talk ? "\"WHAT THE PARTY SAYS\": ACTIONS" : "use \"LABEL\": ACTIONS"});
    if (!ids.empty() || level.number == 0) member_or(feature, "kind", Json::string("custom"));
    if (is_talk) follow_monsters(scope, entry, feature, neighbours);

    Entry made{"feature",
               placing.name.said(),
               std::move(feature),
               entry.place,
               {},
               placing.area.empty() && placing.cell.empty(),
               is_talk};
    if (placing.area.empty() || level.number == 0) return made;
    const Reference area = scope.read(Part::area, placing.area);
    if (area.level != &level) placing.area.fail("that area is on another level", "move this entry under its map");
    made.area_id = level.areas.at(area.name).id;
    return made;
}

}  // namespace tenfoot::drawing
