#pragma once

#include <string>

#include "tenfoot/detail/wire/json.hpp"

/// Small campaigns.
namespace tenfoot::test {

/// A corridor of three cells in which nothing wanders, called `crypt`. It has a `key` and a `wand` of its
/// own, and is won by setting the flag `done`. `more` are JSON members, which replace those.
wire::Json small_adventure(const std::string& name, const std::string& more = "");

/// With no map, and the keys `one`, `two` and so on. `first` goes into the first.
wire::Json small_campaign(const std::string& first = "", int adventures = 2);

/// On a quiet row of five hexes. `one` is at home in `west`, on 0101, with its crypt on 0201. `two` is at home in
/// `east`, on 0501, and its crypt on 0301 is uncharted. Any more are like `two`. The flag `done` of `one` is the `news`
/// of `two`.
wire::Json mapped_campaign(int adventures = 2);

}  // namespace tenfoot::test
