#include "sim/vehicle.h"

#include "sim/vectors.h"

vec3s vehicle_size(VehicleKind kind)
{
    static const vec3s sizes[VEHICLE_KIND_COUNT] = {[VEHICLE_TAXI] = {{1.76f, 1.45f, 4.6f}},
                                                    [VEHICLE_COUPE] = {{1.84f, 1.3f, 4.4f}},
                                                    [VEHICLE_VAN] = {{1.6f, 1.78f, 3.6f}}};
    return sizes[kind];
}

KzTransform vehicle_transform(const Vehicle *vehicle, float blend)
{
    const VehiclePlace *from = &vehicle->previous, *to = &vehicle->place;
    versors yaw = kz_quat_from_yaw(from->yaw + kz_angle_wrap(to->yaw - from->yaw) * blend);
    versors pitch = glms_quatv(glm_lerp(from->pitch, to->pitch, blend), kz_vec3(-1, 0, 0));
    return (KzTransform){glms_vec3_lerp(from->position, to->position, blend),
                         glms_quat_mul(yaw, pitch)};
}

vec3s vehicle_velocity(const Vehicle *vehicle)
{
    return glms_vec3_scale(glms_vec3_sub(vehicle->place.position, vehicle->previous.position),
                           KZ_TICK_RATE);
}

vec3s vehicle_local(const Vehicle *vehicle, vec3s point)
{
    vec3s offset = glms_vec3_sub(point, vehicle->place.position);
    vec3s forward = direction_of(vehicle->place.yaw);
    return kz_vec3(glms_vec3_dot(offset, left_of(forward)), offset.y,
                   glms_vec3_dot(offset, forward));
}

void vehicle_place(Vehicle *vehicle, const Roads *roads)
{
    KzCurvePoint point = course_point(&vehicle->course, roads);
    vehicle->place = (VehiclePlace){point.position, yaw_of(point.direction),
                                    asinf(glm_clamp(point.direction.y, -1, 1))};
}

float vehicle_safe_speed(float room, float braking)
{
    return room > 0 ? fminf(sqrtf(2 * braking * room), room * KZ_TICK_RATE) : 0;
}
