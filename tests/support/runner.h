#pragma once

namespace hmr {

int runTests(int argc, char** argv);

} // namespace hmr
