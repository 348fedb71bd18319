kaze_test(image kaze-base image_test.c)
target_link_libraries(test-image PRIVATE PkgConfig::JPEG)
