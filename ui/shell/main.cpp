#include "ui/shell/launch.h"

int main(int argc, char** argv) {
    return hmr::ui::launch(argc, argv);
}
