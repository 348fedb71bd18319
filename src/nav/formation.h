/* What a formation's track and its members share. */
#pragma once

#include <kaze/formation.h>

/* With its defaults written out. */
KzFormationDesc kz_formation_resolve(const KzFormation *formation);

/* The point of the track that is `back` metres behind the front, or its very start. */
vec2s kz_track_behind(const KzFormation *formation, float back);

/* The unit direction of the track there, evened over `span` metres each way. */
vec2s kz_track_heading(const KzFormation *formation, float back, float span);

/* Moves the front on for `cost`, as kz_grid_line_cost counts it. */
void kz_track_advance(KzFormation *formation, KzGrid *grid, float cost);

/* Where each member belongs, and which way it faces there. */
void kz_formation_find_slots(const KzFormation *formation, const KzGrid *grid, KzMember *slots);
