/* The whole of Kaze. */
#pragma once

#include <kaze/assets.h>
#include <kaze/base.h>
#include <kaze/debug.h>
#include <kaze/light.h>
#include <kaze/look.h>
#include <kaze/material.h>
#include <kaze/mesh.h>
#include <kaze/texture.h>
#include <kaze/world.h>
