# Cells that may have been misread from a picture.

doubt-how = { $count ->
    [one] { $cells }, marked ?, may have been misread.
   *[other] The cells marked ? may have been misread: { $cells }.
} Look at the picture, and enter the right digit there, or erase it.
