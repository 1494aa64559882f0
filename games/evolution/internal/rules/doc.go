// Package rules is Evolution as a pure state machine.
//
// A trait is one Definition in its deck's file: data, and effects at the
// hooks that hooks.go lists by phase. What is left to do within a move is a stack of Frames,
// so any position can be copied, saved and searched. Listing and checking moves
// share the same whyNot functions, which answer with a refusal.
//
// A State that is reused through Reset or CopyFrom plays without allocating.
// docs/evolution-rules.md gives the rules in words.
package rules
