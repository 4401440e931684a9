wing-strings-meet = { $cells } comparteixen { $house }, així que com a màxim una d'elles és { $digit }.
wing-strings-see = { $cells } es veuen, així que com a màxim una d'elles és { $digit }.
wing-empty-rectangle = Si { $claim }, això descarta { $blocked }, i el‿{ $digit } de { $house } és a { $left }.
wing-pivot = El pivot, { $pivot }, veu dues ales: { $first } i { $second }.
wing-xy = Si el pivot és { $x }, { $first } és { $z }; si és { $y }, { $second } és { $z }.
wing-xyz = Si el pivot és { $x }, { $first } és { $z }; si és { $y }, { $second } és { $z }; i si no, el‿{ $z }
    és ell mateix.
wing-w = { $first } i { $second } només poden ser { $digits }.
wing-w-bridge = No poden ser totes dues { $digit }: a { $house }, el‿{ $digit } només pot anar a
    { $near_first }, que veu { $first }, i a { $near_second }, que veu { $second }.
