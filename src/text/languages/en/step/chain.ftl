# Chains, link by link. $premise, $result and the like are claims.

chain-almost-locked = That is an almost locked set: if it loses one digit, it must hold all the rest.
chain-first-set = The { $spelled } cells { $cells } can hold only { $digits }. { chain-almost-locked }
chain-other-set = Likewise the { $spelled } cells { $cells } can hold only { $digits }.

chain-first-link = Suppose { $premise }. Then { $result }.
chain-next-link = Then { $premise }, so { $result }.
chain-other-candidate = it is { $digit }, its only other candidate
chain-set-locks = { $cells } must hold { $digits }, and { $claim }

chain-gist = Suppose { $premise }. A chain of { $count } links then shows that { $result }.
chain-loop = Then { $premise }, as supposed, so the chain is a loop: either all of it holds, or the
    opposite of all of it.
chain-loop-so = In both cases { $claims }.
chain-contradiction = That contradicts itself, so { $claim } after all.
