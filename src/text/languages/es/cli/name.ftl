cli-name-unknown = { name-unknown }; `whydoku learn` da la lista
