#include "rules/fire_weight.h"

/* The face of a small square is too few men for its volley to carry weight. */
bool is_sniping(const struct rulebook *book, const struct fire_plan *plan,
                const struct unit *target)
{
    const bool full_volley = plan->order.volley && plan->firers.figures >= LEAST_FORMED;
    return feels_by_weight(book, fit(target)) && !plan->at_machine && !plan->order.defensive &&
           !full_volley && !plan->firers.gun_count &&
           !(plan->firers.main->notes & NOTE_FORCES_TEST) && 2 * plan->firers.figures < fit(target);
}

struct shock weigh_shock(const struct rulebook *book, const struct fire_plan *plan,
                         struct shock shock, const struct losses *losses, int figures)
{
    const int felt = casualties_felt(losses);
    if (plan->sniping && felt < least_telling(figures))
        return (struct shock){.rows = plan->order.situations, .slight = true};
    if (feels_by_weight(book, figures) && !plan->at_machine && felt >= least_heavy(figures))
        shock.rows |= BIT(S_HEAVY_CASUALTIES);
    return shock;
}

void weigh_fire(struct play *play, const struct fire_plan *plan, int figures,
                struct fire_outcome *outcome)
{
    const unsigned usual = outcome->shock.rows | loss_rows(&outcome->losses, figures);
    const int felt = casualties_felt(&outcome->losses);
    outcome->shock = weigh_shock(play->book, plan, outcome->shock, &outcome->losses, figures);
    if (outcome->shock.slight) {
        stage(play, "Ruling");
        say(play, "sniping must fell %d of %d to pin or shake them (weight-of-fire)",
            least_telling(figures), figures);
    } else if (outcome->shock.rows & ~usual & BIT(S_HEAVY_CASUALTIES)) {
        stage(play, "Ruling");
        say(play, "%d of %d are heavy casualties (weight-of-fire)", felt, figures);
    }
}

void press_on_terms(const struct rulebook *book, const struct unit *unit, int felt, int figures,
                    struct shifts *terms)
{
    threat_terms(book, unit, losses_felt(book, felt, figures),
                 feels_by_weight(book, figures) ? "twelfths lost (weight-of-fire)" : "casualties",
                 terms);
}
