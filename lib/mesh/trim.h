/* The pieces that finish an art kit's shell: door frames, wall corners, and pools' surfaces and
 * banks. */
#ifndef DDN_MESH_TRIM_H
#define DDN_MESH_TRIM_H

#include "piece_list.h"

void ddn_add_trim(ddn_piece_list *list, const ddn_span *span);

#endif
