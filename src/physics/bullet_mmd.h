/* A Bullet world of one MMD model's bodies and joints. Outside, it is in metres. */
#pragma once

#include <kaze/math.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct KzMmdRig KzMmdRig;
typedef struct KzBulletMmd KzBulletMmd;

/* The rig must outlive it. */
KzBulletMmd *kz_bullet_mmd_create(const KzMmdRig *rig);
void kz_bullet_mmd_destroy(KzBulletMmd *world);

/* Puts a body somewhere, at rest. */
void kz_bullet_mmd_place(KzBulletMmd *world, int body, KzTransform place);

/* Where a body that follows its bone is to be after the next step. */
void kz_bullet_mmd_aim(KzBulletMmd *world, int body, KzTransform place);

/* Adds to a body's velocity and spin, in metres and radians a second. */
void kz_bullet_mmd_push(KzBulletMmd *world, int body, vec3s velocity, vec3s spin);

/* Moves every body rigidly, and turns its velocities with it. */
void kz_bullet_mmd_carry(KzBulletMmd *world, KzTransform move);

/* Advances by KZ_TICK. A body's damping draws it toward the speed of the wind. */
void kz_bullet_mmd_step(KzBulletMmd *world, vec3s wind);

KzTransform kz_bullet_mmd_body(const KzBulletMmd *world, int body);

#ifdef __cplusplus
}
#endif
