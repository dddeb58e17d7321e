/* Box2D's tree. Each circle's box has a margin, which is the setting, and the pairs of boxes are
 * kept between frames, so the tree is searched only for a circle that leaves its box. */
#include <box2d/b2_broad_phase.h>

#include <vector>

#include "crowds.h"

namespace
{

class tree_finder
{
  public:
    tree_finder(const col_circle *crowd, size_t count, float box_margin)
        : circles(crowd), margin(box_margin), boxes(count), proxies(count), moved(count)
    {
        for (size_t i = 0; i < count; i++) {
            boxes[i] = bounds(i, margin);
            proxies[i] = tree.CreateProxy(boxes[i], const_cast<col_circle *>(&circles[i]));
        }
        tree.UpdatePairs(this);
    }

    size_t find(col_pair *hits)
    {
        move_boxes();

        /* One pass drops the pairs that the tree is about to report again, and tests the rest. */
        size_t kept = 0;
        size_t count = 0;
        for (const col_pair pair : near) {
            if (moved[pair.a] | moved[pair.b])
                continue;
            near[kept++] = hits[count] = pair;
            count += circles_overlap(&circles[pair.a], &circles[pair.b]);
        }
        near.resize(kept);

        tree.UpdatePairs(this);
        for (size_t i = kept; i < near.size(); i++) {
            hits[count] = near[i];
            count += circles_overlap(&circles[near[i].a], &circles[near[i].b]);
        }
        return count;
    }

    /* Called by UpdatePairs. */
    void AddPair(void *a, void *b)
    {
        near.push_back({id_of(a), id_of(b)});
    }

  private:
    uint32_t id_of(void *circle) const
    {
        return static_cast<uint32_t>(static_cast<col_circle *>(circle) - circles);
    }

    b2AABB bounds(size_t i, float extra) const
    {
        const col_vec c = circles[i].center;
        const float reach = circles[i].radius + extra;
        return {{c.x - reach, c.y - reach}, {c.x + reach, c.y + reach}};
    }

    void move_boxes()
    {
        for (size_t i = 0; i < boxes.size(); i++) {
            moved[i] = !boxes[i].Contains(bounds(i, 0));
            if (moved[i]) {
                boxes[i] = bounds(i, margin);
                tree.MoveProxy(proxies[i], boxes[i], {0, 0});
            }
        }
    }

    const col_circle *circles;
    float margin;
    b2BroadPhase tree;
    std::vector<b2AABB> boxes;
    std::vector<int32> proxies;
    std::vector<uint8_t> moved;
    std::vector<col_pair> near;
};

void *create(const col_circle *circles, size_t count, float margin)
{
    return new tree_finder(circles, count, margin);
}

size_t find(void *state, col_pair *hits)
{
    return static_cast<tree_finder *>(state)->find(hits);
}

void destroy(void *state)
{
    delete static_cast<tree_finder *>(state);
}

} // namespace

/* At first every circle is in the middle of its box, and frames cost too little. */
const finder box2d_finder = {"b2BroadPhase, margin", 100, create, find, destroy};
