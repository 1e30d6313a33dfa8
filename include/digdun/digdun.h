/** @file
 * Includes the whole of the core library. Compiles as C99 and later, and as C++.
 */
#ifndef DIGDUN_DIGDUN_H
#define DIGDUN_DIGDUN_H

#include "barriers.h"
#include "base.h"
#include "builder.h"
#include "carving.h"
#include "chambers.h"
#include "config.h"
#include "dressing.h"
#include "dungeon.h"
#include "excavator.h"
#include "gates.h"
#include "generator.h"
#include "graph.h"
#include "ground.h"
#include "landmarks.h"
#include "markers.h"
#include "maze.h"
#include "mesh.h"
#include "movement.h"
#include "navigation.h"
#include "options.h"
#include "prefab.h"
#include "regions.h"
#include "report.h"
#include "save.h"
#include "seed.h"
#include "sight.h"
#include "tiles.h"

#endif
