/* The word for a relation, in sentences and in JSON. */
#ifndef NOTATION_RELATION_H
#define NOTATION_RELATION_H

#include <collision.h>

static inline const char *relation_word(col_relation relation)
{
    static const char *const words[] = {[COL_APART] = "apart",
                                        [COL_TOUCHING] = "touching",
                                        [COL_OVERLAPPING] = "overlapping",
                                        [COL_INVALID] = "invalid"};
    return words[relation];
}

#endif
