kaze_test(bodies kaze-base bodies_test.c props.c)
kaze_test(queries kaze-base queries_test.c props.c)
kaze_test(controller kaze-base controller_test.c props.c)
kaze_test(spring-arm kaze-base spring_arm_test.c props.c)
