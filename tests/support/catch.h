#pragma once

// Catch2 3 on newer systems, and 2 on Debian 12.
#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
using Catch::Approx;
#else
#include <catch2/catch.hpp>
#endif

#include <string>

/// Checks that `text` has `part` in it, and shows both if it has not.
#define CHECK_SAYS(text, part)                                                                               \
    [](const std::string& said, const std::string& wanted) {                                                 \
        INFO(said << "\nshould say: " << wanted);                                                            \
        CHECK(said.find(wanted) != std::string::npos);                                                       \
    }((text), (part))
