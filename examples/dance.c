/* A dance viewer: any avatar, a VMD or VRMA motion, and a VMD's camera work. */
#include <kaze/kaze.h>

static const char *avatar = "platformer/pip.vrm", *motion, *camera_path;
static KzWorld *world;
static KzCharacterId dancer;
static KzModelData *camera_work;

static bool start(KzApp *app, void *user, KzError *err)
{
    (void)user;
    KzAssets *assets = kz_app_assets(app);
    world = kz_world_create(assets);
    dancer = kz_character_create(world, &(KzCharacterDesc){avatar, .height = 1.6f}, err);
    if (!dancer.generation) return false;
    if (camera_path) camera_work = kz_model_data_load(kz_assets_files(assets), camera_path, err);
    if (camera_path && !camera_work) return false;
    if (!motion) return kz_character_perform(world, dancer, "victory");
    int clip = kz_character_add_motion(world, dancer, motion, err);
    if (clip >= 0) kz_character_play(world, dancer, &(KzPlayDesc){.clip = clip});
    return clip >= 0;
}

static void update(KzApp *app, void *user, KzFrame frame)
{
    (void)app, (void)user;
    kz_character_update(world, dancer, frame.dt);
}

static void draw(KzApp *app, void *user, KzFrame frame)
{
    (void)app, (void)user;
    KzCamera camera = {kz_vec3(sinf(frame.time / 2), 1.1f, 2.2f), kz_vec3(0, 0.9f, 0)};
    if (camera_work) kz_camera_track_sample(camera_work, frame.time, &camera);
    kz_world_draw(world, &camera, frame.time);
}

static void stop(KzApp *app, void *user)
{
    (void)app, (void)user;
    kz_model_data_destroy(camera_work);
    kz_world_destroy(world);
}

int main(int argc, char **argv)
{
    const KzFlag flags[] = {
        {"--avatar", "FILE", "A VRM, PMX, PMD or glTF model.", .path = &avatar},
        {"--motion", "FILE", "A VMD, VRMA or glTF motion.", .path = &motion},
        {"--camera", "FILE", "A VMD with camera work.", .path = &camera_path},
        {0},
    };
    return kz_app_run(&(KzAppDesc){.argc = argc,
                                   .argv = argv,
                                   .flags = flags,
                                   .start = start,
                                   .update = update,
                                   .draw = draw,
                                   .stop = stop});
}
