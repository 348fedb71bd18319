/* The whole of Kaze. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

#include <kaze/app.h>
#include <kaze/assets.h>
#include <kaze/audio.h>
#include <kaze/base.h>
#include <kaze/block.h>
#include <kaze/canvas.h>
#include <kaze/character.h>
#include <kaze/crowd.h>
#include <kaze/debug.h>
#include <kaze/font.h>
#include <kaze/graphics.h>
#include <kaze/hud.h>
#include <kaze/input.h>
#include <kaze/keys.h>
#include <kaze/labels.h>
#include <kaze/landscape.h>
#include <kaze/light.h>
#include <kaze/loading.h>
#include <kaze/look.h>
#include <kaze/material.h>
#include <kaze/menu.h>
#include <kaze/mesh.h>
#include <kaze/message.h>
#include <kaze/model.h>
#include <kaze/options.h>
#include <kaze/particles.h>
#include <kaze/pixel_shader.h>
#include <kaze/profile.h>
#include <kaze/prompts.h>
#include <kaze/scene.h>
#include <kaze/scenery.h>
#include <kaze/sheet.h>
#include <kaze/stage.h>
#include <kaze/text_field.h>
#include <kaze/texture.h>
#include <kaze/tile_art.h>
#include <kaze/trail.h>
#include <kaze/tuning.h>
#include <kaze/ui.h>
#include <kaze/world.h>

#ifdef __cplusplus
}
#endif
