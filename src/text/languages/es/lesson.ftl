lesson-particulars = Nivel: { $level }. Familia: { $family }.
lesson-aliases = Otros nombres: { $aliases }.
lesson-heading-spot = Cómo encontrarlo
lesson-heading-example = Un ejemplo
lesson-heading-practice = Para practicar
lesson-heading-all = Técnicas de sudoku

lesson-summary-full-house = Llena la última casilla vacía de una unidad.
lesson-idea-full-house = Una unidad es una fila, una columna o una caja, y contiene cada número una vez. Cuando
    solo le queda una casilla vacía, ahí va el número que falta.
lesson-spot-full-house = Busca una unidad casi llena y repasa los números hasta dar con el que no está.

lesson-summary-hidden-single = A un número le queda un solo sitio en una unidad.
lesson-idea-hidden-single = Cada unidad necesita todos los números. Si un número no cabe en ninguna de sus
    casillas vacías salvo una, va en esa, aunque en ella cupieran otros.
lesson-spot-hidden-single = Elige un número que ya aparezca muchas veces. Recorre con la vista las filas y
    columnas que lo tienen, y mira qué caja se queda con un solo hueco. Luego haz lo mismo con filas y columnas.

lesson-summary-naked-single = A una casilla le queda un solo número.
lesson-idea-naked-single = Una casilla no puede repetir un número de su fila, su columna o su caja: esas son las
    casillas que ve. Si entre todas descartan todos los números menos uno, ese es el suyo.
lesson-spot-naked-single = Prueba donde se cruzan una fila y una columna muy llenas. Si usas notas, busca una
    casilla que tenga una sola.

lesson-summary-pointing = Una caja encierra un número en una sola línea.
lesson-idea-pointing = Si todos los sitios de un número en una caja están en la misma fila o columna, esa línea
    recibirá el número dentro de la caja. No puede ir en el resto de la línea.
lesson-spot-pointing = Al buscar un único oculto en una caja, fíjate en si los dos o tres sitios que quedan
    están alineados. Sigue esa línea fuera de la caja.

lesson-summary-claiming = Una línea encierra un número en una sola caja.
lesson-idea-claiming = Si todos los sitios de un número en una fila o columna están en la misma caja, esa caja
    recibirá el número dentro de la línea. No puede ir en el resto de la caja.
lesson-spot-claiming = Toma una línea con pocas casillas vacías. Para cada número que le falte, mira si todos
    sus sitios caen en la misma caja.

lesson-summary-naked-pair = Dos casillas de una unidad comparten solo dos números.
lesson-idea-naked-pair = Cuando dos casillas de una unidad solo admiten los mismos dos números, va uno en cada
    una. No hace falta saber cuál va dónde: los dos están reservados y se quitan de las demás casillas de la
    unidad.
lesson-spot-naked-pair = Busca dos casillas con las mismas dos notas y mira si comparten una unidad. Pueden
    compartir dos, y entonces limpian las dos.

lesson-summary-hidden-pair = Dos números solo caben en dos casillas de una unidad.
lesson-idea-hidden-pair = Cuando dos números de una unidad solo pueden ir en las mismas dos casillas, las
    ocupan. Se pueden borrar todos los demás candidatos de esas dos casillas.
lesson-spot-hidden-pair = Apunta los números que tienen justo dos sitios en una unidad, y busca dos que tengan
    los mismos.

lesson-summary-naked-triple = Tres casillas de una unidad comparten solo tres números.
lesson-idea-naked-triple = Tres casillas de una unidad que entre todas solo tienen tres números los usarán los
    tres. No hace falta que ninguna los tenga todos: 12, 23 y 13 forman un trío. Esos números se quitan de las
    demás casillas de la unidad.
lesson-spot-naked-triple = En una unidad con varias casillas libres, toma las que tienen dos o tres notas e
    intenta reunir tres sin que aparezca un cuarto número.

lesson-summary-hidden-triple = Tres números solo caben en tres casillas de una unidad.
lesson-idea-hidden-triple = Si tres números de una unidad solo pueden ir en tres casillas, las ocupan, y ahí no
    puede haber ningún otro. No hace falta que cada número aparezca en las tres.
lesson-spot-hidden-triple = Apunta los números que tienen dos o tres sitios en una unidad. Mira si tres de ellos
    se quedan dentro de las mismas tres casillas.

lesson-summary-x-wing = Dos líneas encierran un número en otras dos que las cruzan.
lesson-idea-x-wing = Imagina dos filas en las que un número solo cabe en las mismas dos columnas. Las cuatro
    casillas forman un rectángulo, y el número ocupa una de sus diagonales. En cualquier caso las dos columnas
    lo reciben ahí, así que se quita del resto de ellas. Filas y columnas pueden cambiar de papel.
lesson-spot-x-wing = Trabaja con un solo número. Marca cada fila en la que tenga justo dos sitios y busca dos
    cuyos sitios estén alineados. Luego haz lo mismo con las columnas.

lesson-summary-swordfish = Tres líneas encierran un número en otras tres que las cruzan.
lesson-idea-swordfish = Tres filas necesitan un número tres veces. Si todos sus sitios están en tres columnas,
    las dejan servidas, y el número se quita de las demás casillas de esas columnas. Filas y columnas pueden
    cambiar de papel.
lesson-spot-swordfish = Para un número, apunta las columnas de cada fila que tenga dos o tres sitios. Busca tres
    filas que entre todas solo usen tres columnas.

lesson-summary-skyscraper = Dos pares de sitios paralelos, alineados por un extremo.
lesson-idea-skyscraper = Dos líneas paralelas tienen solo dos sitios cada una para un número, y un sitio de cada
    una está en la misma línea transversal. Esos dos no pueden tenerlo a la vez, así que lo tiene al menos uno
    de los otros dos, los tejados. Una casilla que vea los dos tejados no puede tenerlo.
lesson-spot-skyscraper = Busca un X-Wing con una esquina fuera de su sitio. Lo que se quita suele estar en las
    cajas de los tejados.

lesson-summary-two-string-kite = El par de una fila y el de una columna se encuentran en una caja.
lesson-idea-two-string-kite = Una fila y una columna tienen solo dos sitios cada una para un número, y un sitio
    de cada una está en la misma caja. La caja solo admite uno, así que al menos uno de los extremos lejanos
    tiene el número. Una casilla que vea los dos extremos no puede tenerlo.
lesson-spot-two-string-kite = Para un número, busca una caja de la que salgan una fila y una columna con dos
    sitios. Mira la casilla que está alineada con los dos extremos lejanos.

lesson-summary-turbot-fish = Dos pares de sitios unidos por un extremo.
lesson-idea-turbot-fish = Dos unidades tienen solo dos sitios cada una para un número, y un sitio de una ve un
    sitio de la otra. No pueden tenerlo los dos, así que lo tiene uno de los dos extremos libres, y se quita de
    las casillas que ven ambos. El Skyscraper y la cometa son casos particulares; en los demás, una de las
    unidades es una caja.
lesson-spot-turbot-fish = Empieza por una caja con dos sitios para un número. Busca en las líneas que pasan por
    ellos un extremo de otro par.

lesson-summary-empty-rectangle = Una caja encierra un número en una fila y una columna.
lesson-idea-empty-rectangle = Si todos los sitios de un número en una caja están en una fila y una columna, el
    número va en un brazo de esa cruz o en el otro. Añade una línea con dos sitios, uno de ellos alineado con un
    brazo. Entonces el número está en el sitio lejano o en el otro brazo, así que no puede ir en la casilla que
    ve los dos.
lesson-spot-empty-rectangle = Busca una caja donde los sitios de un número formen una L, una T o una cruz. Sigue
    cada brazo hacia fuera hasta dar con un extremo de una línea de dos sitios.

lesson-summary-xy-wing = Una casilla de dos números obliga a poner el mismo número en una de otras dos.
lesson-idea-xy-wing = Una casilla, el pivote, es X o Y. Ve una casilla que es X o Z, y otra que es Y o Z. Sea lo
    que sea el pivote, una de esas dos alas será Z. Una casilla que vea las dos no puede ser Z.
lesson-spot-xy-wing = Mira solo las casillas con dos notas. Busca tres que usen tres números en tres parejas
    distintas, de modo que una vea las otras dos.

lesson-summary-xyz-wing = Un XY-Wing cuyo pivote también puede tener el número.
lesson-idea-xyz-wing = El pivote es X, Y o Z, y ve una casilla XZ y otra YZ. Si no es Z él mismo, hace que lo
    sea una de ellas. Así que una casilla que vea las tres no puede ser Z.
lesson-spot-xyz-wing = Empieza por una casilla con tres notas. Busca dos de sus parejas, una en su caja y otra
    en su fila o columna. Lo que se quita está en esa línea, dentro de la caja.

lesson-summary-w-wing = Dos parejas iguales unidas por los dos sitios de un número.
lesson-idea-w-wing = Dos casillas que no se ven son, las dos, X o Y. En otra parte, una unidad solo tiene dos
    sitios para X, y cada uno ve una de esas casillas. Si las dos fueran X, la unidad se quedaría sin X. Así que
    una de ellas es Y, y una casilla que vea las dos no lo es.
lesson-spot-w-wing = Busca dos casillas alejadas con las mismas dos notas, y un candidato que vean las dos.
    Luego busca una unidad que las una por el otro número.

lesson-summary-unique-rectangle = Evita cuatro casillas cuyos dos números se podrían intercambiar.
lesson-idea-unique-rectangle = Cuatro casillas libres en las esquinas de un rectángulo, repartidas en dos cajas,
    no pueden acabar con solo dos números: se podrían intercambiar, y el sudoku tendría una segunda solución. Si
    solo tiene una, alguna esquina lleva otro número.
lesson-spot-unique-rectangle = Busca la misma pareja de notas en dos o tres esquinas. Si son tres, la cuarta
    pierde los dos números. Si son dos, mira qué tienen en común las notas de más de las otras esquinas.

lesson-summary-hidden-rectangle = Los únicos sitios de un número obligarían a formar un rectángulo intercambiable.
lesson-idea-hidden-rectangle = Una esquina de un rectángulo repartido en dos cajas solo admite X o Y. En la fila
    y la columna de la esquina opuesta, X no cabe fuera del rectángulo. Una Y en esa esquina obligaría a poner
    X, Y, X en las demás, y los números se podrían intercambiar. Si la solución es única, esa esquina no es Y.
lesson-spot-hidden-rectangle = Desde una casilla con dos notas, busca otras tres esquinas que incluyan las dos.
    Cuenta los sitios de cada número en las dos líneas que pasan por la esquina opuesta.

lesson-summary-avoidable-rectangle = No completes un rectángulo intercambiable con tus propios números.
lesson-idea-avoidable-rectangle = Los números que has puesto tú se podrían intercambiar igual que las notas;
    solo los datos son fijos. Por eso, si la solución es única, un rectángulo repartido en dos cajas y sin
    ningún dato en las esquinas nunca acaba con solo dos números.
lesson-spot-avoidable-rectangle = Distingue tus números de los datos. Cuando tres de los tuyos sean X, Y, X
    alrededor de un rectángulo así, la cuarta esquina no es Y.

lesson-summary-unique-loop = Evita un anillo más largo de casillas cuyos dos números se podrían intercambiar.
lesson-idea-unique-loop = Seis o más casillas libres pueden formar un anillo en el que cada unidad que toca
    contiene justo dos de ellas. Si acabaran con solo dos números, se podrían intercambiar. Si la solución es
    única, alguna casilla del anillo lleva otro número.
lesson-spot-unique-loop = Cuando una misma pareja de notas aparezca en muchas casillas, ve de una a otra por
    filas y columnas, y mira si una casilla con una nota de más cierra el anillo.

lesson-summary-bug = Evita una cuadrícula en la que todas las casillas libres tengan dos números.
lesson-idea-bug = Si cada casilla libre tuviera dos candidatos, y cada candidato dos sitios en cada una de sus
    unidades, las soluciones irían de dos en dos. Un sudoku con solución única nunca llega a eso, así que uno de
    los pocos candidatos que estropean el patrón es verdadero.
lesson-spot-bug = Hacia el final, mira si todas las casillas menos una tienen dos notas. En esa, el número bueno
    es el que aparece tres veces en su fila.

lesson-summary-naked-quad = Cuatro casillas de una unidad comparten solo cuatro números.
lesson-idea-naked-quad = Cuatro casillas de una unidad que entre todas solo tienen cuatro números los usarán los
    cuatro, así que esos números se quitan de las demás casillas de la unidad.
lesson-spot-naked-quad = Prueba en unidades con muchas casillas libres. Aparta las que tienen más notas y cuenta
    los números distintos de las que quedan.

lesson-summary-hidden-quad = Cuatro números solo caben en cuatro casillas de una unidad.
lesson-idea-hidden-quad = Si cuatro números de una unidad solo pueden ir en cuatro casillas, las ocupan, y ahí
    no puede haber ningún otro.
lesson-spot-hidden-quad = Prueba en una unidad casi vacía. Busca un grupo de números que estén todos descartados
    en las mismas casillas, a menudo por una caja o una línea muy llena.

lesson-summary-jellyfish = Cuatro líneas encierran un número en otras cuatro que las cruzan.
lesson-idea-jellyfish = Si todos los sitios de un número en cuatro filas están en cuatro columnas, esas filas
    dejan servidas las columnas, y el número se quita de sus demás casillas. Filas y columnas pueden cambiar de
    papel.
lesson-spot-jellyfish = Elige un número que apenas esté colocado. Apunta las columnas de cada fila con cuatro
    sitios o menos, y busca cuatro filas que solo usen cuatro.

lesson-summary-finned-x-wing = Un X-Wing con sitios de más en la caja de una esquina.
lesson-idea-finned-x-wing = Un patrón sería un X-Wing si no fuera por uno o dos sitios de más, la aleta. O la
    aleta tiene el número, o el X-Wing es de verdad. Una casilla que el X-Wing limpiaría, y que además ve la
    aleta, pierde el número en los dos casos. Incluso puede faltar la esquina que está junto a la aleta.
lesson-spot-finned-x-wing = Cuando un X-Wing falle por poco, mira si los sitios que lo estropean comparten caja
    con una esquina. Lo que se quita está en esa caja.

lesson-summary-law-of-leftovers = Lo que sobresale de una franja de líneas coincide con lo que entra en ella.
lesson-idea-law-of-leftovers = En un sudoku irregular, unas cuantas líneas contiguas contienen los mismos
    números que otras tantas regiones. Si quitas las casillas que comparten, lo que sobra de las líneas contiene
    los mismos números que lo que sobra de las regiones. Un número que no cabe en un lado se quita del otro.
lesson-spot-law-of-leftovers = Pon una regla entre dos filas o columnas, donde la crucen pocas regiones. Compara
    las casillas que asoman por cada lado.

lesson-summary-remote-pair = En un camino de parejas iguales, los dos números se alternan.
lesson-idea-remote-pair = En un camino de casillas que son todas X o Y, y en el que cada una ve la siguiente,
    los números se alternan. Dos casillas separadas por un número impar de saltos tienen una X y una Y, así que
    una casilla que vea las dos no tiene ninguna.
lesson-spot-remote-pair = Busca cuatro o más casillas con las mismas dos notas, y ve marcándolas como pares e
    impares.

lesson-summary-simple-coloring = Pinta de dos colores los sitios alternativos de un número.
lesson-idea-simple-coloring = Cuando una unidad tiene dos sitios para un número, justo uno es verdadero.
    Píntalos de colores opuestos y extiende los colores por todas las unidades así. Uno de los colores es todo
    verdadero. Por eso, un sitio que ve los dos colores es falso, y también lo es un color que aparece dos veces
    en una unidad.
lesson-spot-simple-coloring = Toma un número con muchas unidades de dos sitios y márcalos con dos signos, como
    un círculo y un cuadrado, hasta que no llegues a más.

lesson-summary-finned-swordfish = Un Swordfish con sitios de más en una caja.
lesson-idea-finned-swordfish = Tres líneas formarían un Swordfish si no fuera por una aleta de sitios de más. O
    la aleta tiene el número, o el Swordfish es de verdad, así que el número se quita de las casillas que el
    Swordfish limpiaría y que además ven la aleta.
lesson-spot-finned-swordfish = Busca tres filas que encajen en tres columnas si pasas por alto los sitios de una
    caja. Mira esas columnas dentro de esa caja.

lesson-summary-finned-jellyfish = Un Jellyfish con sitios de más en una caja.
lesson-idea-finned-jellyfish = Cuatro líneas formarían un Jellyfish si no fuera por una aleta de sitios de más.
    O la aleta tiene el número, o el Jellyfish es de verdad, así que el número se quita de las casillas que el
    Jellyfish limpiaría y que además ven la aleta.
lesson-spot-finned-jellyfish = Copia los sitios de un número en una cuadrícula en blanco. Pasa por alto los
    sitios de más de una caja cada vez, y busca cuatro filas dentro de cuatro columnas.

lesson-summary-multi-coloring = Enfrenta dos grupos coloreados de un mismo número.
lesson-idea-multi-coloring = El coloreado simple puede dejar grupos separados, cada uno con sus dos colores. Si
    un color de un grupo ve un color de otro, no son verdaderos los dos, así que lo es uno de sus opuestos. Un
    sitio que vea los dos opuestos es falso. También lo es un color que vea los dos colores de otro grupo.
lesson-spot-multi-coloring = Cuando el coloreado se atasque, empieza un segundo grupo con dos signos nuevos y
    busca unidades donde los grupos se encuentren.

lesson-summary-3d-medusa = Colorea los candidatos alternativos de todos los números.
lesson-idea-3d-medusa = Las dos notas de una casilla son una alternativa, igual que los dos sitios de un número
    en una unidad. Colorea a través de las dos cosas, y un color sigue siendo todo verdadero. Un candidato que
    choca con los dos colores es falso, y también lo es un color que incumple una regla.
lesson-spot-3d-medusa = Empieza como en el coloreado simple, y cambia de número cada vez que llegues a una
    casilla con dos notas. Vigila si una casilla o una unidad reúne los dos colores, o uno de ellos dos veces.

lesson-summary-x-chain = Una cadena de sitios alternativos de un solo número.
lesson-idea-x-chain = Si uno de los dos sitios de un número en una unidad es falso, el otro es verdadero, y eso
    hace falso cualquier sitio que vea. Repitiéndolo se demuestra que, si el primer sitio de la cadena es falso,
    el último es verdadero. Una casilla que vea los dos extremos no puede tener el número.
lesson-spot-x-chain = Une con una raya los sitios de cada unidad en la que el número solo tenga dos. Empalma
    tres o más rayas allí donde un extremo vea otro.

lesson-summary-xy-chain = Una cadena de casillas con dos números cada una.
lesson-idea-xy-chain = Si una casilla con dos notas no es Z, es su otro número. Eso le quita una nota a la
    siguiente casilla de dos, y la decide, y así sucesivamente. Si la última resulta ser Z, uno de los dos
    extremos es Z, y una casilla que vea los dos no lo es.
lesson-spot-xy-chain = En una cuadrícula con muchas casillas de dos notas, elige dos que compartan un número y
    vean las dos otro candidato igual. Luego busca un camino entre ellas.

lesson-summary-aic = Una cadena que mezcla casillas y sitios.
lesson-idea-aic = Un enlace fuerte une dos candidatos de los que al menos uno es verdadero: las dos notas de una
    casilla, o los dos sitios de un número. Un enlace débil une dos que no pueden serlo a la vez. Altérnalos,
    con uno fuerte en cada punta, y uno de los extremos será verdadero, así que todo lo que choque con los dos
    es falso. Si además los extremos chocan entre sí, la cadena es un bucle, y cada enlace débil quita
    candidatos por su cuenta.
lesson-spot-aic = Empieza en un enlace fuerte y ve diciendo «si no es esto, es aquello; luego no es eso, luego
    es esto otro». Tras cada candidato verdadero, mira si tiene algún enemigo en común con el del principio.

lesson-summary-grouped-aic = Una cadena cuyos enlaces pueden ser grupos de casillas.
lesson-idea-grouped-aic = Un enlace no tiene por qué acabar en una sola casilla. También sirve «el número está
    en una de estas casillas», si el candidato siguiente las ve todas. Esos grupos salen de las casillas que una
    caja comparte con una línea, y de los conjuntos casi cerrados. Por lo demás, la cadena funciona como
    cualquier otra.
lesson-spot-grouped-aic = Cuando una cadena se pare en una unidad con tres o cuatro sitios, mira si los que
    tienes por delante están en una misma caja y una misma línea, y sigue desde todos a la vez.

lesson-summary-wxyz-wing = Cuatro casillas con cuatro números, de los que solo uno puede repetirse.
lesson-idea-wxyz-wing = Cuatro casillas tienen cuatro números entre todas. Los sitios de tres de ellos se ven
    todos entre sí, así que cada uno ocupa como mucho una casilla. Por tanto hace falta el cuarto, Z, y una
    casilla que vea todos sus sitios no puede ser Z.
lesson-spot-wxyz-wing = Busca, en una caja y una línea que la cruce, cuatro casillas que serían un cuarteto
    desnudo si compartieran todas una unidad.

lesson-summary-sue-de-coq = Una caja y una línea se reparten los números de su cruce.
lesson-idea-sue-de-coq = Toma dos o tres casillas del cruce de una línea con una caja, junto con alguna más de
    la línea y alguna de la caja. Si tienen tantos números como casillas, y ninguno puede aparecer dos veces
    entre ellas, se usan todos. Cada uno se quita del resto de la unidad que lo encierra.
lesson-spot-sue-de-coq = Busca dos casillas de un cruce con cuatro números entre las dos, o tres con cinco.
    Luego busca una casilla de dos notas en la línea y otra en la caja, que tomen parejas distintas de esos
    números.

lesson-summary-als-xz = Dos conjuntos casi cerrados se disputan un número.
lesson-idea-als-xz = Un conjunto casi cerrado (ALS) son unas casillas de una unidad con un número más que
    casillas: si pierde cualquier número, necesita todos los demás. Cuando dos conjuntos no pueden tener X a la
    vez, uno de ellos lo pierde. Así que un número Z que compartan está en uno o en el otro, y se quita de las
    casillas que ven todos sus sitios en ambos.
lesson-spot-als-xz = Empieza por una casilla de dos notas, que es el menor de estos conjuntos. Busca en las
    unidades de alrededor un conjunto mayor que tenga sus dos números.

lesson-summary-als-xy-wing = Un XY-Wing hecho de conjuntos casi cerrados.
lesson-idea-als-xy-wing = Un conjunto casi cerrado tiene un número más que casillas, así que solo puede
    prescindir de uno. Un conjunto central se disputa X con un segundo conjunto, e Y con un tercero. Se queda al
    menos con uno, así que uno de los conjuntos exteriores necesita todos sus demás números. Un número que
    compartan los exteriores se quita de las casillas que ven todos sus sitios en ambos.
lesson-spot-als-xy-wing = Cuando un XY-Wing falle porque a una casilla le sobra una nota, prueba a unirla con
    una vecina.

lesson-summary-als-chain = Una cadena de conjuntos casi cerrados.
lesson-idea-als-chain = Un conjunto casi cerrado que pierde un número necesita todos los demás. Entonces el
    conjunto siguiente pierde uno de esos, y así sucesivamente. Si negarle Z al primero obliga a poner Z en el
    último, una casilla que vea todas las Z de los dos no puede ser Z.
lesson-spot-als-chain = Sigue una cadena XY y, donde ninguna casilla de dos notas la continúe, busca dos
    casillas con tres números, o tres con cuatro.

lesson-summary-death-blossom = Cada número de una casilla cierra un conjunto, y todos contienen un mismo número.
lesson-idea-death-blossom = Cada candidato de una casilla, el tallo, le quitaría un número a un conjunto casi
    cerrado, su pétalo, que entonces necesitaría todos los demás. Si en todos los pétalos Z es uno de ellos,
    algún pétalo tiene Z, sea lo que sea el tallo. Una casilla que vea todas sus Z no puede ser Z.
lesson-spot-death-blossom = Elige un tallo con dos o tres notas. Para cada una, busca un conjunto pequeño en el
    que el tallo vea todos los sitios de ese número.

lesson-summary-aligned-exclusion = Prueba todas las combinaciones de dos o tres casillas.
lesson-idea-aligned-exclusion = Haz la lista de las formas de llenar dos o tres casillas. Tacha las que repiten
    un número en una unidad, o dejan sin números suficientes a las casillas cercanas. Un candidato que no
    aparece en ninguna de las que quedan es falso.
lesson-spot-aligned-exclusion = Elige dos casillas que vean, las dos, varias casillas de dos notas, y escribe
    sus combinaciones en una tabla pequeña.

lesson-summary-franken-fish = Un pez con cajas entre sus líneas.
lesson-idea-franken-fish = Para un pez bastan unas unidades que necesiten un número, y otras tantas que cubran
    todos sus sitios. Las cajas sirven en cualquiera de los dos lados, junto a las filas de uno y las columnas
    del otro. El número se quita del resto de las unidades que cubren; si hay aleta, solo donde se vea la aleta.
lesson-spot-franken-fish = Cuando dos filas casi encajen en tres columnas, busca una caja cuyos sitios estén en
    esas mismas columnas.

lesson-summary-mutant-fish = Un pez hecho de unidades cualesquiera.
lesson-idea-mutant-fish = En los dos lados de un pez se pueden mezclar libremente filas, columnas y cajas. Si
    unas unidades necesitan un número una vez cada una, y otras tantas cubren todos sus sitios, el número se
    quita del resto de estas últimas; si hay aleta, solo donde se vea la aleta.
lesson-spot-mutant-fish = Copia los sitios de un número en una cuadrícula en blanco. Elige unidades con pocos
    sitios e intenta cubrirlas con otras tantas.

lesson-summary-nishio = Prueba un sitio y sigue solo ese número.
lesson-idea-nishio = Supón que un número va en una casilla y deduce dónde tiene que ir en las demás unidades,
    sin hacer caso de los otros números. Si alguna unidad se queda sin sitio para él, la suposición era falsa.
lesson-spot-nishio = Usa un número con varias unidades de dos sitios. Prueba un sitio que vea muchos otros, con
    fichas o con papel de calco.

lesson-summary-forcing-chain = Todos los casos de una casilla o una unidad llevan al mismo resultado.
lesson-idea-forcing-chain = Uno de los candidatos de una casilla es verdadero, y también uno de los sitios de un
    número en una unidad. Sigue cada caso con su propia cadena. Lo que todos descartan es falso, aunque no
    llegues a saber cuál es el bueno.
lesson-spot-forcing-chain = Empieza por una casilla o una unidad con tres casos, cerca de muchas casillas de dos
    notas. Da un color a cada caso y busca un candidato que tachen todos los colores.

lesson-summary-forcing-net = Sigue una suposición usando todo lo que ha mostrado hasta el momento.
lesson-idea-forcing-net = En una cadena, cada hecho se sigue del anterior. En una red puede apoyarse en varios
    anteriores, como al resolver normalmente. Si una suposición acaba en contradicción, es falsa; y aquello en
    lo que coinciden todos los casos de una elección es verdadero.
lesson-spot-forcing-net = En una copia de la cuadrícula, supón un candidato que desencadene muchos únicos.
    Cuando algo falle, retrocede hasta las jugadas que han contado.

lesson-summary-nested-forcing-net = Haz una segunda suposición dentro de la primera.
lesson-idea-nested-forcing-net = En los sudokus más difíciles, una suposición se atasca antes de mostrar nada.
    Dentro de ella se puede refutar otra suposición, lo que quita un candidato y permite seguir con el
    razonamiento principal.
lesson-spot-nested-forcing-net = Es más cuestión de orden que de vista. Usa una copia de la cuadrícula para cada
    suposición, y tira la interior cuando te haya dado su candidato.

lesson-summary-cage-combinations = La suma de una jaula solo permite unos pocos grupos de números.
lesson-idea-cage-combinations = Los números de una jaula son todos distintos y dan su suma, así que una suma
    cercana al mínimo o al máximo deja pocas opciones: 4 en dos casillas es 1 + 3, y 23 en tres es 6 + 8 + 9. Se
    puede quitar un número que no esté en ningún grupo. Si solo queda un grupo, sus números se quitan también de
    las casillas que ven todos sus sitios.
lesson-spot-cage-combinations = Empieza por las jaulas pequeñas con sumas muy bajas o muy altas. Vuelve a mirar
    cada vez que una jaula gane un número o pierda un candidato.

lesson-summary-thermometer = Cada casilla de un termómetro necesita margen por debajo y por encima.
lesson-idea-thermometer = Los números suben desde el bulbo, así que la tercera casilla es como poco 3, y la que
    está a dos de la punta es como mucho 7. Cada candidato que se va empuja esos límites a lo largo de la línea.
lesson-spot-thermometer = Empieza por el termómetro más largo. Sube desde el bulbo por los candidatos más bajos,
    y baja desde la punta por los más altos.

lesson-summary-kropki-dot = Un número junto a un punto necesita pareja al otro lado.
lesson-idea-kropki-dot = Un punto blanco une números consecutivos, y un punto negro, un número y su doble. Se
    puede quitar un candidato que no tenga esa pareja en la otra casilla; por eso el 5, el 7 y el 9 nunca están
    en un punto negro.
lesson-spot-kropki-dot = Empieza por los puntos negros, que solo admiten 1-2, 2-4, 3-6 y 4-8. Mira un punto
    blanco cuando a una de sus casillas le queden pocos candidatos.

lesson-summary-xv-pair = Una X suma 10, y una V suma 5.
lesson-idea-xv-pair = Una V es 1 + 4 o 2 + 3. Una X es un número bajo y uno alto, y nunca lleva un 5. Un
    candidato solo se queda si la otra casilla aún tiene lo que completa la suma.
lesson-spot-xv-pair = Anota enseguida 1, 2, 3 y 4 en todas las V. Una casilla que esté a la vez en una V y en
    una X decide mucho.

lesson-summary-equal-cells = A las casillas que deben ser iguales les falta lo mismo.
lesson-idea-equal-cells = Los dos extremos de un palíndromo tienen el mismo número, igual que las dos casillas
    siguientes, e igual que las casillas clonadas. Lo que no puede ser una, tampoco puede serlo la otra.
lesson-spot-equal-cells = Empareja las casillas desde los dos extremos y compara sus candidatos. Las parejas que
    están en cajas distintas son las que más ven.

lesson-summary-negative-constraint = Que no haya marca entre dos casillas también es información.
lesson-idea-negative-constraint = Si están todos los puntos, o todas las X y las V, las vecinas sin marca no
    pueden tener esa relación; con la regla de no consecutivos, no puede tenerla ninguna. Así, un 4 descarta el
    3 y el 5 en sus vecinas, y una casilla que es 4 o 6 descarta el 5.
lesson-spot-negative-constraint = Cada vez que coloques un número, mira sus cuatro vecinas. Luego prueba con
    casillas de dos o tres candidatos cercanos entre sí.

lesson-summary-whisper = Un susurro alterna números bajos y altos.
lesson-idea-whisper = En un susurro alemán, las casillas vecinas se diferencian al menos en 5. Ningún número
    está tan lejos del 5, así que la línea no lo tiene, y sus casillas alternan entre bajas (1 a 4) y altas (6 a
    9). El 4 solo puede estar junto al 9, y el 6, junto al 1.
lesson-spot-whisper = Quita el 5 de la línea. Luego busca una casilla que tenga que ser baja o alta: eso decide
    todas las demás.

lesson-summary-renban = Un renban contiene una serie de números seguidos.
lesson-idea-renban = Los números de un renban son consecutivos, en cualquier orden. Un número conocido limita
    hasta dónde llega la serie, y un número que está en todas las series posibles tiene que estar en la línea:
    en cinco casillas siempre hay un 5.
lesson-spot-renban = Mira las líneas largas, y las que tengan un número muy bajo o muy alto. Un número que falta
    en toda la línea parte las series en dos.

lesson-summary-arrow-sum = El círculo de una flecha no baja de su suma mínima, y el cuerpo no pasa del círculo.
lesson-idea-arrow-sum = Los números del cuerpo de la flecha suman el del círculo. Tres casillas que se ven suman
    como poco 6, así que el círculo es 6 o más; y como el círculo es como mucho 9, ninguna de ellas pasa de 6.
lesson-spot-arrow-sum = Busca las flechas más largas, sobre todo las que están dentro de una unidad. Calcula lo
    mínimo que puede sumar cada una.

lesson-summary-equal-sums = Todos los tramos de una línea de sumas iguales suman lo mismo.
lesson-idea-equal-sums = Los bordes de las cajas cortan la línea en tramos. Un tramo de una casilla es como
    mucho 9, y uno de tres, como poco 6, de modo que cada uno limita al otro.
lesson-spot-equal-sums = Compara el tramo más corto de la línea con el más largo.

lesson-summary-sum-bounds = Una suma solo deja cierto margen a cada casilla.
lesson-idea-sum-bounds = Si las demás casillas de una jaula o de una diagonal son lo más bajas posible, lo que
    queda de la suma es lo máximo que puede valer esta. Si son lo más altas posible, es lo mínimo.
lesson-spot-sum-bounds = Busca una suma cercana al mínimo o al máximo para su número de casillas, cuando haya
    demasiadas combinaciones para escribirlas.

lesson-summary-clue-candidates = Un candidato se quita si con él no se puede cumplir la regla.
lesson-idea-clue-candidates = Cada regla solo permite algunas formas de llenar sus casillas. Este es el paso
    básico para las que no tienen uno propio, como sándwiches, cuádruples, sumas X, líneas de intermedios y
    casillas pares e impares: se puede quitar un candidato que no esté en ninguna de esas formas.
lesson-spot-clue-candidates = Empieza por las reglas con números extremos. Un sándwich de 35 tiene el 1 y el 9
    en las puntas, y uno de 0 los tiene juntos.

lesson-summary-rule-of-45 = Una unidad suma 45, y eso delata una casilla.
lesson-idea-rule-of-45 = Cada fila, columna y caja contiene los números del 1 al 9, así que suma 45. Si las
    jaulas de dentro la cubren toda menos una casilla, la entrante, esa casilla es 45 menos sus sumas. Si la
    cubren y sobresale una casilla, la saliente, esa casilla es sus sumas menos 45. Dos unidades suman 90, y en
    un 6x6 una unidad suma 21.
lesson-spot-rule-of-45 = Recorre con la vista los bordes de las cajas y de la cuadrícula, buscando un sitio
    donde las jaulas casi encajen.

lesson-summary-required-digit = Un número que una regla debe contener se quita de las casillas que ven todos sus sitios.
lesson-idea-required-digit = Una jaula de 8 en tres casillas es 1 + 2 + 5 o 1 + 3 + 4, así que en cualquier caso
    tiene un 1. Una casilla que vea todos los sitios de ese 1 no puede ser 1. Los puntos, las líneas y los
    cuádruples también pueden exigir un número.
lesson-spot-required-digit = Al escribir las combinaciones de una regla, busca un número que esté en todas.

lesson-summary-common-peer = Una casilla que descartaría todos los sitios de un número no puede tenerlo.
lesson-idea-common-peer = Una unidad tiene que tener el número en alguna parte. Si una casilla ve todos esos
    sitios, por una unidad, un movimiento de ajedrez o una jaula, no puede tener ese número. Un punto o una
    regla negativa pueden descartar un sitio de la misma manera.
lesson-spot-common-peer = Toma un número con dos o tres sitios en una caja, y mira a un salto de caballo o a un
    paso de rey de cada uno, o a lo largo de su jaula.

lesson-summary-locked-in-clue = Si en una unidad un número solo cabe dentro de una regla, tiene que estar en ella.
lesson-idea-locked-in-clue = Si todos los sitios de un número en una unidad están en una misma jaula o línea,
    esa regla tiene ahí el número. Se pueden tachar todas las formas de llenarla sin él.
lesson-spot-locked-in-clue = Busca el 9 o el 1 de una unidad, que no caben en muchas reglas, y mira dónde pueden
    ir.

lesson-summary-pair-run = Las casillas unidas en serie tienen que encajar todas a la vez.
lesson-idea-pair-run = Cada pareja de una serie puede parecer posible sin que lo sea la serie, porque las
    casillas que se ven tienen que ser distintas. Tres casillas unidas por puntos negros en una unidad son 1-2-4
    o 2-4-8, y un susurro no puede tener un 4 entre dos casillas de una misma unidad, porque las dos serían 9.
lesson-spot-pair-run = Busca una casilla con dos marcas, o en mitad de una línea, cuyas vecinas se vean entre
    sí.

lesson-summary-innies-outies = Lo que sobra de una unidad es una jaula oculta.
lesson-idea-innies-outies = La regla del 45 también funciona cuando sobran o sobresalen dos o tres casillas.
    Entonces se conoce su suma, y se pueden tratar como una jaula. Con una dentro y otra fuera, da su
    diferencia.
lesson-spot-innies-outies = Prueba en los mismos bordes que con la regla del 45. Las sumas muy bajas o muy altas
    son las que más dicen.

lesson-summary-combination-conflict = Las reglas de una misma unidad no pueden usar los mismos números.
lesson-idea-combination-conflict = Una jaula de 5 es 1 + 4 o 2 + 3. Si otra casilla de su unidad tiene que ser 1
    o 4, la primera opción la dejaría sin nada. Dos o tres reglas y casillas también pueden gastar un número
    entre todas, se llenen como se llenen, y entonces se quita del resto de la unidad.
lesson-spot-combination-conflict = Busca una unidad con varias reglas pequeñas y escribe sus combinaciones una
    al lado de otra.

lesson-summary-clue-overlap = Dos reglas que se tocan tienen que encajar a la vez.
lesson-idea-clue-overlap = Puede que cada una de dos reglas admita un candidato y que ninguna forma de llenar
    las dos lo tenga, porque comparten una casilla o sus casillas se ven. Un punto negro dentro de una jaula de
    7 en tres casillas puede ser 1-2 o 2-4, así que siempre lleva el 2.
lesson-spot-clue-overlap = Busca un punto o una línea que entre en una jaula, o dos reglas pequeñas contiguas, y
    escribe las formas de llenarlas juntas.

lesson-summary-long-innies-outies = Aunque sobren muchas casillas, su suma puede ser reveladora.
lesson-idea-long-innies-outies = Cuando al restar las reglas a unas unidades quedan cuatro casillas o más, su
    suma se sigue conociendo. Sirve si está cerca de lo mínimo o lo máximo que pueden sumar, o si tienen pocos
    candidatos.
lesson-spot-long-innies-outies = Pruébalo cuando se acaben las sumas cortas, donde las casillas que sobran estén
    en una misma unidad.

lesson-summary-clue-chain = Una cadena puede pasar por una regla.
lesson-idea-clue-chain = En una cadena, cada candidato verdadero hace falso el siguiente. Normalmente es porque
    se ven, pero también puede hacerlo una regla: si una casilla de una jaula de 10 es 3, la otra no es 6. Uno
    de los extremos de la cadena es verdadero, así que se puede quitar lo que descartan los dos.
lesson-spot-clue-chain = Empieza por una casilla con dos candidatos en una jaula pequeña o un punto, y sigue
    cada uno por las reglas de alrededor.
