/* Takes subgoals out of the graph one by one, those that need the fewest shortcuts first. */
#include "nav/subgoals.h"

#include "core/memory.h"

enum { MOST_LINKS = 12 }; /* A subgoal with more stays in the core: it would cost too much. */
enum { LONGEST = INT32_MAX / 8 }; /* Of a link, so that sums of a few cannot overflow. */

enum { PATIENCE = 6 }; /* How far a cost may rise before its node is made to wait. */

typedef struct Node {
    KzSubgoalLinks links; /* To those that are left. */
    int depth;            /* Of the contracted nodes under it. */
    bool is_queued;
} Node;

typedef struct Reach {
    uint32_t stamp;
    int32_t length;
} Reach;

typedef struct Shortcut {
    int from;
    KzSubgoalLink link;
} Shortcut;

typedef struct Contraction {
    KzSubgoals *graph;
    Node *nodes;
    Reach *reaches;
    uint32_t stamp;
    KZ_ARRAY(Shortcut) shortcuts;
} Contraction;

static inline void note_reach(Contraction *work, int node, int32_t length)
{
    Reach *reach = &work->reaches[node];
    int32_t known = reach->stamp == work->stamp ? reach->length : INT32_MAX;
    *reach = (Reach){work->stamp, length < known ? length : known};
}

/* Notes all that is within two links of a node, without passing `avoided`. */
static void spread(Contraction *work, int from, int avoided)
{
    const KzSubgoalLinks *firsts = &work->nodes[from].links;
    work->stamp++;
    for (const KzSubgoalLink *first = firsts->items; first < firsts->items + firsts->count;
         first++) {
        if (first->to == avoided) continue;
        const KzSubgoalLinks *seconds = &work->nodes[first->to].links;
        note_reach(work, first->to, first->length);
        for (uint32_t i = 0; i < seconds->count; i++)
            note_reach(work, seconds->items[i].to, first->length + seconds->items[i].length);
    }
    work->reaches[avoided].stamp = 0;
}

static bool reaches_within(const Contraction *work, int node, int32_t length)
{
    return work->reaches[node].stamp == work->stamp && work->reaches[node].length <= length;
}

static bool has_other_way(const Contraction *work, int to, int32_t length)
{
    if (reaches_within(work, to, length)) return true;
    const KzSubgoalLinks *lasts = &work->nodes[to].links;
    for (uint32_t i = 0; i < lasts->count; i++)
        if (reaches_within(work, lasts->items[i].to, length - lasts->items[i].length)) return true;
    return false;
}

/* Lists the shortcuts that must replace a node. False if it cannot go. */
static bool plan(Contraction *work, int node)
{
    const KzSubgoalLinks *links = &work->nodes[node].links;
    work->shortcuts.count = 0;
    if (links->count > MOST_LINKS) return false;
    for (uint32_t i = 0; i + 1 < links->count; i++) {
        KzSubgoalLink in = kz_link_reverse(links->items[i], node);
        unsigned barred = kz_ways_barred_after(in.arrives);
        bool has_spread = false;
        for (uint32_t k = i + 1; k < links->count; k++) {
            KzSubgoalLink out = links->items[k];
            if (out.leaves & barred) continue;
            KzSubgoalLink link = {out.to, in.length + out.length, node, in.leaves, out.arrives};
            if (link.length > LONGEST) return false;
            if (!has_spread) spread(work, links->items[i].to, node);
            has_spread = true;
            if (!has_other_way(work, link.to, link.length))
                *KZ_PUSH(work->shortcuts) = (Shortcut){links->items[i].to, link};
        }
    }
    return true;
}

static void drop_link(KzSubgoalLinks *links, int to)
{
    for (uint32_t i = 0; i < links->count; i++)
        if (links->items[i].to == to) links->items[i] = links->items[--links->count];
}

/* It replaces any link between the same two, which is longer. */
static void add_link(Contraction *work, int from, KzSubgoalLink link)
{
    drop_link(&work->nodes[from].links, link.to);
    *KZ_PUSH(work->nodes[from].links) = link;
}

static void keep_links(Contraction *work, int node)
{
    KzSubgoals *graph = work->graph;
    KzSubgoalLinks *links = &work->nodes[node].links;
    KZ_RESERVE(graph->links, 1); /* So that even a node with none has a place among them. */
    graph->nodes.items[node].first_link = graph->links.count;
    graph->nodes.items[node].link_count = links->count;
    for (uint32_t i = 0; i < links->count; i++) *KZ_PUSH(graph->links) = links->items[i];
    KZ_FREE(*links);
}

static void enqueue(Contraction *work, int node, double cost)
{
    work->nodes[node].is_queued = true;
    kz_heap_push(&work->graph->open, (KzHeapEntry){cost, node});
}

static void contract(Contraction *work, int node, double cost)
{
    const Node *own = &work->nodes[node];
    for (uint32_t i = 0; i < own->links.count; i++) {
        Node *other = &work->nodes[own->links.items[i].to];
        drop_link(&other->links, node);
        other->depth = kz_int_max(other->depth, own->depth + 1);
        if (!other->is_queued) enqueue(work, own->links.items[i].to, cost);
    }
    for (uint32_t i = 0; i < work->shortcuts.count; i++) {
        Shortcut shortcut = work->shortcuts.items[i];
        add_link(work, shortcut.from, shortcut.link);
        add_link(work, shortcut.link.to, kz_link_reverse(shortcut.link, shortcut.from));
    }
    keep_links(work, node);
    work->graph->nodes.items[node].is_core = false;
}

/* A link that is found from one end alone still leads both ways. */
static void link_all(Contraction *work)
{
    KzSubgoals *graph = work->graph;
    for (uint32_t node = 0; node < graph->nodes.count; node++) {
        graph->found.count = 0;
        kz_subgoals_find_links(graph, kz_grid_index(graph->grid, graph->nodes.items[node].spot),
                               &graph->found);
        for (uint32_t i = 0; i < graph->found.count; i++) {
            KzSubgoalLink link = graph->found.items[i];
            add_link(work, (int)node, link);
            add_link(work, link.to, kz_link_reverse(link, (int)node));
        }
    }
}

uint32_t kz_subgoals_contract(KzSubgoals *graph, int *order)
{
    uint32_t count = graph->nodes.count, contracted = 0;
    Contraction work = {graph, kz_alloc(count, sizeof(Node)), kz_alloc(count, sizeof(Reach))};
    link_all(&work);
    for (uint32_t node = 0; node < count; node++) enqueue(&work, (int)node, 0);
    /* A node's cost is worked out again when its turn comes. */
    while (graph->open.count) {
        KzHeapEntry entry = kz_heap_pop(&graph->open);
        Node *node = &work.nodes[entry.item];
        node->is_queued = false;
        if (!plan(&work, entry.item)) continue;
        double cost = 2.0 * work.shortcuts.count - node->links.count + node->depth;
        if (cost > entry.cost + PATIENCE) {
            enqueue(&work, entry.item, cost);
            continue;
        }
        order[contracted++] = entry.item;
        contract(&work, entry.item, entry.cost);
    }
    for (uint32_t node = 0; node < count; node++)
        if (graph->nodes.items[node].is_core) keep_links(&work, (int)node);
    KZ_FREE(work.shortcuts);
    free(work.nodes);
    free(work.reaches);
    return contracted;
}
