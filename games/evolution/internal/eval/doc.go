// Package eval sizes up positions and moves with a small neural network.
//
// An analysis works out what any player would: who can eat whom, and how far the
// food will go. Each animal, hand, plant and territory is then described by a
// short list of features, such as "has:camouflage" or "hunger:2". Every feature
// has a learned vector, and their sum, with negative lanes cut to zero, stands
// for the thing. Three outputs are read off those vectors, each by a dot product with a learned
// vector that is called a head:
//
//   - each seat's lead: the points by which it will end above the table's mean;
//   - each seat's chance to win;
//   - a policy, which scores each move. It needs no look-ahead and so is quick
//     enough to play out simulated rounds with.
//
// A model may have more layers. Each has vectors of its own for the same features and
// outputs, and also takes in what the layer below made of the thing and of the whole table.
//
// The vectors are in weights.txt and weights_for_two.txt, which package tune learns by self-play.
package eval
