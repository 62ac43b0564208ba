#pragma once

#include "support/documents.hpp"

namespace tenfoot::test {

/// A game recorded from osrlib: how it starts, and then each request with the reply that it got.
class Trace {
public:
    explicit Trace(std::filesystem::path path);

    Session start() const;
    /// Each is `{send, expect}`.
    std::span<const wire::Json> steps() const { return std::span(lines_).subspan(1); }

private:
    Source document(const Text& name) const;

    std::filesystem::path path_;
    std::vector<wire::Json> lines_;
};

/// Where a reply first departs from the recorded one, or empty. It may have more fields, further rejections, and
/// events under codes that osrlib lacks.
std::string departure(const wire::Json& recorded, wire::Json reply);

}  // namespace tenfoot::test
