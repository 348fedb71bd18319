// The program of every material. The engine defines the pass and the features that it needs.
#include "material.glsl"

// A game's code is seen only by the stages that call it.
#if defined(KZ_VERTEX) && defined(KZ_GAME_VERTEX) || defined(KZ_FRAGMENT) && defined(KZ_GAME_SURFACE)
#include "(game)"
#endif

#if KZ_QUALITY == 0 && defined(KZ_PASS_FORWARD)
#define KZ_LEAN
#include "lean.glsl"
#endif
#ifdef KZ_IMPOSTOR
#include "impostor.glsl"
#endif
#ifdef KZ_VERTEX
#include "vertex.glsl"
#else
#include "fragment.glsl"
#endif
