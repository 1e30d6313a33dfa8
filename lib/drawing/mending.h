/* Joins the floor of a drawing that is in pieces. */
#ifndef DDN_DRAWING_MENDING_H
#define DDN_DRAWING_MENDING_H

#include "../base/scratch.h"
#include "legend.h"

/* Changes `text`, which is that of `drawing`, so that its safe cells are joined, and then all its
 * cells. It turns unsafe ground into bridges and opens as few `#` as it can find a way to. It
 * crosses nothing else, so pieces may remain. False if memory ran out. */
bool ddn_mend(char *text, ddn_drawing drawing, ddn_scratch *scratch);

#endif
