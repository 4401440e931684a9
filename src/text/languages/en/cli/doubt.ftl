doubt-read = read from the picture{ $has_work ->
    [true] , with the player's digits in brackets:
   *[false] :
}
doubt-warning = { $cells }, marked ?, may have been misread; look at the picture, and put a cell right with
    --correct { $example }, or with =0 if it is blank
doubt-keys = If all is right, press { $key }.
doubt-bad-correction = expected a cell and its digit, such as r3c7=4, or r3c7=0 for a blank
doubt-several = --correct needs one puzzle; choose it with --pick
