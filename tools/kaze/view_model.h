/* `kaze view` for a model. */
#pragma once

int view_model(int argc, char **argv);
