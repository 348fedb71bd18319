/* Visitors who see each other. Nothing is queued for anyone: a connection that can take a message
 * is sent how things are now, so one that is slow costs no memory. */
#include "server/net/net.h"

#include <stdlib.h>
#include <string.h>

enum {
    PARTY_SIZE = 50, /* More in one map make another party. */
    LONGEST_MESSAGE = 128,
    MOST_A_SECOND = 4 * LIVE_RATE,
    SILENT_SECONDS = 30,
    DEAF_TICKS = 15 * LIVE_RATE,
    RECHECK_TICKS = 5 * LIVE_RATE,
    STATE_NUMBERS = 4, /* x, y, pose and emote. */
    SOCKET_BYTES = 16 << 10,
};

typedef struct Party Party;

typedef struct Visitor {
    struct lws *connection;
    int id;
    char token[TOKEN_LENGTH + 1];
    User user;
    Party *party;
    int state[STATE_NUMBERS];
    bool has_state;
    bool wants_roster, wants_places;
    int ticks_unsent;
    double credit, credited; /* Messages that it may still send, as of then. */
    char message[LONGEST_MESSAGE];
    size_t message_size;
} Visitor;

struct Party {
    int64_t map;
    Visitor *visitors[PARTY_SIZE];
    int count;
    bool has_moved;
    char places[PARTY_SIZE * 56 + 16];
    int places_size;
    Party *next;
};

struct Live {
    Party *parties;
    int last_id, ticks;
};

Live *live_create(void)
{
    return calloc(1, sizeof(Live));
}

void live_destroy(Live *live)
{
    free(live);
}

static void renew_roster(Party *party)
{
    party->has_moved = true;
    for (int i = 0; i < party->count; i++) party->visitors[i]->wants_roster = true;
}

static void leave(Live *live, Visitor *visitor)
{
    Party *party = visitor->party, **link = &live->parties;
    if (!party) return;
    int place = 0;
    while (party->visitors[place] != visitor) place++;
    party->visitors[place] = party->visitors[--party->count];
    visitor->party = NULL;
    visitor->has_state = false;
    renew_roster(party);
    if (party->count) return;
    while (*link != party) link = &(*link)->next;
    *link = party->next;
    free(party);
}

static bool may_visit(Server *server, const Visitor *visitor, int64_t map)
{
    bool is_logged_in =
        user_of_token(server->db, server->config, visitor->token).id == visitor->user.id;
    bool is_visible = db_row(server->db, "map_visible", "iii", map, visitor->user.id,
                             (int64_t)visitor->user.is_operator);
    db_end(server->db, false);
    return is_logged_in && is_visible;
}

static bool join(Server *server, Visitor *visitor, int64_t map)
{
    leave(server->live, visitor);
    if (!may_visit(server, visitor, map)) return false;
    Party *party = server->live->parties;
    while (party && (party->map != map || party->count == PARTY_SIZE)) party = party->next;
    if (!party) {
        party = malloc(sizeof *party);
        if (!party) return false;
        *party = (Party){map, .next = server->live->parties};
        server->live->parties = party;
    }
    party->visitors[party->count++] = visitor;
    visitor->party = party;
    renew_roster(party);
    return true;
}

static bool obey(Server *server, Visitor *visitor, const json_t *message)
{
    const float farthest = 99999;
    float numbers[STATE_NUMBERS];
    if (json_object_get(message, "map")) return join(server, visitor, row_number(message, "map"));
    if (!visitor->party ||
        !read_numbers(json_object_get(message, "at"), numbers, STATE_NUMBERS, farthest))
        return false;
    for (int i = 0; i < STATE_NUMBERS; i++) visitor->state[i] = (int)numbers[i];
    visitor->has_state = visitor->party->has_moved = true;
    return true;
}

static bool receive(Server *server, Visitor *visitor, const void *bytes, size_t size)
{
    double now = steady_seconds();
    visitor->credit =
        fmin(visitor->credit + (now - visitor->credited) * MOST_A_SECOND, 5 * MOST_A_SECOND) - 1;
    visitor->credited = now;
    if (visitor->credit < 0 || size > LONGEST_MESSAGE - visitor->message_size) return false;
    if (size) memcpy(visitor->message + visitor->message_size, bytes, size);
    visitor->message_size += size;
    if (!lws_is_final_fragment(visitor->connection)) return true;
    json_t *message = json_loadb(visitor->message, visitor->message_size, 0, NULL);
    bool ok = obey(server, visitor, message);
    json_decref(message);
    visitor->message_size = 0;
    lws_set_timeout(visitor->connection, PENDING_TIMEOUT_USER_OK, SILENT_SECONDS);
    return ok;
}

static size_t write_roster(const Visitor *visitor, char *text, size_t room)
{
    json_t *who = json_array();
    for (int i = 0; i < visitor->party->count; i++)
        json_array_append_new(who, json_pack("{si, ss}", "id", visitor->party->visitors[i]->id,
                                             "name", visitor->party->visitors[i]->user.name));
    json_t *roster = json_pack("{sI, si, so}", "map", (json_int_t)visitor->party->map, "you",
                               visitor->id, "who", who);
    size_t size = json_dumpb(roster, text, room, JSON_COMPACT);
    json_decref(roster);
    return size <= room ? size : 0;
}

static bool send_news(Visitor *visitor)
{
    char buffer[LWS_PRE + PARTY_SIZE * 128], *text = buffer + LWS_PRE;
    if (!visitor->party || (!visitor->wants_roster && !visitor->wants_places)) return true;
    size_t size = (size_t)visitor->party->places_size;
    if (visitor->wants_roster) {
        size = write_roster(visitor, text, sizeof buffer - LWS_PRE);
        visitor->wants_roster = false;
        lws_callback_on_writable(visitor->connection);
    } else {
        memcpy(text, visitor->party->places, size);
        visitor->wants_places = false;
    }
    visitor->ticks_unsent = 0;
    return !size ||
           lws_write(visitor->connection, (unsigned char *)text, size, LWS_WRITE_TEXT) >= 0;
}

static void write_places(Party *party)
{
    char *at = party->places + sprintf(party->places, "{\"at\":[");
    const char *comma = "";
    for (int i = 0; i < party->count; i++) {
        const int *state = party->visitors[i]->state;
        if (!party->visitors[i]->has_state) continue;
        at += sprintf(at, "%s[%d,%d,%d,%d,%d]", comma, party->visitors[i]->id, state[0], state[1],
                      state[2], state[3]);
        comma = ",";
    }
    party->places_size = (int)(at - party->places) + sprintf(at, "]}");
}

void live_tick(Server *server)
{
    Live *live = server->live;
    live->ticks = (live->ticks + 1) % RECHECK_TICKS;
    for (Party *party = live->parties; party; party = party->next) {
        if (party->has_moved) write_places(party);
        for (int i = 0; i < party->count; i++) {
            Visitor *visitor = party->visitors[i];
            visitor->wants_places |= party->has_moved;
            /* He may have been banned or logged out since, or the map hidden. */
            bool is_barred = visitor->id % RECHECK_TICKS == live->ticks &&
                             !may_visit(server, visitor, party->map);
            if (is_barred || (visitor->wants_places && ++visitor->ticks_unsent > DEAF_TICKS))
                lws_set_timeout(visitor->connection, PENDING_TIMEOUT_USER_OK, LWS_TO_KILL_ASYNC);
            else if (visitor->wants_places)
                lws_callback_on_writable(visitor->connection);
        }
        party->has_moved = false;
    }
}

static bool admit(Server *server, struct lws *connection, Visitor *visitor)
{
    Address address = address_of(server, connection);
    if (server->is_stopping || !is_own_origin(server, connection) ||
        !limits_spend(server->limits, address, ALLOW_ANY))
        return false;
    if (server->config->behind_proxy)
        lws_set_opaque_user_data(connection, limits_hold(server->limits, address));
    server->live->last_id = server->live->last_id % (INT32_MAX - 1) + 1;
    *visitor = (Visitor){connection, server->live->last_id};
    read_token(connection, visitor->token);
    visitor->user = user_of_token(server->db, server->config, visitor->token);
    db_end(server->db, false);
    return lws_get_opaque_user_data(connection) != NULL;
}

static int hear(struct lws *connection, enum lws_callback_reasons reason, void *user, void *in,
                size_t size)
{
    Server *server = lws_context_user(lws_get_context(connection));
    server->empty_turns = 0;
    switch (reason) {
    case LWS_CALLBACK_FILTER_PROTOCOL_CONNECTION: return admit(server, connection, user) ? 0 : -1;
    case LWS_CALLBACK_ESTABLISHED:
        setsockopt(lws_get_socket_fd(connection), SOL_SOCKET, SO_SNDBUF, &(int){SOCKET_BYTES},
                   sizeof(int));
        lws_set_timeout(connection, PENDING_TIMEOUT_USER_OK, SILENT_SECONDS);
        return 0;
    case LWS_CALLBACK_RECEIVE: return receive(server, user, in, size) ? 0 : -1;
    case LWS_CALLBACK_SERVER_WRITEABLE: return send_news(user) ? 0 : -1;
    case LWS_CALLBACK_CLOSED:
    case LWS_CALLBACK_WS_SERVER_DROP_PROTOCOL:
        if (user) leave(server->live, user);
        return 0;
    default: return 0;
    }
}

const struct lws_protocols LIVE_PROTOCOL = {"kaze-live", hear, sizeof(Visitor),
                                            .rx_buffer_size = 2 * LONGEST_MESSAGE,
                                            .tx_packet_size = PARTY_SIZE * 128};
