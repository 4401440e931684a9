lesson-particulars = Nivell: { $level }. Família: { $family }.
lesson-aliases = Altres noms: { $aliases }.
lesson-heading-spot = Com trobar-ho
lesson-heading-example = Un exemple
lesson-heading-practice = Per practicar
lesson-heading-all = Tècniques de sudoku

lesson-summary-full-house = Omple l'última casella buida d'una unitat.
lesson-idea-full-house = Una unitat és una fila, una columna o una caixa, i conté cada número una vegada. Quan
    només li queda una casella buida, hi va el número que falta.
lesson-spot-full-house = Busca una unitat gairebé plena i repassa els números fins a trobar el que no hi és.

lesson-summary-hidden-single = A un número li queda un sol lloc en una unitat.
lesson-idea-hidden-single = Cada unitat necessita tots els números. Si un número no pot anar a cap de les seves
    caselles buides tret d'una, va en aquesta, encara que n'hi poguessin anar d'altres.
lesson-spot-hidden-single = Tria un número que ja surti moltes vegades. Ressegueix amb la vista les files i
    columnes que el tenen, i mira quina caixa es queda amb un sol forat. Després fes el mateix amb files i
    columnes.

lesson-summary-naked-single = A una casella li queda un sol número.
lesson-idea-naked-single = Una casella no pot repetir cap número de la seva fila, columna o caixa: aquestes són
    les caselles que veu. Si entre totes descarten tots els números menys un, aquest és el seu.
lesson-spot-naked-single = Prova on es creuen una fila i una columna molt plenes. Si fas servir notes, busca una
    casella que només en tingui una.

lesson-summary-pointing = Una caixa tanca un número en una sola línia.
lesson-idea-pointing = Si tots els llocs d'un número en una caixa són a la mateixa fila o columna, aquesta línia
    rebrà el número dins la caixa. No pot anar a la resta de la línia.
lesson-spot-pointing = Quan busquis un únic amagat en una caixa, fixa't si els dos o tres llocs que queden estan
    alineats. Segueix aquesta línia fora de la caixa.

lesson-summary-claiming = Una línia tanca un número en una sola caixa.
lesson-idea-claiming = Si tots els llocs d'un número en una fila o columna són a la mateixa caixa, aquesta caixa
    rebrà el número dins la línia. No pot anar a la resta de la caixa.
lesson-spot-claiming = Agafa una línia amb poques caselles buides. Per a cada número que hi falti, mira si tots
    els seus llocs cauen a la mateixa caixa.

lesson-summary-naked-pair = Dues caselles d'una unitat comparteixen només dos números.
lesson-idea-naked-pair = Quan dues caselles d'una unitat només admeten els mateixos dos números, en va un a
    cadascuna. No cal saber quin va on: tots dos estan reservats i es treuen de les altres caselles de la
    unitat.
lesson-spot-naked-pair = Busca dues caselles amb les mateixes dues notes i mira si comparteixen una unitat. En
    poden compartir dues, i llavors les netegen totes dues.

lesson-summary-hidden-pair = Dos números només poden anar a dues caselles d'una unitat.
lesson-idea-hidden-pair = Quan dos números d'una unitat només poden anar a les mateixes dues caselles, les
    ocupen. Es poden esborrar tots els altres candidats d'aquestes dues caselles.
lesson-spot-hidden-pair = Apunta els números que tenen just dos llocs en una unitat, i busca'n dos que tinguin
    els mateixos.

lesson-summary-naked-triple = Tres caselles d'una unitat comparteixen només tres números.
lesson-idea-naked-triple = Tres caselles d'una unitat que entre totes només tenen tres números els faran servir
    tots tres. No cal que cap els tingui tots: 12, 23 i 13 formen un trio. Aquests números es treuen de les
    altres caselles de la unitat.
lesson-spot-naked-triple = En una unitat amb diverses caselles lliures, agafa les que tenen dues o tres notes i
    intenta reunir-ne tres sense que aparegui un quart número.

lesson-summary-hidden-triple = Tres números només poden anar a tres caselles d'una unitat.
lesson-idea-hidden-triple = Si tres números d'una unitat només poden anar a tres caselles, les ocupen, i no n'hi
    pot haver cap altre. No cal que cada número surti a totes tres.
lesson-spot-hidden-triple = Apunta els números que tenen dos o tres llocs en una unitat. Mira si n'hi ha tres
    que es quedin dins les mateixes tres caselles.

lesson-summary-x-wing = Dues línies tanquen un número en dues altres que les creuen.
lesson-idea-x-wing = Imagina dues files on un número només pot anar a les mateixes dues columnes. Les quatre
    caselles formen un rectangle, i el número n'ocupa una diagonal. En qualsevol cas totes dues columnes el
    reben allà, així que es treu de la resta. Files i columnes es poden intercanviar els papers.
lesson-spot-x-wing = Treballa amb un sol número. Marca cada fila on tingui just dos llocs i busca'n dues amb els
    llocs alineats. Després fes el mateix amb les columnes.

lesson-summary-swordfish = Tres línies tanquen un número en tres altres que les creuen.
lesson-idea-swordfish = Tres files necessiten un número tres vegades. Si tots els seus llocs són en tres
    columnes, les deixen servides, i el número es treu de les altres caselles d'aquestes columnes. Files i
    columnes es poden intercanviar els papers.
lesson-spot-swordfish = Per a un número, apunta les columnes de cada fila que tingui dos o tres llocs. Busca
    tres files que entre totes només facin servir tres columnes.

lesson-summary-skyscraper = Dos parells de llocs paral·lels, alineats per un extrem.
lesson-idea-skyscraper = Dues línies paral·leles tenen només dos llocs cadascuna per a un número, i un lloc de
    cadascuna és a la mateixa línia transversal. Aquests dos no el poden tenir alhora, així que el té almenys un
    dels altres dos, les teulades. Una casella que vegi totes dues teulades no el pot tenir.
lesson-spot-skyscraper = Busca un X-Wing amb una cantonada fora de lloc. El que es treu sol ser a les caixes de
    les teulades.

lesson-summary-two-string-kite = El parell d'una fila i el d'una columna es troben en una caixa.
lesson-idea-two-string-kite = Una fila i una columna tenen només dos llocs cadascuna per a un número, i un lloc
    de cadascuna és a la mateixa caixa. La caixa només n'admet un, així que almenys un dels extrems llunyans té
    el número. Una casella que vegi tots dos extrems no el pot tenir.
lesson-spot-two-string-kite = Per a un número, busca una caixa d'on surtin una fila i una columna amb dos llocs.
    Mira la casella que està alineada amb tots dos extrems llunyans.

lesson-summary-turbot-fish = Dos parells de llocs units per un extrem.
lesson-idea-turbot-fish = Dues unitats tenen només dos llocs cadascuna per a un número, i un lloc de l'una veu
    un lloc de l'altra. No el poden tenir tots dos, així que el té un dels dos extrems lliures, i es treu de les
    caselles que els veuen tots dos. L'Skyscraper i l'estel en són casos particulars; en els altres, una de les
    unitats és una caixa.
lesson-spot-turbot-fish = Comença per una caixa amb dos llocs per a un número. Busca a les línies que hi passen
    un extrem d'un altre parell.

lesson-summary-empty-rectangle = Una caixa tanca un número en una fila i una columna.
lesson-idea-empty-rectangle = Si tots els llocs d'un número en una caixa són en una fila i una columna, el
    número va en un braç d'aquesta creu o en l'altre. Afegeix-hi una línia amb dos llocs, un dels quals alineat
    amb un braç. Llavors el número és al lloc llunyà o a l'altre braç, així que no pot anar a la casella que els
    veu tots dos.
lesson-spot-empty-rectangle = Busca una caixa on els llocs d'un número formin una L, una T o una creu. Segueix
    cada braç cap enfora fins a trobar un extrem d'una línia de dos llocs.

lesson-summary-xy-wing = Una casella de dos números obliga a posar el mateix número en una de dues altres.
lesson-idea-xy-wing = Una casella, el pivot, és X o Y. Veu una casella que és X o Z, i una altra que és Y o Z.
    Sigui el que sigui el pivot, una d'aquestes dues ales serà Z. Una casella que les vegi totes dues no pot ser
    Z.
lesson-spot-xy-wing = Mira només les caselles amb dues notes. Busca'n tres que facin servir tres números en tres
    parelles diferents, de manera que una vegi les altres dues.

lesson-summary-xyz-wing = Un XY-Wing on el pivot també pot tenir el número.
lesson-idea-xyz-wing = El pivot és X, Y o Z, i veu una casella XZ i una altra YZ. Si no és Z ell mateix, fa que
    ho sigui una d'elles. Així doncs, una casella que les vegi totes tres no pot ser Z.
lesson-spot-xyz-wing = Comença per una casella amb tres notes. Busca dues de les seves parelles, una a la seva
    caixa i l'altra a la seva fila o columna. El que es treu és en aquesta línia, dins la caixa.

lesson-summary-w-wing = Dues parelles iguals unides pels dos llocs d'un número.
lesson-idea-w-wing = Dues caselles que no es veuen són, totes dues, X o Y. En una altra banda, una unitat només
    té dos llocs per a X, i cadascun veu una d'aquestes caselles. Si totes dues fossin X, la unitat es quedaria
    sense X. Així doncs, una d'elles és Y, i una casella que les vegi totes dues no ho és.
lesson-spot-w-wing = Busca dues caselles allunyades amb les mateixes dues notes, i un candidat que vegin totes
    dues. Després busca una unitat que les uneixi per l'altre número.

lesson-summary-unique-rectangle = Evita quatre caselles amb dos números que es podrien intercanviar.
lesson-idea-unique-rectangle = Quatre caselles lliures a les cantonades d'un rectangle, repartides en dues
    caixes, no poden acabar amb només dos números: es podrien intercanviar, i el sudoku tindria una segona
    solució. Si només en té una, alguna cantonada porta un altre número.
lesson-spot-unique-rectangle = Busca la mateixa parella de notes en dues o tres cantonades. Si són tres, la
    quarta perd tots dos números. Si són dues, mira què tenen en comú les notes de més de les altres cantonades.

lesson-summary-hidden-rectangle = Els únics llocs d'un número obligarien a formar un rectangle intercanviable.
lesson-idea-hidden-rectangle = Una cantonada d'un rectangle repartit en dues caixes només admet X o Y. A la fila
    i la columna de la cantonada oposada, X no té lloc fora del rectangle. Una Y en aquesta cantonada obligaria
    a posar X, Y, X a les altres, i els números es podrien intercanviar. Si la solució és única, aquesta
    cantonada no és Y.
lesson-spot-hidden-rectangle = Des d'una casella amb dues notes, busca tres cantonades més que les incloguin
    totes dues. Compta els llocs de cada número a les dues línies que passen per la cantonada oposada.

lesson-summary-avoidable-rectangle = No completis un rectangle intercanviable amb els teus números.
lesson-idea-avoidable-rectangle = Els números que has posat tu es podrien intercanviar igual que les notes;
    només les dades són fixes. Per això, si la solució és única, un rectangle repartit en dues caixes i sense
    cap dada a les cantonades no acaba mai amb només dos números.
lesson-spot-avoidable-rectangle = Distingeix els teus números de les dades. Quan tres dels teus siguin X, Y, X
    al voltant d'un rectangle així, la quarta cantonada no és Y.

lesson-summary-unique-loop = Evita un anell més llarg de caselles amb dos números que es podrien intercanviar.
lesson-idea-unique-loop = Sis o més caselles lliures poden formar un anell en què cada unitat que toca en conté
    just dues. Si acabessin amb només dos números, es podrien intercanviar. Si la solució és única, alguna
    casella de l'anell porta un altre número.
lesson-spot-unique-loop = Quan una mateixa parella de notes surti en moltes caselles, ves de l'una a l'altra per
    files i columnes, i mira si una casella amb una nota de més tanca l'anell.

lesson-summary-bug = Evita una graella on totes les caselles lliures tinguin dos números.
lesson-idea-bug = Si cada casella lliure tingués dos candidats, i cada candidat dos llocs a cadascuna de les
    seves unitats, les solucions anirien de dues en dues. Un sudoku amb solució única no hi arriba mai, així que
    un dels pocs candidats que espatllen el patró és cert.
lesson-spot-bug = Cap al final, mira si totes les caselles menys una tenen dues notes. En aquesta, el número bo
    és el que surt tres vegades a la seva fila.

lesson-summary-naked-quad = Quatre caselles d'una unitat comparteixen només quatre números.
lesson-idea-naked-quad = Quatre caselles d'una unitat que entre totes només tenen quatre números els faran
    servir tots quatre, així que aquests números es treuen de les altres caselles de la unitat.
lesson-spot-naked-quad = Prova en unitats amb moltes caselles lliures. Aparta les que tenen més notes i compta
    els números diferents de les que queden.

lesson-summary-hidden-quad = Quatre números només poden anar a quatre caselles d'una unitat.
lesson-idea-hidden-quad = Si quatre números d'una unitat només poden anar a quatre caselles, les ocupen, i no
    n'hi pot haver cap altre.
lesson-spot-hidden-quad = Prova en una unitat gairebé buida. Busca un grup de números que estiguin tots
    descartats a les mateixes caselles, sovint per una caixa o una línia molt plena.

lesson-summary-jellyfish = Quatre línies tanquen un número en quatre altres que les creuen.
lesson-idea-jellyfish = Si tots els llocs d'un número en quatre files són en quatre columnes, aquestes files
    deixen servides les columnes, i el número es treu de les seves altres caselles. Files i columnes es poden
    intercanviar els papers.
lesson-spot-jellyfish = Tria un número que gairebé no estigui col·locat. Apunta les columnes de cada fila amb
    quatre llocs o menys, i busca quatre files que només en facin servir quatre.

lesson-summary-finned-x-wing = Un X-Wing amb llocs de més a la caixa d'una cantonada.
lesson-idea-finned-x-wing = Un patró seria un X-Wing si no fos per un o dos llocs de més, l'aleta. O l'aleta té
    el número, o l'X-Wing és de debò. Una casella que l'X-Wing netejaria, i que a més veu l'aleta, perd el
    número en tots dos casos. Fins i tot pot faltar la cantonada del costat de l'aleta.
lesson-spot-finned-x-wing = Quan un X-Wing falli per poc, mira si els llocs que l'espatllen comparteixen caixa
    amb una cantonada. El que es treu és en aquesta caixa.

lesson-summary-law-of-leftovers = El que sobresurt d'una franja de línies coincideix amb el que hi entra.
lesson-idea-law-of-leftovers = En un sudoku irregular, unes quantes línies contigües contenen els mateixos
    números que igual nombre de regions. Si en treus les caselles que comparteixen, el que sobra de les línies
    conté els mateixos números que el que sobra de les regions. Un número que no té lloc en un costat es treu de
    l'altre.
lesson-spot-law-of-leftovers = Posa un regle entre dues files o columnes, on el creuin poques regions. Compara
    les caselles que sobresurten per cada costat.

lesson-summary-remote-pair = En un camí de parelles iguals, els dos números s'alternen.
lesson-idea-remote-pair = En un camí de caselles que són totes X o Y, i on cadascuna veu la següent, els números
    s'alternen. Dues caselles separades per un nombre senar de salts tenen una X i una Y, així que una casella
    que les vegi totes dues no en té cap.
lesson-spot-remote-pair = Busca quatre o més caselles amb les mateixes dues notes, i ves-les marcant com a
    parelles i senars.

lesson-summary-simple-coloring = Pinta de dos colors els llocs alternatius d'un número.
lesson-idea-simple-coloring = Quan una unitat té dos llocs per a un número, just un és cert. Pinta'ls de colors
    oposats i estén els colors per totes les unitats així. Un dels colors és tot cert. Per això, un lloc que veu
    tots dos colors és fals, i també ho és un color que surt dues vegades en una unitat.
lesson-spot-simple-coloring = Agafa un número amb moltes unitats de dos llocs i marca'ls amb dos signes, com ara
    un cercle i un quadrat, fins que no n'abastis cap més.

lesson-summary-finned-swordfish = Un Swordfish amb llocs de més en una caixa.
lesson-idea-finned-swordfish = Tres línies formarien un Swordfish si no fos per una aleta de llocs de més. O
    l'aleta té el número, o el Swordfish és de debò, així que el número es treu de les caselles que el Swordfish
    netejaria i que a més veuen l'aleta.
lesson-spot-finned-swordfish = Busca tres files que encaixin en tres columnes si passes per alt els llocs d'una
    caixa. Mira aquestes columnes dins aquella caixa.

lesson-summary-finned-jellyfish = Un Jellyfish amb llocs de més en una caixa.
lesson-idea-finned-jellyfish = Quatre línies formarien un Jellyfish si no fos per una aleta de llocs de més. O
    l'aleta té el número, o el Jellyfish és de debò, així que el número es treu de les caselles que el Jellyfish
    netejaria i que a més veuen l'aleta.
lesson-spot-finned-jellyfish = Copia els llocs d'un número en una graella en blanc. Passa per alt els llocs de
    més d'una caixa cada vegada, i busca quatre files dins quatre columnes.

lesson-summary-multi-coloring = Enfronta dos grups acolorits d'un mateix número.
lesson-idea-multi-coloring = L'acoloriment simple pot deixar grups separats, cadascun amb els seus dos colors.
    Si un color d'un grup veu un color d'un altre, no són certs tots dos, així que ho és un dels seus oposats.
    Un lloc que vegi tots dos oposats és fals. També ho és un color que vegi tots dos colors d'un altre grup.
lesson-spot-multi-coloring = Quan l'acoloriment s'encalli, comença un segon grup amb dos signes nous i busca
    unitats on els grups es trobin.

lesson-summary-3d-medusa = Acoloreix els candidats alternatius de tots els números.
lesson-idea-3d-medusa = Les dues notes d'una casella són una alternativa, igual que els dos llocs d'un número en
    una unitat. Acoloreix a través de totes dues coses, i un color continua sent tot cert. Un candidat que xoca
    amb tots dos colors és fals, i també ho és un color que incompleix una regla.
lesson-spot-3d-medusa = Comença com a l'acoloriment simple, i canvia de número cada vegada que arribis a una
    casella amb dues notes. Vigila si una casella o una unitat reuneix tots dos colors, o un d'ells dues
    vegades.

lesson-summary-x-chain = Una cadena de llocs alternatius d'un sol número.
lesson-idea-x-chain = Si un dels dos llocs d'un número en una unitat és fals, l'altre és cert, i això fa fals
    qualsevol lloc que vegi. Repetint-ho es demostra que, si el primer lloc de la cadena és fals, l'últim és
    cert. Una casella que vegi tots dos extrems no pot tenir el número.
lesson-spot-x-chain = Uneix amb una ratlla els llocs de cada unitat on el número només en tingui dos. Empalma
    tres o més ratlles allà on un extrem en vegi un altre.

lesson-summary-xy-chain = Una cadena de caselles amb dos números cadascuna.
lesson-idea-xy-chain = Si una casella amb dues notes no és Z, és l'altre número. Això treu una nota a la casella
    de dues següent, i la decideix, i així successivament. Si l'última resulta ser Z, un dels dos extrems és Z,
    i una casella que els vegi tots dos no ho és.
lesson-spot-xy-chain = En una graella amb moltes caselles de dues notes, tria'n dues que comparteixin un número
    i vegin totes dues un altre candidat igual. Després busca un camí entre elles.

lesson-summary-aic = Una cadena que barreja caselles i llocs.
lesson-idea-aic = Un enllaç fort uneix dos candidats dels quals almenys un és cert: les dues notes d'una
    casella, o els dos llocs d'un número. Un enllaç feble n'uneix dos que no ho poden ser alhora. Alterna'ls,
    amb un de fort a cada punta, i un dels extrems serà cert, així que tot el que xoqui amb tots dos és fals. Si
    a més els extrems xoquen entre ells, la cadena és un bucle, i cada enllaç feble treu candidats pel seu
    compte.
lesson-spot-aic = Comença en un enllaç fort i ves dient «si no és això, és allò; doncs no és aquell, doncs és
    aquest». Després de cada candidat cert, mira si té algun enemic en comú amb el del principi.

lesson-summary-grouped-aic = Una cadena on els enllaços poden ser grups de caselles.
lesson-idea-grouped-aic = Un enllaç no ha d'acabar per força en una sola casella. També serveix «el número és en
    una d'aquestes caselles», si el candidat següent les veu totes. Aquests grups surten de les caselles que una
    caixa comparteix amb una línia, i dels conjunts quasi tancats. A part d'això, la cadena funciona com
    qualsevol altra.
lesson-spot-grouped-aic = Quan una cadena s'aturi en una unitat amb tres o quatre llocs, mira si els que tens al
    davant són en una mateixa caixa i una mateixa línia, i continua des de tots alhora.

lesson-summary-wxyz-wing = Quatre caselles amb quatre números, dels quals només un es pot repetir.
lesson-idea-wxyz-wing = Quatre caselles tenen quatre números entre totes. Els llocs de tres d'ells es veuen tots
    entre ells, així que cadascun ocupa com a màxim una casella. Per tant cal el quart, Z, i una casella que en
    vegi tots els llocs no pot ser Z.
lesson-spot-wxyz-wing = Busca, en una caixa i una línia que la creuï, quatre caselles que serien un quartet nu
    si compartissin totes una unitat.

lesson-summary-sue-de-coq = Una caixa i una línia es reparteixen els números del seu encreuament.
lesson-idea-sue-de-coq = Agafa dues o tres caselles de l'encreuament d'una línia amb una caixa, juntament amb
    alguna més de la línia i alguna de la caixa. Si tenen tants números com caselles, i cap no hi pot sortir
    dues vegades, es fan servir tots. Cadascun es treu de la resta de la unitat que el tanca.
lesson-spot-sue-de-coq = Busca dues caselles d'un encreuament amb quatre números entre totes dues, o tres amb
    cinc. Després busca una casella de dues notes a la línia i una altra a la caixa, que prenguin parelles
    diferents d'aquests números.

lesson-summary-als-xz = Dos conjunts quasi tancats es disputen un número.
lesson-idea-als-xz = Un conjunt quasi tancat (ALS) són unes caselles d'una unitat amb un número més que
    caselles: si perd qualsevol número, necessita tots els altres. Quan dos conjunts no poden tenir X alhora, un
    d'ells el perd. Així doncs, un número Z que comparteixin és en l'un o en l'altre, i es treu de les caselles
    que en veuen tots els llocs en tots dos.
lesson-spot-als-xz = Comença per una casella de dues notes, que és el més petit d'aquests conjunts. Busca a les
    unitats del voltant un conjunt més gran que en tingui tots dos números.

lesson-summary-als-xy-wing = Un XY-Wing fet de conjunts quasi tancats.
lesson-idea-als-xy-wing = Un conjunt quasi tancat té un número més que caselles, així que només pot prescindir
    d'un. Un conjunt central es disputa X amb un segon conjunt, i Y amb un tercer. Se'n queda almenys un, així
    que un dels conjunts exteriors necessita tots els seus altres números. Un número que comparteixin els
    exteriors es treu de les caselles que en veuen tots els llocs en tots dos.
lesson-spot-als-xy-wing = Quan un XY-Wing falli perquè a una casella li sobra una nota, prova d'unir-la amb una
    veïna.

lesson-summary-als-chain = Una cadena de conjunts quasi tancats.
lesson-idea-als-chain = Un conjunt quasi tancat que perd un número necessita tots els altres. Llavors el conjunt
    següent en perd un d'aquests, i així successivament. Si negar Z al primer obliga a posar Z a l'últim, una
    casella que vegi totes les Z de tots dos no pot ser Z.
lesson-spot-als-chain = Segueix una cadena XY i, on cap casella de dues notes no la continuï, busca dues
    caselles amb tres números, o tres amb quatre.

lesson-summary-death-blossom = Cada número d'una casella tanca un conjunt, i tots contenen un mateix número.
lesson-idea-death-blossom = Cada candidat d'una casella, la tija, prendria un número a un conjunt quasi tancat,
    el seu pètal, que llavors necessitaria tots els altres. Si a tots els pètals Z n'és un, algun pètal té Z,
    sigui el que sigui la tija. Una casella que en vegi totes les Z no pot ser Z.
lesson-spot-death-blossom = Tria una tija amb dues o tres notes. Per a cadascuna, busca un conjunt petit on la
    tija vegi tots els llocs d'aquell número.

lesson-summary-aligned-exclusion = Prova totes les combinacions de dues o tres caselles.
lesson-idea-aligned-exclusion = Fes la llista de les maneres d'omplir dues o tres caselles. Ratlla les que
    repeteixen un número en una unitat, o deixen sense prou números les caselles properes. Un candidat que no
    surt en cap de les que queden és fals.
lesson-spot-aligned-exclusion = Tria dues caselles que vegin, totes dues, diverses caselles de dues notes, i
    escriu-ne les combinacions en una taula petita.

lesson-summary-franken-fish = Un peix amb caixes entre les seves línies.
lesson-idea-franken-fish = Per a un peix n'hi ha prou amb unes unitats que necessitin un número, i igual nombre
    d'altres que en cobreixin tots els llocs. Les caixes serveixen a tots dos costats, juntament amb les files
    de l'un i les columnes de l'altre. El número es treu de la resta de les unitats que cobreixen; si hi ha
    aleta, només on es vegi l'aleta.
lesson-spot-franken-fish = Quan dues files gairebé encaixin en tres columnes, busca una caixa amb els llocs en
    aquestes mateixes columnes.

lesson-summary-mutant-fish = Un peix fet d'unitats qualssevol.
lesson-idea-mutant-fish = A tots dos costats d'un peix es poden barrejar lliurement files, columnes i caixes. Si
    unes unitats necessiten un número una vegada cadascuna, i igual nombre d'altres en cobreixen tots els llocs,
    el número es treu de la resta d'aquestes últimes; si hi ha aleta, només on es vegi l'aleta.
lesson-spot-mutant-fish = Copia els llocs d'un número en una graella en blanc. Tria unitats amb pocs llocs i
    intenta cobrir-les amb igual nombre d'altres.

lesson-summary-nishio = Prova un lloc i segueix només aquell número.
lesson-idea-nishio = Suposa que un número va en una casella i dedueix on ha d'anar a les altres unitats, sense
    fer cas dels altres números. Si alguna unitat es queda sense lloc per a ell, la suposició era falsa.
lesson-spot-nishio = Fes servir un número amb diverses unitats de dos llocs. Prova un lloc que en vegi molts
    altres, amb fitxes o amb paper de calcar.

lesson-summary-forcing-chain = Tots els casos d'una casella o una unitat porten al mateix resultat.
lesson-idea-forcing-chain = Un dels candidats d'una casella és cert, i també un dels llocs d'un número en una
    unitat. Segueix cada cas amb la seva pròpia cadena. El que tots descarten és fals, encara que no arribis a
    saber quin és el bo.
lesson-spot-forcing-chain = Comença per una casella o una unitat amb tres casos, a prop de moltes caselles de
    dues notes. Dona un color a cada cas i busca un candidat que ratllin tots els colors.

lesson-summary-forcing-net = Segueix una suposició fent servir tot el que ha mostrat fins ara.
lesson-idea-forcing-net = En una cadena, cada fet es desprèn de l'anterior. En una xarxa es pot basar en
    diversos d'anteriors, com quan es resol normalment. Si una suposició acaba en contradicció, és falsa; i allò
    en què coincideixen tots els casos d'una tria és cert.
lesson-spot-forcing-net = En una còpia de la graella, suposa un candidat que desencadeni molts únics. Quan
    alguna cosa falli, torna enrere fins a les jugades que han comptat.

lesson-summary-nested-forcing-net = Fes una segona suposició dins la primera.
lesson-idea-nested-forcing-net = Als sudokus més difícils, una suposició s'encalla abans de mostrar res. A dins
    se'n pot refutar una altra, cosa que treu un candidat i permet continuar el raonament principal.
lesson-spot-nested-forcing-net = És més qüestió d'ordre que de vista. Fes servir una còpia de la graella per a
    cada suposició, i llença la interior quan t'hagi donat el seu candidat.

lesson-summary-cage-combinations = La suma d'una gàbia només permet uns quants grups de números.
lesson-idea-cage-combinations = Els números d'una gàbia són tots diferents i fan la seva suma, així que una suma
    propera al mínim o al màxim deixa poques opcions: 4 en dues caselles és 1 + 3, i 23 en tres és 6 + 8 + 9. Es
    pot treure un número que no sigui en cap grup. Si només queda un grup, els seus números també es treuen de
    les caselles que en veuen tots els llocs.
lesson-spot-cage-combinations = Comença per les gàbies petites amb sumes molt baixes o molt altes. Torna-hi cada
    vegada que una gàbia guanyi un número o perdi un candidat.

lesson-summary-thermometer = Cada casella d'un termòmetre necessita marge per sota i per sobre.
lesson-idea-thermometer = Els números pugen des del bulb, així que la tercera casella és com a mínim 3, i la que
    és a dues de la punta és com a màxim 7. Cada candidat que marxa empeny aquests límits al llarg de la línia.
lesson-spot-thermometer = Comença pel termòmetre més llarg. Puja des del bulb pels candidats més baixos, i baixa
    des de la punta pels més alts.

lesson-summary-kropki-dot = Un número al costat d'un punt necessita parella a l'altra banda.
lesson-idea-kropki-dot = Un punt blanc uneix números consecutius, i un punt negre, un número i el seu doble. Es
    pot treure un candidat que no tingui aquesta parella a l'altra casella; per això el 5, el 7 i el 9 no són
    mai en un punt negre.
lesson-spot-kropki-dot = Comença pels punts negres, que només admeten 1-2, 2-4, 3-6 i 4-8. Mira un punt blanc
    quan a una de les seves caselles li quedin pocs candidats.

lesson-summary-xv-pair = Una X suma 10, i una V suma 5.
lesson-idea-xv-pair = Una V és 1 + 4 o 2 + 3. Una X és un número baix i un d'alt, i no porta mai cap 5. Un
    candidat només es queda si l'altra casella encara té el que completa la suma.
lesson-spot-xv-pair = Anota de seguida 1, 2, 3 i 4 a totes les V. Una casella que sigui alhora en una V i en una
    X decideix molt.

lesson-summary-equal-cells = A les caselles que han de ser iguals els falta el mateix.
lesson-idea-equal-cells = Els dos extrems d'un palíndrom tenen el mateix número, igual que les dues caselles
    següents, i igual que les caselles clonades. El que no pot ser l'una, tampoc no ho pot ser l'altra.
lesson-spot-equal-cells = Aparella les caselles des de tots dos extrems i compara'n els candidats. Les parelles
    que són en caixes diferents són les que hi veuen més.

lesson-summary-negative-constraint = Que no hi hagi marca entre dues caselles també és informació.
lesson-idea-negative-constraint = Si hi ha tots els punts, o totes les X i les V, les veïnes sense marca no
    poden tenir aquesta relació; amb la regla de no consecutius, no la pot tenir cap. Així, un 4 descarta el 3 i
    el 5 a les seves veïnes, i una casella que és 4 o 6 hi descarta el 5.
lesson-spot-negative-constraint = Cada vegada que col·loquis un número, mira'n les quatre veïnes. Després prova
    amb caselles de dos o tres candidats propers entre ells.

lesson-summary-whisper = Un xiuxiueig alterna números baixos i alts.
lesson-idea-whisper = En un xiuxiueig alemany, les caselles veïnes es diferencien almenys en 5. Cap número no és
    tan lluny del 5, així que la línia no en té, i les seves caselles alternen entre baixes (1 a 4) i altes (6 a
    9). El 4 només pot anar al costat del 9, i el 6, al costat de l'1.
lesson-spot-whisper = Treu el 5 de la línia. Després busca una casella que hagi de ser baixa o alta: això
    decideix totes les altres.

lesson-summary-renban = Un renban conté una sèrie de números seguits.
lesson-idea-renban = Els números d'un renban són consecutius, en qualsevol ordre. Un número conegut limita fins
    on arriba la sèrie, i un número que és a totes les sèries possibles ha de ser a la línia: en cinc caselles
    sempre hi ha un 5.
lesson-spot-renban = Mira les línies llargues, i les que tinguin un número molt baix o molt alt. Un número que
    falta a tota la línia parteix les sèries en dues.

lesson-summary-arrow-sum = El cercle d'una fletxa no baixa de la seva suma mínima, i el cos no passa del cercle.
lesson-idea-arrow-sum = Els números del cos de la fletxa sumen el del cercle. Tres caselles que es veuen sumen
    com a mínim 6, així que el cercle és 6 o més; i com que el cercle és com a màxim 9, cap d'elles no passa de
    6.
lesson-spot-arrow-sum = Busca les fletxes més llargues, sobretot les que són dins una unitat. Calcula el mínim
    que pot sumar cadascuna.

lesson-summary-equal-sums = Tots els trams d'una línia de sumes iguals sumen el mateix.
lesson-idea-equal-sums = Les vores de les caixes tallen la línia en trams. Un tram d'una casella és com a màxim
    9, i un de tres, com a mínim 6, de manera que cadascun limita l'altre.
lesson-spot-equal-sums = Compara el tram més curt de la línia amb el més llarg.

lesson-summary-sum-bounds = Una suma només deixa un cert marge a cada casella.
lesson-idea-sum-bounds = Si les altres caselles d'una gàbia o d'una diagonal són tan baixes com poden, el que
    queda de la suma és el màxim que pot valer aquesta. Si són tan altes com poden, és el mínim.
lesson-spot-sum-bounds = Busca una suma propera al mínim o al màxim per al seu nombre de caselles, quan hi hagi
    massa combinacions per escriure-les.

lesson-summary-clue-candidates = Un candidat es treu si amb ell no es pot complir la regla.
lesson-idea-clue-candidates = Cada regla només permet algunes maneres d'omplir les seves caselles. Aquest és el
    pas bàsic per a les que no en tenen un de propi, com ara sandvitxos, quàdruples, sumes X, línies
    d'intermedis i caselles parelles i senars: es pot treure un candidat que no sigui en cap d'aquestes maneres.
lesson-spot-clue-candidates = Comença per les regles amb números extrems. Un sandvitx de 35 té l'1 i el 9 a les
    puntes, i un de 0 els té de costat.

lesson-summary-rule-of-45 = Una unitat suma 45, i això delata una casella.
lesson-idea-rule-of-45 = Cada fila, columna i caixa conté els números de l'1 al 9, així que suma 45. Si les
    gàbies de dins la cobreixen tota menys una casella, l'entrant, aquesta casella és 45 menys les seves sumes.
    Si la cobreixen i en sobresurt una casella, la sortint, aquesta casella és les seves sumes menys 45. Dues
    unitats sumen 90, i en un 6x6 una unitat suma 21.
lesson-spot-rule-of-45 = Ressegueix amb la vista les vores de les caixes i de la graella, buscant un lloc on les
    gàbies gairebé encaixin.

lesson-summary-required-digit = Un número que una regla ha de contenir es treu de les caselles que en veuen tots els llocs.
lesson-idea-required-digit = Una gàbia de 8 en tres caselles és 1 + 2 + 5 o 1 + 3 + 4, així que en qualsevol cas
    té un 1. Una casella que vegi tots els llocs d'aquest 1 no pot ser 1. Els punts, les línies i els quàdruples
    també poden exigir un número.
lesson-spot-required-digit = Quan escriguis les combinacions d'una regla, busca un número que sigui a totes.

lesson-summary-common-peer = Una casella que descartaria tots els llocs d'un número no el pot tenir.
lesson-idea-common-peer = Una unitat ha de tenir el número en algun lloc. Si una casella veu tots aquests llocs,
    per una unitat, un moviment d'escacs o una gàbia, no pot tenir aquest número. Un punt o una regla negativa
    poden descartar un lloc de la mateixa manera.
lesson-spot-common-peer = Agafa un número amb dos o tres llocs en una caixa, i mira a un salt de cavall o a un
    pas de rei de cadascun, o al llarg de la seva gàbia.

lesson-summary-locked-in-clue = Si en una unitat un número només té lloc dins una regla, hi ha de ser.
lesson-idea-locked-in-clue = Si tots els llocs d'un número en una unitat són en una mateixa gàbia o línia,
    aquesta regla hi té el número. Es poden ratllar totes les maneres d'omplir-la sense ell.
lesson-spot-locked-in-clue = Busca el 9 o l'1 d'una unitat, que moltes regles no admeten, i mira on poden anar.

lesson-summary-pair-run = Les caselles unides en sèrie han d'encaixar totes alhora.
lesson-idea-pair-run = Cada parella d'una sèrie pot semblar possible sense que ho sigui la sèrie, perquè les
    caselles que es veuen han de ser diferents. Tres caselles unides per punts negres en una unitat són 1-2-4 o
    2-4-8, i un xiuxiueig no pot tenir un 4 entre dues caselles d'una mateixa unitat, perquè totes dues serien
    9.
lesson-spot-pair-run = Busca una casella amb dues marques, o al mig d'una línia, amb veïnes que es vegin entre
    elles.

lesson-summary-innies-outies = El que sobra d'una unitat és una gàbia amagada.
lesson-idea-innies-outies = La regla del 45 també funciona quan sobren o sobresurten dues o tres caselles.
    Llavors se'n coneix la suma, i es poden tractar com una gàbia. Amb una a dins i una a fora, en dona la
    diferència.
lesson-spot-innies-outies = Prova a les mateixes vores que amb la regla del 45. Les sumes molt baixes o molt
    altes són les que diuen més.

lesson-summary-combination-conflict = Les regles d'una mateixa unitat no poden fer servir els mateixos números.
lesson-idea-combination-conflict = Una gàbia de 5 és 1 + 4 o 2 + 3. Si una altra casella de la seva unitat ha de
    ser 1 o 4, la primera opció la deixaria sense res. Dues o tres regles i caselles també poden gastar un
    número entre totes, s'omplin com s'omplin, i llavors es treu de la resta de la unitat.
lesson-spot-combination-conflict = Busca una unitat amb diverses regles petites i escriu-ne les combinacions
    l'una al costat de l'altra.

lesson-summary-clue-overlap = Dues regles que es toquen han d'encaixar alhora.
lesson-idea-clue-overlap = Pot ser que cadascuna de dues regles admeti un candidat i que cap manera d'omplir-les
    totes dues no el tingui, perquè comparteixen una casella o les seves caselles es veuen. Un punt negre dins
    una gàbia de 7 en tres caselles pot ser 1-2 o 2-4, així que sempre porta el 2.
lesson-spot-clue-overlap = Busca un punt o una línia que entri en una gàbia, o dues regles petites contigües, i
    escriu les maneres d'omplir-les juntes.

lesson-summary-long-innies-outies = Encara que sobrin moltes caselles, la seva suma pot ser reveladora.
lesson-idea-long-innies-outies = Quan en restar les regles a unes unitats queden quatre caselles o més, se'n
    continua coneixent la suma. Serveix si és a prop del mínim o del màxim que poden sumar, o si tenen pocs
    candidats.
lesson-spot-long-innies-outies = Prova-ho quan s'acabin les sumes curtes, on les caselles que sobren siguin en
    una mateixa unitat.

lesson-summary-clue-chain = Una cadena pot passar per una regla.
lesson-idea-clue-chain = En una cadena, cada candidat cert fa fals el següent. Normalment és perquè es veuen,
    però també ho pot fer una regla: si una casella d'una gàbia de 10 és 3, l'altra no és 6. Un dels extrems de
    la cadena és cert, així que es pot treure el que descarten tots dos.
lesson-spot-clue-chain = Comença per una casella amb dos candidats en una gàbia petita o un punt, i segueix
    cadascun per les regles del voltant.
