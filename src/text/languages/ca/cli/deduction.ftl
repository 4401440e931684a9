cli-deduction-dead-end = { deduction-dead-end } `whydoku hint` troba l'error.
cli-deduction-solution-limit = S'ha aturat al límit de‿{ deduction-solutions }; n'hi pot haver més. Es canvia
    amb --limit. Les trobades fins ara, per ordre:
cli-deduction-more = { $has_folded ->
    [true] --step N dibuixa qualsevol pas, i --all-steps els explica tots.
   *[false] --step N dibuixa qualsevol pas.
}
