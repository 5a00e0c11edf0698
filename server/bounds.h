/* What the server will bear. assegai-server(6) states each of these. */
#ifndef SERVER_BOUNDS_H
#define SERVER_BOUNDS_H

#define LARGEST_ROSTER (1 << 20) /* bytes; any other body may be as long as a command */
#define LONGEST_KEY 128
#define LONGEST_PLAYER 255
#define MOST_DICE 2000

#define MOST_CONNECTIONS 400 /* well inside what select(2) can watch */
#define MOST_PER_ADDRESS 64
#define SILENT_SECONDS 15
#define USUAL_RATE 200 /* requests a second, for each address */
#define BURST_SECONDS 5

#define MOST_SEATS 34 /* the umpire, the spectators and the sides */
#define MOST_UNREAD_EVENTS 64
#define PING_SECONDS 5

#define MOST_QUESTIONS 8
#define MOST_LONG_QUESTIONS 3
#define QUICK_SECONDS 0.25 /* of processor time, after which a question is long */
#define QUESTION_SECONDS 120
#define QUESTION_MEGABYTES 512
#define ORDER_SECONDS 60

#define WATCH_SECONDS 0.5           /* between looks at the battle file */
#define LARGEST_BATTLE (64LL << 20) /* bytes, beyond which only the umpire adds to it */
#define LARGEST_LEDGER (16LL << 20) /* beyond which its older half is dropped */

#endif
