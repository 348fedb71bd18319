/* An MMD model's hair and skirts, on rigid bodies and joints in a world of their own. */
#pragma once

#include "anim/sway_solver.h"

extern const KzSwaySolver kz_mmd_sway_solver;
