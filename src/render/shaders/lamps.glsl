// Point and spot lights, found through the cluster that holds a pixel. clusters.c fills the tables.
#include "frame.glsl"

uniform highp sampler2D kz_lamps;
uniform highp usampler2D kz_clusters;

const ivec3 KZ_CLUSTER_GRID = ivec3(16, 8, 16);

// The first entry and the end of the list of lamps that may reach this fragment.
ivec2 kz_lamp_list(vec3 position)
{
    float ahead = max(dot(position - kz_eye, kz_forward), 1e-3);
    vec3 place = vec3(gl_FragCoord.xy * kz_pixel * vec2(KZ_CLUSTER_GRID.xy),
                      log2(ahead) * kz_cluster_depth.x + kz_cluster_depth.y);
    if (place.z >= float(KZ_CLUSTER_GRID.z)) return ivec2(0);
    ivec3 cell = clamp(ivec3(place), ivec3(0), KZ_CLUSTER_GRID - 1);
    int cluster = (cell.z * KZ_CLUSTER_GRID.y + cell.y) * KZ_CLUSTER_GRID.x + cell.x;
    int entry = int(texelFetch(kz_clusters, kz_table_cell(cluster), 0).r);
    return ivec2(entry >> 8) + ivec2(0, entry & 255);
}

// The light that arrives from one entry of a list, and the unit vector toward its lamp.
vec3 kz_lamp_light(int entry, vec3 position, out vec3 toward)
{
    int first = 3 * int(texelFetch(kz_clusters, kz_table_cell(entry), 0).r);
    vec4 place = texelFetch(kz_lamps, kz_table_cell(first), 0);     // w: 1 / range^2
    vec4 color = texelFetch(kz_lamps, kz_table_cell(first + 1), 0); // w: the cone's offset
    vec3 cone = texelFetch(kz_lamps, kz_table_cell(first + 2), 0).xyz;
    vec3 offset = place.xyz - position;
    float squared = max(dot(offset, offset), 0.01), share = squared * place.w;
    toward = offset * inversesqrt(squared);
    float window = clamp(1.0 - share * share, 0.0, 1.0) * clamp(color.w - dot(cone, toward), 0.0, 1.0);
    return color.rgb * (window * window / squared);
}
