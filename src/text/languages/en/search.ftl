search-timed-out = a time or work limit came before the answer
search-unknown-backend = expected avx512, avx2 or portable, found { $found }
search-unsupported-backend = this processor cannot run the { $name } back end
