/* The words of a report's story. A name may be singular or plural, so no verb here shows which. */
#include "command/sheets/scene.h"

/* What is said of the actors: before the target's name, and after the place. */
static const struct {
    const char *did, *then;
} deeds[DEED_COUNT] = {[NO_DEED] = {"", ""},
                       [DEED_MOVED] = {"moved", ""},
                       [DEED_ADVANCED] = {"advanced", ""},
                       [DEED_RETIRED] = {"drew back", ""},
                       [DEED_ARRIVED] = {"came onto the field", ""},
                       [DEED_APPEARED] = {"came out of hiding", ""},
                       [DEED_SQUARED] = {"formed square", ""},
                       [DEED_ESCAPED] = {"got safely away", ""},
                       [DEED_SEIZED] = {"seized", ""},
                       [DEED_TOOK] = {"took", ""},
                       [DEED_FIRED] = {"fired on", ""},
                       [DEED_BALKED] = {"would not charge", ""},
                       [DEED_ATTACKED] = {"tried to close with", ""},
                       [DEED_SHORT] = {"charged", ", but fell short"},
                       [DEED_REPULSED] = {"charged", ", but could not get through the fire"},
                       [DEED_SCATTERED] = {"charged", ", and drove them off"},
                       [DEED_FOUGHT] = {"fought hand to hand with", ""},
                       [DEED_WON] = {"fell upon", ", and won the fight"},
                       [DEED_LOST] = {"closed with", ", but had the worst of it"},
                       [DEED_OVERRAN] = {"overran", ""}};

/* "the British" and "the Zulus", but "Red". */
static struct phrase people_text(const struct game *game, int side, const char *the)
{
    const char *name = side_name(game, side);
    const size_t length = strlen(name);
    const bool takes_the = length > 1 && strchr("sh", name[length - 1]) && !strchr(name, ' ');
    return phrase("%s%s", takes_the ? the : "", titled(name).text);
}

/* "the ford" and "the Wadi", but "Devil's Pass". */
static struct phrase spot_text(const char *name)
{
    const bool is_common = strcmp(titled(name).text, name) != 0 && strncmp(name, "the ", 4) != 0;
    if (!strncmp(name, "The ", 4))
        return phrase("the %s", name + 4);
    return phrase("%s%s", is_common ? "the " : "", name);
}

static struct phrase actors_text(const struct game *game, const struct scene *scene)
{
    const int named = scene->actors > MOST_ACTORS ? MOST_ACTORS - 1 : scene->actors;
    struct phrase text = {""};
    if (scene->deed == DEED_TOOK)
        return people_text(game, scene->side, "The ");
    for (int i = 0; i < named; i++)
        phrase_add(&text, i + 1 < scene->actors ? ", " : " and ", "%s",
                   titled(scene->actor[i]).text);
    if (named < scene->actors)
        phrase_add(&text, " and ", "%d more units", scene->actors - named);
    return text;
}

static const char *morale_text(const struct fate *fate)
{
    static const char *const falls[DESTROYED + 1] = {[SHAKEN] = "wavered",
                                                     [BROKEN] = "broke",
                                                     [ROUTED] = "fled in rout",
                                                     [FRENZIED] = "went into a frenzy"};
    if (fate->before == fate->after || fate->after == DESTROYED)
        return NULL;
    if (calm_level(fate->before) >= BROKEN && fate->after < fate->before)
        return "rallied";
    return fate->after > calm_level(fate->before) ? falls[fate->after] : NULL;
}

/* The word "figures" is needed only once in a sentence. */
static struct phrase losses_text(const struct fate *fate, bool says_figures)
{
    const int lost = fate->fell + fate->taken;
    if (fate->after == DESTROYED)
        return phrase("%s", fate->fell ? "lost every man" : "surrendered");
    if (!fate->fell)
        return phrase("lost %d prisoner%s", lost, plural(lost));
    struct phrase text = phrase("lost %d", lost);
    if (says_figures)
        phrase_add(&text, " ", "figure%s", plural(lost));
    if (fate->taken)
        phrase_add(&text, " ", "(%d captured)", fate->taken);
    return text;
}

/* "lost 6 figures and broke"; or nothing. */
static struct phrase fate_text(const struct fate *fate, bool says_figures)
{
    const struct phrase losses = losses_text(fate, says_figures);
    const char *clause[] = {
        fate->disabled ? "became a wreck" : (fate->damaged ? "took damage" : NULL),
        fate->fell + fate->taken ? losses.text : NULL, fate->disabled ? NULL : morale_text(fate),
        fate->left_guns ? "abandoned the guns" : NULL,
        fate->left_table ? "ran from the field" : NULL};
    struct phrase text = {""};
    int left = 0;
    for (int i = 0; i < COUNT(clause); i++)
        left += clause[i] != NULL;
    for (int i = 0; i < COUNT(clause); i++)
        if (clause[i])
            phrase_add(&text, --left ? ", " : " and ", "%s", clause[i]);
    return text;
}

static void write_deed(const struct game *game, const struct scene *scene, struct buffer *out)
{
    buffer_printf(out, "%s%s %s", out->length ? " " : "", actors_text(game, scene).text,
                  deeds[scene->deed].did);
    if (scene->target)
        buffer_printf(out, " %s",
                      (scene->deed == DEED_TOOK ? spot_text : titled)(scene->target).text);
    if (scene->place)
        buffer_printf(out, " near %s", spot_text(scene->place).text);
    buffer_add(out, deeds[scene->deed].then);
}

static void write_fall(const struct game *game, const struct fallen *man, struct buffer *out)
{
    buffer_printf(out, "%s%s", out->length ? " " : "", NAME(man));
    if (man->side)
        buffer_printf(out, ", a commander of %s,", people_text(game, man->side, "the ").text);
    if (man->state == DEAD)
        buffer_add(out, " was killed.");
    else
        buffer_add(out, man->state == CAPTURED ? " was taken prisoner." : " fell wounded.");
}

/* The deed and its fates are one sentence, and each commander has his own. */
void write_scene(const struct game *game, const struct scene *scene, struct buffer *out)
{
    const size_t start = out->length;
    const char *link = scene->deed ? ": " : (start ? " " : "");
    bool says_figures = true;
    if (scene->deed)
        write_deed(game, scene, out);
    for (const struct fate *fate = scene->fate; fate < scene->fate + scene->fates; fate++) {
        const struct phrase text = fate_text(fate, says_figures);
        if (!*text.text)
            continue;
        if (scene->deed == DEED_FIRED && *link == ':' && fate->name == scene->target)
            buffer_printf(out, ", who %s", text.text);
        else
            buffer_printf(out, "%s%s %s", link, NAME(fate), text.text);
        says_figures &= !fate->fell || fate->after == DESTROYED;
        link = "; ";
    }
    buffer_add(out, out->length > start ? "." : "");
    for (int i = 0; i < scene->commanders; i++)
        write_fall(game, &scene->commander[i], out);
}
