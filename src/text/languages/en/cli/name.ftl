cli-name-unknown = { name-unknown }; `whydoku learn` lists them
