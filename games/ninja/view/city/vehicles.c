#include "view/city/makers.h"

/* A body lofted over its wheel arches, and a cabin on top. Metres; it faces +Z. */
typedef struct Car {
    float belt;                  /* The height of the window sills. */
    float back, front;           /* The z of each end of the cabin, at the belt. */
    float back_rake, front_rake; /* How much shorter the roof is at each end. */
    float half_width, half_length, roof, axle;
} Car;

static const float WHEEL = 0.33f, ARCH = 0.41f; /* Radii. */
static const uint32_t PAINT_TYRE = 0x1a1b26;

enum { SECTION_POINTS = 12, ARCH_SECTIONS = 7 };

/* The body's cross-section at z, from the left sill over the top to the right. */
static void body_section(const Car *car, float z, bool closed, vec3s points[SECTION_POINTS])
{
    float end = powf(fabsf(z) / car->half_length, 12), off_axle = fabsf(fabsf(z) - car->axle);
    float bonnet = fmaxf(z - car->front, 0) / (car->half_length - car->front);
    float top = car->belt - 0.1f * end - 0.13f * bonnet * bonnet;
    float low = off_axle < ARCH - 0.005f ? 0.3f + sqrtf(ARCH * ARCH - off_axle * off_axle)
                                         : 0.2f + 0.08f * end;
    float x = closed ? 0 : car->half_width * (1 - 0.12f * end);
    float waist = fmaxf(low + 0.02f, top - 0.2f);
    const vec2s half[SECTION_POINTS / 2] = {{{0.96f, low}}, {{1, (low + waist) / 2}},
                                            {{1, waist}},   {{0.97f, top - 0.04f}},
                                            {{0.88f, top}}, {{0.35f, top + 0.035f}}};
    for (int i = 0; i < SECTION_POINTS / 2; i++) {
        points[i] = kz_vec3(half[i].x * x, half[i].y, z);
        points[SECTION_POINTS - 1 - i] = kz_vec3(-half[i].x * x, half[i].y, z);
    }
}

static void add_body(Kit *kit, const Car *car)
{
    /* From the middle to the nose: round the arch, then the corner, then shut. */
    enum { HALF = ARCH_SECTIONS + 3 };
    float stations[HALF];
    for (int i = 0; i < ARCH_SECTIONS; i++)
        stations[i] = car->axle - ARCH * cosf(i * KZ_PI / (ARCH_SECTIONS - 1));
    stations[HALF - 3] = car->half_length - 0.13f;
    stations[HALF - 2] = stations[HALF - 1] = car->half_length;
    vec3s points[2 * HALF * SECTION_POINTS];
    for (int row = 0; row < 2 * HALF; row++) {
        float z = row < HALF ? -stations[HALF - 1 - row] : stations[row - HALF];
        body_section(car, z, row == 0 || row == 2 * HALF - 1, points + row * SECTION_POINTS);
    }
    kit_use(kit, SURFACE_PAINT, PAINT_BODY);
    kit_detail(kit, DETAIL_NEAR);
    kz_builder_loft(kit_builder(kit), &(KzLoftDesc){points, 2 * HALF, SECTION_POINTS});
    kit_detail(kit, DETAIL_BETWEEN);
    kit_box(kit, 0, 0.3f, 0, 2 * car->half_width, car->belt - 0.3f, 2 * car->half_length);
    kit_detail(kit, DETAIL_MIDDLE);
    kit_use(kit, SURFACE_TRIM, PAINT_TYRE);
    kit_box(kit, 0, 0.12f, 0, 2 * car->half_width - 0.3f, 0.58f, 2 * car->axle + 2 * ARCH);
}

static void add_cabin(Kit *kit, const Car *car, bool taxi)
{
    float back = car->back + car->back_rake, front = car->front - car->front_rake;
    CityOutline sills = city_rectangle(0, (car->back + car->front) / 2, car->half_width * 1.76f,
                                       car->front - car->back);
    CityOutline roof = city_rectangle(0, (back + front) / 2, car->half_width * 1.44f, front - back);
    vec3s low[CITY_OUTLINE_MAX_POINTS], high[CITY_OUTLINE_MAX_POINTS];
    city_outline_points(sills, car->belt - 0.02f, low);
    city_outline_points(roof, car->roof, high);
    for (int i = 0; i < 4; i++) {
        int next = (i + 1) % 4;
        kit_detail(kit, DETAIL_MIDDLE);
        kit_use(kit, SURFACE_SCREEN, 0x14243c);
        kit_quad(kit, low[i], low[next], high[next], high[i], kz_vec2(1, 1));
        kit_detail(kit, DETAIL_NEAR);
        kit_use(kit, SURFACE_PAINT, PAINT_BODY);
        kit_bar(kit, low[i], high[i], 0.055f);
        if (i % 2) continue;
        kit_bar(kit, glms_vec3_center(low[i], low[next]), glms_vec3_center(high[i], high[next]),
                0.05f);
    }
    kit_detail(kit, DETAIL_MIDDLE);
    kit_skirt(kit, roof, 0.05f, car->roof - 0.03f, 0.01f, car->roof + 0.04f);
    kit_skirt(kit, roof, 0.01f, car->roof + 0.04f, -0.2f, car->roof + 0.07f);
    kit_floor(kit, city_outline_grow(roof, -0.2f), car->roof + 0.07f);
    if (!taxi) return;
    kit_use(kit, SURFACE_HEADLAMP, 0xc0a060);
    kit_box(kit, 0, car->roof + 0.07f, roof.z, 0.36f, 0.15f, 0.16f);
}

static void add_wheel(Kit *kit, float x, float z)
{
    kit_push_transform(kit, (KzTransform){kz_vec3(x, WHEEL, z), glms_quat(-KZ_PI / 2, 0, 0, 1)});
    kit_detail(kit, DETAIL_NEAR);
    kit_use(kit, SURFACE_TRIM, PAINT_TYRE);
    kz_builder_cylinder(kit_builder(kit), &(KzCylinderDesc){kz_vec3(0, -0.22f, 0), kz_vec3(0, 0, 0),
                                                            WHEEL, WHEEL, 14});
    kit_use(kit, SURFACE_PAINT, 0xd8dce4);
    kit_skirt(kit, city_disc(0, 0, 0.23f), 0, 0.01f, -0.04f, 0.02f);
    kit_detail(kit, DETAIL_CLOSE);
    for (int i = 0; i < 5; i++) {
        vec3s rim = kz_vec3(0.21f * sinf(i * KZ_PI * 0.4f), 0, 0.21f * cosf(i * KZ_PI * 0.4f));
        kit_rod(kit, kz_vec3(0, 0.01f, 0), rim, 0.045f, 0.03f);
    }
    kit_pop(kit);
}

/* What each side has one of. */
static void add_flank(Kit *kit, const Car *car)
{
    float side = car->half_width, nose = car->half_length;
    add_wheel(kit, side, car->axle);
    add_wheel(kit, side, -car->axle);
    kit_detail(kit, DETAIL_NEAR);
    kit_use(kit, SURFACE_HEADLAMP, 0xffe8c0);
    kit_box(kit, side * 0.62f, car->belt - 0.39f, nose - 0.02f, 0.34f, 0.11f, 0.1f);
    kit_use(kit, SURFACE_HEADLAMP, 0xe01810);
    kit_box(kit, side * 0.62f, car->belt - 0.28f, 0.02f - nose, 0.38f, 0.1f, 0.1f);
    kit_detail(kit, DETAIL_CLOSE);
    kit_use(kit, SURFACE_PAINT, PAINT_BODY);
    kit_box(kit, side + 0.03f, car->belt, car->front - 0.3f, 0.2f, 0.11f, 0.08f);
    kit_use(kit, SURFACE_TRIM, PAINT_DARK);
    kit_box(kit, side, 0.42f, 0, 0.03f, 0.05f, 2 * (car->axle - ARCH) - 0.1f);
    kit_box(kit, side, car->belt - 0.2f, -0.1f, 0.04f, 0.035f, 0.16f);
}

static void add_bumpers(Kit *kit, const Car *car)
{
    kit_detail(kit, DETAIL_NEAR);
    for (int end = -1; end <= 1; end += 2) {
        CityOutline bumper = {0,
                              end * (car->half_length - 0.14f),
                              2 * car->half_width - 0.06f,
                              0.44f,
                              .radius = 0.16f,
                              .cuts = 1};
        kit_use(kit, SURFACE_TRIM, PAINT_DARK);
        kit_slab(kit, bumper, 0.27f, 0.14f);
        kit_use(kit, SURFACE_TRIM, PAINT_CREAM);
        kit_box(kit, 0, 0.3f, end * (car->half_length + 0.09f), 0.34f, 0.16f, 0.02f);
    }
    kit_use(kit, SURFACE_TRIM, PAINT_TYRE);
    kit_box(kit, 0, car->belt - 0.41f, car->half_length - 0.04f, car->half_width * 1.7f, 0.15f,
            0.1f);
}

void make_car(Kit *kit, CityPropKind kind)
{
    static const Car shapes[] = {{0.92f, -1.5f, 1.05f, 0.5f, 0.6f},
                                 {0.88f, -1.75f, 0.8f, 1, 0.75f},
                                 {1.02f, -1.65f, 1.2f, 0.12f, 0.45f}};
    Car car = shapes[kind - CITY_PROP_TAXI];
    vec3s size = city_prop_size(kind);
    car.half_width = size.x / 2;
    car.half_length = size.z / 2;
    car.roof = size.y - 0.07f;
    car.axle = car.half_length * 0.61f;
    kit_begin(kit, 75, 0);
    add_body(kit, &car);
    add_cabin(kit, &car, kind == CITY_PROP_TAXI);
    add_bumpers(kit, &car);
    for (int side = -1; side <= 1; side += 2) {
        kit_push_transform(kit, (KzTransform){.scale = kz_vec3(side, 1, 1)});
        add_flank(kit, &car);
        kit_pop(kit);
    }
}

/* It runs along X, with its wheels at y = 0. */
void make_carriage(Kit *kit)
{
    const CityOutline body = {0, 0, CARRIAGE_LENGTH - 0.6f, 2.9f, .radius = 0.6f, .cuts = 2};
    kit_begin(kit, 200, 0);
    kit_use(kit, SURFACE_PAINT, PAINT_CREAM);
    kit_slab(kit, body, 0.6f, 2.7f);
    kit_use(kit, SURFACE_PAINT, PAINT_BODY);
    kit_skirt(kit, body, 0.04f, 1.1f, 0.04f, 1.6f);
    kit_use(kit, SURFACE_TRIM, PAINT_STEEL);
    kit_skirt(kit, body, 0, 3.3f, -0.5f, 3.7f);
    kit_floor(kit, city_outline_grow(body, -0.5f), 3.7f);
    for (int end = -1; end <= 1; end += 2) {
        kit_use(kit, SURFACE_TRIM, PAINT_STEEL);
        kit_box(kit, end * 4, 3.7f, 0, 2.6f, 0.35f, 1.5f);
        kit_use(kit, SURFACE_TRIM, PAINT_DARK);
        kit_box(kit, end * 6, 0, 0, 3, 0.6f, 2.2f);
        kit_box(kit, end * body.width / 2, 1.8f, 0, 0.1f, 1.1f, 1.7f);
    }
    kit_use(kit, SURFACE_TRIM, PAINT_DARK);
    kit_box(kit, 0, 1.75f, 0, 16, 1.2f, 3);
    kit_use(kit, SURFACE_HEADLAMP, 0x9a7c48);
    for (int i = 0; i < 8; i++) kit_box(kit, i * 2 - 7, 1.95f, 0, 1.3f, 0.8f, 3.1f);
}

void make_racer(Kit *kit)
{
    vec3s size = city_prop_size(CITY_PROP_COUPE);
    float tail = 0.25f - size.z / 2;
    make_car(kit, CITY_PROP_COUPE);
    kit_detail(kit, DETAIL_MIDDLE);
    kit_use(kit, SURFACE_TRIM, PAINT_TYRE);
    kit_box(kit, 0, 1.22f, tail, size.x + 0.1f, 0.05f, 0.42f);
    kit_box(kit, 0, 0.14f, size.z / 2, size.x, 0.07f, 0.5f);
    for (int side = -1; side <= 1; side += 2) {
        kit_use(kit, SURFACE_TRIM, PAINT_TYRE);
        kit_box(kit, side * 0.55f, 0.8f, tail, 0.06f, 0.44f, 0.2f);
        kit_box(kit, side * 0.2f, size.y - 0.01f, -0.35f, 0.2f, 0.025f, 0.75f);
        kit_use(kit, SURFACE_PAINT, PAINT_BODY);
        kit_box(kit, side * (size.x / 2 + 0.05f), 1.12f, tail, 0.04f, 0.25f, 0.5f);
        kit_use(kit, SURFACE_HEADLAMP, PAINT_BODY);
        kit_box(kit, side * size.x / 2, 0.15f, 0, 0.08f, 0.06f, 1.7f);
    }
}
