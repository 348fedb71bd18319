#include <kaze/strings.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    KzStrings *strings = kz_strings_create();
    kz_strings_parse(strings, KZ_LANGUAGE_ENGLISH, "en.txt", data, size, NULL);
    kz_strings_parse(strings, KZ_LANGUAGE_JAPANESE, "ja.txt", data, size / 2, NULL);
    kz_strings_check(strings, KZ_LANGUAGE_JAPANESE, NULL);
    kz_phrase(kz_strings_text(strings, KZ_LANGUAGE_JAPANESE, "greeting"),
              KZ_WITH({"who", "風"}, {"count", .number = INT64_MIN}));
    kz_strings_destroy(strings);
    return 0;
}
