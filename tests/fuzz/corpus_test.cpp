#include <gtest/gtest.h>

#include "fuzz/targets.hpp"
#include "support/documents.hpp"
#include "support/files.hpp"

namespace tenfoot::test {
namespace {

// A file whose name begins with "refused" must not load. The others must.
TEST(Corpus, EveryFileIsRefusedOrSafeToPlayOn) {
    for (const FuzzTarget& target : fuzz_targets()) {
        const auto files = files_under(fixture_path("corpus") / target.name);
        EXPECT_FALSE(files.empty()) << target.name;
        for (const std::filesystem::path& file : files) {
            SCOPED_TRACE(file);
            const bool refused = file.filename().string().starts_with("refused");
            const std::string bytes = read_file(file.lexically_relative(TENFOOT_ROOT));
            for (const Depth depth : {Depth::reading, Depth::playing})
                EXPECT_EQ(target.survives(bytes, depth), !refused);
        }
    }
}

}  // namespace
}  // namespace tenfoot::test
