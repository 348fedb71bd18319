kaze_sources(kaze)
kaze_embed(kaze kz_ui_strings_files text/en.txt text/ja.txt)
