#include "core/number.h"

#include <math.h>
#include <string.h>

static const char *skip_space(const char *text)
{
    return text + strspn(text, " \t\r\n");
}

static double take_sign(const char **text)
{
    bool negative = **text == '-';
    if (negative || **text == '+') ++*text;
    return negative ? -1 : 1;
}

/* Appends digits to `value`, and returns how many there were. */
static int take_digits(const char **text, double *value)
{
    int count = 0;
    for (; **text >= '0' && **text <= '9'; ++*text, count++) *value = *value * 10 + (**text - '0');
    return count;
}

bool kz_number_next(const char **text, double *number)
{
    const char *at = skip_space(*text);
    double sign = take_sign(&at), digits = 0, exponent = 0;
    int whole = take_digits(&at, &digits), decimals = 0;
    if (*at == '.') {
        at++;
        decimals = take_digits(&at, &digits);
    }
    if (whole + decimals == 0) return false;
    if (*at == 'e' || *at == 'E') {
        at++;
        double direction = take_sign(&at);
        if (!take_digits(&at, &exponent)) return false;
        exponent *= direction;
    }
    /* Dividing by an exact power of ten rounds better than multiplying by its inverse. */
    exponent -= decimals;
    double value = exponent < 0 ? digits / pow(10, -exponent) : digits * pow(10, exponent);
    if (!isfinite(value)) return false;
    *number = sign * value;
    *text = at;
    return true;
}

bool kz_number_parse(const char *text, double *number)
{
    return kz_number_next(&text, number) && !*skip_space(text);
}
