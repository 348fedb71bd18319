kaze_sources(kaze)

file(GLOB shaders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} shaders/*.glsl)
kaze_embed(kaze kz_render_shaders ${shaders})

file(GLOB effects CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} particles/stock/*.effect)
kaze_embed(kaze kz_stock_effects ${effects})
