search-timed-out = s'ha arribat a un límit de temps o de feina abans que a la resposta
search-unknown-backend = s'esperava avx512, avx2 o portable, però hi ha { $found }
search-unsupported-backend = aquest processador no pot fer servir el motor { $name }
