<!DOCTYPE ksudoku>
<ksudoku><game><puzzle><graph order="4" type="custom" sizeX="4"><sudokugroups withblocks="0"/>
<clique>0 1 2 4</clique><clique>3 5 6 7</clique><clique>8 9 12 13</clique><clique>10 11 14 15</clique>
</graph><values>_b__e___________</values></puzzle>
<history><simple-event index="2" markers="0101"/></history></game></ksudoku>
