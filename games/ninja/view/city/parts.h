/* Pieces that several models share. Those for walls take the wall as z = 0, facing +Z.
 * Each leaves the kit's surface and detail as it found them. */
#pragma once

#include "view/city/kit.h"

/* facades.c */

/* A facade is one sheet of glass behind real bands and piers, so its windows are truly recessed
 * and its cost grows with floors + bays. The glass has them painted on too, for the far version. */
typedef struct FacadeStyle {
    float bay;              /* Metres between piers, roughly. */
    float band, band_depth; /* The height of the band at each floor, and how far it stands out. */
    float pier, pier_depth;
    uint32_t band_paint, pier_paint;
    bool mirror;
} FacadeStyle;

const FacadeStyle *facade_style(CityFacade facade);
Surface facade_surface(CityFacade facade);
int facade_bays(CityFacade facade, float width);
void add_storeys(Kit *kit, const CityTier *tier);

/* signs.c */

/* The height of a four-letter sign that reads downward, over its width. */
#define SIGN_ASPECT 3.67f

/* Stands out from the wall, and reads downward on both faces. */
void add_blade_sign(Kit *kit, float x, float y, float width);
void add_wall_sign(Kit *kit, vec3s foot, float width);
void add_poster(Kit *kit, vec3s foot, float width);

/* fittings.c */

void add_shrub(Kit *kit, vec3s center, float radius);
void add_awning(Kit *kit, vec3s foot, float width, float fall, float reach, uint32_t paint);
void add_air_conditioner(Kit *kit, float x, float y, float z);
void add_lantern(Kit *kit, float x, float y, float z);
void add_mast(Kit *kit, float x, float y, float z, float height);
void add_railing(Kit *kit, vec3s from, vec3s to, float height, uint32_t paint);

/* roofs.c */

void add_tiled_roof(Kit *kit, const CityTiledRoof *roof, uint32_t paint);
void add_crown(Kit *kit, const CityModel *model);

/* shops.c */

void add_shops(Kit *kit, float width);
