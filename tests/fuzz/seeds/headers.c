#include "seed.h"

#include <string.h>

int main(void)
{
    static const char cookies[] = "theme=dark; login=0123456789abcdef", query[] = "a=1\nname=風\nb",
                      forwarded[] = "192.0.2.1, 2001:db8::1";
    write_sample("cookies", cookies, strlen(cookies));
    write_sample("query", query, strlen(query));
    write_sample("forwarded", forwarded, strlen(forwarded));
    write_sample("origin", "http://a.test", strlen("http://a.test"));
    return 0;
}
