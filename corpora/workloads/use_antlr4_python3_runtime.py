from antlr4.atn.ATN import ATN
from antlr4.atn.ATNState import BasicState, RuleStartState, RuleStopState
from antlr4.atn.Transition import AtomTransition, EpsilonTransition

network = ATN(1, 10)
states = [RuleStartState(), *(BasicState() for _ in range(6)), RuleStopState()]
for state in states:
    state.ruleIndex = 0
    network.addState(state)
for here, there in [(0, 1), (1, 2), (1, 4), (3, 6), (5, 6), (6, 1), (6, 7)]:
    states[here].addTransition(EpsilonTransition(states[there]))
states[2].addTransition(AtomTransition(states[3], 1))
states[4].addTransition(AtomTransition(states[5], 2))
print(list(network.nextTokens(states[0])))
