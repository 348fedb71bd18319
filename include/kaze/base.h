/* Everything in kaze-base: all that a simulation or a server may use. */
#pragma once

#include <kaze/actors.h>
#include <kaze/animator.h>
#include <kaze/builder.h>
#include <kaze/camera.h>
#include <kaze/color.h>
#include <kaze/controller.h>
#include <kaze/error.h>
#include <kaze/file.h>
#include <kaze/geometry.h>
#include <kaze/hash.h>
#include <kaze/hold.h>
#include <kaze/humanoid.h>
#include <kaze/image.h>
#include <kaze/log.h>
#include <kaze/math.h>
#include <kaze/model_data.h>
#include <kaze/physics.h>
#include <kaze/pose.h>
#include <kaze/random.h>
#include <kaze/replay.h>
#include <kaze/spline.h>
#include <kaze/spring_arm.h>
#include <kaze/state_machine.h>
#include <kaze/version.h>
#include <kaze/waypoints.h>
