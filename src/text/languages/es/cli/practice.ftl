practice-heading = Ejercicio { $number } de { $count }
practice-how = f1c2=5 coloca un número y f1c2-5 lo quita. { practice-keys }
practice-keys = Escribe p para pedir una pista, r para ver la respuesta o q para salir.
practice-hint-words = p pista ayuda ? h
practice-show-words = r respuesta ver s
practice-quit-words = q salir fin
practice-no-drill = no se ha encontrado ninguna posición para este ejercicio; prueba con otra --seed
practice-score = Aciertos: { $right } ({ $at_once } a la primera). Pistas: { $hints }.
