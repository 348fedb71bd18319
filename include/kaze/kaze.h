/* The whole of Kaze. */
#pragma once

#include <kaze/app.h>
#include <kaze/assets.h>
#include <kaze/base.h>
#include <kaze/canvas.h>
#include <kaze/character.h>
#include <kaze/debug.h>
#include <kaze/font.h>
#include <kaze/graphics.h>
#include <kaze/input.h>
#include <kaze/keys.h>
#include <kaze/light.h>
#include <kaze/look.h>
#include <kaze/material.h>
#include <kaze/mesh.h>
#include <kaze/model.h>
#include <kaze/particles.h>
#include <kaze/scene.h>
#include <kaze/texture.h>
#include <kaze/trail.h>
#include <kaze/world.h>
