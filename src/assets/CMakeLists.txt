target_sources(kaze PRIVATE bank.c mesh.c mesh_check.c mesh_pack.c texture.c)
