kaze_test(image kaze-test-fixtures image_test.c)
kaze_test(gltf kaze-test-fixtures gltf_test.c)
kaze_test(gltf-damage kaze-test-fixtures gltf_damage_test.c)
kaze_test(csv kaze-base csv_test.c)
