/* An order is data: what is to be done, by whom, to whom and how. */
#ifndef GAME_ORDER_H
#define GAME_ORDER_H

#include "rules/action.h"
#include "rules/movement.h"

/* Each kind has a row in kinds.c, and `orders` shows them in this order. Each comment names the
 * order's units, where there are several, and its member of the union. */
enum order_kind {
    NO_ORDER,
    ORDER_TURN,  /* side: that starts, or NO_SIDE to find who chooses */
    ORDER_FIRST, /* side */
    ORDER_PASS,
    ORDER_PHASE,      /* phase: or 0 for the next */
    ORDER_FIRE,       /* firer, target; fire */
    ORDER_REACT,      /* the same */
    ORDER_DECLARE,    /* attacker, defender; charge */
    ORDER_CHARGE,     /* attackers, defender, and perhaps a third who reacts; charge */
    ORDER_STEAL,      /* the same */
    ORDER_MELEE,      /* attacker, defender; charge */
    ORDER_STAND,      /* defender, enemy */
    ORDER_CAPTURE,    /* captor, the guns' owner */
    ORDER_SPIKE,      /* the same */
    ORDER_MOVE,       /* move */
    ORDER_DOWN,       /* cover: or -1 for the cover that it has */
    ORDER_REORGANISE, /* form */
    ORDER_UP,
    ORDER_RECOVER,
    ORDER_SELF_RALLY,
    ORDER_PURSUE, /* perhaps its quarry; move */
    ORDER_MOUNT,
    ORDER_DISMOUNT,
    ORDER_LIMBER,
    ORDER_UNLIMBER,
    ORDER_RETAKE,
    ORDER_WITHDRAW,  /* cover */
    ORDER_SURRENDER, /* perhaps its captor */
    ORDER_ABANDON,
    ORDER_REVEAL,
    ORDER_FLY,
    ORDER_LAND,
    ORDER_PANIC,
    ORDER_RALLY,       /* unit, commander; word */
    ORDER_COMMUNICATE, /* sender, receiver; word */
    ORDER_TRANSFER,    /* the same */
    ORDER_GRANT,       /* leader, and receiver unless that is himself; word */
    ORDER_HOLD,        /* platoon */
    ORDER_DONE,
    ORDER_IDLE,
    ORDER_CONFIDENCE, /* test */
    ORDER_REACTION,   /* test */
    ORDER_HIDE,       /* hide */
    ORDER_JOIN,       /* the parts; whole */
    ORDER_REJOIN,     /* unit, its detachment */
    ORDER_ENTER,      /* unit, the formation that it runs into */
    ORDER_SPLIT,
    ORDER_DETACH,  /* detach */
    ORDER_CONCEDE, /* side */
    ORDER_KINDS
};

static inline bool is_fire(enum order_kind kind)
{
    return kind == ORDER_FIRE || kind == ORDER_REACT;
}

enum grant { GRANT_MOVE = 1, GRANT_CHARGE = 2 };

/* Whether friends stand before a jammed gun. */
enum exposure { AS_MEASURED, EXPOSED, SCREENED };
ASSERT_FROM_ZERO(AS_MEASURED, EXPOSED, SCREENED); /* the words for them give these numbers */

/* Where a move or a wheel is bound, on a table. */
struct goal {
    enum { NO_GOAL, TO_POINT, TOWARD_UNIT, FROM_UNIT, TO_FACING } kind;
    struct point point;
    int unit, facing;
};

struct order {
    enum order_kind kind;
    int units, actors;     /* those who act come first; only a charge has more than one */
    int unit[MAX_PARTIES]; /* ids */
    union {
        int side, phase, platoon, cover;
        struct {
            struct fire_order how;
            int face; /* of a square, from 1; or 0 for the one that bears */
        } fire;
        struct charge_order charge;
        struct move_order move;
        struct {
            int formation;    /* or -1 to keep its own */
            int ranks, width; /* or 0 */
            int exposed;      /* an enum exposure */
        } form;
        struct {
            unsigned situations;
            int threat; /* or NO_TEST to work it out */
        } test;
        struct {
            int range, skipped;
            enum grant grant;
        } word;
        struct {
            const char *area; /* may be empty */
            int size;         /* or NO_DISTANCE for what was given for another unit there */
        } hide;
        const struct unit *whole; /* its name, and how it is to stand */
        struct {
            int figures;
            const char *name;
        } detach;
    };
    struct goal goal; /* of a move, or of a reorganise that is a wheel */
    int seat;         /* the side whose player gave it, if not the umpire or the computer */
};

/* Where the order keeps its range, which is the first attacker's in a charge; or NULL. */
int *range_of(struct order *order);
/* The place in `unit` of the one that spends the action: 1 for a rally, whose commander does. */
int actor_of(const struct order *order);
/* Whether the unit that follows the actors, if the order names one, is an enemy. */
bool aims_at_enemy(enum order_kind kind);

#endif
