/* Cuts the boxes into horizontal strips, each in order of min.x.
 *
 * A box belongs to the strip where it begins, and is a guest in each later strip that it reaches.
 * A strip takes several boxes of its own for each guest, so it comes out a few boxes thick wherever
 * it is, whatever the sizes there. */
#include "index.h"

/* Notes each box's span, and leaves in strip_end the entry at which each strip starts. */
static void cut_strips(col_index *index, const col_box *boxes, const keyed_id *by_y, size_t count)
{
    uint32_t *guests = index->entries.id; /* free until the boxes are dealt */
    strip_span *spans = index->spans;
    size_t guest_count = 0;
    size_t entry_count = 0;
    uint32_t strip = 0;

    for (size_t first = 0; first < count; strip++) {
        uint64_t wanted = (uint64_t)guest_count * OWN_PER_GUEST;
        wanted = wanted > LEAST_PER_STRIP ? wanted : LEAST_PER_STRIP;
        size_t end = wanted < count - first ? first + (size_t)wanted : count;
        float next_strip_y = end < count ? boxes[id_of(by_y[end])].min.y : 0;

        index->strip_end[strip] = (uint32_t)entry_count;
        entry_count += guest_count + (end - first);

        /* Each id is written, then kept or not: a branch here would be mispredicted too often. */
        size_t kept = 0;
        for (size_t i = 0; i < guest_count; i++) {
            uint32_t id = guests[i];
            spans[id].last = strip;
            guests[kept] = id;
            kept += boxes[id].max.y >= next_strip_y;
        }
        for (; first < end; first++) {
            uint32_t id = id_of(by_y[first]);
            spans[id] = (strip_span){strip, strip};
            guests[kept] = id;
            kept += boxes[id].max.y >= next_strip_y;
        }
        guest_count = kept;
    }
    index->strip_count = strip;
    index->entries.count = entry_count;
}

/* Deals the boxes out from left to right, which moves each strip_end from the start to the end. */
static void deal_to_strips(col_index *index, const keyed_id *by_x, size_t count)
{
    uint32_t *ids = index->entries.id;
    uint32_t *next_entry = index->strip_end;
    for (size_t i = 0; i < count; i++) {
        uint32_t id = id_of(by_x[i]);
        strip_span span = index->spans[id];
        ids[next_entry[span.first]++] = id;
        for (uint32_t strip = span.first + 1; strip <= span.last; strip++)
            ids[next_entry[strip]++] = id | GUEST;
    }
}

void col_priv_order_by_strips(col_index *index, const col_box *boxes, size_t count)
{
    for (size_t id = 0; id < count; id++)
        index->order[id] = keyed(boxes[id].min.y, id);
    cut_strips(index, boxes, col_priv_sort(index->order, index->spare, count), count);

    for (size_t id = 0; id < count; id++)
        index->order[id] = keyed(boxes[id].min.x, id);
    deal_to_strips(index, col_priv_sort(index->order, index->spare, count), count);
}
