#include "render/occlusion.h"

#include "core/simd.h"

enum { COLUMNS = KZ_OCCLUSION_COLUMNS, ROWS = KZ_OCCLUSION_ROWS };

/* Room for the GPU's rounding, and for lines and impostors that overstep their bounds. */
static const float FACE_SLACK = 0.05f, BOX_SLACK = 0.25f;   /* Cells. */
static const float DEPTH_SLACK = 3e-4f, DEPTH_STEP = 1e-6f; /* Of a nearness, and of the nearest. */

void kz_occlusion_begin(KzOcclusion *occlusion, const KzFrameUniforms *frame, float margin)
{
    const vec4s one = {{0, 0, 0, 1}};
    bool is_flat = frame->orthographic > 0;
    vec4s w = is_flat ? one : glms_vec4(frame->forward, 0);
    vec4s x = glms_vec4(glms_vec3_divs(frame->right, frame->half_view.x), 0);
    vec4s y = glms_vec4(glms_vec3_divs(frame->up, frame->half_view.y), 0);
    occlusion->rows[0] = glms_vec4_scale(glms_vec4_add(x, w), COLUMNS / 2.0f);
    occlusion->rows[1] = glms_vec4_scale(glms_vec4_add(y, w), ROWS / 2.0f);
    occlusion->rows[2] = w;
    occlusion->rows[3] =
        is_flat ? glms_vec4(glms_vec3_negate(frame->forward), frame->far_plane) : one;
    occlusion->eye = frame->eye;
    occlusion->forward = frame->forward;
    occlusion->near_plane = frame->near_plane;
    occlusion->nearest = is_flat ? frame->far_plane - frame->near_plane : 1 / frame->near_plane;
    occlusion->margin = margin;
    occlusion->face_count = 0;
    memset(occlusion->nearness, 0, sizeof occlusion->nearness);
}

/* Faces. Their edges are worked out before the division by w, so none needs clipping. */

/* The function a x + b y + c over the screen. */
typedef struct Slope {
    double a, b, c;
} Slope;

/* It is 0 along the line through two corners. */
static Slope line_through(KzFloat4 p, KzFloat4 q)
{
    return (Slope){(double)p[1] * q[2] - (double)p[2] * q[1],
                   (double)p[2] * q[0] - (double)p[0] * q[2],
                   (double)p[0] * q[1] - (double)p[1] * q[0]};
}

/* Gives, at a cell's own corner, the least that the function is anywhere in the cell. */
static Slope least_in_cell(Slope slope, double scale)
{
    double a = slope.a * scale, b = slope.b * scale;
    return (Slope){a, b, slope.c * scale + (a + b) / 2 - (fabs(a) + fabs(b)) * (0.5 + FACE_SLACK)};
}

/* The cells that a face covers: in each row, those right of all `lefts` and left of all `rights`.
 */
typedef struct Outline {
    vec2s lefts[5], rights[5]; /* The column in row 0, and its change with each row. */
    int left_count, right_count;
    float bottom, top;
} Outline;

/* Keeps to the cells where `slope` is not negative. */
static void narrow(Outline *outline, Slope slope)
{
    /* Of an edge that is nearly level, only the worse end counts. */
    if (fabs(slope.a) * 16 * COLUMNS <= fabs(slope.b)) {
        double worst = slope.c + (slope.a < 0 ? slope.a * COLUMNS : 0);
        if (slope.b > 0) outline->bottom = glm_max(outline->bottom, (float)(-worst / slope.b));
        if (slope.b < 0) outline->top = glm_min(outline->top, (float)(-worst / slope.b));
        if (slope.b == 0 && worst < 0) outline->top = -1;
        return;
    }
    vec2s edge = kz_vec2((float)(-slope.c / slope.a), (float)(-slope.b / slope.a));
    if (slope.a > 0)
        outline->lefts[outline->left_count++] = edge;
    else
        outline->rights[outline->right_count++] = edge;
}

static void fill_row(float *row, int left, int right, float start, float step)
{
    KzInt4 columns = (KzInt4){0, 1, 2, 3} + (left & ~3);
    for (int x = left & ~3; x <= right; x += 4, columns += 4) {
        KzFloat4 nearness = __builtin_convertvector(columns, KzFloat4) * step + start;
        KzInt4 covered = (columns >= left) & (columns <= right);
        nearness = (KzFloat4)((KzInt4)nearness & covered);
        kz_float4_store(row + x, kz_float4_max(nearness, kz_float4_load(row + x)));
    }
}

static void fill(KzOcclusion *occlusion, const Outline *outline, Slope nearness)
{
    if (!(outline->bottom <= outline->top)) return;
    const KzFloat4 zero = {0};
    for (int y = (int)ceilf(outline->bottom), top = (int)outline->top; y <= top; y += 4) {
        KzFloat4 rows = (KzFloat4){0, 1, 2, 3} + (float)y, left = zero,
                 right = zero + (COLUMNS - 1);
        for (int i = 0; i < outline->left_count; i++)
            left = kz_float4_max(left, rows * outline->lefts[i].y + outline->lefts[i].x);
        for (int i = 0; i < outline->right_count; i++)
            right = kz_float4_min(right, rows * outline->rights[i].y + outline->rights[i].x);
        for (int i = 0; i < 4 && y + i <= top; i++)
            if (left[i] <= right[i])
                fill_row(occlusion->nearness[y + i], COLUMNS - (int)(COLUMNS - left[i]),
                         (int)right[i], (float)(nearness.c + nearness.b * (y + i)),
                         (float)nearness.a);
    }
}

/* The rows that a face can touch. None if it is too small to cover a cell. */
static Outline span_of(const KzFloat4 corners[4])
{
    KzFloat4 least = (KzFloat4){0} + INFINITY, most = -least;
    for (int i = 0; i < 4; i++) {
        if (!(corners[i][2] > 0)) return (Outline){.top = ROWS - 1};
        least = kz_float4_min(least, corners[i] / corners[i][2]);
        most = kz_float4_max(most, corners[i] / corners[i][2]);
    }
    if (most[0] - least[0] < 1 || most[0] < 1 || least[0] > COLUMNS - 1)
        return (Outline){.top = -1};
    return (Outline){.bottom = glm_max(least[1], 0), .top = glm_min(most[1], ROWS) - 1};
}

static void add_face(KzOcclusion *occlusion, const KzFloat4 corners[4], bool is_quad,
                     KzFaceSides sides)
{
    const KzFloat4 *p = corners;
    Slope facing[3] = {line_through(p[1], p[2]), line_through(p[2], p[0]),
                       line_through(p[0], p[1])};
    double turn = facing[0].a * p[0][0] + facing[0].b * p[0][1] + facing[0].c * p[0][2];
    if (!isnormal(turn) || sides == (turn > 0 ? KZ_FACE_CLOCKWISE : KZ_FACE_ANTICLOCKWISE)) return;
    Outline outline = span_of(corners);
    if (outline.bottom > outline.top) return;

    double scale = 1 / turn;
    Slope plane = {0};
    for (int i = 0; i < 3; i++)
        plane = (Slope){plane.a + facing[i].a * p[i][3], plane.b + facing[i].b * p[i][3],
                        plane.c + facing[i].c * p[i][3]};
    narrow(&outline, least_in_cell(facing[0], scale));
    narrow(&outline, least_in_cell(facing[2], scale));
    narrow(&outline, least_in_cell(line_through(p[3], p[0]), scale));
    if (is_quad) narrow(&outline, least_in_cell(line_through(p[2], p[3]), scale));
    /* What the near plane cuts away hides nothing. */
    Slope uncut = least_in_cell(plane, -scale);
    uncut.c += occlusion->nearest * (1 - DEPTH_SLACK);
    narrow(&outline, uncut);

    plane = least_in_cell(plane, scale * (1 - DEPTH_SLACK));
    plane.c -= occlusion->nearest * DEPTH_STEP;
    fill(occlusion, &outline, plane);
    occlusion->face_count++;
}

void kz_occlusion_add(KzOcclusion *occlusion, const KzMeshFace *faces, uint32_t count,
                      const float rows[3][4], KzFaceSides sides)
{
    KzFloat4 view[4], axes[4];
    for (int i = 0; i < 4; i++) view[i] = kz_float4_load(&occlusion->rows[i]);
    kz_float4_transpose(view);
    axes[3] = view[3];
    for (int i = 0; i < 3; i++) {
        axes[i] = view[0] * rows[0][i] + view[1] * rows[1][i] + view[2] * rows[2][i];
        axes[3] += view[i] * (rows[i][3] - occlusion->eye.raw[i]);
    }
    for (const KzMeshFace *face = faces; face < faces + count; face++) {
        KzFloat4 corners[4];
        for (int i = 0; i < 4; i++) {
            vec3s at = face->corners[i];
            corners[i] = axes[0] * at.x + axes[1] * at.y + axes[2] * at.z + axes[3];
        }
        add_face(occlusion, corners, !glms_vec3_eqv(face->corners[2], face->corners[3]), sides);
    }
}

/* Boxes */

static void store_cells(int32_t *to, KzFloat4 cells, KzInt4 is_clear, float otherwise, float count)
{
    const KzFloat4 zero = {0};
    cells = (KzFloat4)(((KzInt4)cells & is_clear) | ((KzInt4)(zero + otherwise) & ~is_clear));
    cells = kz_float4_min(kz_float4_max(cells, zero), zero + (count - 1));
    KzInt4 whole = __builtin_convertvector(cells, KzInt4);
    memcpy(to, &whole, sizeof whole);
}

static void project_four(const KzOcclusion *occlusion, const KzBoxes8 *boxes, int first,
                         KzFootprints *footprints)
{
    const KzFloat4 zero = {0};
    const vec4s *rows = occlusion->rows;
    KzFloat4 middle[4], arms[3][3], ahead = zero, reach = zero;
    for (int row = 0; row < 4; row++) middle[row] = zero + rows[row].w;
#pragma GCC unroll 3
    for (int axis = 0; axis < 3; axis++) {
        KzFloat4 center = kz_float4_load(boxes->center[axis] + first) - occlusion->eye.raw[axis];
        KzFloat4 extent = kz_float4_load(boxes->extent[axis] + first) + occlusion->margin;
#pragma GCC unroll 3
        for (int row = 0; row < 3; row++) {
            middle[row] += center * rows[row].raw[axis];
            arms[axis][row] = extent * rows[row].raw[axis];
        }
        ahead += center * occlusion->forward.raw[axis];
        reach += extent * fabsf(occlusion->forward.raw[axis]);
    }
    KzFloat4 left = zero + INFINITY, right = -left, bottom = left, top = right;
#pragma GCC unroll 8
    for (int corner = 0; corner < 8; corner++) {
        KzFloat4 at[3];
#pragma GCC unroll 3
        for (int row = 0; row < 3; row++)
            at[row] = middle[row] + (corner & 4 ? arms[0][row] : -arms[0][row]) +
                      (corner & 2 ? arms[1][row] : -arms[1][row]) +
                      (corner & 1 ? arms[2][row] : -arms[2][row]);
        KzFloat4 scale = 1 / at[2], x = at[0] * scale, y = at[1] * scale;
        left = kz_float4_min(left, x);
        right = kz_float4_max(right, x);
        bottom = kz_float4_min(bottom, y);
        top = kz_float4_max(top, y);
    }
    /* A box that reaches the near plane may be anywhere on the screen. */
    KzInt4 is_clear = ahead - reach > occlusion->near_plane;
    store_cells(footprints->left + first, left - BOX_SLACK, is_clear, 0, COLUMNS);
    store_cells(footprints->right + first, right + BOX_SLACK, is_clear, COLUMNS, COLUMNS);
    store_cells(footprints->bottom + first, bottom - BOX_SLACK, is_clear, 0, ROWS);
    store_cells(footprints->top + first, top + BOX_SLACK, is_clear, ROWS, ROWS);
    KzFloat4 depth = kz_float4_max(ahead - reach, zero + occlusion->near_plane);
    kz_float4_store(footprints->nearness + first, rows[2].w > 0 ? rows[3].w - depth : 1 / depth);
}

void kz_occlusion_project(const KzOcclusion *occlusion, const KzBoxes8 *boxes, uint32_t wanted,
                          KzFootprints *footprints)
{
    for (int first = 0; first < 8; first += 4)
        if (wanted >> first & 15) project_four(occlusion, boxes, first, footprints);
}

bool kz_occlusion_hides(const KzOcclusion *occlusion, const KzFootprints *footprints, int lane)
{
    int left = footprints->left[lane], right = footprints->right[lane];
    float nearness = footprints->nearness[lane];
    /* From the top, where a box most often shows. Four cells are read at once, from either end. */
    int last = kz_int_max(right - 3, 0), first = kz_int_min(left, last);
    KzInt4 columns = (KzInt4){0, 1, 2, 3} + last, counted = (columns >= left) & (columns <= right);
    for (int y = footprints->top[lane]; y >= footprints->bottom[lane]; y--) {
        const float *row = occlusion->nearness[y];
        KzInt4 open = (kz_float4_load(row + last) <= nearness) & counted;
        for (int x = first; x < last; x += 4) open |= kz_float4_load(row + x) <= nearness;
        if (kz_int4_signs(open)) return false;
    }
    return true;
}
