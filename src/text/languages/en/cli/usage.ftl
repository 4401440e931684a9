# A command line that cannot be run.

usage-no-command = put a command before the puzzle, such as explain, hint or check
usage-two-formats = give --json or --to, but not both
usage-singles-stay = --techniques cannot leave out singles: all of them are still used

## A flag's value.

usage-expected-from-one = expected a whole number, from 1
usage-expected-ending = expected a name that ends in .{ $ending }
usage-expected-seconds = expected a number of seconds above 0, such as 2.5
usage-expected-box = expected rows by columns, such as 2x3
usage-expected-choice = not one of the choices
usage-no-messages = { $folder } holds no .ftl files of messages
