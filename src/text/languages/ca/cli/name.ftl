cli-name-unknown = { name-unknown }; `whydoku learn` en dona la llista
