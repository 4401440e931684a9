learn-pick-one = `whydoku learn ID` enseña una, con un ejemplo.
learn-several-for-svg = --svg dibuja una sola técnica, y ese nombre abarca { $count }
learn-none-of-size = no se conoce ningún ejemplo de eso en una cuadrícula de { $size }x{ $size }; la mayoría son
    de 9x9, muchos de 6x6, y los únicos también de 4x4
