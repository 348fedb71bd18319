/* The camera work that a VMD file holds. */
#pragma once

#include <kaze/camera.h>
#include <kaze/model_data.h>

/* Sets `camera` to the view at `time` seconds, for a stage at the origin. Before the first key and
 * after the last it holds still; the file's one clip has its duration. The near and far planes are
 * left alone. Returns false, changing nothing, if the file has no camera track. */
bool kz_camera_track_sample(const KzModelData *motion, float time, KzCamera *camera);
