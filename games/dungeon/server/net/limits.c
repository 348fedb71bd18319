/* Addresses are hashed into a table of fixed size, with a secret key. Two may share a slot, but
 * nobody can choose whose, or make the table grow. */
#include "server/net/net.h"

#include <arpa/inet.h>
#include <stdlib.h>
#include <string.h>

enum { SLOTS = 1 << 16 };

static const struct {
    double burst, each_second;
} ALLOWANCES[ALLOWANCE_COUNT] = {[ALLOW_ANY] = {400, 30},
                                 [ALLOW_WRITE] = {100, 3},
                                 [ALLOW_PASSWORD] = {10, 0.1},
                                 [ALLOW_RARE] = {8, 1.0 / 600}};

typedef struct Slot {
    double rested[ALLOWANCE_COUNT]; /* When each allowance will be whole again. */
    uint16_t connections;
} Slot;

struct Limits {
    const Config *config;
    unsigned char key[crypto_shorthash_KEYBYTES];
    Slot slots[SLOTS];
};

Limits *limits_create(const Config *config)
{
    Limits *limits = calloc(1, sizeof *limits);
    if (!limits) return NULL;
    limits->config = config;
    crypto_shorthash_keygen(limits->key);
    return limits;
}

void limits_destroy(Limits *limits)
{
    free(limits);
}

static Slot *slot_of(Limits *limits, Address address)
{
    struct in6_addr number;
    bool is_network =
        inet_pton(AF_INET6, address.text, &number) == 1 && !IN6_IS_ADDR_V4MAPPED(&number);
    unsigned char hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, is_network ? number.s6_addr : (const unsigned char *)address.text,
                     is_network ? 8 : strlen(address.text), limits->key);
    return &limits->slots[hash[0] | hash[1] << 8];
}

bool limits_spend(Limits *limits, Address address, Allowance allowance)
{
    if (!limits->config->rate) return true;
    double *rested = &slot_of(limits, address)->rested[allowance], now = steady_seconds();
    double price = 100 / (ALLOWANCES[allowance].each_second * (double)limits->config->rate),
           after = fmax(*rested, now) + price;
    if (after - now >
        fmax(ALLOWANCES[allowance].burst / ALLOWANCES[allowance].each_second, price) * 1.001)
        return false;
    *rested = after;
    return true;
}

uint16_t *limits_hold(Limits *limits, Address address)
{
    uint16_t *count = &slot_of(limits, address)->connections;
    if (*count >= limits->config->connections) return NULL;
    ++*count;
    return count;
}
