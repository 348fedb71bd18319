#include "formats/base64.h"

static int base64_digit(char c)
{
    if (c >= 'A' && c <= 'Z') return c - 'A';
    if (c >= 'a' && c <= 'z') return c - 'a' + 26;
    if (c >= '0' && c <= '9') return c - '0' + 52;
    if (c == '+' || c == '-') return 62;
    return c == '/' || c == '_' ? 63 : -1;
}

bool kz_base64_decode(KzBytes *bytes)
{
    size_t size = 0;
    unsigned bits = 0, bit_count = 0;
    for (size_t i = 0; i < bytes->size && bytes->data[i] != '='; i++) {
        if (bytes->data[i] <= ' ') continue;
        int digit = base64_digit((char)bytes->data[i]);
        if (digit < 0) return false;
        bits = (bits << 6 | (unsigned)digit) & 0xffff;
        bit_count += 6;
        if (bit_count < 8) continue;
        bit_count -= 8;
        bytes->data[size++] = (uint8_t)(bits >> bit_count);
    }
    bytes->size = size;
    return true;
}
