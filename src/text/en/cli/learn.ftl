learn-pick-one = `whydoku learn ID` teaches one, with an example.
learn-several-for-svg = --svg draws one technique, and that name covers { $count }
