# The browser app's own words. None takes an argument.

page-nav-play = Play
page-nav-bring = Puzzles
page-nav-set = Set
page-nav-learn = Learn
page-nav-teach = Teach
page-close = Close
page-cancel = Cancel
page-working = Thinking…
page-copy = Copy
page-copied = Copied
page-link = Link
page-done = done
page-language = Language

## Faults

page-cannot-open = This cannot be opened
page-to-game = Back to my game
page-no-page = There is no such page.
page-no-game = This browser does not have that game. A game stays on the device where it was begun.
page-no-answer = No answer came. Your work is kept; try again.
page-not-kept = The browser will not store this, so it will be lost when the page closes. Delete old games, or
    save this one as a file.
page-file-too-large = This file is too large. The limit is 3 MB.
page-progress-set-aside = Your record of progress could not be read. It is kept aside, and a new one starts.

## Playing

page-grid = Sudoku grid
page-digits = Digits
page-tools = What a digit does
page-rules = Rules
page-tutor = Tutor
page-welcome = Pick a cell, then a digit. Stuck? Ask for a hint. To bring a puzzle of your own, go to Puzzles.
page-pen = Pen
page-corner = Corner
page-centre = Centre
page-why-not = Why not?
page-erase = Erase
page-colour = Colour
page-automatic = Auto marks
page-undo = Undo
page-redo = Redo
page-hint = Hint
page-mistakes = Where did I go wrong?
page-solved = Solved. Well done!
page-more = More
page-watch = Watch the solve
page-save = Save as a file
page-share = Get a link
page-edit = Edit the puzzle
page-restart = Start again
page-know = I know these: take all the steps up to this level for me.
page-play-keys = Drag to select several cells. A digit with no cell selected is picked out everywhere. Keys: arrows
    move, and with Shift select; Z pen, X corner, C centre, V colour, A auto marks, H hint, W mistakes, N why not,
    Ctrl-Z undo, Esc close.
page-back = Back
page-next = Next
page-do-it = Do it
page-mend = Undo them
page-take-over = Take over
page-link-by-link = Link by link
page-step = Step

## Bringing a puzzle

page-bring-own = Bring your own
page-bring-paste = Paste a grid, a line of digits, or a link from SudokuPad or another site
page-bring-read = Open it
page-bring-camera = Take a photo of it
page-picture = The grid in your picture
page-picture-compare = This is what was read from your picture. Check that the board matches it.
page-picture-is-right = The board is right
page-bring-type = Type it into a grid
page-bring-file = Or open a file, a photo or a screenshot
page-bring-new = A new puzzle
page-bring-make = Make one
page-bring-games = Your games
page-untitled = Sudoku
page-delete = Delete
page-delete-sure = Delete this game?
page-level = Level
page-minutes = Minutes
page-size = Size
page-kind = Kind
page-any = Any
page-beginner = Beginner
page-classic = Classic
page-variant-killer = Killer
page-variant-thermo = Thermometers
page-variant-arrow = Arrows
page-variant-kropki = Kropki dots
page-variant-xv = X and V
page-variant-whisper = Whispers
page-variant-renban = Renban
page-variant-anti-knight = Anti-knight
page-variant-jigsaw = Jigsaw
page-variant-diagonal = Diagonal

## Setting

page-tool = Draw
page-total = Total
page-blank = Start an empty grid
page-apply = Apply
page-as-text = The puzzle as text
page-as-text-how = Add any other rule on a line of its own, such as anti-knight or sandwich 10 r3.
page-set-how-givens = Pick a cell and a digit. With a keyboard, type in reading order, with a dot for each empty cell.
page-set-how-region = Drag from inside a region over the cells that should join it.
page-set-how-cage = Drag over a cage's cells, and then type its total. With a keyboard, select them and press Enter.
page-set-how-clue = Drag along the cells, from the bulb or the circle. With a keyboard, select them and press Enter.
page-tool-givens = Givens
page-tool-region = Regions
page-tool-cage = Cage
page-tool-thermo = Thermometer
page-tool-arrow = Arrow
page-tool-whisper = Whisper
page-tool-renban = Renban
page-tool-palindrome = Palindrome
page-tool-region-sum = Region sum line
page-tool-white-dot = White dot
page-tool-black-dot = Black dot
page-tool-x = X
page-tool-v = V
page-tool-odd = Odd cell
page-tool-even = Even cell

## Learning

page-progress = Your progress
page-go-on = Go to that lesson
page-mixed = Practise a mix
page-keep-progress = Keep my progress on this device
page-variants = Variants
page-practise = Practise this
page-drill = Drill
page-drill-how = Pick a cell, and then the digit.
page-remove = Remove
page-place = Place
page-show-me = Show me
page-next-drill = Next drill

## Homework

page-teach-make = Make an assignment
page-title = Title
page-source = Made of
page-source-new = New puzzles
page-source-drills = Drills
page-source-own = My own puzzles
page-count = How many
page-technique = Technique
page-teach-own = Paste your puzzles
page-help = Help that is allowed
page-help-hints = Hints, and finding mistakes
page-help-mistakes = Only finding mistakes
page-help-none = None
page-teach-own-language = That of each pupil's device
page-teach-go = Make the link
page-teach-trust = The link holds the whole assignment, and nothing is sent anywhere. So it is all on trust: a pupil
    can get help elsewhere, or change the report.
page-teach-ready = Give this to your pupils
page-teach-code = A QR code of the link
page-teach-no-code = This is too long for a QR code. Send the link, or set fewer puzzles.
page-teach-local = This address works only on this computer. For pupils, make the link from an address that they can reach.
page-teach-try = See it as a pupil
page-teach-print = Worksheet (PDF)
page-assignment = Assignment
page-to-task = Back to the assignment
page-task-hints = You may ask for hints. They are counted.
page-task-mistakes = You may ask where you went wrong. That is counted.
page-task-none = This is to be done without help.
page-report = Your report
page-report-how = When you have finished, send this to your teacher.
page-name = Your name
