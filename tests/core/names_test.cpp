#include "core/names.h"
#include "support/catch.h"

namespace hmr {

namespace {

TEST_CASE("Case, accents, apostrophes and spacing do not make another name") {
    CHECK(sameName("INÊS  DE SAMPAIO ", "Ines de Sampaio"));
    CHECK(sameName("Lefe\u0300vre", "Lefèvre"));
    CHECK(sameName("O’Hara", "o'hara"));
    CHECK(sameName("“Deadeye”\u00a0Ames", "\"Deadeye\" Ames"));
    CHECK(sameName("БАГРАТИОН", "Багратион"));
    CHECK_FALSE(sameName("Dobbs", "Hobbs"));
}

TEST_CASE("Punctuation does not make another term of the rules") {
    CHECK(termKey("Lt.-Col.") == termKey("lt col"));
    CHECK(termKey("Co\u2011ordination") == termKey("Coördination"));
    CHECK(termKey("Lt Col") != termKey("Col"));
}

} // namespace

} // namespace hmr
