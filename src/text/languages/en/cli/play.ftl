# The full-screen game. $key is the name of a key.

play-no-json = `play` prints no JSON; --save FILE keeps the game as JSON
play-no-screen = `play` needs a terminal to draw on; `hint` and `explain` work without one
play-no-keyboard = `play` needs a terminal to read keys
play-unreadable-keys = cannot read the keys
play-resume = the game is saved; resume it with: whydoku play { $path }
play-left-alone = { $other } holds something other than this game, and is left as it is
play-last-resort = { $error }; here is the game:

play-no-empty-grid = cannot make an empty grid
play-no-puzzle = the input holds no puzzle
play-no-puzzle-pasted = there is no puzzle in it
play-would-lose-others = saving in { $path } would lose its other puzzles: name another file
play-note = Note: { $note }.
play-size-ignored = --size is for an empty grid, and this puzzle has its own
play-first-of-several = this is the first of several puzzles; --pick N takes another
play-resumed = resumed from { $path }
play-will-save-aside = { $other } is not this game, so saving will leave it alone and use { $path }

## Notices

play-idle-key = That key does nothing here; { $key } lists those that do.
play-no-undo = There is nothing to undo.
play-no-redo = There is nothing to redo.
play-solving-key = That key is for solving. Enter starts the game.
play-paste-in-editor = To paste a puzzle, first press { $key } for the editor.
play-bad-paste = The paste could not be read: { $error }.
play-edit-given = If it was mistyped, { $key } edits it.
play-saved = Saved in { $path }.
play-saved-aside = Saved in { $path }. { $other } holds something else, and is left as it is.
play-not-saved = Not saved: { $error }. Ctrl-C twice leaves, and keeps it elsewhere.
play-save-first = Save your work in { $path } first?
play-anyway = Press Enter again to play it as it is.
play-ask-why-not = Why not which symbol in { $cell }? Type it.
play-ask-highlight = Type the symbol to find, or Space for none.
play-ask-tint = Type the pencil mark to colour in { $cell }, or Space to clear all colours.
play-ask-level = Take the steps up to which level? { $levels }
play-too-small = The window is too small.

## The status line

play-mode-editor = Editor
play-mode-tutor = Tutor
play-mode-pencil = Pencil
play-mode-pen = Pen
play-clues = clues: { $count }
play-to-go = { $count } to go
play-rows-in-view = rows { $first }-{ $last } of { $count }
play-columns-in-view = columns { $first }-{ $last } of { $count }
play-unsaved = unsaved
play-in-house = in { $house }

## Beside the board

play-thinking = Thinking. Esc gives up.
play-checking = Checking...
play-again = Press { $key } again for more.
play-new = A new puzzle
play-new-how = Type the clues row by row, with a space or a dot for each empty cell. Or paste a whole
    puzzle, in any format.
play-legend = Keys: { $legend }
play-solved = Solved. Well done!
play-no-solution = This puzzle has no solution. Press { $key } to see why.
play-full-but-wrong = The grid is full, but not right. Press { $key } to see where.
play-clash = The digits marked ! clash.
play-several = This puzzle has several solutions. Press { $key } to see where they differ.
play-pencil = A symbol now adds its pencil mark, or rubs it out.
play-welcome = Move with the arrows and type to fill a cell. If you are stuck, press { $key } for a hint.
play-look-here = look here
play-one-digit-shown = only { $digit } is pencilled
play-page = { $page }/{ $count }: { $key } for more
