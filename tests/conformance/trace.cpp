#include "conformance/trace.hpp"

#include <fstream>
#include <iterator>
#include <set>

#include "tenfoot/wire/codec.hpp"

namespace tenfoot::test {
namespace {

bool is_osrlibs(const wire::Json& event) {
    static const std::set<std::string> codes = [] {
        std::ifstream file(fixture_path("conformance/event-codes.txt"));
        return std::set<std::string>(std::istream_iterator<std::string>(file), {});
    }();
    return codes.contains(event["code"].text.str());
}

std::string first_difference(const wire::Json& recorded, const wire::Json& got, const std::string& path) {
    const bool alike = recorded.kind == got.kind && recorded.text == got.text;
    for (std::size_t i = 0; alike && i < recorded.items.size(); ++i) {
        const wire::Json& item = recorded.items[i];
        if (got.is_array() && i >= got.items.size()) return path + " lacks " + wire::to_string(item);
        const std::string step = got.is_array() ? std::to_string(i) : item.key.str();
        std::string found = first_difference(item, got.is_array() ? got.items[i] : got[item.key], path + '/' + step);
        if (!found.empty()) return found;
    }
    if (!alike) return path + " is " + wire::to_string(got) + ", not " + wire::to_string(recorded);
    if (!got.is_array() || got.items.size() == recorded.items.size()) return "";
    return path + " also has " + wire::to_string(got.items[recorded.items.size()]);
}

}  // namespace

Trace::Trace(std::filesystem::path path) : path_(std::move(path)), lines_(read_json_lines(path_)) {}

Source Trace::document(const Text& name) const {
    const wire::Json& given = lines_.front()[name];
    return {given.is_string() ? read_json(path_.parent_path() / given.text.str()) : given, name.str()};
}

Session Trace::start() const {
    const wire::Json& header = lines_.front();
    Setup setup;
    if (header.find("party")) {
        // The games were recorded under the simpler conventions.
        Source rules{wire::parse(wire::write(Ruleset::simplified())), "rules"};
        const Source own = document("rules");
        for (const wire::Json& rule : own.json.items) rules.json.set(rule.key, rule);
        setup = {document("party"), rules, parse_seed(header["seed"].text.view())};
    }
    Faults warnings;
    return open_session(document("adventure"), setup, warnings);
}

std::string departure(const wire::Json& recorded, wire::Json reply) {
    if (reply.find("error")) return wire::to_string(reply);
    if (wire::Json* events = reply.find("events")) std::erase_if(events->items, std::not_fn(is_osrlibs));
    if (wire::Json* rejections = reply.find("rejections"); rejections && !rejections->items.empty()) {
        rejections->items.resize(1);
    }
    return first_difference(recorded, reply, "");
}

}  // namespace tenfoot::test
