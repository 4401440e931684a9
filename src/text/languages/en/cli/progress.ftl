progress-how = Try `whydoku learn { $id }` and `whydoku practice { $id }`, or `whydoku practice` for a mix.
progress-kept-in = The record is kept in { $file }.
progress-off = WHYDOKU_PROGRESS is off, so nothing is added to { $file }.
progress-no-home = there is no home folder to keep progress in; set WHYDOKU_HOME
progress-not-kept = progress is not being kept: { $error }
progress-set-aside = { $file }: { $fault }; it is kept as { $aside }, and a new record starts
