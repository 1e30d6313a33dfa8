/* Colours, for terminals with 256, 8 or none. */
#ifndef CRAWL_PALETTE_H
#define CRAWL_PALETTE_H

#include <stdint.h>

typedef enum ink {
    INK_TEXT,
    INK_FAINT,
    INK_PLAYER,
    INK_WALL,
    INK_GROUND,
    INK_CLIMB,
    INK_WATER,
    INK_SHALLOWS,
    INK_LAVA,
    INK_WOOD,
    INK_MONSTER,
    INK_DRAUGHT,
    INK_GOLD,
    INK_STAIRS,
    INK_FIRST_KEY
} ink;

/* What lies behind the ink. Lit ground runs from far below the player to far above. */
typedef enum paper {
    PAPER_BLACK,
    PAPER_FAR_BELOW,
    PAPER_BELOW,
    PAPER_LEVEL,
    PAPER_ABOVE,
    PAPER_FAR_ABOVE,
    PAPER_LIT_WALL,
    PAPER_DARK_WALL,
    PAPER_SHALLOWS,
    PAPER_DEEP,
    PAPER_LAVA
} paper;

/* Call once the terminal is open. */
void palette_open(void);

/* For the text that follows. */
void palette_use(ink front, paper back);

/* Of a gate and its key. */
ink key_ink(int32_t gate);

#endif
