/* Weighs courses of action by playing each on, many times, in the game as one side knows it. */
#ifndef OPPONENT_LOOKAHEAD_H
#define OPPONENT_LOOKAHEAD_H

#include "opponent/plan.h"

#define MOST_COURSES 48

/* A policy for the side, and perhaps a unit that is to go at once with this task. */
struct course_of_action {
    int policy, unit;
    struct task task;
    uint64_t print; /* of what it comes to, by which two that are the same are known */
    int64_t worth;  /* of all its playouts */
};

struct lookahead {
    struct go *go;
    int side;
    int turns;          /* that it plays, after the one in hand */
    long budget, began; /* in steps */
    bool has_unseen;    /* the side can tell that there is a hidden enemy */
    int courses, playouts;
    struct course_of_action
        course[MOST_COURSES]; /* the first stands unless it is clearly bettered */
};

/* It leaves the game as the side knows it in the mind. False if there is no memory. */
bool begin_lookahead(struct lookahead *ahead, struct go *go, int side, int turns, long budget);

/* One that comes to the same as an earlier one is dropped. */
void propose(struct lookahead *ahead, struct course_of_action course);

/* The weaker half is dropped at each round. */
const struct course_of_action *best_course(struct lookahead *ahead);

#endif
