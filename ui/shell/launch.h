#pragma once

namespace hmr::ui {

/// The whole of `his-majestys-reign`. Returns its exit code.
int launch(int argc, char** argv);

} // namespace hmr::ui
