/* Music, decoded on the game's thread into a queue that is seconds long, so that it outlasts a
 * long frame. The decoder does the looping, so the device sees one unbroken stream. */
#include "audio/mixer.h"

#include "core/memory.h"

#include <string.h>

enum { BLOCKS = 32, BLOCKS_A_SECOND = 8 };

/* Seconds: a stop or a pause with no fade takes this long, as cutting off would click. */
#define QUICK_FADE 0.03f

struct KzMusicTrack {
    char key[KZ_PATH_MAX];
    KzBytes bytes;
    KzSoundDecoder *decoder;
    KzSoundFormat format; /* With the loop that is in use. */
    KzMusicDesc desc;     /* Its path is the key. */
    bool once;
    float volume;
    KzRamp ramp;
    bool begun;
    double played; /* The frame being heard, counting on through each loop. */

    /* The queue. In silence there is none. */
    uint32_t channel, buffers[BLOCKS];
    float *block;
    int block_frames;
    int64_t first_frame, next_frame; /* Where it started, and where the decoder is. */
    int64_t filled, finished;        /* Blocks so far. */
    bool drained;
    float muted_for; /* Seconds. */
};

static void destroy_track(KzMusicTrack *track)
{
    if (!track) return;
    kz_channel_destroy(track->channel);
    for (int i = 0; i < BLOCKS; i++) kz_buffer_destroy(track->buffers[i]);
    kz_sound_decoder_close(track->decoder);
    kz_bytes_free(&track->bytes);
    free(track->block);
    free(track);
}

/* Returns the frames written, which are fewer than a block only at the very end. */
static int decode_block(KzMusicTrack *track)
{
    const KzSoundFormat *format = &track->format;
    int64_t end = track->once ? format->frames : format->loop_end;
    int done = 0;
    while (done < track->block_frames && !track->drained) {
        int wanted = track->block_frames - done;
        if (wanted > end - track->next_frame) wanted = (int)(end - track->next_frame);
        int count = kz_sound_decoder_read(track->decoder,
                                          track->block + (size_t)done * format->channels, wanted);
        bool is_barren = count == 0 && track->next_frame == format->loop_start;
        done += count;
        track->next_frame += count;
        if (count == wanted && track->next_frame < end) continue;
        track->next_frame = format->loop_start;
        track->drained =
            track->once || is_barren || !kz_sound_decoder_seek(track->decoder, format->loop_start);
    }
    return done;
}

static void fill_queue(KzMusicTrack *track)
{
    while (track->filled - track->finished < BLOCKS) {
        KzSoundFormat block = {track->format.channels, track->format.rate, decode_block(track)};
        if (!block.frames) return;
        uint32_t buffer = track->buffers[track->filled++ % BLOCKS];
        kz_buffer_fill(buffer, track->block, block);
        kz_channel_enqueue(track->channel, buffer);
    }
}

static void open_queue(KzMusicTrack *track)
{
    track->channel = kz_channel_create();
    if (!track->channel) return;
    for (int i = 0; i < BLOCKS; i++) track->buffers[i] = kz_buffer_create();
    track->block_frames = track->format.rate / BLOCKS_A_SECOND;
    track->block = kz_alloc((size_t)track->block_frames * track->format.channels, sizeof(float));
    track->first_frame = track->next_frame = (int64_t)track->played;
    track->drained = !kz_sound_decoder_seek(track->decoder, track->first_frame);
    fill_queue(track);
}

static bool choose_loop(KzSoundFormat *format, const KzMusicDesc *desc, KzError *err)
{
    const int64_t shortest = 64; /* Frames. Each turn of a loop costs a seek. */
    if (desc->loop_start || desc->loop_end) {
        format->loop_start = desc->loop_start;
        format->loop_end = desc->loop_end ? desc->loop_end : format->frames;
    }
    if (desc->once ||
        (format->loop_start >= 0 && format->loop_end <= format->frames &&
         format->loop_end >= shortest && format->loop_start <= format->loop_end - shortest))
        return true;
    return kz_error_set(err, KZ_ERROR_ARGUMENT, desc->path,
                        "a loop must span at least %d of its %lld frames, not %lld to %lld",
                        (int)shortest, (long long)format->frames, (long long)format->loop_start,
                        (long long)format->loop_end);
}

static bool open_track(KzAudio *audio, KzMusicTrack *track, const KzMusicDesc *desc, KzError *err)
{
    const float latest = 1e6f; /* Seconds. */
    if (!kz_files_read(kz_assets_files(audio->assets), desc->path, &track->bytes, err))
        return false;
    track->decoder = kz_sound_decoder_open(track->bytes.data, track->bytes.size, desc->path, err);
    if (!track->decoder) return false;
    track->format = kz_sound_decoder_format(track->decoder);
    if (!choose_loop(&track->format, desc, err)) return false;

    double start = round((double)kz_bound(desc->start, 0, latest) * track->format.rate);
    track->once = desc->once;
    track->played = track->once ? fmin(start, (double)track->format.frames)
                                : kz_wrap_frame(&track->format, start);
    track->ramp = kz_ramp_in(desc->fade);
    if (kz_audio_speaker(audio)) open_queue(track);
    return true;
}

static KzMusicTrack *current(const KzAudio *audio)
{
    KzMusicTrack *track = audio->tracks[0];
    return track && track->ramp.speed >= 0 ? track : NULL;
}

static bool is_same_loop(const KzMusicTrack *track, const char *key, const KzMusicDesc *desc)
{
    if (!track || track->once || desc->once || strcmp(track->key, key) != 0) return false;
    KzSoundFormat wanted = kz_sound_decoder_format(track->decoder);
    return choose_loop(&wanted, desc, NULL) && wanted.loop_start == track->format.loop_start &&
           wanted.loop_end == track->format.loop_end;
}

static void push_track(KzAudio *audio, KzMusicTrack *track)
{
    for (int i = 0; i < KZ_MUSIC_TRACKS && track; i++) {
        KzMusicTrack *older = audio->tracks[i];
        audio->tracks[i] = track;
        track = older;
    }
    destroy_track(track);
}

static bool start_track(KzAudio *audio, const char *key, const KzMusicDesc *desc, KzError *err)
{
    KzMusicTrack *track = KZ_NEW(KzMusicTrack);
    memcpy(track->key, key, strlen(key) + 1);
    track->desc = *desc;
    track->desc.path = track->key;
    if (!open_track(audio, track, desc, err)) {
        destroy_track(track);
        return false;
    }
    kz_music_stop(audio, desc->fade);
    push_track(audio, track);
    return true;
}

static bool reload(KzAssets *assets, void *subject, const char *path, KzError *err)
{
    (void)assets;
    KzAudio *audio = subject;
    const KzMusicTrack *track = current(audio);
    if (!track || strcmp(track->key, path) != 0) return true;
    KzMusicDesc desc = track->desc;
    desc.start = (float)kz_music_time(audio);
    desc.fade = QUICK_FADE;
    float volume = track->volume;
    if (!start_track(audio, path, &desc, err)) return false;
    audio->tracks[0]->volume = volume;
    return true;
}

bool kz_music_play(KzAudio *audio, const KzMusicDesc *desc, KzError *err)
{
    desc = KZ_OR_EMPTY(KzMusicDesc, desc);
    char key[KZ_PATH_MAX];
    if (!desc->path) return kz_error_set(err, KZ_ERROR_ARGUMENT, NULL, "KzMusicDesc needs a path");
    if (!kz_files_find(kz_assets_files(audio->assets), desc->path, key, err)) return false;
    if (!is_same_loop(current(audio), key, desc)) {
        if (!start_track(audio, key, desc, err)) return false;
        kz_watch_file(audio->assets, key, reload, audio);
    }
    audio->tracks[0]->volume = desc->volume == 0 ? 1 : kz_bound(desc->volume, 0, KZ_LOUDEST);
    return true;
}

void kz_music_stop(KzAudio *audio, float fade)
{
    for (int i = 0; i < KZ_MUSIC_TRACKS; i++)
        if (audio->tracks[i]) kz_ramp_out(&audio->tracks[i]->ramp, fade);
}

bool kz_music_is_playing(const KzAudio *audio)
{
    return current(audio) != NULL;
}

double kz_music_time(const KzAudio *audio)
{
    const KzMusicTrack *track = current(audio);
    if (!track) return 0;
    double frame = track->once ? track->played : kz_wrap_frame(&track->format, track->played);
    return frame / track->format.rate;
}

/* Returns false once all of it has been heard. If the queue ran dry, it goes on from there. */
static bool feed(KzMusicTrack *track, float gain, bool plays)
{
    bool ran_dry = kz_channel_has_stopped(track->channel);
    while (kz_channel_dequeue(track->channel)) track->finished++;
    /* Rewound, as a stopped channel counts whatever is queued on it as played. */
    if (ran_dry) kz_channel_clear(track->channel);
    fill_queue(track);
    if (track->finished == track->filled) return false;
    kz_channel_set_level(track->channel, gain, 1);
    /* One that ran dry just now still has old blocks queued, so the next update restarts it. */
    if (!kz_channel_has_stopped(track->channel)) kz_channel_set_playing(track->channel, plays);
    track->played = (double)(track->first_frame + track->finished * track->block_frames +
                             kz_channel_frame(track->channel));
    return true;
}

static bool update_track(const KzAudio *audio, KzMusicTrack *track, float dt)
{
    bool held = kz_bus_is_held(audio, KZ_BUS_MUSIC);
    if (held && track->ramp.speed < 0) track->ramp.level = 0;
    float run = held || !track->begun ? 0 : dt;
    bool goes_on = kz_ramp_advance(&track->ramp, run);
    bool muted = held || !goes_on;
    if (!track->channel) {
        track->begun = true;
        track->played += (double)run * track->format.rate;
        return goes_on && (!track->once || track->played < (double)track->format.frames);
    }
    bool has_died_away = muted && (!track->begun || track->muted_for > QUICK_FADE);
    track->muted_for = muted ? track->muted_for + dt : 0;
    track->begun = track->begun || !muted;
    float gain = track->volume * kz_ramp_gain(track->ramp) * kz_bus_gain(audio, KZ_BUS_MUSIC);
    return feed(track, muted ? 0 : gain, !has_died_away) && (goes_on || !has_died_away);
}

void kz_music_update(KzAudio *audio, float dt)
{
    for (int i = 0; i < KZ_MUSIC_TRACKS; i++) {
        if (!audio->tracks[i] || update_track(audio, audio->tracks[i], dt)) continue;
        destroy_track(audio->tracks[i]);
        audio->tracks[i] = NULL;
    }
}

void kz_music_free(KzAudio *audio)
{
    kz_watch_forget(audio->assets, audio);
    for (int i = 0; i < KZ_MUSIC_TRACKS; i++) destroy_track(audio->tracks[i]);
}
