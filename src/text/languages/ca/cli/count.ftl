count-at-limit = el recompte s'ha tallat al límit; prova amb --estimate, o amb --limit 0 per continuar
count-stopped = s'ha arribat a un límit de temps o de feina després de‿{ $found } solucions
count-too-few-samples = s'ha arribat a un límit abans que el mostreig trobés prou solucions
