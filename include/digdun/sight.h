/** @file
 * What can be seen from where. Rock, floors, slopes, ceilings, closed gates and shut doors hide
 * things; hollows and chasms are air, and props hide nothing. For gates of bars, pass
 * ::DIGDUN_ALL_GATES as open.
 */
#ifndef DIGDUN_SIGHT_H
#define DIGDUN_SIGHT_H

#include "navigation.h"

#ifdef __cplusplus
extern "C" {
#endif

#define DIGDUN_MAX_VIEW_RADIUS 255 /**< Columns. */

/** Whether the straight line between two positions stays in the air. It may touch a surface, and
 * may graze a corner that is open on one side. The cost follows the length that is clear.
 *
 * @param navigator The navigator.
 * @param from, to X, Y and Z in metres.
 * @param open_gates Bit i is set if gate i is open.
 * @return 1 or 0; also 0 for NULL, or a position that is not a number.
 */
DIGDUN_API int32_t digdun_line_of_sight(const digdun_navigator *navigator, const double *from,
                                        const double *to, uint32_t open_gates);

/** Lists the cells in view of one, that one first, as navigation.h describes. A cell is in view if
 * there is a line of sight between the points `eye_height` above the middles of the two cells'
 * ground, so whoever sees is also seen. The cost follows what is in view.
 *
 * @param navigator The navigator.
 * @param cell Where the viewer stands.
 * @param radius Columns between the two middles on the plan, 0 to ::DIGDUN_MAX_VIEW_RADIUS.
 * @param eye_height Metres, from 0 to the height of a passage.
 * @param open_gates Bit i is set if gate i is open.
 * @param[out] cells, capacity, count The list.
 * @param[out] error Optional.
 * @return ::DIGDUN_OK or ::DIGDUN_ERROR_ARGUMENT.
 */
DIGDUN_API digdun_status digdun_field_of_view(digdun_navigator *navigator, int32_t cell,
                                              int32_t radius, double eye_height,
                                              uint32_t open_gates, int32_t *cells, int32_t capacity,
                                              int32_t *count, digdun_error *error);

#ifdef __cplusplus
}
#endif

#endif
