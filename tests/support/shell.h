/* A stand-in for the user's shell: it leads a terminal's session and runs one foreground job.
 *
 * A program started straight in a new session is an orphaned process group, which the kernel does
 * not stop on SIGTSTP. */
#ifndef GRIDWIT_TESTS_SHELL_H
#define GRIDWIT_TESTS_SHELL_H

/* Call after fork(). Returns only in the job, whose standard streams are then `terminal`. The shell
 * writes ints to `reports`: the job's process id, then each status that waitpid() gives for it. */
void shell_start_job(int terminal, int reports);

#endif
