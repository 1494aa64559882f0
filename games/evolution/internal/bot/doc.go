// Package bot holds Evolution's computer players. They judge positions and moves with the network of
// package eval, and ladder.go lists them by strength.
//
// Hard, which is [Search], picks its candidates by the network's policy. It then deals the unseen cards at
// random, plays every candidate out to the round's end with the same cards and dice, and has the network
// judge the results. It repeats this with new deals, dropping candidates that are clearly worse, until its
// budget is spent. It expects rivals to play much as greedy does. The coach and the review use this search.
//
// More deals soon stop helping, as they all share the mistakes of greedy feeding. So in a game of two that
// is not yet decided, master plays its four best moves out again, and searches each feeding by alpha-beta
// over the policy's top moves. With Continents it skips that step, as there are too many moves. It has a
// network of its own, with three layers in place of one.
//
// In the code, a world is one such deal, and a trial is a move that is played on in a copy of it. A trial's
// numbered draw decides its food dice and its rolls for running.
//
// No bot chooses an animal's place in its row.
package bot
