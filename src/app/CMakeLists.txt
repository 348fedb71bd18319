target_sources(kaze PRIVATE
    app.c flags.c input.c input_query.c loop.c options.c report.c scenes.c tape.c)
target_link_libraries(kaze PRIVATE PkgConfig::JANSSON)
