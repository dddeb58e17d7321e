/* A radix sort: its time does not depend on the keys, and unlike qsort it never allocates. */
#include "index.h"

enum {
    FEW_ITEMS = 40,    /* up to here, clearing the tables below costs more than it saves */
    MANY_ITEMS = 2000, /* from here, three passes with large tables beat four with small ones */
    SMALL_DIGIT = 8,
    LARGE_DIGIT = 11
};

static void insertion_sort(keyed_id *items, size_t count)
{
    for (size_t i = 1; i < count; i++) {
        keyed_id item = items[i];
        size_t place = i;
        for (; place > 0 && items[place - 1] >> 32 > item >> 32; place--)
            items[place] = items[place - 1];
        items[place] = item;
    }
}

static inline size_t digit(keyed_id item, int which, int bits)
{
    return (size_t)(item >> (32 + which * bits)) & (((size_t)1 << bits) - 1);
}

/* One pass: `counts` says how many items have each value of the digit, and is used up. */
static inline void sort_by_digit(const keyed_id *from, keyed_id *to, size_t count, uint32_t *counts,
                                 int which, int bits)
{
    uint32_t *next_place = counts;
    counts_to_starts(next_place, (size_t)1 << bits);
    for (size_t i = 0; i < count; i++) {
        keyed_id item = from[i];
        to[next_place[digit(item, which, bits)]++] = item;
    }
}

static keyed_id *sort_in_four_passes(keyed_id *items, keyed_id *spare, size_t count)
{
    uint32_t counts[4][1 << SMALL_DIGIT] = {{0}};
    for (size_t i = 0; i < count; i++) {
        counts[0][digit(items[i], 0, SMALL_DIGIT)]++;
        counts[1][digit(items[i], 1, SMALL_DIGIT)]++;
        counts[2][digit(items[i], 2, SMALL_DIGIT)]++;
        counts[3][digit(items[i], 3, SMALL_DIGIT)]++;
    }
    sort_by_digit(items, spare, count, counts[0], 0, SMALL_DIGIT);
    sort_by_digit(spare, items, count, counts[1], 1, SMALL_DIGIT);
    sort_by_digit(items, spare, count, counts[2], 2, SMALL_DIGIT);
    sort_by_digit(spare, items, count, counts[3], 3, SMALL_DIGIT);
    return items;
}

static keyed_id *sort_in_three_passes(keyed_id *items, keyed_id *spare, size_t count)
{
    uint32_t counts[3][1 << LARGE_DIGIT] = {{0}};
    for (size_t i = 0; i < count; i++) {
        counts[0][digit(items[i], 0, LARGE_DIGIT)]++;
        counts[1][digit(items[i], 1, LARGE_DIGIT)]++;
        counts[2][digit(items[i], 2, LARGE_DIGIT)]++;
    }
    sort_by_digit(items, spare, count, counts[0], 0, LARGE_DIGIT);
    sort_by_digit(spare, items, count, counts[1], 1, LARGE_DIGIT);
    sort_by_digit(items, spare, count, counts[2], 2, LARGE_DIGIT);
    return spare;
}

keyed_id *col_priv_sort(keyed_id *items, keyed_id *spare, size_t count)
{
    if (count >= MANY_ITEMS)
        return sort_in_three_passes(items, spare, count);
    if (count > FEW_ITEMS)
        return sort_in_four_passes(items, spare, count);
    insertion_sort(items, count);
    return items;
}
