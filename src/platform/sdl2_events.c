/* SDL's events, as ours. */
#include "platform/sdl2.h"

_Static_assert((int)KZ_KEY_NUM_PERIOD == (int)SDL_SCANCODE_KP_PERIOD &&
                   (int)KZ_KEY_RIGHT_SUPER == (int)SDL_SCANCODE_RGUI,
               "keys are scancodes");
_Static_assert(KZ_PAD_RIGHT - KZ_PAD_A == SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
               "pad buttons are in SDL's order");

static void emit(const KzPlatform *platform, KzEvent event)
{
    platform->handler(&event, platform->user);
}

static void emit_control(const KzPlatform *platform, int pad, int control, float value)
{
    emit(platform, (KzEvent){KZ_EVENT_CONTROL, (KzControl)control, value, pad});
}

/* Gamepads */

/* The slot that holds a pad, or -1. NULL finds a free one. */
static int pad_slot(const KzPlatform *platform, const SDL_GameController *pad)
{
    for (int i = 0; i < KZ_INPUT_MAX_PADS; i++)
        if (platform->pads[i] == pad) return i;
    return -1;
}

static int pad_slot_of_id(const KzPlatform *platform, SDL_JoystickID id)
{
    const SDL_GameController *pad = SDL_GameControllerFromInstanceID(id);
    return pad ? pad_slot(platform, pad) : -1;
}

static void emit_pad_button(const KzPlatform *platform, int slot, int button, bool down)
{
    if (slot >= 0 && button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT)
        emit_control(platform, slot, KZ_PAD_A + button, down);
}

static void emit_pad_axis(const KzPlatform *platform, int slot, int axis, int position)
{
    /* The controls that SDL's positive and negative directions push. */
    static const KzControl halves[][2] = {
        [SDL_CONTROLLER_AXIS_LEFTX] = {KZ_PAD_LEFT_STICK_RIGHT, KZ_PAD_LEFT_STICK_LEFT},
        [SDL_CONTROLLER_AXIS_LEFTY] = {KZ_PAD_LEFT_STICK_DOWN, KZ_PAD_LEFT_STICK_UP},
        [SDL_CONTROLLER_AXIS_RIGHTX] = {KZ_PAD_RIGHT_STICK_RIGHT, KZ_PAD_RIGHT_STICK_LEFT},
        [SDL_CONTROLLER_AXIS_RIGHTY] = {KZ_PAD_RIGHT_STICK_DOWN, KZ_PAD_RIGHT_STICK_UP},
        [SDL_CONTROLLER_AXIS_TRIGGERLEFT] = {KZ_PAD_LEFT_TRIGGER},
        [SDL_CONTROLLER_AXIS_TRIGGERRIGHT] = {KZ_PAD_RIGHT_TRIGGER},
    };
    if (slot < 0 || axis >= KZ_COUNT(halves)) return;
    KzControl pushed = halves[axis][position < 0], opposite = halves[axis][position >= 0];
    if (opposite) emit_control(platform, slot, opposite, 0);
    if (pushed) emit_control(platform, slot, pushed, (float)abs(position) / SDL_JOYSTICK_AXIS_MAX);
}

/* Also run when a pad leaves, as one may have been waiting for its slot. */
static void open_new_pads(KzPlatform *platform)
{
    for (int device = 0; device < SDL_NumJoysticks(); device++) {
        int slot = pad_slot(platform, NULL);
        if (slot < 0) return;
        if (pad_slot_of_id(platform, SDL_JoystickGetDeviceInstanceID(device)) >= 0) continue;
        if (SDL_IsGameController(device)) platform->pads[slot] = SDL_GameControllerOpen(device);
        if (platform->pads[slot]) emit(platform, (KzEvent){KZ_EVENT_PAD_ADDED, .pad = slot});
    }
}

static void close_pad(KzPlatform *platform, int slot)
{
    if (slot < 0) return;
    SDL_GameControllerClose(platform->pads[slot]);
    platform->pads[slot] = NULL;
    emit(platform, (KzEvent){KZ_EVENT_PAD_REMOVED, .pad = slot});
    open_new_pads(platform);
}

/* Keyboard and mouse */

static void handle_key(KzPlatform *platform, const SDL_KeyboardEvent *event)
{
    SDL_Scancode key = event->keysym.scancode;
    bool down = event->state == SDL_PRESSED;
    if (key > SDL_SCANCODE_RGUI) return;
    bool is_alt_enter = key == SDL_SCANCODE_RETURN && (event->keysym.mod & KMOD_ALT);
    if (down && (key == SDL_SCANCODE_F11 || is_alt_enter)) {
        if (!event->repeat)
            kz_platform_set_fullscreen(platform, !kz_platform_is_fullscreen(platform));
        return;
    }
    SDL_Keycode symbol = event->keysym.sym;
    /* Some systems report AltGr, which types letters, as Ctrl with Alt. */
    bool shortcut = (event->keysym.mod & (KMOD_CTRL | KMOD_GUI)) && !(event->keysym.mod & KMOD_ALT);
    emit(platform, (KzEvent){event->repeat ? KZ_EVENT_REPEAT : KZ_EVENT_CONTROL, (KzControl)key,
                             down, .letter = (char)(symbol >= 'a' && symbol <= 'z' ? symbol : 0),
                             .shift = event->keysym.mod & KMOD_SHIFT, .shortcut = shortcut});
}

static void emit_composition(const KzPlatform *platform, const char *text, int cursor)
{
    emit(platform, (KzEvent){KZ_EVENT_COMPOSITION, .text = text, .cursor = cursor});
}

static void emit_mouse(const KzPlatform *platform, int x, int y, vec2s motion)
{
    float density = kz_sdl_pixel_density(platform);
    emit(platform, (KzEvent){KZ_EVENT_MOUSE, .position = kz_vec2(x * density, y * density),
                             .motion = motion});
}

static void handle_mouse_button(const KzPlatform *platform, const SDL_MouseButtonEvent *event)
{
    if (event->button < SDL_BUTTON_LEFT || event->button > SDL_BUTTON_X2) return;
    emit_mouse(platform, event->x, event->y, kz_vec2(0, 0));
    emit_control(platform, 0, KZ_MOUSE_LEFT + event->button - SDL_BUTTON_LEFT,
                 event->state == SDL_PRESSED);
}

static void handle_event(KzPlatform *platform, const SDL_Event *event)
{
    switch (event->type) {
    case SDL_QUIT: emit(platform, (KzEvent){KZ_EVENT_QUIT}); break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST)
            emit(platform, (KzEvent){KZ_EVENT_FOCUS_LOST});
        break;
    case SDL_KEYDOWN:
    case SDL_KEYUP: handle_key(platform, &event->key); break;
    case SDL_TEXTINPUT: emit(platform, (KzEvent){KZ_EVENT_TEXT, .text = event->text.text}); break;
    case SDL_TEXTEDITING: emit_composition(platform, event->edit.text, event->edit.start); break;
    case SDL_TEXTEDITING_EXT:
        emit_composition(platform, event->editExt.text, event->editExt.start);
        SDL_free(event->editExt.text);
        break;
    case SDL_DROPFILE:
        emit(platform, (KzEvent){KZ_EVENT_DROP, .text = event->drop.file});
        SDL_free(event->drop.file);
        break;
    case SDL_DROPTEXT: SDL_free(event->drop.file); break;
    case SDL_MOUSEMOTION:
        emit_mouse(platform, event->motion.x, event->motion.y,
                   kz_vec2(event->motion.xrel, event->motion.yrel));
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: handle_mouse_button(platform, &event->button); break;
    case SDL_MOUSEWHEEL:
        emit(platform, (KzEvent){KZ_EVENT_WHEEL, .value = event->wheel.preciseY});
        break;
    case SDL_CONTROLLERDEVICEADDED: open_new_pads(platform); break;
    case SDL_CONTROLLERDEVICEREMOVED:
        close_pad(platform, pad_slot_of_id(platform, event->cdevice.which));
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        emit_pad_button(platform, pad_slot_of_id(platform, event->cbutton.which),
                        event->cbutton.button, event->cbutton.state == SDL_PRESSED);
        break;
    case SDL_CONTROLLERAXISMOTION:
        emit_pad_axis(platform, pad_slot_of_id(platform, event->caxis.which), event->caxis.axis,
                      event->caxis.value);
        break;
    default: break;
    }
}

void kz_platform_poll(KzPlatform *platform, KzEventHandler *handler, void *user)
{
    platform->handler = handler;
    platform->user = user;
    for (SDL_Event event; SDL_PollEvent(&event);) handle_event(platform, &event);
}
