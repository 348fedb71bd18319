target_sources(kaze PRIVATE character.c model.c model_materials.c parts.c)
