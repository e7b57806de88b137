#pragma once

namespace hmr::ui {

/// Runs the `his-majestys-reign` program, and returns its exit code.
int launch(int argc, char** argv);

} // namespace hmr::ui
