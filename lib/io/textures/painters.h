/* Each painter gives the colour of one material at any spot. Recesses are dark and nothing is lit
 * from one side, so that brightness can stand for height. */
#ifndef DDIO_TEXTURES_PAINTERS_H
#define DDIO_TEXTURES_PAINTERS_H

#include "stones.h"

typedef ddio_rgb ddio_painter(ddio_spot at);

/* Both numbers must be valid. */
ddio_painter *ddio_painter_of(int32_t theme, int32_t material);

/* cave.c */
ddio_painter ddio_paint_earth, ddio_paint_bedrock, ddio_paint_strata, ddio_paint_sandstone,
    ddio_paint_crags, ddio_paint_minerals, ddio_paint_basalt, ddio_paint_flowstone,
    ddio_paint_hewn_steps;

/* masonry.c */
ddio_painter ddio_paint_flagstones, ddio_paint_ashlar, ddio_paint_bricks, ddio_paint_foundations,
    ddio_paint_steps, ddio_paint_cobbles, ddio_paint_paving, ddio_paint_rubble, ddio_paint_plinth,
    ddio_paint_mossy_stones, ddio_paint_limestone;

/* interior.c */
ddio_painter ddio_paint_wallpaper, ddio_paint_inlay, ddio_paint_mosaic, ddio_paint_marble;

/* houses.c */
ddio_painter ddio_paint_facade, ddio_paint_roof;

/* fittings.c */
ddio_painter ddio_paint_wood, ddio_paint_planks, ddio_paint_rope, ddio_paint_iron, ddio_paint_door;

/* liquids.c */
ddio_painter ddio_paint_water, ddio_paint_shallows, ddio_paint_deep, ddio_paint_lava;

#endif
