/* Everything in kaze-base: all that a simulation or a server may use. */
#pragma once

#ifdef __cplusplus
extern "C" {
#endif

#include <kaze/actors.h>
#include <kaze/animator.h>
#include <kaze/builder.h>
#include <kaze/camera.h>
#include <kaze/camera2.h>
#include <kaze/camera_track.h>
#include <kaze/color.h>
#include <kaze/controller.h>
#include <kaze/credits.h>
#include <kaze/csv.h>
#include <kaze/error.h>
#include <kaze/face.h>
#include <kaze/file.h>
#include <kaze/formation.h>
#include <kaze/geometry.h>
#include <kaze/glb.h>
#include <kaze/grid.h>
#include <kaze/hash.h>
#include <kaze/hold.h>
#include <kaze/humanoid.h>
#include <kaze/image.h>
#include <kaze/level.h>
#include <kaze/log.h>
#include <kaze/math.h>
#include <kaze/model_data.h>
#include <kaze/motion.h>
#include <kaze/physics.h>
#include <kaze/physics2.h>
#include <kaze/pick.h>
#include <kaze/pose.h>
#include <kaze/properties.h>
#include <kaze/random.h>
#include <kaze/replay.h>
#include <kaze/sheet_data.h>
#include <kaze/solids.h>
#include <kaze/sound_data.h>
#include <kaze/spline.h>
#include <kaze/spring_arm.h>
#include <kaze/state_machine.h>
#include <kaze/store.h>
#include <kaze/strings.h>
#include <kaze/terrain.h>
#include <kaze/tilemap.h>
#include <kaze/tween.h>
#include <kaze/version.h>
#include <kaze/walker.h>
#include <kaze/waypoints.h>

#ifdef __cplusplus
}
#endif
