#include "audio/speaker.h"

#include "core/memory.h"
#include "core/system.h"

#include <AL/al.h>
#include <AL/alc.h>
#if defined(__EMSCRIPTEN__)
/* Its OpenAL has these extensions, and no header for them. */
enum { AL_FORMAT_MONO_FLOAT32 = 0x10010, AL_FORMAT_STEREO_FLOAT32, AL_LOOP_POINTS_SOFT = 0x2015 };
#else
#include <AL/alext.h>
#endif

#include <stdlib.h>
#include <string.h>

struct KzSpeaker {
    ALCdevice *device;
    ALCcontext *context;
    void (*render)(ALCdevice *device, void *samples, ALCsizei frames);
    int users;
};

/* On Linux, each sound system that OpenAL tries and fails complains on standard error. */
static ALCdevice *open_quietly(void)
{
    int kept = kz_system_mute_errors();
    ALCdevice *device = alcOpenDevice(NULL);
    kz_system_restore_errors(kept);
    return device;
}

#if defined(ALC_SOFT_loopback)
/* ISO C has no cast from an object pointer to a function pointer. */
static void find_function(const char *name, void *function)
{
    void *address = alcGetProcAddress(NULL, name);
    memcpy(function, &address, sizeof address);
}

/* Memory holds the plain sum. */
static void open_loopback(KzSpeaker *speaker)
{
    static const ALCint to_memory[] = {
        ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT,
        ALC_FLOAT_SOFT,           ALC_FREQUENCY,   KZ_AUDIO_MEMORY_RATE,
        ALC_OUTPUT_LIMITER_SOFT,  ALC_FALSE,       0};
    if (!alcIsExtensionPresent(NULL, "ALC_SOFT_loopback")) return;
    LPALCLOOPBACKOPENDEVICESOFT open_device;
    find_function("alcLoopbackOpenDeviceSOFT", &open_device);
    find_function("alcRenderSamplesSOFT", &speaker->render);
    speaker->device = open_device(NULL);
    if (speaker->device) speaker->context = alcCreateContext(speaker->device, to_memory);
}
#endif

KzSpeaker *kz_speaker_open(KzAudioOutput output)
{
    /* A device limits its output, so that many voices do not clip. */
    static const ALCint to_device[] = {ALC_STEREO_SOURCES, 128, ALC_MONO_SOURCES, 128, 0};
    if (output == KZ_AUDIO_SILENT) return NULL;
    KzSpeaker *speaker = KZ_NEW(KzSpeaker);
    speaker->users = 1;
    if (output != KZ_AUDIO_MEMORY) speaker->device = open_quietly();
    if (speaker->device) speaker->context = alcCreateContext(speaker->device, to_device);
#if defined(ALC_SOFT_loopback)
    if (output == KZ_AUDIO_MEMORY) open_loopback(speaker);
#endif
    if (!speaker->context) {
        kz_speaker_release(speaker);
        return NULL;
    }
    kz_speaker_select(speaker);
    return speaker;
}

void kz_speaker_retain(KzSpeaker *speaker)
{
    if (speaker) speaker->users++;
}

void kz_speaker_release(KzSpeaker *speaker)
{
    if (!speaker || --speaker->users) return;
    if (speaker->context) {
        alcMakeContextCurrent(NULL);
        alcDestroyContext(speaker->context);
    }
    if (speaker->device) alcCloseDevice(speaker->device);
    free(speaker);
}

void kz_speaker_select(KzSpeaker *speaker)
{
    if (speaker && alcGetCurrentContext() != speaker->context)
        alcMakeContextCurrent(speaker->context);
}

void kz_speaker_render(KzSpeaker *speaker, float *samples, int frames)
{
    memset(samples, 0, (size_t)frames * 2 * sizeof *samples);
    if (speaker && speaker->render) speaker->render(speaker->device, samples, frames);
}

void kz_speaker_listen(const KzCamera *camera, vec3s velocity)
{
    vec3s ahead = glms_vec3_normalize(glms_vec3_sub(camera->target, camera->position));
    const float axes[] = {ahead.x, ahead.y, ahead.z, camera->up.x, camera->up.y, camera->up.z};
    alListenerfv(AL_POSITION, camera->position.raw);
    alListenerfv(AL_VELOCITY, velocity.raw);
    alListenerfv(AL_ORIENTATION, axes);
}

uint32_t kz_buffer_create(void)
{
    ALuint buffer = 0;
    alGenBuffers(1, &buffer);
    return buffer;
}

void kz_buffer_destroy(uint32_t buffer)
{
    if (buffer) alDeleteBuffers(1, &buffer);
}

void kz_buffer_fill(uint32_t buffer, const float *samples, KzSoundFormat format)
{
    alBufferData(buffer, format.channels == 1 ? AL_FORMAT_MONO_FLOAT32 : AL_FORMAT_STEREO_FLOAT32,
                 samples, (ALsizei)(format.frames * format.channels * sizeof *samples),
                 format.rate);
    const ALint loop[] = {(ALint)format.loop_start, (ALint)format.loop_end};
    if (format.loop_end) alBufferiv(buffer, AL_LOOP_POINTS_SOFT, loop);
}

uint32_t kz_channel_create(void)
{
    ALuint channel = 0;
    alGenSources(1, &channel);
    if (!channel) return 0;
    alSourcef(channel, AL_ROLLOFF_FACTOR, 0);
#if !defined(__EMSCRIPTEN__)
    alSourcef(channel, AL_MAX_GAIN, 16);
#endif
    alSourcei(channel, AL_SOURCE_RELATIVE, AL_TRUE);
#if defined(AL_SOFT_direct_channels)
    /* Stereo goes straight to the left and right, and not through virtual speakers. */
    if (alIsExtensionPresent("AL_SOFT_direct_channels"))
        alSourcei(channel, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
#endif
    return channel;
}

void kz_channel_destroy(uint32_t channel)
{
    if (channel) alDeleteSources(1, &channel);
}

void kz_channel_start(uint32_t channel, uint32_t buffer, int frame, bool loop)
{
    alSourcei(channel, AL_BUFFER, (ALint)buffer);
    alSourcei(channel, AL_LOOPING, loop);
    alSourcei(channel, AL_SAMPLE_OFFSET, frame);
    alSourcePlay(channel);
}

void kz_channel_clear(uint32_t channel)
{
    alSourceRewind(channel);
    alSourcei(channel, AL_BUFFER, 0);
}

void kz_channel_set_level(uint32_t channel, float gain, float pitch)
{
    alSourcef(channel, AL_GAIN, gain);
    alSourcef(channel, AL_PITCH, pitch);
}

void kz_channel_place(uint32_t channel, bool positional, vec3s position, vec3s velocity)
{
    const float still[3] = {0};
    alSourcei(channel, AL_SOURCE_RELATIVE, !positional);
    alSourcefv(channel, AL_POSITION, positional ? position.raw : still);
    alSourcefv(channel, AL_VELOCITY, positional ? velocity.raw : still);
}

static int read_integer(uint32_t channel, ALenum what)
{
    ALint value = 0;
    alGetSourcei(channel, what, &value);
    return value;
}

void kz_channel_set_playing(uint32_t channel, bool playing)
{
    if (playing == (read_integer(channel, AL_SOURCE_STATE) == AL_PLAYING)) return;
    if (playing)
        alSourcePlay(channel);
    else
        alSourcePause(channel);
}

bool kz_channel_has_stopped(uint32_t channel)
{
    return read_integer(channel, AL_SOURCE_STATE) == AL_STOPPED;
}

int kz_channel_frame(uint32_t channel)
{
    return read_integer(channel, AL_SAMPLE_OFFSET);
}

void kz_channel_enqueue(uint32_t channel, uint32_t buffer)
{
    alSourceQueueBuffers(channel, 1, &buffer);
}

bool kz_channel_dequeue(uint32_t channel)
{
    if (read_integer(channel, AL_BUFFERS_PROCESSED) == 0) return false;
    ALuint buffer;
    alSourceUnqueueBuffers(channel, 1, &buffer);
    return true;
}
