learn-pick-one = `whydoku learn ID` teaches one, with an example.
learn-several-for-svg = --svg draws one technique, and that name covers { $count }
learn-none-of-size = no example of that is known on a { $size }x{ $size } grid; most are on 9x9, many on 6x6, and the singles on 4x4
