#include <kaze/keys.h>

// clang-format off
static const char *const names[KZ_CONTROL_COUNT] = {
    [KZ_KEY_A] = "A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "K", "L", "M", "N", "O", "P",
    "Q", "R", "S", "T", "U", "V", "W", "X", "Y", "Z",
    [KZ_KEY_1] = "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    [KZ_KEY_ENTER] = "Enter", "Escape", "Backspace", "Tab", "Space", "-", "=", "[", "]", "\\",
    [KZ_KEY_SEMICOLON] = ";", "'", "`", ",", ".", "/", "Caps Lock",
    [KZ_KEY_F1] = "F1", "F2", "F3", "F4", "F5", "F6", "F7", "F8", "F9", "F10", "F11", "F12",
    [KZ_KEY_PRINT_SCREEN] = "Print Screen", "Scroll Lock", "Pause", "Insert", "Home", "Page Up",
    "Delete", "End", "Page Down", "Right", "Left", "Down", "Up",
    [KZ_KEY_NUM_LOCK] = "Num Lock", "Num /", "Num *", "Num -", "Num +", "Num Enter", "Num 1",
    "Num 2", "Num 3", "Num 4", "Num 5", "Num 6", "Num 7", "Num 8", "Num 9", "Num 0", "Num .",
    [KZ_KEY_LEFT_CTRL] = "Left Ctrl", "Left Shift", "Left Alt", "Left Super", "Right Ctrl",
    "Right Shift", "Right Alt", "Right Super",
    [KZ_MOUSE_LEFT] = "Left Click", "Middle Click", "Right Click", "Mouse Back", "Mouse Forward",
    "Wheel Up", "Wheel Down", "Mouse Right", "Mouse Left", "Mouse Up", "Mouse Down",
    [KZ_PAD_A] = "Pad A", "Pad B", "Pad X", "Pad Y", "Back", "Guide", "Start", "Left Stick Click",
    "Right Stick Click", "Left Shoulder", "Right Shoulder", "Pad Up", "Pad Down", "Pad Left",
    "Pad Right", "Left Trigger", "Right Trigger",
    [KZ_PAD_LEFT_STICK_RIGHT] = "Left Stick Right", "Left Stick Left", "Left Stick Up",
    "Left Stick Down", "Right Stick Right", "Right Stick Left", "Right Stick Up",
    "Right Stick Down",
};
// clang-format on

KzDevice kz_control_device(KzControl control)
{
    if (control >= KZ_PAD_A) return KZ_DEVICE_PAD;
    return control >= KZ_MOUSE_LEFT ? KZ_DEVICE_MOUSE : KZ_DEVICE_KEYBOARD;
}

const char *kz_control_name(KzControl control)
{
    return (unsigned)control < KZ_CONTROL_COUNT && names[control] ? names[control] : "";
}
