// Asphalt with lanes, stop lines and crossings, all from the position on the grid of roads.
#include "city.glsl"

// `at` is in metres from the junction: x across the road and y along it.
float white_paint(vec2 at, vec2 pixel)
{
    float x = abs(at.x), y = abs(at.y);
    float open_road = step(15.0, y), arriving = step(at.x * at.y, 0.0), both = pixel.x + pixel.y;
    float zebra = within(y - 10.3, 2.0, pixel.y) * lines(at.x, 0.5, pixel.x) * step(x, 6.4);
    float stop = within(y - 14.3, 0.22, pixel.y) * arriving * step(x, 6.5);
    float lanes = within(x - 3.6, 0.07, pixel.x) * lines(at.y / 8.0, 0.5, pixel.y / 8.0) +
                  within(x - 6.6, 0.07, pixel.x);
#if KZ_QUALITY == 0
    return min(zebra + lanes * open_road, 1.0);
#endif
    float run = (x + y) * 0.707; // Along the crossings that go from corner to corner.
    float scramble = within((x - y) * 0.707, 1.5, both * 0.7) * lines(run, 0.5, both * 0.7) *
                     step(2.5, run) * step(y, 7.4);
    float lane = abs(x - 3.5) - 1.65;
    float arrows = within(lane, 0.09, pixel.x) * within(y - 20.5, 1.5, pixel.y) +
                   within(lane, max(y - 17.2, 0.0) * 0.22, pixel.x) * step(y, 19.0);
    return min(zebra + stop + lanes * open_road + scramble + arrows * arriving, 1.0);
}

// Patches, manholes and cracks, as a factor on the asphalt.
float wear(vec2 at, float pixel)
{
    vec2 ground = kz_position.xz;
    float factor = 1.0 + 0.3 * mottle(ground * 0.25, pixel * 0.25) + 0.12 * mottle(ground * 5.0, pixel * 5.0);
    factor *= 1.0 - 0.18 * step(0.86, hash(vec3(ground / vec2(2.3, 5.1), 1.0))) * (1.0 - blurred(pixel));
    float hole = length(vec2(at.x - 2.4, mod(at.y, 23.0) - 5.9));
    factor *= 1.0 - within(hole, 0.42, pixel) * (0.25 + 0.3 * lines(hole * 7.5, 0.35, pixel * 7.5));
#if KZ_QUALITY == 2
    float crack = value_noise(ground * 0.45) + 0.12 * value_noise(ground * 3.0) - 0.55;
    factor *= 1.0 - 0.45 * within(crack, 0.004, pixel * 0.5) *
                    smoothstep(0.5, 0.65, value_noise(ground * 0.2 + 9.0));
#endif
    return factor;
}

float petals(float pixel)
{
    vec2 grid = kz_position.xz * 7.0;
    float drift = value_noise(kz_position.xz * 0.5), dice = hash(vec3(grid, 2.0));
    vec2 middle = 0.3 + 0.4 * fract(dice * vec2(731.0, 277.0));
    return step(dice, 0.25 * pow(drift, 4.0)) * (1.0 - blurred(pixel * 5.0)) *
           within(length(fract(grid) - middle), 0.22, pixel * 7.0);
}

void surface(inout KzSurface s)
{
    vec2 at = from_junction(), pixel = world_pixel().xz;
    if (abs(at.x) > abs(at.y)) {
        at = vec2(-at.y, at.x);
        pixel = pixel.yx;
    }
    float open_road = step(15.0, abs(at.y)), size = max(pixel.x, pixel.y);
    float ruts = abs(fract(abs(at.x) / 1.7) - 0.5) - 0.25;
    vec3 color = vec3(0.115, 0.145, 0.21) * (1.0 + 0.35 * ruts * open_road * (1.0 - blurred(pixel.x)));
    color = mix(color, vec3(0.72, 0.74, 0.77), white_paint(at, pixel));
    color = mix(color, vec3(0.85, 0.48, 0.06), open_road * within(abs(at.x) - 0.14, 0.06, pixel.x));
#if KZ_QUALITY > 0
    color = mix(color * wear(at, size), vec3(0.9, 0.45, 0.55), petals(size));
#endif
    s.color = color;
    finish_matt(s);
    // The signs light the shade, so that a dark hero shows against it, and the evening sky lies on
    // the road toward the horizon.
    s.emission += color * vec3(0.14, 0.08, 0.05);
    float grazing = max(1.0 + view_direction().y, 0.0);
    grazing *= grazing * grazing;
    s.emission += vec3(0.17, 0.12, 0.12) * grazing * grazing * grazing;
}
