kaze_sources(kaze-base)
file(GLOB motions CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} motions/*.vrma)
kaze_embed(kaze-base kz_stock_files ${motions})
