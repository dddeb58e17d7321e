#include "lab/explain.h"

#include "lab/diagrams.h"

double share_rounded(double share)
{
    if (share > 0 && share < 0.1)
        return fmax(0.01, round(share * 100) / 100);
    return round(share * 10) / 10;
}

static const char *right_formula_id(const lab *l)
{
    for (int i = 0; i < lab_formula_count(l); i++) {
        const builtin *other = lab_formula_at(l, i).builtin;
        if (other && other->standing == STANDING_RIGHT)
            return other->id;
    }
    return "another";
}

static void remark_on_failure(const lab *l, outcome kind, notes *n)
{
    const builtin *chosen = lab_formula(l).builtin;
    const bool miss = kind == OUTCOME_MISS;
    const char *facts = miss ? "They overlap, but the formula says no."
                             : "They are apart, but the formula says hit.";
    const char *headline = miss ? "Miss" : "False hit";
    if (chosen && chosen->fault)
        note_remark(n, TONE_WARNING, headline, "%s %s Press F: %s is right.", facts, chosen->fault,
                    right_formula_id(l));
    else if (chosen)
        note_remark(n, TONE_WARNING, headline, "%s The method is right; this is rounding.", facts);
    else
        note_remark(n, TONE_WARNING, headline, "%s M maps every such place. F compares it with %s.",
                    facts, right_formula_id(l));
}

static void remark_on(const lab *l, col_relation truth, bool says, notes *n)
{
    static const char *const standings[] = {[STANDING_RIGHT] = "This formula is right",
                                            [STANDING_SHORTCUT] = "Right here, but a shortcut",
                                            [STANDING_MISTAKE] = "Right here, but not everywhere"};
    const builtin *chosen = lab_formula(l).builtin;
    const outcome kind = outcome_at(&l->duo->mover, &l->duo->target, says);
    if (kind == OUTCOME_FALSE_HIT || kind == OUTCOME_MISS)
        remark_on_failure(l, kind, n);
    else if (truth == COL_TOUCHING)
        note_remark(n, TONE_PLAIN, "Exactly touching",
                    "Whether this counts is a choice between < and <=, and no error. Here the "
                    "formula %s.",
                    says ? "counts it" : "does not count it");
    else if (!chosen)
        note_remark(n, TONE_PLAIN, "Your function is right here",
                    "Press N to look for a place where it fails. Save the file, and this window "
                    "follows.");
    else if (chosen->standing == STANDING_RIGHT)
        note_remark(n, TONE_GOOD, standings[chosen->standing], "%s", chosen->idea);
    else
        note_remark(n, TONE_PLAIN, standings[chosen->standing], "%s Press N to see it fail.",
                    chosen->idea);
}

static void note_verdicts(lab *l, const answer *reply, const col_contact *truth, notes *n)
{
    if (!subject_equals(l->answered, lab_formula(l)))
        note_verdict(n, "The formula is", "Running", TONE_PLAIN);
    else if (reply->error[0])
        note_verdict(n, "The formula gave", "No answer", TONE_WARNING);
    else
        note_verdict(n, "The formula says", reply->says ? "Hit" : "No hit",
                     reply->says ? TONE_HIT : TONE_PLAIN);
    note_contact(n, "The truth is", truth, " px");
}

formula_card lab_explain(lab *l, notes *n)
{
    const subject formula = lab_formula(l);
    const answer *reply = lab_ask(l, &l->duo->mover, &l->duo->target);
    const col_contact truth = col_measure(&l->duo->mover, &l->duo->target);
    note_verdicts(l, reply, &truth, n);

    const bool broken = l->learner && learner_status_of(l->learner) != LEARNER_READY;
    n->remark.is_code = broken;
    if (broken)
        note_remark(n, TONE_WARNING,
                    learner_version(l->learner) > 0 ? "Error: the last good version stays"
                                                    : "Error in your file",
                    "%s", learner_error(l->learner));
    else if (reply->error[0])
        note_remark(n, TONE_WARNING, "Your function failed", "%s", reply->error);
    else if (!formula.builtin && *learner_warning(l->learner))
        note_remark(n, TONE_WARNING, "A return may be missing", "%s", learner_warning(l->learner));
    else if (l->waiting)
        note_remark(n, TONE_PLAIN, "Your function is slow",
                    "These numbers are from its last answer.");
    else if (!n->remark.headline)
        remark_on(l, truth.relation, reply->says, n);

    if (!subject_equals(l->listed, formula))
        listing_open(&l->listing,
                     formula.builtin ? (const char *)formula.builtin->source
                                     : learner_source(l->learner),
                     formula.pair);
    l->listed = formula;
    listing_fill(&l->listing, reply);
    return (formula_card){lab_formula_id(l), lab_formula_index(l) + 1, lab_formula_count(l),
                          &l->listing};
}

static const map_result *map_to_show(const lab *l)
{
    const map_job job = lab_map_job(l);
    return l->map_shown ? error_map_latest(l->map, &job) : NULL;
}

/* While the next map is under way, the last one moves along with the target. */
static void draw_map(const lab *l, const stage *s, map_layer layer)
{
    const map_result *map = map_to_show(l);
    if (!map || map->error[0])
        return;
    const col_vec shift = vec_sub(stage_pixel(s, shape_center(&l->duo->target)),
                                  stage_pixel(s, shape_center(&map->job.target)));
    map_picture_draw(&map->picture, s, shift, layer);
}

/* On a small stage the whole legend would hide the map, so it gives only the two shares. */
static bool legend_is_brief(const stage *s)
{
    return s->frame.width < 700 * s->ui;
}

/* At the lower left, unless the target is there. */
static area legend_area(const lab *l, const stage *s)
{
    const bool brief = legend_is_brief(s);
    const col_vec size = vec_scaled(brief ? (col_vec){176, 61} : (col_vec){330, 84}, s->ui);
    const col_vec target = vec_sub(shape_center(&l->duo->target), box_center(s->view));
    const bool on_right = target.x < 0 && target.y > 0;
    const float margin = (brief ? 6.0F : 16.0F) * s->ui;
    return (area){roundf(s->frame.x + (on_right ? s->frame.width - size.x - margin : margin)),
                  roundf(s->frame.y + s->frame.height - size.y - margin), size.x, size.y};
}

static void describe_share(char *text, size_t size, const map_result *map, outcome kind, bool brief)
{
    const char *name = kind == OUTCOME_MISS ? "Misses" : "False hits";
    const double share = share_rounded(map_share(map, kind));
    if (kind == OUTCOME_AGREED_HIT)
        snprintf(text, size, "Agreed hit, by the mover's centre");
    else if (share == 0)
        snprintf(text, size, "%s: none", name);
    else
        snprintf(text, size, "%s: %g%%%s", name, share < 1000 ? share : round(share),
                 brief ? "" : " of the contact area");
}

static void draw_legend(const lab *l, const stage *s)
{
    const float ui = s->ui;
    const area box = legend_area(l, s);
    const text_style style = {FACE_SANS, 14 * ui, COLOR_TEXT, ALIGN_LEFT};
    const map_result *map = map_to_show(l);
    canvas_fill_box(&s->canvas, box, 8 * ui, COLOR_WINDOW);
    if (!map || map->error[0]) {
        const char *text = map ? "No map: your function failed. N says how." : "Mapping…";
        text_draw_wrapped(&s->canvas, style, area_grown(box, -10 * ui), text);
        return;
    }
    const bool brief = legend_is_brief(s);
    float y = box.y + 19 * ui;
    for (int kind = brief ? OUTCOME_FALSE_HIT : OUTCOME_AGREED_HIT; kind < PAINTED_OUTCOMES;
         kind++) {
        char text[80];
        describe_share(text, sizeof text, map, (outcome)kind, brief);
        map_draw_swatch(&s->canvas, (area){box.x + 13 * ui, y - 8 * ui, 15 * ui, 15 * ui}, ui,
                        (outcome)kind);
        text_draw_within(&s->canvas, style, box.x + 39 * ui, y, box.width - 44 * ui, text);
        y += 23 * ui;
    }
}

void lab_draw_under(const lab *l, stage *s)
{
    draw_map(l, s, MAP_UNDER_SHAPES);
    if (l->map_shown)
        stage_reserve(s, legend_area(l, s));
}

void lab_draw_over(const lab *l, stage *s)
{
    const builtin *chosen = lab_formula(l).builtin;
    draw_map(l, s, MAP_OVER_SHAPES);
    const diagram own = chosen ? chosen->diagrams : 0;
    /* Ranges show the same edges as the scene's labels would, and both would be a tangle. */
    const diagram hidden = own & DIAGRAM_RANGES ? DIAGRAM_EDGES : 0;
    diagrams_draw(s, l->duo, (scene_numbered(l->scene_number)->diagrams | own) & ~hidden);
    if (l->map_shown) {
        stage_dot(s, shape_center(&l->duo->mover), COLOR_INK, COLOR_PAPER);
        draw_legend(l, s);
    }
}
