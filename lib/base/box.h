/* Where things lie, in hundredths of an inch east and north of a table's south-west corner. */
#ifndef BASE_BOX_H
#define BASE_BOX_H

struct point {
    int x, y;
};

/* A rectangle about its centre, whose front faces so many degrees clockwise from north. One with no
 * width is nowhere. */
struct box {
    struct point centre;
    int facing;
    int half_width, half_depth;
};

#endif
