/* The small pictures of markers, for the views and the legend. */
#ifndef DDIO_PICTURE_ICONS_H
#define DDIO_PICTURE_ICONS_H

#include "../contents.h"
#include "symbols.h"

enum {
    DDIO_PILLAR = 0x9A95A3,
    DDIO_WATER = 0x2E9BEA,
    DDIO_MONSTER = 0x7A1030,
    DDIO_ITEM = 0x12A150,
    DDIO_GOLD = 0xFFC61A
};

/* Fills about a square of `size` pixels. The quest has a badge instead. */
void ddio_draw_icon(ddio_canvas *canvas, ddio_point centre, double size,
                    const digdun_marker *marker);

/* A pillar as seen from the side or from an angle. */
void ddio_draw_column(ddio_canvas *canvas, ddio_point foot, ddio_point top, double size);

/* What pictures have space for, and so what their legend explains. Begins zeroed. */
typedef struct ddio_shown {
    uint32_t cells;     /* 1 << each ddio_shown_kind() */
    uint32_t vias;      /* 1 << each ::digdun_via */
    uint32_t markers;   /* 1 << each ::digdun_marker_kind; custom stands for letters only */
    uint32_t landmarks; /* 1 << each ::digdun_landmark_kind */
    uint32_t grounds;   /* 1 << each ::digdun_ground */
    uint32_t barriers;  /* 1 << each ::digdun_barrier_kind */
    ddio_color light;   /* that of any one */
    bool gates;         /* that have keys */
    bool shortcuts;
    bool heights;
    int32_t teams;
    bool exits; /* to other storeys */
    ddio_tags rules;
} ddio_shown;

#endif
