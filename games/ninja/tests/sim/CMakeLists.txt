foreach(part swing moves traffic hunt runs)
    kaze_test(ninja-${part} ninja-sim ${part}_test.c yard.c)
endforeach()
