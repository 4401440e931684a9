search-timed-out = se ha llegado a un límite de tiempo o de trabajo antes que a la respuesta
search-unknown-backend = se esperaba avx512, avx2 o portable, pero hay { $found }
search-unsupported-backend = este procesador no puede usar el motor { $name }
