#include "dungeon.h"

#define COLUMNS(tenths) (DDN_MARKER_PARTS * (tenths) / 10)

const ddn_glow ddn_glows[DDN_GLOWS] = {
    {0xFFB060, COLUMNS(18)}, /* cave: torch */
    {0xFF8C42, COLUMNS(15)}, /* ember */
    {0x58D0E8, COLUMNS(25)}, /* crystals */
    {0xFFD9A0, COLUMNS(20)}, /* building: lamp */
    {0xFFC078, COLUMNS(16)}, /* candles */
    {0xC8D8FF, COLUMNS(28)}, /* skylight */
    {0xFFE2B0, COLUMNS(22)}, /* street: lantern */
    {0xFFCC88, COLUMNS(18)}, /* window */
    {0xA8BCFF, COLUMNS(28)}, /* moonlight */
    {0xFF5A1E, COLUMNS(24)}, /* lava */
};
