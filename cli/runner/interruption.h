/* Putting off a signal that would end us, until there has been time to clean up. */
#ifndef CLI_RUNNER_INTERRUPTION_H
#define CLI_RUNNER_INTERRUPTION_H

void interruptions_catch(void);

/* Becomes readable when such a signal has arrived. */
int interruption_descriptor(void);

/* Restores the signals, and ends the program by the one that arrived, if any did. */
void interruptions_release(void);

#endif
