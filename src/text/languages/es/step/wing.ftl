wing-strings-meet = { $cells } comparten { $house }, así que como mucho una de ellas es { $digit }.
wing-strings-see = { $cells } se ven, así que como mucho una de ellas es { $digit }.
wing-empty-rectangle = Si { $claim }, eso descarta { $blocked }, y el { $digit } de { $house } está en
    { $left }.
wing-pivot = El pivote, { $pivot }, ve dos alas: { $first } y { $second }.
wing-xy = Si el pivote es { $x }, { $first } es { $z }; si es { $y }, { $second } es { $z }.
wing-xyz = Si el pivote es { $x }, { $first } es { $z }; si es { $y }, { $second } es { $z }; y si no, el { $z }
    es él mismo.
wing-w = { $first } y { $second } solo pueden ser { $digits }.
wing-w-bridge = No pueden ser las dos { $digit }: en { $house }, el { $digit } solo cabe en { $near_first }, que
    ve { $first }, y en { $near_second }, que ve { $second }.
