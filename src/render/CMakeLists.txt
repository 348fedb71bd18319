target_sources(kaze PRIVATE
    batch.c box_tree.c clusters.c cull.c debug.c draw_list.c frame.c light.c look.c material.c
    object.c palette.c post.c quality.c renderer.c shader.c shadows.c sky.c sky_bake.c source.c
    spatial.c submit.c table.c targets.c view.c world.c)

file(GLOB shaders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} shaders/*.glsl)
kaze_embed(kaze kz_render_shaders ${shaders})
