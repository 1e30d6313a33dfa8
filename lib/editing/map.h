/* A map that is being imported, once it has been read and checked. */
#ifndef DDN_EDITING_MAP_H
#define DDN_EDITING_MAP_H

#include "../drawing/map_text.h"
#include "changes.h"

typedef struct ddn_map {
    ddn_map_text rows;
    ddn_changes changes;
} ddn_map;

#endif
