progress-how = Prova `whydoku learn { $id }` i `whydoku practice { $id }`, o `whydoku practice` per barrejar
    tècniques.
progress-kept-in = El registre es desa a { $file }.
progress-off = WHYDOKU_PROGRESS està desactivat, així que no s'afegeix res a { $file }.
progress-no-home = no hi ha cap carpeta personal on desar el progrés; defineix WHYDOKU_HOME
progress-not-kept = el progrés no s'està desant: { $error }
progress-set-aside = { $file }: { $fault }; es desa com a { $aside } i es comença un registre nou
