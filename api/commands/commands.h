// Each command takes the arguments after its name, ending with NULL, and returns the exit status.
#ifndef TAKEAWAY_COMMANDS_H
#define TAKEAWAY_COMMANDS_H

enum { EXIT_OK = 0, EXIT_FAILED = 1, EXIT_USAGE = 2 };

int command_serve(char *const *arguments);
int command_solve(char *const *arguments);
int command_analyze(char *const *arguments);
int command_review(char *const *arguments);
int command_table(char *const *arguments);
int command_games(char *const *arguments);
int command_judge(char *const *arguments);
int command_problems(char *const *arguments);
int command_generate(char *const *arguments);
int command_check(char *const *arguments);
int command_healthcheck(char *const *arguments);

#endif
