count-at-limit = el recuento se ha cortado en el límite; prueba con --estimate, o con --limit 0 para seguir
count-stopped = se ha llegado a un límite de tiempo o de trabajo tras { $found } soluciones
count-too-few-samples = se ha llegado a un límite antes de que el muestreo diera con suficientes soluciones
